// Memory's menu, and what it remembers.
#include "tests/memory/table.h"

#define MENU "$GAME --play"
#define GAMES "Choose a game"
#define FIRST_GAME "For a small child"
#define ESCAPE "\033"
#define WRITE_LIST "printf 'dog = chien\\ncat = chat\\n' > $DIR/"

static const char *savedGame(void)
{
    return succeeded(run("cat $DIR/memory/save"));
}

// The lines of the save that every deal of one game shares.
static const char *savedSettings(void)
{
    return succeeded(
        run("grep -E '^(p[1-4]|name|solo|ranks|pairs|cards|faces|pace|mixed)' "
            "$DIR/memory/save"));
}

// Starts the menu, and goes on to this game's second step.
static Pty *openGame(const char *name)
{
    Pty *pty = playStart(USUAL_SIZE, MENU, GAMES);
    clickOn(pty, name);
    see(pty, "▸ Start");
    return pty;
}

// A new word list shows its rows before it is played.
static Pty *playList(const char *arguments)
{
    char command[ERROR_SIZE];
    snprintf(command, sizeof command, MENU " --cards $DIR/%s", arguments);
    Pty *pty = playStart(USUAL_SIZE, command, READY);
    press(pty, "\r", "pick a card");
    return pty;
}

TEST(theMenuStartsGamesAndContinuesThem)
{
    Pty *pty = playStart(USUAL_SIZE, MENU, GAMES);
    assert_lacks(vtText(&pty->vt), "Continue");
    press(pty, "z", "does nothing");
    press(pty, "?", "How to play");
    press(pty, "x" UP UP UP "\r" DOWN DOWN LEFT LEFT LEFT, "plays alone");
    clickOn(pty, "4 x 13");
    see(pty, "2 pairs");
    press(pty, "\r0a", "second card");
    assert_has(savedGame(), "solo yes\nranks 13\npairs 2\n");

    press(pty, "oy", "▸ Continue");
    see(pty, "Your own game");
    press(pty, DOWN "\r", "Give up the saved game?");
    press(pty, "n" UP UP UP RIGHT DOWN DOWN "\r", "second card");
    press(pty, "oy" ESCAPE, "▸ Your own game");
    assert_has(savedGame(), "pace fast\n");
    clickOn(pty, "Progress");
    see(pty, "No games yet");
    playEnd(pty, "xq", 0);
}

// The first values come from a file of the release before games had their own.
TEST(everyNamedGameComesBackTheSame)
{
    static const struct {
        const char *name, *shown, *saved[3];
    } games[] = {
        {FIRST_GAME, "slow", {"p2 gentle\n", "pairs 6\n", "pace slow\n"}},
        {"Classic pairs", "hard", {"p2 hard\n", "pairs 12\n", "pictures\n"}},
        {"Playing cards", "hard", {"p2 hard\n", "ranks 13\n", "solo no\n"}},
        {"Letters", "6 pairs", {"p2 hard\n", "pairs 6\n", "cards letters\n"}},
        {"Sums", "6 pairs", {"p2 hard\n", "pairs 6\n", "cards sums\n"}},
        {"french.txt", "up to 6", {"p2 hard\n", "pairs 2\n", "french.txt"}},
        {"Your own game", "4 x 3", {"p2 hard\n", "ranks 3\n", "pictures\n"}}};
    succeeded(run(WRITE_LIST "french.txt"));
    playEnd(playList("french.txt --name1 Zoë --p2 hard"), "q", 0);
    succeeded(run("sed '/pace/s/slow/normal/; s/gentle/hard/' "
                  "tests/data/formats/memory-choices-1.txt > "
                  "$DIR/memory/choices"));
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = openGame(games[i].name);
        see(pty, games[i].shown);
        press(pty, "\r0a", "Zoë, pick a second card");
        playEnd(pty, "qy", 0);
        char settings[ERROR_SIZE]; // a command's output lasts only until the
                                   // next
        snprintf(settings, sizeof settings, "%s", savedSettings());
        for (size_t j = 0; j < COUNT_OF(games[i].saved); j++) {
            assert_has(settings, games[i].saved[j]);
        }
        assert_equal(strstr(settings, "faces pictures") != NULL,
                     i < 2 || i == 6);

        pty = playStart(USUAL_SIZE, MENU, "▸ Continue");
        press(pty, "\r", "second card");
        press(pty, "oy", "▸ Continue");
        see(pty, games[i].name);
        press(pty, "\r", "second card");
        playEnd(pty, "qy", 0);
        assert_string_equal(savedSettings(), settings);

        playEnd(playStart(USUAL_SIZE, "$GAME --resume", "second"), "qy", 0);
        assert_string_equal(savedSettings(), settings);

        // A computer finishes the game in Zoë's place, so that she can rematch.
        succeeded(run("s=$DIR/memory/save; sed 's/p1 human/p1 recall/' $s > "
                      "$DIR/s; $GAME --resume $DIR/s > /dev/null; "
                      "sed 's/p1 recall/p1 human/' $DIR/s > $s"));
        pty = playStart(USUAL_SIZE, "$GAME --resume", "v review");
        press(pty, i % 2 == 0 ? "n" : "r", "Zoë, pick a card");
        playEnd(pty, "q", 0);
        assert_string_equal(savedSettings(), settings);
    }
}

