#include "scene/place/lattice.h"

#include "base/scalar.h"

typedef struct {
    double pitch;
    double next, second_next; /* distances to the lines beside one; infinite if there are none */
} Lines;

static Lines lines_across(double length, size_t count, bool wraps)
{
    const size_t gaps = wraps ? count : count - 1;
    const double pitch = gaps > 0 ? length / (double)gaps : 0;
    return (Lines){pitch, gaps > 0 ? pitch : HUGE_VAL, gaps > 1 ? 2 * pitch : HUGE_VAL};
}

static Lattice with_rows(Bounds room, bool wraps_x, bool wraps_y, size_t sites, size_t rows,
                         bool staggered)
{
    size_t columns = ((staggered ? 2 * sites - 1 : sites) + rows - 1) / rows;
    /* A chessboard joins up round a periodic edge only with an even number of lines. */
    columns += staggered && wraps_x && columns % 2;
    rows += staggered && wraps_y && rows % 2;
    const Lines x = lines_across(room.high.x - room.low.x, columns, wraps_x);
    const Lines y = lines_across(room.high.y - room.low.y, rows, wraps_y);
    const double diagonal = vec2_length((Vec2){x.next, y.next});
    return (Lattice){.origin = room.low,
                     .pitch = {x.pitch, y.pitch},
                     .columns = columns,
                     .sites = staggered ? (columns * rows + 1) / 2 : columns * rows,
                     .staggered = staggered,
                     .spacing = staggered ? lesser(diagonal, lesser(x.second_next, y.second_next))
                                          : lesser(x.next, y.next)};
}

Lattice lattice_fit(Bounds room, bool wraps_x, bool wraps_y, size_t sites)
{
    Lattice best = with_rows(room, wraps_x, wraps_y, sites, 1, false);
    for (size_t rows = 2; rows <= sites; rows++) {
        for (int staggered = 0; staggered <= 1; staggered++) {
            const Lattice lattice = with_rows(room, wraps_x, wraps_y, sites, rows, staggered);
            if (lattice.spacing > best.spacing)
                best = lattice;
        }
        if (2 * (room.high.y - room.low.y) / (double)rows < best.spacing)
            break;
    }
    return best;
}

Vec2 lattice_site(const Lattice *lattice, size_t index)
{
    const size_t point = lattice->staggered ? 2 * index : index;
    const size_t row = point / lattice->columns;
    const size_t column = point % lattice->columns +
                          (lattice->staggered && lattice->columns % 2 == 0 && row % 2 == 1);
    return (Vec2){lattice->origin.x + (double)column * lattice->pitch.x,
                  lattice->origin.y + (double)row * lattice->pitch.y};
}
