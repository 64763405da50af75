#!/bin/sh
# Checks that `make test` ends in time, blames the right function and leaves
# nothing running, in a copy of the tree whose games never end.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -Rp ./*.* Makefile common memory neuchre tests tools docs "$scratch"
mkdir "$scratch/build"
cp -Rp build/cmocka "$scratch/build"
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

# Each test here but the last goes wrong in its own way.
cat > tests/common/test_accidents.c << 'END'
#include "tests/support/play.h"
TEST(crashes) { abort(); }
TEST(exits) { exit(0); }
TEST(floods) { for (;;) puts("again"); }
TEST(hoards) { for (;;) memset(allocate(1 << 24), 1, 1); }
TEST(waitsForAChild) { run("sleep 300 & sleep 300"); }
TEST(dropsATerminal) { ptyStart(USUAL_SIZE, "trap '' HUP; sleep 300; :"); fail(); }
TEST(passes) { assert_in_range(2, 1, 3); }
int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(crashes), scratch_test(exits), scratch_test(floods),
        scratch_test(hoards), scratch_test(waitsForAChild),
        scratch_test(dropsATerminal), scratch_test(passes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
END
for format in STDOUT TAP XML; do
    ! CMOCKA_MESSAGE_OUTPUT=$format TEST_SECONDS=3 make -s -j2 test-others \
        TESTS=build/tests/common/test_accidents > log 2>&1 || fail "it passed"
    expect '^1 passed, 6 failed$'
    expect 'waitsForAChild, which did not end'
done

sed -i '/^bool checkForMatch/,/^{/s/^{/{ return false;/' gameFunctions.c
status=0
timeout 60 make test > log 2>&1 || status=$?
[ $status -eq 2 ] || fail "make test ended with status $status"
expect 'FAILED  checkForMatch: after comparing'
[ "$(grep -c '^  FAILED  ' log)" -eq 2 ] || fail "more than it and game are blamed"

sleep 1
cd /
for folder in /proc/[0-9]*; do
    case $(readlink "$folder/cwd" || true) in "$scratch"*)
        echo "FAILED: left running: $(tr '\0' ' ' < "$folder/cmdline")"
        exit 1
        ;;
    esac
done
echo "make test ends, and leaves nothing running"
