#include "physics/contact/impact/predict.h"

#include "base/memory.h"
#include "physics/collide/pocket.h"
#include "physics/collide/separate.h"
#include "physics/contact/encounter.h"
#include "physics/contact/impact/search.h"
#include "physics/contact/joint/joints.h"
#include "physics/contact/neighbors.h"

#include <string.h>

enum { PREDICTION_WORK = 8 };

static Flight flight_now(const ContactSolver *solver, uint32_t slot)
{
    const Particle *particle = &solver->particles[slot];
    const double now = solver->substep.now;
    return (Flight){particle_position(particle, now), particle_velocity(particle, now),
                    particle->acceleration};
}

/* That of `a`, with its velocity and acceleration as `b` sees them. */
static Flight relative_flight(const ContactSolver *solver, uint32_t a, uint32_t b)
{
    const Flight own = flight_now(solver, a);
    const Flight other = flight_now(solver, b);
    return (Flight){own.position, vec2_sub(own.velocity, other.velocity),
                    vec2_sub(own.acceleration, other.acceleration)};
}

static double time_left(const ContactSolver *solver)
{
    return solver->substep.end - solver->substep.now;
}

static void expect(ContactSolver *solver, double delay, Due due)
{
    if (!(delay <= time_left(solver)))
        return;
    due.time = lesser(solver->substep.now + delay, solver->substep.end);
    due.stamp = ++solver->stamp;
    due_push(&solver->due, due);
}

static double sag_of(const ContactSolver *solver, const World *world)
{
    return (world->rules.gravity + solver->scales.attraction) * solver->substep.length *
           solver->substep.length / 8;
}

static double time_to_ball(const ContactSolver *solver, const World *world,
                           const Neighbor *neighbor)
{
    const Particle *a = &solver->particles[neighbor->a];
    const Particle *b = &solver->particles[neighbor->b];
    const Flight flight = relative_flight(solver, neighbor->a, neighbor->b);
    const Vec2 other = particle_position(b, solver->substep.now);
    if (world->rules.stick) {
        const Ball balls[] = {particle_ball(a, solver->substep.now),
                              particle_ball(b, solver->substep.now)};
        if (separate_depth(&world->rules, &balls[0], &balls[1]) > 0)
            return 0;
    }
    const Vec2 centre =
        rules_wraps(&world->rules)
            ? vec2_add(flight.position, rules_offset(&world->rules, flight.position, other))
            : other;
    return flight_time_to_disk(&flight, centre, a->radius + b->radius, time_left(solver));
}

static double time_to_fixture(const ContactSolver *solver, const World *world,
                              const Neighbor *neighbor)
{
    const double radius = solver->particles[neighbor->a].radius;
    Flight flight = relative_flight(solver, neighbor->a, neighbor->b);
    Vec2 shift = {0, 0};
    if (neighbor->fixture < SIDE_NONE || rules_wraps(&world->rules)) {
        const Touch touch = encounter_touch(solver, world, neighbor, flight.position, &shift);
        if (neighbor->fixture < SIDE_NONE)
            return flight_time_to_plane(&flight, touch.normal, touch.gap, radius,
                                        time_left(solver));
    }
    flight.position = vec2_sub(flight.position, shift);
    return flight_time_to_piece(
        &flight, radius, apparatus_piece(&world->apparatus, neighbor->fixture), time_left(solver));
}

void predict_touch(ContactSolver *solver, const World *world, uint32_t index)
{
    const Neighbor *neighbor = &solver->neighbors[index];
    expect(
        solver,
        (neighbor_is_fixture(neighbor) ? time_to_fixture : time_to_ball)(solver, world, neighbor),
        (Due){.kind = DUE_TOUCH, .subject = index});
    solver->work += PREDICTION_WORK;
}

static double taxicab(Vec2 offset)
{
    return fabs(offset.x) + fabs(offset.y);
}

static bool stays_clear(const ContactSolver *solver, const WatchedFixture *watched, double sag)
{
    const Chord *chord = &solver->chords[watched->slot];
    return taxicab(vec2_sub(chord->end, watched->centre)) + taxicab(chord->move) + sag <
           watched->clearance;
}

/* A gap that was measured holds good until the ball has moved that far. */
static bool may_meet_fixture(ContactSolver *solver, const World *world, uint32_t place, double sag)
{
    WatchedFixture *watched = &solver->watched.fixtures[place];
    if (stays_clear(solver, watched, sag))
        return false;
    const Neighbor *neighbor = &solver->neighbors[solver->watched.neighbors[KIND_FIXTURE][place]];
    if (slot_is_awake(solver, neighbor->b))
        return true;
    watched->centre = solver->chords[watched->slot].end;
    watched->clearance = encounter_touch(solver, world, neighbor, watched->centre, NULL).gap;
    return !stays_clear(solver, watched, sag);
}

/* As the search over all pairs has it. */
static bool may_meet_ball(const ContactSolver *solver, const World *world, const Neighbor *neighbor,
                          double sag)
{
    const Chord *a = &solver->chords[neighbor->a];
    const Chord *b = &solver->chords[neighbor->b];
    const double reach = solver->watched.pairs[neighbor->place].reach + sag;
    return world->rules.stick || vec2_square(rules_offset(&world->rules, a->end, b->end)) <=
                                     reach * reach + vec2_square(vec2_sub(b->move, a->move));
}

