COURSE = memory
STANDARD = -std=c99
HAND_IN = main.c card_LList.c gameObjects.c gameFunctions.c
SOURCES = $(HAND_IN)
