// Times opening a list of 50,000 rows and dealing a game from it.
#include <stdio.h>
#include <unistd.h>

#include "memory/cards/reading.h"
#include "tools/bench.h"

enum { ROWS = 50000, RUNS = 11 };

typedef enum { TABS, CSV, ANKI, NUM_OF_FORMS } Form;

static void writeList(const char *path, Form form)
{
    FILE *file = fopen(path, "w");
    require(file != NULL, path);
    if (form == ANKI) {
        fputs("#separator:tab\n#html:true\n#deck column:1\n", file);
    }
    for (int i = 0; i < ROWS; i++) {
        if (form == TABS) {
            fprintf(file, "school %d\tl'école %d\n", i, i);
        } else if (form == CSV) {
            fprintf(file, "\"yes, please %d\",\"да, спасибо %d\",unit 1\r\n", i,
                    i);
        } else {
            fprintf(file, "French\tboy %d\t<b>le&nbsp;garçon %d</b>[sound:a]\n",
                    i, i);
        }
    }
    require(fclose(file) == 0, path);
}

static void deal(const char *path)
{
    Error error;
    Options options = optionsDefault(OPTIONS);
    optionSet(&options, optionFind(&options, "cards"), path, &error);
    CardList list = cardListRead(&options);
    const Pair *chosen[MAX_PAIRS];
    require(!errorIsSet(&list.problem), list.problem.text);
    require(list.set.count == ROWS, "rows were left out");
    pairSetChoose(&list.set, &(Rng){1}, MAX_PAIRS, chosen);
    cardListFree(&list);
}

int main(void)
{
    static const char *const names[] = {"tabs", "quoted CSV", "Anki's HTML"};
    char path[] = "/tmp/cards-XXXXXX";
    int handle = mkstemp(path);
    require(handle >= 0 && close(handle) == 0, path);
    for (Form form = TABS; form < NUM_OF_FORMS; form++) {
        writeList(path, form);
        double ours[RUNS];
        double baseline[RUNS];
        for (int i = 0; i < RUNS; i++) {
            clock_t start = clock();
            deal(path);
            clock_t dealt = clock();
            require(countLines(path) >= ROWS, "lines are lost");
            ours[i] = (double)(dealt - start);
            baseline[i] = (double)(clock() - dealt);
        }
        printf("list of %d rows, %s: dealt in %.0f ms of CPU; fgets alone "
               "takes %.1f ms\n",
               ROWS, names[form], median(ours, RUNS) * 1e3 / CLOCKS_PER_SEC,
               median(baseline, RUNS) * 1e3 / CLOCKS_PER_SEC);
    }
    remove(path);
    return EXIT_SUCCESS;
}
