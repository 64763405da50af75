// The one definition of the version. The Makefile reads it from here.
#ifndef COMMON_VERSION_H
#define COMMON_VERSION_H

#define VERSION "1.3.0"

#endif
