#include "render/image/plot.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "render/image/plot_axis.h"
#include "render/image/plot_line.h"

#include <stdlib.h>

/* In the surface's unit. */
static const double MARGIN = 18, GAP = 8, TICK = 5;
static const double TEXT = 14, TITLE = 18, ROW = 22;
static const double LEGEND_LINE = 44, LEGEND_NAME = 220;
static const double VALUE_PITCH = 32, ACROSS_PITCH = 60, MARKER_PITCH = 140,
                    POINT_PITCH = 12; /* the least */
static const double LEAST_PANEL = 56, LEAST_WIDTH = 560;
static const double LEAST_SAMPLE = 0.3, MOST_SAMPLE = 0.8; /* of a usual marker */
static const double GRID_STRENGTH = 0.2;

typedef struct {
    const Dimension *dimension;
    const PlotCurve *curves[MOST_PLOT_CURVES];
    size_t styles[MOST_PLOT_CURVES];
    size_t count;
    PlotAxis axis;
    double top, bottom; /* pixels */
} Panel;

typedef struct {
    ImageSurface surface;
    PlotAxis across;
    double left, right; /* pixels, of every panel */
    Panel panels[MOST_PLOT_CURVES];
    size_t count;
    bool inset;
} Figure;

static TextStyle text_style(const ImageSurface *surface, double anchor)
{
    return (TextStyle){TEXT * surface->unit, surface_ink(surface, INK), .anchor = anchor};
}

static PlotStyle style_of(const Panel *panel, size_t index)
{
    return (PlotStyle){panel->styles[index], panel->curves[index]->ink};
}

static double x_of(const Figure *figure, double value)
{
    return figure->left + plot_axis_share(&figure->across, value) * (figure->right - figure->left);
}

static double y_of(const Panel *panel, double value)
{
    return panel->bottom - plot_axis_share(&panel->axis, value) * (panel->bottom - panel->top);
}

/* Returns its height. With no `top`, it only measures. */
static double lay_legend(const Figure *figure, const Panel *panel, const double *top)
{
    const ImageSurface *surface = &figure->surface;
    const double unit = surface->unit;
    TextStyle style = text_style(surface, 0);
    style.room = LEGEND_NAME * unit;
    double height = ROW * unit;
    double x = figure->left;
    for (size_t i = 0; i < panel->count; i++) {
        const char *name = panel->curves[i]->name;
        const double width = (LEGEND_LINE + GAP) * unit + surface_text_width(surface, style, name);
        if (i > 0 && x + width > figure->right) {
            x = figure->left;
            height += ROW * unit;
        }
        if (top) {
            const double y = *top + height - ROW * unit / 2;
            plot_line_draw_key(surface, style_of(panel, i), panel->curves[i]->marks, (Vec2){x, y},
                               LEGEND_LINE * unit);
            surface_text(surface, (Vec2){x + (LEGEND_LINE + GAP) * unit, y}, style, name);
        }
        x += width + 3 * GAP * unit;
    }
    return height + GAP * unit / 2;
}

static double widest_label(const ImageSurface *surface, const PlotAxis *axis)
{
    double widest = 0;
    for (int i = 0; i < axis->tick_count; i++)
        widest = greater(widest, surface_text_width(surface, text_style(surface, 0),
                                                    plot_axis_label(axis, i).text));
    return widest;
}

static double error_at(const PlotCurve *curve, size_t point)
{
    return curve->errors ? greater(curve->errors[point], 0) : 0;
}

/* Widens the bounds to hold its points and their bars. */
static void take_in(const PlotCurve *curve, Bounds *bounds)
{
    for (size_t i = 0; i < curve->sample_count; i++)
        if (isfinite(curve->samples[i].x + curve->samples[i].y))
            *bounds = bounds_join(*bounds, bounds_around(curve->samples[i], 0));
    for (size_t i = 0; i < curve->count; i++) {
        const Vec2 point = curve->points[i];
        const double foot = curve->marks == PLOT_BARS ? 0 : point.y - error_at(curve, i);
        if (!isfinite(point.x + point.y))
            continue;
        bounds->low = (Vec2){lesser(bounds->low.x, point.x), lesser(bounds->low.y, foot)};
        bounds->high = (Vec2){greater(bounds->high.x, point.x),
                              greater(bounds->high.y, point.y + error_at(curve, i))};
    }
}

