/* Makes the world that a scene describes. */
#ifndef CAROM_SCENE_BUILD_H
#define CAROM_SCENE_BUILD_H

#include "scene/scene.h"

/* The world points to the scene's texts. `warning` is left empty unless balls were pushed apart,
 * or the box strains their crystal. */
bool scene_build(const Scene *scene, World *world, Error *warning, Error *error);

/* How many balls it would make, without making them. */
uint64_t scene_count_balls(const Scene *scene);

/* The ids that a fill gives its balls. */
typedef struct {
    uint32_t fill;
    BallId first, last;
} FillSpan;

/* Returns how many there are. Their ids rise. */
size_t scene_fill_spans(const Scene *scene, FillSpan spans[static MOST_FILLS]);

/* The id of the fill that made this ball, or 0. */
uint32_t scene_fill_of(const FillSpan *spans, size_t count, BallId ball);

#endif
