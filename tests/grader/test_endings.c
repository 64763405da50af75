// How the check of Memory's game reads an ending, and a card that is shown.
#include "tests/support/check.h"

// The grader builds this for itself, so it is in no library.
// NOLINTNEXTLINE(bugprone-suspicious-include)
#include "grader/memory/checks/words.c"

#define LAST_TURN "K and K. Player 2 wins the pair!\n"

// W stands for the winner's number, and L for the loser's.
static const char *fill(char *out, const char *wording, Game game)
{
    memcpy(out, LAST_TURN, sizeof LAST_TURN);
    char *end = out + strlen(out);
    for (; *wording != '\0'; wording++) {
        bool isFirst = (*wording == 'W') == (game == FIRST_WINS);
        *end++ = (char)(strchr("WL", *wording) ? "21"[isFirst] : *wording);
    }
    *end = '\0';
    return out;
}

TEST(aResultIsRefusedOnlyWhenItIsCertain)
{
    static const struct {
        const char *won, *tied;
        Reading ofWin, ofTie;
    } cases[] = {
        {"Player W has won!", "It's a tie!", RIGHT, RIGHT},
        {"That was close, but player W has won", "A draw", RIGHT, RIGHT},
        {"Player W is a winner", "We have a tie", RIGHT, RIGHT},
        {"PW wins. PL loses.", "All even", RIGHT, RIGHT},
        {"And the winner is...\nPlayer #W", "No winner", RIGHT, UNSURE},
        {"Player W won 38 cards and the game", "Both win", UNSURE, UNSURE},
        {"Player W rules. Player L won 14 cards", "Tied", UNSURE, RIGHT},
        {"Player L did not win", "Player 1 ties player 2", UNSURE, RIGHT},
        {"Player W beats Player L", "P1 wins! P2 wins!", UNSURE, UNSURE},
        {"Places:\nPlayer W\nPlayer L", "Tie", UNSURE, RIGHT},
        {"The patient one is Player W", "Tie", UNSURE, RIGHT},
        {"Player L has won!", "Tie", WRONG, RIGHT},
        {"That was close, but Player L has won!", "Tie", WRONG, RIGHT},
        {"Player W wins", "Player 2 wins", RIGHT, WRONG},
        {"Player W wins", "A tie! Player 2 wins", RIGHT, UNSURE},
        {"Sorry Player L, the winner is Player W", "Tie", UNSURE, RIGHT},
        {"Player W defeats Player L, wins the game", "Tie", UNSURE, RIGHT},
        {"Player L, the winner today is not you", "Tie", UNSURE, RIGHT},
        {"Player L has won the game with 38 cards", "Tie", WRONG, RIGHT},
        {"Try harder to win, Player L", "Tie", UNSURE, RIGHT},
        {"The winner of this game is Player L", "Tie", WRONG, RIGHT},
        {"Victory to Player L", "Tie", WRONG, RIGHT},
        {"Player L is the champion", "Tie", WRONG, RIGHT},
        {"Player L nearly won", "Neither player won", UNSURE, UNSURE},
        {"Well done, PW. Congratulations!\nP1: 9", "Tie", UNSURE, RIGHT},
        {"Congratulations, Player L", "Tie", WRONG, RIGHT},
        {"Player W is best. Player L won the other 14", "Tie", UNSURE, RIGHT},
        {"Bravo PW! Congratulations PL for trying", "Tie", UNSURE, RIGHT},
        {"Congratulations PL on winning", "Tie", WRONG, RIGHT},
        {"The game is won by Player L", "Tie", WRONG, RIGHT},
        {"Player L won this game", "Tie", WRONG, RIGHT},
        {"Player L has the most cards and wins", "Tie", WRONG, RIGHT},
        {"Player L takes the win", "Tie", WRONG, RIGHT},
        {"Player L is the overall winner", "Tie", WRONG, RIGHT},
        {"Player L: 14 (winner)", "Tie", WRONG, RIGHT},
        {"winner:\nPlayer L", "Tie", WRONG, RIGHT},
        {"Player W wins", "", RIGHT, ABSENT},
        {"You win!", "Tie", ABSENT, RIGHT},
        {"Game over", "Game over", ABSENT, ABSENT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char texts[GAMES][BUFSIZ];
        const char *const endings[GAMES] = {
            fill(texts[0], cases[i].won, FIRST_WINS),
            fill(texts[1], cases[i].won, SECOND_WINS),
            fill(texts[2], cases[i].tied, TIED)};
        print_message("%s / %s\n", cases[i].won, cases[i].tied);
        assert_equal(suiteReadResult(endings, FIRST_WINS), cases[i].ofWin);
        assert_equal(suiteReadResult(endings, SECOND_WINS), cases[i].ofWin);
        assert_equal(suiteReadResult(endings, TIED), cases[i].ofTie);
    }
}

TEST(onlyTheGameWithTheWrongResultIsBlamed)
{
    static const struct {
        const char *endings[GAMES];
        Game blamed; // the first one
    } cases[] = {{{"Player 1 wins", "Player 1 wins", "Tie"}, SECOND_WINS},
                 {{"Player 2 wins", "Player 2 wins", "Tie"}, FIRST_WINS},
                 {{"P1 wins", "P1 wins", "P1 wins"}, SECOND_WINS},
                 {{"P2 wins", "P2 wins", "P2 wins"}, FIRST_WINS},
                 {{"Player 1 wins", "Tie", "Tie"}, SECOND_WINS},
                 {{"Player 1 wins", "", "Tie"}, SECOND_WINS},
                 {{"Player 0 wins", "Player 1 wins", "Tie"}, GAMES}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Game game = FIRST_WINS;
        while (game < GAMES &&
               suiteReadResult(cases[i].endings, game) <= UNSURE) {
            game++;
        }
        print_message("case %zu\n", i);
        assert_equal(game, cases[i].blamed);
    }
}

TEST(scoresMayComeInAnyLayout)
{
    static const struct {
        const char *text;
        Reading reading;
    } cases[] = {{"Player 1: 38, Player 2: 14", RIGHT},
                 {"Player two\n7 pairs\nPlayer one\n19 pairs", RIGHT},
                 {"P1\tP2\n38\t14", RIGHT},
                 {"Hard luck P2: 38 for P1, 14 for P2", RIGHT},
                 {"Player 2 loses 14-38", RIGHT},
                 {"Player 1: 14, Player 2: 38", WRONG},
                 {"Player 1\n14\nPlayer 2\n38\nPlayer 1 wins", WRONG},
                 {"Player 1 wins with 38", ABSENT},
                 {"Player 1: 138, Player 2: 140", ABSENT}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        print_message("%s\n", cases[i].text);
        assert_equal(suiteReadScores(cases[i].text, (const int[]){38, 14}),
                     cases[i].reading);
    }
}

TEST(aCardIsAWholeWord)
{
    static const char *const queens[] = {"Q♢",     "[qh]",     "DQ", "Q3",
                                         "Queens", "QofClubs", "🃍"};
    static const char *const others[] = {"equal", "Quit", "K♢", "🃋", ""};
    for (size_t i = 0; i < COUNT_OF(queens); i++) {
        assert_true(suiteShowsValue(queens[i], 'Q'));
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(suiteShowsValue(others[i], 'Q'));
    }
    assert_true(suiteShowsValue("Card of this player: 2", '2'));
    assert_true(suiteShowsValue("10S", 'T'));
    assert_false(suiteShowsValue("19 pairs", '9'));
}
