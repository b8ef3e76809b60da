/* Actions that open and save scenes, or would lose unsaved edits. */
#ifndef CAROM_LAB_FILES_H
#define CAROM_LAB_FILES_H

#include "lab/lab.h"

ActionHandler files_ask_scene, files_ask_name, files_quit;

#endif
