// Builds and inspects Memory's structs without the course's functions, so that
// a bug in one function fails no other's check.
#ifndef SUITE_MEMORY_INPUTS_H
#define SUITE_MEMORY_INPUTS_H

#include "gameFunctions.h"
#include "grader/harness/harness.h"

#define VALUES "A23456789TJQK"
#define WON '0'
enum { COLUMNS = 13, SUITS = 4, CARDS = NUM_OF_CARDS_IN_DECK, MAX_PILE = 6 };

// The ways for suiteOtherWay. suiteWays says what each is.
enum { OWN_MARK, OWN_SET_UP, CRLF_SCRIPT, BOTH_PICKS_AGAIN, COPIED_TEXT };

// The characters that pick the card at this index of the deck.
#define ROW_OF(index) ((char)('0' + (index) / COLUMNS))
#define COLUMN_OF(index) ((char)('a' + (index) % COLUMNS))

// Starts a new case. Returns MAX_PILE cards for it.
Card **suiteNewCards(void);

void suiteFillList(Card_LList *list, Card *const cards[], int count);

// Fails unless the list is well formed and holds just these cards.
void suiteExpectList(const Card_LList *list, Card *const cards[], int count);

// A player who has won these cards. Their name is one live block, since some
// solutions copy the name and free it in clearPlayer.
Player *suiteNewPlayer(Card *const cards[], int count);

// A new deck; that deck after srand(0) and one or two shuffles; and
// after srand(42) and one.
typedef enum { NEW_DECK, GAME_DEAL, SECOND_DEAL, SEED_42 } Deal;

Deck *suiteNewDeck(Deal deal);

// Like suiteNewDeck, but it may first run the student's initializeDeck, in case
// that sets up something else that they rely on, such as a table of symbols.
Deck *suiteStartDeck(Deal deal);

// Marks a card as won: with '0', or else as the student's addCardToPlayer does.
// It forgets the blocks so far.
void suiteWinCard(Card *card);

// Fails unless the deck has these cards. The hint, or "", ends the reason.
void suiteExpectDeck(const Deck *deck, const Deck *wanted, const char *hint);
#define NO_CHANGES "It should not change the deck."

void suiteExpectAnswer(bool answer, bool wanted);

// Words for a card, such as "'T' of Clubs".
const char *suiteCardName(Card card);

#endif
