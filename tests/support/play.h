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
#define SMALLEST_SIZE ((Size){44, 12})

// Starts the command, and waits for this text.
Pty *playStart(Size size, const char *command, const char *text);

// Sends keys, and waits for each of the texts in turn. Returns the pty.
#define press(pty, keys, ...)                                                  \
    playAwait(pty, keys, (const char *const[]){__VA_ARGS__, NULL})
#define see(pty, ...) press(pty, "", __VA_ARGS__)
Pty *playAwait(Pty *pty, const char *keys, const char *const texts[]);

// Among those texts, NO is one that must not be on the screen at that point,
// and GONE is one that is waited for until it goes.
enum { NO_MARK = 1, GONE_MARK };
#define NO(text) FORMATTED("%c%s", NO_MARK, text)
#define GONE(text) FORMATTED("%c%s", GONE_MARK, text)
#define seeNo(pty, text) see(pty, GONE(text))

// Starts the command in the usual window, and waits for the texts.
#define playOpen(command, ...)                                                 \
    see(playStart(USUAL_SIZE, command, ""), __VA_ARGS__)

// The same, but it presses these keys once the table is up.
#define playKeys(command, keys, ...)                                           \
    press(playOpen(command, "q quit"), keys, __VA_ARGS__)

// Starts it, waits for the text, and sends keys that must end it with status 0.
#define playOnce(command, text, keys) playEnd(playOpen(command, text), keys, 0)

// Waits for this text, and returns the cell of its first character.
const VtCell *cellShowing(Pty *pty, const char *text);

void clickAt(Pty *pty, int x, int y);

// Waits for this text, and returns the keys that click on its first character.
const char *clickKeys(Pty *pty, const char *text);

// Clicks there, and returns the pty.
Pty *clickOn(Pty *pty, const char *text);

// Sends keys that must end the program with this status and a terminal fit for
// use. Then frees the pty.
void playEnd(Pty *pty, const char *keys, int status);

#endif
