#include "neuchre/computer/opponent.h"

#include <stdlib.h>

#include "common/base/strbuf.h"
#include "neuchre/computer/expert.h"
#include "neuchre/computer/steady.h"

const char *const LEVEL_NAMES[] = {"human", "random", "steady", "expert", NULL};

static Move randomMove(const Observation *seen, Rng *rng)
{
    if ((seen->legal & ALL_CARDS) == 0) {
        return bitsRandom(seen->legal, rng);
    }
    Card cards[NUM_CARDS_IN_HAND + 1];
    Hand *hand = handOf(seen->hand, cards);
    srand(rngSeed(rng));
    shuffleHand(hand);
    const CardNode *node = hand->firstCard;
    while (!bitsHave(seen->legal, moveOfCard(node->thisCard))) {
        node = node->nextCard;
    }
    Move move = moveOfCard(node->thisCard);
    destroyHand(hand);
    return move;
}

Move opponentMove(Level level, const Observation *seen, Rng rng)
{
    if (bitsRest(seen->legal) == 0) {
        return bitsFirst(seen->legal);
    }
    if (level == RANDOM) {
        return randomMove(seen, &rng);
    }
    return level == STEADY ? steadyMove(seen) : expertChoose(seen, &rng).move;
}

Move opponentHint(const Observation *seen, Rng rng,
                  char sentence[SENTENCE_SIZE])
{
    static const char *const verbs[] = {[ORDERING] = "take ",
                                        [NAMING] = "name ",
                                        [DISCARDING] = "discard ",
                                        [PLAYING] = "play "};
    Verdict verdict = expertChoose(seen, &rng);
    char name[MOVE_NAME_SIZE];
    textFormat(sentence, SENTENCE_SIZE,
               "Hint: %s%s. Your chance of the round is then about %d%%.",
               verdict.move == MOVE_PASS ? "" : verbs[seen->round.phase],
               moveName(verdict.move, name), verdict.percent);
    return verdict.move;
}
