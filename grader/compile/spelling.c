#include "grader/compile/spelling.h"

#include <ctype.h>
#include <string.h>

#include "grader/compile/tokens.h"

// Adds the name in the other spelling, if it has one. Returns 1 if it is in the
// later spelling, -1 if it is in the usual one, and 0 if it is neither.
static int swapName(const Course *course, const Token *name, StrBuf *out)
{
    for (const Spelling *s = course->spellings; s->later != NULL; s++) {
        bool isLater = tokenIs(name, s->later);
        if (isLater || tokenIs(name, s->usual)) {
            strbufAppend(out, isLater ? s->usual : s->later);
            return isLater ? 1 : -1;
        }
    }
    strbufAppendBytes(out, name->text, name->length);
    char *copy = out->data + out->length - name->length;
    bool isLater = isupper((unsigned char)*copy);
    *copy = (char)tolower((unsigned char)*copy);
    const Item *item = courseFindItem(course, copy);
    if (item == NULL || item->file == NULL) {
        *copy = *name->text;
        return 0;
    }
    if (!isLater) {
        *copy = (char)toupper((unsigned char)*copy);
    }
    return isLater ? 1 : -1;
}

static long swapCode(const Course *course, const char *code, StrBuf *out)
{
    long later = 0;
    Tokens tokens = tokensCut(code);
    for (const Token *t = tokens.items; t->length > 0; t++) {
        if (t->isName && course->spellings != NULL) {
            strbufAppendBytes(out, code, (size_t)(t->text - code));
            later += swapName(course, t, out);
            code = t->text + t->length;
        }
    }
    strbufAppend(out, code);
    tokensFree(&tokens);
    return later;
}

long spellingCountLater(const Course *course, const char *code)
{
    StrBuf unused = {0};
    long later = swapCode(course, code, &unused);
    strbufFree(&unused);
    return later;
}

void spellingSwap(const Course *course, StrBuf *code)
{
    StrBuf out = {0};
    swapCode(course, code->data, &out);
    strbufFree(code);
    *code = out;
}

void spellingSwapMessage(const Course *course, StrBuf *message)
{
    StrBuf out = {0};
    for (size_t i = 0; i < message->length;) {
        Token word = {.text = message->data + i};
        bool isCode = false;
        for (unsigned char c;
             isalnum(c = (unsigned char)word.text[word.length]) || c == '_';) {
            isCode |= word.length++ > 0 && isupper(c);
        }
        word.length += word.length == 0;
        StrBuf other = {0};
        if (isCode && swapName(course, &word, &other) < 0) {
            strbufAppend(&out, other.data);
        } else {
            strbufAppendBytes(&out, word.text, word.length);
        }
        strbufFree(&other);
        i += word.length;
    }
    strbufFree(message);
    *message = out;
}
