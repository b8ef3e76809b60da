#include "render/cells/links.h"

#include "render/cells/dots.h"
#include "render/cells/outline.h"

static const double LEAST_RIMMED_PULLEY = 1.5; /* columns of radius */
static const double LEAST_COIL_REACH = 0.75;   /* columns; any less looks like a string */

/* Where there is no braille, the character tells the kind. `way` is in the world. */
static wchar_t mark_of(LinkKind kind, Vec2 way)
{
    const bool level = fabs(way.x) > fabs(way.y);
    if (kind == LINK_ROD)
        return dots_stroke(way);
    if (kind == LINK_SPRING)
        return level ? 'w' : 'z';
    return level ? '.' : ':';
}

/* In braille, a rod is two dots thick. */
static void draw_cord(Canvas *canvas, const Camera *camera, Cord cord, Color color)
{
    const bool braille = canvas->look.glyphs == GLYPHS_QUAD;
    if (cord.kind == LINK_SPRING)
        cord.reach = braille ? greater(cord.reach, LEAST_COIL_REACH / camera->scale.x) : 0;
    const CordPath path = cord_path(&cord);
    for (int i = 1; i < path.count; i++) {
        const Vec2 from = camera_to_screen(camera, path.points[i - 1]);
        const Vec2 to = camera_to_screen(camera, path.points[i]);
        const Vec2 way = vec2_sub(path.points[i], path.points[i - 1]);
        const DotPen dot_pen = {canvas, camera->area, color, mark_of(cord.kind, way), false};
        if (braille && cord.kind == LINK_ROD)
            dots_heavy_line(&dot_pen, from, to, way);
        else
            dots_line(&dot_pen, from, to);
    }
}

/* One on a side of the box would round to just outside. */
static void draw_pivot(Canvas *canvas, const Camera *camera, const Shape *pivot)
{
    const Vec2 place = camera_to_screen(camera, pivot->piece.start);
    const Vec2 inside = area_nearest(camera->area, place);
    if (vec2_length(vec2_sub(place, inside)) < 1)
        canvas_put(canvas, (int)inside.x, (int)inside.y,
                   canvas->look.glyphs == GLYPHS_QUAD ? L'\u25c6' : '@', pivot->color);
}

/* A rim round a hub; or where it is small, one character. */
static void draw_pulley(Canvas *canvas, const Camera *camera, const Shape *pulley)
{
    const Vec2 centre = camera_to_screen(camera, pulley->piece.start);
    const Vec2 radius = camera_span(camera, pulley->piece.thickness);
    const Vec2 inside = area_nearest(camera->area, centre);
    const bool rimmed = radius.x >= LEAST_RIMMED_PULLEY;
    const bool braille = canvas->look.glyphs == GLYPHS_QUAD;
    if (rimmed)
        outline_draw(canvas, camera->area, centre, radius);
    if (vec2_length(vec2_sub(centre, inside)) < 1)
        canvas_put(canvas, (int)inside.x, (int)inside.y,
                   rimmed    ? (braille ? L'\u25cf' : L'+')
                   : braille ? L'\u25c9'
                             : L'O',
                   INK);
}

void links_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes)
{
    for (size_t i = 0; i < shapes->count; i++) {
        const Shape *shape = &shapes->items[i];
        if (shape->role == ROLE_LINK)
            draw_cord(canvas, camera, shape->cord, look_visible(shape->color));
        else if (shape->role == ROLE_PIVOT)
            draw_pivot(canvas, camera, shape);
        else if (shape->role == ROLE_PULLEY)
            draw_pulley(canvas, camera, shape);
    }
}
