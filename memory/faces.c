#include "memory/faces.h"

#include "common/base/rng.h"

enum { PICTURE_STREAM = 13 }; // any that no player uses

Faces facesOf(const Options *options)
{
    bool hasWords = options->of[cardTextId(0, 0)].name[0] != '\0';
    return hasWords ? FACES_WORDS : (Faces)options->of[OPT_FACES].number;
}

const char *rulesOf(const Options *options)
{
    // In a pipe, a game of pictures is shown as playing cards.
    if (facesOf(options) == FACES_PICTURES && systemIsTerminal(stdout)) {
        return PICTURE_RULES;
    }
    return facesOf(options) == FACES_WORDS ? WORD_RULES : MEMORY_RULES;
}

// The seed shuffles the pictures, and the values take them in order. A save
// from before 1.2 keeps the pictures that its players have already seen.
static int pictureOf(const Options *options, int value)
{
    if (!options->of[OPT_MIXED_PICTURES].number) {
        return value;
    }
    Rng rng = rngStream((uint64_t)options->of[OPT_SEED].number, PICTURE_STREAM);
    int order[NUM_OF_VALUES] = {0};
    for (int picture = 0; picture < NUM_OF_VALUES; picture++) {
        int at = rngBelow(&rng, picture + 1);
        order[picture] = order[at];
        order[at] = picture;
    }
    return order[value];
}

CardFace cardFace(const Options *options, const Card *card)
{
    static const char *const valueNames[NUM_OF_VALUES] = {
        "ace", "2", "3",  "4",    "5",     "6",   "7",
        "8",   "9", "10", "jack", "queen", "king"};
    static const char *const pictureNames[NUM_OF_VALUES] = {
        "heart", "sun",  "tree", "fish",     "house", "car",      "flower",
        "cat",   "boat", "star", "umbrella", "moon",  "butterfly"};
    int value = valueOf(card);
    CardFace face = {.kind = facesOf(options), .name = valueNames[value]};
    if (face.kind == FACES_PICTURES) {
        face.picture = pictureOf(options, value);
        face.name = pictureNames[face.picture];
    } else if (face.kind == FACES_WORDS) {
        face.side = card->suit == Spades ? 0 : 1;
        face.name = options->of[cardTextId(value, face.side)].name;
    }
    return face;
}

bool facesTellPartners(const Options *options, const Turn *turn, StrBuf *out)
{
    if (facesOf(options) != FACES_WORDS || turn->matched ||
        turn->places[0] == turn->places[1]) {
        return false;
    }
    for (int i = 0; i < PICKS_PER_TURN; i++) {
        CardFace face = cardFace(options, &turn->cards[i]);
        int partner = cardTextId(valueOf(&turn->cards[i]), 1 - face.side);
        strbufPrintf(out,
                     i == 0 ? "\"%s\" goes with \"%s\", and "
                            : "\"%s\" with \"%s\".",
                     face.name, options->of[partner].name);
    }
    return true;
}
