#include "memory/review/pages.h"

#include "common/base/number.h"
#include "memory/faces.h"
#include "memory/review/commentary.h"
#include "memory/review/graph.h"
#include "memory/review/reasons.h"
#include "memory/review/verdict.h"
#include "memory/table/board.h"

enum {
    WIDE = 80,
    ROOM_FOR_MARGIN = 30,
    HEADING_WIDTH = 48, // with the title, and without a name
    MAX_WIDTH = 120,
    MAX_LIST_WIDTH = 78,
    KEY_WIDTH = 3,
    NUM_GAPS = 3, // on the verdict's page
    CAPTION_ROWS = 3,
    MIN_BOARD_ROWS = 1 + NUM_OF_ROWS,
    ROOMY_BOARD_ROWS = 1 + 4 * NUM_OF_ROWS,
    MIN_GRAPH_ROWS = 2, // with its row of marks
    MAX_GRAPH_ROWS = 22
};

static const Style PLAIN = {CHALK, FELT, false};
static const Style STRONG = {CHALK, FELT, true};
static const Style KEY = {GOLD, FELT, true};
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
    Bits seats = seatsUnderReview(pages->options);
    while (++number <= pages->analysis.numTurns) {
        const TurnReview *review = &pages->analysis.turns[number];
        if (turnForgot(review) && bitsHave(seats, review->turn.seat)) {
            return number;
        }
    }
    return VERDICT_PAGE;
}

// How many of the worst mistakes have a button, and a mark under the graph.
static int numMarked(const Pages *pages)
{
    return clamp(pages->mistakes.count, 0, NUM_COSTLIEST);
}

// Each mark under the graph is the key that goes to its turn.
static void paintGraph(const Pages *pages, Canvas *canvas, Rect area)
{
    const Analysis *analysis = &pages->analysis;
    graphPaint(canvas, area, analysis, pages->page);
    for (int number = pagesNextForgotten(pages, 0); number != VERDICT_PAGE;
         number = pagesNextForgotten(pages, number)) {
        graphMark(canvas, area, analysis, number, QUIET, "f");
    }
    for (int i = numMarked(pages) - 1; i >= 0; i--) {
        const char digit[] = {(char)('1' + i), '\0'};
        graphMark(canvas, area, analysis, pages->mistakes.list[i].turn, KEY,
                  digit);
    }
    if (pages->page != VERDICT_PAGE) {
        graphMark(canvas, area, analysis, pages->page, KEY,
                  canvasSymbol(canvas, "▲", "^"));
    }
}

// Lists as many whole mistakes as fit, each after its key. Returns the rows
// that they take, and only measures unless it is asked to draw.
static int paintMistakes(const Pages *pages, Canvas *canvas, Rect room,
                         bool draws)
{
    int most =
        analysisHasChances(&pages->analysis) ? NUM_COSTLIEST : MISTAKE_KEYS;
    int width = clamp(room.width, 0, MAX_LIST_WIDTH);
    Rect list = {room.x + (room.width - width) / 2 + KEY_WIDTH, room.y,
                 width - KEY_WIDTH, room.height};
    bool fits = true;
    for (int i = 0; i < clamp(pages->mistakes.count, 0, most) && fits; i++) {
        StrBuf text = {0};
        sayMistake(pages->options, &pages->analysis, &pages->mistakes.list[i],
                   &text);
        int rows = linesOf(canvas, list, text.data);
        fits = rows <= list.height;
        Rect item = takeRows(&list, fits ? rows : 0);
        if (fits && draws) {
            const char digit[] = {(char)('1' + i), '\0'};
            canvasWrap(canvas, item, ALIGN_LEFT, PLAIN, text.data, 0);
            item.x -= KEY_WIDTH;
            item.width += KEY_WIDTH;
            canvasText(canvas, item, ALIGN_LEFT, KEY, digit);
            canvasSetTarget(canvas, item, digit[0]);
        }
        strbufFree(&text);
    }
    return room.height - list.height;
}

// Adds how many pairs each player forgot, for those who forgot any. Alone, the
// verdict has said it.
static void countForgotten(const Pages *pages, StrBuf *out)
{
    int numPlayers = pages->analysis.deal.numPlayers;
    strbufAppend(out, "");
    for (int seat = 0; seat < numPlayers && numPlayers > 1; seat++) {
        int count = pairsForgottenBy(&pages->analysis, seat);
        if (count > 0) {
            strbufPrintf(out, "%s%s forgot %d pair%s.",
                         out->length > 0 ? " " : "",
                         subjectName(pages->options, seat, STARTING), count,
                         plural(count));
        }
    }
}

