// What passes between a view and the loop that runs a game.
#ifndef COMMON_NEXT_H
#define COMMON_NEXT_H

// What the player wants next.
typedef enum {
    NEXT_GO_ON, // with this game
    NEXT_QUIT,
    NEXT_SAME_DEAL,
    NEXT_NEW_DEAL,
    NEXT_MENU
} Next;

// Called before waiting for the player, which is when a game is saved.
typedef struct {
    void (*call)(void *context); // may be NULL
    void *context;
} WaitHook;

#endif
