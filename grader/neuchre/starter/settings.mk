COURSE = neuchre
STANDARD = -std=gnu11
HAND_IN = a4.c deck.c a4.h a4_helpers.c
SOURCES = a4.c deck.c a4_helpers.c a4_run.c
