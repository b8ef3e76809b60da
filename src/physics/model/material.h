/* What a contact is made of. Every solver asks here, and none reads the rules for it. */
#ifndef CAROM_PHYSICS_MODEL_MATERIAL_H
#define CAROM_PHYSICS_MODEL_MATERIAL_H

#include "base/scalar.h"
#include "physics/model/world.h"

typedef struct {
    double restitution;
    double friction; /* Coulomb's coefficient */
    double drag; /* the Coulomb coefficient of a friction that turns nothing, as a cart's does */
} Material;

/* Where one party has its own value, that holds; where both have, the lesser. */
static inline double material_mix(double a, double b, double otherwise)
{
    const double own = lesser(a, b);
    return own == UNSET ? otherwise : own;
}

INLINE Material material_of(const Rules *rules, Surface a, Surface b, double restitution)
{
    return (Material){material_mix(a.restitution, b.restitution, restitution),
                      material_mix(a.friction, b.friction, rules->friction), 0};
}

INLINE Material material_of_pair(const World *world, uint32_t a, uint32_t b)
{
    const Rules *rules = &world->rules;
    return world->surfaces
               ? material_of(rules, world->surfaces[a], world->surfaces[b], rules->restitution)
               : (Material){rules->restitution, rules->friction, 0};
}

/* Between a ball and a side, or an obstacle. */
INLINE Material material_against(const World *world, uint32_t ball, Fixture fixture)
{
    const Rules *rules = &world->rules;
    Material material = {rules_wall_restitution(rules), rules->friction, 0};
    if (world->surfaces || world->apparatus.used)
        material = material_of(rules, world_surface(world, ball),
                               apparatus_surface(&world->apparatus, fixture), material.restitution);
    if (fixture == SIDE_FLOOR && material.friction == 0)
        material.drag = rules->floor_friction;
    return material;
}

#endif
