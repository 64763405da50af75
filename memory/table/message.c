#include "memory/table/view.h"

#include "memory/seats.h"

// Among several players, the band takes the colour of the one whom it is about.
static void tint(const TableView *view, int seat)
{
    if (view->session->game->numPlayers > 1) {
        view->table->band = plateColour(seat);
    }
}

static bool hasMoreThanAscii(const Options *options)
{
    for (int i = 0; i < 2 * MAX_PAIRS; i++) {
        const char *text = options->of[OPT_CARD_TEXTS + i].name;
        if (utf8Count(text, strlen(text)) < strlen(text)) {
            return true;
        }
    }
    return false;
}

void messageOpening(const TableView *view)
{
    StrBuf note = {0};
    strbufAppend(&note, "");
    dailyNotice(view->session, &note);
    if (!view->table->screen.theme.utf8 &&
        hasMoreThanAscii(&view->session->options)) {
        strbufAppend(
            &note, "Some letters show as ?, because the locale is not UTF-8.");
    }
    tableNote(view->table, "%s", note.data);
    strbufFree(&note);
}

void messageWhoseTurn(const TableView *view)
{
    const Game *game = view->session->game;
    const Options *options = &view->session->options;
    const char *name = seatName(options, game->current);
    bool isYou = strcmp(name, UNNAMED) == 0;
    int first = game->shown.first;
    tint(view, game->current);
    if (!isHuman(options, game->current)) {
        tableSay(view->table, "%s is choosing...", name);
    } else if (first == NO_PLACE) {
        tableSay(view->table,
                 "%s, pick a card: arrows and Enter, a click, or type 0a.",
                 isYou ? "Your turn" : name);
    } else {
        const char *words = cardFace(options, &game->deck.cards[first]).name;
        tableSay(view->table, "%s pick a second card%s.",
                 isYou ? "Now" : FORMATTED("%s,", name),
                 facesOf(options) == FACES_WORDS
                     ? FORMATTED(", to go with \"%s\"", words)
                     : "");
    }
}

// A small card may not hold all its words, so the message repeats them.
void messageOutcome(const TableView *view)
{
    const Options *options = &view->session->options;
    const Turn *turn = &view->session->game->lastTurn;
    StrBuf words = {0};
    tint(view, turn->seat);
    bool told = facesTellPartners(options, turn, &words);
    if (!told) {
        strbufPrintf(&words, "%s %s %s", seatName(options, turn->seat),
                     seatHas(options, turn->seat),
                     turn->matched ? "found a match!" : "not found a match.");
    }
    if (facesOf(options) == FACES_WORDS && turn->matched) {
        strbufPrintf(&words, " \"%s\" goes with \"%s\".",
                     cardFace(options, &turn->cards[0]).name,
                     cardFace(options, &turn->cards[1]).name);
    }
    tableSay(view->table, "%s%s", told ? "No match. " : "", words.data);
    strbufFree(&words);
}
