#include "physics/contact/sleep.h"

#include "base/memory.h"
#include "physics/contact/islands.h"
#include "physics/contact/tempo.h"

#include <stdlib.h>

enum { AWAKE = 0, FEWEST_TO_REGROUP = 32, FEW_NEIGHBORS = 8 };
static const double LOOK_TEMPOS = 4;
static const double WORTH_REGROUPING = 0.25; /* of the balls that are awake */
static const double WARNING_SUBSTEPS = 2;

typedef struct {
    const World *whole;
    const Ball *ball;
    double gap; /* m, to the nearest */
    uint32_t nearest;
} SleeperSearch;

static void walk_wakers(Sleep *sleep, Walk *walk)
{
    if (sleep->asleep == 0)
        return;
    world_walk(&sleep->other, walk);
    WALK_ARRAY(walk, sleep->wakers, sleep->count - sleep->asleep);
    grid_walk(&sleep->grid, walk);
}

void sleep_walk(Sleep *sleep, Walk *walk)
{
    WALK_ARRAY(walk, sleep->balls, sleep->count);
    dormant_walk(&sleep->dormant, walk);
    walk_wakers(sleep, walk);
}

void sleep_swap(Sleep *sleep, World *world)
{
    if (sleep->asleep > 0)
        world_swap_balls(world, &sleep->other);
}

void sleep_read(const Sleep *sleep, World *whole)
{
    const World *awake = &sleep->other;
    for (uint32_t i = 0; sleep->asleep > 0 && i < awake->count; i++) {
        const uint32_t index = sleep->wakers[i].index;
        if (world_is_vacant(awake, i))
            world_vacate(whole, index);
        else
            whole->balls[index] = awake->balls[i];
        if (awake->spins)
            whole->spins[index] = awake->spins[i];
    }
}

static bool sleep_is_possible(const World *world)
{
    return world->rules.gravity > 0 && !world->rules.stick && !world_has_links(world) &&
           !world_has_moving_sides(world);
}

static void wake_island(Sleep *sleep, uint32_t island)
{
    for (Sleeper *ball = sleep->balls; ball < sleep->balls + sleep->count; ball++)
        if (ball->island == island)
            ball->island = AWAKE;
}

void sleep_wake_all(Sleep *sleep)
{
    for (Sleeper *ball = sleep->balls; ball < sleep->balls + sleep->count; ball++)
        *ball = (Sleeper){ball->place, AWAKE, {HUGE_VAL, HUGE_VAL}, 0, ball->firmness};
}

static void keep_nearest(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    (void)shift;
    SleeperSearch *search = context;
    for (const uint32_t *index = found; index < found + count; index++) {
        const Ball *other = &search->whole->balls[*index];
        const double gap = vec2_length(vec2_sub(other->position, search->ball->position)) -
                           other->radius - search->ball->radius;
        if (gap < search->gap) {
            search->gap = gap;
            search->nearest = *index;
        }
    }
}

/* The greatest speed of a ball and of all that could pass a hit on to it; `top_speed` if they are
 * too many to ask. */
static double speed_around(const World *world, const BatchList *list, uint32_t ball,
                           double top_speed)
{
    uint32_t chain[FEW_NEIGHBORS] = {ball};
    size_t count = 1;
    double square = 0;
    for (size_t next = 0; next < count; next++) {
        square = greater(square, vec2_square(world->balls[chain[next]].velocity));
        for (Edge edge = list->first_edge[chain[next]]; edge != NO_INDEX;
             edge = list->next_edge[edge]) {
            if (batch_kind(list, edge_slot(edge) / LANES) != CONSTRAINT_PAIR)
                continue;
            const uint32_t other = edge_other(list, edge);
            size_t place = 0;
            while (place < count && chain[place] != other)
                place++;
            if (place == FEW_NEIGHBORS)
                return top_speed;
            chain[place] = other;
            count += place == count;
        }
    }
    return sqrt(square);
}

