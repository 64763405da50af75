// Writes the games that main is given to play.
#include "game.h"

// No score, in cards or in pairs, is the value of a card in the last turn.
static const int FIRST_SCORES[GAMES] = {38, 16, 26};

// The script that is being written, and the state of its game.
static Script *script;
static const Deck *deck;
static int player;

// The place of a card of this value, after skipping some others of it.
static int placeOf(char value, int skipped)
{
    int place = 0;
    while (deck->cards[place].value != value || skipped-- > 0) {
        place++;
    }
    return place;
}

static void pick(char row, char col, const char *remark)
{
    Turn *turn = &script->turns[script->numTurns];
    const long offset = (long)strlen(script->input);
    turn->begun = turn->picks[0] == '\0' ? offset + 1 : turn->begun;
    turn->picked = offset + (long)strlen("0 a");
    APPEND(turn->picks, "%s%c %c%s", turn->picks[0] ? ", then " : "", row, col,
           remark);
    // The course's own script has Windows line ends, so a game may need them.
    APPEND(script->input, "%c %c%s", row, col,
           suiteOtherWay(CRLF_SCRIPT) ? "\r\n" : "\n");
}

static void pickPlace(int place, const char *remark)
{
    pick(ROW_OF(place), COLUMN_OF(place), remark);
}

// After a bad second pick, a game may ask for that one again or for both.
static void playTurn(int first, int second, bool withBadSecondPick)
{
    pickPlace(first, "");
    if (withBadSecondPick) {
        pickPlace(placeOf('A', 0), " (already won)");
        if (suiteOtherWay(BOTH_PICKS_AGAIN)) {
            pickPlace(first, "");
        }
    }
    pickPlace(second, first == second ? " again" : "");
    Turn *turn = &script->turns[script->numTurns++];
    turn->player = player;
    turn->first = deck->cards[first];
    turn->second = deck->cards[second];
    turn->isSameCard = first == second;
    turn->isMatch = first != second && turn->first.value == turn->second.value;
    if (turn->isMatch) {
        script->scores[player] += 2;
    } else {
        player = !player;
    }
}

// The misses are of values that are not mistaken for anything else in a game's
// output. Every game ends with the same turn, so that only the results differ.
void suiteWriteScript(Script *written, Game game)
{
    script = written;
    deck = suiteNewDeck(GAME_DEAL);
    player = 0;
    const int queen = placeOf('Q', 0);
    const int king = placeOf('K', 0);
    playTurn(queen, placeOf('9', 0), false);
    playTurn(placeOf('7', 0), queen, false);
    playTurn(king, king, false);
    pick('4', 'a', " (off the board)");
    pick('0', 'n', " (off the board)");
    playTurn(queen, placeOf('8', 0), false);
    for (int won = 0; won < CARDS; won += 2) {
        if (won == FIRST_SCORES[game]) {
            playTurn(king, queen, false);
        }
        if (won == 2) {
            pickPlace(placeOf('A', 0), " (already won)");
        }
        const char value = VALUES[won / SUITS];
        playTurn(placeOf(value, won % SUITS), placeOf(value, won % SUITS + 1),
                 won == 4 && game == TIED);
    }
}
