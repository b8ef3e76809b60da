/* A parabola keeps the forces of its start, while a link, a curved track or a peg's pull turns
 * them. The close of a substep makes up for that; a reading or an impact within it must do the
 * same. */
#ifndef CAROM_PHYSICS_CONTACT_LAG_H
#define CAROM_PHYSICS_CONTACT_LAG_H

#include "physics/contact/state.h"

Vec2 lag_find(const ContactSolver *solver, const World *world, uint32_t slot);

/* m/s, to add to the present velocity of the parabola in a slot. Most balls have none. */
static inline Vec2 lag_of(const ContactSolver *solver, const World *world, uint32_t slot)
{
    const ParticleInfo *info = &solver->infos[slot];
    const bool turns =
        info->body != 0 || info->colors[KIND_FIXTURE] != 0 || world->apparatus.attractor_count > 0;
    return turns && solver->substep.now != 0 ? lag_find(solver, world, slot) : (Vec2){0, 0};
}

#endif
