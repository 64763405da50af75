#include "memory/game_type.h"

#include "memory/review/review.h"
#include "memory/seats.h"
#include "memory/table/view.h"
#include "memory/text/picks.h"
#include "memory/text/view.h"

static Next completeOptions(Options *options, Console *console)
{
    (void)console; // there is nothing to ask
    if (!options->of[OPT_SEED].given && isBetweenPeople(options)) {
        options->of[OPT_SEED].number = 0; // the course's deal
    }
    return NEXT_GO_ON;
}

static void start(Game *game, const Options *options)
{
    gameStart(game, dealOf(options));
}

static int toMove(const Game *game)
{
    return game->current;
}

static Result result(const Game *game)
{
    return (Result){game->numPlayers == 1 ? PLAYED_ALONE
                                          : outcomeOfLead(gameLead(game, 0)),
                    gameTurnsPlayed(game)};
}

static const char *moveName(Move move, char name[MOVE_NAME_SIZE])
{
    snprintf(name, MOVE_NAME_SIZE, "%c %c", pickOf(move).row, pickOf(move).col);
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

static bool best(const Session *session, Record *record)
{
    const Game *game = session->game;
    *record = soloRecord(game->ranks, gameTurnsPlayed(game));
    return game->numPlayers == 1 && isHuman(&session->options, 0) &&
           !session->options.of[OPT_PEEK].number &&
           session->progress.hints[0] == 0;
}

const GameType MEMORY = {
    .name = "memory",
    .title = "Memory",
    .helpFooter =
        "With no option it is the course's game: two people, and seed 0.\n"
        "Examples:\n"
        "  memory --play                 the full-screen table, from its menu\n"
        "  memory --p2 easy --ranks 5    a short text game against the "
        "computer\n"
        "  memory --p1 master --p2 recall --simulate 10000\n",
    .tableHelp = MEMORY_RULES
    "\nTo turn a card, click it, or type its row and column, like 0a, or move "
    "to it with the arrows and press Enter or Space. Any key ends a pause.\n"
    "\nt gives a tip, from the cards shown so far. r starts the same deal "
    "again, n deals a new game, o opens the menu, and q quits. The game is "
    "saved after every pick.",
    .options = OPTIONS,
    .menu = MENU,
    .savesHints = true,
    .checkOptions = checkOptions,
    .completeOptions = completeOptions,
    .gameSize = sizeof(Game),
    .start = start,
    .clear = gameClear,
    .toMove = toMove,
    .play = gamePlay,
    .computerMove = seatPick,
    .result = result,
    .moveName = moveName,
    .parseMove = parseMove,
    .best = best,
    .textView = textView,
    .tableView = tableView};
