#!/bin/sh
# Usage: compile-once.sh COMPILER ARGUMENT...
# The planted submissions have most of their files in common. This stands in for
# their compiler, and keeps in the folder KEPT whatever that makes without a
# complaint. It is used again for the same arguments, file and headers.
set -eu
for source; do :; done
printed=printed.$$ complaints=complaints.$$
case " $* " in
*" -c "*) made=${source%.i}.o ;;
*" -E "* | *" -S "*) made=$printed ;;
*) exec "$@" ;;
esac

copy=$KEPT/
for word in $(echo "$*" | cksum - "$source" ./*.h course/* your/* 2> /dev/null); do
    case $word in [0-9]*) copy=$copy$word- ;; esac
done
if [ -e "$copy" ]; then
    [ "$made" != "$printed" ] || exec cat "$copy"
    exec cp "$copy" "$made"
fi

status=0
"$@" > $printed 2> $complaints || status=$?
cat $printed
if [ -s $complaints ]; then
    cat $complaints >&2
elif [ $status -eq 0 ]; then
    cp "$made" "$copy$$" && mv "$copy$$" "$copy" # so that nobody reads half of it
fi
exit $status
