/* How the open dialog looks. */
#ifndef CAROM_LAB_DIALOG_DIALOG_DRAW_H
#define CAROM_LAB_DIALOG_DIALOG_DRAW_H

#include "lab/lab.h"

Hints dialog_hints(const Dialog *dialog);
void dialog_draw(Lab *lab, Canvas *canvas);

#endif
