// Matches the students who are about to be marked with those marked before.
#ifndef GRADER_UPDATE_H
#define GRADER_UPDATE_H

#include "grader/intake/intake.h"
#include "grader/results/results.h"

// A student is known by their Canvas id, or by name if either has no id. One
// who is known takes the name and the id that they had. Any other gets a name
// that nobody has. So afterwards the name alone tells who is who.
void updateNames(Class *class, const Roll *last);

// Gives a course to each student whose upload names none: the one that they
// were in before, or else that of most of the class.
void updateCourses(Class *class, const Roll *last, const Course *only);

#endif
