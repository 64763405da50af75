COURSE = neuchre
STANDARD = -std=gnu11
HAND_IN = a4.c deck.c
SOURCES = $(HAND_IN) a4_helpers.c a4_run.c
