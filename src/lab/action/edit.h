/* Actions that change balls, and typed changes of any kind. */
#ifndef CAROM_LAB_ACTION_EDIT_H
#define CAROM_LAB_ACTION_EDIT_H

#include "lab/lab.h"

ActionHandler edit_push, edit_add_or_delete, edit_ask_setting;

/* Returns whether nothing is selected. */
bool edit_warn_if_unselected(Lab *lab);

/* The selected ball or part. */
void edit_delete(Lab *lab);

#endif