static bool wake_those_near(Sleep *sleep, const World *world, const BatchList *list,
                            const Schedule *schedule, double top_speed)
{
    const double margin = schedule->planned_radius;
    const double warning = WARNING_SUBSTEPS * schedule->longest;
    const double farthest = lesser(top_speed * warning, 0.9 * margin);
    bool woke = false;
    for (uint32_t i = 0; i < world->count; i++) {
        Waker *waker = &sleep->wakers[i];
        const Ball *ball = &world->balls[i];
        const double spare = waker->clearance - farthest;
        if (spare > 0 && vec2_square(vec2_sub(ball->position, waker->anchor)) < spare * spare)
            continue;
        const double reach = lesser(speed_around(world, list, i, top_speed) * warning, farthest);
        if (vec2_length(vec2_sub(ball->position, waker->anchor)) < waker->clearance - reach)
            continue;
        SleeperSearch search = {&sleep->other, ball, margin, NO_INDEX};
        grid_search(&sleep->grid, grid_cell_at(&sleep->grid, ball->position),
                    grid_level_of(&sleep->grid, ball->radius), keep_nearest, &search);
        waker->anchor = ball->position;
        waker->clearance = search.gap;
        if (search.gap <= reach) {
            wake_island(sleep, sleep->balls[search.nearest].island);
            woke = true;
        }
    }
    return woke;
}

static uint32_t whole_index(const Sleep *sleep, uint32_t place)
{
    return sleep->asleep > 0 ? sleep->wakers[place].index : place;
}

static uint32_t *look_for_still(Sleep *sleep, const World *world, const BatchList *list)
{
    const double span = world->time - sleep->last_look;
    Stir *stirs = memory_aligned(world->count, sizeof *stirs);
    for (uint32_t i = 0; i < world->count; i++) {
        Sleeper *sleeper = &sleep->balls[whole_index(sleep, i)];
        const Ball *ball = &world->balls[i];
        const double moved = greater(vec2_length(vec2_sub(ball->position, sleeper->mark)),
                                     vec2_length(ball->velocity) * span);
        stirs[i] = (Stir){greater(moved / ball->radius, fabs(world_spin(world, i).rate) * span),
                          sleeper->last_stir};
        /* A first look has nothing to compare the next with. */
        sleeper->last_stir = isfinite(stirs[i].stir) ? stirs[i].stir : 0;
        sleeper->mark = ball->position;
    }
    sleep->last_look = world->time;
    uint32_t *islands = islands_find_still(list, world, stirs);
    free(stirs);
    return islands;
}

static void put_to_sleep(Sleep *sleep, World *world, const BatchList *list, const uint32_t *islands,
                         double firmness, double per_substep)
{
    for (uint32_t i = 0; i < world->count; i++) {
        if (islands[i] == NO_INDEX)
            continue;
        Sleeper *sleeper = &sleep->balls[whole_index(sleep, i)];
        sleeper->island = islands[i] == i ? ++sleep->last_island
                                          : sleep->balls[whole_index(sleep, islands[i])].island;
        sleeper->firmness = firmness;
        sleeper->last_stir = HUGE_VAL;
        Ball *ball = &world->balls[i];
        ledger_lose(&world->ledger,
                    ball_kinetic(ball->mass, ball->velocity) +
                        spin_energy(ball, world_spin(world, i)),
                    world->time);
        ball->velocity = (Vec2){0, 0};
        if (world->spins)
            world->spins[i].rate = 0;
    }
    for (Slot slot = 0; slot < list->count * LANES; slot++) {
        const Batch *batch = &list->batches[slot / LANES];
        const unsigned lane = slot % LANES;
        const uint32_t a = batch->a[lane];
        if (islands[a] == NO_INDEX || batch->normal_impulse[lane] == 0 ||
            batch_lane_is_spare(batch, lane))
            continue;
        const uint32_t b = batch_kind(list, slot / LANES) == CONSTRAINT_PAIR
                               ? whole_index(sleep, batch->b[lane])
                               : batch->b[lane];
        dormant_keep(&sleep->dormant, list, slot, (Pair){whole_index(sleep, a), b},
                     world->balls[a].mass, per_substep);
    }
}

bool sleep_review(Sleep *sleep, World *world, const BatchList *list, const Schedule *schedule,
                  double top_speed, double per_substep)
{
    if (sleep->asleep > 0 && wake_those_near(sleep, world, list, schedule, top_speed))
        return true;
    if (schedule->substeps_left > 0 || per_substep == 0 || !sleep_is_possible(world) ||
        world->time - sleep->last_look <
            LOOK_TEMPOS * tempo_of_falling(&world->rules, schedule->planned_radius))
        return false;
    uint32_t *islands = look_for_still(sleep, world, list);
    uint32_t still = 0;
    for (uint32_t i = 0; i < world->count; i++)
        still += islands[i] != NO_INDEX;
    const bool worth_it = still == world->count ? still > 0
                                                : still >= FEWEST_TO_REGROUP &&
                                                      still > WORTH_REGROUPING * world->count;
    if (worth_it)
        put_to_sleep(sleep, world, list, islands, schedule->firmness.lasting, per_substep);
    free(islands);
    return worth_it;
}

