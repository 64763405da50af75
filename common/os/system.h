// What ISO C cannot do for a process. Written in posix/ and in windows/.
#ifndef COMMON_SYSTEM_H
#define COMMON_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "common/base/utf8.h"

enum { OUTPUT_BUFFER_SIZE = 4096 }; // a page: more costs more than it saves

// Call before any output. Afterwards it waits for fflush, a failed write is an
// error rather than a signal, and the standard streams carry UTF-8.
void systemStart(void);

// main's arguments, in UTF-8.
char **systemArguments(int argc, char *argv[]);

// For stdin, stdout or stderr.
bool systemIsTerminal(FILE *stream);

// Whether the terminal, if there is one, can be expected to show UTF-8.
bool systemIsUtf8(void);

// How many columns of a terminal the character takes: 0, 1 or 2.
int systemRuneWidth(Rune rune);

// Reads whatever standard input has, as a ByteSource does.
long systemRead(unsigned char *buffer, size_t size);

// A clock that never goes back.
typedef int64_t Millis;
enum { SECOND = 1000 };
Millis systemNow(void);

// A number that differs from run to run, and from call to call.
uint64_t systemEntropy(void);

#endif
