/* The balls, their trails and their ghosts, on a sheet. */
#ifndef CAROM_RENDER_IMAGE_SPHERES_H
#define CAROM_RENDER_IMAGE_SPHERES_H

#include "render/image/stage.h"
#include "render/image/strobe.h"
#include "timeline/trails.h"

/* What a ball of this colour is painted with. */
Color spheres_color(const Sheet *sheet, Color own);

/* `speed_band` is as in speeds.h. */
void spheres_draw(const Stage *stage, const World *world, double speed_band, bool flat);

void spheres_draw_ghosts(const Stage *stage, const World *world, const Strobe *strobe);
void spheres_draw_trails(const Stage *stage, const World *world, const Trails *trails);

#endif
