/* The balls' motion as it is read out: in the chosen frame, and without round-off. */
#ifndef CAROM_RENDER_MOTION_H
#define CAROM_RENDER_MOTION_H

#include "physics/collide/impact.h"
#include "physics/model/totals.h"

typedef struct {
    Vec2 velocity; /* m/s */
    /* The sizes beside which a value may be round-off. */
    double speed_scale, momentum_scale;
    /* Of all the balls, in this frame. */
    Vec2 momentum;          /* kg m/s */
    double kinetic, energy; /* J */
} ReferenceFrame;

typedef struct {
    Vec2 velocity;  /* m/s */
    Vec2 momentum;  /* kg m/s */
    double kinetic; /* J, with that of spin */
} BallMotion;

/* That of the box, or of the centre of mass of all the balls. */
ReferenceFrame motion_frame(const World *world, const Totals *totals, bool centre_frame);

BallMotion motion_of_ball(const World *world, uint32_t index, const ReferenceFrame *frame);

/* The centre frame is that of the two balls. A hit on a wall has none, and stays in the box's. */
Impact motion_of_impact(const Impact *impact, bool centre_frame);

/* Of one party, or of both if `count` is 2. */
Vec2 motion_momentum(const Party *parties, size_t count, bool after);

double motion_kinetic(const Party *party, bool after);

Vec2 motion_denoise(Vec2 value, double scale);

#endif
