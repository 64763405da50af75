#include "memory/text/text.h"

#include "memory/cards/cards.h"
#include "memory/faces.h"
#include "memory/seats.h"

// Scripts rely on getting playing cards, whatever --faces says.
bool textNamesCards(const Options *options)
{
    return facesOf(options) == FACES_WORDS ||
           (facesOf(options) == FACES_PICTURES && systemIsTerminal(stdout));
}

void textPrintBoard(const Session *session, bool faceUp)
{
    const Options *options = &session->options;
    const Game *game = session->game;
    if (!faceUp || !textNamesCards(options)) {
        memory_printBoard(&game->deck, faceUp, game->columns, isAscii(options));
        return;
    }
    // Words do not fit the grid, so each card gets a line.
    for (int place = 0; place < NUM_OF_CARDS_IN_DECK; place++) {
        if (gameHasCard(game, place)) {
            printf("%c %c: %s\n", pickOf(place).row, pickOf(place).col,
                   cardFace(options, &game->deck.cards[place]).name);
        }
    }
    putchar('\n');
}

void textPrintPartners(const Options *options, const Turn *turn)
{
    StrBuf text = {0};
    if (systemIsTerminal(stdin) && systemIsTerminal(stdout) &&
        facesTellPartners(options, turn, &text)) {
        puts(text.data);
    }
    strbufFree(&text);
}

void textPrintPairs(const Session *session)
{
    if (facesOf(&session->options) == FACES_WORDS) {
        StrBuf pairs = {0};
        recapWrite(session, &pairs);
        printf("\n%s", pairs.data);
        strbufFree(&pairs);
    }
}

void textPrintWinner(const Session *session)
{
    Result result = gameResult(session->game);
    int winner = resultWinner(&result);
    if (winner == TIED) {
        puts("It's a tie!");
    } else {
        printf("%s %s won!\n", seatName(&session->options, winner),
               seatHas(&session->options, winner));
    }
}
