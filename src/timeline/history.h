/* The past: snapshots, and the commands between them. Any moment is a restore and a replay away. */
#ifndef CAROM_TIMELINE_HISTORY_H
#define CAROM_TIMELINE_HISTORY_H

#include "timeline/command.h"

enum { HISTORY_BYTES = 56 << 20, FEWEST_SNAPSHOTS = 3, MOST_SNAPSHOTS = 512 };

/* A place in the history, from which it can run on. */
typedef struct {
    Engine engine;
    size_t next_command;
} Cursor;

typedef struct {
    Cursor *snapshots; /* in order; the first is the start, and is never dropped */
    size_t snapshot_count;
    Command *commands;
    size_t command_count, command_capacity;
} History;

Cursor cursor_copy(const Cursor *cursor);

History history_start(const Cursor *start);
void history_free(History *history);
size_t history_bytes(const History *history);

/* Like agenda_run, and makes the recorded commands again as it passes them. */
RunResult history_run(const History *history, Cursor *cursor, Run *run, Error *error);

/* Keeps a snapshot of the cursor, if there is none near it. */
void history_remember(History *history, const Cursor *cursor);

/* All but the start, so that a change to that reaches every moment. */
void history_forget_snapshots(History *history);

/* The index of the last snapshot that is not after `moment`. */
size_t history_find(const History *history, Moment moment);

/* Puts recorded commands in place of those from `first` on, which differ from `moment`. */
void history_rewrite(History *history, Moment moment, size_t first, const Command *commands,
                     size_t count);

/* Applies a command and records it. Whatever came after the cursor is dropped. */
void history_command(History *history, Cursor *cursor, Command command);

#endif
