#include "common/app/session.h"

#include "common/base/alloc.h"
#include "common/base/number.h"

enum { RECENT_GAMES = 5 };

typedef enum { WON, LOST, SHARED, NUM_OUTCOMES } Outcome;
static const char *const OUTCOMES[NUM_OUTCOMES] = {"won", "lost", "tied"};

static Outcome outcomeOf(const Result *result)
{
    if (!resultIsTop(result, 0)) {
        return LOST;
    }
    return resultWinner(result) == TIED ? SHARED : WON;
}

// Names one opponent by level, and more than one by their number.
static void addOpponents(const char *level, int numSeats, StrBuf *out)
{
    if (numSeats > 2) {
        strbufPrintf(out, " %d others", numSeats - 1);
    } else {
        strbufPrintf(out, " %s",
                     strcmp(level, "human") == 0 ? "people" : level);
    }
}

// For a script: "lost 4 to 12 against hard", and the variant.
static void addFigures(const HistoryLine *game, StrBuf *out)
{
    const Result *result = &game->result;
    strbufPrintf(out, "%s %ld", OUTCOMES[outcomeOf(result)], result->scores[0]);
    for (int seat = 1; seat < result->numSeats; seat++) {
        strbufPrintf(out, " to %ld", result->scores[seat]);
    }
    strbufAppend(out, " against");
    addOpponents(game->opponents, result->numSeats, out);
    strbufPrintf(out, ", %s", game->variant);
}

// For a person: "Lost to hard, 2 pairs to 6".
static void addSentence(const StatsType *stats, const HistoryLine *game,
                        StrBuf *out)
{
    static const char *const verbs[] = {"Beat", "Lost to", "Tied with"};
    static const char *const places[] = {"first", "second", "third", "fourth"};
    const Result *result = &game->result;
    const char *own =
        COUNTED(result->scores[0] / stats->scorePerUnit, stats->unit);
    int ahead = 0;
    bool shared = false;
    for (int seat = 1; seat < result->numSeats; seat++) {
        ahead += result->scores[seat] > result->scores[0];
        shared |= result->scores[seat] == result->scores[0];
    }
    if (result->numSeats != 2) {
        strbufPrintf(out, "Came %s%s of %d, with %s", shared ? "equal " : "",
                     places[ahead], result->numSeats, own);
        return;
    }
    bool isPerson = strcmp(game->opponents, "human") == 0;
    strbufPrintf(out, "%s %s, %s to %ld", verbs[outcomeOf(result)],
                 isPerson ? "another person" : game->opponents, own,
                 result->scores[1] / stats->scorePerUnit);
}

static void addGame(const StatsType *stats, const HistoryLine *game,
                    StrBuf *out)
{
    bool forPerson = systemIsTerminal(stdout);
    strbufPrintf(out, "%s: ", DATE_TEXT(game->date));
    if (game->result.numSeats == 1 && stats->addAlone != NULL) {
        stats->addAlone(game, out);
    } else if (forPerson) {
        addSentence(stats, game, out);
    } else {
        addFigures(game, out);
    }
    if (forPerson) {
        strbufPrintf(out, " (%s: ", stats->variantIs);
        for (const char *letter = game->variant; *letter != '\0'; letter++) {
            strbufPrintf(out, "%c", *letter == '-' ? ' ' : *letter);
        }
    }
    strbufPrintf(out, "%s%s\n", game->aided ? ", aided" : "",
                 forPerson ? ")." : "");
}

// Scripts expect every number, but a person need not hear of the zeros.
static void addNumber(long number, const char *word, StrBuf *out)
{
    if (number > 0 || !systemIsTerminal(stdout)) {
        bool isFirst = out->data[out->length - 1] == ':';
        strbufPrintf(out, "%s %ld %s", isFirst ? "" : ",", number, word);
    }
}

static void addLine(const char *start, const char *level, int numSeats,
                    const long totals[NUM_OUTCOMES], StrBuf *out)
{
    if (totals[WON] > 0 || totals[LOST] > 0 || totals[SHARED] > 0) {
        strbufAppend(out, start);
        addOpponents(level, numSeats, out);
        strbufAppend(out, ":");
        for (Outcome outcome = 0; outcome < NUM_OUTCOMES; outcome++) {
            addNumber(totals[outcome], OUTCOMES[outcome], out);
        }
        strbufAppend(out, "\n");
    }
}

// For the games with this many seats. A NULL level or variant stands for any.
static void addTotalsOf(Career career, int numSeats, const char *level,
                        const char *variant, StrBuf *out)
{
    long unaided[NUM_OUTCOMES] = {0};
    long aided[NUM_OUTCOMES] = {0};
    for (size_t i = 0; i < career.count; i++) {
        const HistoryLine *game = career.games[i];
        if (game->result.numSeats == numSeats &&
            (level == NULL || strcmp(game->opponents, level) == 0) &&
            (variant == NULL || strcmp(game->variant, variant) == 0)) {
            (game->aided ? aided : unaided)[outcomeOf(&game->result)]++;
        }
    }
    addLine("Against", level, numSeats, unaided, out);
    addLine("Aided, against", level, numSeats, aided, out);
}

