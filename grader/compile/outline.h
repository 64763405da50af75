// Finds each name that a preprocessed file declares outside its functions. It
// goes by the brackets, so the file need not compile.
#ifndef GRADER_OUTLINE_H
#define GRADER_OUTLINE_H

#include "common/base/strbuf.h"
#include "grader/compile/tokens.h"

typedef enum {
    DEFINES_NOTHING,   // a type, a prototype or an extern
    DEFINES_TENTATIVE, // a variable with no value, which other files may share
    DEFINES_VARIABLE,
    DEFINES_FUNCTION
} DefinitionKind;

typedef struct {
    DefinitionKind kind;
    const Token *name;  // or the last token, if it declares no name
    const Token *start; // the first token of the whole declaration
    const Token *open;  // the brace that starts a function's body, or NULL
    const Token *close; // its last token
    bool isStatic;
    bool isUnpaired;     // a function that has too few braces, or too many
    bool lacksSemicolon; // a prototype

    // A void function that is called before it is declared. gcc allows that.
    bool isCalledEarly;

    bool isLeftOut; // of the program
    StrBuf error;   // why, if it does not compile
} Definition;

typedef struct {
    const char *text;
    Tokens tokens;
    Definition *definitions;
    size_t count;
} Outline;

// The text must outlast the outline. System headers are passed over.
Outline outlineMake(const char *text);
void outlineFree(Outline *outline);

// The function or the variable of that name, or NULL.
Definition *outlineFind(const Outline *outline, const Token *name);

// Whether the name is that of a struct, a union or an enum.
bool definitionIsTag(const Definition *definition);

bool definitionReturnsValue(const Definition *function);

// Whether the body does nothing, but perhaps print one fixed text, or return 0
// or NULL.
bool definitionIsEmpty(const Definition *function);

#endif
