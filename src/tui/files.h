/* Actions that open and save scenes, or would lose unsaved edits. */
#ifndef CAROM_TUI_FILES_H
#define CAROM_TUI_FILES_H

#include "tui/actions.h"

ActionHandler files_ask_scene, files_ask_name, files_quit;

#endif
