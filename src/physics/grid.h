/* A uniform grid that finds the balls near a place.
 *
 * Cells wrap round a table sized by the number of balls, so a huge box costs nothing; far balls
 * that share a slot are merely tested in vain. Large balls sit on coarser levels of their own. */
#ifndef CAROM_PHYSICS_GRID_H
#define CAROM_PHYSICS_GRID_H

#include "physics/world.h"

enum { GRID_MOST_LEVELS = 8 };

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

typedef struct {
    Vec2 origin, cell_size; /* m */
    GridCell first, last;   /* unless periodic, the outermost cells go on for ever */
    bool periodic;
    Vec2 period; /* m */
    GridLevel levels[GRID_MOST_LEVELS];
    unsigned level_count;
    uint32_t *heads; /* each slot's first ball, or NO_INDEX */
    size_t slot_count;
    uint32_t *next;  /* each ball's successor in its slot */
    uint32_t *found; /* scratch for searches */
    uint32_t count;
} Grid;

/* Gets some of the balls that a search found. Add `shift` to their positions: it is a whole
 * number of periods. */
typedef void GridVisit(void *context, const uint32_t *found, size_t count, Vec2 shift);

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

static inline uint32_t *grid_head(const Grid *grid, GridCell cell, unsigned level)
{
    const GridLevel *table = &grid->levels[level];
    return &grid->heads[table->first_slot + (grid_coarsen(table, cell.x) & table->mask_x) +
                        ((grid_coarsen(table, cell.y) & table->mask_y) << table->row_shift)];
}

static inline void grid_insert(Grid *grid, uint32_t index, GridCell cell, unsigned level)
{
    uint32_t *head = grid_head(grid, cell, level);
    grid->next[index] = *head;
    *head = index;
}

static inline void grid_remove(Grid *grid, uint32_t index, GridCell cell, unsigned level)
{
    uint32_t *link = grid_head(grid, cell, level);
    while (*link != index)
        link = &grid->next[*link];
    *link = grid->next[index];
}

/* Adds to `found` without a branch: whether a slot is empty is a coin toss to the processor. */
static inline size_t grid_note(uint32_t *found, size_t count, uint32_t index)
{
    found[count] = index;
    return count + (index != NO_INDEX);
}

/* Extends a list of first balls with their successors. */
static inline size_t grid_follow_chains(const Grid *grid, size_t count)
{
    for (size_t i = 0; i < count; i++)
        count = grid_note(grid->found, count, grid->next[grid->found[i]]);
    return count;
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
    static const struct {
        int8_t x, y, step_x, step_y;
    } lines[] = {[SIDE_LEFT] = {-1, -1, 0, 1},
                 [SIDE_RIGHT] = {1, -1, 0, 1},
                 [SIDE_FLOOR] = {-1, -1, 1, 0},
                 [SIDE_CEILING] = {-1, 1, 1, 0},
                 [SIDE_NONE] = {-1, -1, 1, 0}};
    const GridLevel table = grid->levels[0];
    const uint32_t *heads = grid->heads;
    size_t count = 0;
    const int line_count = side == SIDE_NONE ? 3 : 1;
#pragma GCC unroll 3
    for (int line = 0; line < line_count; line++) {
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++) {
            const uint32_t x = (uint32_t)(cell.x + lines[side].x + i * lines[side].step_x);
            const uint32_t y = (uint32_t)(cell.y + lines[side].y + i * lines[side].step_y + line);
            count = grid_note(grid->found, count,
                              heads[(x & table.mask_x) + ((y & table.mask_y) << table.row_shift)]);
        }
    }
    visit(context, grid->found, grid_follow_chains(grid, count), (Vec2){0, 0});
}

#endif
