#include "common/app/app.h"

#include "common/app/choices.h"

#include "common/base/alloc.h"

enum { MAX_GAMES = MAX_MENU_LINES - 2 }; // beside Continue and Progress

struct Lobby {
    App *app;
    Menu menu;
    Options asked;  // what the command line gives, for whichever game is next
    Options seats;  // for a game that has no choices of its own yet
    Options played; // of the last game, if its `specs` is not NULL
    Session saved;
    MenuGame games[MAX_GAMES];
    int numGames;
    const NamedGame *last; // the one that was last opened, or NULL
};

// Each step overrides the one before it: the seats that were last chosen, the
// game's own settings, what was last chosen for it, and the command line.
static bool offerGame(Lobby *lobby, const NamedGame *game, MenuGame *offer)
{
    *offer = (MenuGame){game, .options = lobby->asked, .detail = ""};
    Options *options = &offer->options;
    snprintf(offer->name, sizeof offer->name, "%s", game->name);
    snprintf(offer->key, sizeof offer->key, "%s", game->key ? game->key : "");
    optionsReset(options, FOR_VIEW);
    rowsCopy(game->rows, options, &lobby->seats);
    for (const Preset *preset = game->presets; preset->option; preset++) {
        options->of[preset->option] =
            (OptionValue){.given = true, .number = preset->number};
    }
    if (game->setUp != NULL && !game->setUp(offer)) {
        return false;
    }
    Options kept = *options;
    choicesRead(lobby->app->session.type, offer->key, &kept);
    optionsOverride(&kept, &lobby->asked, FOR_VIEW);
    rowsCopy(game->rows, options, &kept);
    return true;
}

static void offerGames(Lobby *lobby)
{
    const GameType *type = lobby->app->session.type;
    lobby->seats = optionsDefault(type->options);
    choicesRead(type, NULL, &lobby->seats);
    if (!lobby->seats.of[OPT_P2].given) {
        lobby->seats.of[OPT_P2].number = type->menuPlayer2;
    }
    lobby->numGames = 0;
    for (const NamedGame *game = type->namedGames; game->name; game++) {
        lobby->numGames +=
            offerGame(lobby, game, &lobby->games[lobby->numGames]);
    }
}

static void remember(const Lobby *lobby, const MenuGame *offer)
{
    Options shown = optionsDefault(offer->options.specs);
    rowsCopy(offer->game->rows, &shown, &offer->options);
    choicesWrite(lobby->app->session.type, offer->key, &shown);
}

// Whether the game's rows can be set so that it is the game of these options.
static bool fits(const MenuGame *offer, const Options *options)
{
    Options nearest = offer->options;
    rowsCopy(offer->game->rows, &nearest, options);
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        const OptionValue *value = &nearest.of[spec->id];
        if (spec->scope != FOR_RUN && value->given &&
            !optionValuesAgree(value, &options->of[spec->id])) {
            return false;
        }
    }
    return offer->game->rows != NULL;
}

// The first game that fits, or NULL. The one last opened comes before others.
static MenuGame *findGame(Lobby *lobby, const Options *options)
{
    MenuGame *found = NULL;
    for (int i = 0; i < lobby->numGames; i++) {
        MenuGame *offer = &lobby->games[i];
        if ((!found || offer->game == lobby->last) && fits(offer, options)) {
            found = offer;
        }
    }
    return found;
}

static void addLine(Menu *menu, const char *label, const char *value,
                    const char *about)
{
    menu->lines[menu->count++] = (MenuLine){label, value, .about = about};
}

static void lookUp(const Lobby *lobby, MenuGame *offer)
{
    if (offer->game->lookUp != NULL) {
        offer->game->lookUp(lobby->app->session.type, offer);
    }
}

static bool quits(Key key)
{
    return key.kind == KEY_STOP || keyIsOneOf(key, "q");
}

static Next continueSaved(Lobby *lobby)
{
    lobby->app->session = lobby->saved;
    lobby->played = lobby->saved.options;
    lobby->saved = sessionLike(&lobby->saved);
    return NEXT_GO_ON;
}

