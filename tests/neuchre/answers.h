#ifndef TESTS_NEUCHRE_ANSWERS_H
#define TESTS_NEUCHRE_ANSWERS_H

// Answers that get through any game: some are refused, and the next is tried.
#define ANY_ANSWERS "yes 'n h c 0 1 2 3 4' 2>&- | tr ' ' '\\n' 2>&- | "

#endif
