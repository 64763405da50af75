#include "memory/computer/knowledge.h"

void knowledgeStart(Knowledge *knowledge, int ranks)
{
    *knowledge = (Knowledge){.first = NO_PLACE, .second = NO_PLACE};
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        knowledge->unseen |= (bit(ranks) - 1) << (row * NUM_OF_COLUMNS);
    }
    for (int value = 0; value < ranks; value++) {
        knowledge->left[value] = NUM_OF_ROWS;
    }
}

static void setSeen(Knowledge *knowledge, int value, Bits places)
{
    knowledge->of[value] = places;
    if (bitsRest(places) != 0) {
        knowledge->paired |= bit(value);
    } else {
        knowledge->paired &= ~bit(value);
    }
}

void knowledgeSee(Knowledge *knowledge, int place, int value)
{
    if (knowledge->first == NO_PLACE) {
        knowledge->first = place;
        knowledge->firstWasUnseen = bitsHave(knowledge->unseen, place);
    } else {
        knowledge->second = place;
    }
    knowledge->unseen &= ~bit(place);
    knowledge->seen |= bit(place);
    setSeen(knowledge, value, knowledge->of[value] | bit(place));
    knowledge->value[place] = value;
}

void knowledgeEndTurn(Knowledge *knowledge, bool matched)
{
    if (matched) {
        Bits pair = bit(knowledge->first) | bit(knowledge->second);
        int value = knowledge->value[knowledge->first];
        knowledge->seen &= ~pair;
        setSeen(knowledge, value, knowledge->of[value] & ~pair);
        knowledge->left[value] -= 2;
    }
    knowledge->first = NO_PLACE;
    knowledge->second = NO_PLACE;
}

void knowledgeForget(Knowledge *knowledge, int place)
{
    knowledge->unseen |= bit(place);
    knowledge->seen &= ~bit(place);
    int value = knowledge->value[place];
    setSeen(knowledge, value, knowledge->of[value] & ~bit(place));
}

Bits knowledgePair(const Knowledge *knowledge)
{
    return knowledge->paired != 0 ? knowledge->of[bitsFirst(knowledge->paired)]
                                  : 0;
}

Bits knowledgeMates(const Knowledge *knowledge)
{
    return knowledge->of[knowledge->value[knowledge->first]] &
           ~bit(knowledge->first);
}
