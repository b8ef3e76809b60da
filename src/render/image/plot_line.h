/* The lines of a plot. Each has a colour, dashes and a marker, so that they differ in grey too. */
#ifndef CAROM_RENDER_IMAGE_PLOT_LINE_H
#define CAROM_RENDER_IMAGE_PLOT_LINE_H

#include "render/image/surface.h"

/* Gives each of up to 32 curves a style of its own. A kind of energy always gets the same. */
void plot_line_choose_styles(const char *const *names, size_t count, size_t *chosen);

/* `style` counts from 0. The points are in pixels, from left to right; a NaN breaks the line.
 * Markers stand `pitch` apart, from `first_marker` on. */
void plot_line_draw(const ImageSurface *surface, size_t style, const Vec2 *points, size_t count,
                    double first_marker, double pitch);

#endif
