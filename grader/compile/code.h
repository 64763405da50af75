// Reads and rewrites a student's C. Nothing here runs the compiler.
#ifndef GRADER_CODE_H
#define GRADER_CODE_H

#include "grader/base/base.h"
#include "grader/course.h"

// --- tokens.c: Cuts C into tokens: just finely enough to find names and
// brackets.

// A name, a keyword, a number, a literal in quotes, or one other character.
// Its pointers lead into the text that was cut.
typedef struct {
    const char *text;
    size_t length;
    bool isName; // or a keyword

    // Where it was before the preprocessor ran, if that has.
    const char *file;
    int fileLength;
    long line;
    bool inSystemHeader;
} Token;

// Comments, pragmas and the preprocessor's line markers are not tokens. After
// the last is an empty one, at the end of the text. The caller frees the array.
Token *tokensCut(const char *text);

bool tokenIs(const Token *token, const char *text);
bool tokensAreEqual(const Token *a, const Token *b);

// Whether it is one of the words, which have one space between them.
bool tokenIsOneOf(const Token *token, const char *words);

bool tokenIsIn(const Token *token, const char *file);

// Returns the bracket that closes this one, or else the end of the text. For a
// token that opens nothing, it returns that token.
const Token *tokenCloser(const Token *open);

// Returns the token that follows tokenCloser's, if there is one.
const Token *tokenAfter(const Token *token);

// The arguments that print a token with %.*s.
#define SPELL(token) (int)(token)->length, (token)->text

// --- outline.c: Finds each name that a preprocessed file declares outside its
// functions. It goes by the brackets, so the file need not compile.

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
    Token *tokens;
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

// --- sources.c: Which of a submission's files defines each name.

// The files are numbered as in the course's table. A missing one is all zeros.
typedef struct {
    const Course *course;
    Outline outlines[MAX_COURSE_FILES];
    bool isLaterSpelling; // as written; the outlines have the usual spelling
} Sources;

enum { NO_FILE = MAX_COURSE_FILES };

// The course's function of that name, or NULL.
const Item *sourcesFindItem(const Course *course, const Token *name);

// The file that should define a course function, or main.
size_t sourcesFindHome(const Sources *sources, const char *function);

// The definition of one that is marked, and its file; or NULL. Any file may
// have it, but its home comes first.
const Definition *sourcesFind(const Sources *sources, const char *function,
                              size_t *file);

// Whether sourcesFind gives this definition.
bool sourcesMarks(const Sources *sources, const Definition *definition);

// The file that defines the global helper or variable that a name in this file
// means. For any other name it is NO_FILE.
size_t sourcesFindOwner(const Sources *sources, size_t file, const Token *name);

// If this file defines a name that an earlier one does too, which a linker
// refuses, says so and returns true.
bool sourcesFindClash(const Sources *sources, size_t file, StrBuf *reason);

// --- spelling.c: Later terms of a course spell the same interface in another
// style: each function starts with a capital, and the course's table lists the
// rest.

// How many more of this C's names are in the later spelling than in the usual.
long spellingCountLater(const Course *course, const char *code);

// Changes each spelling in the C to the other. Since they trade places, no two
// names can become one.
void spellingSwap(const Course *course, StrBuf *code);

// Changes a message to the later spelling. A name that is an English word too,
// such as "deal", stays as it is.
void spellingSwapMessage(const Course *course, StrBuf *message);

// --- rewrite.c: Rewrites a student's preprocessed file so that it, our answer
// and the checks can be one program, which behaves alike under every compiler.

#define STUDENT_PREFIX "student"
#define REFERENCE_PREFIX "reference"

// Adds the file, as far as the end of its first `count` definitions. Every
// token stays on its line.
// - Each course function foo is defined as student_foo. Calls to foo stay as
//   they are: the suite defines foo, and chooses whose to run.
// - Every other global name gets a prefix, so that it clashes with nothing.
// - The harness is told of each turn of a loop, each read of the input, each
//   bool without a value, and each function that ends without its own (see
//   harness/hooks.h).
// - As gcc allows, a declaration may follow a `case`, and a void function may
//   be called before it is declared.
void rewriteFile(const Sources *sources, size_t file, size_t count,
                 StrBuf *out);

// Adds a compiler's or a linker's text, with the names as the student has them.
void rewriteUndo(const char *text, StrBuf *out);

// --- diagnostics.c: Quotes a compiler's error for a student. No mark depends
// on what it finds.

// Adds " At main.c line 3 the compiler says: ...", and a hint if the compiler's
// words need one. It takes the log's first error on the lines of that
// definition, or anywhere if that is NULL. Returns false if there is none.
bool diagnosticQuote(const char *log, const Definition *part, StrBuf *out);

#endif
