/* Points in order. They belong to the scene. */
#ifndef CAROM_PHYSICS_MODEL_POLYLINE_H
#define CAROM_PHYSICS_MODEL_POLYLINE_H

#include "base/vec2.h"

#include <stdint.h>

typedef struct {
    const Vec2 *points;
    uint32_t count;
} Polyline;

#endif
