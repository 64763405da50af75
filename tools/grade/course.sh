# shellcheck shell=sh
# What each course asks for, and how its files are compiled. The other scripts
# here source this, and run from the project's top folder.
export LC_ALL=C
top=$PWD
CC=${CC:-cc}
CMOCKA=${CMOCKA:-build/cmocka}

filesOf() {
    case $1 in
    memory) echo card_LList.c gameObjects.c gameFunctions.c main.c ;;
    neuchre) echo deck.c a4.c ;;
    esac
}

functionsOf() {
    case $1 in
    card_LList.c)
        echo createCard_LList clearCard_LList isEmptyCard_LList \
            insertFrontCard_LList insertEndCard_LList removeFrontCard_LList \
            removeEndCard_LList
        ;;
    gameObjects.c)
        echo initializeDeck shuffleDeck printDeck initializePlayer clearPlayer
        ;;
    gameFunctions.c)
        echo addCardToPlayer checkPlayerInput checkForMatch checkForWinner
        ;;
    deck.c)
        echo createDeck pushCardToDeck peekAtTopCard popCardFromDeck \
            isDeckEmpty destroyDeck populateDeck shuffle deal
        ;;
    a4.c)
        echo createCard destroyCard createHand destroyHand addCardToHand \
            removeCardFromHand isHandEmpty returnHandToDeck isLegalMove whoWon \
            shuffleHand sortHand getBestMove
        ;;
    esac
}

# Runs the compiler within limits on time, output and memory.
# shellcheck disable=SC2086,SC3045 # CC is a list; every sh has these limits
compiler() (
    ulimit -t 10
    ulimit -f 40000
    ulimit -v 2000000 2> /dev/null || true
    exec $CC "$@" < /dev/null
)

# Usage: compileAsCourse GAME ARGUMENT...
# The course's own flags. Newer compilers refuse what the course's only warned
# of, and a mark should not depend on that.
compileAsCourse() {
    case $1 in memory) standard=-std=c99 ;; *) standard=-std=gnu11 ;; esac
    shift
    compiler -Wall "$standard" -fcommon -Wno-error=implicit-int \
        -Wno-error=implicit-function-declaration -Wno-error=int-conversion \
        -Wno-error=incompatible-pointer-types -Wno-error=return-type -c "$@"
}

# Prints the functions that an object file exports. macOS adds an underscore.
exportsOf() {
    nm -g "$1" | awk '$2 == "T" { sub(/^_/, "", $3); print $3 }'
}

# Usage: compileForSuite GAME FILE OBJECT WEAK-FUNCTIONS FLAG...
# A weak function gives way to one of its name that is strong or linked
# earlier, even for calls within its own file. That is how any one of a
# student's functions can be tested among ours.
compileForSuite() {
    for weak in $4; do
        case $weak in main) weak=suiteGameMain ;; esac
        echo "#pragma weak $weak"
    done > "$3.h"
    set -- "$@" -w -include "$top/grader/harness/hooks.h" \
        -include "$3.h" "$2" -o "$3"
    course=$1
    shift 4
    compileAsCourse "$course" "$@"
}
