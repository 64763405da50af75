// Memory's menu, and what it remembers.
#include "tests/memory/table.h"

#define MENU "$GAME --play"
#define GAMES "Choose a game"
#define ESCAPE "\033"

static const char *savedGame(void)
{
    return output("cat $DIR/memory/save");
}

// The lines of the save that every deal of one game shares.
static const char *savedSettings(void)
{
    return output(
        "grep -E '^(p[1-4]|name|solo|ranks|pairs|cards|faces|pace|mixed)' "
        "$DIR/memory/save");
}

// Starts the menu, and goes on to this game's second step.
static Pty *openGame(const char *name)
{
    return see(clickOn(playOpen(MENU, GAMES), name), "▸ Start");
}

// Plays a list of two pairs for the first time, which shows its rows first.
static Pty *playList(const char *file, const char *options)
{
    output("printf 'dog = chien\\ncat = chat\\n' > $DIR/%s", file);
    const char *command = FORMATTED(MENU " --cards $DIR/%s %s", file, options);
    return playKeys(command, "\r", "pick a card");
}

// Starts the game that the menu shows, leaves it, and returns its save.
static const char *saveOnStarting(Pty *pty, const char *keys, const char *text)
{
    press(pty, FORMATTED("%s\r", keys), text);
    playEnd(pty, "q", 0);
    return savedGame();
}

TEST(theMenuStartsGamesAndContinuesThem)
{
    Pty *pty = playOpen(MENU, GAMES, NO("Continue"));
    press(pty, "z", "does nothing");
    press(pty, "?", "How to play");
    press(pty, "x" UP UP UP "\r" DOWN DOWN LEFT LEFT LEFT, "plays alone");
    see(clickOn(pty, "4 x 13"), "2 pairs");
    press(pty, "\r0a", "second card");
    assert_has(savedGame(), "solo yes\nranks 13\npairs 2\n");

    press(pty, "oy", "▸ Continue", "Your own game");
    press(pty, DOWN "\r", "Give up the saved game?");
    press(pty, "n" UP UP UP RIGHT DOWN DOWN "\r", "second card");
    press(pty, "oy" ESCAPE, "▸ Your own game");
    assert_has(savedGame(), "pace fast\n");
    see(clickOn(pty, "Progress"), "No games yet");
    press(pty, "x" UP "\r", "--cards FILE"); // how to add a word list
    playEnd(pty, "xq", 0);
}

// The first values come from a file of the release before games had their own.
TEST(everyNamedGameComesBackTheSame)
{
    static const struct {
        const char *name, *shown, *saved[3];
    } games[] = {
        {"small child", "slow", {"p2 gentle\n", "pairs 6\n", "pace slow\n"}},
        {"Classic pairs", "hard", {"p2 hard\n", "pairs 12\n", "pictures\n"}},
        {"Playing cards", "hard", {"p2 hard\n", "ranks 13\n", "solo no\n"}},
        {"Letters", "6 pairs", {"p2 hard\n", "pairs 6\n", "cards letters\n"}},
        {"Sums", "6 pairs", {"p2 hard\n", "pairs 6\n", "cards sums\n"}},
        {"french.txt", "up to 6", {"p2 hard\n", "pairs 2\n", "french.txt"}},
        {"Your own game", "4 x 3", {"p2 hard\n", "ranks 3\n", "pictures\n"}}};
    playEnd(playList("french.txt", "--name1 Zoë --p2 hard"), "q", 0);
    output("sed '/pace/s/slow/normal/; s/gentle/hard/' "
           "tests/data/formats/memory-choices-1.txt > "
           "$DIR/memory/choices");
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = see(openGame(games[i].name), games[i].shown);
        press(pty, "\r0a", "Zoë, pick a second card");
        playEnd(pty, "qy", 0);
        const char *settings = FORMATTED("%s", savedSettings()); // a copy
        for (size_t j = 0; j < COUNT_OF(games[i].saved); j++) {
            assert_has(settings, games[i].saved[j]);
        }
        assert_equal(strstr(settings, "faces pictures") != NULL,
                     i < 2 || i == 6);

        pty = playOpen(MENU, "▸ Continue");
        press(pty, "\r", "second card");
        press(pty, "oy", "▸ Continue", games[i].name);
        press(pty, "\r", "second card");
        playEnd(pty, "qy", 0);
        assert_string_equal(savedSettings(), settings);

        playOnce("$GAME --resume", "second", "qy");
        assert_string_equal(savedSettings(), settings);

        // A computer finishes the game in Zoë's place, so that she can rematch.
        output("s=$DIR/memory/save; sed 's/p1 human/p1 recall/' $s > "
               "$DIR/s; $GAME --resume $DIR/s > /dev/null; "
               "sed 's/p1 recall/p1 human/' $DIR/s > $s");
        pty = playOpen("$GAME --resume", "v review");
        press(pty, i % 2 == 0 ? "n" : "r", "Zoë, pick a card");
        playEnd(pty, "q", 0);
        assert_string_equal(savedSettings(), settings);
    }
}

