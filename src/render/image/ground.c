#include "render/image/ground.h"

#include "base/number.h"
#include "render/camera.h"
#include "render/shapes/shape.h"
#include "render/theme.h"

#include <string.h>

/* In the surface's units. */
static const double LEAST_PITCH = 50;
static const double BEYOND = 24; /* off the surface, where a side that is out of view is drawn */
static const double TICK = 6, FIGURE_SIZE = 13;

enum { RULER_DIGITS = 6 };

double ground_pitch(const Viewport *viewport)
{
    return round_figure(LEAST_PITCH * viewport->surface->unit / viewport->scale);
}

static void draw_grid(const Viewport *viewport)
{
    const Bounds view = viewport->view;
    const double pitch = ground_pitch(viewport);
    const Vec2 first = {ceil(view.low.x / pitch), ceil(view.low.y / pitch)};
    for (int i = 0; (first.x + i) * pitch <= view.high.x; i++) {
        cairo_new_sub_path(viewport->surface->cairo);
        viewport_trace_line(viewport, (Vec2){(first.x + i) * pitch, view.low.y},
                            (Vec2){(first.x + i) * pitch, view.high.y});
    }
    for (int i = 0; (first.y + i) * pitch <= view.high.y; i++) {
        cairo_new_sub_path(viewport->surface->cairo);
        viewport_trace_line(viewport, (Vec2){view.low.x, (first.y + i) * pitch},
                            (Vec2){view.high.x, (first.y + i) * pitch});
    }
    viewport_stroke(viewport, theme_fill(viewport->surface->spec.theme, PAPER_FIELD), 1, 0.75);
}

void ground_draw(const Viewport *viewport, const Rules *rules)
{
    const ImageSurface *surface = viewport->surface;
    if (rules->boundary == BOUNDARY_OPEN) {
        draw_grid(viewport);
        return;
    }
    viewport_rectangle(viewport, viewport->frame, 0);
    surface_set_color(surface, theme_fill(surface->spec.theme, shapes_paper(rules)), 1);
    cairo_fill(surface->cairo);
    /* Zoomed in, only the sides that are in view are drawn. */
    cairo_save(surface->cairo);
    viewport_rectangle(viewport, viewport->frame, 3 * surface->unit);
    cairo_clip(surface->cairo);
    const Vec2 low = viewport_place(viewport, (Vec2){0, rules->size.y});
    const Vec2 high = viewport_place(viewport, (Vec2){rules->size.x, 0});
    const double beyond = BEYOND * surface->unit;
    const Bounds near_surface = {{-beyond, -beyond},
                                 {surface->spec.width + beyond, surface->spec.height + beyond}};
    const Bounds box = bounds_intersect((Bounds){low, high}, near_surface);
    const double unit = surface->unit;
    const Color ink = surface_ink(surface, INK_MUTED);
    viewport_rectangle(viewport, box, unit);
    if (rules->boundary == BOUNDARY_WALLS)
        viewport_stroke(viewport, ink, 1, 2);
    else
        viewport_stroke_dashed(viewport, ink, 1);
    for (int side = 0; rules->boundary == BOUNDARY_CHANNEL && side < 2; side++) {
        cairo_move_to(surface->cairo, box.low.x - unit,
                      side ? box.high.y + unit : box.low.y - unit);
        cairo_rel_line_to(surface->cairo, box.high.x - box.low.x + 2 * unit, 0);
        viewport_stroke(viewport, ink, 1, 2);
    }
    cairo_restore(surface->cairo);
}

/* A tick that points `outwards` from a place on the frame, and its figure. */
static void draw_tick(const Viewport *viewport, Vec2 place, Vec2 outwards, double value, bool first)
{
    const ImageSurface *surface = viewport->surface;
    const double tick = TICK * surface->unit;
    cairo_move_to(surface->cairo, place.x, place.y);
    cairo_rel_line_to(surface->cairo, outwards.x * tick, outwards.y * tick);
    viewport_stroke(viewport, surface_ink(surface, INK_MUTED), 1, 1.5);
    char text[64];
    snprintf(text, sizeof text, "%s%s", number_short(value, RULER_DIGITS).text, first ? " m" : "");
    const TextStyle style = {FIGURE_SIZE * surface->unit, surface_ink(surface, INK),
                             .anchor = outwards.x < 0 ? 1 : 0.5};
    surface_text(surface,
                 vec2_add_scaled(place, outwards, outwards.x < 0 ? 1.6 * tick : 2.4 * tick), style,
                 text);
}

void ground_draw_ruler(const Viewport *viewport)
{
    const Bounds view = viewport->view;
    const double pitch = ground_pitch(viewport);
    const Vec2 first = {ceil(view.low.x / pitch - PITCH_SLACK),
                        ceil(view.low.y / pitch - PITCH_SLACK)};
    const double room = pitch * viewport->scale / viewport->surface->unit;
    /* Long figures stand at every other mark. */
    const size_t longest = strlen(number_short((first.x + 1) * pitch, RULER_DIGITS).text);
    const int stride = 0.7 * FIGURE_SIZE * (double)(longest + 1) > room ? 2 : 1;
    draw_grid(viewport);
    for (int i = 0; (first.x + i - PITCH_SLACK) * pitch <= view.high.x; i += stride)
        draw_tick(viewport, viewport_place(viewport, (Vec2){(first.x + i) * pitch, view.low.y}),
                  (Vec2){0, 1}, (first.x + i) * pitch + 0.0, i == 0);
    for (int i = 0; (first.y + i - PITCH_SLACK) * pitch <= view.high.y; i++)
        draw_tick(viewport, viewport_place(viewport, (Vec2){view.low.x, (first.y + i) * pitch}),
                  (Vec2){-1, 0}, (first.y + i) * pitch + 0.0, false);
}
