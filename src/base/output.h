/* A file that replaces its old self only once it is whole. */
#ifndef CAROM_BASE_OUTPUT_H
#define CAROM_BASE_OUTPUT_H

#include "base/error.h"

#include <limits.h>
#include <stdio.h>

/* It must stay where it is while it is open. */
typedef struct Output {
    FILE *stream;
    const char *name;              /* as the user gave it */
    char target[PATH_MAX];         /* the same, past any links */
    char draft[PATH_MAX + 8];      /* empty for a pipe or a device, which is written in place */
    struct Output *volatile older; /* the next that has a draft */
} Output;

/* A NULL path is standard output. */
bool output_open(Output *output, const char *path, Error *error);

/* Closes it and puts it in place. On failure the old file is untouched. */
bool output_commit(Output *output, Error *error);

void output_abandon(Output *output);

/* For a program that is about to die. Safe in a signal handler; exit calls it by itself. */
void output_remove_drafts(void);

#endif
