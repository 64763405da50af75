#include "neuchre/game_type.h"

#include "neuchre/computer/computer.h"
#include "neuchre/help.h"
#include "neuchre/options.h"
#include "neuchre/table/view.h"
#include "neuchre/text/text.h"

static void start(Game *game, const Options *options)
{
    gameStart(game, rulesOf(options));
}

static int toMove(const Game *game)
{
    return game->state.round.toMove;
}

static Move computerMove(const Game *game, const Options *options)
{
    Observation seen = observe(game);
    long level = options->of[OPT_P1 + toMove(game)].number;
    return opponentMove(&LEVELS[level], &seen, rngForMove(game));
}

static Result result(const Game *game)
{
    GameScore score = game->state.score;
    return (Result){.numSeats = NUM_SEATS,
                    .scores = {score.player1_score, score.player2_score}};
}

static void describe(const Session *session, int seat, HistoryLine *line,
                     StrBuf *details)
{
    (void)seat; // both seats play by the same rules
    (void)details;
    snprintf(line->variant, sizeof line->variant, "%s",
             session->game->rules.euchre ? "euchre" : "course");
}

static const Choice VARIANTS[] = {{"euchre", .about = "By Euchre's rules:"},
                                  {"course", .about = "By the course's rules:"},
                                  {0}};

const GameType NEUCHRE = {.name = "neuchre",
                          .title = "NEUchre",
                          .help = OPTIONS_HELP,
                          .tableHelp = HELP_TABLE,
                          .options = OPTIONS,
                          .namedGames = NAMED_GAMES,
                          .checkOptions = checkOptions,
                          .completeOptions = textAskLength,
                          .gameSize = sizeof(Game),
                          .start = start,
                          .toMove = toMove,
                          .play = gamePlay,
                          .computerMove = computerMove,
                          .result = result,
                          .moveName = moveName,
                          .parseMove = moveParse,
                          .describe = describe,
                          .stats = {"point", 1, "rules", .variants = VARIANTS},
                          .textView = textView,
                          .tableView = tableView};
