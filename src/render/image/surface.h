/* A cairo surface on its way to a file, and text to put on it. Places are in pixels from the top
 * left, and colours are final: see theme.h. */
#ifndef CAROM_RENDER_IMAGE_SURFACE_H
#define CAROM_RENDER_IMAGE_SURFACE_H

#include "base/vec2.h"
#include "render/image/format.h"

#include <cairo.h>
#include <stdio.h>

/* For a format: the user's text, set apart so that a script written from right to left does not
 * turn round the figures that follow it. */
#define ISOLATED_TEXT "\u200e\u2068%s\u2069"

typedef struct {
    ImageSpec spec; /* its theme is dark or light */
    FILE *out;
    cairo_t *cairo;
    void *text_context; /* pango's, whose headers are kept from the rest of the source */
    double unit;        /* pixels: 1 at the usual size. Text and lines are sized in it */
} ImageSurface;

typedef struct {
    double size; /* pixels */
    Color color;
    double anchor; /* the point of the text that is placed: 0 is the left end and 1 the right */
    double room;   /* pixels; longer text is cut short. 0 for no limit */
    bool bold, monospaced;
    bool halo; /* a rim of paper, to stand out from what is behind */
} TextStyle;

/* It starts as bare paper. For a GIF, or with no format, the caller reads its pixels, and `out` may
 * be NULL. With no format they have an alpha. */
ImageSurface surface_open(ImageSpec spec, FILE *out);

/* Writes a still out, and frees the surface. A failure to write is left in the stream. */
bool surface_finish(ImageSurface *surface, Error *error);

/* 0xAARRGGBB, in rows from the top with no gaps. NULL for SVG and PDF, and after a failure. */
uint32_t *surface_pixels(const ImageSurface *surface);

void surface_clear(const ImageSurface *surface);

Color surface_paper(const ImageSurface *surface);

/* What the theme makes of one of look.h's inks. */
Color surface_ink(const ImageSurface *surface, Color dark_ink);

void surface_set_color(const ImageSurface *surface, Color color, double opacity);

/* `place.y` is the middle of the capitals. The text is UTF-8. */
void surface_text(const ImageSurface *surface, Vec2 place, TextStyle style, const char *text);

double surface_text_width(const ImageSurface *surface, TextStyle style, const char *text);

#endif
