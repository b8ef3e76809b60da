/* Chooses a grid's cells, levels and tables to suit the balls. */
#include "physics/collide/grid.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "physics/model/totals.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEW_BALLS = 12,        /* testing them all is quicker than keeping cells */
    RADIUS_SAMPLES = 63,   /* to find the size of a small ball */
    LEAST_TABLE_SHIFT = 2, /* three neighbouring cells must have three slots */
    SPARE_SLOTS = 4000,
};
static const double MOST_CELLS = 1 << 29; /* each way, so that sums fit in 32 bits */
static const double CELLS_A_BALL = 1.6;
/* Or up to twice as many, as tables are powers of two. */
static const double SLOTS_A_BALL = 1.6;
static const double FRUGAL_SLOTS_A_BALL = 0.5;
static const double CROWDED = 4;         /* balls in the slot of a typical ball */
static const double FINEST_SPREAD = 2.5; /* between radii on the finest level */
static const double LEVEL_SPREAD = 4;    /* and on the others */
static const double MOST_SLACK = 0.125;  /* of a cell; rules_offset undoes one period at most */
static const double ROUND_OFF_ROOM = 1 + 1e-6;

static int compare_doubles(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Not the very smallest: a few specks must not shrink the cells of all the rest. */
static double small_radius(const World *world)
{
    double radii[RADIUS_SAMPLES];
    const size_t count = world->count < RADIUS_SAMPLES ? world->count : RADIUS_SAMPLES;
    for (size_t i = 0; i < count; i++)
        radii[i] = world->balls[i * world->count / count].radius;
    qsort(radii, count, sizeof *radii, compare_doubles);
    return radii[count / 8];
}

/* Sorts the radii into levels, the finest taking those up to `limit`, and counts each. */
static void plan_levels(Grid *grid, const World *world, double limit, uint32_t *members)
{
    double largest[GRID_MOST_LEVELS] = {0};
    uint32_t counts[GRID_MOST_LEVELS] = {0};
    for (uint32_t i = 0; i < world->count; i++) {
        const double radius = world->balls[i].radius;
        unsigned rank = 0;
        double bound = limit;
        while (radius > bound && rank + 1 < GRID_MOST_LEVELS) {
            bound *= LEVEL_SPREAD;
            rank++;
        }
        largest[rank] = greater(largest[rank], radius);
        counts[rank]++;
    }
    grid->level_count = 0;
    for (unsigned rank = 0; rank < GRID_MOST_LEVELS; rank++) {
        if (counts[rank] > 0 || rank == 0) {
            members[grid->level_count] = counts[rank];
            grid->levels[grid->level_count++] = (GridLevel){.largest = largest[rank]};
        }
    }
    /* Balls that stick grow, and a level to spare puts off the next plan. */
    if (world->rules.stick && grid->level_count < GRID_MOST_LEVELS) {
        const double next = 2 * grid->levels[grid->level_count - 1].largest;
        members[grid->level_count] = world->count / 4;
        grid->levels[grid->level_count++] = (GridLevel){.largest = next};
    }
}

static void plan_cells(Grid *grid, const World *world, double side)
{
    const Vec2 size = world->rules.size;
    if (world->rules.boundary == BOUNDARY_OPEN && isfinite(side)) {
        grid->origin = world->balls[world->count / 2].position;
        grid->cell_size = (Vec2){side, side};
        grid->last = (GridCell){(int32_t)MOST_CELLS, (int32_t)MOST_CELLS};
        grid->first = (GridCell){-grid->last.x, -grid->last.y};
        return;
    }
    const int32_t columns = (int32_t)clamp(size.x / side, 1, MOST_CELLS);
    const int32_t rows = (int32_t)clamp(size.y / side, 1, MOST_CELLS);
    grid->cell_size = (Vec2){size.x / columns, size.y / rows};
    grid->last = (GridCell){columns - 1, rows - 1};
}

/* Two balls may share what a cell has to spare beyond the `least` that it must span. */
static void plan_slack(Grid *grid, double side, double least)
{
    const double span = lesser(side, lesser(grid->cell_size.x, grid->cell_size.y));
    grid->slack = clamp((span - least) / 2, 0, MOST_SLACK * span);
}

static unsigned shift_to_hold(double cells, unsigned least)
{
    unsigned shift = least;
    while (shift < 30 && (double)(1U << shift) < cells)
        shift++;
    return shift;
}

static void plan_tables(Grid *grid, Vec2 extent, double side, double margin,
                        const uint32_t *members, double slots_a_ball)
{
    grid->slot_count = 0;
    for (unsigned i = 0; i < grid->level_count; i++) {
        GridLevel *level = &grid->levels[i];
        level->coarseness = i == 0 ? 0 : shift_to_hold(2 * level->largest / side, 0);
        const double coarse_side = side * (1U << level->coarseness);
        unsigned across = shift_to_hold(extent.x / coarse_side, LEAST_TABLE_SHIFT);
        unsigned up = shift_to_hold(extent.y / coarse_side, LEAST_TABLE_SHIFT);
        const unsigned most = shift_to_hold(slots_a_ball * members[i] + SPARE_SLOTS, 0);
        if (across + up > most) {
            up = (unsigned)clamp(up, LEAST_TABLE_SHIFT, greater(most / 2.0, (double)most - across));
            across = most - up;
        }
        level->mask_x = (1U << across) - 1;
        level->mask_y = (1U << up) - 1;
        level->row_shift = across;
        level->first_slot = grid->slot_count;
        const double rows = (double)grid->last.y - grid->first.y + 1 + 2 * GRID_BORDER;
        grid->slot_count += (size_t)lesser(rows, 1U << up) << across;
        for (unsigned j = 0; j < grid->level_count; j++) {
            const double range =
                level->largest + grid->levels[j].largest + margin + 2 * grid->slack;
            level->reach[j] = (int32_t)lesser(range / side, 2 * MOST_CELLS) + 1;
        }
    }
    free(grid->slots);
    grid->slots = memory_aligned(grid->slot_count, sizeof *grid->slots);
}

/* How many balls share the slot of a ball, on average. Uses the table to count. */
static double crowding(Grid *grid, const World *world)
{
    memset(grid->slots, 0, grid->slot_count * sizeof *grid->slots);
    double sharing = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const size_t slot =
            grid_slot(grid, grid_cell_at(grid, ball->position), grid_level_of(grid, ball->radius));
        sharing += 2.0 * grid->slots[slot].first++ + 1;
    }
    return sharing / world->count;
}