static Bounds bounds_of(const Panel *panels, size_t count)
{
    Bounds bounds = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (const Panel *panel = panels; panel < panels + count; panel++)
        for (size_t i = 0; i < panel->count; i++)
            take_in(panel->curves[i], &bounds);
    return bounds;
}

static PlotAxis axis_across(const Figure *figure, const PlotData *data, double room)
{
    if (data->has_span)
        return plot_axis_of_span(data->span.low, data->span.high, room);
    const Bounds bounds = bounds_of(figure->panels, figure->count);
    return plot_axis_around(bounds.low.x, bounds.high.x, room, data->across.whole);
}

static void fit_axis(Panel *panel, double unit)
{
    const Bounds bounds = bounds_of(panel, 1);
    panel->axis = plot_axis_of_values(bounds.low.y, bounds.high.y,
                                      (panel->bottom - panel->top) / (VALUE_PITCH * unit),
                                      panel->dimension->whole);
}

/* Returns the height of each panel. */
static double stack_panels(Figure *figure)
{
    const ImageSurface *surface = &figure->surface;
    const double unit = surface->unit;
    double top = figure->inset ? 0 : (MARGIN + TITLE) * unit;
    double room = surface->spec.height - top - (MARGIN + 2 * ROW) * unit;
    for (size_t i = 0; i < figure->count; i++)
        room -= GAP * unit + lay_legend(figure, &figure->panels[i], NULL);
    const double height = greater(room / (double)figure->count, 1);
    double widest = 0;
    for (Panel *panel = figure->panels; panel < figure->panels + figure->count; panel++) {
        panel->top = top + GAP * unit + lay_legend(figure, panel, NULL);
        top = panel->bottom = panel->top + height;
        fit_axis(panel, unit);
        widest = greater(widest, widest_label(surface, &panel->axis));
    }
    figure->left = greater(figure->left, (MARGIN + ROW + TICK + GAP) * unit + widest);
    return height;
}

/* The labels decide the width, which decides the legends' rows, which decide the labels. */
static void lay_out(Figure *figure, const PlotData *data)
{
    ImageSurface *surface = &figure->surface;
    /* A plot takes any shape, so its text follows the area, and not the tighter side. */
    const double area = (double)surface->spec.width * surface->spec.height;
    if (!figure->inset)
        surface->unit = lesser(sqrt(area / (USUAL_IMAGE.width * USUAL_IMAGE.height)),
                               surface->spec.width / LEAST_WIDTH);
    for (bool fits = false; !fits;) {
        figure->left = 0;
        figure->right = surface->spec.width - 2 * MARGIN * surface->unit;
        stack_panels(figure);
        fits = stack_panels(figure) >= LEAST_PANEL * surface->unit;
        if (!fits)
            surface->unit *= 0.9;
    }
    const double width = figure->right - figure->left;
    figure->across = axis_across(figure, data, width / (ACROSS_PITCH * surface->unit));
    const double widest = widest_label(surface, &figure->across);
    const double pitch = greater(ACROSS_PITCH * surface->unit, widest + 2 * GAP * surface->unit);
    figure->across = axis_across(figure, data, width / pitch);
    figure->right = lesser(figure->right, surface->spec.width - widest / 2 - TICK * surface->unit);
}

/* A thin line is sharp only along the middle of a row of pixels. */
static void draw_rule(const ImageSurface *surface, Vec2 from, Vec2 to, bool faint)
{
    const Color ink = surface_ink(surface, INK_MUTED);
    surface_set_color(surface, faint ? color_mix(surface_paper(surface), ink, GRID_STRENGTH) : ink,
                      1);
    cairo_set_line_width(surface->cairo, surface->unit);
    cairo_move_to(surface->cairo, floor(from.x) + 0.5, floor(from.y) + 0.5);
    cairo_line_to(surface->cairo, floor(to.x) + 0.5, floor(to.y) + 0.5);
    cairo_stroke(surface->cairo);
}