// Returns whether the key was one that changes the row.
static bool changeRow(Menu *menu, const MenuRow *row, Options *options, Key key)
{
    const MenuLine *line = &menu->lines[menu->cursor];
    if (key.kind == KEY_LEFT || key.kind == KEY_RIGHT) {
        rowStep(row, options, key.kind == KEY_LEFT ? -1 : 1);
        return true;
    }
    // Enter or Backspace edits a person's name, and a letter starts a new one.
    bool edits = line->isName && (key.kind == KEY_ENTER || key.code == '\b');
    bool starts = key.typed > ' ' && key.typed != '?';
    if (row->name == NULL || !(edits || starts)) {
        return false;
    }
    char name[NAME_SIZE] = "";
    if (edits && !optionIsDefault(options, optionFind(options, row->name))) {
        snprintf(name, sizeof name, "%.*s", NAME_SIZE - 1, line->value);
    }
    if (menuTypeName(menu, key, name)) {
        rowSeat(row, options, name);
    }
    return true;
}

static bool mayReplaceSaved(Lobby *lobby)
{
    return sessionHasOwnSave(&lobby->app->session) ||
           !sessionIsUnderWay(&lobby->saved) ||
           panelConfirm(&lobby->menu.table->screen, "Give up the saved game?",
                        "A new game will take its place.", 'y');
}

// Lists the second step's lines, and notes which of them are rows.
static void listRows(Lobby *lobby, MenuGame *offer, bool canContinue,
                     const MenuRow *rows[MAX_MENU_LINES])
{
    const NamedGame *game = offer->game;
    Menu *menu = &lobby->menu;
    menu->title = offer->name;
    menu->count = 0;
    if (canContinue) {
        addLine(menu, "Continue", "",
                "Go on with the saved game, with the same players.");
    }
    lookUp(lobby, offer);
    const char *start = canContinue ? "Start a new game" : "Start";
    addLine(menu, offer->isUnderWay ? "Continue" : start, offer->detail,
            game->about);
    for (const MenuRow *row = game->rows; row->label != NULL; row++) {
        if (row->applies == NULL || row->applies(&offer->options)) {
            rows[menu->count] = row;
            menu->lines[menu->count++] = rowLine(row, &offer->options);
        }
    }
    addLine(menu, "Back", "Esc", "Choose another game.");
}

// The second step. It returns NEXT_MENU to go back to the first.
static Next setUpGame(Lobby *lobby, MenuGame *offer, bool canContinue)
{
    Session *session = &lobby->app->session;
    const NamedGame *game = lobby->last = offer->game;
    Menu *menu = &lobby->menu;
    bool changed = false;
    Next next = NEXT_GO_ON;
    for (menu->cursor = 0; next == NEXT_GO_ON;) {
        const MenuRow *rows[MAX_MENU_LINES] = {NULL};
        listRows(lobby, offer, canContinue, rows);
        session->options = rowsGame(game->rows, &offer->options);
        Error clash;
        bool playable = session->type->checkOptions(&session->options, &clash);
        StrBuf progress = {0};
        if (!playable) {
            menu->notice = clash.text;
        } else if (game->tellProgress && !menu->notice && menu->cursor == 0) {
            game->tellProgress(&session->options, &progress);
            menu->notice = progress.data;
        }
        Key key = menuKey(menu);
        strbufFree(&progress);
        const MenuRow *row = rows[menu->cursor];
        bool enters = key.kind == KEY_ENTER;
        if (row != NULL && changeRow(menu, row, &offer->options, key)) {
            changed = true;
            if (row->name != NULL) {
                rowCopy(row, &lobby->seats, &offer->options);
            }
        } else if (quits(key) || key.kind == KEY_ESCAPE ||
                   (enters && menu->cursor == menu->count - 1)) {
            next = quits(key) ? NEXT_QUIT : NEXT_MENU;
        } else if (enters && canContinue && menu->cursor == 0) {
            optionsOverride(&lobby->saved.options, &offer->options, FOR_VIEW);
            continueSaved(lobby);
            break;
        } else if (enters && playable && mayReplaceSaved(lobby)) {
            lobby->played = offer->options;
            changed = true;
            break;
        }
    }
    if (changed) {
        remember(lobby, offer);
        choicesWrite(session->type, NULL, &lobby->seats);
    }
    return next;
}

static void showProgress(Lobby *lobby)
{
    const Session *session = &lobby->app->session;
    Screen *screen = &lobby->menu.table->screen;
    StrBuf text = {0};
    Error cause;
    if (!statsAll(session, &text, &cause)) {
        warningGive(session->type->name, "No records", &cause);
    }
    panelTell(screen, "Progress", text.data);
    strbufFree(&text);
}

