// The checker in a student's kit. It is the grader without the teacher's parts.
// grade.sh runs it in the kit's folder as: grade COURSE [ITEM]
#include <stdio.h>

#include "grader/grade.h"

int main(int argc, char *argv[])
{
    processStart();
    const Course *courses[] = {argc > 1 ? courseFind(argv[1]) : NULL, NULL};
    Settings settings = {
        .from = {"."}, .courses = courses, .store = {"checker/build/suite"}};
    Path build;
    Error error = {0};
    int status = STATUS_ERROR;
    if (courses[0] == NULL) {
        errorSet(&error, "run this with make test");
    } else if (pathMakeAbsolute("checker/grader", &settings.home, &error) &&
               pathMakeAbsolute("checker/build", &build, &error) &&
               folderMakeForWork(PATH("%s/work.", build.text), &settings.work,
                                 &error)) {
        status =
            gradeInPlace(&settings, argc > 2 ? argv[2] : "", false, &error);
        folderRemove(settings.work.text);
    }
    fflush(stdout);
    if (status == STATUS_ERROR) {
        errorPrint("make test", &error);
    }
    processEnd(status);
}
