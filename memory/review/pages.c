#include "memory/review/pages.h"

#include "memory/review/commentary.h"
#include "memory/review/graph.h"
#include "memory/table/board.h"

enum {
    WIDE = 80,
    ROOM_FOR_MARGIN = 30,
    HEADING_WIDTH = 48, // with the title, and without a name
    MAX_WIDTH = 120,
    CAPTION_ROWS = 3,
    MIN_BOARD_ROWS = 1 + NUM_OF_ROWS,
    MIN_GRAPH_ROWS = 2, // with its row of marks
    MAX_GRAPH_ROWS = 22
};

static const Style PLAIN = {CHALK, FELT, false};
static const Style STRONG = {CHALK, FELT, true};
static const Style QUIET = {FAINT, FELT, false};

static int clamp(int value, int least, int most)
{
    value = value < most ? value : most;
    return value > least ? value : least;
}

static bool isWide(const Canvas *canvas)
{
    return canvas->size.width >= WIDE;
}

// Cuts rows off the top of the room, as many as it has, and returns them.
static Rect takeRows(Rect *room, int rows)
{
    Rect top = {room->x, room->y, room->width, clamp(rows, 0, room->height)};
    room->y += top.height;
    room->height -= top.height;
    return top;
}

static int linesOf(Canvas *canvas, Rect room, const char *text)
{
    return canvasWrap(canvas, takeRows(&room, 0), ALIGN_LEFT, PLAIN, text, 0);
}

int pagesNextForgotten(const Pages *pages, int number)
{
    int seat = seatUnderReview(pages->options);
    while (++number <= pages->analysis.numTurns) {
        const TurnReview *review = &pages->analysis.turns[number];
        if (turnForgot(review) &&
            (seat == NOBODY || seat == review->turn.seat)) {
            return number;
        }
    }
    return VERDICT_PAGE;
}

// Each mark under the graph is the key that goes to its turn.
static void paintGraph(const Pages *pages, Canvas *canvas, Rect area)
{
    const Analysis *analysis = &pages->analysis;
    const Style key = {GOLD, FELT, true};
    graphPaint(canvas, area, analysis, pages->page);
    for (int number = pagesNextForgotten(pages, 0); number != VERDICT_PAGE;
         number = pagesNextForgotten(pages, number)) {
        graphMark(canvas, area, analysis, number, QUIET, "f");
    }
    for (int i = pages->numCostliest - 1; i >= 0; i--) {
        const char digit[] = {(char)('1' + i), '\0'};
        graphMark(canvas, area, analysis, pages->costliest[i], key, digit);
    }
    if (pages->page != VERDICT_PAGE) {
        graphMark(canvas, area, analysis, pages->page, key,
                  canvasSymbol(canvas, "▲", "^"));
    }
}

static void paintVerdict(const Pages *pages, Canvas *canvas, Rect room)
{
    StrBuf verdict = {0};
    StrBuf notes = {0};
    commentOnGame(pages->options, &pages->analysis, &verdict);
    commentOnMistakes(pages->options, &pages->analysis, &notes);
    int verdictRows = linesOf(canvas, room, verdict.data);
    int spare = room.height - verdictRows - linesOf(canvas, room, notes.data);
    // The graph takes the rest, less three gaps. An even height, with the
    // marks, gives it a middle row.
    int graphRows =
        clamp(spare - 3, 2 * MIN_GRAPH_ROWS, MAX_GRAPH_ROWS) / 2 * 2;
    int gap = spare - graphRows >= 3;

    takeRows(&room, (spare - graphRows - 2 * gap + 1) / 2);
    canvasWrap(canvas, takeRows(&room, verdictRows), ALIGN_CENTRE, STRONG,
               verdict.data, 0);
    takeRows(&room, gap);
    if (room.height >= MIN_GRAPH_ROWS) {
        paintGraph(pages, canvas, takeRows(&room, graphRows));
    }
    takeRows(&room, gap);
    canvasWrap(canvas, room, ALIGN_CENTRE, PLAIN, notes.data, 0);
    strbufFree(&verdict);
    strbufFree(&notes);
}

// The places to mark as better than those picked.
static Bits betterPlaces(const TurnReview *review)
{
    if (!turnWasMistake(review)) {
        return 0;
    }
    if (review->missedPair != 0) {
        return review->missedPair;
    }
    Reason reason = review->better.reason;
    if (reason == START_NEW || reason == FINISH_NEW) {
        return bitsLowest(review->unseen); // one is as good as another
    }
    return bit(review->better.place);
}

// Puts a star on either side of a card, which it finds by its click target.
static void paintStars(Canvas *canvas, Rect board, int place)
{
    ClickTarget card = FIRST_TARGET + place;
    for (int y = board.y; y < board.y + board.height; y++) {
        for (int x = board.x; x < board.x + board.width; x++) {
            const Cell *cell = canvasCell(canvas, x, y);
            const Cell *left = canvasCell(canvas, x - 1, y);
            const Cell *right = canvasCell(canvas, x + 1, y);
            if (cell != NULL && cell->target != card &&
                ((left != NULL && left->target == card) ||
                 (right != NULL && right->target == card))) {
                canvasFill(canvas, (Rect){x, y, 1, 1},
                           (Style){WHITE, RED, true}, "*");
            }
        }
    }
}

