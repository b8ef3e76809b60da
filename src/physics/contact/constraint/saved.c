#include "physics/contact/constraint/saved.h"

#include "base/memory.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/constraint/surfaces.h"
#include "physics/contact/impact/rest.h"
#include "physics/contact/joint/joints.h"
#include "physics/contact/neighbors.h"
#include <assert.h>
#include <stdlib.h>

void saved_store(const ContactSolver *solver, World *world)
{
    SavedContacts *saved = &world->saved_contacts;
    saved->items = memory_resize(saved->items, (size_t)solver->graph.count + solver->dormant_count,
                                 sizeof *saved->items);
    saved->count = 0;
    for (const Neighbor *neighbor = solver->neighbors;
         neighbor < solver->neighbors + solver->neighbor_count; neighbor++) {
        if (!contacts_is_loaded(solver, neighbor))
            continue;
        const Load load = contacts_load(solver, neighbor);
        saved->items[saved->count++] = (SavedContact){solver->infos[neighbor->a].id,
                                                      solver->infos[neighbor->b].id,
                                                      contacts_normal(solver, neighbor),
                                                      load.normal,
                                                      load.tangent,
                                                      load.torque};
    }
}

/* A side or an obstacle is known by its normal, which outlasts any edit that leaves the ball on it.
 */
static const Edge *find_edge(const ContactSolver *solver, const World *world,
                             const SavedContact *contact)
{
    const uint32_t index = world_find(world, contact->a);
    if (index == NO_INDEX)
        return NULL;
    const Edge *nearest = NULL;
    double least_gap = HUGE_VAL;
    FOR_EACH_EDGE (edge, solver, FIRST_BALL_SLOT + index) {
        if (solver->infos[edge->other].id != contact->b)
            continue;
        const Touch touch = encounter_of(solver, world, &solver->neighbors[edge->neighbor]).touch;
        if (touch.gap < least_gap &&
            (contact->b != NO_BALL ||
             vec2_length(vec2_sub(touch.normal, contact->normal)) < 2 * TURN_A_SUBSTEP)) {
            nearest = edge;
            least_gap = touch.gap;
        }
    }
    return nearest;
}

/* Returns whether it stays. */
static bool join_if_resting(ContactSolver *solver, World *world, uint32_t index, Load load)
{
    const Neighbor *neighbor = &solver->neighbors[index];
    const Encounter encounter = encounter_of(solver, world, neighbor);
    const double band = contacts_resting_rise(
        load.normal > 0 ? 0 : encounter_material(solver, world, neighbor).restitution);
    const bool sleeps = !slot_is_awake(solver, neighbor->a) ||
                        (!neighbor_is_fixture(neighbor) && !slot_is_awake(solver, neighbor->b));
    if (neighbor->state != NEIGHBOR_WATCHED || sleeps ||
        encounter.touch.gap > band * encounter.radius ||
        (world->rules.stick && !neighbor_is_fixture(neighbor)) ||
        surfaces_is_seam(solver, world, neighbor, &encounter.touch))
        return false;
    contacts_join(solver, world, index, &encounter);
    contacts_set_load(solver, world, neighbor, load);
    ledger_note_overlap(&world->ledger, -encounter.touch.gap / encounter.radius);
    if (rest_holds(solver, world, neighbor, &encounter, fabs(encounter.approach)))
        return true;
    neighbors_set_state(solver, index, NEIGHBOR_WATCHED);
    return false;
}

/* The overlaps of a pile tell the substep that it had. With another, it would heave. */
static void restore_loads(ContactSolver *solver, World *world)
{
    const SavedContacts *saved = &world->saved_contacts;
    double overlaps = 0;
    double gives = 0; /* over the square of the substep */
    for (const SavedContact *contact = saved->items; contact < saved->items + saved->count;
         contact++) {
        const Edge *edge = find_edge(solver, world, contact);
        if (!edge ||
            !join_if_resting(solver, world, edge->neighbor, load_of_saved(solver, contact, edge)))
            continue;
        const ContactLane at = batch_lane_of(&solver->graph, &solver->neighbors[edge->neighbor]);
        overlaps += greater(-at.batch->gap[at.lane], 0);
        gives += contacts_give(solver, at);
        solver->unloaded = false;
    }
    if (overlaps > TINY_FLIGHT * solver->scales.radius)
        substep_limit(&solver->substep, sqrt(overlaps / gives));
}

