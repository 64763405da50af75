// The checker in a student's kit. It is the grader without the teacher's parts.
// grade.sh runs it in the kit's folder as: grade COURSE [ITEM]
#include <stdio.h>

#include "grader/grade.h"

int main(int argc, char *argv[])
{
    processStart();
    const Course *course = argc > 1 ? courseFind(argv[1]) : NULL;
    Path home;
    Path build;
    Path work;
    Error error = {0};
    int status = STATUS_ERROR;
    if (course == NULL) {
        errorSet(&error, "run this with make test");
    } else if (pathMakeAbsolute("checker/grader", &home, &error) &&
               pathMakeAbsolute("checker/build", &build, &error) &&
               folderMakeForWork(pathOf("%s/work.", build.text).text, &work,
                                 &error)) {
        InPlace job = {.course = course,
                       .folder = ".",
                       .only = argc > 2 ? argv[2] : "",
                       .home = home.text,
                       .store = "checker/build/suite",
                       .work = work.text};
        status = gradeInPlace(&job, &error);
        folderRemove(work.text);
    }
    fflush(stdout);
    if (status == STATUS_ERROR) {
        errorPrint("make test", &error);
    }
    processEnd(status);
}
