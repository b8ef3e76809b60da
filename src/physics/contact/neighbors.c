#include "physics/contact/neighbors.h"

#include "base/memory.h"
#include "physics/collide/fixtures.h"

#include <assert.h>

/* Discs that do not overlap have a few neighbours each; these leave room for heaps. */
enum {
    MOST_NEIGHBORS_A_BALL = 64,
    MOST_NEIGHBORS_BESIDES = 500000,
    LISTING_WORK = 30,
    FEW_BALLS = 6
};
/* In typical radii. A wide margin lasts longer, but each pair in it is looked at in every substep.
 */
static const double NARROWEST_MARGIN = 0.12;
static const double WIDEST_MARGIN = 0.7;
static const double FEW_BALLS_MARGIN = 1e3;
static const double SUBSTEPS_A_MARGIN = 16;
static const double ROOM = 0.95; /* of the margin; the rest is for the sag of a path */
static const double LEAD = 0.7;  /* of the margin: a fast ball's anchor is ahead of it */

typedef struct {
    ContactSolver *solver;
    uint32_t slot;
    Stamp mark;
} Listing;

void neighbors_walk(ContactSolver *solver, Walk *walk)
{
    WatchSet *watched = &solver->watched;
    WALK_PART(walk, solver->neighbors, solver->neighbor_count, solver->neighbor_capacity);
    WALK_PART(walk, solver->bearings, solver->neighbor_count, solver->neighbor_capacity);
    WALK_PART(walk, solver->edge_pool.edges, solver->edge_pool.used, solver->edge_pool.capacity);
    WALK_PART(walk, watched->pairs, watched->counts[KIND_PAIR], watched->capacities[KIND_PAIR]);
    WALK_PART(walk, watched->fixtures, watched->counts[KIND_FIXTURE],
              watched->capacities[KIND_FIXTURE]);
    for (ContactKind kind = KIND_PAIR; kind < KIND_COUNT; kind++)
        WALK_PART(walk, watched->neighbors[kind], watched->counts[kind], watched->capacities[kind]);
    batch_walk(&solver->graph, walk);
    grid_walk(&solver->grid, walk);
    solver->fixtures.items = walk_scratch(walk, solver->fixtures.items, &solver->fixtures.capacity);
}

static void watch(ContactSolver *solver, uint32_t index)
{
    Neighbor *neighbor = &solver->neighbors[index];
    WatchSet *watched = &solver->watched;
    const ContactKind kind = neighbor_kind(neighbor);
    /* The search pads the pairs to whole lanes. */
    if (watched->counts[kind] + LANES >= watched->capacities[kind]) {
        const uint32_t capacity = watched->capacities[kind] +=
            watched->capacities[kind] / 2 + 2 * LANES;
        watched->neighbors[kind] = memory_resize(watched->neighbors[kind], capacity, sizeof index);
        if (kind == KIND_PAIR)
            watched->pairs = memory_resize(watched->pairs, capacity, sizeof *watched->pairs);
        else
            watched->fixtures =
                memory_resize(watched->fixtures, capacity, sizeof *watched->fixtures);
    }
    const uint32_t place = neighbor->place = watched->counts[kind]++;
    watched->neighbors[kind][place] = index;
    if (kind == KIND_PAIR)
        watched->pairs[place] = (WatchedPair){neighbor->a, neighbor->b,
                                              solver->particles[neighbor->a].radius +
                                                  solver->particles[neighbor->b].radius};
    else
        watched->fixtures[place] = (WatchedFixture){.slot = neighbor->a};
}

static void unwatch(ContactSolver *solver, const Neighbor *neighbor)
{
    WatchSet *watched = &solver->watched;
    const ContactKind kind = neighbor_kind(neighbor);
    const uint32_t last = --watched->counts[kind];
    const uint32_t place = neighbor->place;
    if (kind == KIND_PAIR)
        watched->pairs[place] = watched->pairs[last];
    else
        watched->fixtures[place] = watched->fixtures[last];
    watched->neighbors[kind][place] = watched->neighbors[kind][last];
    solver->neighbors[watched->neighbors[kind][last]].place = place;
}

void neighbors_set_state(ContactSolver *solver, uint32_t index, NeighborState state)
{
    Neighbor *neighbor = &solver->neighbors[index];
    if (neighbor->state == NEIGHBOR_WATCHED)
        unwatch(solver, neighbor);
    else if (neighbor->state == NEIGHBOR_RESTING)
        batch_remove(&solver->graph, solver->neighbors, index, solver->infos);
    solver->dormant_count -= neighbor->state == NEIGHBOR_DORMANT;
    neighbor->state = state;
    neighbor->changed = ++solver->stamp;
    solver->dormant_count += state == NEIGHBOR_DORMANT;
    if (state == NEIGHBOR_WATCHED)
        watch(solver, index);
    else if (state == NEIGHBOR_RESTING)
        batch_insert(&solver->graph, solver->neighbors, index, solver->infos,
                     neighbor_is_fixture(neighbor) &&
                         isfinite(solver->particles[neighbor->b].mass));
}

