#include "common/app/players.h"

#include <ctype.h>

static const char *levelOf(const Options *options, int seat)
{
    long level = options->of[OPT_P1 + seat].number;
    return optionFind(options, "p1")->choices[level].name;
}

static bool isNamed(const Options *options, int seat)
{
    const char *option = FORMATTED("name%d", seat + 1);
    return !optionIsDefault(options, optionFind(options, option));
}

static bool goesByLevel(const Options *options, int seat)
{
    return options->of[OPT_PLAY].given && !isHuman(options, seat) &&
           !isNamed(options, seat);
}

const char *playerName(const Options *options, int seat, int numSeats,
                       bool saysYou)
{
    static char names[MAX_SEATS][NAME_SIZE];
    if (!goesByLevel(options, seat)) {
        bool isYou = saysYou && seat == onlyPerson(options, numSeats) &&
                     !isNamed(options, seat);
        return isYou ? UNNAMED : options->of[OPT_NAME1 + seat].name;
    }
    const char *level = levelOf(options, seat);
    int alike = 0;
    for (int other = 0; other < numSeats; other++) {
        alike +=
            goesByLevel(options, other) && levelOf(options, other) == level;
    }
    snprintf(names[seat], NAME_SIZE, alike > 1 ? "%c%s %d" : "%c%s",
             toupper((unsigned char)level[0]), level + 1, seat + 1);
    return names[seat];
}

const char *playerTitle(const Options *options, int seat, const char *name)
{
    static char titles[MAX_SEATS][TEXT_SIZE];
    if (isHuman(options, seat)) {
        return name;
    }
    snprintf(titles[seat], TEXT_SIZE, "%s (%s)", name,
             goesByLevel(options, seat) ? "computer" : levelOf(options, seat));
    return titles[seat];
}

void playerPaintScore(Canvas *canvas, Rect plate, const Session *session,
                      int seat, const char *unit, bool lit)
{
    Result result = session->type->result(session->game);
    long count = result.scores[seat] / session->type->stats.scorePerUnit;
    const char *name =
        playerName(&session->options, seat, result.numSeats, true);
    const char *number = count > 0 ? FORMATTED("%ld", count) : "";
    const char *score = count > 0 ? COUNTED(count, unit) : "";
    const char *title = playerTitle(&session->options, seat, name);
    platePaint(canvas, plate, (Plate){title, name, score, number}, seat, lit);
}
