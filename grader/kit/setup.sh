#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder. It may run
# a copy that is in another folder.
set -eu
cd "${AUTOGRADER:-/autograder}/source"

packages="gcc libc6-dev unzip"
# shellcheck disable=SC2086 # a list of words
if [ "$(dpkg -s $packages 2> /dev/null | grep -c 'ok installed')" != 3 ]; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y $packages
fi

course=$(cat course.txt)
sh "$PWD/checker/grade.sh" --home checker/grader --suite checker/build/suite \
    --course "$course" --rubric rubric.csv --prepare

# Students' code runs as another user, who may read all but the answer.
chmod go+x ..
chmod -R go=u,go-w .
chmod 600 "checker/grader/$course/reference"/*
