/* What a contact is made of. Every solver asks here, and none reads the rules for it. */
#ifndef CAROM_PHYSICS_MODEL_MATERIAL_H
#define CAROM_PHYSICS_MODEL_MATERIAL_H

#include "physics/model/side.h"

typedef struct {
    double restitution;
    double drag; /* the Coulomb coefficient of a friction that turns nothing, as a cart's does */
} Material;

/* Between a ball and a side, or with SIDE_NONE another ball. */
static inline Material material_between(const Rules *rules, Side side)
{
    if (side == SIDE_NONE)
        return (Material){rules->restitution, 0};
    return (Material){rules_wall_restitution(rules),
                      side == SIDE_FLOOR ? rules->floor_friction : 0};
}

#endif
