/* A uniform grid that finds the balls near a place.
 *
 * Cells wrap round a table sized by the number of balls, so a huge box costs nothing; far balls
 * that share a slot are merely tested in vain. Large balls sit on coarser levels of their own. */
#ifndef CAROM_PHYSICS_GRID_H
#define CAROM_PHYSICS_GRID_H

#include "physics/world.h"

enum {
    GRID_MOST_LEVELS = 8,
    GRID_SPARE = 4,
    GRID_TALLY_SHIFT = 30,
    GRID_SECOND_MASK = (1 << GRID_TALLY_SHIFT) - 1,
    GRID_MANY = 3
};

/* A cell of the finest level. */
typedef struct {
    int32_t x, y;
} GridCell;

typedef struct {
    double largest;          /* m, the greatest radius on this level */
    unsigned coarseness;     /* its cells are 2^coarseness of the finest, each way */
    uint32_t mask_x, mask_y; /* the table's size less one */
    unsigned row_shift;
    size_t first_slot;
    int32_t reach[GRID_MOST_LEVELS]; /* in finest cells, to the balls of each level */
} GridLevel;

/* The start of a chain of balls. It repeats the second link and counts the first three, so that
 * the usual search need not follow any chain. */
typedef struct {
    uint32_t first;  /* or NO_INDEX */
    uint32_t second; /* with the count above it, from GRID_TALLY_SHIFT */
} GridSlot;

typedef struct {
    Vec2 origin, cell_size; /* m */
    GridCell first, last;   /* unless periodic, the outermost cells go on for ever */
    bool periodic;
    Vec2 period; /* m */
    GridLevel levels[GRID_MOST_LEVELS];
    unsigned level_count;
    GridSlot *slots;
    size_t slot_count;
    uint32_t *next;  /* each ball's successor in its slot */
    uint32_t *found; /* scratch for searches */
    uint32_t count;
} Grid;

/* Gets some of the balls that a search found. Add `shift` to their positions: it is a whole
 * number of periods. `found` has GRID_SPARE more places, free to be written. */
typedef void GridVisit(void *context, uint32_t *found, size_t count, Vec2 shift);

/* Sizes an empty grid so that searches find every ball within `margin` of touching. Frees what
 * it held before; start from a grid of zeros. */
void grid_plan(Grid *grid, const World *world, double margin);

Grid grid_copy(const Grid *grid);
void grid_free(Grid *grid);
size_t grid_bytes(const Grid *grid);
void grid_clear(Grid *grid);

GridCell grid_cell_at(const Grid *grid, Vec2 point);

/* The whole of grid_search, without its short cut. */
void grid_search_anywhere(Grid *grid, GridCell cell, unsigned level, Side side, GridVisit *visit,
                          void *context);

/* From a cell to its neighbour on one side. */
static inline GridCell grid_step(Side side)
{
    static const GridCell steps[] = {[SIDE_LEFT] = {-1, 0},
                                     [SIDE_RIGHT] = {1, 0},
                                     [SIDE_FLOOR] = {0, -1},
                                     [SIDE_CEILING] = {0, 1},
                                     [SIDE_NONE] = {0, 0}};
    return steps[side];
}

static inline unsigned grid_level_of(const Grid *grid, double radius)
{
    unsigned level = 0;
    while (level + 1 < grid->level_count && radius > grid->levels[level].largest)
        level++;
    return level;
}

/* The bias keeps negative cells in order under the shift. */
static inline uint64_t grid_coarsen(const GridLevel *level, int64_t finest)
{
    return (uint64_t)(finest + ((int64_t)1 << 40)) >> level->coarseness;
}

static inline GridSlot *grid_slot(const Grid *grid, GridCell cell, unsigned level)
{
    const GridLevel *table = &grid->levels[level];
    return &grid->slots[table->first_slot + (grid_coarsen(table, cell.x) & table->mask_x) +
                        ((grid_coarsen(table, cell.y) & table->mask_y) << table->row_shift)];
}

