/* Parts of the plane. */
#ifndef CAROM_PHYSICS_MODEL_REGION_H
#define CAROM_PHYSICS_MODEL_REGION_H

#include "base/scalar.h"
#include "base/vec2.h"
#include "physics/model/surface.h"

typedef struct {
    Vec2 low, high;
} Bounds;

/* A circle if it has a radius, else the rectangle, whose edges may be infinite. */
typedef struct {
    Bounds bounds;
    Vec2 centre;
    double radius; /* m, or UNSET */
} Region;

static inline bool region_is_circle(const Region *region)
{
    return region->radius != UNSET;
}

static inline Bounds bounds_around(Vec2 centre, double reach)
{
    return (Bounds){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline Bounds bounds_join(Bounds a, Bounds b)
{
    return (Bounds){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                    {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

/* Where they do not meet, its low corner is not below its high one. */
static inline Bounds bounds_intersect(Bounds a, Bounds b)
{
    return (Bounds){{greater(a.low.x, b.low.x), greater(a.low.y, b.low.y)},
                    {lesser(a.high.x, b.high.x), lesser(a.high.y, b.high.y)}};
}

static inline Vec2 bounds_nearest(Bounds bounds, Vec2 point)
{
    return (Vec2){clamp(point.x, bounds.low.x, bounds.high.x),
                  clamp(point.y, bounds.low.y, bounds.high.y)};
}

static inline bool bounds_meet(Bounds a, Bounds b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline Bounds region_bounds(const Region *region)
{
    return region_is_circle(region) ? bounds_around(region->centre, region->radius)
                                    : region->bounds;
}

static inline bool region_holds(const Region *region, Vec2 point)
{
    return region_is_circle(region)
               ? vec2_square(vec2_sub(point, region->centre)) <= region->radius * region->radius
               : bounds_meet(region->bounds, (Bounds){point, point});
}

#endif
