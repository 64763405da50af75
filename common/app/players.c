#include "common/app/players.h"

#include <ctype.h>

static const char *levelOf(const Options *options, int seat)
{
    long level = options->of[OPT_P1 + seat].number;
    return optionFind(options, "p1")->choices[level].name;
}

bool playerIsNamed(const Options *options, int seat)
{
    char option[NAME_SIZE];
    snprintf(option, sizeof option, "name%d", seat + 1);
    return !optionIsDefault(options, optionFind(options, option));
}

static bool goesByLevel(const Options *options, int seat)
{
    return options->of[OPT_PLAY].given && !isHuman(options, seat) &&
           !playerIsNamed(options, seat);
}

const char *playerName(const Options *options, int seat, int numSeats,
                       bool saysYou)
{
    static char names[MAX_SEATS][NAME_SIZE];
    if (!goesByLevel(options, seat)) {
        bool isYou = saysYou && seat == onlyPerson(options, numSeats) &&
                     !playerIsNamed(options, seat);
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

const char *playerTitle(const Options *options, int seat, const char *name,
                        char title[TITLE_SIZE])
{
    if (isHuman(options, seat)) {
        return name;
    }
    snprintf(title, TITLE_SIZE, "%s (%s)", name,
             goesByLevel(options, seat) ? "computer" : levelOf(options, seat));
    return title;
}
