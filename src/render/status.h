/* The status bar and the line of hints. They shed their least useful parts as the window narrows.
 */
#ifndef CAROM_RENDER_STATUS_H
#define CAROM_RENDER_STATUS_H

#include "physics/model/totals.h"
#include "render/canvas.h"
#include "render/picture.h"

/* The rows that they take at the bottom of a screen this tall. */
int status_rows(int screen_rows);

void status_draw(Canvas *canvas, const Picture *picture, const Totals *totals);

#endif
