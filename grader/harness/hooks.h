// Put ahead of each file under test. It includes nothing, so that the file's
// own feature macros still work.
#ifndef SUITE_HOOKS_H
#define SUITE_HOOKS_H

void *suiteMalloc(__SIZE_TYPE__ size);
void *suiteCalloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size);
void *suiteRealloc(void *block, __SIZE_TYPE__ size);
void suiteFree(void *block);

#ifndef SUITE_ITSELF
#define malloc suiteMalloc
#define calloc suiteCalloc
#define realloc suiteRealloc
#define free suiteFree
#define main suiteGameMain
#endif

#endif
