#include "neuchre/text/text.h"

#include "neuchre/hands.h"

void situationPrint(const Observation *seen, const Players *players)
{
    const Round *round = &seen->round;
    char name[MOVE_NAME_SIZE];
    if (isCalling(round)) {
        printf("\n  Trump: not called yet. Turned %s: %s.",
               round->phase == ORDERING ? "up" : "down",
               moveName(round->turnedUp, name));
    } else {
        printf("\n  Trump: %s.", getSuit(round->trump));
    }
    if (round->euchre && round->maker != NOBODY) {
        printf(" Maker: %s.", players->of[round->maker].name);
    }
    if (cardLed(round) != NO_MOVE) {
        printf(" Led: %s.", moveName(cardLed(round), name));
    }
    printf("\n  Score: %s %d-%d, tricks %d-%d (%s first).\n",
           round->euchre ? "points" : "rounds", scoreOf(seen->score, 0),
           scoreOf(seen->score, 1), round->tricks[0], round->tricks[1],
           players->of[0].inSentence);
    Move cards[MAX_HELD];
    int count = listHand(seen->hand, trumpOf(round), cards);
    for (int i = 0; i < count; i++) {
        printf("  %d: %s%s\n", i, moveName(cards[i], name),
               bitsHave(seen->legal, cards[i]) ? " *" : "");
    }
}
