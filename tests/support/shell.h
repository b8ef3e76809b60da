/* Runs a command line as a user would, with the built carom on the PATH. */
#ifndef CAROM_TESTS_SHELL_H
#define CAROM_TESTS_SHELL_H

#include "test.h"

typedef struct {
    int status;
    char *out, *err;
} Outcome;

Outcome shell(const char *command);

/* The standard output of a command that must succeed. */
char *output_of(const char *command);

/* The number after `name` at the start of a line. */
double value_in(const char *summary, const char *name);

/* The number in a cell of CSV; row 0 is the first under the header. */
double cell_in(const char *csv, int row, const char *column);

#endif
