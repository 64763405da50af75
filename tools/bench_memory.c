// Usage: bench_memory EMPTY-PROGRAM GAME
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/app/session.h"
#include "common/terminal/ansi.h"
#include "memory/game_type.h"
#include "memory/table/paint.h"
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
    canvasReset(after, size);
    tablePaint(table, after);
    ansiFrame(before, after, &bytes);
    return bytes.length;
}

static void benchTable(Size size)
{
    Session session = {&MEMORY, optionsDefault(MEMORY.options), {0}, NULL};
    sessionStart(&session);
    Canvas before = {.theme = {true, true, true}};
    Canvas after = before;
    Table *table = tableOpen((Frame){MEMORY.title, &(Error){""}}, "",
                             before.theme, (WaitHook){0});
    tableBegin(table, &session.progress, 0);
    TableView *view = MEMORY.tableView(&session, table).state;

    double times[FRAME_RUNS];
    size_t whole = 0;
    for (size_t i = 0; i < FRAME_RUNS; i++) {
        double start = micros();
        whole = frame(table, &(Canvas){0}, &before, size);
        times[i] = micros() - start;
    }
    size_t most = 0;
    for (int move = 0; move < NUM_OF_CARDS_IN_DECK * NUM_OF_CARDS_IN_DECK;
         move++) {
        view->cursor = move / NUM_OF_CARDS_IN_DECK;
        frame(table, &(Canvas){0}, &before, size);
        view->cursor = move % NUM_OF_CARDS_IN_DECK;
        size_t bytes = frame(table, &before, &after, size);
        most = bytes > most ? bytes : most;
    }
    printf(
        "table at %dx%d: a cursor move is at most %zu bytes; a whole frame is "
        "%zu, built in %.0f us\n",
        size.width, size.height, most, whole, median(times, FRAME_RUNS));
    canvasFree(&before);
    canvasFree(&after);
    free(view);
    tableClose(table);
    sessionFree(&session);
}

int main(int argc, char *argv[])
{
    if (argc != 3) {
        return EXIT_FAILURE;
    }
    benchProcess(argv[2], argv[1]);
    benchSimulation(argv[2]);
    benchTable((Size){80, 24});
    benchTable((Size){160, 50});
    return EXIT_SUCCESS;
}