TEST(theDailyDealComesBackTheSameAndAsksOnlyWhatApplies)
{
    Pty *pty = see(openGame("Daily deal"), NO("Player 2"), NO("Board"));
    press(pty, DOWN "Ann\r" RIGHT "\r0a", "Ann, pick a second card");
    press(pty, "oy", "▸ Continue", "pictures", "under way");
    press(pty, ESCAPE, GAMES);
    clickOn(pty, "Sums");
    press(pty, DOWN "Bo\r", "Bo");
    playEnd(pty, UP UP "q", 0);
    const char *const ways[][3] = {
        {MENU, "▸ Daily deal", "\r\r"},
        {MENU " --daily", "Daily 2", ""},
        {MENU " --resume $DIR/memory/daily-*", "Daily 2", ""}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        pty = playOpen(ways[i][0], ways[i][1]);
        press(pty, ways[i][2], "Ann, pick a second card");
        playEnd(pty, "qy", 0);
        assert_has(output("cat $DIR/memory/daily-*"), "faces pictures\n");
    }
}

TEST(eachGameRemembersItsOwnRowsAndANewOneStartsFromTheLastSeats)
{
    Pty *pty = see(openGame("Sums"), NO("Faces"), NO("computer: nobody"));
    press(pty, DOWN "Mia\rDad\r" DOWN LEFT DOWN RIGHT, "fast");
    press(pty, ESCAPE, "▸ Sums");
    press(pty, UP "\r", "▸ Start", "Dad", "6 pairs", "normal");
    playEnd(pty, DOWN DOWN RIGHT UP UP "q", 0);

    assert_has(saveOnStarting(openGame("Sums"), "", "Mia, pick a card"),
               "p2 human\nname1 \"Mia\"\nname2 \"Dad\"\n");
    assert_has(savedGame(), "pairs 4\n");
    assert_has(savedGame(), "pace fast\n");
    playOnce(MENU, "▸ Sums", "q");
    output("cmp $DIR/memory/choices-sums "
           "tests/data/formats/memory-choices-1-sums.txt");

    // The name that the seat had is not the computer's.
    assert_has(saveOnStarting(openGame("Letters"), "", "Mia, pick a card"),
               "p2 gentle\n");
    assert_lacks(savedGame(), "Dad");
}

TEST(theLastListsAreOfferedEachWithItsOwnSeatsAndMayHaveGone)
{
    Pty *pty = playList("french.txt", "--solo --name1 Mia --shuffles 0");
    press(pty, "0a2a1a3a", "Board cleared!");
    playEnd(pty, "q", 0);
    playEnd(playList("again.txt", "--name1 Leo --p2 easy"), "q", 0);

    pty =
        see(openGame("french.txt"), "french.txt: 2 of 2 seen, 0 to practise.");
    press(pty, "\r", "Mia, pick a card");
    assert_has(savedGame(), "solo yes\n");
    press(pty, "o", "up to 6 pairs");
    press(pty, UP UP UP RIGHT "\r", "chien"); // its columns, to choose again
    press(pty, "2\ro", "as before");
    press(pty, ESCAPE, "▸ french.txt");
    press(pty, DOWN "\r", "computer: easy");
    output("rm $DIR/again.txt");
    press(pty, "\r", "No game", "directory",
          "Leo"); // it has room for the cause
    press(pty, ESCAPE, GAMES);
    press(pty, UP "\r\r", "Mia, pick a card", NO("No game"));
    playEnd(pty, "q", 0);

    // On the command line it is an error, as it is in text.
    playEnd(playOpen(MENU " --cards $DIR/again.txt", "again"), "", 1);
}

