#include "render/image/plot.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "render/image/plot_axis.h"
#include "render/image/plot_line.h"

#include <stdlib.h>

/* In the sheet's unit. */
static const double MARGIN = 18, GAP = 8, TICK = 5;
static const double TEXT = 14, TITLE = 18, ROW = 22;
static const double LEGEND_LINE = 44, LEGEND_NAME = 220;
static const double VALUE_PITCH = 32, TIME_PITCH = 60, MARKER_PITCH = 140; /* the least */
static const double LEAST_PANEL = 56, LEAST_WIDTH = 560;
static const double GRID_STRENGTH = 0.2;

typedef struct {
    const PlotDimension *dimension;
    const PlotCurve *curves[MOST_PLOT_CURVES];
    size_t count;
    PlotAxis axis;
    double top, bottom; /* pixels */
} Panel;

typedef struct {
    Sheet sheet;
    PlotAxis time;
    double left, right; /* pixels, of every panel */
    Panel panels[MOST_PLOT_CURVES];
    size_t count;
} Figure;

static TextStyle text_style(const Sheet *sheet, double anchor)
{
    return (TextStyle){TEXT * sheet->unit, sheet_ink(sheet, INK), .anchor = anchor};
}

static double x_of(const Figure *figure, double time)
{
    return figure->left + plot_axis_share(&figure->time, time) * (figure->right - figure->left);
}

static double y_of(const Panel *panel, double value)
{
    return panel->bottom - plot_axis_share(&panel->axis, value) * (panel->bottom - panel->top);
}

/* Returns its height. With no `top`, it only measures. */
static double lay_legend(const Figure *figure, const Panel *panel, const double *top)
{
    const Sheet *sheet = &figure->sheet;
    const double unit = sheet->unit;
    TextStyle style = text_style(sheet, 0);
    style.room = LEGEND_NAME * unit;
    double height = ROW * unit;
    double x = figure->left;
    for (size_t i = 0; i < panel->count; i++) {
        const char *name = panel->curves[i]->name;
        const double width = (LEGEND_LINE + GAP) * unit + sheet_text_width(sheet, style, name);
        if (i > 0 && x + width > figure->right) {
            x = figure->left;
            height += ROW * unit;
        }
        if (top) {
            const double y = *top + height - ROW * unit / 2;
            const Vec2 line[] = {
                {x, y}, {x + LEGEND_LINE * unit / 2, y}, {x + LEGEND_LINE * unit, y}};
            plot_line_draw(sheet, i, line, COUNT_OF(line), line[1].x, width);
            sheet_text(sheet, (Vec2){line[2].x + GAP * unit, y}, style, name);
        }
        x += width + 3 * GAP * unit;
    }
    return height + GAP * unit / 2;
}

static double widest_label(const Sheet *sheet, const PlotAxis *axis)
{
    double widest = 0;
    for (int i = 0; i < axis->tick_count; i++)
        widest = greater(
            widest, sheet_text_width(sheet, text_style(sheet, 0), plot_axis_label(axis, i).text));
    return widest;
}

static void fit_axis(Panel *panel, double unit)
{
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (size_t i = 0; i < panel->count; i++) {
        lowest = lesser(lowest, panel->curves[i]->trace.lowest);
        highest = greater(highest, panel->curves[i]->trace.highest);
    }
    panel->axis =
        plot_axis_of_values(lowest, highest, (panel->bottom - panel->top) / (VALUE_PITCH * unit),
                            panel->dimension->whole);
}

/* Returns the height of each panel. */
static double stack_panels(Figure *figure)
{
    const Sheet *sheet = &figure->sheet;
    const double unit = sheet->unit;
    double top = (MARGIN + TITLE) * unit;
    double room = sheet->spec.height - top - (MARGIN + 2 * ROW) * unit;
    for (size_t i = 0; i < figure->count; i++)
        room -= GAP * unit + lay_legend(figure, &figure->panels[i], NULL);
    const double height = greater(room / (double)figure->count, 1);
    double widest = 0;
    for (Panel *panel = figure->panels; panel < figure->panels + figure->count; panel++) {
        panel->top = top + GAP * unit + lay_legend(figure, panel, NULL);
        top = panel->bottom = panel->top + height;
        fit_axis(panel, unit);
        widest = greater(widest, widest_label(sheet, &panel->axis));
    }
    figure->left = greater(figure->left, (MARGIN + ROW + TICK + GAP) * unit + widest);
    return height;
}

