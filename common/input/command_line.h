// Options as flags.
#ifndef COMMON_COMMAND_LINE_H
#define COMMON_COMMAND_LINE_H

#include "common/input/options.h"

// Reads "--name value" and "--name=value".
bool commandLineParse(Options *options, int argc, char *const argv[],
                      Error *error);

// Prints a line for each option.
void commandLinePrintHelp(const OptionSpec *specs);

#endif
