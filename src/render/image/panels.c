#include "render/image/panels.h"

#include "render/image/arrows.h"
#include "render/image/plot.h"
#include "render/theme.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_RUN = 200 }; /* cells */

/* A dark panel would be a waste of ink. */
static Color paper_of(const ImageSurface *surface, const Cell *cell)
{
    const Theme theme = surface->spec.theme;
    if (cell->glyph == L'\u2588')
        return theme_ink(theme, cell->ink, cell->paper);
    return theme_fill(theme, cell->paper == PAPER_FIELD ? PAPER_BAR : cell->paper);
}

static void fill_row(const ImageSurface *surface, Vec2 cell, const Canvas *canvas, int row)
{
    for (int first = 0, end = 0; first < canvas->columns; first = end) {
        const Color paper = paper_of(surface, canvas_cell(canvas, first, row));
        while (end < canvas->columns && paper_of(surface, canvas_cell(canvas, end, row)) == paper)
            end++;
        if (paper == surface_paper(surface))
            continue;
        const Vec2 corner = {round(first * cell.x), round(row * cell.y)};
        cairo_rectangle(surface->cairo, corner.x, corner.y, round(end * cell.x) - corner.x,
                        round((row + 1) * cell.y) - corner.y);
        surface_set_color(surface, paper, 1);
        cairo_fill(surface->cairo);
    }
}

/* Lines and blocks are no text. */
static bool is_text(wchar_t glyph)
{
    return glyph != L' ' && (glyph < L'\u2500' || glyph > L'\u259f');
}

/* Writes what has one look, up to a gap or a script that may come in another font. Returns the
 * column after it. */
static int write_run(const ImageSurface *surface, Vec2 cell, const Canvas *canvas, int first,
                     int row, double size)
{
    const Cell *cells = canvas_cell(canvas, 0, row);
    char text[MOST_RUN * MB_LEN_MAX + 1];
    int length = 0;
    int end = first;
    for (; end < int_min(first + MOST_RUN, canvas->columns); end++) {
        const bool between_words = cells[end].glyph == L' ' && end + 1 < canvas->columns &&
                                   is_text(cells[end + 1].glyph) &&
                                   (cells[end + 1].glyph > 127) == (cells[first].glyph > 127);
        if (!(is_text(cells[end].glyph) || between_words) || cells[end].ink != cells[first].ink ||
            cells[end].style != cells[first].style)
            break;
        if (cells[end].glyph != WIDE_TAIL)
            length += int_max(wctomb(text + length, cells[end].glyph), 0);
    }
    text[length] = '\0';
    surface_text(surface, (Vec2){first * cell.x, (row + 0.5) * cell.y},
                 (TextStyle){size,
                             theme_ink(surface->spec.theme, cells[first].ink, cells[first].paper),
                             .bold = cells[first].style != STYLE_PLAIN, .monospaced = true},
                 text);
    return end;
}

void panels_draw_text(const ImageSurface *surface, Vec2 cell, const Canvas *canvas)
{
    const TextStyle trial = {100, .monospaced = true};
    const double size = trial.size * cell.x / greater(surface_text_width(surface, trial, "0"), 1);
    for (int row = 0; row < canvas->rows; row++)
        fill_row(surface, cell, canvas, row);
    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns;)
            column = is_text(canvas_cell(canvas, column, row)->glyph)
                         ? write_run(surface, cell, canvas, column, row, size)
                         : column + 1;
}

static Vec2 in_pixels(Vec2 place, Vec2 cell)
{
    return (Vec2){place.x * cell.x, place.y * cell.y};
}

void panels_draw_momenta(const ImageSurface *surface, Vec2 cell, const Momenta *momenta)
{
    for (int side = 0; side < MOMENTA_SIDES; side++) {
        const Area area = momenta->sides[side].area;
        surface_text(surface,
                     in_pixels((Vec2){area.left + area.columns / 2.0, area.top + 0.5}, cell),
                     (TextStyle){0.85 * cell.y, surface_ink(surface, INK_MUTED), .anchor = 0.5},
                     momenta->sides[side].title);
        for (int i = MOMENTA_ARROWS; i-- > 0;) {
            const MomentumArrow *arrow = &momenta->sides[side].arrows[i];
            if (vec2_square(arrow->momentum) > 0)
                arrows_draw(
                    surface, in_pixels(arrow->tail, cell),
                    in_pixels(vec2_sub(arrow->tip, arrow->tail), cell),
                    (ArrowStyle){surface_ink(surface, arrow->ink), .width = USUAL_ARROW_WIDTH});
        }
    }
}

void panels_draw_graph(const ImageSurface *surface, const Graph *graph)
{
    const Dimension upwards = {.name = graph->y_label};
    PlotData data = {.across.name = graph->x_label,
                     .span = {graph->range.low.x, graph->range.high.x},
                     .has_span = true,
                     .inset = true};
    for (const Curve *curve = graph->curves; curve < graph->curves + graph->curve_count; curve++)
        data.curves[data.count++] = (PlotCurve){curve->name,
                                                &upwards,
                                                curve->bars                           ? PLOT_BARS
                                                : curve->samples && curve->count == 0 ? PLOT_SAMPLES
                                                                                      : PLOT_LINE,
                                                curve->points,
                                                curve->count,
                                                .ink = curve->ink,
                                                .samples = curve->samples,
                                                .sample_count = curve->sample_count};
    plot_draw(surface, &data);
}