static void add(ContactSolver *solver, uint32_t a, uint32_t b, Fixture fixture)
{
    uint32_t index = solver->first_unused;
    if (index != NO_INDEX) {
        solver->first_unused = solver->neighbors[index].place;
    } else {
        solver->heaped |=
            solver->neighbor_count >
            (size_t)MOST_NEIGHBORS_A_BALL * solver->slot_count + MOST_NEIGHBORS_BESIDES;
        if (solver->heaped)
            return;
        if (solver->neighbor_count == solver->neighbor_capacity) {
            const uint32_t count = solver->neighbor_count;
            const uint32_t capacity = solver->neighbor_capacity += count / 2 + 8;
            solver->neighbors = memory_move(solver->neighbors, count, capacity, sizeof(Neighbor));
            solver->bearings = memory_resize(solver->bearings, capacity, sizeof(Bearing));
        }
        index = solver->neighbor_count++;
        solver->bearings[index] = (Bearing){0};
    }
    solver->neighbors[index] =
        (Neighbor){.a = a, .b = b, .fixture = fixture, .last_hit = -HUGE_VAL};
    edges_add(&solver->edge_pool, &solver->infos[a].edges, (Edge){index, b});
    if (fixture == SIDE_NONE)
        edges_add(&solver->edge_pool, &solver->infos[b].edges, (Edge){index, a});
    neighbors_set_state(solver, index,
                        slot_is_awake(solver, a) || slot_is_awake(solver, b) ? NEIGHBOR_WATCHED
                                                                             : NEIGHBOR_IDLE);
}

static void drop(ContactSolver *solver, uint32_t index)
{
    Neighbor *neighbor = &solver->neighbors[index];
    assert(neighbor->state == NEIGHBOR_WATCHED || neighbor->state == NEIGHBOR_IDLE);
    neighbors_set_state(solver, index, NEIGHBOR_UNUSED);
    edges_remove(&solver->edge_pool, &solver->infos[neighbor->a].edges, index);
    if (!neighbor_is_fixture(neighbor))
        edges_remove(&solver->edge_pool, &solver->infos[neighbor->b].edges, index);
    neighbor->place = solver->first_unused;
    solver->first_unused = index;
}

static inline void add_near(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    const Listing *listing = context;
    ContactSolver *solver = listing->solver;
    const Cage own = solver->cages[listing->slot];
    const Vec2 anchor = vec2_sub(own.anchor, shift);
    size_t near = 0;
    for (size_t i = 0; i < count; i++) {
        const Cage *other = &solver->cages[found[i]];
        const double reach = own.reach + other->reach;
        found[near] = found[i];
        near += (vec2_square(vec2_sub(other->anchor, anchor)) <= reach * reach) &
                (solver->marks[found[i]] != listing->mark);
    }
    for (size_t i = 0; i < near; i++) {
        solver->marks[found[i]] = listing->mark;
        add(solver, found[i], listing->slot, SIDE_NONE);
    }
    solver->work += count;
}

/* A side that moves is near all that it could come near. */
static void find_fixtures(ContactSolver *solver, const World *world, uint32_t slot, double margin)
{
    const Cage *cage = &solver->cages[slot];
    const Ball ball = {.position = cage->anchor, .radius = solver->particles[slot].radius};
    PairList *found = &solver->fixtures;
    found->count = 0;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const BoxSide *own = &world->apparatus.sides[side];
        const double gap = side_of_box(&world->rules, side) -
                           vec2_dot(ball.position, side_normal(side)) - cage->reach;
        if ((drive_is_free(&own->drive) ||
             gap <= (own->described ? drive_deepest(&own->drive) : 0)) &&
            rules_has_side(&world->rules, side))
            pair_list_add(found, (Pair){slot, side});
    }
    if (world->apparatus.grid.count > 0)
        fixtures_find_near(found, world, &ball, slot, margin);
}

