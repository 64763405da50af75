#!/bin/sh
# Usage: pack.sh kit|gradescope COURSE BUILD SOURCE...
# Writes BUILD/COURSE-kit.zip or BUILD/COURSE-gradescope.zip. The sources are
# the grader's, which each zip builds for itself: the first has main, and their
# objects are in the folder OBJECTS. Gradescope's zip needs GRADE, the program,
# and takes a rubric's path from GRADE_RUBRIC.
set -eu
mkdir -p "$3"
kind=$1 course=$2 build=$(cd "$3" && pwd)
shift 3
name=$course-$kind
own=grader/$course

command -v zip > /dev/null || {
    echo "make $kind needs zip, which is not installed" >&2
    exit 1
}
umask 022
stage=$(mktemp -d "$build/packing.XXXXXX")
trap 'rm -rf "$stage"' EXIT
trap 'exit 130' HUP INT TERM
top=$stage/files/$name

# Copies files to the same paths under checker/.
addToChecker() {
    for file; do
        mkdir -p "$top/checker/${file%/*}"
        cat "$file" > "$top/checker/$file"
    done
}

# Prints the first source, the course's table, and the others that they need.
neededOf() {
    for source; do
        nm -Pg "$OBJECTS/${source%.c}.o" | sed "s|^|$source |"
    done | awk -v first="$1" -v table="$own/course.c" '
        function add(source, names, count) {
            if (source == "" || added[source]++) return
            print source
            for (count = split(uses[source], names); count > 0; count--)
                add(definedIn[names[count]])
        }
        $3 == "U" { uses[$1] = uses[$1] " " $2 }
        $3 != "U" { definedIn[$2] = $1 }
        END { add(first); add(table) }'
}

# Only what is named here goes in, so that no answer can by accident.
addChecker() {
    # shellcheck disable=SC2086 # the compiler is a list of words
    ${CC:-cc} -MM -MG -I. -I"$own/headers" -D_GNU_SOURCE "$@" \
        grader/harness/*.c "$own"/checks/*.c > "$stage/includes"
    # shellcheck disable=SC2046 # no path in this tree has a space
    addToChecker $(tr ' ' '\n' < "$stage/includes" | sed 's|^\./||' |
        grep -E '^(common|grader)/' | sort -u) \
        grader/harness/*.h "$own"/headers/*.h common/base/course_rand.[ch]
    [ ! -d "$own/given" ] || addToChecker "$own"/given/*.c
    printf '%s\n' "$@" > "$top/checker/sources.txt"
    cp grader/kit/grade.sh LICENSE "$top/checker"
}

addKit() {
    cp "$own"/headers/*.h "$own"/starter/* "$top"
    [ ! -d "$own/given" ] || cp "$own"/given/*.c "$top"
    cat "$own/starter/README.md" grader/kit/README.md > "$top/README.md"
    # The page on marks, without the other games' sections.
    awk -v own="## $course" '/^## / { other = tolower($0) != own } !other' \
        docs/marks.md > "$top/MARKS.md"
    cat "$own/starter/settings.mk" grader/kit/rules.mk > "$top/Makefile"
    rm "$top/settings.mk"
}

addGradescope() {
    addToChecker "$own"/reference/*.[ch]
    cp grader/kit/setup.sh grader/kit/run_autograder "$top"
    chmod +x "$top/setup.sh" "$top/run_autograder"
    echo "$course" > "$top/course.txt"
    "$GRADE" --course "$course" ${GRADE_RUBRIC:+--rubric "$GRADE_RUBRIC"} \
        --print-rubric > "$top/rubric.csv"
}

# shellcheck disable=SC2046 # no path in this tree has a space
addChecker $(neededOf "$@")
if [ "$kind" = kit ]; then
    addKit
    from=$stage/files
else
    addGradescope
    from=$top # Gradescope wants setup.sh at the zip's top
fi

# A zip's times have no zone, and make complains of a file from the future.
find "$top" -exec touch -t 202001010000 {} +
files=$(cd "$from" && find . -type f | sort)
(cd "$from" && echo "$files" | zip -qX "$stage/new.zip" -@)
mv "$stage/new.zip" "$build/$name.zip"
echo "Wrote ${build#"$PWD"/}/$name.zip"
