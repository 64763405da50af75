// NEUchre's table. docs/marks.md says what each mark requires.
#include "grader/course.h"

#include "common/base/macros.h"

static const Item ITEMS[] = {{"deck.c", "createDeck", 1, false},
                             {"deck.c", "pushCardToDeck", 1, false},
                             {"deck.c", "peekAtTopCard", 1, false},
                             {"deck.c", "popCardFromDeck", 1, false},
                             {"deck.c", "isDeckEmpty", 1, false},
                             {"deck.c", "destroyDeck", 1, false},
                             {"deck.c", "populateDeck", 1, false},
                             {"deck.c", "shuffle", 1, false},
                             {"deck.c", "deal", 1, false},
                             {"a4.c", "createCard", 1, false},
                             {"a4.c", "destroyCard", 1, false},
                             {"a4.c", "createHand", 1, false},
                             {"a4.c", "destroyHand", 1, false},
                             {"a4.c", "addCardToHand", 1, false},
                             {"a4.c", "removeCardFromHand", 1, false},
                             {"a4.c", "isHandEmpty", 1, false},
                             {"a4.c", "returnHandToDeck", 1, false},
                             {"a4.c", "isLegalMove", 1, false},
                             {"a4.c", "whoWon", 1, false},
                             {"a4.c", "shuffleHand", 0, true},
                             {"a4.c", "sortHand", 0, true},
                             {"a4.c", "getBestMove", 0, true},
                             {NULL, "game", 1, false}};

// Those terms also start every function with a capital.
static const Spelling SPELLINGS[] = {{"top_card", "topCard"},
                                     {"next_card", "nextCard"},
                                     {"prev_card", "prevCard"},
                                     {"this_card", "thisCard"},
                                     {"first_card", "firstCard"},
                                     {"kNumCardsInHand", "NUM_CARDS_IN_HAND"},
                                     {"kNumCardsInDeck", "NUM_CARDS_IN_DECK"},
                                     {"PrintCard", "printCard"},
                                     {"PrintHand", "printHand"},
                                     {"PrintDeck", "printDeck"},
                                     {"GetName", "getName"},
                                     {"GetSuit", "getSuit"},
                                     {NULL, NULL}};

static const Course COURSE = {
    .name = "neuchre",
    .title = "NEUchre",
    .files = {"deck.c", "a4.c", "a4_helpers.c", "a4.h"},
    .numFiles = 2,
    .items = ITEMS,
    .numItems = COUNT_OF(ITEMS),
    .standard = "-std=gnu11",
    .spellings = SPELLINGS};

REGISTER_COURSE(COURSE)