static void paintBoard(const Pages *pages, Canvas *canvas, Rect area)
{
    const TurnReview *review = &pages->analysis.turns[pages->page];
    const Turn *turn = &review->turn;
    Bits turned = bit(turn->places[0]) | bit(turn->places[1]);
    CardArt cards[NUM_OF_CARDS_IN_DECK];
    for (int place = 0; place < NUM_OF_CARDS_IN_DECK; place++) {
        const Card *card = &pages->analysis.cards[place];
        if (bitsHave(turned, place)) {
            cards[place] = boardFace(card, turn->matched ? MINT : WHITE);
            cards[place].cursor = true;
        } else if (bitsHave(review->seen, place)) {
            cards[place] = boardFace(card, WHITE);
        } else {
            cards[place] = (CardArt){.side = bitsHave(review->unseen, place)
                                                 ? CARD_BACK
                                                 : CARD_ABSENT};
        }
    }
    Rect board = boardPaint(canvas, area, pages->options, cards, (Pick){0});
    for (Bits rest = betterPlaces(review) & ~turned; rest != 0;
         rest = bitsRest(rest)) {
        paintStars(canvas, board, bitsFirst(rest));
    }
}

// The graph gets a quarter of the rows, if the board and the words leave them.
static void paintTurn(const Pages *pages, Canvas *canvas, Rect room, Rect whole)
{
    StrBuf caption = {0};
    commentOnTurn(pages->options, &pages->analysis.turns[pages->page],
                  isWide(canvas) ? "\n" : "", &caption);
    int captionRows = clamp(linesOf(canvas, room, caption.data), CAPTION_ROWS,
                            room.height - MIN_BOARD_ROWS);
    takeRows(&room, room.height >= ROOM_FOR_MARGIN);
    int spare = room.height - captionRows - MIN_BOARD_ROWS;
    if (spare >= MIN_GRAPH_ROWS) {
        int rows = clamp((room.height + 2) / 8 * 2, MIN_GRAPH_ROWS, spare);
        paintGraph(pages, canvas, takeRows(&room, rows));
    }
    Rect board = takeRows(&room, room.height - captionRows);
    board.x = whole.x;
    board.width = whole.width;
    paintBoard(pages, canvas, board);
    canvasWrap(canvas, room, ALIGN_CENTRE, STRONG, caption.data, 0);
    strbufFree(&caption);
}

// Says, in the top bar, which page this is or what its graph shows.
static void paintHeading(const Pages *pages, Canvas *canvas)
{
    const Analysis *analysis = &pages->analysis;
    const TurnReview *review = &analysis->turns[pages->page];
    bool solo = analysis->deal.numPlayers == 1;
    const char *name = nameInSentence(pages->options, 0);
    StrBuf heading = {0};
    if (pages->page == VERDICT_PAGE) {
        strbufPrintf(&heading, "review: %s %s ",
                     solo ? "cards won by" : "chance for", name);
    } else {
        strbufPrintf(&heading, "turn %d of %d ", pages->page,
                     analysis->numTurns);
    }
    if (pages->page != VERDICT_PAGE && !solo) {
        // A long name must not push the number out.
        bool named =
            canvasMeasure(canvas, name) + HEADING_WIDTH <= canvas->size.width;
        strbufPrintf(&heading, "  chance%s%s: %.1f%% ", named ? " for " : "",
                     named ? name : "", pointsOf(review->chance));
    }
    int indent = canvasMeasure(canvas, pages->frame->title) + 2;
    canvasText(canvas, (Rect){indent, 0, canvas->size.width - indent, 1},
               ALIGN_RIGHT, (Style){CHALK, SHADE, false}, heading.data);
    strbufFree(&heading);
}

// Offers only the keys that have somewhere to go.
static Rect paintFrame(const Pages *pages, Canvas *canvas)
{
    bool wide = isWide(canvas);
    StrBuf buttons = {0};
    strbufAppend(&buttons, wide ? "< back|> next|v verdict" : "<|>|v");
    for (int i = 0; i < pages->numCostliest; i++) {
        strbufPrintf(&buttons, "|%d", i + 1);
    }
    if (wide && pages->numCostliest > 0) {
        strbufAppend(&buttons, " costliest");
    }
    if (pagesNextForgotten(pages, 0) != VERDICT_PAGE) {
        strbufAppend(&buttons, wide ? "|f forgot" : "|f");
    }
    strbufAppend(&buttons, "|? help|x close|q quit");
    Rect room = framePaint(pages->frame, canvas, buttons.data);
    strbufFree(&buttons);
    return room;
}

void pagesPaint(void *subject, Canvas *canvas)
{
    const Pages *pages = subject;
    Rect whole = paintFrame(pages, canvas);
    int width = clamp(whole.width - 2, 0, MAX_WIDTH);
    Rect room = {(whole.width - width) / 2, whole.y, width, whole.height};
    paintHeading(pages, canvas);
    if (pages->page == VERDICT_PAGE) {
        paintVerdict(pages, canvas, room);
    } else {
        paintTurn(pages, canvas, room, whole);
    }
}
