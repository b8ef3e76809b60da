/* Reads a text as the file "f", and keeps what came of it. */
#ifndef CAROM_TESTS_READING_H
#define CAROM_TESTS_READING_H

#include "worlds.h"

typedef struct {
    char *table; /* the balls as CSV; NULL if the text was refused */
    char *saved; /* the world as a scene file */
    char *said;  /* the warnings, or the error */
    Rules rules;
} Reading;

Reading reading_of(const char *text);

/* The balls of a text that must be valid. */
char *table_of(const char *text);

#endif
