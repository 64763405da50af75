#include "common/storage/result.h"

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
