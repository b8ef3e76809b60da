#include "render/image/plot_line.h"

#include "base/scalar.h"
#include "base/text.h"

static const double LINE_WIDTH = 2, MARKER_RADIUS = 4.5,
                    MARKER_RIM = 1.5; /* in the surface's unit */

static const double MODEL_WIDTH = 0.7; /* of a usual line */
static const double BAR_STRENGTH = 0.3;

enum { MOST_DASHES = 6 };

typedef struct {
    Color on_light, on_dark;
    double dashes[MOST_DASHES]; /* on, off; all 0 for a solid line */
    int corners;                /* of the marker; 0 for a circle */
    double turn;                /* of its first corner from the top, in whole turns */
} LineStyle;

/* The markers are hollow the first time round, and filled the second. */
static const LineStyle styles[] = {
    {0x262626, 0xe4e4e4, {0}, 0, 0},      {0x0b69c7, 0x5fafff, {9, 4}, 4, 0.125},
    {0xe07b00, 0xffaf5f, {2, 3}, 3, 0},   {0xb3202c, 0xff6b7a, {10, 3, 2, 3}, 4, 0},
    {0x1f9d6b, 0x5fd7af, {5, 5}, 3, 0.5}, {0x8a4fc7, 0xc79bff, {12, 3, 2, 3, 2, 3}, 5, 0},
};

/* In the order of the styles, which gives them the hues that they have on the screen. */
static const char *const energies[] = {"energy", "potential",  "kinetic", "lost",
                                       "added",  "rotational", NULL};

void plot_line_choose_styles(const char *const *names, size_t count, size_t *chosen)
{
    uint64_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        const int own = text_find(names[i], energies);
        chosen[i] = own < 0 || taken >> own & 1 ? SIZE_MAX : (size_t)own;
        taken |= own < 0 ? 0 : UINT64_C(1) << own;
    }
    for (size_t i = 0, next = 0; i < count; i++) {
        while (taken >> next & 1)
            next++;
        if (chosen[i] == SIZE_MAX)
            chosen[i] = next++;
    }
}

static Color ink_of(const ImageSurface *surface, const LineStyle *style)
{
    return surface->spec.theme == THEME_DARK ? style->on_dark : style->on_light;
}

static LineStyle look_of(const ImageSurface *surface, PlotStyle style)
{
    LineStyle line = styles[style.number % COUNT_OF(styles)];
    if (style.ink)
        line.on_light = line.on_dark = surface_ink(surface, style.ink);
    return line;
}

static void set_ink(const ImageSurface *surface, const LineStyle *style)
{
    surface_set_color(surface, ink_of(surface, style), 1);
}

static void draw_marker(const ImageSurface *surface, const LineStyle *style, bool filled,
                        Vec2 place)
{
    cairo_t *cairo = surface->cairo;
    /* A polygon needs a longer reach to look as large as a circle. */
    const double radius =
        MARKER_RADIUS * surface->unit * (style->corners ? 1 + 0.8 / style->corners : 1);
    if (style->corners == 0)
        cairo_arc(cairo, place.x, place.y, radius, 0, 2 * PI);
    for (int i = 0; i < style->corners; i++) {
        const double angle = 2 * PI * (style->turn + (double)i / style->corners);
        cairo_line_to(cairo, place.x + radius * sin(angle), place.y - radius * cos(angle));
    }
    cairo_close_path(cairo);
    if (filled)
        set_ink(surface, style);
    else
        surface_set_color(surface, surface_paper(surface), 1);
    cairo_fill_preserve(cairo);
    set_ink(surface, style);
    cairo_set_line_width(cairo, MARKER_RIM * surface->unit);
    cairo_stroke(cairo);
}

