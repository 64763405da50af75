// Collects what the code under test prints, in the file "output".
#ifndef SUITE_OUTPUT_H
#define SUITE_OUTPUT_H

#include <stddef.h>

void suiteOpenOutput(void);

// Sends both of this process's streams there. Printing too much raises SIGXFSZ.
void suiteCaptureOutput(void);

// Returns all that is there, escape codes too, and leaves it there. The text
// lasts until this or suiteOutput is called again.
char *suitePeekOutput(void);

// Drops all but the first bytes.
void suiteCutOutput(size_t size);

#endif
