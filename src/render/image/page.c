#include "render/image/page.h"

#include "base/number.h"
#include "render/camera.h"
#include "render/image/arrows.h"
#include "render/image/figures.h"
#include "render/image/ground.h"
#include "render/shapes/apparatus.h"
#include "render/shapes/forces.h"
#include "render/shapes/list.h"

/* In the surface's units. */
static const double MARGIN = 24;
static const double BAND = 48; /* above and below the world, for the title and the scale */
static const double TITLE_SIZE = 20;
static const double CAPTION_SIZE = 15;
static const double RULER_WIDTH = 36, RULER_HEIGHT = 14, ROOM_FOR_WEIGHT = 64;
static const double LEAST_KEY_ARROW = 30;
static const double LEAST_BAND_WIDTH = 560;

/* An open world is shown with this much round it. */
static const double PAGE_SURROUND = 0.06; /* of its extent */
static const double OPEN_RADII = 2;       /* of each ball */

Bounds page_bounds(const Picture *picture)
{
    const World *world = picture->world;
    if (world->rules.boundary != BOUNDARY_OPEN)
        return (Bounds){{0, 0}, world->rules.size};
    Bounds bounds = totals_bounds(world);
    for (uint32_t i = 0; i < world->count; i++)
        bounds = bounds_join(bounds, bounds_around(world->balls[i].position,
                                                   (1 + OPEN_RADII) * world->balls[i].radius));
    return measurements_hold(picture->measured, world, shapes_extent(world, bounds));
}

/* Between the frame and the line of the scale. */
static double room_below(const Picture *picture)
{
    return shapes_need_room_below(picture) ? ROOM_FOR_WEIGHT
           : picture->view.ruler           ? RULER_HEIGHT
                                           : 0;
}

/* A box is centred, and an open world fills the room. */
static Viewport set_viewport(const ImageSurface *surface, const Picture *picture, const Page *page)
{
    const bool open = picture->world->rules.boundary == BOUNDARY_OPEN;
    Bounds view = page->view;
    for (size_t i = 0; open && picture->strobe && i < picture->strobe->count; i++) {
        const Ghost *ghost = &picture->strobe->ghosts[i];
        view = bounds_join(view, bounds_around(ghost->position, ghost->radius));
    }
    const double unit = surface->unit;
    const double left = picture->view.ruler ? RULER_WIDTH * unit / 2 : 0;
    const double below = lesser(room_below(picture) * unit, surface->spec.height / 4.0) / 2;
    const Vec2 middle = {surface->spec.width / 2.0 + left, surface->spec.height / 2.0 - below};
    const Vec2 room = {middle.x - 2 * left - MARGIN * unit,
                       greater(middle.y - BAND * unit, middle.y / 4)};
    const Vec2 centre = vec2_scale(vec2_add(view.low, view.high), 0.5);
    /* Far from the origin, a small ball's extent can round to nothing. */
    const double least = 1e-12 * vec2_length(centre);
    Vec2 half = vec2_scale(vec2_sub(view.high, view.low), open ? 0.5 + PAGE_SURROUND : 0.5);
    const double scale = lesser(room.x / greater(half.x, least), room.y / greater(half.y, least));
    if (open)
        half = vec2_scale(room, 1 / scale);
    return (Viewport){surface,
                      {vec2_sub(centre, half), vec2_add(centre, half)},
                      {vec2_add_scaled(middle, half, -scale), vec2_add_scaled(middle, half, scale)},
                      scale};
}

/* The ends of the lines above and below the world: those of the frame, unless it is narrow. */
static Bounds bands_of(const Viewport *viewport)
{
    const double unit = viewport->surface->unit;
    const Bounds frame = viewport->frame;
    const double least =
        lesser(LEAST_BAND_WIDTH * unit, viewport->surface->spec.width - 2 * MARGIN * unit);
    const double lack = greater(least - (frame.high.x - frame.low.x), 0);
    const Vec2 outwards = {lack / 2, BAND / 2 * unit};
    const Bounds bands = {vec2_sub(frame.low, outwards), vec2_add(frame.high, outwards)};
    const ImageSpec spec = viewport->surface->spec;
    return bounds_intersect(bands, (Bounds){{0, 0}, {spec.width - MARGIN / 2 * unit, spec.height}});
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

static void draw_scale(const Viewport *viewport, double drop)
{
    const ImageSurface *surface = viewport->surface;
    Bounds bands = bands_of(viewport);
    bands.high.y += drop;
    const double metres = ground_pitch(viewport);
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

static void draw_arrow_key(const Viewport *viewport, const Shapes *shapes, double drop)
{
    const double scale = shapes->arrow_scale * viewport->scale;
    const ImageSurface *surface = viewport->surface;
    const Vec2 end = vec2_add(bands_of(viewport).high, (Vec2){0, drop});
    const double value = round_figure(LEAST_KEY_ARROW * surface->unit / scale);
    const TextStyle style = caption_style(surface, 1);
    char text[64];
    snprintf(text, sizeof text, "%s %s", number_short(value, 3).text, shapes->arrow_unit);
    surface_text(surface, end, style, text);
    const double tip = end.x - surface_text_width(surface, style, text) - style.size / 2;
    arrows_draw(surface, (Vec2){tip - value * scale, end.y}, (Vec2){value * scale, 0},
                (ArrowStyle){surface_ink(surface, INK), .width = USUAL_ARROW_WIDTH});
}

void page_draw(const ImageSurface *surface, const Picture *picture, const Page *page)
{
    const Viewport viewport = set_viewport(surface, picture, page);
    const Medium medium = figures_medium(&viewport, true);
    const bool ruled = picture->view.ruler;
    const double drop = room_below(picture) * surface->unit;
    Shapes shapes = shapes_of(picture, &medium);
    surface_clear(surface);
    ground_draw(&viewport, &picture->world->rules);
    if (ruled)
        ground_draw_ruler(&viewport);
    else
        draw_scale(&viewport, drop);
    draw_heading(&viewport, picture->title ? picture->title : "",
                 page->caption ? page->caption : "");
    figures_draw(&viewport, &shapes, page->flat);
    if (shapes.arrow_scale > 0)
        draw_arrow_key(&viewport, &shapes, drop);
    shapes_free(&shapes);
}
