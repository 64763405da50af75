// Whatever the two tables show can be read, in 256 colours and in eight.
#include <math.h>

#include "tests/support/play.h"

enum { CUBE = 16, GREYS = 232, WHITE_OF_EIGHT = 7 };

// Red, green or blue, for 0 to 2, of a colour in the cube: from 0 to 5.
static int levelOf(int colour, int part)
{
    static const int units[] = {36, 6, 1};
    return (colour - CUBE) / units[part] % 6;
}

// As WCAG 2 defines it, for xterm's palette.
static double luminance(int colour)
{
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int part = 0; part < 3; part++) {
        int level = levelOf(colour, part);
        int byte = colour >= GREYS ? 8 + 10 * (colour - GREYS)
                                   : 40 * level + (level > 0 ? 55 : 0);
        double value = byte / 255.0;
        sum += weights[part] * (value <= 0.04045
                                    ? value / 12.92
                                    : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(int a, int b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio > 1 ? ratio : 1 / ratio;
}

// What GNU screen 4.9 makes of it: a bit for each of the strongest parts.
static int inEight(int colour)
{
    if (colour >= GREYS) {
        return colour - GREYS >= 12 ? WHITE_OF_EIGHT : 0;
    }
    int most = 0;
    int bits = 0;
    for (int part = 0; part < 3; part++) {
        int level = levelOf(colour, part);
        bits = level > most ? 0 : bits;
        most = level > most ? level : most;
        bits |= (level == most) << part;
    }
    return bits == WHITE_OF_EIGHT && most < 3 ? 0 : bits;
}

static void assertLegible(const Pty *pty)
{
    for (int y = 0; y < pty->vt.size.height; y++) {
        for (int x = 0; x < pty->vt.size.width; x++) {
            const VtCell *cell = &pty->vt.cells[y][x];
            // A block is a card's edge or pattern, and need only be seen.
            bool block = strstr("░▀▄▆█", cell->glyph) != NULL;
            if (strcmp(cell->glyph, " ") != 0 &&
                (inEight(cell->ink) == inEight(cell->paper) ||
                 (!block && contrast(cell->ink, cell->paper) < 4.5))) {
                fail_msg("\"%s\" is %d on %d", cell->glyph, cell->ink,
                         cell->paper);
            }
        }
    }
}

TEST(theMeasuresAgreeWithKnownValues)
{
    assert_near(contrast(16, 231), 21, 0.001);
    assert_near(contrast(160, 250), 2.8, 0.05);
    // As screen itself sent them.
    static const int seen[][2] = {{22, 2},  {151, 2}, {220, 1}, {226, 3},
                                  {25, 4},  {127, 5}, {159, 6}, {102, 0},
                                  {145, 7}, {243, 0}, {244, 7}};
    for (size_t i = 0; i < COUNT_OF(seen); i++) {
        assert_equal(inEight(seen[i][0]), seen[i][1]);
    }
}

TEST(everyScreenIsLegible)
{
    static const struct {
        const char *command, *keys, *text;
    } screens[] = {
        {"$GAME --play", "", "Classic pairs"},
        {"$GAME --play", "\r" DOWN "Mia", "Mia_"},
        {"$GAME --play --seed 0", "?", "How to play"},
        {"$GAME --play --seed 0 --ascii", "0a1", "second card"},
        {"$GAME --play --seed 0 --ranks 2", "1a1b", "a match!"},
        {"$GAME --play --seed 0 --faces pictures --peek --ascii", "", "a look"},
        {"$GAME --play --cards sums --peek --p4 easy", "", "a look"},
        {"$GAME --play --ranks 2 --seed 0 --p3 human --pace fast", "0a1a",
         "Player 2, pick"},
        {"$GAME --play --ranks 2 --seed 0 --pace fast", "0a0b1a1b2a3a2b3bx",
         "has won!"},
        {"$NEUCHRE --play --seed 7 --p1 steady", "", "turned up"},
        {"$NEUCHRE --play --seed 7 --p1 steady --trump random", "",
         "Play a card"}};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Pty *pty =
            playKeys(screens[i].command, screens[i].keys, screens[i].text);
        assertLegible(pty);
        ptyEnd(pty);
    }
}
