/* A uniform grid that finds the balls near a place.
 *
 * Cells wrap round a table sized by the number of balls, so a huge box costs nothing; far balls
 * that share a slot are merely tested in vain. Large balls sit on coarser levels of their own. */
#ifndef CAROM_PHYSICS_GRID_H
#define CAROM_PHYSICS_GRID_H

#include "base/scalar.h"
#include "physics/model/world.h"

enum { GRID_MOST_LEVELS = 8, GRID_SPARE = 8, GRID_MANY = 3 };

/* Searches go this many cells outside the box, so a table may leave out the rows beyond. */
enum { GRID_BORDER = 1 };

/* Where a cell borders on the next. */
typedef enum { FACE_WEST, FACE_EAST, FACE_SOUTH, FACE_NORTH, FACE_NONE } Face;

/* A cell of the finest level. */
typedef struct {
    int32_t x, y;
} GridCell;

typedef struct {
    double largest;        /* m, the greatest radius on this level */
    unsigned coarseness;   /* its cells are 2^coarseness of the finest, each way */
    size_t mask_x, mask_y; /* the table's size less one */
    size_t row_shift;
    size_t first_slot;
    int32_t reach[GRID_MOST_LEVELS]; /* in finest cells, to the balls of each level */
} GridLevel;

/* The start of a chain of balls. It repeats the second link, so that the usual search need not
 * follow any chain. */
typedef struct {
    uint32_t first, second; /* or NO_INDEX */
} GridSlot;

typedef struct {
    Vec2 origin, cell_size; /* m */
    double slack;           /* m; a ball this far outside its cell is still found */
    GridCell first, last;   /* unless periodic, the outermost cells go on for ever */
    bool periodic;          /* from left to right, at least */
    Vec2 period;            /* m; infinite along an axis that is not */
    GridLevel levels[GRID_MOST_LEVELS];
    unsigned level_count;
    GridSlot *slots;
    uint8_t *tallies; /* the balls in each slot, up to GRID_MANY */
    size_t slot_count;
    uint32_t *next;    /* each ball's successor in its slot */
    uint32_t *found;   /* scratch for searches */
    uint32_t capacity; /* balls */
} Grid;

/* Gets some of the balls that a search found. Add `shift` to their positions: it is a whole
 * number of periods. `found` has GRID_SPARE more places, free to be written. */
typedef void GridVisit(void *context, uint32_t *found, size_t count, Vec2 shift);

/* Sizes an empty grid so that searches find every ball within `margin` of touching. Frees what
 * it held before; start from a grid of zeros. */
void grid_plan(Grid *grid, const World *world, double margin);

/* The same with no margin, in a third of the memory, for slower searches. */
void grid_plan_frugally(Grid *grid, const World *world);

/* Makes room for balls with indices below `capacity`, in the same cells. */
void grid_reserve(Grid *grid, uint32_t capacity);

void grid_walk(Grid *grid, Walk *walk);
void grid_free(Grid *grid);
void grid_clear(Grid *grid);

GridCell grid_cell_at(const Grid *grid, Vec2 point);

/* As grid_search, without its short cut. With a `face`, it visits only the balls that came into
 * range with a step that way into the cell. */
void grid_search_anywhere(Grid *grid, GridCell cell, unsigned level, Face face, GridVisit *visit,
                          void *context);

/* From a cell to its neighbour across a face. */
static inline GridCell grid_step(Face face)
{
    static const GridCell steps[] = {[FACE_WEST] = {-1, 0},
                                     [FACE_EAST] = {1, 0},
                                     [FACE_SOUTH] = {0, -1},
                                     [FACE_NORTH] = {0, 1},
                                     [FACE_NONE] = {0, 0}};
    return steps[face];
}

static inline unsigned grid_level_of(const Grid *grid, double radius)
{
    unsigned level = 0;
    while (level + 1 < grid->level_count && radius > grid->levels[level].largest)
        level++;
    return level;
}

/* Whether the grid was planned for balls as large as this. */
static inline bool grid_suits(const Grid *grid, double radius)
{
    return radius <= grid->levels[grid->level_count - 1].largest;
}

/* The bias keeps negative cells in order under the shift. */
static inline uint64_t grid_coarsen(const GridLevel *level, int64_t finest)
{
    return (uint64_t)(finest + GRID_BORDER + ((int64_t)1 << 40)) >> level->coarseness;
}

