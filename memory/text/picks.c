#include "memory/text/picks.h"

bool picksNext(Words *words, int columns, Pick *pick)
{
    Word first = wordsNext(words);
    Word second = wordsNext(words);
    const Word *row = first.kind == WORD_NUMBER ? &first : &second;
    const Word *col = first.kind == WORD_NUMBER ? &second : &first;
    if (row->kind != WORD_NUMBER || col->kind != WORD_LETTERS ||
        col->letters[1] != '\0') {
        return false;
    }
    *pick = (Pick){OFF_BOARD, OFF_BOARD};
    if (row->number >= 0 && row->number < NUM_OF_ROWS) {
        pick->row = (char)(FIRST_ROW + row->number);
    }
    if (col->letters[0] < FIRST_COLUMN + columns) {
        pick->col = col->letters[0];
    }
    return true;
}

bool picksFill(const char *line)
{
    Words words = {line, line};
    Pick pick;
    while (picksNext(&words, NUM_OF_COLUMNS, &pick)) {
        Words rest = words;
        if (wordsNext(&rest).kind == WORD_END) {
            return true;
        }
    }
    return false;
}
