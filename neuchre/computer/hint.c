// Expert chooses by counting outcomes, and has no reasons of its own. So a hint
// gives one that a player would notice about the move. Every hint fits the two
// lines of the smallest table.
#include "neuchre/computer/computer.h"

#include "common/base/number.h"
#include "neuchre/hands.h"

enum {
    REASON_SIZE = 80,
    EVEN_PERCENT = 50,
    SAFE_PERCENT = 67 // a call that makes less often than this is a risk
};

static bool needsOnePoint(const Observation *seen)
{
    return scoreOf(seen->score, seen->round.toMove) == POINTS_TO_WIN - 1;
}

static void whyCall(const Observation *seen, Verdict verdict,
                    char reason[REASON_SIZE])
{
    static const char *const bowers[] = {"", ", counting a bower,",
                                         ", counting both bowers,"};
    if (verdict.percent < EVEN_PERCENT && bitsHave(seen->legal, MOVE_PASS)) {
        snprintf(reason, REASON_SIZE,
                 "Your chance is only about %d%%, but passing looks worse.",
                 verdict.percent);
        return;
    }
    if (needsOnePoint(seen)) {
        snprintf(reason, REASON_SIZE,
                 "One point wins the game, and your chance is about %d%%.",
                 verdict.percent);
        return;
    }
    const Round *round = &seen->round;
    Trump trump = {suitOf(verdict.move), true};
    bool picksUp = round->phase == ORDERING && round->toMove == round->dealer;
    Bits hand = seen->hand | (picksUp ? bit(round->turnedUp) : 0);
    int trumps = bitsCount(hand & suitInPlay(trump.suit, trump));
    snprintf(reason, REASON_SIZE,
             "With %d trump%s%s your chance is about %d%%.", trumps,
             plural(trumps),
             bowers[bitsCount(hand & (leftBower(trump) | rightBower(trump)))],
             verdict.percent);
}

static void whyPass(Verdict verdict, char reason[REASON_SIZE])
{
    if (verdict.callPercent < SAFE_PERCENT) {
        snprintf(reason, REASON_SIZE,
                 "If you called, you would be euchred about %d%% of the time.",
                 100 - verdict.callPercent);
    } else {
        snprintf(
            reason, REASON_SIZE,
            "You could make it, but you may well euchre the other player.");
    }
}

static const char *whyDiscard(const Observation *seen, Move card)
{
    Trump trump = trumpOf(&seen->round);
    Bits kept = seen->hand & ~bit(card);
    Suit suit = cardInPlay(card, trump).suit;
    return (kept & suitInPlay(suit, trump)) == 0 && suit != trump.suit
               ? "With none of that suit left, you can trump it."
               : "It is the card that you will miss least.";
}

// Whether the other player might hold a higher card of its suit.
static bool canBeTopped(const Observation *seen, Move card)
{
    Trump trump = trumpOf(&seen->round);
    Bits rivals =
        cardsOut(seen) & suitInPlay(cardInPlay(card, trump).suit, trump);
    while (rivals != 0 && !beats(bitsFirst(rivals), card, trump)) {
        rivals = bitsRest(rivals);
    }
    return rivals != 0;
}

static const char *whyLead(const Observation *seen, Move card)
{
    Trump trump = trumpOf(&seen->round);
    bool isTrump = cardInPlay(card, trump).suit == trump.suit;
    if ((cardsOut(seen) & suitInPlay(trump.suit, trump)) == 0 &&
        !canBeTopped(seen, card)) {
        return "It wins: the other player has no trump left.";
    }
    if (!canBeTopped(seen, card)) {
        return isTrump ? "No trump that is still out can beat it."
                       : "It wins the trick unless it is trumped.";
    }
    if (isTrump) {
        return "It wins, or else draws out a higher trump.";
    }
    return (seen->hand & suitInPlay(trump.suit, trump)) != 0
               ? "It may lose, but you keep your trump for later."
               : "With no trump, it is your best try for a trick.";
}

static const char *whyFollow(const Observation *seen, Move card)
{
    Trump trump = trumpOf(&seen->round);
    Move led = cardLed(&seen->round);
    if (beats(card, led, trump)) {
        return cardInPlay(card, trump).suit == cardInPlay(led, trump).suit
                   ? "It takes the trick."
                   : "You cannot follow suit, so trump the trick.";
    }
    return beats(bestCard(seen->hand, led, trump), led, trump)
               ? "Let this trick go, and keep your winner for later."
               : "You cannot win this trick, and can spare that card.";
}

static const char *whyPlay(const Observation *seen, const Stakes *stakes,
                           Move card)
{
    const Round *round = &seen->round;
    if (bitsRest(seen->legal) == 0) {
        return "It is the only card that you may play.";
    }
    if (isSettled(stakes, round)) {
        int worth = stakes->worth[round->maker == round->toMove]
                                 [round->tricks[round->toMove]];
        return worth == 0 || worth == CERTAIN
                   ? "The game is decided, so any card will do."
                   : "The points are settled, so any card will do.";
    }
    if (round->tricks[round->toMove] >= TRICKS_TO_WIN) {
        return "Try for all five tricks: they score 2 points.";
    }
    if (round->tricks[1 - round->toMove] >= TRICKS_TO_WIN) {
        return "Try for one trick, to hold the maker to 1 point.";
    }
    return cardLed(round) == NO_MOVE ? whyLead(seen, card)
                                     : whyFollow(seen, card);
}

Move hintFor(const Observation *seen, Rng rng, Spelling spelling,
             char sentence[SENTENCE_SIZE])
{
    static const char *const verbs[] = {[ORDERING] = "take ",
                                        [NAMING] = "name ",
                                        [DISCARDING] = "discard ",
                                        [PLAYING] = "play "};
    Phase phase = seen->round.phase;
    Stakes stakes = stakesOf(seen);
    Verdict verdict = expertChoose(seen, &stakes, &rng);
    Move move = verdict.move;
    char reason[REASON_SIZE];
    if (!seen->round.euchre) {
        snprintf(reason, sizeof reason,
                 "Your chance of the round is then about %d%%.",
                 verdict.percent);
    } else if (move == MOVE_PASS) {
        whyPass(verdict, reason);
    } else if (move >= FIRST_CALL) {
        whyCall(seen, verdict, reason);
    } else {
        snprintf(reason, sizeof reason, "%s",
                 phase == DISCARDING ? whyDiscard(seen, move)
                                     : whyPlay(seen, &stakes, move));
    }
    char name[MOVE_NAME_SIZE];
    snprintf(sentence, SENTENCE_SIZE, "Hint: %s%s. %s",
             move == MOVE_PASS ? "" : verbs[phase],
             moveSpell(move, spelling, name), reason);
    return move;
}