static inline size_t grid_slot(const Grid *grid, GridCell cell, unsigned level)
{
    const GridLevel *table = &grid->levels[level];
    return table->first_slot + (grid_coarsen(table, cell.x) & table->mask_x) +
           ((grid_coarsen(table, cell.y) & table->mask_y) << table->row_shift);
}

static inline size_t grid_finest_slot(const Grid *grid, int32_t x, int32_t y)
{
    const GridLevel *table = &grid->levels[0];
    return ((uint32_t)(x + GRID_BORDER) & table->mask_x) +
           (((uint32_t)(y + GRID_BORDER) & table->mask_y) << table->row_shift);
}

static inline void grid_insert(Grid *grid, uint32_t index, GridCell cell, unsigned level)
{
    const size_t at = grid_slot(grid, cell, level);
    GridSlot *slot = &grid->slots[at];
    grid->next[index] = slot->first;
    *slot = (GridSlot){index, slot->first};
    if (grid->tallies[at] < GRID_MANY)
        grid->tallies[at]++;
}

static inline void grid_remove(Grid *grid, uint32_t index, GridCell cell, unsigned level)
{
    const size_t at = grid_slot(grid, cell, level);
    GridSlot *slot = &grid->slots[at];
    if (grid->tallies[at] < GRID_MANY) {
        /* One of the two is `index`, which leaves the other without a branch. */
        grid->next[slot->first] = NO_INDEX;
        *slot = (GridSlot){slot->first ^ slot->second ^ index, NO_INDEX};
        grid->tallies[at]--;
        return;
    }
    uint32_t *link = &slot->first;
    while (*link != index)
        link = &grid->next[*link];
    *link = grid->next[index];
    slot->second = grid->next[slot->first];
    if (grid->next[slot->second] == NO_INDEX)
        grid->tallies[at]--;
}

/* Lists a slot's balls at `end`, and returns the new end. There is no branch for the first two:
 * whether a slot is empty is a coin toss to the processor. */
static inline uint32_t *grid_note(const Grid *grid, uint32_t *end, size_t slot)
{
    const size_t tally = grid->tallies[slot];
    *(GridSlot *)end = grid->slots[slot];
    if (__builtin_expect(tally < GRID_MANY, true))
        return end + tally;
    for (end++; *end != NO_INDEX; end++)
        end[1] = grid->next[*end];
    return end;
}

/* Whether the balls near a cell are all in the eight cells round it, with no shift. */
static inline bool grid_is_simple_at(const Grid *grid, GridCell cell)
{
    return grid->level_count == 1 &&
           !(grid->periodic &&
             (cell.x == 0 || cell.y == 0 || cell.x == grid->last.x || cell.y == grid->last.y));
}

/* Lists the balls of three by three cells in `found`, and counts them. */
INLINE size_t grid_list_around(Grid *grid, GridCell cell)
{
    uint32_t *end = grid->found;
#pragma GCC unroll 3
    for (int32_t up = -1; up <= 1; up++) {
#pragma GCC unroll 3
        for (int32_t across = -1; across <= 1; across++)
            end = grid_note(grid, end, grid_finest_slot(grid, cell.x + across, cell.y + up));
    }
    return (size_t)(end - grid->found);
}

/* The same for the line of three cells across a face. */
INLINE size_t grid_list_beside(Grid *grid, GridCell cell, Face face)
{
    const GridCell step = grid_step(face);
    uint32_t *end = grid->found;
#pragma GCC unroll 3
    for (int32_t along = -1; along <= 1; along++)
        end = grid_note(grid, end,
                        grid_finest_slot(grid, cell.x + step.x + along * step.y,
                                         cell.y + step.y + along * step.x));
    return (size_t)(end - grid->found);
}

/* Lists the finest level's balls round a cell, or only those across one `face` of it. */
INLINE size_t grid_list(Grid *grid, GridCell cell, Face face)
{
    return face == FACE_NONE ? grid_list_around(grid, cell) : grid_list_beside(grid, cell, face);
}

/* Visits every ball that may touch one of `level` in `cell`, that ball included. */
INLINE void grid_search(Grid *grid, GridCell cell, unsigned level, GridVisit *visit, void *context)
{
    if (grid_is_simple_at(grid, cell))
        visit(context, grid->found, grid_list_around(grid, cell), (Vec2){0, 0});
    else
        grid_search_anywhere(grid, cell, level, FACE_NONE, visit, context);
}

#endif
