#include "common/storage/result.h"

#include <ctype.h>
#include <stdlib.h>

enum { HEXADECIMAL = 16 };

bool parseGameId(const char *text, GameId *id)
{
    char *end;
    *id = strtoull(text, &end, HEXADECIMAL);
    return isxdigit((unsigned char)*text) && *end == '\0';
}

bool resultIsTop(const Result *result, int seat)
{
    for (int other = 0; other < result->numSeats; other++) {
        if (result->scores[other] > result->scores[seat]) {
            return false;
        }
    }
    return true;
}

int resultWinner(const Result *result)
{
    int winner = NOBODY;
    for (int seat = 0; seat < result->numSeats; seat++) {
        if (resultIsTop(result, seat)) {
            winner = winner == NOBODY ? seat : TIED;
        }
    }
    return winner;
}
