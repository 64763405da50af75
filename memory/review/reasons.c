#include "memory/review/review_private.h"

#include <string.h>

#include "common/base/number.h"
#include "memory/faces.h"
#include "memory/seats.h"

// What every sentence here needs.
typedef struct {
    const Options *options;
    const Card *cards;
    StrBuf *out;
} Speech;

const char *subjectName(const Options *options, int seat, WordPlace place)
{
    const char *name = seatName(options, seat);
    bool isYou = strcmp(name, UNNAMED) == 0 ||
                 (seat == onlyPerson(options, numPlayers(options)) &&
                  !seatIsNamed(options, seat));
    if (!isYou) {
        return name;
    }
    return place == STARTING ? UNNAMED : "you";
}

const char *listJoint(int index, int count)
{
    if (index == 0) {
        return " ";
    }
    return index == count - 1 ? " and " : ", ";
}

static const char *nameAt(const Speech *speech, int place)
{
    return cardFace(speech->options, &speech->cards[place]).name;
}

static bool hasWords(const Speech *speech)
{
    return facesOf(speech->options) == FACES_WORDS;
}

void sayPlace(StrBuf *out, const char *before, int place)
{
    strbufPrintf(out, "%s%c %c", before, pickOf(place).row, pickOf(place).col);
}

// Adds `the queen at 0 c`, or `"dog" at 0 c`.
static void sayCard(const Speech *speech, const char *before, int place)
{
    strbufPrintf(speech->out, hasWords(speech) ? "%s\"%s\"" : "%sthe %s",
                 before, nameAt(speech, place));
    sayPlace(speech->out, " at ", place);
}

// Adds `two queens, at 0 c and 1 a`, or both cards of a word game.
static void sayPair(const Speech *speech, const char *before, int first,
                    int second)
{
    if (hasWords(speech)) {
        sayCard(speech, before, first);
        sayCard(speech, " and ", second);
        return;
    }
    const char *name = nameAt(speech, first);
    int stem = (int)strlen(name);
    const char *ending = strcmp(name, "fish") == 0 ? "" : "s";
    if (name[stem - 1] == 'y') {
        stem--;
        ending = "ies";
    }
    strbufPrintf(speech->out, "%stwo %.*s%s", before, stem, name, ending);
    sayPlace(speech->out, ", at ", first);
    sayPlace(speech->out, " and ", second);
}

void sayPicks(const Options *options, const Analysis *analysis, int number,
              StrBuf *out)
{
    const Speech speech = {options, analysis->cards, out};
    const Turn *turn = &analysis->turns[number].turn;
    strbufAppend(out, subjectName(options, turn->seat, STARTING));
    if (turn->matched) {
        sayPair(&speech, " matched ", turn->places[0], turn->places[1]);
        strbufAppend(out, ".");
        return;
    }
    sayCard(&speech, " turned ", turn->places[0]);
    if (turn->places[0] == turn->places[1]) {
        strbufAppend(out, " twice");
    } else {
        sayCard(&speech, " and ", turn->places[1]);
    }
    strbufAppend(out, ".");
}

static void sayMissed(const Speech *speech, const Turn *turn, Bits pair)
{
    int first = turn->places[0];
    if (!bitsHave(pair, first)) {
        sayPair(speech, " had seen ", bitsFirst(pair),
                bitsFirst(bitsRest(pair)));
        return;
    }
    int mate = bitsFirst(pair & ~bit(first));
    if (hasWords(speech)) {
        sayCard(speech, " had seen ", mate);
        strbufPrintf(speech->out, ", the match for \"%s\"",
                     nameAt(speech, first));
    } else {
        strbufPrintf(speech->out, " had seen the other %s",
                     nameAt(speech, mate));
        sayPlace(speech->out, ", at ", mate);
    }
}

// A turn that passed over no pair can only have gone wrong in these ways.
static void sayPoorChoice(const Speech *speech, const TurnReview *review)
{
    const int *places = review->turn.places;
    Reason better = review->better.reason;
    if (better == FINISH_SACRIFICE) {
        sayPair(speech, " took ", places[0], places[1]);
        strbufAppend(speech->out, ", when it was better to miss on purpose");
    } else if (better == FINISH_SAFE) {
        sayCard(speech, " risked ", places[1]);
        strbufAppend(speech->out, ", when a seen card was safer");
    } else {
        sayCard(speech, " went back to ", places[better == START_NEW ? 0 : 1]);
        strbufAppend(speech->out, ", when a new card was better");
    }
}

void sayWhy(const Options *options, const Analysis *analysis,
            const Mistake *mistake, WordPlace place, StrBuf *out)
{
    const Speech speech = {options, analysis->cards, out};
    const TurnReview *review = &analysis->turns[mistake->turn];
    strbufAppend(out, subjectName(options, mistake->seat, place));
    if (mistake->pair != 0) {
        sayMissed(&speech, &review->turn, mistake->pair);
    } else {
        sayPoorChoice(&speech, review);
    }
}

void sayWhyTurn(const Options *options, const Analysis *analysis, int number,
                Bits pair, StrBuf *out)
{
    const TurnReview *review = &analysis->turns[number];
    const Mistake mistake = {review->turn.seat, number, .pair = pair};
    sayWhy(options, analysis, &mistake, STARTING, out);
    int more = bitsCount(review->forgotten) / PICKS_PER_TURN - 1;
    if (more > 0) {
        strbufPrintf(out, ", and %d more pair%s", more, plural(more));
    }
    strbufAppend(out, ".");
}

void sayMistake(const Options *options, const Analysis *analysis,
                const Mistake *mistake, StrBuf *out)
{
    strbufPrintf(out, "Turn %d: ", mistake->turn);
    sayWhy(options, analysis, mistake, MID_SENTENCE, out);
    if (mistake->times > 1) {
        strbufPrintf(out, " (missed on %d turns)", mistake->times);
    }
    strbufAppend(out, ".");
}
