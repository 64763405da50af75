#include "memory/cards/reading.h"

#include <inttypes.h>

#include "common/app/players.h"
#include "common/app/warning.h"
#include "common/base/number.h"
#include "memory/faces.h"
#include "memory/last_list.h"
#include "memory/review/review.h"

// In a line of the history, each pair is a comma, one of these, and its key.
enum { MISSED = 'm', KNOWN = 'k', SEEN = 's' };

typedef struct {
    int misses[MAX_PAIRS]; // by value: how many of its cards were passed over
    Bits won;              // the values that were matched
} Marks;

// Marks the turns of those seats in a finished game.
static Marks marksOf(const Session *session, Bits seats)
{
    Marks marks = {0};
    Analysis analysis;
    analysisMake(&analysis, dealOf(&session->options), &session->log,
                 PICKS_ONLY);
    for (int number = 1; number <= analysis.numTurns; number++) {
        const TurnReview *review = &analysis.turns[number];
        if (!bitsHave(seats, review->turn.seat)) {
            continue;
        }
        for (Bits rest = review->forgotten; rest != 0; rest = bitsRest(rest)) {
            marks.misses[analysisValueAt(&analysis, bitsFirst(rest))]++;
        }
        if (review->turn.matched) {
            marks.won |= bit(valueOf(&review->turn.cards[0]));
        }
    }
    analysisFree(&analysis);
    return marks;
}

static Bits seatsOfPeople(const Options *options)
{
    Bits seats = 0;
    for (int seat = 0; seat < numPlayers(options); seat++) {
        seats |= isHuman(options, seat) ? bit(seat) : 0;
    }
    return seats;
}

void practiceDescribe(const Session *session, int seat, StrBuf *details)
{
    const OptionValue *of = session->options.of;
    if (facesOf(&session->options) != FACES_WORDS) {
        return;
    }
    Marks marks = marksOf(session, bit(seat));
    for (int value = 0; value < of[OPT_PAIRS].number; value++) {
        int mark = bitsHave(marks.won, value) ? KNOWN : SEEN;
        strbufPrintf(details, ",%c%" PRIx64,
                     marks.misses[value] > 0 ? MISSED : mark,
                     cardTextKey(of[cardTextId(value, SIDE_FRONT)].name) +
                         cardTextKey(of[cardTextId(value, SIDE_BACK)].name));
    }
}

// Notes in the set when the person last saw each pair. One that they missed
// stays missed until they match it themselves without missing it.
static void recall(Career career, int seat, const PairSet *set)
{
    for (size_t i = 0; i < career.count; i++) {
        const char *at = strchr(career.games[i]->details, ',');
        for (; at != NULL && at[1] != '\0'; at = strchr(at + 1, ',')) {
            Pair *pair = pairSetFind(set, strtoull(at + 2, NULL, 16));
            if (pair == NULL) {
                continue;
            }
            int ago = (int)(career.count - i);
            pair->gamesAgo =
                pair->gamesAgo ? smaller(pair->gamesAgo, ago) : ago;
            pair->missedBy |= at[1] == MISSED ? bit(seat) : 0;
            pair->missedBy &= at[1] == KNOWN ? ~bit(seat) : ~(Bits)0;
        }
    }
}

static Career careerAt(const History *history, const Options *options, int seat)
{
    const char *name = playerName(options, seat, numPlayers(options), true);
    return careerOf(history, name);
}

void practicePrefer(const Options *options, CardList *list)
{
    History history = {0};
    Error cause;
    if (!historyRead(PROGRAM, &history, &cause)) {
        warningGive(PROGRAM, "No records", &cause);
    }
    for (Bits rest = seatsOfPeople(options); rest != 0; rest = bitsRest(rest)) {
        Career career = careerAt(&history, options, bitsFirst(rest));
        recall(career, bitsFirst(rest), &list->set);
        free(career.games);
    }
    historyFree(&history);
}

static void tellOne(Career career, const Options *options, bool withName,
                    StrBuf *out)
{
    CardList *list = cardListRead(options, &(Error){0});
    if (list == NULL) {
        return;
    }
    recall(career, 0, &list->set);
    int seen = 0;
    int missed = 0;
    for (int i = 0; i < list->set.count; i++) {
        seen += list->set.pairs[i].gamesAgo > 0;
        missed += list->set.pairs[i].missedBy != 0;
    }
    if (seen > 0) {
        char title[TEXT_SIZE];
        utf8Clean(title, sizeof title, listTitle(options), false);
        strbufPrintf(out, "%s%s%s: %d of %d seen, %d to practise.\n",
                     withName ? career.games[0]->name : "",
                     withName ? ", " : "", title, seen, list->set.count,
                     missed);
    }
    cardListFree(list);
}

void practiceTell(const Options *options, StrBuf *out)
{
    History history = {0};
    historyRead(PROGRAM, &history, &(Error){0}); // the deal gives the warning
    Bits seats = seatsOfPeople(options);
    for (Bits rest = seats; rest != 0; rest = bitsRest(rest)) {
        Career career = careerAt(&history, options, bitsFirst(rest));
        tellOne(career, options, bitsCount(seats) > 1, out);
        free(career.games);
    }
    historyFree(&history);
}

void practiceTellAll(Career career, StrBuf *out)
{
    StrBuf lines = {0};
    Options options = optionsDefault(OPTIONS);
    for (long cards = CARDS_LETTERS; cards < CARDS_FILE; cards++) {
        options.of[OPT_CARDS].number = cards;
        tellOne(career, &options, false, &lines);
    }
    for (int age = 0; lastListRecall(&options, age); age++) {
        tellOne(career, &options, false, &lines);
    }
    if (lines.length > 0) {
        strbufPrintf(out, "\nWord lists\n%s", lines.data);
    }
    strbufFree(&lines);
}

void recapWrite(const Session *session, StrBuf *out)
{
    const Options *options = &session->options;
    if (keepsResults(options)) {
        practiceTell(options, out);
    }
    Marks marks = marksOf(session, seatsOfPeople(options));
    int before = -1; // how often the pair on the last line was missed
    for (int line = 0; line < options->of[OPT_PAIRS].number; line++) {
        int worst = 0;
        for (int value = 1; value < options->of[OPT_PAIRS].number; value++) {
            worst = marks.misses[value] > marks.misses[worst] ? value : worst;
        }
        bool missed = marks.misses[worst] > 0;
        if (line == 0) {
            strbufAppend(out,
                         missed ? "Pairs that were missed:\n" : "The pairs:\n");
        } else if (!missed && before > 0) {
            strbufAppend(out, "The other pairs:\n");
        }
        strbufPrintf(out, "  %s = %s\n",
                     options->of[cardTextId(worst, SIDE_FRONT)].name,
                     options->of[cardTextId(worst, SIDE_BACK)].name);
        before = marks.misses[worst];
        marks.misses[worst] = -1; // so that it is not listed again
    }
}