static void predict_relisting(ContactSolver *solver, uint32_t slot)
{
    const Cage *cage = &solver->cages[slot];
    const Flight flight = flight_now(solver, slot);
    /* A parabola lies between its ends and the point where their tangents meet. */
    if (cage_holds(cage, solver->chords[slot].end) &&
        cage_holds(cage, vec2_add_scaled(flight.position, flight.velocity, time_left(solver) / 2)))
        return;
    const double exit =
        flight_time_to_leave(&flight, cage->anchor, sqrt(cage->room_square), time_left(solver));
    expect(solver, cage_holds(cage, flight.position) ? exit : 0,
           (Due){.kind = DUE_RELISTING, .subject = slot});
}

static void predict_pocket(ContactSolver *solver, const World *world, uint32_t slot)
{
    const Flight flight = flight_now(solver, slot);
    const PocketEntry entry = pocket_next(world, &flight, time_left(solver));
    expect(solver, entry.delay, (Due){.kind = DUE_POCKET, .subject = slot, .pocket = entry.pocket});
}

static void predict_snap(ContactSolver *solver, const World *world, uint32_t index)
{
    if (solver->joints.joints[index].slack)
        expect(solver, joints_time_to_snap(solver, world, index, time_left(solver)),
               (Due){.kind = DUE_SNAP, .subject = index});
}

void predict_for(ContactSolver *solver, const World *world, uint32_t slot)
{
    solver->infos[slot].changed = ++solver->stamp;
    if (!solver->substep.open)
        return;
    const double sag = sag_of(solver, world);
    FOR_EACH_EDGE (edge, solver, slot) {
        const Neighbor *neighbor = &solver->neighbors[edge->neighbor];
        if (neighbor->state == NEIGHBOR_WATCHED &&
            (neighbor_is_fixture(neighbor) ? may_meet_fixture(solver, world, neighbor->place, sag)
                                           : may_meet_ball(solver, world, neighbor, sag)))
            predict_touch(solver, world, edge->neighbor);
    }
    predict_relisting(solver, slot);
    if (solver->near_pocket[slot])
        predict_pocket(solver, world, slot);
    FOR_EACH_JOINT (i, solver, slot)
        predict_snap(solver, world, i);
}

static void predict_pockets(ContactSolver *solver, const World *world)
{
    const bool *const first = solver->near_pocket;
    const bool *const end = first + solver->slot_count;
    for (const bool *near = first; (near = memchr(near, true, (size_t)(end - near))); near++)
        if (slot_is_awake(solver, (uint32_t)(near - first)))
            predict_pocket(solver, world, (uint32_t)(near - first));
}

void predict_leaving(ContactSolver *solver, const World *world, const uint32_t *slots,
                     uint32_t count)
{
    for (const uint32_t *slot = slots; slot < slots + count; slot++) {
        neighbors_relist(solver, world, *slot);
        predict_relisting(solver, *slot);
    }
}

void predict_all(ContactSolver *solver, const World *world)
{
    WatchSet *watched = &solver->watched;
    const double sag = sag_of(solver, world);
    if (pocket_any(world))
        predict_pockets(solver, world);
    solver->places = memory_reserve(solver->places, &solver->place_capacity,
                                    watched->counts[KIND_PAIR], sizeof *solver->places);
    const uint32_t suspects = LANES_BEST(search_pairs)(
        watched, solver->chords, rules_period(&world->rules), sag, solver->places);
    for (uint32_t i = 0; i < suspects; i++)
        predict_touch(solver, world, watched->neighbors[KIND_PAIR][solver->places[i]]);
    for (uint32_t place = 0; place < watched->counts[KIND_FIXTURE]; place++)
        if (may_meet_fixture(solver, world, place, sag))
            predict_touch(solver, world, watched->neighbors[KIND_FIXTURE][place]);
    for (uint32_t i = 0; i < solver->joints.rigid_count; i++)
        predict_snap(solver, world, i);
    solver->work += watched->counts[KIND_PAIR] / 2 + watched->counts[KIND_FIXTURE];
}

static bool is_unchanged(const ContactSolver *solver, uint32_t slot, const Due *due)
{
    return solver->infos[slot].changed < due->stamp;
}

bool predict_stands(const ContactSolver *solver, const Due *due)
{
    if (due->kind == DUE_TOUCH) {
        const Neighbor *neighbor = &solver->neighbors[due->subject];
        return neighbor->changed < due->stamp && is_unchanged(solver, neighbor->a, due) &&
               is_unchanged(solver, neighbor->b, due);
    }
    if (due->kind != DUE_SNAP)
        return is_unchanged(solver, due->subject, due);
    const Joints *joints = &solver->joints;
    const Joint *joint = &joints->joints[due->subject];
    return is_unchanged(solver, joints->bodies[joint->a].slot, due) &&
           is_unchanged(solver, joints->bodies[joint->b].slot, due);
}
