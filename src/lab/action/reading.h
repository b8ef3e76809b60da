/* Actions that choose which numbers are shown, and how. */
#ifndef CAROM_LAB_ACTION_READING_H
#define CAROM_LAB_ACTION_READING_H

#include "lab/lab.h"

ActionHandler reading_toggle_table, reading_toggle_frame, reading_toggle_results;

#endif
