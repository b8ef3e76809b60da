/* The part of the box that a fill's balls start in. */
#ifndef CAROM_SCENE_REGION_H
#define CAROM_SCENE_REGION_H

#include "physics/model/totals.h"

typedef struct {
    Bounds bounds;
    bool wraps_x, wraps_y; /* it is the whole of a periodic axis */
} FillRegion;

static inline FillRegion region_of(const Rules *rules, Bounds bounds)
{
    const Vec2 period = rules_period(rules);
    return (FillRegion){bounds, bounds.high.x - bounds.low.x == period.x,
                        bounds.high.y - bounds.low.y == period.y};
}

static inline double region_area(const FillRegion *region)
{
    const Vec2 size = vec2_sub(region->bounds.high, region->bounds.low);
    return size.x * size.y;
}

/* Where the centre of a ball may be. */
static inline Bounds region_room(const FillRegion *region, double radius)
{
    const Vec2 margin = {region->wraps_x ? 0 : radius, region->wraps_y ? 0 : radius};
    return (Bounds){vec2_add(region->bounds.low, margin), vec2_sub(region->bounds.high, margin)};
}

/* The nearest such place, but for wrapping. */
static inline Vec2 region_confine(const FillRegion *region, Vec2 centre, double radius)
{
    const Bounds room = region_room(region, radius);
    return (Vec2){region->wraps_x ? centre.x : clamp(centre.x, room.low.x, room.high.x),
                  region->wraps_y ? centre.y : clamp(centre.y, room.low.y, room.high.y)};
}

#endif
