// Usage: bench_memory EMPTY-PROGRAM GAME
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/app/session.h"
#include "common/base/macros.h"
#include "common/input/options.h"
#include "common/terminal/ansi.h"
#include "memory/game_type.h"
#include "memory/seats.h"
#include "memory/table/view.h"
#include "tools/bench.h"

enum { PROCESS_RUNS = 2000, FRAME_RUNS = 200 };

static double timeProcess(char *const argv[])
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO,
                                     "firstShuffle_Seq.txt", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null",
                                     O_WRONLY, 0);
    pid_t child;
    int status;
    double start = micros();
    if (posix_spawn(&child, argv[0], &files, NULL, argv, (char *[]){NULL}) !=
            0 ||
        waitpid(child, &status, 0) != child || status != 0) {
        fprintf(stderr, "%s failed\n", argv[0]);
        exit(EXIT_FAILURE);
    }
    double taken = micros() - start;
    posix_spawn_file_actions_destroy(&files);
    return taken;
}

// The two take turns, so that both meet the same load.
static void benchProcess(char *game, char *empty)
{
    static double games[PROCESS_RUNS];
    static double empties[PROCESS_RUNS];
    for (size_t i = 0; i < PROCESS_RUNS; i++) {
        games[i] = timeProcess((char *[]){game, NULL});
        empties[i] = timeProcess((char *[]){empty, NULL});
    }
    double ours = median(games, PROCESS_RUNS);
    double baseline = median(empties, PROCESS_RUNS);
    printf("script on %s: %.0f us, empty program: %.0f us, ratio %.2f\n", game,
           ours, baseline, ours / baseline);
}

static double timeSimulation(char *game, char *count)
{
    return timeProcess((char *[]){game, "--p1", "master", "--p2", "recall",
                                  "--simulate", count, NULL});
}

static void benchSimulation(char *game)
{
    double few = timeSimulation(game, "50000");
    double many = timeSimulation(game, "500000");
    printf(
        "simulation: %.0f games a second; 10 times the games take %.1f times "
        "as long\n",
        500000 / many * 1e6, many / few);
}

// Paints the table, and returns the bytes that it takes after the other canvas.
static size_t frame(Table *table, const Canvas *before, Canvas *after,
                    Size size)
{
    static StrBuf bytes;
    bytes.length = 0;
    canvasFree(after);
    *after = canvasBlank(table->screen.theme, size);
    table->screen.painter.paint(table, after);
    ansiFrame(before, after, &bytes);
    return bytes.length;
}

static double timeFrame(Table *table, Canvas *canvas, Size size)
{
    double times[FRAME_RUNS];
    for (size_t i = 0; i < FRAME_RUNS; i++) {
        double start = micros();
        frame(table, &(Canvas){0}, canvas, size);
        times[i] = micros() - start;
    }
    return median(times, FRAME_RUNS);
}

// Between any two cards.
static size_t dearestMove(Table *table, TableView *view, Size size)
{
    const Game *game = view->session->game;
    Canvas before = {0};
    Canvas after = before;
    size_t most = 0;
    for (int from = 0; from < NUM_OF_CARDS_IN_DECK; from++) {
        view->cursor = from;
        frame(table, &(Canvas){0}, &before, size);
        for (int to = 0; to < NUM_OF_CARDS_IN_DECK; to++) {
            if (gameHasCard(game, from) && gameHasCard(game, to)) {
                view->cursor = to;
                size_t bytes = frame(table, &before, &after, size);
                most = bytes > most ? bytes : most;
            }
        }
    }
    canvasFree(&before);
    canvasFree(&after);
    return most;
}

// The game is given as a command line that ends in NULL.
static void benchTable(Size size, char *const game[])
{
    Session session = {.type = &MEMORY,
                       .options = optionsDefault(MEMORY.options)};
    Error error;
    int count = 0;
    printf("%dx%d,", size.width, size.height);
    while (game[++count] != NULL) {
        printf(" %s", game[count]);
    }
    session.options.of[OPT_SEED].number = 0;
    if (!commandLineParse(&session.options, count, game, &error) ||
        !sessionDeal(&session, &error)) {
        errorPrint(game[0], &error);
        exit(EXIT_FAILURE);
    }
    Canvas canvas = {0};
    Table table = {.screen = {.theme = {true, true, true}},
                   .frame = {MEMORY.title, &(Error){""}}};
    tableBegin(&table, &session.log, 0, PACE_NORMAL);
    TableView *view = MEMORY.tableView(&session, &table).state;

    double down = timeFrame(&table, &canvas, size);
    view->showing = SHOW_ALL;
    double up = timeFrame(&table, &canvas, size);
    view->showing = SHOW_FIRST_CARD;
    sessionPlay(&session, 0);
    size_t most = dearestMove(&table, view, size);
    while (!sessionIsOver(&session)) {
        char hint[HINT_SIZE];
        sessionPlay(&session, seatHint(&session, hint));
    }
    printf(": a cursor move is at most %zu bytes; a whole frame takes "
           "%.0f us face down, %.0f face up, %.0f at the end\n",
           most, down, up, timeFrame(&table, &canvas, size));
    canvasFree(&canvas);
    free(view);

    sessionFree(&session);
}

int main(int argc, char *argv[])
{
    if (argc != 3) {
        return EXIT_FAILURE;
    }
    benchProcess(argv[2], argv[1]);
    benchSimulation(argv[2]);
    static const Size windows[] = {{80, 24}, {160, 50}};
    static char *const games[][4] = {
        {"memory", "--ranks=3"},
        {"memory", "--ranks=13"},
        {"memory", "--ranks=3", "--faces=pictures"},
        {"memory", "--ranks=13", "--faces=pictures"},
        {"memory", "--pairs=12", "--faces=pictures"},
        {"memory", "--cards=sums", "--p4=human"}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        for (size_t j = 0; j < COUNT_OF(games); j++) {
            benchTable(windows[i], games[j]);
        }
    }
    return EXIT_SUCCESS;
}