static const Choice *levelsOf(const Session *session)
{
    return optionFind(&session->options, "p2")->choices;
}

static void addVariant(const Session *session, Career career,
                       const char *variant, StrBuf *out)
{
    for (const Choice *level = levelsOf(session); level->name; level++) {
        addTotalsOf(career, 2, level->name, variant, out);
    }
    for (int numSeats = 3; numSeats <= MAX_SEATS; numSeats++) {
        addTotalsOf(career, numSeats, NULL, variant, out);
    }
}

// A game may keep its variants' totals apart. Then only the variant called
// `only` is added, or every variant if that is "". A script also gets their
// sums first, with the variants indented below.
static void addTotals(const Session *session, Career career, const char *only,
                      StrBuf *out)
{
    const StatsType *stats = &session->type->stats;
    bool forScript = !systemIsTerminal(stdout);
    if (stats->variants == NULL || forScript) {
        addVariant(session, career, NULL, out);
    }
    for (const Choice *each = stats->variants; each && each->name; each++) {
        StrBuf lines = {0};
        addVariant(session, career, each->name, &lines);
        if (lines.length > 0 && (!*only || strcmp(only, each->name) == 0)) {
            strbufPrintf(out, "%s\n", each->about);
            for (char *line = strtok(lines.data, "\n"); line != NULL;
                 line = strtok(NULL, "\n")) {
                strbufPrintf(out, "%s%s\n", forScript ? "  " : "", line);
            }
        }
        strbufFree(&lines);
    }
    if (stats->addBests != NULL) {
        stats->addBests(career, out);
    }
}

// The records have keys such as "hard.won".
static bool addEarlier(const Session *session, StrBuf *out, Error *error)
{
    Records records;
    Store file = storeNamed(session->type->name, "records", "records");
    bool whole = recordsRead(&file, &records, error);
    if (records.count > 0) {
        strbufAppend(out, "\nEarlier totals, for all players\n");
    }
    for (const Choice *level = levelsOf(session); level->name; level++) {
        long totals[NUM_OUTCOMES];
        for (Outcome outcome = 0; outcome < NUM_OUTCOMES; outcome++) {
            const char *key =
                FORMATTED("%s.%s", level->name, OUTCOMES[outcome]);
            totals[outcome] = larger((int)recordsGet(&records, key), 0);
        }
        addLine("Against", level->name, 2, totals, out);
    }
    if (session->type->stats.addEarlierBests != NULL) {
        session->type->stats.addEarlierBests(&records, out);
    }
    return whole;
}

static void addPerson(const Session *session, Career career, StrBuf *out)
{
    const StatsType *stats = &session->type->stats;
    long aided = 0;
    for (size_t i = 0; i < career.count; i++) {
        aided += career.games[i]->aided;
    }
    strbufPrintf(out, "%s%s: %s", out->length > 0 ? "\n\n" : "",
                 career.games[0]->name, COUNTED((long)career.count, "game"));
    addNumber(aided, "aided", out);
    strbufAppend(out, "\n");
    addTotals(session, career, "", out);
    strbufAppend(out, "\nRecent games\n");
    for (size_t i = 1; i <= career.count && i <= RECENT_GAMES; i++) {
        addGame(stats, career.games[career.count - i], out);
    }
    if (stats->addCharts != NULL) {
        stats->addCharts(career, &session->options, out);
    }
}

bool statsAll(const Session *session, StrBuf *out, Error *error)
{
    History history = {0};
    bool whole = saverReadHistory(session, &history, error);
    bool *told = allocate(history.count + 1);
    for (size_t i = history.count; i-- > 0;) {
        if (!told[i]) {
            Career career = careerOf(&history, history.lines[i].name);
            addPerson(session, career, out);
            for (size_t k = 0; k < career.count; k++) {
                told[career.games[k] - history.lines] = true;
            }
            free(career.games);
        }
    }
    if (history.count == 0) {
        strbufAppend(out, whole ? "No games yet. Finish one on the table.\n"
                                : "No games could be read.\n");
    }
    free(told);
    historyFree(&history);
    return addEarlier(session, out, whole ? error : &(Error){0}) && whole;
}

void statsStanding(const Session *session, const History *history, StrBuf *out)
{
    History people = resultsOfPeople(session);
    for (size_t i = 0; i < people.count; i++) {
        const HistoryLine *line = &people.lines[i];
        Career career = careerOf(history, line->name);
        StrBuf totals = {0};
        addTotals(session, career, line->variant, &totals);
        if (totals.length > 0) {
            strbufPrintf(out, "\n%s%s games so far\n%s", line->name,
                         possessive(line->name), totals.data);
        }
        if (line->aided) {
            strbufPrintf(out, "%sThis game was aided, so it counts apart.\n",
                         totals.length > 0 ? "" : "\n");
        }
        strbufFree(&totals);
        free(career.games);
    }
    historyFree(&people);
    addEarlier(session, out, &(Error){0}); // --stats says if they are damaged
}
