/* How the menu looks: the list of scenes, and beside it a preview of the chosen one. */
#ifndef CAROM_LAB_DIALOG_MENU_DRAW_H
#define CAROM_LAB_DIALOG_MENU_DRAW_H

#include "lab/dialog/menu.h"

/* Returns a pen at the line that is left for the typed words. */
Pen menu_draw(Menu *menu, Canvas *canvas);

#endif
