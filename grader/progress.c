#include "grader/progress.h"

#include "common/base/number.h"

enum { MINUTE = 60 * SECOND, BETWEEN_ESTIMATES = 10 * SECOND };

void progressSayTime(Millis time, StrBuf *out)
{
    const bool isLong = time >= 2 * (Millis)MINUTE;
    const Millis unit = isLong ? MINUTE : SECOND;
    long count = time < unit ? 1 : (long)((time + unit / 2) / unit);
    strbufPrintf(out, "%ld %s%s", count, isLong ? "minute" : "second",
                 plural(count));
}

void progressStep(Progress *progress, const char *result, Millis now,
                  StrBuf *out)
{
    size_t done = ++progress->done;
    strbufPrintf(out, "[%zu/%zu] %s\n", done, progress->count, result);
    // The rate is known only when every core has finished one.
    if (done >= progress->atOnce && done < progress->count &&
        now >= progress->nextEstimate) {
        progress->nextEstimate = now + BETWEEN_ESTIMATES;
        strbufAppend(out, "About ");
        progressSayTime((now - progress->started) *
                            (Millis)(progress->count - done) / (Millis)done,
                        out);
        strbufAppend(out, " left\n");
    }
}
