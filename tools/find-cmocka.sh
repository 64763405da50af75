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
    for libs in "$3 -fuse-ld=gold" "$3"; do # gold links the tests sooner
        # shellcheck disable=SC2086 # the compiler and the flags are lists of words
        if ${CC:-cc} $2 -o "$1/probe" "$1/probe.c" $libs 2> /dev/null && "$1/probe"; then
            echo "$2" > "$1/cflags"
            echo "$libs" > "$1/libs"
            exit 0
        fi
    done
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

# shellcheck disable=SC2086 # the compiler is a list of words
echo 'int main(void) { return 0; }' | ${CC:-cc} -x c -o "$1/probe" - || {
    echo "The tests need a C compiler, and ${CC:-cc} does not work. Install gcc or clang." >&2
    exit 1
}

try "$1" "" -lcmocka
for prefix in /opt/homebrew /usr/local /opt/local "${HOME:-}/.local" ${CONDA_PREFIX:+"$CONDA_PREFIX"}; do
    try "$1" "-isystem $prefix/include" "-L$prefix/lib -Wl,-rpath,$prefix/lib -lcmocka"
done
if command -v apt-get > /dev/null; then
    echo "cmocka is not installed: fetching it into $1" >&2
    if fetch > "$1/fetch.log" 2>&1; then
        # Relative, since the tests run from the top folder, whatever its name.
        try "$1" "-isystem $1/root/usr/include" "-L$1 -Wl,-rpath,$1 -lcmocka"
    fi
fi

echo "The tests need cmocka, which is not installed. Any of these will get it:" >&2
while read -r tool who line; do
    command -v "$tool" > /dev/null || continue
    if [ "$who" = anyone ] || [ "$(id -u)" = 0 ]; then
        echo "  - Run: $line"
    else
        echo "  - Ask whoever looks after this computer, who may be you, to run: sudo $line"
    fi
done >&2 << 'END'
brew anyone brew install cmocka
conda anyone conda install -c conda-forge cmocka
pkg root pkg install cmocka
apk root apk add cmocka-dev
zypper root zypper install libcmocka-devel
pacman root pacman -S cmocka
dnf root dnf install libcmocka-devel
apt-get root apt-get install libcmocka-dev
END
cat >&2 << 'END'
  - Without root, unpack the source from https://cmocka.org, and run this in its folder:
      cmake -B build -DCMAKE_INSTALL_PREFIX=$HOME/.local -DCMAKE_INSTALL_LIBDIR=lib
      make -C build install
END
exit 1
