#include "physics/collide/grid.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <stdlib.h>
#include <string.h>

/* A block of finest cells, ends included. */
typedef struct {
    int64_t left, right, bottom, top;
} Block;

void grid_reserve(Grid *grid, uint32_t capacity)
{
    grid->next = memory_move(grid->next, grid->capacity, capacity, sizeof *grid->next);
    grid->found = memory_move(grid->found, 0, (size_t)capacity + GRID_SPARE, sizeof *grid->found);
    grid->capacity = capacity;
}

void grid_walk(Grid *grid, Walk *walk)
{
    WALK_ARRAY(walk, grid->slots, grid->slot_count);
    WALK_ARRAY(walk, grid->tallies, grid->slot_count);
    WALK_ARRAY(walk, grid->next, grid->capacity);
    WALK_PART(walk, grid->found, 0, (size_t)grid->capacity + GRID_SPARE);
}

void grid_free(Grid *grid)
{
    grid_walk(grid, &(Walk){.kind = WALK_FREE});
    *grid = (Grid){0};
}

void grid_clear(Grid *grid)
{
    for (size_t i = 0; i < grid->slot_count; i++)
        grid->slots[i] = (GridSlot){NO_INDEX, NO_INDEX};
    memset(grid->tallies, 0, grid->slot_count * sizeof *grid->tallies);
}

static int32_t cell_along(double distance, double cell_size, int32_t first, int32_t last)
{
    const double place = clamp(distance / cell_size, first, last);
    const int32_t towards_zero = (int32_t)place;
    return towards_zero - (place < towards_zero);
}

GridCell grid_cell_at(const Grid *grid, Vec2 point)
{
    const Vec2 distance = vec2_sub(point, grid->origin);
    return (GridCell){cell_along(distance.x, grid->cell_size.x, grid->first.x, grid->last.x),
                      cell_along(distance.y, grid->cell_size.y, grid->first.y, grid->last.y)};
}

/* How many slots a span covers: at most the whole table, so that no ball is found twice. */
static uint64_t slots_across(const GridLevel *level, int64_t low, int64_t high, size_t mask)
{
    const uint64_t span = grid_coarsen(level, high) - grid_coarsen(level, low);
    return (span < mask ? span : mask) + 1;
}

static size_t note_block(Grid *grid, const GridLevel *level, Block block, size_t count)
{
    const uint64_t left = grid_coarsen(level, block.left);
    const uint64_t bottom = grid_coarsen(level, block.bottom);
    const uint64_t right = left + slots_across(level, block.left, block.right, level->mask_x);
    const uint64_t top = bottom + slots_across(level, block.bottom, block.top, level->mask_y);
    const size_t mask_x = level->mask_x;
    uint32_t *end = grid->found + count;
    for (uint64_t y = bottom; y < top; y++) {
        const size_t row = level->first_slot + ((y & level->mask_y) << level->row_shift);
        for (uint64_t x = left; x < right; x++)
            end = grid_note(grid, end, row + (x & mask_x));
    }
    return (size_t)(end - grid->found);
}

static Block block_around(GridCell cell, int64_t reach, Face face)
{
    return (Block){cell.x + (face == FACE_EAST ? reach : -reach),
                   cell.x + (face == FACE_WEST ? -reach : reach),
                   cell.y + (face == FACE_NORTH ? reach : -reach),
                   cell.y + (face == FACE_SOUTH ? -reach : reach)};
}

static int64_t within(int64_t cell, int64_t first, int64_t last)
{
    return cell < first ? first : cell < last ? cell : last;
}

static Block inside_border(const Grid *grid, Block block)
{
    const int64_t bottom = (int64_t)grid->first.y - GRID_BORDER;
    const int64_t top = (int64_t)grid->last.y + GRID_BORDER;
    return (Block){block.left, block.right, within(block.bottom, bottom, top),
                   within(block.top, bottom, top)};
}

static int64_t period_of(int64_t cell, int64_t cells)
{
    return cell < 0 ? -((cells - 1 - cell) / cells) : cell < cells ? 0 : cell / cells;
}

/* A block that crosses a periodic edge is searched once for each copy of the box it meets. */
static void search_copies(Grid *grid, const GridLevel *level, Block block, GridVisit *visit,
                          void *context)
{
    const int64_t columns = (int64_t)grid->last.x + 1;
    const int64_t rows = (int64_t)grid->last.y + 1;
    if (isinf(grid->period.y)) {
        block.bottom = within(block.bottom, 0, rows - 1);
        block.top = within(block.top, 0, rows - 1);
    }
    for (int64_t y = period_of(block.bottom, rows); y <= period_of(block.top, rows); y++) {
        for (int64_t x = period_of(block.left, columns); x <= period_of(block.right, columns);
             x++) {
            const Block part = {within(block.left - x * columns, 0, columns - 1),
                                within(block.right - x * columns, 0, columns - 1),
                                within(block.bottom - y * rows, 0, rows - 1),
                                within(block.top - y * rows, 0, rows - 1)};
            const size_t count = note_block(grid, level, part, 0);
            visit(context, grid->found, count,
                  (Vec2){(double)x * grid->period.x, y == 0 ? 0 : (double)y * grid->period.y});
        }
    }
}

void grid_search_anywhere(Grid *grid, GridCell cell, unsigned level, Face face, GridVisit *visit,
                          void *context)
{
    /* Even beside a giant, most searches are by a small ball, and find small balls. */
    const bool usual = level == 0 && !grid->periodic;
    size_t count = usual ? grid_list(grid, cell, face) : 0;
    for (unsigned other = usual ? 1 : 0; other < grid->level_count; other++) {
        const Block block = block_around(cell, grid->levels[level].reach[other], face);
        if (grid->periodic)
            search_copies(grid, &grid->levels[other], block, visit, context);
        else
            count = note_block(grid, &grid->levels[other], inside_border(grid, block), count);
    }
    if (count > 0)
        visit(context, grid->found, count, (Vec2){0, 0});
}
