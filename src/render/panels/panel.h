/* Framed panels that lie over the field. */
#ifndef CAROM_RENDER_PANELS_PANEL_H
#define CAROM_RENDER_PANELS_PANEL_H

#include "render/camera.h"

/* Returns the area inside the frame and its margins. */
Area panel_draw(Canvas *canvas, Area area, const char *title);

/* As large as asked if the canvas allows, in the middle of the field above the status bar. */
Area panel_centred(const Canvas *canvas, int columns, int rows);

/* In the corner of the field that is farthest from hiding the ball: under the box, if there is
 * room. */
Area panel_beside(Area field, const Camera *camera, const Ball *ball, int columns, int rows);

/* A message, over as many rows at the bottom of the area as it needs. */
void panel_draw_notice(Canvas *canvas, Area area, Color ink, const char *text);

enum { PANEL_FRAME = 2 }; /* the rows, or the columns, that its border takes */

#endif
