// Days of the calendar, written as numbers such as 20261225.
#ifndef COMMON_DATE_H
#define COMMON_DATE_H

#include <stdbool.h>

typedef long Date;

enum { DATE_SIZE = 32, DAYS_IN_WEEK = 7 };

// In the local time zone.
Date dateToday(void);

bool dateIsValid(Date date);

// Counts the days, so that two dates can be subtracted. A Monday's count is a
// multiple of 7.
long dateDays(Date date);

Date dateAdd(Date date, long days);

// "2026-12-25". Like FORMATTED, it lasts until the end of the block.
#define DATE_TEXT(date) dateFormat(date, (char[DATE_SIZE]){0})
const char *dateFormat(Date date, char text[DATE_SIZE]);

#endif
