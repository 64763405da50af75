#include "memory/cards/reading.h"

#include <ctype.h>
#include <stdlib.h>

#define BLANKS " \t"

enum {
    TELLING_RUN = 4, // so many lines in a row with bullets make a list
    HEAD_LINES = 20  // and they come within so many lines of the start
};

typedef struct {
    size_t length;        // with the blanks around it; 0 if there is no bullet
    unsigned long number; // 0 if it is not a number
} Bullet;

// Whether what follows a bullet is enough for a pair. In "1. = first", it is
// not, and "1." is a card.
static bool hasTwoSides(const char *rest)
{
    size_t front = strcspn(rest, "\n\t=-:,;|\xE2"); // E2 starts a long dash
    return front > 0 && rest[front] != '\n' && rest[front] != '\0';
}

static Bullet bulletOf(const char *line)
{
    static const char *const marks[] = {"-", "*", "•"};
    const char *start = line + strspn(line, BLANKS);
    size_t length = 0;
    unsigned long number = 0;
    if (isdigit((unsigned char)*start)) {
        char *end;
        number = strtoul(start, &end, 10);
        length = *end == '.' || *end == ')' ? (size_t)(end + 1 - start) : 0;
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (strncmp(start, marks[i], strlen(marks[i])) == 0) {
            length = strlen(marks[i]);
        }
    }
    size_t gap = strspn(start + length, BLANKS);
    const char *rest = start + length + gap;
    return gap > 0 && hasTwoSides(rest)
               ? (Bullet){(size_t)(rest - line), number}
               : (Bullet){0};
}

// The next line that is not empty.
static char *nextLine(char *line)
{
    line += strcspn(line, "\n");
    return line + strspn(line, "\n");
}

static bool hasBullets(char *line)
{
    int run = 0;
    unsigned long expected = 0;
    for (int i = 0; i < HEAD_LINES && run < TELLING_RUN; i++) {
        Bullet bullet = bulletOf(line);
        run = bullet.number == expected ? run : 0;
        run = bullet.length > 0 ? run + 1 : 0;
        expected = bullet.number > 0 ? bullet.number + 1 : 0;
        line = nextLine(line);
    }
    return run == TELLING_RUN;
}

void bulletsRemove(char *text)
{
    if (hasBullets(text)) {
        for (char *line = text; *line != '\0'; line = nextLine(line)) {
            memset(line, ' ', bulletOf(line).length);
        }
    }
}
