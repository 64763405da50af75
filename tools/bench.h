// What the benchmarks share.
#ifndef TOOLS_BENCH_H
#define TOOLS_BENCH_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline double micros(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static inline int compareTimes(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

// Sorts the times.
static inline double median(double times[], size_t count)
{
    qsort(times, count, sizeof times[0], compareTimes);
    return times[count / 2];
}

static inline void require(bool succeeded, const char *what)
{
    if (!succeeded) {
        fprintf(stderr, "bench: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

// The baseline for reading a file: its lines are only counted.
static inline long countLines(const char *path)
{
    char line[BUFSIZ];
    long count = 0;
    FILE *file = fopen(path, "r");
    require(file != NULL, path);
    while (fgets(line, sizeof line, file) != NULL) {
        count++;
    }
    fclose(file);
    return count;
}

#endif
