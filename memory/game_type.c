#include "memory/game_type.h"

#include "common/app/app.h"
#include "memory/cards/cards.h"
#include "memory/daily/daily.h"
#include "memory/review/review.h"
#include "memory/seats.h"
#include "memory/stats/stats.h"
#include "memory/table/view.h"
#include "memory/text/text.h"

static void start(Game *game, const Options *options)
{
    gameStart(game, dealOf(options));
}

static int toMove(const Game *game)
{
    return game->current;
}

static const char *moveName(Move move, char name[MOVE_NAME_SIZE])
{
    snprintf(name, MOVE_NAME_SIZE, "%s", PLACE_NAME(move));
    return name;
}

static Move parseMove(const char *text)
{
    Words words = {text, text};
    Pick pick;
    bool one = picksNext(&words, NUM_OF_COLUMNS, &pick) &&
               wordsNext(&words).kind == WORD_END;
    return one && isOnBoard(pick) ? placeOf(pick) : NO_MOVE;
}

static bool checkAllOptions(const Options *options, Error *error)
{
    return dailyCheckOptions(options, error) && checkOptions(options, error);
}

static View textOrSpokenView(Session *session, Console *console)
{
    dailyPrintOpening(session);
    return session->options.of[OPT_SPOKEN].number ? spokenView(session, console)
                                                  : textView(session, console);
}

static bool runCommand(App *app, Status *status)
{
    Options *options = &app->session.options;
    if (options->of[OPT_CHECK].given && !options->of[OPT_PLAY].given) {
        cardListCheck(options, &app->error);
        return true;
    }
    return reviewRun(app, status);
}

static const Clash CLASHES[] = {
    {"header", "no-header"},
    {"check", "stats", "simulate", "resume", "review"},
    {"stats", "review", "daily"},
    {"review", "simulate", "save", "resume", "daily"},
    {"daily", "simulate", "save", "resume", "seed"},
    {0}};

const GameType MEMORY = {
    .name = PROGRAM,
    .title = "Memory",
    .help = OPTIONS_HELP,
    .tableHelp = MEMORY_RULES TABLE_KEYS_HELP,
    .options = OPTIONS,
    .namedGames = NAMED_GAMES,
    .menuPlayer2 = HUMAN + 2, // easy
    .hintCountsSaved = NUM_OF_PLAYERS,
    .checkOptions = checkAllOptions,
    .completeOptions = completeOptions,
    .gameSize = sizeof(Game),
    .start = start,
    .clear = gameClear,
    .toMove = toMove,
    .play = gamePlay,
    .computerMove = seatPick,
    .result = gameResult,
    .moveName = moveName,
    .parseMove = parseMove,
    .describe = lineDescribe,
    .stats = {"pair", PICKS_PER_TURN, "board", .addAlone = statsAddAlone,
              .addBests = statsAddBests, .addCharts = statsAddCharts,
              .addEarlierBests = statsAddEarlierBests},
    .textView = textOrSpokenView,
    .tableView = tableView,
    .clashes = CLASHES,
    .runCommand = runCommand,
    .confirmDeal = previewList,
    .prepareDeal = prepareDeal,
    .recordPractice = practiceRecord,
    .setUpRematch = setUpRematch,
    .ownSaves = &DAILY_SAVES};
