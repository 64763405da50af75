// Plays at a pseudo-terminal, failing the test if the screen does not follow.
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include "tests/support/pty.h"
#include "tests/support/run.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

#define USUAL_SIZE ((Size){80, 24})

// Starts the command, and waits for this text.
Pty *playStart(Size size, const char *command, const char *text);

void see(Pty *pty, const char *text);
void seeNo(Pty *pty, const char *text);

// Sends keys, and waits for this text.
void press(Pty *pty, const char *keys, const char *text);

// Waits for this text, and returns the cell of its first character.
const VtCell *cellShowing(Pty *pty, const char *text);

void clickAt(Pty *pty, int x, int y);

// Waits for this text, and clicks on its first character.
void clickOn(Pty *pty, const char *text);

// Sends keys that must end the program with this status and a terminal fit for
// use. Then frees the pty.
void playEnd(Pty *pty, const char *keys, int status);

#endif
