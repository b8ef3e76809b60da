#include "render/image/live.h"

#include "base/number.h"
#include "render/image/figures.h"
#include "render/image/ground.h"
#include "render/shapes/list.h"

static const double UNITS_A_ROW = 18; /* which makes labels about as large as the terminal's text */
static const double NOTE_SIZE = 13;

/* In pixels. */
static Vec2 place_of(const Layout *layout, Vec2 cell, Vec2 point)
{
    const Vec2 place = camera_to_screen(&layout->camera, point);
    return (Vec2){(place.x - layout->image.left) * cell.x, (place.y - layout->image.top) * cell.y};
}

static Viewport viewport_of(const ImageSurface *surface, const Layout *layout, Vec2 cell,
                            const Rules *rules)
{
    Bounds view = camera_view(&layout->camera);
    if (rules->boundary != BOUNDARY_OPEN)
        view = bounds_intersect(view, (Bounds){{0, 0}, rules->size});
    return (Viewport){surface,
                      view,
                      {place_of(layout, cell, (Vec2){view.low.x, view.high.y}),
                       place_of(layout, cell, (Vec2){view.high.x, view.low.y})},
                      layout->camera.scale.x * cell.x};
}

static void draw_pitch(const Viewport *viewport)
{
    const ImageSurface *surface = viewport->surface;
    char text[64];
    snprintf(text, sizeof text, "grid %s m", number_short(ground_pitch(viewport), 3).text);
    surface_text(
        surface,
        (Vec2){viewport->frame.low.x, viewport->frame.high.y + UNITS_A_ROW / 2 * surface->unit},
        (TextStyle){NOTE_SIZE * surface->unit, surface_ink(surface, INK_MUTED), .anchor = 0}, text);
}

static void clear_under_text(const ImageSurface *surface, const Canvas *canvas, Area area,
                             Vec2 cell)
{
    cairo_t *cairo = surface->cairo;
    cairo_save(cairo);
    for (int row = 0; row < area.rows; row++)
        for (int column = 0; column < area.columns; column++)
            if (canvas_cell(canvas, area.left + column, area.top + row)->glyph != IMAGE_CELL)
                cairo_rectangle(cairo, column * cell.x, row * cell.y, cell.x, cell.y);
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

void live_draw(ImageSurface *surface, const Canvas *canvas, const Layout *layout,
               const Picture *picture, const Shapes *previews)
{
    const Rules *rules = &picture->world->rules;
    const Vec2 cell = {(double)surface->spec.width / layout->image.columns,
                       (double)surface->spec.height / layout->image.rows};
    surface->unit = cell.y / UNITS_A_ROW;
    const Viewport viewport = viewport_of(surface, layout, cell, rules);
    const Medium medium = figures_medium(&viewport, false);
    Shapes shapes = shapes_of(picture, &medium);
    for (size_t i = 0; i < previews->count; i++)
        shapes_add(&shapes, previews->items[i]);
    surface_clear(surface);
    ground_draw(&viewport, rules);
    if (layout->viewport.left > layout->image.left)
        ground_draw_ruler(&viewport);
    else if (rules->boundary == BOUNDARY_OPEN)
        draw_pitch(&viewport);
    figures_draw(&viewport, &shapes, false);
    clear_under_text(surface, canvas, layout->image, cell);
    shapes_free(&shapes);
}
