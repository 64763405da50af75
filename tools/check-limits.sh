#!/bin/sh
# Checks that `make test` ends, blames the right function and leaves nothing
# running, in a copy of the tree whose games never end. Nothing here is timed:
# the long waits only turn a hang into a failure.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
sh tools/copy-tree.sh "$scratch"
cd "$scratch"
unset MAKEFLAGS MAKELEVEL

fail() {
    cut -c 1-200 log | tail -n 60
    echo "FAILED: $1"
    exit 1
}

expect() {
    grep -q -- "$1" log || fail "the output has no \"$1\""
}

# Usage: runFailing PROGRAM
runFailing() {
    ! TEST_SECONDS=3 timeout 7200 make -s test-others "TESTS=build/tests/common/$1" > log 2>&1 ||
        fail "$1 passed"
}

# Each test but the last goes wrong in its own way. The counts must be right in
# each of cmocka's formats.
cat > tests/common/test_accidents.c << 'END'
#include "tests/support/play.h"
TEST(crashes) { abort(); }
TEST(exits) { exit(0); }
TEST(floods) { for (;;) puts("again"); }
TEST(hoards) { for (;;) memset(allocate(1 << 24), 1, 1); }
TEST(dropsATerminal) { ptyStart(USUAL_SIZE, "trap '' HUP; sleep 9000; :"); fail(); }
TEST(passes) { assert_in_range(2, 1, 3); }
END
for format in STDOUT TAP XML; do
    (export CMOCKA_MESSAGE_OUTPUT=$format && runFailing test_accidents)
    expect '^1 passed, 5 failed$'
done

# The limits on time are kept outside cmocka, so one format is enough. The last
# test is busy for longer than the limit, as any may be on a crowded machine.
cat > tests/common/test_delays.c << 'END'
#include "tests/support/play.h"
TEST(spins) { for (;;) {} }
TEST(waitsForAChild) { run("sleep 9000 & sleep 9000"); }
TEST(isOnlySlow)
{
    Millis end = systemNow() + 5000;
    while (systemNow() < end) run("i=0; while [ $((i += 1)) -lt 99999 ]; do :; done");
}
END
runFailing test_delays
expect '^1 passed, 2 failed$'
expect 'spins: CPU time limit'
expect 'waitsForAChild, which did not end'

sed -i '/^bool checkForMatch/,/^{/s/^{/{ return false;/' gameFunctions.c
status=0
TEST_SECONDS=3 timeout 7200 make test > log 2>&1 || status=$?
[ $status -eq 2 ] || fail "make test ended with status $status"
expect 'FAILED  checkForMatch:'
expect 'not run, after so many failures'
[ "$(grep -c '^  FAILED  ' log)" -eq 1 ] || fail "something else is blamed too"

# Lists the command of each process that is still in the copy.
leftRunning() {
    for folder in /proc/[0-9]*; do
        case $(readlink "$folder/cwd" || true) in "$scratch"*)
            tr '\0' ' ' < "$folder/cmdline" || true
            ;;
        esac
    done
}

# A process that has been told to end may not yet have had its turn to do so.
cd /
tries=0
while [ -n "$(leftRunning)" ]; do
    [ $((tries += 1)) -le 600 ] || { echo "FAILED: left running: $(leftRunning)" && exit 1; }
    sleep 1
done
echo "make test ends, and leaves nothing running"
