#include "common/app/stats.h"

#include <string.h>

#include "common/app/results.h"
#include "common/base/alloc.h"
#include "common/base/number.h"

enum { RECENT_GAMES = 5 };

// The caller frees the list.
static Career careerOf(const History *history, const char *name)
{
    Career career = {allocate((history->count + 1) * sizeof(Played *)), 0};
    for (size_t i = 0; i < history->count; i++) {
        if (strcmp(history->games[i].name, name) == 0) {
            career.games[career.count++] = &history->games[i];
        }
    }
    return career;
}

static const char *opponentInWords(const char *opponent)
{
    return strcmp(opponent, "human") == 0 ? "people" : opponent;
}

static void addRecent(Career career, StrBuf *out)
{
    strbufAppend(out, "\nRecent games\n");
    for (size_t back = 1; back <= career.count && back <= RECENT_GAMES;
         back++) {
        const Played *game = career.games[career.count - back];
        char date[DATE_SIZE];
        strbufPrintf(out, "%s: ", dateFormat(game->date, date));
        if (game->ending == CLEARED) {
            strbufPrintf(out, "%s %s in %ld turns, par %ld", game->opponent,
                         game->variant, game->turns, game->par);
        } else {
            strbufPrintf(out, "%s %ld to %ld against %s, %s",
                         ENDING_NAMES[game->ending], game->score,
                         game->theirScore, opponentInWords(game->opponent),
                         game->variant);
        }
        strbufAppend(out, game->aided ? ", aided\n" : "\n");
    }
}

static void addScoreLine(const char *start, const char *level,
                         const long counts[NUM_ENDINGS], StrBuf *out)
{
    if (counts[WON] > 0 || counts[LOST] > 0 || counts[DREW] > 0) {
        strbufPrintf(out, "%s %s: %ld won, %ld lost, %ld tied\n", start,
                     opponentInWords(level), counts[WON], counts[LOST],
                     counts[DREW]);
    }
}

static void addBests(Career career, StrBuf *out)
{
    const char *before = "Best solo games, in turns: ";
    long boardDone = 0; // the boards go in order, by their number of cards
    for (;;) {
        const Played *best = NULL;
        for (size_t i = 0; i < career.count; i++) {
            const Played *game = career.games[i];
            if (game->ending == CLEARED && !game->aided &&
                game->score > boardDone &&
                (best == NULL || game->score < best->score ||
                 (game->score == best->score && game->turns < best->turns))) {
                best = game;
            }
        }
        if (best == NULL) {
            break;
        }
        strbufPrintf(out, "%s%s in %ld", before, best->variant, best->turns);
        before = ", ";
        boardDone = best->score;
    }
    strbufAppend(out, boardDone > 0 ? "\n" : "");
}

static const Choice *levelsOf(const Session *session)
{
    return optionFind(&session->options, "p2")->choices;
}

static void addTotals(const Session *session, Career career, StrBuf *out)
{
    for (const Choice *level = levelsOf(session); level->name; level++) {
        long unaided[NUM_ENDINGS] = {0};
        long aided[NUM_ENDINGS] = {0};
        for (size_t i = 0; i < career.count; i++) {
            const Played *game = career.games[i];
            if (game->ending != CLEARED &&
                strcmp(game->opponent, level->name) == 0) {
                (game->aided ? aided : unaided)[game->ending]++;
            }
        }
        addScoreLine("Against", level->name, unaided, out);
        addScoreLine("Aided, against", level->name, aided, out);
    }
    addBests(career, out);
}

// The records have "hard.won" and its like, and "solo.13" for a board's best.
static void addEarlier(const Session *session, const Records *records,
                       StrBuf *out)
{
    if (records->count > 0) {
        strbufAppend(out, "\nEarlier totals, for all players\n");
    }
    for (const Choice *level = levelsOf(session); level->name; level++) {
        long counts[NUM_ENDINGS];
        for (Ending ending = WON; ending < NUM_ENDINGS; ending++) {
            char key[RECORD_KEY_SIZE];
            snprintf(key, sizeof key, "%s.%s", level->name,
                     ENDING_NAMES[ending]);
            counts[ending] = recordsGet(records, key);
        }
        addScoreLine("Against", level->name, counts, out);
    }
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->all[i];
        long ranks;
        if (strncmp(record->key, SOLO ".", sizeof SOLO) == 0 &&
            parseNumber(record->key + sizeof SOLO, COUNT_MAX, &ranks)) {
            strbufPrintf(out, "Best solo game: 4x%ld in %ld\n", ranks,
                         record->value);
        }
    }
}

static void addPerson(const Session *session, Career career, Charting charting,
                      StrBuf *out)
{
    long aided = 0;
    for (size_t i = 0; i < career.count; i++) {
        aided += career.games[i]->aided;
    }
    strbufPrintf(out, "%s%s: %ld game%s, %ld aided\n",
                 out->length > 0 ? "\n\n" : "", career.games[0]->name,
                 (long)career.count, plural((long)career.count), aided);
    addTotals(session, career, out);
    addRecent(career, out);
    if (session->type->addProgress != NULL) {
        session->type->addProgress(career, charting, out);
    }
}

bool statsAll(const Session *session, Charting charting, StrBuf *out,
              Error *error)
{
    History history = {0};
    Records earlier;
    bool whole = resultsRead(session->type, &history, &earlier, error);
    bool *told = allocate(history.count + 1);
    for (size_t i = history.count; i-- > 0;) {
        if (!told[i]) {
            Career career = careerOf(&history, history.games[i].name);
            addPerson(session, career, charting, out);
            for (size_t k = 0; k < career.count; k++) {
                told[career.games[k] - history.games] = true;
            }
            free(career.games);
        }
    }
    if (history.count == 0) {
        strbufAppend(out, whole ? "No games yet. Finish one on the table.\n"
                                : "No games could be read.\n");
    }
    addEarlier(session, &earlier, out);
    free(told);
    historyFree(&history);
    return whole;
}

bool statsStanding(const Session *session, StrBuf *out, Error *error)
{
    History history = {0};
    Records earlier;
    bool whole = resultsRead(session->type, &history, &earlier, error);
    History people = resultsOfPeople(session);
    for (size_t i = 0; i < people.count; i++) {
        const Played *played = &people.games[i];
        Career career = careerOf(&history, played->name);
        StrBuf totals = {0};
        addTotals(session, career, &totals);
        if (totals.length > 0) {
            strbufPrintf(out, "\n%s%s games so far\n%s", played->name,
                         possessive(played->name), totals.data);
        }
        if (played->aided) {
            strbufPrintf(out, "%sThis game was aided, so it counts apart.\n",
                         totals.length > 0 ? "" : "\n");
        }
        strbufFree(&totals);
        free(career.games);
    }
    historyFree(&people);
    addEarlier(session, &earlier, out);
    historyFree(&history);
    return whole;
}
