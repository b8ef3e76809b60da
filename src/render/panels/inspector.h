/* The numbers of the selected ball or link, in a panel that keeps clear of it. */
#ifndef CAROM_RENDER_PANELS_INSPECTOR_H
#define CAROM_RENDER_PANELS_INSPECTOR_H

#include "render/camera.h"
#include "render/picture.h"

enum { INSPECTOR_COLUMNS = 35 };

/* With its frame; 0 if the picture has none. */
int inspector_rows(const Picture *picture, const Totals *totals);

void inspector_draw(Canvas *canvas, Area field, const Camera *camera, const Picture *picture,
                    const Totals *totals);

#endif