TEST(theDailyDealComesBackTheSameAndAsksOnlyWhatApplies)
{
    Pty *pty = openGame("Daily deal");
    assert_lacks(vtText(&pty->vt), "Player 2");
    assert_lacks(vtText(&pty->vt), "Board");
    press(pty, DOWN "Ann\r" RIGHT "\r0a", "Ann, pick a second card");
    press(pty, "oy", "▸ Continue");
    see(pty, "pictures");
    press(pty, ESCAPE, GAMES);
    clickOn(pty, "Sums");
    press(pty, DOWN "Bo\r", "Bo");
    playEnd(pty, UP UP "q", 0);
    const char *const ways[][2] = {{MENU, "\r\r"},
                                   {MENU " --daily", ""},
                                   {MENU " --resume $DIR/memory/daily-*", ""}};
    playEnd(playStart(USUAL_SIZE, MENU, "▸ Daily deal"), "q", 0);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        pty =
            playStart(USUAL_SIZE, ways[i][0], i == 0 ? "under way" : "Daily 2");
        press(pty, ways[i][1], "Ann, pick a second card");
        playEnd(pty, "qy", 0);
        assert_has(succeeded(run("cat $DIR/memory/daily-*")),
                   "faces pictures\n");
    }
}

TEST(eachGameRemembersItsOwnRowsAndANewOneStartsFromTheLastSeats)
{
    Pty *pty = openGame("Sums");
    assert_lacks(vtText(&pty->vt), "Faces");
    press(pty, DOWN "Mia\rDad\r" DOWN LEFT DOWN RIGHT, "fast");
    press(pty, ESCAPE, "▸ Sums");
    press(pty, UP "\r", "▸ Start");
    see(pty, "Dad");
    see(pty, "6 pairs");
    see(pty, "normal");
    playEnd(pty, DOWN DOWN RIGHT UP UP "q", 0);

    pty = openGame("Sums");
    press(pty, "\r", "Mia, pick a card");
    playEnd(pty, "q", 0);
    playEnd(playStart(USUAL_SIZE, MENU, "▸ Sums"), "q", 0);
    assert_has(savedGame(), "p2 human\nname1 \"Mia\"\nname2 \"Dad\"\n");
    assert_has(savedGame(), "pairs 4\n");
    assert_has(savedGame(), "pace fast\n");
    succeeded(run("cmp $DIR/memory/choices-sums "
                  "tests/data/formats/memory-choices-1-sums.txt"));

    // The name that the seat had is not the computer's.
    pty = openGame("Letters");
    press(pty, "\r", "Mia, pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "p2 gentle\n");
    assert_lacks(savedGame(), "Dad");
}

TEST(theLastListsAreOfferedEachWithItsOwnSeatsAndMayHaveGone)
{
    Pty *pty = playStart(USUAL_SIZE, MENU, GAMES);
    clickOn(pty, "Add a word list");
    see(pty, "--cards FILE");
    playEnd(pty, "xq", 0);
    succeeded(run(WRITE_LIST "french.txt; " WRITE_LIST "again.txt"));
    playEnd(playList("french.txt --solo --name1 Mia"), "q", 0);
    playEnd(playList("again.txt --name1 Leo --p2 easy"), "q", 0);

    pty = openGame("french.txt");
    press(pty, "\r", "Mia, pick a card");
    assert_has(savedGame(), "solo yes\n");
    press(pty, "o", "up to 6 pairs");
    press(pty, UP UP UP RIGHT "\r", "chien"); // its columns, to choose again
    press(pty, "2\ro", "as before");
    press(pty, ESCAPE, "▸ french.txt");
    press(pty, DOWN "\r", "computer: easy");
    succeeded(run("rm $DIR/again.txt"));
    press(pty, "\r", "No game");
    see(pty, "directory"); // the cause, however long the path
    see(pty, "Leo");
    press(pty, ESCAPE, GAMES);
    press(pty, UP "\r\r", "Mia, pick a card");
    assert_lacks(vtText(&pty->vt), "No game");
    playEnd(pty, "q", 0);

    // On the command line it is an error, as it is in text.
    playEnd(playStart(USUAL_SIZE, MENU " --cards $DIR/again.txt", "again"), "",
            1);
}

TEST(theMenuSaysWhetherThePlayerHasDoneTodaysDeal)
{
    succeeded(run("$GAME --daily --p1 recall --name1 Par > /dev/null; "
                  "sed -n 's/^move //p' $DIR/memory/daily-* | $GAME --daily"));
    Pty *pty = playStart(USUAL_SIZE, MENU, "  done today");
    clickOn(pty, "Daily deal");
    press(pty, DOWN "Ann\r", "not done today");
    press(pty, UP "\177\177\177\r", "  done today");
    press(pty, "\r", "Board cleared!");
    playEnd(pty, "q", 0);
}

TEST(enterDownOrTabEndsANameAndGoesToTheNextSeat)
{
    Pty *pty = openGame("Playing cards");
    press(pty, DOWN "Mia" DOWN "Dad\tLeo" UP "Mum\r" DOWN RIGHT RIGHT, "Mum");
    press(pty, "\r", "Mia, pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "p1 human\np2 human\np3 human\np4 gentle\n"
                            "name1 \"Mia\"\nname2 \"Mum\"\nname3 \"Leo\"\n");

    // With the third player gone, so is the fourth.
    pty = openGame("Playing cards");
    press(pty, DOWN DOWN DOWN LEFT "\r", "Mia, pick a card");
    playEnd(pty, "q", 0);
    assert_lacks(savedGame(), "p4");
    assert_lacks(savedGame(), "Leo");
    pty = openGame("Playing cards");
    assert_lacks(vtText(&pty->vt), "not remembered");
    playEnd(pty, "q", 0);
}

TEST(masterAmongThreeIsRefusedWithItsReason)
{
    Pty *pty = openGame("Playing cards");
    press(pty, DOWN DOWN DOWN LEFT, "only for two players");
    press(pty, "\r?", "How to play");
    press(pty, "x" LEFT, "Forgets nothing.");
    press(pty, "\r", "pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "p3 recall\n");
}

TEST(aNameIsEditedAndStaysText)
{
    Pty *pty = openGame("Classic pairs");
    ptySend(pty, DOWN "qZoëé\177 q \r");
    press(pty, "%sX\177\r" UP "\rno", "%sno_");
    press(pty, ESCAPE, "Type a name");
    press(pty, DOWN "\r", "qZoë q, pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "name2 \"%s\"\n");
}

TEST(aListThatDoesNotFitSaysThatThereIsMore)
{
    Pty *pty = playStart((Size){44, 12}, MENU, "▼ more");
    assert_lacks(vtText(&pty->vt), "▲");
    assert_lacks(vtText(&pty->vt), "Your own game");
    clickOn(pty, "▼ more");
    see(pty, "▲ more");
    press(pty, "\r" UP, "▸ Back");
    assert_lacks(vtText(&pty->vt), "▼");
    press(pty, "\r", "▸ Your own game");
    playEnd(pty, "q", 0);
}

TEST(aDoubleClickOnAGameChangesNoneOfItsRows)
{
    Pty *pty = playStart(USUAL_SIZE, MENU, GAMES);
    int x;
    int y;
    assert_true(vtFind(&pty->vt, "Playing cards", &x, &y));
    char twice[ERROR_SIZE];
    snprintf(twice, sizeof twice, "\033[<0;%d;%dM\033[<0;%d;%dMz", x + 1, y + 1,
             x + 1, y + 1);
    press(pty, twice, "does nothing");
    assert_has(vtText(&pty->vt), "▸ Start");
    playEnd(pty, "q", 0);
}

TEST(damagedChoicesCostAWarningAndAreLeftAlone)
{
    succeeded(run("mkdir $DIR/memory; sed s/gentle/fierce/ "
                  "tests/data/formats/memory-choices-1.txt | tee $DIR/bad "
                  "$DIR/memory/choices > $DIR/memory/choices-classic"));
    Pty *pty = playStart(USUAL_SIZE, MENU, "Choices not remembered");
    press(pty, DOWN "\r", "computer: easy");
    press(pty, "\r", "pick a card");
    playEnd(pty, "q", 0);
    succeeded(run("cd $DIR; cmp bad memory/choices && "
                  "cmp bad memory/choices-classic"));
}

TEST(aSavedGameKeepsItsViewUnlessToldOtherwise)
{
    playEnd(playStart(USUAL_SIZE, SMALL " --faces pictures", READY), "0aqy", 0);
    playEnd(playStart(USUAL_SIZE, "$GAME --resume --pace key", READY), "qy", 0);
    assert_has(savedGame(), "pictures\nmixed-pictures yes\npace key\n");
    playEnd(playStart(USUAL_SIZE, MENU " --pace slow", READY), "\rqy", 0);
    assert_has(savedGame(), "pictures\nmixed-pictures yes\npace slow\n");
}

TEST(aViewOnTheCommandLineIsShownWhereItApplies)
{
    Pty *pty = playStart(USUAL_SIZE, MENU " --pace key --faces cards", GAMES);
    press(pty, "\r", " key ");
    press(pty, "\r", "pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "pictures\nmixed-pictures yes\npace key\n");
}

TEST(aGameFromTheMenuKeepsOnlyWhatItsRowsShow)
{
    Pty *pty = playStart(USUAL_SIZE,
                         SMALL " --name1 Ann --p2 hard --shuffles 0", READY);
    press(pty, "o", "tiny, 4 x 2");
    press(pty, "\r", "Ann, pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "p2 hard\n");
    assert_has(savedGame(), "shuffles 1\n");

    // No row can show this board.
    pty = playStart(USUAL_SIZE, MENU " --ranks 5", READY);
    press(pty, "o", GAMES);
    playEnd(pty, "q", 0);
}

TEST(aMenuLeftOpenDoesNotLoseAnotherWindowsGame)
{
    Pty *menu = playStart(USUAL_SIZE, MENU, FIRST_GAME);
    playEnd(playStart(USUAL_SIZE, SMALL, READY), "3bqy", 0);
    press(menu, "\r\r", "pick a card");
    playEnd(menu, "q", 0);
    assert_has(succeeded(run("cat $DIR/memory/save.previous")), "move 3 b");
}

TEST(aWordGamesScreenSaysHowMuchOfItsListHasBeenSeen)
{
    succeeded(run(WRITE_LIST "french.txt"));
    Pty *pty = playList("french.txt --solo --shuffles 0");
    press(pty, "0a2a1a3a", "Board cleared!");
    press(pty, "o", "▸ Start");
    see(pty, "french.txt: 2 of 2 seen, 0 to practise.");
    playEnd(pty, "q", 0);
}
