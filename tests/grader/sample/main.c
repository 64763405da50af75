/* This folder is a correct submission for each course, in a style unlike our
 * own, that takes the liberties which the courses allow. The grader's tests
 * plant bugs in it, and it stands in for the other files in `make test`. */
#include "gameFunctions.h"

void clear(void)
{
    printf("\033[2J\033[H");
    system("clear");
}

/* Trusts its input, and so asks for ever if the input ends. */
static Card *ask(Deck *deck, Player *player, char *row, char *col)
{
    do {
        printf("%s, your card? ", player->name);
        scanf(" %c %c", row, col);
    } while (!checkPlayerInput(deck, player, *row, *col));
    return deck->cards + 13 * (*row - '0') + (*col - 'a');
}

int main(void)
{
    Deck deck;
    Player one, two;
    Player *now = &one;
    srand(0);
    initializeDeck(&deck, "Bicycle");
    initializePlayer(&one, "Player 1");
    initializePlayer(&two, "Player 2");
    shuffleDeck(&deck);
    printDeck(&deck, true);
    clear();
    while (!checkForWinner(&deck)) {
        char r1 = 0, c1 = 0, r2 = 0, c2 = 0;
        printDeck(&deck, false);
        Card *a = ask(&deck, now, &r1, &c1);
        Card *b = ask(&deck, now, &r2, &c2);
        printf("You turned %c and %c\n", a->value, b->value);
        if (checkForMatch(&deck, now, r1, c1, r2, c2)) {
            printf("%s wins the pair\n", now->name);
            addCardToPlayer(now, a);
            addCardToPlayer(now, b);
        } else {
            now = now == &one ? &two : &one;
        }
    }
    if (one.cardsWon == two.cardsWon) {
        printf("DEAD HEAT\n");
    } else {
        now = one.cardsWon > two.cardsWon ? &one : &two;
        printf("THE WINNER IS \033[1m%s\033[0m\n", now->name);
    }
    printf("PLAYER 1: %d, PLAYER 2: %d\n", one.cardsWon, two.cardsWon);
    clearPlayer(&one);
    clearPlayer(&two);
    return 0;
}
