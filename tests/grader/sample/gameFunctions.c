#include "gameFunctions.h"

#define AT(row, col) deck->cards[13 * ((row) - '0') + (col) - 'a']

void addCardToPlayer(Player *player, Card *card)
{
    card->value = '0';
    player->cardsWon += 1;
    insertFrontCard_LList(&player->winPile, card);
}

bool checkPlayerInput(Deck *deck, Player *player, char row, char col)
{
    bool inside = '0' <= row && row <= '3' && 'a' <= col && col <= 'm';
    if (inside && AT(row, col).value != '0') {
        return true;
    }
    fprintf(stderr, "not that one, %s\n", player->name);
    return false;
}

bool checkForMatch(Deck *deck, Player *player, char r1, char c1, char r2,
                   char c2)
{
    if (r1 == r2 && c1 == c2) {
        printf("that is one card, %s\n", player->name);
        return false;
    }
    return AT(r1, c1).value == AT(r2, c2).value;
}

bool checkForWinner(const Deck *deck)
{
    int won = 0;
    for (int i = 0; i < 52; i++) {
        won += deck->cards[i].value == '0';
    }
    return won == 52;
}