/* The labels decide the width, which decides the legends' rows, which decide the labels. */
static void lay_out(Figure *figure, const PlotData *data)
{
    Sheet *sheet = &figure->sheet;
    /* A plot takes any shape, so its text follows the area, and not the tighter side. */
    const double area = (double)sheet->spec.width * sheet->spec.height;
    sheet->unit = lesser(sqrt(area / (USUAL_IMAGE.width * USUAL_IMAGE.height)),
                         sheet->spec.width / LEAST_WIDTH);
    for (bool fits = false; !fits;) {
        figure->left = 0;
        figure->right = sheet->spec.width - 2 * MARGIN * sheet->unit;
        stack_panels(figure);
        fits = stack_panels(figure) >= LEAST_PANEL * sheet->unit;
        if (!fits)
            sheet->unit *= 0.9;
    }
    const double width = figure->right - figure->left;
    figure->time = plot_axis_of_time(data->from, data->until, width / (TIME_PITCH * sheet->unit));
    const double widest = widest_label(sheet, &figure->time);
    const double pitch = greater(TIME_PITCH * sheet->unit, widest + 2 * GAP * sheet->unit);
    figure->time = plot_axis_of_time(data->from, data->until, width / pitch);
    figure->right = lesser(figure->right, sheet->spec.width - widest / 2 - TICK * sheet->unit);
}

/* A thin line is sharp only along the middle of a row of pixels. */
static void draw_rule(const Sheet *sheet, Vec2 from, Vec2 to, bool faint)
{
    const Color ink = sheet_ink(sheet, INK_MUTED);
    sheet_set_color(sheet, faint ? color_mix(sheet_paper(sheet), ink, GRID_STRENGTH) : ink, 1);
    cairo_set_line_width(sheet->cairo, sheet->unit);
    cairo_move_to(sheet->cairo, floor(from.x) + 0.5, floor(from.y) + 0.5);
    cairo_line_to(sheet->cairo, floor(to.x) + 0.5, floor(to.y) + 0.5);
    cairo_stroke(sheet->cairo);
}

static void draw_axes(const Figure *figure, const Panel *panel)
{
    const Sheet *sheet = &figure->sheet;
    const double tick = TICK * sheet->unit;
    for (int i = 0; i < figure->time.tick_count; i++) {
        const double x = x_of(figure, plot_axis_tick(&figure->time, i));
        draw_rule(sheet, (Vec2){x, panel->top}, (Vec2){x, panel->bottom}, true);
        draw_rule(sheet, (Vec2){x, panel->bottom}, (Vec2){x, panel->bottom + tick}, false);
    }
    for (int i = 0; i < panel->axis.tick_count; i++) {
        const double value = plot_axis_tick(&panel->axis, i);
        const double y = y_of(panel, value);
        draw_rule(sheet, (Vec2){figure->left, y}, (Vec2){figure->right, y}, value != 0);
        draw_rule(sheet, (Vec2){figure->left - tick, y}, (Vec2){figure->left, y}, false);
        sheet_text(sheet, (Vec2){figure->left - 2 * tick, y}, text_style(sheet, 1),
                   plot_axis_label(&panel->axis, i).text);
    }
    const Vec2 corner = {figure->left, panel->bottom};
    draw_rule(sheet, corner, (Vec2){figure->left, panel->top}, false);
    draw_rule(sheet, corner, (Vec2){figure->right, panel->bottom}, false);
}