/* The side of a cell if the balls were spread evenly, also in a box as thin as a line. */
static double even_side(Vec2 extent, uint32_t count)
{
    const double cells = CELLS_A_BALL * count;
    return greater(sqrt(extent.x * extent.y / cells), greater(extent.x, extent.y) / cells);
}

static void plan(Grid *grid, const World *world, double margin, double slots_a_ball)
{
    grid_free(grid);
    grid->capacity = world->count;
    grid->periodic = rules_wraps(&world->rules);
    grid->period = rules_period(&world->rules);

    Vec2 extent = world->rules.size;
    if (world->rules.boundary == BOUNDARY_OPEN) {
        const Bounds bounds = totals_bounds(world);
        extent = vec2_sub(bounds.high, bounds.low);
    }
    const bool one_cell = world->count == 0 || (world->count <= FEW_BALLS && !grid->periodic);
    const double small = one_cell ? HUGE_VAL : FINEST_SPREAD * small_radius(world);
    double side = one_cell ? HUGE_VAL : even_side(extent, world->count);
    for (;;) {
        uint32_t members[GRID_MOST_LEVELS];
        plan_levels(grid, world, greater(small, (side / ROUND_OFF_ROOM - margin) / 2), members);
        const double least = (2 * grid->levels[0].largest + margin) * ROUND_OFF_ROOM;
        side = greater(side, least);
        plan_cells(grid, world, side);
        plan_slack(grid, side, least);
        plan_tables(grid, extent, side, margin, members, slots_a_ball);
        if (one_cell || (side <= least && grid->levels[0].largest <= small))
            break;
        /* Balls that huddle in one part of the box want finer cells than the average suggests. */
        const double crowd = crowding(grid, world);
        if (crowd <= CROWDED)
            break;
        side /= sqrt(crowd / 2);
    }
    grid->tallies = memory_aligned(grid->slot_count, sizeof *grid->tallies);
    grid->next = memory_zeroed(world->count, sizeof *grid->next);
    grid->found = memory_aligned((size_t)world->count + GRID_SPARE, sizeof *grid->found);
    grid_clear(grid);
}

void grid_plan(Grid *grid, const World *world, double margin)
{
    plan(grid, world, margin, SLOTS_A_BALL);
}

void grid_plan_frugally(Grid *grid, const World *world)
{
    plan(grid, world, 0, FRUGAL_SLOTS_A_BALL);
}
