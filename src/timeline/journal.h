/* What undo and redo need beyond the history: the edits that a restart has made part of the start,
 * and those that have been undone. One edit is a command and all that continue it. */
#ifndef CAROM_TIMELINE_JOURNAL_H
#define CAROM_TIMELINE_JOURNAL_H

#include "timeline/history.h"

typedef struct {
    Command *items;
    size_t count, capacity;
} Commands;

typedef struct {
    World origin;     /* the start before any of `carried`, if there are any */
    Commands carried; /* the first `applied` make the start, and the rest are undone */
    size_t applied;
    Commands undone; /* from the history; the next to be redone is last */
} Journal;

void commands_add(Commands *commands, const Command *first, size_t count);

/* The index at which the last edit among these begins. There must be one. */
size_t commands_last_edit(const Command *commands, size_t count);

void journal_free(Journal *journal);

/* After a new change, nothing can be redone. */
void journal_forget_undone(Journal *journal);

/* The start of `history` is to be replaced by one that has had these commands. */
void journal_carry(Journal *journal, History *history, const Commands *commands);

/* The origin, after the commands that are applied. */
World journal_start(const Journal *journal);

#endif
