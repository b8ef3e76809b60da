/* A file that replaces its old self only once it is whole. */
#ifndef CAROM_BASE_OUTPUT_H
#define CAROM_BASE_OUTPUT_H

#include "base/error.h"

#include <limits.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    const char *name;         /* as the user gave it */
    char target[PATH_MAX];    /* the same, past any links */
    char draft[PATH_MAX + 8]; /* empty for a pipe or a device, which is written in place */
} Output;

/* A NULL path is standard output. */
bool output_open(Output *output, const char *path, Error *error);

/* Closes it and puts it in place. On failure the old file is untouched. */
bool output_commit(Output *output, Error *error);

void output_abandon(Output *output);

#endif
