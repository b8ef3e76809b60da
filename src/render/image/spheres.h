/* The balls, their trails and their ghosts, on a sheet. */
#ifndef CAROM_RENDER_IMAGE_SPHERES_H
#define CAROM_RENDER_IMAGE_SPHERES_H

#include "render/image/stage.h"
#include "render/image/strobe.h"
#include "timeline/trails.h"

/* What a ball is painted with. `speed_band` is from speeds_band. */
Color spheres_color(const Sheet *sheet, const World *world, uint32_t index, double speed_band);

void spheres_draw(const Stage *stage, const World *world, double speed_band, bool flat);

void spheres_draw_ghosts(const Stage *stage, const World *world, const Strobe *strobe);
void spheres_draw_trails(const Stage *stage, const World *world, const Trails *trails,
                         double speed_band);

#endif
