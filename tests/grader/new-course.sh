#!/bin/sh
# Adds a tiny course to a copy of the tree. It is one new folder, and no other
# file changes, yet `make grade` must then mark a class of it.
set -eu
. tests/grader/expect.sh
tree=$scratch/tree
tiny=$tree/grader/tiny
mkdir "$tree"
cp -R Makefile main.c common grader "$tree"
mkdir "$tiny" "$tiny/headers" "$tiny/checks" "$tiny/reference"

cat > "$tiny/course.c" << 'END'
#include "grader/course.h"
static const Item ITEMS[] = {{"sums.c", "twice", 1, false},
                             {"sums.c", "fourfold", 2, false},
                             {NULL, "game", 4, false}};
static const Course COURSE = {.name = "tiny", .title = "Tiny",
                              .files = {"sums.c"}, .numFiles = 1,
                              .items = ITEMS, .numItems = 3,
                              .standard = "-std=c99"};
REGISTER_COURSE(COURSE)
END
cat > "$tiny/headers/sums.h" << 'END'
int twice(int n);
int fourfold(int n);
END
cat > "$tiny/checks/sums.c" << 'END'
#include "grader/harness/harness.h"
#include "sums.h"
const char *const suiteWays[] = {NULL};
CHECK(twice) { EXPECT(twice(3) == 6, "Twice 3 is 6."); }
CHECK(fourfold) { EXPECT(fourfold(3) == 12, "Four times 3 is 12."); }
CHECK(game) { EXPECT(fourfold(twice(1)) == 8, "Eight times 1 is 8."); }
END
cat > "$tiny/reference/sums.c" << 'END'
#include "sums.h"
int twice(int n) { return n + n; }
int fourfold(int n) { return twice(twice(n)); }
END

for name in ann bob; do
    mkdir "$class/$name"
    cp "$tiny/reference/sums.c" "$class/$name"
done
change bob/sums.c 's/n + n/n + 1/'

(
    unset MAKEFLAGS MAKELEVEL
    make -s -C "$tree" grade "FROM=$class" BUILD="$scratch"
) > "$scratch/log" 2>&1 || complain "make grade: $(cat "$scratch/log")"
expect ann - '7 of 7'
expect bob twice 'Twice 3 is 6.'
grep -qx 'bob,0,1,1,2' "$grades/tiny.csv" || complain "tiny.csv lacks bob's marks"

[ $failures -eq 0 ]
echo "a new course is a folder"
