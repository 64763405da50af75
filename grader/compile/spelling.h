// Later terms of a course spell the same interface in another style: each
// function starts with a capital, and the course's table lists the rest.
#ifndef GRADER_SPELLING_H
#define GRADER_SPELLING_H

#include "common/base/strbuf.h"
#include "grader/course.h"

// How many more of this C's names are in the later spelling than in the usual.
long spellingCountLater(const Course *course, const char *code);

// Changes each spelling in the C to the other. Since they trade places, no two
// names can become one.
void spellingSwap(const Course *course, StrBuf *code);

// Changes a message to the later spelling. A name that is an English word too,
// such as "deal", stays as it is.
void spellingSwapMessage(const Course *course, StrBuf *message);

#endif
