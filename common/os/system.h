// What ISO C cannot do for a process. Written in posix/ and in windows/.
#ifndef COMMON_SYSTEM_H
#define COMMON_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "common/base/utf8.h"

// Call first. Afterwards a failed write is an error rather than a signal, and
// text is UTF-8. Returns the arguments, in UTF-8 too.
char **systemStart(int argc, char *argv[]);

// For stdin, stdout or stderr.
bool systemIsTerminal(FILE *stream);

// Whether the terminal, if there is one, can be expected to show UTF-8.
bool systemIsUtf8(void);

// How many columns of a terminal the character takes: 0, 1 or 2.
int systemRuneWidth(Rune rune);

// Reads whatever standard input has, as a ByteSource does.
long systemRead(unsigned char *buffer, size_t size);

// Discards standard output, until the result is given to systemUnmute.
int systemMute(void);
void systemUnmute(int saved);

// A clock that never goes back.
typedef int64_t Millis;
Millis systemNow(void);

// A number that differs from run to run, and from call to call.
uint64_t systemEntropy(void);

#endif
