/* What a contact is made of. Every solver asks here, and none reads the rules for it. */
#ifndef CAROM_PHYSICS_MODEL_MATERIAL_H
#define CAROM_PHYSICS_MODEL_MATERIAL_H

#include "base/scalar.h"
#include "physics/model/world.h"

typedef struct {
    double restitution;
    double drag; /* the Coulomb coefficient of a friction that turns nothing, as a cart's does */
} Material;

/* Where one party has its own value, that holds; where both have, the lesser. */
static inline double material_mix(double a, double b, double otherwise)
{
    const double own = lesser(a, b);
    return own == UNSET ? otherwise : own;
}

INLINE Material material_of_pair(const World *world, uint32_t a, uint32_t b)
{
    Material material = {world->rules.restitution, 0};
    if (world->surfaces)
        material.restitution = material_mix(world->surfaces[a].restitution,
                                            world->surfaces[b].restitution, material.restitution);
    return material;
}

/* Between a ball and a side, or an obstacle. */
INLINE Material material_against(const World *world, uint32_t ball, Fixture fixture)
{
    const Rules *rules = &world->rules;
    Material material = {rules_wall_restitution(rules),
                         fixture == SIDE_FLOOR ? rules->floor_friction : 0};
    if (world->surfaces || world->apparatus.used)
        material.restitution = material_mix(
            world_surface(world, ball).restitution,
            apparatus_surface(&world->apparatus, fixture).restitution, material.restitution);
    return material;
}

#endif
