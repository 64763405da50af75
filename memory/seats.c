#include "memory/seats.h"

// Scripts rely on "Player 1" in piped text, and in a piped solo game that is
// spoken.
static bool saysYou(const Options *options)
{
    return options->of[OPT_PLAY].given || systemIsTerminal(stdout) ||
           (options->of[OPT_SPOKEN].given && numPlayers(options) > 1);
}

const char *seatName(const Options *options, int seat)
{
    return playerName(options, seat, numPlayers(options), saysYou(options));
}

const char *seatHas(const Options *options, int seat)
{
    return hasOrHave(seatName(options, seat));
}

const char *seatTitle(const Options *options, int seat)
{
    return playerTitle(options, seat, seatName(options, seat));
}

// Master misses on purpose by a method that holds only for two players. With
// any other number, it plays as recall does.
static const Skill *skillFor(const Game *game, const Skill *skill)
{
    return game->numPlayers != NUM_OF_PLAYERS && skill->mayPass ? &RECALL
                                                                : skill;
}

Move seatPick(const Game *game, const Options *options)
{
    int seat = game->current;
    const Skill *skill =
        skillFor(game, LEVELS[options->of[OPT_P1 + seat].number].detail);
    Rng stream =
        rngStream((uint64_t)options->of[OPT_SEED].number, (uint64_t)seat);
    return opponentChoose(skill, &game->shown, gameLead(game, seat), stream)
        .place;
}

int seatHint(Session *session, char sentence[HINT_SIZE])
{
    const Game *game = session->game;
    logAddHint(&session->log, game->current);
    return hintWrite(skillFor(game, &MASTER), &game->shown,
                     gameLead(game, game->current),
                     dealOf(&session->options).seed, sentence);
}
