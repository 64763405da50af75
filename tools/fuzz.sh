#!/bin/sh
# Usage: fuzz.sh FOLDER TARGET LIBFUZZER-OPTION...
# Runs one fuzz target. Its corpus, its log and any finding stay in FOLDER.
set -eu
folder=$1 target=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$folder/corpus/$target"
export XDG_STATE_HOME="$scratch" # a resumed game may be recorded
if FUZZ_FILE=$scratch/input "$folder/fuzz_$target" -close_fd_mask=3 \
    -max_len=6000 -artifact_prefix="$folder/$target-" "$@" \
    "$folder/corpus/$target" tests/fuzz/seeds tests/data/formats tests/data/cards \
    < /dev/null > "$folder/$target.log" 2>&1; then
    echo "fuzz $target: $(tail -n 1 "$folder/$target.log")"
else
    tail -n 40 "$folder/$target.log"
    exit 1
fi
