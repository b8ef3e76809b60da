/* A file that replaces its old self only once it is whole. */
#ifndef CAROM_BASE_OUTPUT_H
#define CAROM_BASE_OUTPUT_H

#include "base/error.h"

#include <limits.h>
#include <stdio.h>
#include <sys/types.h>

#define LASTING_DRAFT_ENDING ".unfinished"

/* It must stay where it is while it is open. */
typedef struct Output {
    FILE *stream;          /* NULL once it is closed */
    int failure;           /* the errno of the first write that failed, or 0 */
    const char *name;      /* as the user gave it */
    char target[PATH_MAX]; /* the same, past any links */
    /* Empty for a pipe or a device, which is written in place. */
    char draft[PATH_MAX + sizeof LASTING_DRAFT_ENDING];
    bool lasting;                  /* the draft has a fixed name, and outlives the program */
    struct Output *volatile older; /* the next that has a draft */
} Output;

/* A NULL path is standard output. */
bool output_open(Output *output, const char *path, Error *error);

/* Whether it is a plain file or yet to be made, and so is written through a draft. */
bool output_has_draft(const char *path);

/* Opens and locks a lasting draft: an empty one if `afresh`, else the one that is there, for
 * reading too. If there is none, `failure` is ENOENT. */
bool output_open_lasting(Output *output, const char *path, bool afresh, Error *error);

/* Drops all but the first bytes of the draft, and goes on from there. */
bool output_cut(Output *output, off_t length, Error *error);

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

/* These do nothing to one that is closed. The second leaves a lasting draft for a later run. */
void output_abandon(Output *output);
void output_set_aside(Output *output);

/* For a forked process: the drafts are its parent's to remove. */
void output_disown_drafts(void);

/* For a program that is about to die. Safe in a signal handler; exit calls it by itself. */
void output_remove_drafts(void);

#endif
