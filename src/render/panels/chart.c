#include "render/panels/chart.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "render/camera.h"
#include "render/cells/dots.h"
#include "render/cells/samples.h"

enum { TICK_WIDTH = 7, DIGITS = 3, MOST_ROWS_A_TICK = 6, LEAST_COLUMNS_A_TICK = 9, DASH = 2 };
enum { COLUMNS_A_CROSS = 3 };
static const double ROW_MIDDLE = 0.45; /* inside a row of dots, so that round-off cannot move it */

/* Zero and every other tick lie in the middle of a row. */
typedef struct {
    double tick; /* the value between two ticks */
    int rows_a_tick;
    int zero; /* rows above the bottom one */
} Scale;

typedef struct {
    Canvas *canvas;
    Area area; /* right of the y axis; its bottom row holds the x axis */
    Scale scale;
    double last_x;
} Chart;

static bool needs_marks(const Canvas *canvas)
{
    return canvas->look.glyphs != GLYPHS_QUAD || canvas->look.depth == DEPTH_NONE;
}

static double value_a_row(Scale scale)
{
    return scale.tick / scale.rows_a_tick;
}

static int rows_for(Scale scale, double value)
{
    return (int)ceil(value / value_a_row(scale) - 1e-6);
}

/* The finest scale that has round ticks and holds the range in `rises` + 1 rows. */
static Scale choose_scale(double low, double high, int rises)
{
    const double span = high - low > 1e-300 ? high - low : 1;
    Scale best = {HUGE_VAL, 1, 0};
    for (int rows = rises < 6 ? 1 : 2; rows <= int_min(MOST_ROWS_A_TICK, rises / 2); rows++) {
        Scale scale = {round_figure(span / rises * rows), rows, 0};
        if (rows_for(scale, -low) + rows_for(scale, high) > rises)
            scale.tick = round_figure(1.5 * scale.tick);
        scale.zero = rows_for(scale, -low);
        if (value_a_row(scale) <= value_a_row(best))
            best = scale;
    }
    return best;
}

/* In cells from the top left corner of the chart's area. */
static Vec2 place_of(const Chart *chart, Vec2 point)
{
    const int zero_row = chart->area.rows - 1 - chart->scale.zero;
    return (Vec2){point.x / chart->last_x * (chart->area.columns - 1e-3),
                  zero_row + ROW_MIDDLE - point.y / value_a_row(chart->scale)};
}

/* Returns the rows that it takes. */
static int draw_heading(Canvas *canvas, Area area, const Graph *graph, const char *note)
{
    Pen pen = pen_in(canvas, area, 0);
    pen.column = pen.end - text_width(note);
    pen_text(&pen, INK_MUTED, note);
    pen = pen_in(canvas, area, 0);
    pen.style = STYLE_BOLD;
    pen_text(&pen, INK, graph->y_label);
    int row = 1;
    pen = pen_in(canvas, area, row);
    for (size_t i = 0; i < graph->curve_count; i++) {
        const Curve *curve = &graph->curves[i];
        if (pen.column + 2 + text_width(curve->name) > pen.end && pen.column > area.left &&
            area.rows - row >= CHART_LEAST_ROWS)
            pen = pen_in(canvas, area, ++row);
        pen_print(&pen, curve->ink, "%lc %s  ",
                  needs_marks(canvas) ? (wint_t)curve->mark : L'\u25aa', curve->name);
    }
    return row + 1;
}

static void draw_y_label(const Chart *chart, int row, double value)
{
    Pen pen =
        pen_in(chart->canvas, (Area){chart->area.left - TICK_WIDTH - 1, row, TICK_WIDTH, 1}, 0);
    NumberText number = number_short(value, DIGITS);
    if (text_width(number.text) > TICK_WIDTH)
        snprintf(number.text, sizeof number.text, "%.*e", value < 0 ? 0 : 1, value);
    pen_print(&pen, INK_MUTED, "%*s", TICK_WIDTH, number.text);
}

static void draw_y_axis(const Chart *chart)
{
    Canvas *canvas = chart->canvas;
    const Area area = chart->area;
    const Scale scale = chart->scale;
    const wchar_t *lines = canvas->look.glyphs == GLYPHS_ASCII ? L"|++++-" : L"│┤┼└┴─";
    for (int up = 0; up < area.rows; up++) {
        const int row = area.top + area.rows - 1 - up;
        const int ticks = (up - scale.zero) / scale.rows_a_tick;
        const bool ticked = (up - scale.zero) % scale.rows_a_tick == 0;
        canvas_put(canvas, area.left - 1, row, lines[ticked + (up == 0 ? 3 : up == scale.zero)],
                   INK_FAINT);
        if (ticked)
            draw_y_label(chart, row, ticks * scale.tick);
        for (int column = 0; (up == 0 || up == scale.zero) && column < area.columns; column++)
            canvas_put(canvas, area.left + column, row, lines[5], INK_FAINT);
    }
}

