#include "gameObjects.h"

void initializeDeck(Deck *deck, char *brand)
{
    Card *card = deck->cards;
    for (Suit suit = Spades; suit <= Diamonds; suit++) {
        for (const char *value = "A23456789TJQK"; *value; value++) {
            *card++ = (Card){suit, *value};
        }
    }
    deck->brand = brand;
}

void shuffleDeck(Deck *deck)
{
    Card *rest = deck->cards;
    for (int left = 52; left > 1; left--, rest++) {
        int pick = rand() / (RAND_MAX / left + 1);
        Card temp = rest[0];
        rest[0] = rest[pick];
        rest[pick] = temp;
    }
}

static void printCard(Card card)
{
    const char *suits[] = {"\u2660", "\u2665", "\u2663", "\u2666"};
    printf("%c%s", card.value, suits[card.suit]);
}

void printDeck(const Deck *deck, bool faceUp)
{
    for (char col = 'a'; col <= 'm'; col++) {
        printf("\t%c", col);
    }
    for (int i = 0; i < 52; i++) {
        if (i % 13 == 0) {
            printf("\n%d", i / 13);
        }
        printf("\t");
        if (deck->cards[i].value == '0') {
            continue;
        }
        if (faceUp) {
            printCard(deck->cards[i]);
        } else {
            printf("?\u218C");
        }
    }
    printf("\n");
}

void initializePlayer(Player *player, char *name)
{
    player->winPile = (Card_LList){NULL, NULL};
    player->cardsWon = 0;
    player->name = name;
}

void clearPlayer(Player *player)
{
    clearCard_LList(&player->winPile);
}
