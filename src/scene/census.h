/* Which balls a scene's sections will make, found without making them. */
#ifndef CAROM_SCENE_CENSUS_H
#define CAROM_SCENE_CENSUS_H

#include "scene/scene.h"

/* Reads the fill at `index` with its overrides, and returns its id. `*last` is the highest id of
 * the fills before it. */
uint32_t census_read_fill(const Scene *scene, size_t index, uint32_t *last, Settings *settings,
                          bool *overridden);

/* Of the section at `index`. Take the sections in order, with `*last_fill` from 0. */
uint32_t census_balls_in(const Scene *scene, size_t index, uint32_t *last_fill);

/* The line of the section that makes the ball at `index`. */
uint32_t census_line_of_ball(const Scene *scene, uint32_t index);

uint64_t census_count_balls(const Scene *scene);

/* The id of a link whose `angle` places this ball, or 0. */
uint32_t census_hanging_link(const Scene *scene, BallId ball);

/* The ids that a fill gives its balls. */
typedef struct {
    uint32_t fill;
    BallId first, last;
} FillSpan;

/* Returns how many there are. Their ids rise. */
size_t census_fill_spans(const Scene *scene, FillSpan spans[static MOST_FILLS]);

/* The id of the fill that made this ball, or 0. */
uint32_t census_fill_of(const FillSpan *spans, size_t count, BallId ball);

#endif
