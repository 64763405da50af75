// The course's deals are those of glibc's rand(). The Makefile puts this header
// ahead of both games' files, so that any other C library deals the same cards.
#ifndef COMMON_COURSE_RAND_H
#define COMMON_COURSE_RAND_H

#include <stdlib.h>

// glibc's sequence, from 0 to 2147483647. As there, seed 0 is seed 1.
void course_srand(unsigned seed);
int course_rand(void);

#ifndef __GLIBC__
#undef RAND_MAX
#define RAND_MAX 2147483647
#define srand course_srand
#define rand course_rand
#endif

#endif
