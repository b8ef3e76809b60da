#include "physics/contact/sleep/islands.h"

#include "base/memory.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/joint/joints.h"
#include "physics/contact/substep.h"

#include <stdlib.h>

/* One for each ball that is awake, by its place. All but `parent` count only in an island's root.
 */
typedef struct {
    uint32_t parent;
    double stir, last_stir; /* radii */
    double give;            /* radii, the most of any contact */
    bool borne;             /* something holds it, so that it is not only at rest by chance */
    bool bears_piston;      /* a free one, which would fall through it if it slept */
} Island;

/* How far it would go in `span`, at its speed or from the net force on it. */
static double stir_of(const ContactSolver *solver, uint32_t slot, double span)
{
    const Particle *particle = &solver->particles[slot];
    const Twist *twist = &solver->twists[slot];
    const double length = solver->substep.length;
    const Vec2 net = vec2_add_scaled(
        particle->acceleration,
        vec2_sub(twist->velocity, particle_velocity(particle, solver->substep.now)), 1 / length);
    const double square =
        greater(greater(vec2_square(twist->velocity),
                        vec2_square(solver->chords[slot].move) / (length * length)),
                vec2_square(net) * span * span);
    return slot == solver->hand.slot
               ? HUGE_VAL
               : span * greater(sqrt(square) / particle->radius, fabs(twist->spin));
}

static Island *root_of(Island *islands, uint32_t place)
{
    while (islands[place].parent != place)
        place = islands[place].parent = islands[islands[place].parent].parent;
    return &islands[place];
}

/* Returns the island of both. A slot that has no ball joins nothing. */
static Island *join(const ContactSolver *solver, Island *islands, uint32_t a, uint32_t b)
{
    Island *root = root_of(islands, solver->infos[a].place);
    Island *other = b < FIRST_BALL_SLOT ? root : root_of(islands, solver->infos[b].place);
    *root = (Island){root->parent,
                     greater(root->stir, other->stir),
                     greater(root->last_stir, other->last_stir),
                     greater(root->give, other->give),
                     root->borne || other->borne,
                     root->bears_piston || other->bears_piston};
    other->parent = root->parent;
    return root;
}

static void join_all(const ContactSolver *solver, Island *islands)
{
    for (ContactKind kind = KIND_PAIR; kind < KIND_COUNT; kind++) {
        FOR_EACH_BATCH (batch, &solver->graph, kind) {
            FOR_EACH_LANE (lane, batch) {
                const uint32_t b = batch->b[lane];
                if (b >= FIRST_BALL_SLOT && batch->normal_impulse[lane] == 0)
                    continue;
                Island *island = join(solver, islands, batch->a[lane], b);
                island->give =
                    greater(island->give, contacts_give(solver, (ContactLane){batch, lane}) /
                                              batch->radius[lane]);
                island->borne |= batch->normal_impulse[lane] > 0;
                if (b < FIRST_BALL_SLOT && isfinite(solver->particles[b].mass))
                    island->bears_piston = true;
                else if (b < FIRST_BALL_SLOT && (slot_is_awake(solver, b) ||
                                                 vec2_square(solver->particles[b].velocity) > 0))
                    island->stir = HUGE_VAL;
            }
        }
    }
    const Joints *joints = &solver->joints;
    for (const Joint *joint = joints->joints; joint < joints->joints + joints->count; joint++)
        if (joint_is_awake(solver, joint))
            join(solver, islands, joints->bodies[joint->a].slot, joints->bodies[joint->b].slot)
                ->borne = true;
}

/* A pile sways by the give of its contacts. What has none may be sliding for good, or starting to
 * fall off, however slowly. */
static bool is_still(const Island *island)
{
    const double softness = lesser(island->give / SOFT_GIVE, 1);
    return island->borne &&
           (island->stir <= TOUCHING / 10 ||
            (island->stir <= STILLNESS * softness * softness && island->stir <= island->last_stir));
}

static StillIslands ring_still(ContactSolver *solver, Island *islands)
{
    StillIslands still = {memory_aligned(solver->awake_count, sizeof(uint32_t)), 0};
    for (uint32_t place = 0; place < solver->awake_count; place++)
        solver->infos[solver->awake[place]].next_asleep = solver->awake[place];
    for (uint32_t place = 0; place < solver->awake_count; place++) {
        const Island *island = root_of(islands, place);
        const uint32_t slot = solver->awake[place];
        solver->still_count += is_still(island) && island->bears_piston;
        if (!is_still(island) || island->bears_piston)
            continue;
        if (island->parent == place) {
            still.slots[still.count++] = slot;
            continue;
        }
        uint32_t *after_root = &solver->infos[solver->awake[island->parent]].next_asleep;
        solver->infos[slot].next_asleep = *after_root;
        *after_root = slot;
    }
    return still;
}

StillIslands islands_find_still(ContactSolver *solver, const World *world)
{
    StillIslands still = {0};
    if (world->time < solver->next_look)
        return still;
    const double span = CALM_SUBSTEPS_A_LOOK * substep_calm(solver, world);
    solver->next_look = world->time + span;
    solver->still_count = 0;
    Island *islands = memory_aligned(solver->awake_count, sizeof *islands);
    bool any = false;
    for (uint32_t place = 0; place < solver->awake_count; place++) {
        ParticleInfo *info = &solver->infos[solver->awake[place]];
        islands[place] = (Island){.parent = place,
                                  .stir = stir_of(solver, solver->awake[place], span),
                                  .last_stir = info->last_stir};
        info->last_stir = islands[place].stir;
        any |= islands[place].stir <= STILLNESS;
    }
    if (any) {
        join_all(solver, islands);
        still = ring_still(solver, islands);
    }
    free(islands);
    return still;
}

StillIslands islands_find_borne(ContactSolver *solver)
{
    Island *islands = memory_aligned(solver->awake_count, sizeof *islands);
    for (uint32_t place = 0; place < solver->awake_count; place++)
        islands[place] = (Island){.parent = place};
    join_all(solver, islands);
    const StillIslands borne = ring_still(solver, islands);
    free(islands);
    return borne;
}