static Row row_of_contact(const ContactSolver *solver, const World *world, const Neighbor *neighbor)
{
    const Encounter encounter = encounter_of(solver, world, neighbor);
    const Vec2 normal = encounter.touch.normal;
    return (Row){.ends = {{neighbor->a, normal, 0}, {neighbor->b, vec2_scale(normal, -1), 0}},
                 .target = encounter.bend,
                 .high = encounter.touch.gap <= TINY_FLIGHT * encounter.radius ? HUGE_VAL : 0};
}

static Row row_of_joint(const ContactSolver *solver, const World *world, const Joint *joint)
{
    const JointBody *bodies = solver->joints.bodies;
    const LinkSpan span = joints_span(solver, world, joint, 0);
    return (Row){
        .ends = {{bodies[joint->a].slot, span.at_a, 0}, {bodies[joint->b].slot, span.at_b, 0}},
        .low = joint->link.kind == LINK_ROD ? -HUGE_VAL : 0,
        .high =
            joint->link.kind == LINK_ROD || span.length >= (1 - TINY_FLIGHT) * joint->link.length
                ? HUGE_VAL
                : 0};
}

/* The normal loads that keep every gap from closing, if there were no friction. The sweeps would
 * take as many turns as the masses differ to find them. They have no overlap yet, so the first
 * substep is one with next to no give, and they sink in as that lengthens. */
static void estimate_loads(ContactSolver *solver, const World *world)
{
    Row *rows =
        memory_aligned((size_t)solver->graph.count + solver->joints.rigid_count, sizeof *rows);
    RowBody *bodies = memory_aligned(solver->slot_count, sizeof *bodies);
    for (uint32_t slot = 0; slot < solver->slot_count; slot++)
        bodies[slot] = (RowBody){.velocity = solver->particles[slot].acceleration,
                                 .inverse_mass = 1 / solver->particles[slot].mass};
    const Neighbor *const end = solver->neighbors + solver->neighbor_count;
    size_t count = 0;
    for (const Neighbor *neighbor = solver->neighbors; neighbor < end; neighbor++)
        if (neighbor->state == NEIGHBOR_RESTING)
            rows[count++] = row_of_contact(solver, world, neighbor);
    for (uint32_t i = 0; i < solver->joints.rigid_count; i++)
        rows[count++] = row_of_joint(solver, world, &solver->joints.joints[i]);
    rows_iterate(rows, count, bodies, TOUCHING * solver_gravity(solver, world));
    const Row *row = rows;
    for (const Neighbor *neighbor = solver->neighbors; neighbor < end; neighbor++) {
        if (neighbor->state != NEIGHBOR_RESTING)
            continue;
        const ContactLane at = batch_lane_of(&solver->graph, neighbor);
        contacts_set_load(solver, world, neighbor, (Load){.normal = greater(row++->impulse, 0)});
        substep_limit(&solver->substep, sqrt(RESTING_OVERLAP / 16 * at.batch->radius[at.lane] /
                                             contacts_give(solver, at)));
    }
    free(rows);
    free(bodies);
}

void saved_restore(ContactSolver *solver, World *world)
{
    assert(solver->substep.length == 1);
    restore_loads(solver, world);
    for (uint32_t index = 0; index < solver->neighbor_count; index++)
        join_if_resting(solver, world, index, (Load){0});
    if (solver->unloaded && solver->graph.count > 0 && solver_gravity(solver, world) > 0)
        estimate_loads(solver, world);
}
