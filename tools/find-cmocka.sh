#!/bin/sh
# Usage: find-cmocka.sh FOLDER
# Writes the flags for cmocka to FOLDER/cflags and FOLDER/libs. It prefers the
# system's cmocka. Failing that it unpacks Debian's into FOLDER, without root.
set -eu
mkdir -p "$1"
folder=$(cd "$1" && pwd)

# Keeps these flags, and ends the script, if a test builds and runs with them.
try() {
    cat > "$1/probe.c" << 'END'
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
int main(void) { print_message("%s", ""); return 0; }
END
    # shellcheck disable=SC2086 # the compiler and the flags are lists of words
    if ${CC:-cc} $2 -o "$1/probe" "$1/probe.c" $3 2> /dev/null && "$1/probe"; then
        echo "$2" > "$1/cflags"
        echo "$3" > "$1/libs"
        exit 0
    fi
}

apt() {
    apt-get -qq -o Dir::Cache="$folder/cache" -o Acquire::Languages=none \
        -o Dir::Cache::pkgcache=pkgcache.bin "$@"
}

download() {
    apt "$@" download libcmocka-dev libcmocka0
}

fetch() (
    cd "$folder" && mkdir -p lists/partial cache/archives/partial &&
        { download || { # the system's lists may be missing or out of date
            set -- -o Dir::State::Lists="$folder/lists"
            apt "$@" update || true # one bad source need not matter
            download "$@"
        }; } &&
        for package in ./*.deb; do dpkg -x "$package" root; done &&
        cp -P root/usr/lib/*/libcmocka.so* . && rm -rf lists cache ./*.deb
)

try "$1" "" -lcmocka
for prefix in /opt/homebrew /usr/local /opt/local; do
    try "$1" "-isystem $prefix/include" "-L$prefix/lib -lcmocka"
done
if command -v apt-get > /dev/null; then
    echo "cmocka is not installed: fetching it into $1"
    if fetch > "$1/fetch.log" 2>&1; then
        # Relative, since the tests run from the top folder, whatever its name.
        try "$1" "-isystem $1/root/usr/include" "-L$1 -Wl,-rpath,$1 -lcmocka"
    fi
fi

advice="install cmocka from https://cmocka.org"
while read -r tool line; do
    if command -v "$tool" > /dev/null; then advice=$line; fi
done << 'END'
brew brew install cmocka
pkg sudo pkg install cmocka
apk sudo apk add cmocka-dev
zypper sudo zypper install libcmocka-devel
pacman sudo pacman -S cmocka
dnf sudo dnf install libcmocka-devel
apt-get sudo apt-get install libcmocka-dev
END
echo "The tests need cmocka: $advice" >&2
exit 1
