/* How two neighbours lie and move at the present instant. */
#ifndef CAROM_PHYSICS_CONTACT_ENCOUNTER_H
#define CAROM_PHYSICS_CONTACT_ENCOUNTER_H

#include "physics/collide/fixtures.h"
#include "physics/contact/state.h"
#include "physics/model/material.h"

typedef struct {
    Touch touch;
    double approach; /* m/s, along the normal */
    double bend;     /* m/s², at which sliding opens the gap */
    double radius;   /* m, the smaller */
} Encounter;

INLINE Touch encounter_side(const ContactSolver *solver, Side side, Vec2 position, double radius)
{
    const Vec2 normal = side_normal(side);
    const Vec2 place = particle_position(&solver->particles[side], solver->substep.now);
    return (Touch){normal, vec2_dot(vec2_sub(place, position), normal) - radius, 0, false};
}

/* Between the centres of two balls; or as fixture_touch has it. `shift` may be NULL, and is
 * left as it is unless the edges are periodic. */
INLINE Touch encounter_touch(const ContactSolver *solver, const World *world,
                             const Neighbor *neighbor, Vec2 position, Vec2 *shift)
{
    const Particle *b = &solver->particles[neighbor->b];
    const double radius = solver->particles[neighbor->a].radius;
    if (neighbor->fixture >= FIRST_PIECE && !rules_wraps(&world->rules))
        return piece_touch(apparatus_piece(&world->apparatus, neighbor->fixture), position, radius);
    if (neighbor->fixture >= FIRST_PIECE)
        return fixture_touch(world, neighbor->fixture,
                             &(Ball){.position = position, .radius = radius}, shift);
    if (neighbor_is_fixture(neighbor))
        return encounter_side(solver, (Side)neighbor->fixture, position, radius);
    const Vec2 other = particle_position(b, solver->substep.now);
    const Vec2 offset = rules_offset(&world->rules, position, other);
    const double distance = vec2_length(offset);
    if (distance == 0)
        return (Touch){vec2_direction(offset), -(radius + b->radius), 0, false};
    return (Touch){{offset.x / distance, offset.y / distance},
                   distance - (radius + b->radius),
                   1 / distance,
                   false};
}

static inline double encounter_radius(const ContactSolver *solver, const Neighbor *neighbor)
{
    const double radius = solver->particles[neighbor->a].radius;
    return neighbor_is_fixture(neighbor) ? radius
                                         : lesser(radius, solver->particles[neighbor->b].radius);
}

/* For a touch that has been measured. */
INLINE Encounter encounter_with(const ContactSolver *solver, const Neighbor *neighbor, Touch touch)
{
    const double now = solver->substep.now;
    const Vec2 relative = vec2_sub(particle_velocity(&solver->particles[neighbor->a], now),
                                   particle_velocity(&solver->particles[neighbor->b], now));
    const double sliding = vec2_dot(relative, vec2_left(touch.normal));
    return (Encounter){{touch.normal, touch.gap, touch.curvature, touch.at_end},
                       vec2_dot(relative, touch.normal),
                       touch.curvature * sliding * sliding,
                       encounter_radius(solver, neighbor)};
}

static inline Encounter encounter_of(const ContactSolver *solver, const World *world,
                                     const Neighbor *neighbor)
{
    const Vec2 position = particle_position(&solver->particles[neighbor->a], solver->substep.now);
    return encounter_with(solver, neighbor,
                          encounter_touch(solver, world, neighbor, position, NULL));
}

static inline Material encounter_material(const ContactSolver *solver, const World *world,
                                          const Neighbor *neighbor)
{
    const uint32_t a = solver->infos[neighbor->a].index;
    return neighbor_is_fixture(neighbor)
               ? material_against(world, a, neighbor->fixture)
               : material_of_pair(world, a, solver->infos[neighbor->b].index);
}

#endif
