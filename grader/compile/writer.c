#include "grader/compile/writer.h"

#include <string.h>

void writerReach(Writer *writer, const Token *token)
{
    strbufAppendBytes(writer->out, writer->copied,
                      (size_t)(token->text - writer->copied));
    writer->copied = token->text;
}

void writerSkip(Writer *writer, const Token *from, const Token *to)
{
    for (const Token *token = from; token < to; token++) {
        writerReach(writer, token);
        writer->copied += token->length;
    }
}

size_t writerFindOwner(const Writer *writer, const Token *token)
{
    return writer->isStudent && token->isName
               ? sourcesFindOwner(writer->sources, writer->file, token)
               : NO_FILE;
}

// Our own functions are linked in too, and no student may call those.
static bool isReserved(const Token *name)
{
    static const char ours[] = REFERENCE_PREFIX "_";
    return tokenIs(name, "main") ||
           strncmp(name->text, ours, strlen(ours)) == 0;
}

void writerPutName(Writer *writer, const Token *token)
{
    size_t owner = writerFindOwner(writer, token);
    if (owner != NO_FILE) {
        strbufPrintf(writer->out, STUDENT_PREFIX "%zu_", owner);
    } else if (writer->isStudent && isReserved(token)) {
        strbufAppend(writer->out, STUDENT_PREFIX "_");
    } else if (writer->prefix != NULL && tokenIs(token + 1, "(") &&
               tokensAreEqual(token, writer->function->name)) {
        strbufPrintf(writer->out, "%s_", writer->prefix);
    }
    strbufAppendBytes(writer->out, token->text, token->length);
}

void writerCopy(Writer *writer, const Token *token)
{
    writerSkip(writer, token, token + 1);
    writerPutName(writer, token);
}
