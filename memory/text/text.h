// Memory in text, and spoken.
#ifndef MEMORY_TEXT_H
#define MEMORY_TEXT_H

#include "common/app/game_type.h"
#include "memory/game.h"

// --- picks.c: Reads picks as people write them: "0 a", "A0", "(2, m) 1-b",
// "row 2 column a".

// Returns where the picks start, if the line holds one or more and nothing else
// but a list's number. Otherwise, or if one may be only a note, returns NULL.
const char *picksFind(const char *line);

// Reads the next pick, or returns false. A row or a column that a board of
// this width lacks comes back as OFF_BOARD.
bool picksNext(Words *words, int columns, Pick *pick);

// --- prompt.c: Asks a person for picks, which may come several to a line.

typedef struct {
    Console *console;
    int columns;
    const char *rules; // for help
    Words pending;     // the picks left on the last line; at first, {0}
} PickPrompt;

// Prints the question and takes one reply. REPLY_TEXT comes with a pick, which
// may be off the board. Before REPLY_HELP it has printed the rules.
Reply promptForPick(PickPrompt *prompt, const char *question, Pick *pick);

// --- board.c: What the text game and the spoken game both print.

// Whether a card goes by its words or its picture's name.
bool textNamesCards(const Options *options);

// printDeck, for any board and any cards.
void textPrintBoard(const Session *session, bool faceUp);

// At a terminal, after a miss in a word game, says what each card goes with.
void textPrintPartners(const Options *options, const Turn *turn);

// Lists the pairs of a finished word game, after an empty line. It prints
// nothing for any other game.
void textPrintPairs(const Session *session);

// Says who has won a finished game of two or more, or that it is a tie.
void textPrintWinner(const Session *session);

// --- view.c: The text game. Between people it keeps to main.c's words exactly.
// With a computer, or solo, it adds what is needed to follow the game.

View textView(Session *session, Console *console);

// --- spoken.c: The text game for screen readers: short sentences, with no grid
// or symbols.

View spokenView(Session *session, Console *console);

#endif
