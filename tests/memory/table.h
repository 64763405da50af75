// What the tests of Memory's table share.
#ifndef TESTS_MEMORY_TABLE_H
#define TESTS_MEMORY_TABLE_H

#include "tests/support/play.h"

// This deal is   2H 2S
//                AC AD
//                AS 2D
//                AH 2C
#define SMALL "$GAME --play --seed 0 --ranks 2 --pace fast"
#define READY "q quit"

// Finds the card by the labels of its row and column, in the usual window.
static inline void clickCard(Pty *pty, int row, int col)
{
    int x;
    int y;
    assert_true(vtFind(&pty->vt, "a     b", &x, &y));
    while (pty->vt.cells[y][x - 4].glyph[0] != '0' + row) {
        assert_true(++y < pty->vt.size.height);
    }
    clickAt(pty, x + 6 * col, y);
}

static inline const char *savedMoves(void)
{
    return output("sed -n 's/^move //p' $DIR/memory/save | tr -d ' \\n'");
}

// Leaves the game, whose save must then have just these moves.
static inline void leaveWith(Pty *pty, const char *moves)
{
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), moves);
}

#endif
