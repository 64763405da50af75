// Put ahead of a file, this makes its every allocation fail.
#include <stdlib.h>

#define malloc(size) ((void)(size), NULL)
#define calloc(count, size) ((void)(size), NULL)