// The verdict comes first, and then the graph's least. The counts, the mistakes
// and the gaps get what they need of the rest, and the graph all that is left.
static void paintVerdict(const Pages *pages, Canvas *canvas, Rect room)
{
    StrBuf counts = {0};
    countForgotten(pages, &counts);
    bool hasGraph = analysisHasChances(&pages->analysis);
    Rect rest = room;
    int verdictRows =
        takeRows(&rest, linesOf(canvas, room, pages->verdict.data)).height;
    int graphRows = takeRows(&rest, hasGraph ? 2 * MIN_GRAPH_ROWS : 0).height;
    int countRows = takeRows(&rest, linesOf(canvas, room, counts.data)).height;
    int listRows =
        takeRows(&rest, paintMistakes(pages, canvas, rest, false)).height;
    int gap = rest.height >= NUM_GAPS;
    takeRows(&rest, gap * NUM_GAPS);
    if (hasGraph) { // an even height, with the marks, gives it a middle row
        int more = clamp(rest.height, 0, MAX_GRAPH_ROWS - graphRows) / 2 * 2;
        graphRows += takeRows(&rest, more).height;
    }

    takeRows(&room, gap + rest.height / 2);
    canvasWrap(canvas, takeRows(&room, verdictRows), ALIGN_CENTRE, STRONG,
               pages->verdict.data, 0);
    takeRows(&room, gap);
    if (graphRows >= MIN_GRAPH_ROWS) {
        paintGraph(pages, canvas, takeRows(&room, graphRows));
    }
    paintMistakes(pages, canvas, takeRows(&room, listRows), true);
    takeRows(&room, gap);
    canvasWrap(canvas, takeRows(&room, countRows), ALIGN_CENTRE, QUIET,
               counts.data, 0);
    strbufFree(&counts);
}

// The places to mark as better than those picked.
static Bits betterPlaces(const TurnReview *review)
{
    if (!turnWasMistake(review)) {
        return 0;
    }
    if (review->missedPair != 0) {
        return review->missedPair | review->forgotten;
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

// What was turned, what was wrong with that, and the figures.
static void writeCaption(const Pages *pages, const char *lineBreak, StrBuf *out)
{
    const TurnReview *review = &pages->analysis.turns[pages->page];
    sayPicks(pages->options, &pages->analysis, pages->page, out);
    if (turnWasMistake(review)) {
        strbufAppend(out, lineBreak);
        sayWhyTurn(pages->options, &pages->analysis, pages->page, out);
    }
    StrBuf figures = {0};
    commentOnCost(review, &figures);
    if (figures.length > 0) {
        strbufPrintf(out, "%s%s", lineBreak, figures.data + 1);
    }
    strbufFree(&figures);
}

// The graph gets a quarter of the rows, if the board and the words leave them.
// Pictures and words need more of the room than playing cards do.
static void paintTurn(const Pages *pages, Canvas *canvas, Rect room, Rect whole)
{
    StrBuf caption = {0};
    writeCaption(pages, isWide(canvas) ? "\n" : " ", &caption);
    int captionRows = clamp(linesOf(canvas, room, caption.data), CAPTION_ROWS,
                            room.height - MIN_BOARD_ROWS);
    takeRows(&room, room.height >= ROOM_FOR_MARGIN);
    int boardRows = facesOf(pages->options) == FACES_CARDS ? MIN_BOARD_ROWS
                                                           : ROOMY_BOARD_ROWS;
    int spare = room.height - captionRows - boardRows;
    if (analysisHasChances(&pages->analysis) && spare >= MIN_GRAPH_ROWS) {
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
    bool hasGraph = analysisHasChances(analysis);
    const char *name = nameInSentence(pages->options, 0);
    StrBuf heading = {0};
    if (pages->page == VERDICT_PAGE && hasGraph) {
        strbufPrintf(&heading, "review: chance for %s ", name);
    } else if (pages->page == VERDICT_PAGE) {
        strbufAppend(&heading, "review ");
    } else {
        strbufPrintf(&heading, "turn %d of %d ", pages->page,
                     analysis->numTurns);
    }
    if (pages->page != VERDICT_PAGE && hasGraph) {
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
    for (int i = 0; i < numMarked(pages); i++) {
        strbufPrintf(&buttons, "|%d", i + 1);
    }
    if (wide && numMarked(pages) > 0) {
        strbufAppend(&buttons, " mistakes");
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
