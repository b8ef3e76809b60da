/* The help: a page of the basic keys, then a page for each heading of the actions. Draw mode has
 * pages of its own. */
#ifndef CAROM_LAB_DIALOG_HELP_H
#define CAROM_LAB_DIALOG_HELP_H

#include "lab/lab.h"
#include "render/canvas.h"

void help_draw(Lab *lab, Canvas *canvas);

#endif
