/* Saving the start or the present as a scene file. */
#ifndef CAROM_LAB_ACTION_SAVE_H
#define CAROM_LAB_ACTION_SAVE_H

#include "lab/lab.h"

ActionHandler save_scene;

#endif