// Returns the line of the first game, which Continue may come before.
static int listGames(Lobby *lobby)
{
    Menu *menu = &lobby->menu;
    offerGames(lobby);
    menu->title = "Choose a game";
    menu->count = menu->cursor = 0;
    // The cursor starts on a game that is under way, or else on the last
    // played.
    bool isFirstVisit = !lobby->last && !sessionIsUnderWay(&lobby->saved);
    const MenuGame *saved =
        lobby->saved.game ? findGame(lobby, &lobby->saved.options) : NULL;
    if (sessionIsUnderWay(&lobby->saved)) {
        addLine(menu, "Continue", saved != NULL ? saved->name : "",
                "Go on with the saved game.");
    } else if (saved != NULL && isFirstVisit) {
        lobby->last = saved->game;
    }
    int first = menu->count;
    for (int i = 0; i < lobby->numGames; i++) {
        MenuGame *offer = &lobby->games[i];
        lookUp(lobby, offer);
        if (offer->isUnderWay && isFirstVisit) {
            lobby->last = offer->game;
        }
        menu->cursor = offer->game == lobby->last ? menu->count : menu->cursor;
        addLine(menu, offer->name, offer->detail, offer->game->about);
    }
    addLine(menu, "Progress", "", "Each player's games so far.");
    return first;
}

// The first step. It returns NEXT_MENU if the player comes back to it.
static Next chooseGame(Lobby *lobby)
{
    Menu *menu = &lobby->menu;
    int first = listGames(lobby);
    for (Key key; !quits(key = menuKey(menu));) {
        int chosen = menu->cursor - first;
        if (key.kind != KEY_ENTER) {
            continue;
        }
        if (chosen < 0) {
            return continueSaved(lobby);
        }
        if (chosen == lobby->numGames) {
            showProgress(lobby);
        } else if (lobby->games[chosen].game->rows != NULL) {
            return setUpGame(lobby, &lobby->games[chosen], false);
        } else {
            panelTell(&menu->table->screen, lobby->games[chosen].name,
                      lobby->games[chosen].game->help);
        }
    }
    return NEXT_QUIT;
}

// Finds the game that was played last, if any, and sets its rows to match.
static MenuGame *findPlayed(Lobby *lobby)
{
    if (lobby->played.specs == NULL) {
        return NULL;
    }
    optionsReset(&lobby->asked, FOR_VIEW); // that game has had them
    optionsReset(&lobby->played, FOR_RUN);
    offerGames(lobby);
    MenuGame *offer = findGame(lobby, &lobby->played);
    if (offer != NULL) {
        rowsCopy(offer->game->rows, &offer->options, &lobby->played);
    }
    return offer;
}

Lobby *lobbyOpen(App *app, Table *table)
{
    Lobby *lobby = allocate(sizeof *lobby);
    lobby->app = app;
    lobby->menu.table = table;
    lobby->asked = app->session.options;
    optionsReset(&lobby->asked, FOR_GAME);
    if (app->session.game != NULL) {
        lobby->played = lobby->asked;
        optionsOverride(&lobby->played, &app->session.options, FOR_GAME);
    }
    // A game that has no key of its own is put on the menu by a command line,
    // so it keeps the seats that the command line gave it.
    const MenuGame *offer = findPlayed(lobby);
    if (offer != NULL && offer->game->key == NULL) {
        remember(lobby, offer);
    }
    return lobby;
}

bool lobbyChoose(Lobby *lobby)
{
    App *app = lobby->app;
    sessionFree(&app->session);
    app->hasOwnSaver = false;
    MenuGame *played = findPlayed(lobby);
    lobby->saved = (Session){app->session.type, .options = lobby->asked};
    Error cause;
    if (storeFailed(saverLoad(&app->saver, &lobby->saved, &cause))) {
        warningGive(app->session.type->name, "Not saved", &cause);
    }
    Next next = NEXT_MENU;
    if (played != NULL) {
        next = setUpGame(lobby, played,
                         sessionIsUnderWay(&lobby->saved) &&
                             fits(played, &lobby->saved.options));
    }
    while (next == NEXT_MENU) {
        next = chooseGame(lobby);
    }
    sessionFree(&lobby->saved);
    return next == NEXT_GO_ON;
}
