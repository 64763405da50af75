#include "memory/game_type.h"

#include "memory/deal.h"
#include "memory/menu.h"
#include "memory/review/review.h"
#include "memory/review/screen.h"
#include "memory/seats.h"
#include "memory/stats/recalls.h"
#include "memory/stats/stats.h"
#include "memory/table/view.h"
#include "memory/text/picks.h"
#include "memory/text/spoken.h"
#include "memory/text/view.h"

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

static void describe(const Session *session, int seat, Played *played)
{
    const Game *game = session->game;
    const Options *options = &session->options;
    nameVariant(options, played->variant, sizeof played->variant);
    if (seatIsNamed(options, seat)) {
        snprintf(played->name, sizeof played->name, "%s",
                 seatName(options, seat));
    }
    played->score = game->players[seat].cardsWon;
    played->theirScore = game->players[1 - seat].cardsWon;
    played->turns = gameTurnsPlayed(game);
    played->par = game->numPlayers == 1 ? parOf(dealOf(options)) : 0;
    played->aided |=
        options->of[OPT_PEEK].number || dealOf(options).shuffles == 0;
    played->recalls = recallsOf(dealOf(options), &session->log, seat);
}

static View textOrSpokenView(Session *session, Console *console)
{
    return session->options.of[OPT_SPOKEN].number ? spokenView(session, console)
                                                  : textView(session, console);
}

static void setUpDaily(Options *options)
{
    options->of[OPT_SOLO].number = true;
    if (!options->of[OPT_RANKS].given) {
        options->of[OPT_RANKS].number = DAILY_RANKS;
    }
}

const GameType MEMORY = {
    .name = PROGRAM,
    .title = "Memory",
    .helpFooter = "Examples: memory --play    memory --p2 easy --pairs 6    "
                  "memory --cards sums\n",
    .tableHelp = MEMORY_RULES TABLE_KEYS_HELP,
    .options = OPTIONS,
    .menu = MENU,
    .namedGames = NAMED_GAMES,
    .hintCountsSaved = NUM_OF_PLAYERS,
    .checkOptions = checkOptions,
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
    .describe = describe,
    .textView = textOrSpokenView,
    .tableView = tableView,
    .prepareDeal = prepareDeal,
    .setUpRematch = setUpRematch,
    .setUpDaily = setUpDaily,
    .printReview = reviewPrint,
    .showReview = reviewShow,
    .addProgress = addProgress};
