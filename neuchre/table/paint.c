#include "neuchre/table/view.h"

#include "common/app/players.h"
#include "common/table/card_art.h"

enum {
    TEXT_ROWS = 4,    // two players, the middle's labels, the keys
    CARD_ROWS = 3,    // two hands and the middle
    CARDS_ACROSS = 8, // what the middle needs, with its gaps
    LABEL_WIDTH = 14,
    BUTTON_WIDTH = 10,
    PLATE_WIDTH = 54,
    WIDE = 70
};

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
    const char *title = playerTitle(&view->session->options, seat, name);
    const char *deals = seat == round->dealer ? ", dealer" : "";
    const char *score = FORMATTED("tricks %d  %s %d", round->tricks[seat],
                                  round->euchre ? "points" : "rounds",
                                  scoreOf(view->shown->score, seat));
    Plate plate = {FORMATTED("%s%s", title, deals),
                   FORMATTED("%s%s", name, deals), score, score};
    row = rectAlign(row, ALIGN_CENTRE, smaller(row.width, PLATE_WIDTH));
    platePaint(canvas, row, plate, seat, seat == round->toMove);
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
            canvasText(canvas, rectRow(rect, card.height), ALIGN_CENTRE,
                       GOLD_TEXT, FORMATTED("%c", view->keys[i]));
        }
    }
}

// The calls are buttons, in the row under the hand.
static void paintCalls(const TableView *view, Canvas *canvas, Rect row)
{
    Size button = {row.width >= WIDE ? LABEL_WIDTH : BUTTON_WIDTH, 1};
    for (int i = 0; i < view->numOffers && !(view->legal & ALL_CARDS); i++) {
        Move call = view->offers[i];
        char name[MOVE_NAME_SIZE];
        Rect rect = slot(row, button, i, view->numOffers);
        Style style = i == view->cursor ? CHOSEN_TEXT : BAR_TEXT;
        canvasFill(canvas, rect, style, " ");
        canvasText(canvas, rect, ALIGN_CENTRE, style,
                   FORMATTED("%c %s", view->keys[i], moveName(call, name)));
        if (i == view->cursor) {
            canvasFill(canvas, (Rect){rect.x - 1, rect.y, 1, 1}, GOLD_TEXT,
                       ">");
        }
        canvasSetTarget(canvas, rect, FIRST_TARGET + call);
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
        canvasText(canvas, room, ALIGN_CENTRE, QUIET_TEXT,
                   open ? "turned up" : "turned down");
        cardDraw(canvas, slot(rectRow(room, 1), card, 0, 1),
                 faceOf(round->turnedUp, open ? WHITE : GREY));
        return;
    }
    bool wide = room.width >= WIDE / 3;
    canvasText(canvas, room, ALIGN_CENTRE, GOLD_TEXT,
               FORMATTED("%s %s%s", cardPip(canvas, PIPS[round->trump]),
                         getSuit(round->trump), wide ? " are trump" : ""));
    if (round->maker != NOBODY) {
        canvasText(canvas, rectRow(room, 1), ALIGN_CENTRE, PLAIN_TEXT,
                   FORMATTED("%sby %s", wide ? "called " : "",
                             view->players.of[round->maker].inSentence));
    }
}

// Three parts, side by side: trump, the trick, and the last trick.
static void paintMiddle(const TableView *view, Canvas *canvas, Rect row,
                        Size card)
{
    const Round *round = &view->shown->round;
    int third = smaller(LABEL_WIDTH + 3 * card.width, row.width / 3);
    Rect room = {row.x + (row.width - 3 * third) / 2, row.y, third, 1};
    paintTrump(view, canvas, room, card);

    bool decided = round->trick[0] != NO_MOVE && round->trick[1] != NO_MOVE;
    int rounds = view->session->game->rules.rounds;
    const char *label =
        round->euchre ? FORMATTED("first to %d", POINTS_TO_WIN)
                      : FORMATTED("round %d of %d", round->number, rounds);
    room.x += third;
    canvasText(canvas, room, ALIGN_CENTRE, QUIET_TEXT, label);
    paintTrick(view, canvas, room, card, round->trick,
               decided ? round->lastWinner : NOBODY);

    room.x += third;
    if (round->lastTrick[0] != NO_MOVE && !decided) {
        canvasText(canvas, room, ALIGN_CENTRE, QUIET_TEXT, "last trick");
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
