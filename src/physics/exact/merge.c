#include "physics/exact/merge.h"

#include "physics/collide/separate.h"
#include "physics/collide/stick.h"
#include "physics/exact/slots.h"
#include "physics/model/slowing.h"

enum { MERGE_WORK = 100 };

typedef struct {
    const ExactSolver *exact;
    const Rules *rules;
    uint32_t slot;
    uint32_t deepest; /* a slot, or NO_INDEX */
    double depth;     /* m */
} OverlapSearch;

static void keep_deepest(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    (void)shift;
    OverlapSearch *search = context;
    const ExactSolver *exact = search->exact;
    for (const uint32_t *other = found; other < found + count; other++) {
        const Ball ball = slot_ball_now(exact, *other);
        const double depth =
            separate_depth(search->rules, &exact->bodies[search->slot].ball, &ball);
        if (*other != search->slot && depth > search->depth) {
            search->depth = depth;
            search->deepest = *other;
        }
    }
}

static uint32_t overlapped_by(ExactSolver *exact, const Rules *rules, uint32_t slot)
{
    OverlapSearch search = {exact, rules, slot, NO_INDEX, 0};
    const Plan *plan = &exact->plans[slot];
    grid_search_anywhere(&exact->grid, plan->cell, plan->level, FACE_NONE, keep_deepest, &search);
    return search.deepest;
}

/* Hands a body to the world as it is now, and returns its index there. */
static uint32_t take_out(ExactSolver *exact, World *world, uint32_t slot)
{
    const uint32_t index = exact->plans[slot].index;
    slots_write(exact, world, slot, exact->now);
    slots_remove(exact, slot);
    return index;
}

/* Returns its slot. */
static uint32_t put_back(ExactSolver *exact, World *world, uint32_t index, Work *work)
{
    const bool thinned = exact->count - exact->vacancies < exact->balls_laid_out / 2;
    uint32_t slot = thinned ? NO_INDEX : slots_add(exact, world, index);
    if (slot != NO_INDEX)
        return slot;
    const BallId id = world->tags[index].id;
    slots_read(exact, world);
    slots_lay_out(exact, world);
    *work += world->count;
    for (slot = 0; world->tags[exact->plans[slot].index].id != id;)
        slot++;
    return slot;
}

Work merge_slots(ExactSolver *exact, World *world, uint32_t a, uint32_t b, Run *run)
{
    Work work = 0;
    world_place_sides(world, world->time);
    for (; b != NO_INDEX; b = overlapped_by(exact, &world->rules, a)) {
        const uint32_t first = take_out(exact, world, a);
        const Collision collision = stick_collision(world, first, take_out(exact, world, b));
        a = put_back(exact, world, stick_together(world, &collision, run), &work);
        work += MERGE_WORK;
    }
    return work;
}
