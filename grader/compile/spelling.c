#include "grader/compile/code.h"

#include <ctype.h>
#include <stdlib.h>

// Returns 1 if the name is in the later spelling, -1 if it is in the usual one,
// and 0 if it is neither. Unless it returns 0, it adds the other spelling.
static int swapName(const Course *course, const Token *name, StrBuf *out)
{
    for (const Spelling *s = course->spellings; s->later != NULL; s++) {
        bool isLater = tokenIs(name, s->later);
        if (isLater || tokenIs(name, s->usual)) {
            strbufAppend(out, isLater ? s->usual : s->later);
            return isLater ? 1 : -1;
        }
    }
    const int first = (unsigned char)*name->text;
    const Token rest = {.text = name->text + 1, .length = name->length - 1};
    for (size_t i = 0; i < course->numItems; i++) {
        const Item *item = &course->items[i];
        if (item->file != NULL && tolower(first) == *item->name &&
            tokenIs(&rest, item->name + 1)) {
            strbufPrintf(out, "%c%s",
                         isupper(first) ? tolower(first) : toupper(first),
                         item->name + 1);
            return isupper(first) ? 1 : -1;
        }
    }
    return 0;
}

long spellingCountLater(const Course *course, const char *code)
{
    long later = 0;
    StrBuf unused = {0};
    Token *tokens = tokensCut(code);
    for (const Token *t = tokens; course->spellings && t->length > 0; t++) {
        later += swapName(course, t, &unused);
    }
    free(tokens);
    strbufFree(&unused);
    return later;
}

static void swapWords(const Course *course, StrBuf *text, bool isMessage)
{
    StrBuf out = {0};
    for (size_t i = 0; i < text->length;) {
        Token word = {.text = text->data + i};
        bool hasCapital = false; // after its first letter
        for (unsigned char c;
             isalnum(c = (unsigned char)word.text[word.length]) || c == '_';) {
            hasCapital |= word.length++ > 0 && isupper(c);
        }
        word.length += word.length == 0;
        StrBuf other = {0};
        int style = swapName(course, &word, &other);
        if (isMessage ? style < 0 && hasCapital : style != 0) {
            strbufAppend(&out, other.data);
        } else {
            strbufAppendBytes(&out, word.text, word.length);
        }
        strbufFree(&other);
        i += word.length;
    }
    strbufFree(text);
    *text = out;
}

void spellingSwap(const Course *course, StrBuf *code)
{
    swapWords(course, code, false);
}

void spellingSwapMessage(const Course *course, StrBuf *message)
{
    swapWords(course, message, true);
}
