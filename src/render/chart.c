#include "render/chart.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "render/camera.h"

enum { TICK_WIDTH = 7, DIGITS = 3 };

static bool needs_marks(const Canvas *canvas)
{
    return canvas->look.glyphs != GLYPHS_QUAD || canvas->look.depth == DEPTH_NONE;
}

static Vec2 to_screen(const Chart *chart, Vec2 point)
{
    const Bounds range = chart->range;
    const Area area = chart->area;
    const double across = (point.x - range.low.x) / (range.high.x - range.low.x);
    const double down = (range.high.y - point.y) / (range.high.y - range.low.y);
    return (Vec2){area.left + across * (area.columns - 1e-3),
                  area.top + 1e-3 + down * (area.rows - 2e-3)};
}

static void draw_legend(Canvas *canvas, Area area, const ChartSpec *spec)
{
    Pen pen = pen_in(canvas, area, 0);
    pen.style = STYLE_BOLD;
    pen_text(&pen, INK, spec->y_label);
    int width = 0;
    for (size_t i = 0; i < spec->curve_count; i++)
        width += text_width(spec->curves[i].name) + 3;
    if (pen.column + width > pen.end)
        pen = pen_in(canvas, area, 1);
    pen.style = STYLE_PLAIN;
    for (size_t i = 0; i < spec->curve_count; i++) {
        const Curve *curve = &spec->curves[i];
        if (needs_marks(canvas))
            pen_print(&pen, curve->ink, " %lc %s", (wint_t)curve->mark, curve->name);
        else
            pen_print(&pen, curve->ink, " \u25aa %s", curve->name);
    }
}

static void draw_y_tick(const Chart *chart, double value)
{
    const Area area = chart->area;
    const int row =
        (int)clamp(to_screen(chart, (Vec2){0, value}).y, area.top, area.top + area.rows - 1);
    Pen pen = pen_in(chart->canvas, (Area){area.left - TICK_WIDTH - 1, row, TICK_WIDTH, 1}, 0);
    NumberText number = number_short(value, DIGITS);
    if (text_width(number.text) > TICK_WIDTH)
        snprintf(number.text, sizeof number.text, "%.*e", value < 0 ? 0 : 1, value);
    pen_print(&pen, INK_MUTED, "%*s", TICK_WIDTH, number.text);
    canvas_put(chart->canvas, area.left - 1, row,
               chart->canvas->look.glyphs == GLYPHS_ASCII ? L'+' : L'┤', INK_FAINT);
}

static void draw_axes(const Chart *chart, const char *x_label)
{
    Canvas *canvas = chart->canvas;
    const Area area = chart->area;
    const wchar_t *lines = canvas->look.glyphs == GLYPHS_ASCII ? L"|-+" : L"│─└";
    const int base = area.top + area.rows;
    for (int row = area.top; row <= base; row++)
        canvas_put(canvas, area.left - 1, row, lines[row == base ? 2 : 0], INK_FAINT);
    for (int column = area.left; column < area.left + area.columns; column++)
        canvas_put(canvas, column, base, lines[1], INK_FAINT);
    draw_y_tick(chart, chart->range.high.y);
    draw_y_tick(chart, chart->range.low.y);
    draw_y_tick(chart, chart->range.low.y < 0 ? 0 : chart->range.high.y / 2);

    const NumberText last = number_short(chart->range.high.x, DIGITS);
    Pen pen = pen_in(canvas, (Area){area.left, base + 1, area.columns, 1}, 0);
    pen_text(&pen, INK_MUTED, number_short(chart->range.low.x, DIGITS).text);
    pen.column = area.left + (area.columns - text_width(x_label)) / 2;
    pen_text(&pen, INK, x_label);
    pen.column = pen.end - text_width(last.text);
    pen_text(&pen, INK_MUTED, last.text);
}

Chart chart_open(Canvas *canvas, Area area, const ChartSpec *spec)
{
    Chart chart = {
        canvas,
        {area.left + TICK_WIDTH + 1, area.top + 2, area.columns - TICK_WIDTH - 2, area.rows - 4},
        spec->range};
    Bounds *range = &chart.range;
    if (!(range->high.y - range->low.y > 1e-300))
        range->high.y = range->low.y + 1;
    const double notch = round_figure((range->high.y - range->low.y) / 6);
    range->low.y = floor(range->low.y / notch + 1e-6) * notch;
    range->high.y = ceil(range->high.y / notch - 1e-6) * notch;
    draw_legend(canvas, area, spec);
    draw_axes(&chart, spec->x_label);
    return chart;
}

void chart_line(const Chart *chart, const Curve *curve, Vec2 from, Vec2 to)
{
    const DotPen dot_pen = {chart->canvas, chart->area, curve->ink, curve->mark,
                            needs_marks(chart->canvas)};
    dots_line(&dot_pen, to_screen(chart, from), to_screen(chart, to));
}

void chart_bar(const Chart *chart, const Curve *curve, int column, double height)
{
    static const wchar_t eighths[] = L" ▁▂▃▄▅▆▇";
    Canvas *canvas = chart->canvas;
    const Area area = chart->area;
    const double rows = clamp(height / chart->range.high.y, 0, 1) * area.rows;
    for (int up = 0; up < rows; up++) {
        Cell *cell = canvas_cell(canvas, area.left + column, area.top + area.rows - 1 - up);
        const double part = rows - up;
        const Color faded = look_faded(&canvas->look, curve->ink, 0.55);
        if (cell->glyph == L' ' && needs_marks(canvas))
            *cell = (Cell){part >= 0.5 ? curve->mark : L'_', curve->ink, PAPER, STYLE_PLAIN};
        else if (cell->glyph == L' ' && part < 1)
            *cell = (Cell){eighths[(int)(part * 8)], faded, PAPER, STYLE_PLAIN};
        else if (part >= 0.5 && !needs_marks(canvas))
            cell->paper = faded;
    }
}
