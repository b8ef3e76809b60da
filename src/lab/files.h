/* Actions that open and save scenes, and quit. */
#ifndef CAROM_LAB_FILES_H
#define CAROM_LAB_FILES_H

#include "lab/lab.h"

ActionHandler files_ask_scene, files_save, files_quit;

/* Where a name without a slash is saved: beside the opened file, if files can be made there. */
FilePath files_saving_folder(const Lab *lab);

#endif