static void stroke_line(const ImageSurface *surface, const LineStyle *style, const Vec2 *points,
                        size_t count)
{
    cairo_t *cairo = surface->cairo;
    double dashes[MOST_DASHES];
    int dash_count = 0;
    for (; dash_count < MOST_DASHES && style->dashes[dash_count] > 0; dash_count++)
        dashes[dash_count] = style->dashes[dash_count] * surface->unit;
    cairo_save(cairo);
    cairo_set_dash(cairo, dashes, dash_count, 0);
    cairo_set_line_width(cairo, LINE_WIDTH * surface->unit);
    set_ink(surface, style);
    for (size_t i = 0; i < count; i++) {
        if (isnan(points[i].y))
            cairo_new_sub_path(cairo);
        else
            cairo_line_to(cairo, points[i].x, points[i].y);
    }
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void plot_line_draw(const ImageSurface *surface, PlotStyle style, const Vec2 *points, size_t count,
                    double offset, double pitch)
{
    const LineStyle line = look_of(surface, style);
    stroke_line(surface, &line, points, count);
    double origin = (double)NAN;
    double due = offset;
    for (size_t i = 0; i < count; i++) {
        if (isnan(points[i].y))
            continue;
        origin = isnan(origin) ? points[i].x : origin;
        const double gone = fabs(points[i].x - origin);
        const bool alone =
            (i == 0 || isnan(points[i - 1].y)) && (i + 1 == count || isnan(points[i + 1].y));
        if (alone || gone >= due)
            draw_marker(surface, &line, style.number >= COUNT_OF(styles), points[i]);
        if (gone >= due && pitch > 0)
            due += pitch * (floor((gone - due) / pitch) + 1);
    }
}

void plot_line_draw_model(const ImageSurface *surface, PlotStyle style, const Vec2 *points,
                          size_t count)
{
    ImageSurface finer = *surface;
    finer.unit *= MODEL_WIDTH;
    const LineStyle line = look_of(surface, style);
    stroke_line(&finer, &line, points, count);
}

void plot_line_draw_sample(const ImageSurface *surface, PlotStyle style, Vec2 place, double size)
{
    ImageSurface smaller = *surface;
    smaller.unit *= size;
    const LineStyle line = look_of(surface, style);
    draw_marker(&smaller, &line, style.number >= COUNT_OF(styles), place);
}

void plot_line_draw_error(const ImageSurface *surface, PlotStyle style, Vec2 point, double reach)
{
    cairo_t *cairo = surface->cairo;
    const double cap = MARKER_RADIUS * surface->unit;
    cairo_move_to(cairo, point.x, point.y - reach);
    cairo_line_to(cairo, point.x, point.y + reach);
    for (int end = -1; end <= 1; end += 2) {
        cairo_move_to(cairo, point.x - cap, point.y + end * reach);
        cairo_line_to(cairo, point.x + cap, point.y + end * reach);
    }
    const LineStyle line = look_of(surface, style);
    set_ink(surface, &line);
    cairo_set_line_width(cairo, MARKER_RIM * surface->unit);
    cairo_stroke(cairo);
}

void plot_line_draw_bar(const ImageSurface *surface, Vec2 top, double width, double foot)
{
    cairo_t *cairo = surface->cairo;
    const Color ink = ink_of(surface, &styles[1]);
    cairo_rectangle(cairo, top.x - width / 2, top.y, width, foot - top.y);
    surface_set_color(surface, color_mix(surface_paper(surface), ink, BAR_STRENGTH), 1);
    cairo_fill_preserve(cairo);
    surface_set_color(surface, ink, 1);
    cairo_set_line_width(cairo, lesser(surface->unit, width / 4));
    cairo_stroke(cairo);
}

void plot_line_draw_key(const ImageSurface *surface, PlotStyle style, PlotMarks marks, Vec2 left,
                        double width)
{
    const Vec2 line[] = {left, {left.x + width / 2, left.y}, {left.x + width, left.y}};
    const double reach = MARKER_RADIUS * surface->unit;
    if (marks == PLOT_BARS)
        plot_line_draw_bar(surface, (Vec2){line[1].x, left.y - reach}, width, left.y + reach);
    else if (marks == PLOT_SAMPLES)
        plot_line_draw_sample(surface, style, line[1], 1);
    else
        plot_line_draw(surface, style, line, COUNT_OF(line), width / 4, HUGE_VAL);
}
