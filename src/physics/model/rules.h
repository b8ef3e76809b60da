/* The box, and the rules that the balls move by. */
#ifndef CAROM_PHYSICS_MODEL_RULES_H
#define CAROM_PHYSICS_MODEL_RULES_H

#include "base/vec2.h"
#include "physics/model/drag.h"

#include <stdbool.h>

enum { STEPS_A_SECOND = 60 };

typedef enum { BOUNDARY_WALLS, BOUNDARY_PERIODIC, BOUNDARY_OPEN, BOUNDARY_CHANNEL } Boundary;
typedef enum { SOLVER_AUTO, SOLVER_EXACT, SOLVER_CONTACT, SOLVER_MIRROR } Solver;

typedef enum { STICK_NO, STICK_YES } Sticking;

/* Each ends with NULL. */
extern const char *const boundary_names[];
extern const char *const solver_names[];

typedef struct {
    Vec2 size;        /* m; the box starts at the origin */
    double insets[4]; /* m, how far inside it each Side stands at the world's time */
    Boundary boundary;
    Solver solver;
    double restitution;
    double wall_restitution; /* read it through rules_wall_restitution */
    bool walls_follow;       /* the walls take `restitution` */
    double gravity;          /* m/s², downwards but for the tilt */
    double tilt;             /* degrees, by which gravity is turned anticlockwise */
    Drag drag;               /* of a ball that has none of its own */
    double floor_friction;
    double friction;         /* Coulomb's coefficient, static and sliding */
    double spin_restitution; /* how far a hit that grips reverses the slip */
    double rolling_friction; /* a torque, over the force and the smaller radius */
    double deceleration;     /* m/s², as on a cloth; never with gravity */
    Sticking stick;          /* balls that hit become one */
    double timescale;        /* simulated seconds per real second */
} Rules;

static inline double rules_step(const Rules *rules)
{
    return rules->timescale / STEPS_A_SECOND;
}

static inline double rules_wall_restitution(const Rules *rules)
{
    return rules->walls_follow ? rules->restitution : rules->wall_restitution;
}

static inline bool rules_same_box(const Rules *a, const Rules *b)
{
    return a->boundary == b->boundary && vec2_equal(a->size, b->size);
}

/* m/s² */
static inline Vec2 rules_gravity(const Rules *rules)
{
    if (rules->tilt == 0)
        return (Vec2){0, 0 - rules->gravity};
    const Vec2 turned = vec2_at_degrees(rules->tilt);
    return (Vec2){rules->gravity * turned.y + 0.0, 0 - rules->gravity * turned.x};
}

/* The part of gravity that has a potential energy. Along a channel it has none, and its work is
 * added. */
static inline Vec2 rules_potential_gravity(const Rules *rules)
{
    const Vec2 gravity = rules_gravity(rules);
    return (Vec2){rules->boundary == BOUNDARY_CHANNEL ? 0 : gravity.x, gravity.y};
}

/* Whether the left and right edges are periodic, as they are if any are. */
static inline bool rules_wraps(const Rules *rules)
{
    return rules->boundary == BOUNDARY_PERIODIC || rules->boundary == BOUNDARY_CHANNEL;
}

static inline bool rules_wraps_upwards(const Rules *rules)
{
    return rules->boundary == BOUNDARY_PERIODIC;
}

/* Whether it has a floor and a ceiling, as it has if it has any sides. */
static inline bool rules_has_floor(const Rules *rules)
{
    return rules->boundary == BOUNDARY_WALLS || rules->boundary == BOUNDARY_CHANNEL;
}

/* Infinite along an axis whose edges are not periodic. */
static inline Vec2 rules_period(const Rules *rules)
{
    return (Vec2){rules_wraps(rules) ? rules->size.x : HUGE_VAL,
                  rules_wraps_upwards(rules) ? rules->size.y : HUGE_VAL};
}

/* The shortest way between two points, which may cross a periodic edge. */
static inline Vec2 rules_offset(const Rules *rules, Vec2 from, Vec2 to)
{
    Vec2 offset = vec2_sub(to, from);
    if (rules_wraps(rules)) {
        if (fabs(offset.x) > rules->size.x / 2)
            offset.x -= copysign(rules->size.x, offset.x);
        if (fabs(offset.y) > rules->size.y / 2 && rules_wraps_upwards(rules))
            offset.y -= copysign(rules->size.y, offset.y);
    }
    return offset;
}

/* Brings a point back into a periodic box; in other worlds it stays where it is. */
Vec2 rules_wrap(const Rules *rules, Vec2 point);

#endif
