#include "physics/model/piece_grid.h"

#include "base/memory.h"

#include <string.h>

enum { FEW_PIECES = 4, CELLS_ALONG_A_PIECE = 8 };

/* A block of cells, ends included. */
typedef struct {
    uint32_t left, right, bottom, top;
} CellBlock;

static uint32_t cell_along(double distance, double cell_size, uint32_t cells)
{
    return (uint32_t)clamp(distance / cell_size, 0, cells - 1);
}

static inline CellBlock cells_over(const PieceGrid *grid, Bounds area, double margin)
{
    const Vec2 low = vec2_sub(area.low, grid->bounds.low);
    const Vec2 high = vec2_sub(area.high, grid->bounds.low);
    return (CellBlock){cell_along(low.x - margin, grid->cell_size, grid->columns),
                       cell_along(high.x + margin, grid->cell_size, grid->columns),
                       cell_along(low.y - margin, grid->cell_size, grid->rows),
                       cell_along(high.y + margin, grid->cell_size, grid->rows)};
}

static bool may_reach(const PieceGrid *grid, const Piece *piece, CellBlock block)
{
    const Vec2 cells = {block.right + 1.0 - block.left, block.top + 1.0 - block.bottom};
    const Vec2 middle = {block.left + cells.x / 2, block.bottom + cells.y / 2};
    const double radius = 0.501 * vec2_length(cells) * grid->cell_size;
    return piece_touch(piece, vec2_add_scaled(grid->bounds.low, middle, grid->cell_size), radius)
               .gap <= 0;
}

/* Counts a piece in each cell that it reaches; or once there are entries, puts it there. Halving
 * the block keeps a long slanting piece from costing its whole area. */
static void enter_piece(PieceGrid *grid, uint32_t index, CellBlock whole)
{
    CellBlock pending[2 * 32 + 1] = {whole};
    for (size_t count = 1; count > 0;) {
        CellBlock block = pending[--count];
        if (!may_reach(grid, &grid->pieces[index], block))
            continue;
        if (block.left == block.right && block.bottom == block.top) {
            uint32_t *start = &grid->starts[(size_t)block.bottom * grid->columns + block.left];
            if (grid->entries)
                grid->entries[--*start] = index;
            else
                ++*start;
            continue;
        }
        CellBlock other = block;
        if (block.right - block.left > block.top - block.bottom) {
            block.right = (block.left + block.right) / 2;
            other.left = block.right + 1;
        } else {
            block.top = (block.bottom + block.top) / 2;
            other.bottom = block.top + 1;
        }
        pending[count++] = block;
        pending[count++] = other;
    }
}

static void enter_all(PieceGrid *grid)
{
    for (uint32_t i = grid->count; i-- > 0;) {
        const Piece *piece = &grid->pieces[i];
        const bool small = piece->shape == PIECE_DISK && piece->thickness <= grid->cell_size / 2;
        if (small)
            grid->margin = greater(grid->margin, piece->thickness);
        enter_piece(
            grid, i,
            cells_over(grid, small ? bounds_around(piece->start, 0) : piece_bounds(piece), 0));
    }
}

static void plan_cells(PieceGrid *grid)
{
    double lengths = 0;
    double areas = 0;
    grid->bounds = piece_bounds(&grid->pieces[0]);
    for (uint32_t i = 0; i < grid->count; i++) {
        const Bounds bounds = piece_bounds(&grid->pieces[i]);
        const double length = vec2_length(vec2_sub(bounds.high, bounds.low));
        lengths += length;
        areas += length * grid->pieces[i].thickness;
        grid->bounds = bounds_join(grid->bounds, bounds);
    }
    const Vec2 size = vec2_sub(grid->bounds.high, grid->bounds.low);
    const double longer = greater(size.x, size.y);
    /* About a piece to a cell, and few cells to a piece. */
    const double even = greater(sqrt(greater(size.x * size.y, areas) / grid->count),
                                greater(longer, lengths / CELLS_ALONG_A_PIECE) / grid->count);
    grid->cell_size = longer == 0 ? 1 : grid->count <= FEW_PIECES ? longer : even;
    grid->columns = (uint32_t)greater(ceil(size.x / grid->cell_size), 1);
    grid->rows = (uint32_t)greater(ceil(size.y / grid->cell_size), 1);
}

void piece_grid_index(PieceGrid *grid)
{
    if (grid->count == 0)
        return;
    plan_cells(grid);
    const size_t cells = (size_t)grid->columns * grid->rows;
    grid->starts = memory_zeroed(cells + 1, sizeof *grid->starts);
    enter_all(grid);
    for (size_t cell = 1; cell <= cells; cell++)
        grid->starts[cell] += grid->starts[cell - 1];
    grid->entry_count = grid->starts[cells];
    grid->entries = memory_aligned(grid->entry_count, sizeof *grid->entries);
    enter_all(grid);
}

void piece_grid_walk(PieceGrid *grid, Walk *walk)
{
    if (grid->count == 0)
        return;
    WALK_ARRAY(walk, grid->pieces, grid->count);
    WALK_ARRAY(walk, grid->starts, (size_t)grid->columns * grid->rows + 1);
    WALK_ARRAY(walk, grid->entries, grid->entry_count);
}

static inline void search_copy(const PieceGrid *grid, Bounds area, Vec2 shift, PieceVisit *visit,
                               void *context)
{
    const Bounds shifted = {vec2_sub(area.low, shift), vec2_sub(area.high, shift)};
    if (!bounds_meet(shifted, grid->bounds))
        return;
    const CellBlock block = cells_over(grid, shifted, grid->margin);
    for (size_t row = block.bottom; row <= block.top; row++) {
        const uint32_t first = grid->starts[row * grid->columns + block.left];
        const uint32_t end = grid->starts[row * grid->columns + block.right + 1];
        if (end > first)
            visit(context, &grid->entries[first], end - first, shift);
    }
}

void piece_grid_search(const PieceGrid *grid, const Rules *rules, Bounds area, PieceVisit *visit,
                       void *context)
{
    const int across = rules_wraps(rules);
    const int up = rules_wraps_upwards(rules);
    for (int y = -up; grid->count > 0 && y <= up; y++)
        for (int x = -across; x <= across; x++)
            search_copy(grid, area, (Vec2){x * rules->size.x, y * rules->size.y}, visit, context);
}
