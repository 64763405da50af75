#include "neuchre/table/view.h"

#include "common/app/players.h"
#include "common/table/card_art.h"

enum {
    LABEL_SIZE = NAME_SIZE + 32,
    TEXT_ROWS = 4,    // two players, the middle's labels, the keys
    CARD_ROWS = 3,    // two hands and the middle
    CARDS_ACROSS = 8, // what the middle needs, with its gaps
    LABEL_WIDTH = 14,
    BUTTON_WIDTH = 10,
    PLATE_WIDTH = 54,
    WIDE = 70
};

static const Style LABEL = {FAINT, FELT, false};
static const Pip PIPS[] = {PIP_HEART, PIP_CLUB, PIP_SPADE, PIP_DIAMOND};

static CardArt faceOf(Move move, Colour paper)
{
    if (move == NO_MOVE) {
        return (CardArt){.side = CARD_ABSENT};
    }
    Card card = cardOf(move);
    return (CardArt){CARD_FACE, card.name == ACE ? 1 : (int)card.name,
                     PIPS[card.suit], paper, false};
}

// The place of one card in a row of them, centred in the rectangle.
static Rect slot(Rect row, Size card, int i, int count)
{
    int step = card.width + (card.height == 1 ? 1 : 2);
    int left = row.x + (row.width - count * step + step - card.width) / 2;
    return (Rect){left + i * step, row.y, card.width, card.height};
}

static void paintPlayer(const TableView *view, Canvas *canvas, Rect row,
                        int seat)
{
    const Round *round = &view->shown->round;
    const char *name = view->players.of[seat].name;
    const char *deals = seat == round->dealer ? ", dealer" : "";
    char buffer[TITLE_SIZE];
    char title[LABEL_SIZE];
    char shorter[LABEL_SIZE];
    char score[LABEL_SIZE];
    snprintf(title, sizeof title, "%s%s",
             playerTitle(&view->session->options, seat, name, buffer), deals);
    snprintf(shorter, sizeof shorter, "%s%s", name, deals);
    snprintf(score, sizeof score, "tricks %d  %s %d", round->tricks[seat],
             round->euchre ? "points" : "rounds",
             scoreOf(view->shown->score, seat));
    platePaint(
        canvas, rectCentre(row, (Size){smaller(row.width, PLATE_WIDTH), 1}),
        (Plate){title, shorter, score, score}, seat, seat == round->toMove);
}

static void paintHand(const TableView *view, Canvas *canvas, Rect row,
                      Size card, int seat)
{
    Move cards[MAX_HELD];
    int count =
        listBySuit(view->shown->hands[seat], &view->shown->round, cards);
    bool up = seat == view->viewer && view->handUp;
    bool choosing = up && view->numOffers > 0 && (view->legal & ALL_CARDS) != 0;
    for (int i = 0; i < count; i++) {
        Rect rect = slot(row, card, i, count);
        bool barred = choosing && !bitsHave(view->legal, cards[i]);
        CardArt art = up ? faceOf(cards[i], barred ? GREY : WHITE)
                         : (CardArt){.side = CARD_BACK};
        art.cursor = choosing && i == view->cursor;
        cardDraw(canvas, rect, art);
        if (up) {
            canvasSetTarget(canvas, rect, FIRST_TARGET + cards[i]);
        }
        if (choosing && !barred) {
            const char key[] = {view->offers[i].key, '\0'};
            canvasText(canvas, rectRow(rect, card.height), ALIGN_CENTRE,
                       GOLD_TEXT, key);
        }
    }
}

// The calls are buttons, in the row under the hand.
static void paintCalls(const TableView *view, Canvas *canvas, Rect row)
{
    Size button = {row.width >= WIDE ? LABEL_WIDTH : BUTTON_WIDTH, 1};
    for (int i = 0; i < view->numOffers && !(view->legal & ALL_CARDS); i++) {
        const Offer *offer = &view->offers[i];
        char name[MOVE_NAME_SIZE];
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%c %s", offer->key,
                 moveName(offer->move, name));
        Rect rect = slot(row, button, i, view->numOffers);
        Style style = i == view->cursor ? CHOSEN_TEXT : BAR_TEXT;
        canvasFill(canvas, rect, style, " ");
        canvasText(canvas, rect, ALIGN_CENTRE, style, label);
        if (i == view->cursor) {
            canvasFill(canvas, (Rect){rect.x - 1, rect.y, 1, 1}, GOLD_TEXT,
                       ">");
        }
        canvasSetTarget(canvas, rect, FIRST_TARGET + offer->move);
    }
}

