#!/bin/sh
# Usage: run.sh TEST-PROGRAM...
# Runs them, several at once. Then it shows the failures and adds up the counts,
# with those in the file COURSE_LOG if that is set. What cmocka prints is kept
# in PROGRAM.out. tests/support/isolate.h has the limits.
scratch=$(mktemp -d) || exit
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

for program; do
    tail -n 1 "$program.log" | grep -q ' 0 failed' && continue
    echo "---- ${program#*/tests/}"
    sed '$d' "$program.log" | tail -n 80
done
echo "The other tests"
for program; do
    printf '  %-28s %s\n' "${program#*/tests/}" "$(tail -n 1 "$program.log")"
done | tee "$scratch/counts" | sed 's/, 0 failed//; s/, 0 not run//'
if [ -n "${COURSE_LOG:-}" ]; then
    printf '  %-28s %s\n' "(the course suite, above)" \
        "$(cat "$COURSE_LOG" || echo 0 passed, 1 failed)" |
        tee -a "$scratch/counts" | sed 's/, 0 failed//'
fi
sed 's/.*  *\([0-9]* passed\)/\1/' "$scratch/counts" | awk '
    { passed += $1; failed += $3; left += $5 }
    END {
        printf "%d passed, %d failed", passed, failed
        print left ? ", " left " not run, after so many failures" : ""
        exit failed || left || !passed
    }'
