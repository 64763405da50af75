#include "common/table/menu.h"

#include <string.h>

enum { MAX_CHOICES = 16 };

typedef struct {
    MenuChoice all[MAX_CHOICES];
    int count;
    int chosen;
} Choices;

bool rowApplies(const MenuRow *row, const Options *options)
{
    return row->applies == NULL || row->applies(options);
}

bool rowIsName(const MenuRow *row, const Options *options)
{
    return optionFind(options, row->option)->takes == TAKES_NAME;
}

static Choices choicesOf(const MenuRow *row, const Options *options)
{
    Choices choices = {0};
    const OptionSpec *spec = optionFind(options, row->option);
    for (int i = 0; spec->choices && spec->choices[i].name; i++) {
        const Choice *choice = &spec->choices[i];
        if (choice->about != NULL) {
            choices.all[choices.count++] =
                (MenuChoice){choice->name, spec->id, i, choice->about};
        }
    }
    for (const MenuChoice *more = row->more; more && more->name; more++) {
        choices.all[choices.count++] = *more;
    }
    bool given = false;
    for (int i = 0; i < choices.count; i++) {
        const OptionValue *value = &options->of[choices.all[i].option];
        // One that sets another option comes before the row's own option.
        bool yields = given && choices.all[i].option == spec->id;
        if (value->given && value->number == choices.all[i].number && !yields) {
            given = true;
            choices.chosen = i;
        } else if (!given && strcmp(choices.all[i].name, row->usual) == 0) {
            choices.chosen = i;
        }
    }
    return choices;
}

MenuChoice rowChoice(const MenuRow *row, const Options *options)
{
    Choices choices = choicesOf(row, options);
    return choices.all[choices.chosen];
}

// A row's choices may set different options. Those not chosen have their
// defaults, and count as given, so that nothing remembered takes their place.
static void apply(const Choices *choices, Options *options)
{
    const Options usual = optionsDefault(options->specs);
    for (int i = 0; i < choices->count; i++) {
        size_t id = choices->all[i].option;
        options->of[id] = usual.of[id];
        options->of[id].given = true;
    }
    const MenuChoice *chosen = &choices->all[choices->chosen];
    options->of[chosen->option].number = chosen->number;
}

void rowStep(const MenuRow *row, Options *options, int step)
{
    Choices choices = choicesOf(row, options);
    if (choices.count > 0) {
        choices.chosen =
            (choices.chosen + choices.count + step) % choices.count;
        apply(&choices, options);
    }
}

void rowsSettle(const MenuRow rows[], Options *options)
{
    const Options before = *options;
    optionsResetButNames(options);
    for (const MenuRow *row = rows; row->label != NULL; row++) {
        if (!rowIsName(row, options)) {
            Choices choices = choicesOf(row, &before);
            apply(&choices, options);
        }
    }
}

Options rowsGame(const MenuRow rows[], const Options *chosen)
{
    const Options usual = optionsDefault(chosen->specs);
    Options game = *chosen;
    for (const MenuRow *row = rows; row->label != NULL; row++) {
        if (!rowApplies(row, chosen)) {
            size_t id = optionFind(chosen, row->option)->id;
            game.of[id] = usual.of[id];
        }
    }
    return game;
}
