/* Takes back the last change, and makes it again. */
#ifndef CAROM_LAB_ACTION_UNDO_H
#define CAROM_LAB_ACTION_UNDO_H

#include "lab/lab.h"

ActionHandler undo_or_redo;

#endif
