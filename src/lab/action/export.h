/* The action that saves the view as a picture, or the run so far as a movie. */
#ifndef CAROM_LAB_ACTION_EXPORT_H
#define CAROM_LAB_ACTION_EXPORT_H

#include "lab/lab.h"

ActionHandler export_ask_name;

/* Does a slice of the movie that is being made. */
void export_work(Lab *lab);

/* Gives up the movie, if one is being made. */
void export_stop(Lab *lab);

#endif