static void draw_axes(const Figure *figure, const Panel *panel)
{
    const ImageSurface *surface = &figure->surface;
    const double tick = TICK * surface->unit;
    for (int i = 0; i < figure->across.tick_count; i++) {
        const double x = x_of(figure, plot_axis_tick(&figure->across, i));
        draw_rule(surface, (Vec2){x, panel->top}, (Vec2){x, panel->bottom}, true);
        draw_rule(surface, (Vec2){x, panel->bottom}, (Vec2){x, panel->bottom + tick}, false);
    }
    for (int i = 0; i < panel->axis.tick_count; i++) {
        const double value = plot_axis_tick(&panel->axis, i);
        const double y = y_of(panel, value);
        draw_rule(surface, (Vec2){figure->left, y}, (Vec2){figure->right, y}, value != 0);
        draw_rule(surface, (Vec2){figure->left - tick, y}, (Vec2){figure->left, y}, false);
        surface_text(surface, (Vec2){figure->left - 2 * tick, y}, text_style(surface, 1),
                     plot_axis_label(&panel->axis, i).text);
    }
    const Vec2 corner = {figure->left, panel->bottom};
    draw_rule(surface, corner, (Vec2){figure->left, panel->top}, false);
    draw_rule(surface, corner, (Vec2){figure->right, panel->bottom}, false);
}

/* In a low panel the unit goes on a line of its own, and the text shrinks to fit. */
static void draw_dimension(const ImageSurface *surface, const Panel *panel)
{
    const Dimension *dimension = panel->dimension;
    const double room = panel->bottom - panel->top + ROW * surface->unit;
    TextStyle style = text_style(surface, 0.5);
    char unit[32] = "";
    char label[96];
    if (dimension->symbol)
        snprintf(unit, sizeof unit, " (%s)", dimension->symbol);
    snprintf(label, sizeof label, "%s%s", dimension->name, unit);
    cairo_save(surface->cairo);
    cairo_translate(surface->cairo, (MARGIN + TEXT / 2) * surface->unit,
                    (panel->top + panel->bottom) / 2);
    cairo_rotate(surface->cairo, -PI / 2);
    if (!*unit || surface_text_width(surface, style, label) <= room) {
        surface_text(surface, (Vec2){0, 0}, style, label);
    } else {
        style.size *= lesser(room / surface_text_width(surface, style, dimension->name), 1);
        surface_text(surface, (Vec2){0, -0.8 * TEXT * surface->unit}, style, dimension->name);
        surface_text(surface, (Vec2){0, 0.4 * TEXT * surface->unit}, style, unit + 1);
    }
    cairo_restore(surface->cairo);
}

static void draw_curve(const Figure *figure, const Panel *panel, size_t index)
{
    const ImageSurface *surface = &figure->surface;
    const PlotCurve *curve = panel->curves[index];
    const PlotStyle style = style_of(panel, index);
    const double width = figure->right - figure->left;
    Vec2 *points = memory_zeroed(curve->count + 1, sizeof *points);
    for (size_t i = 0; i < curve->count; i++) {
        const Vec2 point = curve->points[i];
        points[i] = (Vec2){x_of(figure, point.x),
                           isfinite(point.x + point.y) ? y_of(panel, point.y) : (double)NAN};
        if (curve->marks == PLOT_BARS && point.y > 0)
            plot_line_draw_bar(surface, points[i], width / (double)curve->count, panel->bottom);
        if (error_at(curve, i) > 0 && !isnan(points[i].y))
            plot_line_draw_error(surface, style, points[i],
                                 y_of(panel, point.y - error_at(curve, i)) - points[i].y);
    }
    /* Staggered, so that the markers of curves that coincide all show. */
    const double pitch = MARKER_PITCH * surface->unit;
    const double first = pitch * ((double)index + 0.5) / (double)panel->count;
    const bool roomy = (double)curve->count * POINT_PITCH * surface->unit <= width;
    if (curve->sample_count > 0)
        plot_line_draw_model(surface, style, points, curve->count);
    else if (curve->marks == PLOT_POINTS && roomy)
        plot_line_draw(surface, style, points, curve->count, 0, 0);
    else if (curve->marks == PLOT_PATH)
        plot_line_draw(surface, style, points, curve->count, 0, HUGE_VAL);
    else if (curve->marks != PLOT_BARS)
        plot_line_draw(surface, style, points, curve->count, first, pitch);
    free(points);
}

