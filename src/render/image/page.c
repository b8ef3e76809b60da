#include "render/image/page.h"

#include "base/number.h"
#include "render/camera.h"
#include "render/image/figures.h"
#include "render/image/notes.h"
#include "render/image/spheres.h"
#include "render/speeds.h"
#include "render/theme.h"

/* In the surface's units. */
static const double MARGIN = 24;
static const double BAND = 48; /* above and below the world, for the title and the scale */
static const double TITLE_SIZE = 20;
static const double CAPTION_SIZE = 15;
static const double SIDE_BORDER = 3;
static const double LEAST_SCALE_BAR = 50;
static const double LEAST_KEY_ARROW = 30;
static const double LEAST_BAND_WIDTH = 560;

/* An open world is shown with this much round it. */
static const double OPEN_MARGIN = 0.06; /* of its extent */
static const double OPEN_RADII = 2;     /* of each ball */

Bounds page_bounds(const World *world)
{
    if (world->rules.boundary != BOUNDARY_OPEN)
        return (Bounds){{0, 0}, world->rules.size};
    Bounds bounds = totals_bounds(world);
    for (uint32_t i = 0; i < world->count; i++)
        bounds = bounds_join(bounds, bounds_around(world->balls[i].position,
                                                   (1 + OPEN_RADII) * world->balls[i].radius));
    return shapes_extent(world, bounds);
}

/* A box is centred, and an open world fills the room. */
static Viewport set_viewport(const ImageSurface *surface, const Rules *rules, const Page *page)
{
    const bool open = rules->boundary == BOUNDARY_OPEN;
    Bounds view = page->view;
    for (size_t i = 0; open && page->strobe && i < page->strobe->count; i++) {
        const Ghost *ghost = &page->strobe->ghosts[i];
        view = bounds_join(view, bounds_around(ghost->position, ghost->radius));
    }
    const Vec2 middle = {surface->spec.width / 2.0, surface->spec.height / 2.0};
    const Vec2 room = vec2_add_scaled(middle, (Vec2){MARGIN, BAND}, -surface->unit);
    const Vec2 centre = vec2_scale(vec2_add(view.low, view.high), 0.5);
    /* Far from the origin, a small ball's extent can round to nothing. */
    const double least = 1e-12 * vec2_length(centre);
    Vec2 half = vec2_scale(vec2_sub(view.high, view.low), open ? 0.5 + OPEN_MARGIN : 0.5);
    const double scale = lesser(room.x / greater(half.x, least), room.y / greater(half.y, least));
    if (open)
        half = vec2_scale(room, 1 / scale);
    return (Viewport){surface,
                      {vec2_sub(centre, half), vec2_add(centre, half)},
                      {vec2_add_scaled(middle, half, -scale), vec2_add_scaled(middle, half, scale)},
                      scale};
}

/* In metres. */
static double scale_bar_length(const Viewport *viewport)
{
    return round_figure(LEAST_SCALE_BAR * viewport->surface->unit / viewport->scale);
}

static void draw_grid(const Viewport *viewport)
{
    const Bounds view = viewport->view;
    const double pitch = scale_bar_length(viewport);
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

/* Walls are solid, periodic edges dashed, and an open world has a grid instead. */
static void draw_ground(const Viewport *viewport, const Rules *rules)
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
    const double beyond = MARGIN * surface->unit;
    const Bounds near_surface = {{-beyond, -beyond},
                                 {surface->spec.width + beyond, surface->spec.height + beyond}};
    viewport_rectangle(viewport, bounds_intersect((Bounds){low, high}, near_surface),
                       surface->unit);
    if (rules->boundary == BOUNDARY_WALLS)
        viewport_stroke(viewport, surface_ink(surface, INK_MUTED), 1, 2);
    else
        viewport_stroke_dashed(viewport, surface_ink(surface, INK_MUTED), 1);
    cairo_restore(surface->cairo);
}

static void draw_world(const Viewport *viewport, const Picture *picture, const Page *page,
                       double speed_band)
{
    const World *world = picture->world;
    cairo_t *cairo = viewport->surface->cairo;
    const double border = SIDE_BORDER * viewport->surface->unit;
    Shapes shapes = shapes_of(world, picture->start_temperature, viewport->view,
                              (Vec2){border / viewport->scale, border / viewport->scale});
    cairo_save(cairo);
    /* A clip that is not on whole pixels slows every ball. */
    const Bounds frame = viewport->frame;
    viewport_rectangle(viewport,
                       (Bounds){{floor(frame.low.x), floor(frame.low.y)},
                                {ceil(frame.high.x), ceil(frame.high.y)}},
                       world->rules.boundary == BOUNDARY_WALLS ? ceil(border) : 0);
    cairo_clip(cairo);
    if (picture->trails && picture->view.trails)
        spheres_draw_trails(viewport, world, picture->trails, speed_band);
    if (page->strobe)
        spheres_draw_ghosts(viewport, world, page->strobe);
    figures_draw(viewport, &shapes, LAYER_UNDER_BALLS);
    spheres_draw(viewport, world, speed_band, page->flat);
    figures_draw(viewport, &shapes, LAYER_SPOKES);
    cairo_restore(cairo);
    figures_draw(viewport, &shapes, LAYER_LABELS);
    shapes_free(&shapes);
}

