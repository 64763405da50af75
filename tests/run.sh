#!/bin/sh
# Usage: run.sh TEST-PROGRAM...
# Runs them, several at once. Then it shows the failures and adds up the counts,
# with those in the file COURSE_LOG if that is set. What cmocka prints is kept
# in PROGRAM.out. tests/support/isolate.h has the limits.

# The games wait for each save to reach the disk, so the tests work in memory
# where there is a folder for that. No program may be run from it.
scratch=$(mktemp -d "${TMPDIR:-/dev/shm}/cards-XXXXXX" 2> /dev/null || mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT PIPE TERM

# A broken game must not hang each test in turn, so a dozen failures end the
# run. And a test that is cut short must not leave its files behind.
export TEST_FAILED="$scratch/failed" TEST_MAX_FAILED="${TEST_MAX_FAILED:-12}"
export TMPDIR="$scratch"
unset TEST_ONLY

# Those that mostly wait on a terminal start first. More run at once than there
# are cores, so that no core is idle while they wait.
waiting='table|terminal|menu|pauses|results|ending|process'
cores=$(getconf _NPROCESSORS_ONLN 2> /dev/null || echo 2)
# shellcheck disable=SC2016 # for the inner shell
{
    printf '%s\n' "$@" | grep -E "$waiting"
    printf '%s\n' "$@" | grep -vE "$waiting"
} | xargs -n 1 -P $((cores + 6)) sh -c '
    "$1" < /dev/null > "$1.out" 2> "$1.log"
    status=$?
    case $status:$(tail -n 1 "$1.log") in
    [01]:*"not run") ;;
    *) printf "it ended with status $status\n0 passed, 1 failed\n" >> "$1.log" ;;
    esac' sh

# The last line of each log has its counts. A program that had no failure gets
# one line, and any other has the end of its log shown first.
for program; do
    shift
    set -- "$@" "$program.log"
done
[ -z "${COURSE_LOG:-}" ] || [ -s "$COURSE_LOG" ] || echo 0 passed, 1 failed > "$COURSE_LOG"
awk -v course="${COURSE_LOG:-}" '
    { last[FILENAME] = $0; lines[FILENAME, size[FILENAME] = FNR] = $0 }
    END {
        for (i = 1; i < ARGC; i++) {
            name = file = ARGV[i]
            gsub(/^.*\/tests\/|\.log$/, "", name)
            split(counts = last[file], count, " ")
            passed += count[1]; failed += count[3]; left += count[5]
            if (file == course) {
                name = "(the course suite, above)"
            } else if (count[3] > 0) {
                print "---- " name
                for (n = size[file] - 80; n < size[file]; n++)
                    if (n > 0) print lines[file, n]
            }
            gsub(/, 0 (failed|not run)/, "", counts)
            table = table sprintf("  %-28s %s\n", name, counts)
        }
        printf "The other tests\n%s%d passed, %d failed", table, passed, failed
        print left ? ", " left " not run, after so many failures" : ""
        exit failed || left || !passed
    }' "$@" ${COURSE_LOG:+"$COURSE_LOG"}
