// Which copy of a file to mark, when a student has handed in several.
#ifndef GRADER_INTAKE_RANK_H
#define GRADER_INTAKE_RANK_H

#include "grader/intake/search.h"

// The course that has the greatest share of its files there, or NULL.
const Course *chooseCourse(const Search *search);

// The best copy of one of the course's files, or NULL if there is none. Lower
// numbers of uploads are newer.
const Copy *chooseCopy(const Search *search, const Course *course, size_t file);

typedef struct {
    const char *reason; // to follow "because"
    bool isSure;        // the student could hardly have meant the other
} Preference;

// Why the chosen copy is better than another of the same file.
Preference explainChoice(const Search *search, const Copy *chosen,
                         const Copy *other);

#endif
