/* Energy and momentum over time, and the histogram of speeds. */
#ifndef CAROM_RENDER_PLOTS_H
#define CAROM_RENDER_PLOTS_H

#include "render/canvas.h"
#include "render/picture.h"

/* Whether a screen this tall shows all the plots at once. */
bool plots_all_fit(int screen_rows);

void plots_draw(Canvas *canvas, Area area, const Picture *picture);

#endif
