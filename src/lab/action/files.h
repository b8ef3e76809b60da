/* Actions that open scenes and quit, and the naming of files. */
#ifndef CAROM_LAB_ACTION_FILES_H
#define CAROM_LAB_ACTION_FILES_H

#include "lab/lab.h"

ActionHandler files_ask_scene, files_quit;

/* Where a name without a slash is saved: beside the opened file, if files can be made there. */
FilePath files_saving_folder(const Lab *lab);

/* Offers the `last` name, or if that is empty the scene's with this ending. */
void files_ask_name(Lab *lab, DialogKind kind, DialogAccept *accept, const char *last,
                    const char *ending);

/* That of the name in the dialog. */
FilePath files_chosen_path(const Lab *lab);

/* Calls `write`, but has this question `asked` first if the file exists. Returns whether the dialog
 * is done with. */
bool files_confirm_name(Lab *lab, DialogAccept *write, const char *asked);

#endif