static inline const GridSlot *grid_finest_slot(const Grid *grid, int32_t x, int32_t y)
{
    const GridLevel *table = &grid->levels[0];
    return &grid->slots[((uint32_t)x & table->mask_x) +
                        (size_t)(((uint32_t)y & table->mask_y) << table->row_shift)];
}

static inline GridSlot grid_slot_of(uint32_t first, uint32_t second, uint32_t tally)
{
    return (GridSlot){first, (second & GRID_SECOND_MASK) | tally << GRID_TALLY_SHIFT};
}

static inline void grid_insert(Grid *grid, uint32_t index, GridCell cell, unsigned level)
{
    GridSlot *slot = grid_slot(grid, cell, level);
    const uint32_t tally = slot->second >> GRID_TALLY_SHIFT;
    grid->next[index] = slot->first;
    *slot = grid_slot_of(index, slot->first, tally + (tally < GRID_MANY));
}

static inline void grid_remove(Grid *grid, uint32_t index, GridCell cell, unsigned level)
{
    GridSlot *slot = grid_slot(grid, cell, level);
    if (slot->second >> GRID_TALLY_SHIFT == 1) {
        *slot = grid_slot_of(NO_INDEX, 0, 0);
        return;
    }
    uint32_t *link = &slot->first;
    while (*link != index)
        link = &grid->next[*link];
    *link = grid->next[index];
    const uint32_t second = grid->next[slot->first];
    *slot = grid_slot_of(slot->first, second,
                         second == NO_INDEX               ? 1
                         : grid->next[second] == NO_INDEX ? 2
                                                          : GRID_MANY);
}

/* Lists a slot's balls at `end`, and returns the new end. There is no branch for the first two:
 * whether a slot is empty is a coin toss to the processor. */
static inline uint32_t *grid_note(const Grid *grid, uint32_t *end, const GridSlot *slot)
{
    const uint32_t second = slot->second;
    const uint32_t tally = second >> GRID_TALLY_SHIFT;
    end[0] = slot->first;
    end[1] = second & GRID_SECOND_MASK;
    if (__builtin_expect(tally < GRID_MANY, true))
        return end + tally;
    for (end++; *end != NO_INDEX; end++)
        end[1] = grid->next[*end];
    return end;
}

/* Visits every ball that may touch one of `level` in `cell`, that ball included. With a `side`,
 * visits only those that came into range when it stepped that way into the cell. */
__attribute__((always_inline)) static inline void
grid_search(Grid *grid, GridCell cell, unsigned level, Side side, GridVisit *visit, void *context)
{
    if (grid->level_count > 1 ||
        (grid->periodic &&
         (cell.x == 0 || cell.y == 0 || cell.x == grid->last.x || cell.y == grid->last.y))) {
        grid_search_anywhere(grid, cell, level, side, visit, context);
        return;
    }
    /* The usual case is three by three cells, or a line of three. */
    const GridLevel table = grid->levels[0];
    const GridSlot *slots = grid->slots;
    uint32_t *end = grid->found;
    if (side == SIDE_NONE) {
        const size_t left = (uint32_t)(cell.x - 1) & table.mask_x;
        const size_t middle = (uint32_t)cell.x & table.mask_x;
        const size_t right = (uint32_t)(cell.x + 1) & table.mask_x;
#pragma GCC unroll 3
        for (int32_t up = -1; up <= 1; up++) {
            const GridSlot *row =
                slots + (((uint32_t)(cell.y + up) & table.mask_y) << table.row_shift);
            end = grid_note(grid, end, row + left);
            end = grid_note(grid, end, row + middle);
            end = grid_note(grid, end, row + right);
        }
    } else {
        const GridCell step = grid_step(side);
#pragma GCC unroll 3
        for (int32_t along = -1; along <= 1; along++) {
            const uint32_t x = (uint32_t)(cell.x + step.x + along * step.y) & table.mask_x;
            const uint32_t y = (uint32_t)(cell.y + step.y + along * step.x) & table.mask_y;
            end = grid_note(grid, end, slots + x + (y << table.row_shift));
        }
    }
    visit(context, grid->found, (size_t)(end - grid->found), (Vec2){0, 0});
}

#endif
