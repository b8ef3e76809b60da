/* A file that replaces its old self only once it is whole. */
#ifndef CAROM_BASE_OUTPUT_H
#define CAROM_BASE_OUTPUT_H

#include "base/error.h"

#include <limits.h>
#include <stdio.h>

/* It must stay where it is while it is open. */
typedef struct Output {
    FILE *stream;                  /* NULL once it is closed */
    int failure;                   /* the errno of the first write that failed, or 0 */
    const char *name;              /* as the user gave it */
    char target[PATH_MAX];         /* the same, past any links */
    char draft[PATH_MAX + 8];      /* empty for a pipe or a device, which is written in place */
    struct Output *volatile older; /* the next that has a draft */
} Output;

/* A NULL path is standard output. */
bool output_open(Output *output, const char *path, Error *error);

/* Whether two paths, of which either may be NULL or yet to be made, lead to one file. */
bool output_is_same(const char *path, const char *other);

/* Call it after writing, before anything else can change errno. */
void output_note_failure(Output *output);
void output_flush(Output *output);

/* Fails if a write has. A reader that has had enough, such as head, is no failure. */
bool output_check(const Output *output, Error *error);

/* Waits until all that was written is on the disk. */
bool output_sync(Output *output, Error *error);

/* Closes it and puts it in place. On failure the old file is untouched. */
bool output_commit(Output *output, Error *error);

/* Does nothing to one that is closed. */
void output_abandon(Output *output);

/* For a program that is about to die. Safe in a signal handler; exit calls it by itself. */
void output_remove_drafts(void);

#endif
