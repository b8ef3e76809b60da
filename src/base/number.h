/* Numbers as text. Only LC_CTYPE is ever set, so the decimal mark is a point in every locale. */
#ifndef CAROM_BASE_NUMBER_H
#define CAROM_BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

enum { ALL_DIGITS = 0, NUMBER_ROOM = 32 };

typedef struct {
    char text[NUMBER_ROOM];
} NumberText;

/* As few digits as read back to the same double. */
NumberText number_exact(double value);

/* The same after number_round, for long reports. Needs NUMBER_ROOM bytes, and returns the end of
 * the text, which it does not terminate. */
char *number_write(char *text, double value, int digits);
char *number_write_whole(char *text, uint32_t whole);

/* Rounded to `digits` significant digits, for people; whole numbers below ten million in full. */
NumberText number_short(double value, int digits);

/* The nearest number of `digits` significant digits; with ALL_DIGITS, the number itself. */
double number_round(double value, int digits);

/* 0 if the value is only the round-off of working with numbers as large as `scale`. */
double number_denoise(double value, double scale);

/* Like number_short, but what is only round-off beside `scale` shows as 0. */
NumberText number_beside(double value, double scale, int digits);

/* Reads the finite decimal number that starts `text`. Returns what follows, or NULL if none does.
 */
const char *number_scan(const char *text, double *value);

/* Reads a whole string as one finite decimal number. */
bool number_parse(const char *text, double *value);

#endif
