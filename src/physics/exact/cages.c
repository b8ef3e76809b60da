#include "physics/exact/cages.h"

#include "physics/model/totals.h"

enum { FEWEST_BALLS = 100, RENEWAL_WORK = 30 };
static const double LEAST_PACKING = 0.55;
static const double MOST_SPREAD = 1.45; /* between the radii */
static const double REACH = 0.56;       /* of the smallest radius */
static const double LAG = 0.1;          /* of the way back to the old anchor */
static const double ROUND_OFF_ROOM = 1 + 1e-6;
static const double SHORTEST_SIDE = 10; /* radii: then no ball is near two copies of another */

typedef struct {
    ExactSolver *exact;
    uint32_t slot;
} NeighborSearch;

double cages_reach_for(const World *world)
{
    const Rules *rules = &world->rules;
    if (world->count < FEWEST_BALLS || rules->gravity > 0 || rules->deceleration > 0 ||
        rules->stick || rules->boundary == BOUNDARY_OPEN || rules->boundary == BOUNDARY_CHANNEL ||
        world->apparatus.used || world->sleepers.count > 0)
        return 0;
    double largest = 0;
    for (uint32_t i = 0; i < world->count; i++)
        largest = greater(largest, world->balls[i].radius);
    const double smallest = totals_smallest_radius(world);
    return totals_area(world, 0) >= LEAST_PACKING * rules->size.x * rules->size.y &&
                   largest <= MOST_SPREAD * smallest &&
                   lesser(rules->size.x, rules->size.y) >= SHORTEST_SIDE * largest
               ? REACH * smallest
               : 0;
}

static inline void link_near(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    const NeighborSearch *search = context;
    ExactSolver *exact = search->exact;
    Cage *own = &exact->cages[search->slot];
    const double both = 2 * exact->cage_reach * ROUND_OFF_ROOM;
    const double radius = exact->bodies[search->slot].ball.radius;
    const Vec2 anchor = vec2_sub(own->anchor, shift);
    size_t near = 0;
    for (size_t i = 0; i < count; i++) {
        const Vec2 offset = vec2_sub(exact->cages[found[i]].anchor, anchor);
        /* Twice the gap along each axis, or 0, with no branch. */
        const Vec2 excess = {fabs(offset.x) - both, fabs(offset.y) - both};
        const Vec2 gap = {excess.x + fabs(excess.x), excess.y + fabs(excess.y)};
        const double reach = 2 * (exact->bodies[found[i]].ball.radius + radius);
        found[near] = found[i];
        near += vec2_square(gap) <= reach * reach;
    }
    for (size_t i = 0; i < near; i++) {
        Cage *other = &exact->cages[found[i]];
        if (own->count == MOST_NEIGHBORS || other->count == MOST_NEIGHBORS) {
            exact->too_crowded = true;
            return;
        }
        own->neighbors[own->count++] = found[i];
        other->neighbors[other->count++] = search->slot;
    }
}

void cages_link(ExactSolver *exact, uint32_t slot, Vec2 anchor)
{
    Cage *cage = &exact->cages[slot];
    const Plan *plan = &exact->plans[slot];
    cage->anchor = anchor;
    cage->count = 0;
    cage->at_edge = exact->grid.periodic && !grid_is_simple_at(&exact->grid, plan->cell);
    for (unsigned i = 0; i < MOST_NEIGHBORS; i++)
        cage->neighbors[i] = slot;
    grid_search(&exact->grid, plan->cell, plan->level, link_near, &(NeighborSearch){exact, slot});
}

void cages_unlink(ExactSolver *exact, uint32_t slot)
{
    const Cage *own = &exact->cages[slot];
    for (const uint32_t *neighbor = own->neighbors; neighbor < own->neighbors + own->count;
         neighbor++) {
        Cage *other = &exact->cages[*neighbor];
        uint32_t place = 0;
#pragma GCC unroll 11
        for (uint32_t i = 0; i < MOST_NEIGHBORS; i++)
            place += i * (other->neighbors[i] == slot);
        other->neighbors[place] = other->neighbors[--other->count];
        other->neighbors[other->count] = *neighbor;
    }
}

Work cages_renew(ExactSolver *exact, const Rules *rules, uint32_t slot)
{
    Plan *plan = &exact->plans[slot];
    Body *body = &exact->bodies[slot];
    const Vec2 position = slot_position_now(exact, slot);
    /* It is most likely at the end of a swing, and about to come back. */
    const Vec2 middle =
        vec2_add_scaled(position, vec2_sub(exact->cages[slot].anchor, position), LAG);
    const Vec2 anchor = rules_wrap(rules, middle);
    body->ball.position = vec2_add(body->ball.position, vec2_sub(anchor, middle));
    cages_unlink(exact, slot);
    grid_remove(&exact->grid, slot, plan->cell, plan->level);
    plan->cell = grid_cell_at(&exact->grid, anchor);
    cages_link(exact, slot, anchor);
    grid_insert(&exact->grid, slot, plan->cell, plan->level);
    return RENEWAL_WORK;
}