/* Takes in new balls, and closes the vacancies. */
static void follow_balls(Sleep *sleep, World *whole)
{
    sleep->balls = memory_resize(sleep->balls, whole->count, sizeof *sleep->balls);
    for (; sleep->count < whole->count; sleep->count++)
        sleep->balls[sleep->count] = (Sleeper){NO_INDEX, AWAKE, {HUGE_VAL, HUGE_VAL}, 0, 0};
    if (whole->vacancies == 0)
        return;
    for (uint32_t i = 0; i < whole->count; i++)
        if (world_is_vacant(whole, i) && sleep->balls[i].island != AWAKE)
            wake_island(sleep, sleep->balls[i].island);
    uint32_t *new_indices = world_compact(whole);
    for (uint32_t i = 0; i < sleep->count; i++)
        if (new_indices[i] != NO_INDEX)
            sleep->balls[new_indices[i]] = sleep->balls[i];
    sleep->count = whole->count;
    dormant_renumber(&sleep->dormant, new_indices);
    free(new_indices);
}

static void gather_wakers(Sleep *sleep, const World *whole)
{
    World *awake = &sleep->other;
    world_resize(awake, sleep->count - sleep->asleep);
    if (whole->spins)
        world_allow_spin(awake);
    sleep->wakers = memory_zeroed(awake->count, sizeof *sleep->wakers);
    for (uint32_t i = 0; i < whole->count; i++) {
        const BallRecord record = world_get(whole, i);
        if (sleep->balls[i].island != AWAKE)
            continue;
        world_set(awake, sleep->balls[i].place, &record);
        sleep->wakers[sleep->balls[i].place].index = i;
    }
    grid_plan(&sleep->grid, whole, awake->count > 0 ? tempo_planned_radius(awake) : 0);
    for (uint32_t i = 0; i < whole->count; i++)
        if (sleep->balls[i].island != AWAKE)
            grid_insert(&sleep->grid, i, grid_cell_at(&sleep->grid, whole->balls[i].position),
                        grid_level_of(&sleep->grid, whole->balls[i].radius));
}

uint32_t *sleep_regroup(Sleep *sleep, World *whole, uint32_t listed, Firmness *firmness)
{
    walk_wakers(sleep, &(Walk){.kind = WALK_FREE});
    sleep->other = (World){0};
    sleep->grid = (Grid){0};
    sleep->wakers = NULL;
    follow_balls(sleep, whole);
    uint32_t *new_places = memory_aligned(listed, sizeof *new_places);
    for (uint32_t i = 0; i < listed; i++)
        new_places[i] = NO_INDEX;
    uint32_t awake = 0;
    double needed = 0;
    for (Sleeper *ball = sleep->balls; ball < sleep->balls + sleep->count; ball++) {
        const uint32_t place = ball->island == AWAKE ? awake++ : NO_INDEX;
        if (ball->place != NO_INDEX)
            new_places[ball->place] = place;
        else if (place != NO_INDEX)
            needed = greater(needed, ball->firmness);
        ball->place = place;
    }
    /* A pile that woke to another firmness would heave. */
    if (needed > firmness->lasting || (needed > 0 && awake > 2 * listed))
        firmness->value = firmness->lasting = needed;
    sleep->asleep = sleep->count - awake;
    if (sleep->asleep > 0)
        gather_wakers(sleep, whole);
    return new_places;
}

void sleep_restore(Sleep *sleep, BatchList *list, double per_substep)
{
    DormantList *dormant = &sleep->dormant;
    size_t kept = 0;
    dormant->side_force = 0;
    for (size_t i = 0; i < dormant->count; i++) {
        const DormantContact *contact = &dormant->contacts[i];
        const uint32_t a = sleep->balls[contact->pair.a].place;
        if (a == NO_INDEX) {
            dormant->side_force += contact->side_force;
            dormant->contacts[kept++] = *contact;
            continue;
        }
        const uint32_t b = contact->kind == CONSTRAINT_PAIR ? sleep->balls[contact->pair.b].place
                                                            : contact->pair.b;
        dormant_restore(contact, list, (Pair){a, b}, per_substep);
    }
    dormant->count = kept;
}
