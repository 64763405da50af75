#include "memory/computer/computer.h"

void knowledgeStart(Knowledge *knowledge, int columns, int values)
{
    *knowledge = (Knowledge){.first = NO_PLACE};
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        knowledge->unseen |= (bit(columns) - 1) << (row * NUM_OF_COLUMNS);
    }
    Kind kind = values == columns ? FOUR_UNSEEN : TWO_UNSEEN;
    knowledge->count[kind] = values;
    for (int value = 0; value < values; value++) {
        knowledge->kind[value] = kind;
    }
}

void knowledgeSee(Knowledge *knowledge, int place, int value)
{
    int first = knowledge->first;
    knowledge->first = first == NO_PLACE ? place : NO_PLACE;
    knowledge->firstWasUnseen = bitsHave(knowledge->unseen, place);
    knowledge->recent[(size_t)knowledge->picks++ % RECENT_PICKS] =
        (unsigned char)place;
    if (knowledge->firstWasUnseen) { // each new card moves its value on a kind
        knowledge->count[knowledge->kind[value]++]--;
        knowledge->count[knowledge->kind[value]]++;
        knowledge->lying += knowledge->kind[value] % 2 == 0;
    }
    knowledge->unseen &= ~bit(place);
    knowledge->seen |= bit(place);
    knowledge->value[place] = value;

    Bits won = 0;
    if (first != NO_PLACE && first != place &&
        knowledge->value[first] == value) {
        won = bit(first) | bit(place);
        knowledge->seen &= ~won;
        knowledge->lying--;
    }
    knowledge->of[value] = (knowledge->of[value] | bit(place)) & ~won;
    knowledge->paired &= ~bit(value);
    knowledge->paired |= bitsRest(knowledge->of[value]) != 0 ? bit(value) : 0;
}

Bits knowledgeRecent(const Knowledge *knowledge, int picks)
{
    Bits places = 0;
    int oldest = picks < knowledge->picks ? knowledge->picks - picks : 0;
    for (int i = oldest; i < knowledge->picks; i++) {
        places |= bit(knowledge->recent[(size_t)i % RECENT_PICKS]);
    }
    return places;
}
