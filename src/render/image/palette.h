/* Chooses the few colours that a frame of a GIF may have. */
#ifndef CAROM_RENDER_IMAGE_PALETTE_H
#define CAROM_RENDER_IMAGE_PALETTE_H

#include "base/color.h"

#include <stdbool.h>
#include <stddef.h>

enum { MOST_PALETTE_COLORS = 255 }; /* one index is left for transparency */

/* Colours closer than this share an entry. Smoothed edges are most of a movie's bytes, and need
 * only a few shades. */
enum { SOLID_TOLERANCE = 20, EDGE_TOLERANCE = 2500 };

/* The colours that agree in the first five bits of each channel. */
typedef struct {
    uint32_t pixels;
    Color color;   /* that of most of them, if there is one */
    uint32_t lead; /* of that colour, in Boyer and Moore's majority vote */
    bool solid;    /* some lie inside an area of one colour, and only those vote */
    uint8_t index;
} ColorBin;

enum { COLOR_BINS = 1 << 15 };

/* Starts zeroed. */
typedef struct {
    Color colors[MOST_PALETTE_COLORS];
    size_t count;
    size_t backgrounds; /* the first colours, which every later choice keeps */
    ColorBin bins[COLOR_BINS];
} Palette;

/* Squared, in RGB. */
static inline int palette_distance(Color first, Color second)
{
    const Channels a = color_split(first);
    const Channels b = color_split(second);
    const Channels gap = {a.red - b.red, a.green - b.green, a.blue - b.blue};
    return gap.red * gap.red + gap.green * gap.green + gap.blue * gap.blue;
}

static inline size_t palette_bin(Color color)
{
    return (color >> 9 & 0x7c00) | (color >> 6 & 0x3e0) | (color >> 3 & 0x1f);
}

static inline void palette_count(Palette *palette, Color color, bool solid)
{
    ColorBin *bin = &palette->bins[palette_bin(color)];
    bin->pixels++;
    if (bin->solid && !solid)
        return;
    if (bin->lead == 0 || solid != bin->solid)
        *bin = (ColorBin){bin->pixels, color, .solid = solid};
    bin->lead = bin->color == color ? bin->lead + 1 : bin->lead - 1;
}

/* For the pixels counted since the last choice. Those colours that cover much of the first frame
 * stay exact for good, or whatever moved over them would leave a smear. */
void palette_choose(Palette *palette);

/* Of a colour that was counted for the last choice. */
static inline uint8_t palette_index(const Palette *palette, Color color)
{
    return palette->bins[palette_bin(color)].index;
}

#endif