TEST(theMenuSaysWhetherThePlayerHasDoneTodaysDeal)
{
    output("$GAME --daily --p1 recall --name1 Par > /dev/null; "
           "sed -n 's/^move //p' $DIR/memory/daily-* | $GAME --daily");
    Pty *pty = playOpen(MENU, "  done today");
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
    assert_has(saveOnStarting(pty, "", "Mia, pick a card"),
               "p1 human\np2 human\np3 human\np4 gentle\n"
               "name1 \"Mia\"\nname2 \"Mum\"\nname3 \"Leo\"\n");

    // With the third player gone, so is the fourth.
    saveOnStarting(openGame("Playing cards"), DOWN DOWN DOWN LEFT, "Mia, pick");
    assert_lacks(savedGame(), "p4");
    assert_lacks(savedGame(), "Leo");
    playEnd(see(openGame("Playing cards"), NO("not remembered")), "q", 0);
}

TEST(masterAmongThreeIsRefusedWithItsReason)
{
    Pty *pty = openGame("Playing cards");
    press(pty, DOWN DOWN DOWN LEFT, "only for two players");
    press(pty, "\r?", "How to play");
    press(pty, "x" LEFT, "Forgets nothing.");
    assert_has(saveOnStarting(pty, "", "pick a card"), "p3 recall\n");
}

TEST(aNameIsEditedAndStaysText)
{
    Pty *pty = openGame("Classic pairs");
    ptySend(pty, DOWN "qZoëé\177 q \r");
    press(pty, "%sX\177\r" UP "\rno", "%sno_");
    press(pty, ESCAPE, "Type a name");
    assert_has(saveOnStarting(pty, DOWN, "qZoë q, pick a card"),
               "name2 \"%s\"\n");
}

TEST(aListThatDoesNotFitSaysThatThereIsMore)
{
    Pty *pty = playStart(SMALLEST_SIZE, MENU, "▼ more");
    see(pty, NO("▲"), NO("Your own game"));
    see(clickOn(pty, "▼ more"), "▲ more");
    press(pty, "\r" UP, "▸ Back", NO("▼"));
    press(pty, "\r", "▸ Your own game");
    playEnd(pty, "q", 0);
}

TEST(aDoubleClickOnAGameChangesNoneOfItsRows)
{
    Pty *pty = playOpen(MENU, GAMES);
    const char *click = clickKeys(pty, "Playing cards");
    press(pty, FORMATTED("%s%sz", click, click), "does nothing", "▸ Start");
    playEnd(pty, "q", 0);
}

TEST(damagedChoicesCostAWarningAndAreLeftAlone)
{
    output("mkdir $DIR/memory; sed s/gentle/fierce/ "
           "tests/data/formats/memory-choices-1.txt | tee $DIR/bad "
           "$DIR/memory/choices > $DIR/memory/choices-classic");
    Pty *pty = playOpen(MENU, "Choices not remembered");
    press(pty, DOWN "\r", "computer: easy");
    saveOnStarting(pty, "", "pick a card");
    output("cd $DIR; cmp bad memory/choices && "
           "cmp bad memory/choices-classic");
}

TEST(aViewOnTheCommandLineIsShownWhereItAppliesAndASavedGameKeepsTheRest)
{
    Pty *pty = playKeys(MENU " --pace key --faces cards", "\r", " key ");
    assert_has(saveOnStarting(pty, "", "pick a card"),
               "pictures\nmixed-pictures yes\npace key\n");

    playOnce(SMALL " --faces pictures", READY, "0aqy");
    playOnce("$GAME --resume --pace key", READY, "qy");
    assert_has(savedGame(), "pictures\nmixed-pictures yes\npace key\n");
    playOnce(MENU " --pace slow", READY, "\rqy");
    assert_has(savedGame(), "pictures\nmixed-pictures yes\npace slow\n");
}

TEST(aGameFromTheMenuKeepsOnlyWhatItsRowsShow)
{
    Pty *pty = playKeys(SMALL " --name1 Ann --p2 hard --shuffles 0", "o",
                        "tiny, 4 x 2");
    assert_has(saveOnStarting(pty, "", "Ann, pick a card"), "p2 hard\n");
    assert_has(savedGame(), "shuffles 1\n");

    // No row can show this board.
    playEnd(playKeys(MENU " --ranks 5", "o", GAMES), "q", 0);
}