// Two cards under a label: the other player's, then the viewer's.
static void paintTrick(const TableView *view, Canvas *canvas, Rect room,
                       Size card, const Move trick[NUM_SEATS], int winner)
{
    for (int i = 0; i < NUM_SEATS; i++) {
        int seat = i == 0 ? 1 - view->viewer : view->viewer;
        cardDraw(canvas, slot(rectRow(room, 1), card, i, NUM_SEATS),
                 faceOf(trick[seat], seat == winner ? MINT : WHITE));
    }
}

// The turned-up card until trump is called. Then the suit, and who called it.
static void paintTrump(const TableView *view, Canvas *canvas, Rect room,
                       Size card)
{
    const Round *round = &view->shown->round;
    if (round->maker == NOBODY && round->turnedUp != NO_MOVE) {
        bool open = round->phase == ORDERING;
        canvasText(canvas, room, ALIGN_CENTRE, LABEL,
                   open ? "turned up" : "turned down");
        cardDraw(canvas, slot(rectRow(room, 1), card, 0, 1),
                 faceOf(round->turnedUp, open ? WHITE : GREY));
        return;
    }
    bool wide = room.width >= WIDE / 3;
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s %s%s",
             cardPip(canvas, PIPS[round->trump]), getSuit(round->trump),
             wide ? " are trump" : "");
    canvasText(canvas, room, ALIGN_CENTRE, GOLD_TEXT, label);
    if (round->maker != NOBODY) {
        snprintf(label, sizeof label, "%sby %s", wide ? "called " : "",
                 view->players.of[round->maker].inSentence);
        canvasText(canvas, rectRow(room, 1), ALIGN_CENTRE, PLAIN_TEXT, label);
    }
}

// Three parts, side by side: trump, the trick, and the last trick.
static void paintMiddle(const TableView *view, Canvas *canvas, Rect row,
                        Size card)
{
    const Round *round = &view->shown->round;
    int third = LABEL_WIDTH + 3 * card.width;
    third = third < row.width / 3 ? third : row.width / 3;
    Rect room = {row.x + (row.width - 3 * third) / 2, row.y, third, 1};
    paintTrump(view, canvas, room, card);

    char label[LABEL_SIZE];
    bool decided = round->trick[0] != NO_MOVE && round->trick[1] != NO_MOVE;
    if (round->euchre) {
        snprintf(label, sizeof label, "first to %d", POINTS_TO_WIN);
    } else {
        snprintf(label, sizeof label, "round %d of %d", round->number,
                 view->session->game->rules.rounds);
    }
    room.x += third;
    canvasText(canvas, room, ALIGN_CENTRE, LABEL, label);
    paintTrick(view, canvas, room, card, round->trick,
               decided ? round->lastWinner : NOBODY);

    room.x += third;
    if (round->lastTrick[0] != NO_MOVE && !decided) {
        canvasText(canvas, room, ALIGN_CENTRE, LABEL, "last trick");
        paintTrick(view, canvas, room, card, round->lastTrick,
                   round->lastWinner);
    }
}

void tableViewPaint(const void *subject, Canvas *canvas, Rect area)
{
    const TableView *view = subject;
    Size card = cardSize((Size){area.width / CARDS_ACROSS,
                                (area.height - TEXT_ROWS) / CARD_ROWS});
    int spare = area.height - TEXT_ROWS - CARD_ROWS * card.height;
    int gap = spare >= 2 ? 1 + (spare >= 8) : 0;
    int y = (spare - 2 * gap) / 2;

    paintPlayer(view, canvas, rectRow(area, y), 1 - view->viewer);
    paintHand(view, canvas, rectRow(area, y + 1), card, 1 - view->viewer);
    y += 1 + card.height + gap;
    paintMiddle(view, canvas, rectRow(area, y), card);
    y += 1 + card.height + gap;
    paintPlayer(view, canvas, rectRow(area, y), view->viewer);
    paintHand(view, canvas, rectRow(area, y + 1), card, view->viewer);
    paintCalls(view, canvas, rectRow(area, y + 1 + card.height));
}
