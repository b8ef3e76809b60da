/* The balls, their trails and their ghosts, on a surface. */
#ifndef CAROM_RENDER_IMAGE_SPHERES_H
#define CAROM_RENDER_IMAGE_SPHERES_H

#include "render/image/strobe.h"
#include "render/image/viewport.h"
#include "timeline/trails.h"

/* What a ball is painted with. `speed_band` is from speeds_band. */
Color spheres_color(const ImageSurface *surface, const World *world, uint32_t index,
                    double speed_band);

void spheres_draw(const Viewport *viewport, const World *world, double speed_band, bool flat);

void spheres_draw_ghosts(const Viewport *viewport, const World *world, const Strobe *strobe);
void spheres_draw_trails(const Viewport *viewport, const World *world, const Trails *trails,
                         double speed_band);

#endif
