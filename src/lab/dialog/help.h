/* The help: a page of the basic keys, then a page for each heading of the actions. */
#ifndef CAROM_LAB_DIALOG_HELP_H
#define CAROM_LAB_DIALOG_HELP_H

#include "lab/dialog/dialog.h"
#include "render/canvas.h"

void help_draw(Dialog *dialog, Canvas *canvas);

#endif
