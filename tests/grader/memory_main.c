// Stands in for a student's main.c, which seeds for itself and uses these
// names.
#include "gameFunctions.h"

int clear, printCard, printCardSymbol, getText;

int main(void)
{
    Deck deck;
    srand(42);
    initializeDeck(&deck, "Bicycle");
    shuffleDeck(&deck);
    bool jacks = checkForMatch(&deck, NULL, '0', 'c', '0', 'd');
    return jacks && deck.cards[2].value == 'J' ? EXIT_SUCCESS : EXIT_FAILURE;
}