/* In a low panel the unit stands alone, and the legend has the names. */
static void draw_dimension(const Sheet *sheet, const Panel *panel)
{
    const PlotDimension *dimension = panel->dimension;
    const TextStyle style = text_style(sheet, 0.5);
    char label[64];
    snprintf(label, sizeof label, "%s", dimension->name);
    if (dimension->unit)
        snprintf(label, sizeof label, "%s (%s)", dimension->name, dimension->unit);
    const bool fits =
        sheet_text_width(sheet, style, label) <= panel->bottom - panel->top + ROW * sheet->unit;
    cairo_save(sheet->cairo);
    cairo_translate(sheet->cairo, (MARGIN + TEXT / 2) * sheet->unit,
                    (panel->top + panel->bottom) / 2);
    cairo_rotate(sheet->cairo, -PI / 2);
    sheet_text(sheet, (Vec2){0, 0}, style, fits || !dimension->unit ? label : dimension->unit);
    cairo_restore(sheet->cairo);
}

static void draw_curves(const Figure *figure, const Panel *panel)
{
    const Sheet *sheet = &figure->sheet;
    const double pitch = MARKER_PITCH * sheet->unit;
    Vec2 *points = memory_zeroed(MOST_TRACE_POINTS, sizeof *points);
    bool has_values = false;
    for (size_t i = 0; i < panel->count; i++) {
        const PlotTrace *trace = &panel->curves[i]->trace;
        const size_t count = plot_trace_points(trace, points);
        for (Vec2 *point = points; point < points + count; point++)
            *point = (Vec2){x_of(figure, point->x), y_of(panel, point->y)};
        /* Staggered, so that the markers of curves that coincide all show. */
        const double first = figure->left + pitch * ((double)i + 0.5) / (double)panel->count;
        plot_line_draw(sheet, i, points, count, first, pitch);
        has_values |= trace->lowest <= trace->highest;
    }
    free(points);
    TextStyle style = text_style(sheet, 0.5);
    style.halo = true;
    if (!has_values)
        sheet_text(sheet,
                   (Vec2){(figure->left + figure->right) / 2, (panel->top + panel->bottom) / 2},
                   style, "undefined throughout");
}

static void draw_times(const Figure *figure)
{
    const Sheet *sheet = &figure->sheet;
    const TextStyle style = text_style(sheet, 0.5);
    const double y = figure->panels[figure->count - 1].bottom + (TICK + ROW / 2) * sheet->unit;
    for (int i = 0; i < figure->time.tick_count; i++)
        sheet_text(sheet, (Vec2){x_of(figure, plot_axis_tick(&figure->time, i)), y}, style,
                   plot_axis_label(&figure->time, i).text);
    sheet_text(sheet, (Vec2){(figure->left + figure->right) / 2, y + ROW * sheet->unit}, style,
               "time (s)");
}

void plot_draw(const Sheet *sheet, const PlotData *data)
{
    const PlotDimension *dimensions[MOST_PLOT_CURVES];
    Figure figure = {.sheet = *sheet, .count = plot_data_panels(data, dimensions)};
    if (figure.count == 0)
        return;
    for (size_t i = 0; i < figure.count; i++) {
        Panel *panel = &figure.panels[i];
        panel->dimension = dimensions[i];
        for (size_t k = 0; k < data->count; k++)
            if (data->curves[k]->dimension == panel->dimension)
                panel->curves[panel->count++] = data->curves[k];
    }
    lay_out(&figure, data);
    const double unit = figure.sheet.unit;
    const TextStyle title = {TITLE * unit, sheet_ink(sheet, INK),
                             .room = figure.right - figure.left, .bold = true};
    sheet_text(sheet, (Vec2){figure.left, (MARGIN + TITLE / 3) * unit}, title, data->title);
    for (const Panel *panel = figure.panels; panel < figure.panels + figure.count; panel++) {
        const double legend_top = panel->top - lay_legend(&figure, panel, NULL);
        lay_legend(&figure, panel, &legend_top);
        draw_axes(&figure, panel);
        draw_dimension(&figure.sheet, panel);
        draw_curves(&figure, panel);
    }
    draw_times(&figure);
}
