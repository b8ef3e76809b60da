/* How close the closest two of many points are. */
#ifndef CAROM_SCENE_READ_SPACING_H
#define CAROM_SCENE_READ_SPACING_H

#include "base/vec2.h"

#include <stddef.h>

/* The least distance between points that differ, up to `most`. It reorders and overwrites them. */
double spacing_least(Vec2 *points, size_t count, double most);

#endif
