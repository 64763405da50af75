#include "common/table/table.h"

const Choice PACES[] = {
    {"slow", .about = "Cards stay up twice as long."},
    {"normal", .about = "Cards stay up for a second and a half."},
    {"fast", .about = "Cards stay up half as long."},
    {"key", .about = "Cards stay up until Enter, Space or a click."},
    {0}};

Millis paceScale(Pace pace, Millis length)
{
    if (pace == PACE_SLOW) {
        return 2 * length;
    }
    return pace == PACE_FAST ? length / 2 : length;
}
