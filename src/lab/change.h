/* Changes to the world, under one rule: whatever would drop an unsaved edit asks first.
 *
 * An edit is what is typed, added or deleted, or pushed or dragged while paused. A throw, or a step
 * of restitution or gravity, is play and is not asked about. */
#ifndef CAROM_LAB_CHANGE_H
#define CAROM_LAB_CHANGE_H

#include "lab/lab.h"

/* Makes a change, or shows why it cannot be made. After a rewind a change drops the future; if that
 * has unsaved edits, it returns false and the change waits for the answer to a question. */
bool lab_command(Lab *lab, const Command *command);

/* The same for an edit. */
bool lab_edit(Lab *lab, Command command);

Unsaved unsaved_edits(const Lab *lab);
bool unsaved_any(const Lab *lab);

/* Does `then` at once, or after `question` if it `drops_edits`. Returns as a DialogAccept does. */
bool unsaved_guard(Lab *lab, bool drops_edits, DialogAccept *then, const char *question);

/* A file has the edits among so many of the history's first commands, and all before them. */
void unsaved_note_saved(Lab *lab, size_t commands);

#endif
