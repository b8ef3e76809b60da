#include "render/image/palette.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

enum { MOST_BACKGROUNDS = 50 }; /* each covers more than one part in so many */

static int by_popularity(const void *left, const void *right)
{
    const ColorBin *a = left;
    const ColorBin *b = right;
    if (a->solid != b->solid)
        return a->solid ? -1 : 1;
    if (a->pixels != b->pixels)
        return a->pixels > b->pixels ? -1 : 1;
    return (a->color > b->color) - (a->color < b->color);
}

/* Returns the distance to it. */
static int find_nearest(const Palette *palette, Color color, uint8_t *index)
{
    int least = INT_MAX;
    for (size_t i = 0; i < palette->count; i++) {
        const int distance = palette_distance(palette->colors[i], color);
        if (distance < least) {
            least = distance;
            *index = (uint8_t)i;
        }
    }
    return least;
}

/* Returns whether there was room for every colour that is not near a commoner one. */
static bool fill(Palette *palette, const ColorBin *used, size_t count, int tolerance, int for_edges)
{
    palette->count = palette->backgrounds;
    for (size_t i = 0; i < count; i++) {
        uint8_t nearest;
        if (find_nearest(palette, used[i].color, &nearest) <=
            (used[i].solid ? tolerance : int_max(tolerance, for_edges)))
            continue;
        if (palette->count == MOST_PALETTE_COLORS)
            return false;
        palette->colors[palette->count++] = used[i].color;
    }
    return true;
}

void palette_choose(Palette *palette)
{
    ColorBin *used = memory_aligned(COLOR_BINS, sizeof *used);
    size_t count = 0;
    size_t pixels = 0;
    for (ColorBin *bin = palette->bins; bin < palette->bins + COLOR_BINS; bin++)
        if (bin->pixels > 0) {
            used[count++] = *bin;
            pixels += bin->pixels;
            *bin = (ColorBin){0};
        }
    qsort(used, count, sizeof *used, by_popularity);
    const bool first = palette->count == 0; /* much of that frame stays, so its edges are fine */
    for (size_t i = 0; first && i < count; i++)
        if (used[i].pixels > pixels / MOST_BACKGROUNDS)
            palette->colors[palette->backgrounds++] = used[i].color;
    for (int tolerance = SOLID_TOLERANCE;
         !fill(palette, used, count, tolerance, first ? 0 : EDGE_TOLERANCE);)
        tolerance *= 2;
    for (size_t i = 0; i < count; i++)
        find_nearest(palette, used[i].color, &palette->bins[palette_bin(used[i].color)].index);
    /* Last to first, so that of two in one bin the commoner has it. */
    for (size_t i = palette->backgrounds; i-- > 0;)
        palette->bins[palette_bin(palette->colors[i])].index = (uint8_t)i;
    free(used);
}
