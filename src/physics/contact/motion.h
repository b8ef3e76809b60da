/* The passes over all the balls that are awake, in the order of a substep. */
#ifndef CAROM_PHYSICS_CONTACT_MOTION_H
#define CAROM_PHYSICS_CONTACT_MOTION_H

#include "physics/contact/state.h"

typedef struct {
    /* Takes the twists from the velocities at the start of the substep to those at its end, under
     * the fields alone. */
    void (*kick)(ContactSolver *solver, const World *world);
    /* Puts each ball on the parabola that ends with its twist. Lists the slots of those that end
     * outside their cages, and returns their count. */
    uint32_t (*aim)(ContactSolver *solver, uint32_t *leaving);
    /* J, particle_work of them all. */
    double (*work_so_far)(const ContactSolver *solver);
    /* Makes the present the start of each parabola, the end of its chord, and its twist. */
    void (*advance)(ContactSolver *solver);
    /* Makes the present the start, with the twists as the velocities. */
    void (*collect)(ContactSolver *solver);
} Motion;

extern const Motion motion_plain, motion_avx2;

#endif
