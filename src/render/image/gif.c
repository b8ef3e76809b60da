#include "render/image/gif.h"

#include "base/memory.h"
#include "render/image/palette.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

enum { RGB_BITS = 0xffffff };
enum { LEAST_LINE = 10 }; /* pixels */

struct Gif {
    CGIF *encoder; /* NULL if it could not start */
    size_t width, area;
    Color *last;  /* the frame before, as it was given */
    Color *shown; /* the same, as a viewer has it */
    uint8_t *indices;
    bool started;
    Palette palette;
};

static int write_bytes(void *out, const uint8_t *bytes, const size_t count)
{
    fwrite(bytes, 1, count, out);
    return 0;
}

Gif *gif_open(FILE *out, int width, int height)
{
    Gif *gif = memory_zeroed(1, sizeof *gif);
    gif->width = (size_t)width;
    gif->area = (size_t)width * (size_t)height;
    gif->last = memory_aligned(gif->area, sizeof *gif->last);
    memset(gif->last, 0xff, gif->area * sizeof *gif->last); /* unlike any colour */
    gif->shown = memory_zeroed(gif->area, sizeof *gif->shown);
    gif->indices = memory_aligned(gif->area, sizeof *gif->indices);
    gif->encoder =
        cgif_newgif(&(CGIF_Config){.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                                   .width = (uint16_t)width,
                                   .height = (uint16_t)height,
                                   .numLoops = CGIF_INFINITE_LOOP,
                                   .pWriteFn = write_bytes,
                                   .pContext = out});
    return gif;
}

/* Whether its colour goes on for a line's length, one way or the other. */
static bool is_in_line(const Gif *gif, const uint32_t *pixels, size_t index, size_t stride)
{
    size_t before = 1;
    while (before < LEAST_LINE && index >= before * stride &&
           pixels[index - before * stride] == pixels[index])
        before++;
    size_t after = 1;
    while (after < LEAST_LINE && index + after * stride < gif->area &&
           pixels[index + after * stride] == pixels[index])
        after++;
    return before + after > LEAST_LINE;
}

/* Whether it is part of an area of one colour, or of a line that may be faint, as a grid's is. */
static bool is_solid(const Gif *gif, const uint32_t *pixels, size_t index)
{
    const uint32_t own = pixels[index];
    const size_t width = gif->width;
    if (index >= width && index + width < gif->area &&
        (own == pixels[index - 1] || own == pixels[index + 1]) &&
        (own == pixels[index - width] || own == pixels[index + width]))
        return true;
    return is_in_line(gif, pixels, index, 1) || is_in_line(gif, pixels, index, width);
}

/* Leaves the pixel as it shows, if that is about as near as the palette gets. */
static void update_pixel(Gif *gif, size_t index, Color wanted, bool solid)
{
    const uint8_t entry = palette_index(&gif->palette, wanted);
    const Color offered = gif->palette.colors[entry];
    const int miss = palette_distance(gif->shown[index], wanted);
    gif->last[index] = wanted;
    if (gif->started && (miss <= palette_distance(offered, wanted) ||
                         (!solid && offered != wanted && miss <= EDGE_TOLERANCE)))
        return;
    gif->shown[index] = offered;
    gif->indices[index] = entry;
}

/* Returns the index that it has given to the unchanged pixels, which is the last. */
static uint8_t index_changes(Gif *gif, const uint32_t *pixels)
{
    const size_t area = gif->area;
    const Color *last = gif->last;
    for (size_t i = 0; i < area; i++)
        if ((pixels[i] & RGB_BITS) != last[i])
            palette_count(&gif->palette, pixels[i] & RGB_BITS, is_solid(gif, pixels, i));
    palette_choose(&gif->palette);
    const uint8_t unchanged = (uint8_t)gif->palette.count;
    memset(gif->indices, unchanged, area);
    for (size_t i = 0; i < area; i++)
        if ((pixels[i] & RGB_BITS) != last[i])
            update_pixel(gif, i, pixels[i] & RGB_BITS, is_solid(gif, pixels, i));
    return unchanged;
}

void gif_add(Gif *gif, const uint32_t *pixels, int centiseconds)
{
    if (!gif->encoder)
        return;
    const uint8_t unchanged = index_changes(gif, pixels);
    uint8_t table[MOST_PALETTE_COLORS + 1][3] = {{0}};
    for (size_t i = 0; i < gif->palette.count; i++) {
        const Channels color = color_split(gif->palette.colors[i]);
        table[i][0] = (uint8_t)color.red;
        table[i][1] = (uint8_t)color.green;
        table[i][2] = (uint8_t)color.blue;
    }
    /* cgif keeps a failure, and gives it again on closing. */
    cgif_addframe(gif->encoder, &(CGIF_FrameConfig){
                                    .pLocalPalette = (uint8_t *)table,
                                    .numLocalPaletteEntries = (uint16_t)(unchanged + 1),
                                    .pImageData = gif->indices,
                                    .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE |
                                                 (gif->started ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0),
                                    .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                    .transIndex = unchanged,
                                    .delay = (uint16_t)centiseconds});
    gif->started = true;
}

bool gif_close(Gif *gif, Error *error)
{
    const bool whole = gif->encoder && (cgif_close(gif->encoder) == CGIF_OK || !gif->started);
    free(gif->last);
    free(gif->shown);
    free(gif->indices);
    free(gif);
    return whole || error_set(error, "cannot encode the movie: there is too little memory");
}
