#include "memory/review/review_private.h"

#include <math.h>

#include "memory/faces.h"
#include "memory/seats.h"

const char *subjectName(const Analysis *analysis, int seat, WordPlace place)
{
    const char *name =
        playerName(analysis->options, seat, analysis->result.numSeats, true);
    return place == MID_SENTENCE && strcmp(name, UNNAMED) == 0 ? "you" : name;
}

const char *nameInSentence(const Analysis *analysis, int seat)
{
    const char *name = seatName(analysis->options, seat);
    return strcmp(name, UNNAMED) == 0 ? "you" : name;
}

double pointsOf(double chance)
{
    return chance > 0 ? 100 * chance : 0;
}

// Adds `before` and a change of chance, unless that is too small to show.
// Returns whether it did.
static bool addChange(const char *before, double change, const char *rise,
                      const char *fall, const char *unit, StrBuf *out)
{
    if (fabs(change) >= NOTICEABLE) {
        strbufPrintf(out, "%s%s %.1f%s.", before, change > 0 ? rise : fall,
                     pointsOf(fabs(change)), unit);
    }
    return fabs(change) >= NOTICEABLE;
}

bool sayFigures(const TurnReview *review, const char *before, const char *unit,
                StrBuf *out)
{
    bool hasCost = addChange(
        before, -review->cost, "Outplaying master gained",
        review->missedPair != 0 ? "Memory cost" : "Strategy cost", unit, out);
    return addChange(hasCost ? " " : before, review->luck, "Luck gave",
                     "Luck took", hasCost ? "" : unit, out) ||
           hasCost;
}

const char *listJoint(int index, int count)
{
    const char *joint = index == count - 1 ? " and " : ", ";
    return index == 0 ? " " : joint;
}

static const char *nameAt(const Analysis *analysis, int place)
{
    return cardFace(analysis->options, &analysis->cards[place]).name;
}

static bool hasWords(const Analysis *analysis)
{
    return facesOf(analysis->options) == FACES_WORDS;
}

// `the queen at 0 c`, or `"dog" at 0 c`.
#define CARD_AT(analysis, place)                                               \
    FORMATTED(hasWords(analysis) ? "\"%s\" at %s" : "the %s at %s",            \
              nameAt(analysis, place), PLACE_NAME(place))

// Adds `two queens, at 0 c and 1 a`, or both cards of a word game.
static void sayPair(const Analysis *analysis, const char *verb, int first,
                    int second, StrBuf *out)
{
    if (hasWords(analysis)) {
        strbufPrintf(out, " %s %s and %s", verb, CARD_AT(analysis, first),
                     CARD_AT(analysis, second));
        return;
    }
    const char *name = nameAt(analysis, first);
    int stem = (int)strlen(name);
    const char *ending = strcmp(name, "fish") == 0 ? "" : "s";
    if (name[stem - 1] == 'y') {
        stem--;
        ending = "ies";
    }
    strbufPrintf(out, " %s two %.*s%s, at %s and %s", verb, stem, name, ending,
                 PLACE_NAME(first), PLACE_NAME(second));
}

static void sayPicks(const Analysis *analysis, const Turn *turn, StrBuf *out)
{
    const int *places = turn->places;
    strbufAppend(out, subjectName(analysis, turn->seat, STARTING));
    if (turn->matched) {
        sayPair(analysis, "matched", places[0], places[1], out);
    } else if (places[0] == places[1]) {
        strbufPrintf(out, " turned %s twice", CARD_AT(analysis, places[0]));
    } else {
        strbufPrintf(out, " turned %s and %s", CARD_AT(analysis, places[0]),
                     CARD_AT(analysis, places[1]));
    }
}

static void sayMissed(const Analysis *analysis, int first, Bits pair,
                      StrBuf *out)
{
    int mate = bitsFirst(pair & ~bit(first));
    if (!bitsHave(pair, first)) {
        sayPair(analysis, "had seen", mate, bitsFirst(bitsRest(pair)), out);
    } else if (hasWords(analysis)) {
        strbufPrintf(out, " had seen %s, the match for \"%s\"",
                     CARD_AT(analysis, mate), nameAt(analysis, first));
    } else {
        strbufPrintf(out, " had seen the other %s, at %s",
                     nameAt(analysis, mate), PLACE_NAME(mate));
    }
}

// A turn that passed over no pair can only have gone wrong in these ways.
static void sayPoorChoice(const Analysis *analysis, const TurnReview *review,
                          StrBuf *out)
{
    const int *places = review->turn.places;
    Reason better = review->better.reason;
    if (better == FINISH_SACRIFICE) {
        sayPair(analysis, "took", places[0], places[1], out);
        strbufAppend(out, ", when it was better to miss on purpose");
    } else if (better == FINISH_SAFE) {
        strbufPrintf(out, " risked %s, when a seen card was safer",
                     CARD_AT(analysis, places[1]));
    } else {
        strbufPrintf(out, " went back to %s, when a new card was better",
                     CARD_AT(analysis, places[better == START_NEW ? 0 : 1]));
    }
}

void sayWhy(const Analysis *analysis, const Mistake *mistake, WordPlace place,
            StrBuf *out)
{
    const TurnReview *review = &analysis->turns[mistake->turn];
    strbufAppend(out, subjectName(analysis, mistake->seat, place));
    if (mistake->pair != 0) {
        sayMissed(analysis, review->turn.places[0], mistake->pair, out);
    } else {
        sayPoorChoice(analysis, review, out);
    }
}

void sayTurn(const Analysis *analysis, int number, Bits pair, const char *joint,
             StrBuf *out)
{
    const TurnReview *review = &analysis->turns[number];
    if (joint != NULL || !turnWasMistake(review)) {
        sayPicks(analysis, &review->turn, out);
        strbufPrintf(out, ".%s", turnWasMistake(review) ? joint : "");
    }
    if (turnWasMistake(review)) {
        sayWhy(analysis, &(Mistake){review->turn.seat, number, .pair = pair},
               STARTING, out);
        int more = bitsCount(review->forgotten) / PICKS_PER_TURN - 1;
        if (more > 0) {
            strbufPrintf(out, ", and %d more pair%s", more, plural(more));
        }
        strbufAppend(out, ".");
    }
}

void sayMistake(const Analysis *analysis, const Mistake *mistake, StrBuf *out)
{
    strbufPrintf(out, "Turn %d: ", mistake->turn);
    sayWhy(analysis, mistake, MID_SENTENCE, out);
    if (mistake->times > 1) {
        strbufPrintf(out, " (missed on %d turns)", mistake->times);
    }
    strbufAppend(out, ".");
}
