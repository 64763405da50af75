#include "common/app/menu_rows.h"

enum { MAX_CHOICES = 16 };

typedef struct {
    MenuChoice all[MAX_CHOICES];
    int count;
    int chosen;
} Choices;

static Choices choicesOf(const MenuRow *row, const Options *options)
{
    Choices choices = {0};
    const OptionSpec *spec =
        row->option != NULL ? optionFind(options, row->option) : NULL;
    for (int i = 0; spec != NULL && spec->choices[i].name != NULL; i++) {
        choices.all[choices.count++] = (MenuChoice){
            spec->choices[i].name, spec->id, i, spec->choices[i].about};
    }
    for (const MenuChoice *more = row->more; more && more->name; more++) {
        choices.all[choices.count++] = *more;
    }
    for (int i = 0; i < choices.count; i++) {
        if (options->of[choices.all[i].option].number ==
            choices.all[i].number) {
            choices.chosen = i;
        }
    }
    return choices;
}

// A row's choices may set different options. This gives them their defaults.
static void clear(const Choices *choices, Options *options)
{
    const Options usual = optionsDefault(options->specs);
    for (int i = 0; i < choices->count; i++) {
        options->of[choices->all[i].option] = usual.of[choices->all[i].option];
    }
}

static void choose(const Choices *choices, int which, Options *options)
{
    clear(choices, options);
    options->of[choices->all[which].option] =
        (OptionValue){.given = true, .number = choices->all[which].number};
}

// A seat's first choice is a person, and its option's others are computers.
MenuLine rowLine(const MenuRow *row, const Options *options)
{
    Choices choices = choicesOf(row, options);
    const MenuChoice *choice = &choices.all[choices.chosen];
    MenuLine line = {row->label, choice->name, choice->about,
                     .hasArrows = choices.count > 1,
                     .isSeat = row->name != NULL};
    line.isName = line.isSeat && choices.chosen == 0;
    line.isComputer = line.isSeat && choice->number > HUMAN &&
                      choice->option == choices.all[0].option;
    if (line.isName) {
        const OptionSpec *spec = optionFind(options, row->name);
        line.value = optionIsDefault(options, spec)
                         ? "a person"
                         : options->of[spec->id].name;
        line.about = line.hasArrows ? "Type a name, or choose who sits here "
                                      "with Left and Right."
                                    : "Type your name.";
    }
    return line;
}

void rowStep(const MenuRow *row, Options *options, int step)
{
    Choices choices = choicesOf(row, options);
    choose(&choices, (choices.chosen + choices.count + step) % choices.count,
           options);
}

void rowSeat(const MenuRow *row, Options *options, const char *name)
{
    const OptionSpec *spec = optionFind(options, row->name);
    Choices choices = choicesOf(row, options);
    choose(&choices, 0, options);
    optionSet(options, spec, *name != '\0' ? name : spec->initial, &(Error){0});
}

void rowCopy(const MenuRow *row, Options *options, const Options *from)
{
    Choices choices = choicesOf(row, from);
    choose(&choices, choices.chosen, options);
    if (row->name != NULL) {
        size_t id = optionFind(from, row->name)->id;
        options->of[id] = from->of[id];
    }
}

void rowsCopy(const MenuRow rows[], Options *options, const Options *from)
{
    for (const MenuRow *row = rows; row && row->label; row++) {
        rowCopy(row, options, from);
    }
}

Options rowsGame(const MenuRow rows[], const Options *options)
{
    Options game = *options;
    for (const MenuRow *row = rows; row->label != NULL; row++) {
        Choices choices = choicesOf(row, options);
        bool hidden = row->applies != NULL && !row->applies(options);
        if (hidden) {
            clear(&choices, &game);
        }
        if (row->name != NULL && (hidden || choices.chosen > 0)) {
            const OptionSpec *spec = optionFind(options, row->name);
            game.of[spec->id] = optionDefault(spec);
        }
    }
    return game;
}
