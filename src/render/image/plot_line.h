/* The lines of a plot. Each has a colour, dashes and a marker, so that they differ in grey too. */
#ifndef CAROM_RENDER_IMAGE_PLOT_LINE_H
#define CAROM_RENDER_IMAGE_PLOT_LINE_H

#include "render/image/plot_data.h"
#include "render/image/surface.h"

typedef struct {
    size_t number; /* from 0 */
    Color ink;     /* of the dark theme, in place of that style's own; or 0 */
} PlotStyle;

/* Gives each of up to 32 curves a style of its own. A kind of energy always gets the same. */
void plot_line_choose_styles(const char *const *names, size_t count, size_t *chosen);

/* The points are in pixels; a NaN breaks the line. Markers stand `pitch`
 * apart across the page, the first of them `offset` from the first point. With a pitch of 0 each
 * point has one, and with an infinite pitch there is only the first. */
void plot_line_draw(const ImageSurface *surface, PlotStyle style, const Vec2 *points, size_t count,
                    double offset, double pitch);

/* An error bar, which goes `reach` up and down. */
void plot_line_draw_error(const ImageSurface *surface, PlotStyle style, Vec2 point, double reach);

/* A bar of a histogram, from the middle of its top down to `foot`. */
void plot_line_draw_bar(const ImageSurface *surface, Vec2 top, double width, double foot);

/* A sample for the legend, from `left` on. */
void plot_line_draw_key(const ImageSurface *surface, PlotStyle style, PlotMarks marks, Vec2 left,
                        double width);

/* A finer line with no markers, and one of the samples that go over it, at a share of their size.
 */
void plot_line_draw_model(const ImageSurface *surface, PlotStyle style, const Vec2 *points,
                          size_t count);
void plot_line_draw_sample(const ImageSurface *surface, PlotStyle style, Vec2 place, double size);

#endif