/* Whether a neighbour belongs to the new cage. If so, it is not to be added again. */
static bool keeps(const Listing *listing, const Rules *rules, const Edge *edge)
{
    ContactSolver *solver = listing->solver;
    const Neighbor *neighbor = &solver->neighbors[edge->neighbor];
    if (edge->other >= FIRST_BALL_SLOT) {
        const Cage *own = &solver->cages[listing->slot];
        const Cage *other = &solver->cages[edge->other];
        const double reach = own->reach + other->reach;
        const bool near =
            vec2_square(rules_offset(rules, own->anchor, other->anchor)) <= reach * reach ||
            neighbor_lasts(neighbor);
        solver->marks[edge->other] = near ? listing->mark : 0;
        return near;
    }
    PairList *found = &solver->fixtures;
    for (size_t i = 0; i < found->count; i++) {
        if (found->items[i].b == neighbor->fixture) {
            found->items[i] = found->items[--found->count];
            return true;
        }
    }
    return neighbor_lasts(neighbor);
}

static bool is_near_pocket(const World *world, Bounds cage)
{
    const PartList *pockets = &world->apparatus.lists[THING_POCKET];
    for (uint32_t i = 0; i < pockets->count; i++)
        if (rules_wraps(&world->rules) ||
            bounds_meet(region_bounds(&pockets->parts[i].region), cage))
            return true;
    return false;
}

/* The ball follows its anchor across a periodic edge. Returns the margin. */
static double place_cage(ContactSolver *solver, const Rules *rules, uint32_t slot)
{
    Particle *particle = &solver->particles[slot];
    const Vec2 velocity = particle_velocity(particle, solver->substep.now);
    const double speed = vec2_length(velocity);
    const double wanted = SUBSTEPS_A_MARGIN * speed * solver->substep.length;
    const double margin =
        clamp(wanted, NARROWEST_MARGIN * solver->scales.radius, solver->widest_margin);
    const Vec2 ahead = vec2_add_scaled(particle_position(particle, solver->substep.now), velocity,
                                       speed > 0 ? LEAD * lesser(margin, wanted) / speed : 0);
    const Vec2 anchor = rules_wrap(rules, ahead);
    const Vec2 shift = vec2_sub(anchor, ahead);
    particle->position = vec2_add(particle->position, shift);
    solver->chords[slot].end = vec2_add(solver->chords[slot].end, shift);
    solver->cages[slot] =
        (Cage){anchor, particle->radius + margin, (ROOM * margin) * (ROOM * margin)};
    return margin;
}

void neighbors_list(ContactSolver *solver, const World *world, uint32_t slot)
{
    ParticleInfo *info = &solver->infos[slot];
    const double margin = place_cage(solver, &world->rules, slot);
    find_fixtures(solver, world, slot, margin);
    Listing listing = {solver, slot, ++solver->stamp};
    FOR_EACH_EDGE (edge, solver, slot)
        if (!keeps(&listing, &world->rules, edge))
            drop(solver, edge->neighbor);
    info->cell = grid_cell_at(&solver->grid, solver->cages[slot].anchor);
    info->level = (uint8_t)grid_level_of(&solver->grid, solver->particles[slot].radius);
    solver->near_pocket[slot] =
        is_near_pocket(world, bounds_around(solver->cages[slot].anchor, margin));
    grid_search(&solver->grid, info->cell, info->level, add_near, &listing);
    grid_insert(&solver->grid, slot, info->cell, info->level);
    for (size_t i = 0; i < solver->fixtures.count; i++)
        add(solver, slot, slot_of_fixture(solver->fixtures.items[i].b),
            solver->fixtures.items[i].b);
    solver->work += LISTING_WORK;
}

void neighbors_relist(ContactSolver *solver, const World *world, uint32_t slot)
{
    grid_remove(&solver->grid, slot, solver->infos[slot].cell, solver->infos[slot].level);
    neighbors_list(solver, world, slot);
    solver->relistings++;
}

void neighbors_unlist(ContactSolver *solver, uint32_t slot)
{
    const ParticleInfo *info = &solver->infos[slot];
    grid_remove(&solver->grid, slot, info->cell, info->level);
    FOR_EACH_EDGE (edge, solver, slot)
        drop(solver, edge->neighbor);
}

void neighbors_plan(ContactSolver *solver, const World *world)
{
    /* A few balls can all be neighbours, at no cost. */
    const bool few = world->count <= FEW_BALLS && !rules_wraps(&world->rules);
    solver->widest_margin = (few ? FEW_BALLS_MARGIN : WIDEST_MARGIN) * solver->scales.radius;
    solver->relistings = 0;
    grid_plan(&solver->grid, world, 2 * solver->widest_margin);
    grid_reserve(&solver->grid, solver->slot_capacity);
    for (uint32_t slot = FIRST_BALL_SLOT; slot < solver->slot_count && !solver->heaped; slot++)
        if (slot_has_ball(solver, slot))
            neighbors_list(solver, world, slot);
}
