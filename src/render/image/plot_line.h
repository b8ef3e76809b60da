/* The lines of a plot. Each has a colour, dashes and a marker, so that they differ in grey too. */
#ifndef CAROM_RENDER_IMAGE_PLOT_LINE_H
#define CAROM_RENDER_IMAGE_PLOT_LINE_H

#include "render/image/surface.h"

/* `style` counts from 0. The points are in pixels, from left to right; a NaN breaks the line.
 * Markers stand `pitch` apart, from `first_marker` on. */
void plot_line_draw(const ImageSurface *surface, size_t style, const Vec2 *points, size_t count,
                    double first_marker, double pitch);

#endif
