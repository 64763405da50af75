// Two small aids from the preprocessor.
#ifndef COMMON_MACROS_H
#define COMMON_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Has the compiler check a call's arguments against its format.
#ifdef __GNUC__
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#define VPRINTF_LIKE(at) __attribute__((format(printf, at, 0)))
#else
#define VPRINTF_LIKE(at)
#define PRINTF_LIKE(at)
#endif

#endif
