// Collects what the code under test prints, in the file "output".
#ifndef SUITE_OUTPUT_H
#define SUITE_OUTPUT_H

void suiteOpenOutput(void);

// Sends both of this process's streams there. Printing too much raises SIGXFSZ.
void suiteCaptureOutput(void);

#endif
