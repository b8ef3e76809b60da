/* The drag of a fluid at rest: the force -b v - c |v| v. */
#ifndef CAROM_PHYSICS_MODEL_DRAG_H
#define CAROM_PHYSICS_MODEL_DRAG_H

#include "base/vec2.h"
#include "physics/model/surface.h"

/* A ball's own may be UNSET. */
typedef struct {
    double linear;    /* kg/s */
    double quadratic; /* kg/m */
} Drag;

#define PLAIN_DRAG ((Drag){UNSET, UNSET})

static inline bool drag_is_plain(Drag drag)
{
    return drag.linear == UNSET && drag.quadratic == UNSET;
}

static inline bool drag_acts(Drag drag)
{
    return drag.linear > 0 || drag.quadratic > 0;
}

/* N */
static inline Vec2 drag_force(Drag drag, Vec2 velocity)
{
    return vec2_scale(velocity, -(drag.linear + drag.quadratic * vec2_length(velocity)));
}

/* The velocity after `duration` under drag and a steady acceleration. It is of second order, and
 * however strong the drag, it ends at the terminal velocity. */
static inline Vec2 drag_step(Drag drag, double mass, Vec2 velocity, Vec2 acceleration,
                             double duration)
{
    const double half = duration / 2 / mass;
    const double free = vec2_length(vec2_add_scaled(velocity, acceleration, duration / 2));
    const double linear = 1 + drag.linear * half;
    const double midway =
        2 * free / (linear + sqrt(linear * linear + 4 * drag.quadratic * half * free));
    const double decay = 2 * half * (drag.linear + drag.quadratic * midway);
    return vec2_scale(vec2_add_scaled(velocity, acceleration, duration * (1 + decay / 2)),
                      1 / (1 + decay * (1 + decay / 2)));
}

#endif
