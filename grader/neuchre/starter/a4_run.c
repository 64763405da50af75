// Your own program, for trying your functions or playing the game. It is not
// handed in or marked.
#include <stdio.h>

#include "a4.h"

int main(void)
{
    // TODO: for a start, populate a deck, shuffle it and call printDeck.
    return 0;
}
