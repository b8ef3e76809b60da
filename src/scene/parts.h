/* Makes and changes the parts and the sides of a world by their keys. */
#ifndef CAROM_SCENE_PARTS_H
#define CAROM_SCENE_PARTS_H

#include "scene/settings.h"

/* One with every default, in the middle of the box. */
Part parts_new(const Rules *rules, Thing thing);

/* The seconds from `time` to its next turn, if it had balls left. */
double parts_wait_of(const Source *source, double time);

/* Changes one key of a part at `time`. A source's wait is scaled to a new rate. */
void parts_amend(Part *part, const Setting *setting, double time);

/* A side with its motion described as from `time`; a plain one if it was not described. */
BoxSide parts_side_at(const World *world, Side side, double time);

/* Changes one key of such a side. */
void parts_amend_side(BoxSide *side, const Setting *setting);

/* The ball that a source would add next. */
BallRecord parts_draw_ball(const World *world, const Part *source, Random *random);

#endif