static void draw_x_axis(const Chart *chart, const char *label)
{
    Canvas *canvas = chart->canvas;
    const Area area = chart->area;
    const Area below = {area.left - 1, area.top + area.rows, area.columns + 1, 2};
    const double tick = round_figure(chart->last_x * LEAST_COLUMNS_A_TICK / 2 / area.columns);
    Pen pen = pen_in(canvas, below, 0);
    pen_text(&pen, INK_MUTED, "0");
    int widest = 0;
    for (int i = 1; i * tick <= chart->last_x * (1 + 1e-9); i++)
        widest = int_max(widest, text_width(number_short(i * tick, DIGITS).text));
    const double step =
        place_of(chart, (Vec2){tick, 0}).x < 1.5 * widest + 2 ? round_figure(1.5 * tick) : tick;
    for (int i = 1; i * step <= chart->last_x * (1 + 1e-9); i++) {
        const NumberText number = number_short(i * step, DIGITS);
        const int width = text_width(number.text);
        const int column = area.left + (int)place_of(chart, (Vec2){i * step, 0}).x;
        const int start = int_min(column - width / 2, pen.end - width);
        canvas_put(canvas, column, below.top - 1, canvas->look.glyphs == GLYPHS_ASCII ? L'+' : L'┬',
                   INK_FAINT);
        if (start > pen.column) {
            pen.column = start;
            pen_text(&pen, INK_MUTED, number.text);
        }
    }
    pen = pen_in(canvas, below, 1);
    pen.column += (area.columns - text_width(label)) / 2;
    pen_text(&pen, INK, label);
}

/* A cell has one colour, so curves that run together take turns, in dashes. */
static void merge_line(const Chart *chart, const Canvas *line, int order)
{
    for (int row = 0; row < line->rows; row++) {
        for (int column = 0; column < line->columns; column++) {
            const Cell *drawn = canvas_cell(line, column, row);
            Cell *cell =
                canvas_cell(chart->canvas, chart->area.left + column, chart->area.top + row);
            const bool shared = cell->glyph != L' ' && cell->ink != INK_FAINT;
            if (drawn->glyph != L' ' && (!shared || (column / DASH + row) % (order + 1) == 0))
                *cell = *drawn;
        }
    }
}

static void draw_line(const Chart *chart, const Curve *curve, int order)
{
    Canvas line = {0};
    canvas_reset(&line, chart->area.columns, chart->area.rows, chart->canvas->look);
    const DotPen dot_pen = {.canvas = &line,
                            .clip = {0, 0, line.columns, line.rows},
                            .ink = curve->ink,
                            .mark = curve->mark,
                            .marked = needs_marks(&line)};
    for (size_t i = 0; i < curve->count; i++) {
        const Vec2 to = curve->points[i];
        const Vec2 from = i > 0 && isfinite(curve->points[i - 1].y) ? curve->points[i - 1] : to;
        if (isfinite(to.y))
            dots_line(&dot_pen, place_of(chart, from), place_of(chart, to));
    }
    merge_line(chart, &line, order);
    canvas_free(&line);
}

/* Over a line they are crosses, with room between for it to show; alone, they are dots. */
static void draw_samples(const Chart *chart, const Curve *curve)
{
    Canvas *canvas = chart->canvas;
    const bool crosses = curve->count > 0;
    const DotPen dot_pen = {canvas, chart->area, curve->ink,
                            crosses ? samples_glyph(&canvas->look) : curve->mark,
                            crosses || needs_marks(canvas)};
    const Vec2 corner = {chart->area.left, chart->area.top};
    double due = 0;
    for (size_t i = 0; i < curve->sample_count; i++) {
        const Vec2 place = place_of(chart, curve->samples[i]);
        if (place.x < due)
            continue;
        dots_point(&dot_pen, vec2_add(corner, place));
        due = crosses ? floor(place.x) + COLUMNS_A_CROSS : 0;
    }
}

/* It rises from the middle of the bottom row, behind any line. */
static void draw_bar(const Chart *chart, const Curve *curve, int column, double height)
{
    static const wchar_t eighths[] = L" ▁▂▃▄▅▆▇";
    Canvas *canvas = chart->canvas;
    const Area area = chart->area;
    const double rows = height > 0 ? 0.5 + height / value_a_row(chart->scale) : 0;
    const Color faded = look_faded(&canvas->look, curve->ink, 0.55);
    for (int up = 0; up < lesser(rows, area.rows); up++) {
        Cell *cell = canvas_cell(canvas, area.left + column, area.top + area.rows - 1 - up);
        const double part = rows - up;
        const bool bare = cell->glyph == L' ' || cell->ink == INK_FAINT;
        if (bare && needs_marks(canvas))
            *cell = (Cell){part >= 0.5 ? curve->mark : L'_', curve->ink, PAPER, STYLE_PLAIN};
        else if (bare && (up == 0 || part < 1))
            *cell = (Cell){up == 0 ? L'▀' : eighths[(int)(part * 8)], faded, PAPER, STYLE_PLAIN};
        else if (up > 0 && part >= 0.5 && !needs_marks(canvas))
            cell->paper = faded;
    }
}

static void draw_bars(const Chart *chart, const Curve *curve)
{
    const size_t columns = (size_t)chart->area.columns;
    for (size_t column = 0; column < columns; column++)
        draw_bar(chart, curve, (int)column,
                 curve->points[(2 * column + 1) * curve->count / (2 * columns)].y);
}

void chart_draw(Canvas *canvas, Area area, const Graph *graph, const char *note)
{
    const int heading = draw_heading(canvas, area, graph, note);
    const Area inside = {area.left + TICK_WIDTH + 1, area.top + heading,
                         area.columns - TICK_WIDTH - 1, area.rows - heading - 2};
    const Chart chart = {canvas, inside,
                         choose_scale(graph->range.low.y, graph->range.high.y, inside.rows - 1),
                         graph->range.high.x};
    draw_y_axis(&chart);
    draw_x_axis(&chart, graph->x_label);
    for (size_t i = 0; i < graph->curve_count; i++)
        if (!graph->curves[i].bars)
            draw_line(&chart, &graph->curves[i], (int)i);
    for (size_t i = 0; i < graph->curve_count; i++)
        draw_samples(&chart, &graph->curves[i]);
    for (size_t i = 0; i < graph->curve_count; i++)
        if (graph->curves[i].bars)
            draw_bars(&chart, &graph->curves[i]);
}