/* The more there are, the smaller. */
static void draw_samples(const Figure *figure, const Panel *panel, size_t index)
{
    const PlotCurve *curve = panel->curves[index];
    const double room = (figure->right - figure->left) / (double)(curve->sample_count + 1);
    const double size =
        clamp(room / (POINT_PITCH * figure->surface.unit), LEAST_SAMPLE, MOST_SAMPLE);
    for (const Vec2 *at = curve->samples; at < curve->samples + curve->sample_count; at++)
        if (isfinite(at->x + at->y))
            plot_line_draw_sample(&figure->surface, style_of(panel, index),
                                  (Vec2){x_of(figure, at->x), y_of(panel, at->y)}, size);
}

static void draw_curves(const Figure *figure, const Panel *panel)
{
    const ImageSurface *surface = &figure->surface;
    for (size_t i = 0; i < panel->count; i++)
        draw_curve(figure, panel, i);
    for (size_t i = 0; i < panel->count; i++)
        if (panel->curves[i]->sample_count > 0)
            draw_samples(figure, panel, i);
    const Bounds bounds = bounds_of(panel, 1);
    TextStyle style = text_style(surface, 0.5);
    style.halo = true;
    if (bounds.low.y > bounds.high.y)
        surface_text(surface,
                     (Vec2){(figure->left + figure->right) / 2, (panel->top + panel->bottom) / 2},
                     style, "undefined throughout");
}

static void draw_bottom(const Figure *figure, const Dimension *dimension)
{
    const ImageSurface *surface = &figure->surface;
    const TextStyle style = text_style(surface, 0.5);
    const double y = figure->panels[figure->count - 1].bottom + (TICK + ROW / 2) * surface->unit;
    for (int i = 0; i < figure->across.tick_count; i++)
        surface_text(surface, (Vec2){x_of(figure, plot_axis_tick(&figure->across, i)), y}, style,
                     plot_axis_label(&figure->across, i).text);
    char label[128];
    snprintf(label, sizeof label, "%.80s%s%s%s", dimension->name, dimension->symbol ? " (" : "",
             dimension->symbol ? dimension->symbol : "", dimension->symbol ? ")" : "");
    surface_text(surface, (Vec2){(figure->left + figure->right) / 2, y + ROW * surface->unit},
                 style, label);
}

static void choose_styles(Panel *panel)
{
    const char *names[MOST_PLOT_CURVES];
    for (size_t i = 0; i < panel->count; i++)
        names[i] = panel->curves[i]->name;
    plot_line_choose_styles(names, panel->count, panel->styles);
}

void plot_draw(const ImageSurface *surface, const PlotData *data)
{
    const Dimension *kinds[MOST_PLOT_CURVES] = {0};
    Figure figure = {
        .surface = *surface, .count = plot_data_panels(data, kinds), .inset = data->inset};
    if (figure.count == 0)
        return;
    for (size_t i = 0; i < figure.count; i++) {
        Panel *panel = &figure.panels[i];
        panel->dimension = kinds[i];
        for (size_t k = 0; k < data->count; k++)
            if (data->curves[k].dimension == panel->dimension)
                panel->curves[panel->count++] = &data->curves[k];
        choose_styles(panel);
    }
    lay_out(&figure, data);
    const double unit = figure.surface.unit;
    const TextStyle title = {TITLE * unit, surface_ink(surface, INK),
                             .room = figure.right - figure.left, .bold = true};
    if (!figure.inset)
        surface_text(surface, (Vec2){figure.left, (MARGIN + TITLE / 3) * unit}, title, data->title);
    for (const Panel *panel = figure.panels; panel < figure.panels + figure.count; panel++) {
        const double legend_top = panel->top - lay_legend(&figure, panel, NULL);
        lay_legend(&figure, panel, &legend_top);
        draw_axes(&figure, panel);
        draw_dimension(&figure.surface, panel);
        draw_curves(&figure, panel);
    }
    draw_bottom(&figure, &data->across);
}
