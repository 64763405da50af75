#include "memory/computer/computer.h"

#include "common/os/system.h"

enum { HINT_STREAM = 2 }; // it only chooses among cards that are equally good

int hintWrite(const Skill *skill, const Knowledge *shown, int lead,
              unsigned seed, char sentence[HINT_SIZE])
{
    static const char *const reasons[] = {
        [START_PAIR] = "which you have seen: you have seen its mate too",
        [START_NEW] = "or any new card: no pair has been shown",
        [FINISH_PAIR] = "which you have seen: it matches your first card",
        [FINISH_NEW] = "or any new card: the chance of a match is worth taking",
        [FINISH_SAFE] = "which you have seen: a new card would more likely "
                        "help your opponent",
        [FINISH_SACRIFICE] = "a miss on purpose: making your opponent move "
                             "next is worth a pair"};
    Advice advice =
        opponentChoose(skill, shown, lead, rngStream(seed, HINT_STREAM));
    Pick pick = pickOf(advice.place);
    // Scripts rely on the older words.
    const char *reason = advice.reason == START_PAIR && systemIsTerminal(stdout)
                             ? "and then its match: you have seen them both"
                             : reasons[advice.reason];
    snprintf(sentence, HINT_SIZE, "Hint: turn %c %c, %s.", pick.row, pick.col,
             reason);
    return advice.place;
}
