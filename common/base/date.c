#include "common/base/date.h"

#include <stdio.h>
#include <time.h>

enum { YEAR = 10000, MONTH = 100, TM_FIRST_YEAR = 1900, NOON = 12 };

static Date dateOf(const struct tm *time)
{
    return (long)(time->tm_year + TM_FIRST_YEAR) * YEAR +
           (long)(time->tm_mon + 1) * MONTH + time->tm_mday;
}

Date dateToday(void)
{
    time_t now = time(NULL);
    return dateOf(localtime(&now));
}

bool dateIsValid(Date date)
{
    long month = date / MONTH % MONTH;
    long day = date % MONTH;
    return date / YEAR >= TM_FIRST_YEAR && date / YEAR < YEAR && month >= 1 &&
           month <= 12 && day >= 1 && day <= 31;
}

// The year is taken to start in March, which puts any leap day last. From
// there, each five months have 153 days. mktime is too slow for a long history.
long dateDays(Date date)
{
    long month = (date / MONTH % MONTH + 9) % 12;
    long year = date / YEAR - (month >= 10);
    return 365 * year + year / 4 - year / 100 + year / 400 +
           (153 * month + 2) / 5 + date % MONTH + 1;
}

Date dateAdd(Date date, long days)
{
    struct tm time = {.tm_year = (int)(date / YEAR) - TM_FIRST_YEAR,
                      .tm_mon = (int)(date / MONTH % MONTH) - 1,
                      .tm_mday = (int)(date % MONTH + days),
                      .tm_hour = NOON};
    mktime(&time);
    return dateOf(&time);
}

const char *dateFormat(Date date, char text[DATE_SIZE])
{
    snprintf(text, DATE_SIZE, "%04d-%02d-%02d", (int)(date / YEAR),
             (int)(date / MONTH % MONTH), (int)(date % MONTH));
    return text;
}
