#include "tui/encoder.h"

#include "base/memory.h"
#include "lab/action/view.h"
#include "lab/editor/tools_draw.h"
#include "render/image/live.h"
#include "tui/kitty.h"
#include "tui/sixel.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_SIXEL_COLORS = 2 };

struct Encoder {
    Protocol protocol;
    int most_colors;
    CellSize cell;
    Area area;
    ImageSurface surface; /* its cairo is NULL before the first frame */
    uint32_t *shown;      /* what the terminal has; 0 where it has text, or nothing */
    bool *stale;          /* for each cell, whether it has changed since */
    IndexedImage indexed;
    unsigned frames;
};

Encoder *encoder_new(const Graphics *graphics, CellSize cell)
{
    const bool limited =
        graphics->protocol == PROTOCOL_SIXEL && graphics->colors >= FEWEST_SIXEL_COLORS;
    Encoder *encoder = memory_zeroed(1, sizeof *encoder);
    *encoder = (Encoder){graphics->protocol, limited ? graphics->colors : MOST_INDEXED_COLORS,
                         .cell = cell};
    return encoder;
}

static void close_surface(Encoder *encoder)
{
    Error ignored;
    if (encoder->surface.cairo)
        surface_finish(&encoder->surface, &ignored);
    free(encoder->shown);
    free(encoder->stale);
}

void encoder_free(Encoder *encoder)
{
    if (!encoder)
        return;
    close_surface(encoder);
    indexed_free(&encoder->indexed);
    free(encoder);
}

/* The terminal's own background is not known, and the dark one suits more of them. */
static void fit_surface(Encoder *encoder, Area area, Theme theme)
{
    if (encoder->surface.cairo && memcmp(&area, &encoder->area, sizeof area) == 0)
        return;
    close_surface(encoder);
    const ImageSpec spec = {IMAGE_NONE, area.columns * encoder->cell.width,
                            area.rows * encoder->cell.height,
                            theme == THEME_LIGHT ? THEME_LIGHT : THEME_DARK};
    encoder->area = area;
    encoder->surface = surface_open(spec, NULL);
    encoder->shown = memory_zeroed((size_t)spec.width * (size_t)spec.height, sizeof(uint32_t));
    encoder->stale = memory_zeroed((size_t)area.columns * (size_t)area.rows, sizeof(bool));
}

/* Returns whether there are any. */
static bool take_changes(Encoder *encoder, const uint32_t *pixels)
{
    const size_t width = (size_t)encoder->surface.spec.width;
    const size_t step = (size_t)encoder->cell.width;
    bool changed = false;
    for (size_t y = 0; y < (size_t)encoder->surface.spec.height; y++) {
        const uint32_t *row = pixels + y * width;
        uint32_t *shown = encoder->shown + y * width;
        bool *stale = encoder->stale + y / (size_t)encoder->cell.height * (width / step);
        if (memcmp(row, shown, width * sizeof *row) == 0)
            continue;
        for (size_t x = 0; x < width; x += step, stale++)
            *stale = *stale || memcmp(row + x, shown + x, step * sizeof *row) != 0;
        memcpy(shown, row, width * sizeof *row);
        changed = true;
    }
    return changed;
}

void encoder_write(Encoder *encoder, Stream *stream, Lab *lab, const Canvas *canvas)
{
    const Area area = lab->layout.image;
    fit_surface(encoder, area, canvas->look.theme);
    ImageSurface *surface = &encoder->surface;
    const Picture picture = view_picture(lab);
    Shapes previews = {0};
    tools_add_shapes(&previews, lab);
    live_draw(surface, canvas, &lab->layout, &picture, &previews);
    shapes_free(&previews);
    const uint32_t *pixels = surface_pixels(surface);
    if (!pixels || !take_changes(encoder, pixels))
        return;
    indexed_fill(&encoder->indexed, pixels, surface->spec.width, surface->spec.height,
                 encoder->most_colors);
    if (canvas->look.depth == DEPTH_NONE)
        indexed_turn_grey(&encoder->indexed);
    if (encoder->protocol == PROTOCOL_SIXEL)
        sixel_write(stream, &encoder->indexed, area, encoder->cell, encoder->stale);
    else
        kitty_write(stream, &encoder->indexed, area, encoder->frames++);
}
