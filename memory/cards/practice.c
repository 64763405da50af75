#include "memory/cards/reading.h"

#include <inttypes.h>

#include "common/app/players.h"
#include "common/base/number.h"
#include "memory/faces.h"
#include "memory/review/review.h"

// The file has a line for each pair that each person has seen, oldest first:
// "missed" or "seen", the pair's key, and the person's name in quotes.
#define PRACTICE_FILE "practice"
#define WARNING "Practice not remembered"

typedef struct {
    const char *quoted; // how one person's lines end
    PairSet *set;       // gets what this person knows of its pairs
    StrBuf *others;     // gets all the other lines, unless it is NULL
} Reading;

static bool readEntry(void *context, const Entry *entry, Error *error)
{
    const Reading *reading = context;
    char *name;
    Pair *pair = pairSetFind(reading->set, strtoull(entry->value, &name, 16));
    bool missed = strcmp(entry->key, "missed") == 0;
    if (pair != NULL && !strcmp(name, reading->quoted)) {
        pair->lastSeen = larger(pair->lastSeen, (int)entry->line);
        pair->missed |= missed;
    } else if (reading->others != NULL) {
        strbufPrintf(reading->others, "%s %s\n", entry->key, entry->value);
    }
    return ((missed || !strcmp(entry->key, "seen")) &&
            startsWith(name, " \"")) ||
           errorSet(error, "this is not the entry of a pair");
}

// Reads the file, or warns that it cannot.
static bool recall(const char *name, PairSet *set, StrBuf *others)
{
    Store file = storeNamed(PROGRAM, PRACTICE_FILE, PRACTICE_FILE);
    Reading reading = {FORMATTED(" \"%s\"", name), set, others};
    Error cause;
    if (storeFailed(storeRead(&file, readEntry, NULL, &reading, &cause))) {
        warningGive(PROGRAM, WARNING, &cause);
        return false;
    }
    return true;
}

static const char *nameAt(const Options *options, int seat)
{
    return playerName(options, seat, numPlayers(options), true);
}

void practiceRecall(const Options *options, PairSet *set)
{
    for (int seat = 0; seat < numPlayers(options); seat++) {
        if (isHuman(options, seat)) {
            recall(nameAt(options, seat), set, NULL);
        }
    }
}

typedef struct {
    int misses[MAX_PAIRS]; // by value: how many of its cards were passed over
    Bits won, turned;      // the values matched, and those that anyone turned
} Marks;

// Marks one seat's turns, or with NOBODY those of all the people.
static Marks marksOf(const Session *session, int seat)
{
    Marks marks = {0};
    Analysis analysis = analysisOf(session, PICKS_ONLY);
    for (int number = 1; number <= analysis.numTurns; number++) {
        const Turn *turn = &analysis.turns[number].turn;
        Bits first = bit(valueOf(&turn->cards[0]));
        marks.turned |= first | bit(valueOf(&turn->cards[1]));
        if (seat == NOBODY ? isHuman(&session->options, turn->seat)
                           : turn->seat == seat) {
            marks.won |= turn->matched ? first : 0;
            for (Bits rest = analysis.turns[number].forgotten; rest != 0;
                 rest = bitsRest(rest)) {
                marks.misses[analysisValueAt(&analysis, bitsFirst(rest))]++;
            }
        }
    }
    analysisFree(&analysis);
    return marks;
}

