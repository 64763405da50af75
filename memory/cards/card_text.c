#include "memory/cards/reading.h"

#include "common/base/rng.h"

#define FNV_START UINT64_C(0xCBF29CE484222325)
#define FNV_PRIME UINT64_C(0x100000001B3)

// The letters between these need no further looking at.
enum { FIRST_ACCENTED = 0xC0, LAST_CYRILLIC = 0x52F };

typedef struct {
    Rune first, last;
} Range;

static const Range SPACES[] = {{'\t', '\r'},     {' ', ' '},
                               {0xA0, 0xA0},     {0x2000, 0x200A},
                               {0x202F, 0x202F}, {0x3000, 0x3000}};

// Soft hyphens, zero-width spaces and marks of direction, which come along with
// text that is copied from a web page.
static const Range INVISIBLE[] = {
    {0xAD, 0xAD},     {0x200B, 0x200B}, {0x200E, 0x200F}, {0x202A, 0x202E},
    {0x2060, 0x2060}, {0x2066, 0x2069}, {0xFEFF, 0xFEFF}};

// The Latin, Greek and Cyrillic capitals that are 32 before their small letter.
static const Range CAPITALS[] = {
    {'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3A9}, {0x410, 0x42F}};

// The ranges are in rising order.
static bool isIn(Rune rune, const Range ranges[], size_t count)
{
    for (size_t i = 0; i < count && rune >= ranges[i].first; i++) {
        if (rune <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

RowFault cardTextTidy(char *cell)
{
    bool hasControl = false;
    int width = 0;
    char *out = cell; // it never overtakes what is being read
    bool spaceIsDue = false;
    for (const char *at = cell; *at != '\0';) {
        const char *start = at;
        Rune rune = utf8Next(&at);
        bool isAscii = rune > ' ' && rune <= '~';
        bool isLetter =
            isAscii || (rune >= FIRST_ACCENTED && rune <= LAST_CYRILLIC);
        if (!isLetter && isIn(rune, SPACES, COUNT_OF(SPACES))) {
            spaceIsDue = out > cell;
        } else if (isLetter || !isIn(rune, INVISIBLE, COUNT_OF(INVISIBLE))) {
            hasControl |=
                !isLetter && (runeIsControl(rune) || rune == RUNE_INVALID);
            width += spaceIsDue + (isAscii ? 1 : systemRuneWidth(rune));
            if (spaceIsDue) {
                *out++ = ' ';
                spaceIsDue = false;
            }
            while (start < at) {
                *out++ = *start++;
            }
        }
    }
    *out = '\0';
    if (width > CARD_TEXT_WIDTH || out - cell >= CARD_TEXT_SIZE) {
        return FAULT_TOO_LONG;
    }
    return hasControl ? FAULT_CONTROL : width > 0 ? FAULT_NONE : FAULT_ONE_SIDE;
}

// FNV-1a over the characters, and then a mix, so that its low bits are as good
// as its high ones.
uint64_t cardTextKey(const char *text)
{
    uint64_t hash = FNV_START;
    while (*text != '\0') {
        Rune rune = utf8Next(&text);
        bool isCapital = isIn(rune, CAPITALS, COUNT_OF(CAPITALS));
        hash = (hash ^ (isCapital ? rune + ('a' - 'A') : rune)) * FNV_PRIME;
    }
    return rngNext(&(Rng){hash});
}
