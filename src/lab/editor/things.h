/* The balls and parts of a world, as things to point at, go through and move. */
#ifndef CAROM_LAB_EDITOR_THINGS_H
#define CAROM_LAB_EDITOR_THINGS_H

#include "scene/schema.h"

#define NO_THING ((Thing){THING_NONE, 0})
#define WHOLE_PART UINT32_MAX

/* Returns false if the world has no such thing. */
bool things_get(const World *world, Thing thing, Record *record);

/* The ball whose rim is nearest, if that is `within` metres; else NO_INDEX. */
uint32_t things_ball_near(const World *world, Vec2 point, double within);

/* A ball at the point, or else the nearest thing `within` metres, or else NO_THING. */
Thing things_near(const World *world, Vec2 point, double within);

/* Round the balls and then the parts; `step` is 1 or -1. Events have no place, and are left out. */
Thing things_next(const World *world, Thing thing, int step);

/* A point of a thing that is there, by which it can be found. */
Vec2 things_place(const World *world, Thing thing);

/* A wall's points, or the pulleys of a link; NULL for any other part. */
Polyline *things_corners(Part *part);
uint32_t things_corner_count(const Part *part);

/* The index of the corner that is `within` metres, or else WHOLE_PART. */
uint32_t things_corner_near(const Part *part, Vec2 point, double within);

/* Where a part, or that corner of it, is held to be moved. */
Vec2 things_handle(const World *world, const Part *part, uint32_t corner);

/* Takes that handle to `place`. New corners are put in `points`. */
void things_move(const World *world, Part *part, uint32_t corner, Vec2 place, Vec2 *points);

/* A ball like the one at `model`, or with NO_INDEX like the last. */
BallRecord things_new_ball(const World *world, uint32_t model);

/* With the id after the highest of its kind. */
Part things_new_part(const World *world, ThingKind kind);

#endif
