#!/bin/sh
# Usage: run.sh TEST-PROGRAM...
# Runs them all, shows the whole log of any that fails, and adds up the counts.
passed=0 failed=0
for program; do
    if "$program" < /dev/null > "$program.log" 2>&1; then
        printf '%-28s %s\n' "${program#*/tests/}" "$(grep PASSED "$program.log")"
    else
        cat "$program.log"
        echo "FAILED: $program"
        count=$(grep -c '^\[  FAILED  \] [A-Za-z]*$' "$program.log")
        failed=$((failed + (count > 1 ? count / 2 : 1))) # each is listed twice
    fi
    passed=$((passed + $(grep -c '^\[       OK \]' "$program.log")))
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