/* The ends of the lines above and below the world: those of the frame, unless it is narrow. */
static Bounds bands_of(const Viewport *viewport)
{
    const double unit = viewport->surface->unit;
    const Bounds frame = viewport->frame;
    const double lack = greater(LEAST_BAND_WIDTH * unit - (frame.high.x - frame.low.x), 0);
    const Vec2 outwards = {lack / 2, BAND / 2 * unit};
    return (Bounds){vec2_sub(frame.low, outwards), vec2_add(frame.high, outwards)};
}

static TextStyle caption_style(const ImageSurface *surface, double anchor)
{
    return (TextStyle){CAPTION_SIZE * surface->unit, surface_ink(surface, INK_MUTED),
                       .anchor = anchor};
}

static void draw_heading(const Viewport *viewport, const char *title, const char *caption)
{
    const ImageSurface *surface = viewport->surface;
    const Bounds bands = bands_of(viewport);
    const TextStyle style = caption_style(surface, 1);
    surface_text(surface, (Vec2){bands.high.x, bands.low.y}, style, caption);
    const double room = bands.high.x - bands.low.x - surface_text_width(surface, style, caption) -
                        MARGIN * surface->unit;
    surface_text(surface, bands.low,
                 (TextStyle){TITLE_SIZE * surface->unit, surface_ink(surface, INK),
                             .room = greater(room, 1), .bold = true},
                 title);
}

static void draw_scale(const Viewport *viewport)
{
    const ImageSurface *surface = viewport->surface;
    const Bounds bands = bands_of(viewport);
    const double metres = scale_bar_length(viewport);
    const double length = metres * viewport->scale;
    const double tick = 5 * surface->unit;
    cairo_move_to(surface->cairo, bands.low.x, bands.high.y - tick);
    cairo_rel_line_to(surface->cairo, 0, 2 * tick);
    cairo_rel_move_to(surface->cairo, 0, -tick);
    cairo_rel_line_to(surface->cairo, length, 0);
    cairo_rel_move_to(surface->cairo, 0, -tick);
    cairo_rel_line_to(surface->cairo, 0, 2 * tick);
    viewport_stroke(viewport, surface_ink(surface, INK), 1, 1.5);
    char text[64];
    snprintf(text, sizeof text, "%s m", number_short(metres, 3).text);
    surface_text(surface, (Vec2){bands.low.x + length + 2 * tick, bands.high.y},
                 caption_style(surface, 0), text);
}

static void draw_arrow_key(const Viewport *viewport, double scale, Vectors vectors)
{
    const ImageSurface *surface = viewport->surface;
    const Vec2 end = bands_of(viewport).high;
    const double value = round_figure(LEAST_KEY_ARROW * surface->unit / scale);
    const TextStyle style = caption_style(surface, 1);
    char text[64];
    snprintf(text, sizeof text, "%s %s", number_short(value, 3).text,
             vectors == VECTORS_MOMENTUM ? "kg m/s" : "m/s");
    surface_text(surface, end, style, text);
    const double tip = end.x - surface_text_width(surface, style, text) - style.size / 2;
    notes_draw_arrow(viewport, (Vec2){tip - value * scale, end.y}, (Vec2){value * scale, 0});
}

void page_draw(const ImageSurface *surface, const Picture *picture, const Page *page)
{
    const Rules *rules = &picture->world->rules;
    const Viewport viewport = set_viewport(surface, rules, page);
    surface_clear(surface);
    draw_ground(&viewport, rules);
    const double speed_band = speeds_band(picture);
    draw_world(&viewport, picture, page, speed_band);
    draw_heading(&viewport, picture->title ? picture->title : "",
                 page->caption ? page->caption : "");
    draw_scale(&viewport);
    const double arrow_scale = notes_draw(&viewport, picture, speed_band);
    if (arrow_scale > 0)
        draw_arrow_key(&viewport, arrow_scale, picture->view.vectors);
}