// Moves the lines of the pairs that were turned to the end of the file. One
// that was missed stays so until the person matches it without missing it.
static void recordSeat(const Session *session, int seat)
{
    const char *name = nameAt(&session->options, seat);
    Marks marks = marksOf(session, seat);
    PairSet set = pairSetMake(MAX_PAIRS);
    const Pair *pairs[MAX_PAIRS] = {NULL};
    for (Bits rest = marks.turned; rest != 0; rest = bitsRest(rest)) {
        const OptionValue *texts =
            &session->options.of[cardTextId(bitsFirst(rest), SIDE_FRONT)];
        pairs[bitsFirst(rest)] = pairSetAdd(&set, texts[0].name, texts[1].name);
    }
    Store file = storeNamed(PROGRAM, PRACTICE_FILE, PRACTICE_FILE);
    StrBuf lines = {0};
    Error cause;
    FILE *lock = storeLock(PROGRAM, PRACTICE_FILE ".lock", &cause);
    bool wasRead = recall(name, &set, &lines);
    for (int value = 0; value < MAX_PAIRS; value++) {
        if (pairs[value] != NULL) {
            bool missed = marks.misses[value] > 0 ||
                          (pairs[value]->missed && !bitsHave(marks.won, value));
            strbufPrintf(&lines, "%s %" PRIx64 " \"%s\"\n",
                         missed ? "missed" : "seen", pairs[value]->key, name);
        }
    }
    if (lock == NULL ||
        (wasRead && set.count > 0 && !storeWrite(&file, &lines, &cause))) {
        warningGive(PROGRAM, WARNING, &cause);
    }
    if (lock != NULL) {
        fclose(lock);
    }
    strbufFree(&lines);
    pairSetFree(&set);
}

void practiceRecord(const Session *session)
{
    const Options *options = &session->options;
    for (int seat = 0; seat < numPlayers(options); seat++) {
        if (isHuman(options, seat) && facesOf(options) == FACES_WORDS) {
            recordSeat(session, seat);
        }
    }
}

static void tell(const char *name, const Options *options, StrBuf *out)
{
    CardList list = cardListRead(options);
    recall(name, &list.set, NULL);
    int seen = 0;
    int missed = 0;
    for (int i = 0; i < list.set.count; i++) {
        seen += list.set.pairs[i].lastSeen > 0;
        missed += list.set.pairs[i].missed;
    }
    if (seen > 0) {
        strbufPrintf(out, "%s%s: %d of %d seen, %d to practise.\n",
                     numPeople(options) > 1 ? FORMATTED("%s, ", name) : "",
                     listTitle(options), seen, list.set.count, missed);
    }
    cardListFree(&list);
}

void practiceTellAll(const char *name, StrBuf *out)
{
    StrBuf lines = {0};
    Options options = optionsDefault(OPTIONS);
    options.of[OPT_SOLO].number = true;
    for (long cards = CARDS_LETTERS; cards < CARDS_FILE; cards++) {
        options.of[OPT_CARDS].number = cards;
        tell(name, &options, &lines);
    }
    for (int age = 0; lastListRecall(&options, age); age++) {
        tell(name, &options, &lines);
    }
    if (lines.length > 0) {
        strbufPrintf(out, "\nWord lists\n%s", lines.data);
    }
    strbufFree(&lines);
}

void practiceTell(const Options *options, StrBuf *out)
{
    for (int seat = 0; seat < numPlayers(options); seat++) {
        if (isHuman(options, seat)) {
            tell(nameAt(options, seat), options, out);
        }
    }
}

void recapWrite(const Session *session, StrBuf *out)
{
    const Options *options = &session->options;
    if (keepsResults(options)) {
        practiceTell(options, out);
    }
    Marks marks = marksOf(session, NOBODY);
    int most = 0;
    for (int value = 0; value < MAX_PAIRS; value++) {
        most = larger(most, marks.misses[value]);
    }
    const char *heading =
        most > 0 ? "Pairs that were missed:\n" : "The pairs:\n";
    for (int misses = most; misses >= 0; misses--) {
        heading = misses == 0 && most > 0 ? "The other pairs:\n" : heading;
        for (int value = 0; value < options->of[OPT_PAIRS].number; value++) {
            const OptionValue *texts =
                &options->of[cardTextId(value, SIDE_FRONT)];
            if (marks.misses[value] == misses) {
                strbufPrintf(out, "%s  %s = %s\n", heading, texts[0].name,
                             texts[1].name);
                heading = "";
            }
        }
    }
}
