#include "render/cells/previews.h"

#include "render/cells/dots.h"

static const double BRACKET_ROOM = 2; /* columns between a rim and its arrow */

/* The box's edge is the first cell outside the camera's area, so a mark there is brought in. */
static Cell *cell_at(Canvas *canvas, const Camera *camera, Vec2 point)
{
    const Area area = camera->area;
    const Vec2 place = camera_to_screen(camera, point);
    if (!area_holds(area_inset(area, -1, -1), place.x, place.y))
        return NULL;
    const int column = (int)clamp(place.x + 1e-6, area.left, area.left + area.columns - 1);
    const int row = (int)clamp(place.y + 1e-6, area.top, area.top + area.rows - 1);
    return area_holds((Area){0, 0, canvas->columns, canvas->rows}, column, row)
               ? canvas_cell(canvas, column, row)
               : NULL;
}

static void put_mark(Canvas *canvas, const Camera *camera, Vec2 point, wchar_t glyph, Style style)
{
    Cell *cell = cell_at(canvas, camera, point);
    if (cell)
        *cell = (Cell){glyph, INK_ACCENT, PAPER, style};
}

static void draw_grid_point(Canvas *canvas, const Camera *camera, const Shape *shape)
{
    Cell *cell = cell_at(canvas, camera, shape->mark.centre);
    if (cell && cell->glyph == L' ' && look_is_bare(cell->paper))
        *cell = (Cell){canvas->look.glyphs == GLYPHS_ASCII ? L'.' : L'\u00b7', shape->color,
                       cell->paper, STYLE_PLAIN};
}

static void draw_line(Canvas *canvas, const Camera *camera, Vec2 from, Vec2 to)
{
    const DotPen pen = {canvas, camera->area, INK_ACCENT, dots_stroke(vec2_sub(to, from)), false};
    dots_line(&pen, camera_to_screen(camera, from), camera_to_screen(camera, to));
}

static void draw_arrow(Canvas *canvas, const Camera *camera, const ArrowShape *arrow)
{
    const Vec2 direction = vec2_direction(arrow->way);
    const Vec2 head = vec2_add(arrow->tail, arrow->way);
    const bool level = fabs(direction.x) > fabs(direction.y);
    draw_line(canvas, camera,
              vec2_add_scaled(arrow->tail, direction, BRACKET_ROOM / camera->scale.x), head);
    put_mark(canvas, camera, head, level ? L"<>"[direction.x > 0] : L"v^"[direction.y > 0],
             STYLE_BOLD);
}

void previews_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes)
{
    for (size_t i = 0; i < shapes->count; i++) {
        const Shape *shape = &shapes->items[i];
        if (shape->role == ROLE_GRID)
            draw_grid_point(canvas, camera, shape);
        else if (shape->role == ROLE_HANDLE)
            put_mark(canvas, camera, shape->mark.centre, L'o', STYLE_BOLD);
        else if (shape->role == ROLE_CURSOR)
            put_mark(canvas, camera, shape->mark.centre, L'+', STYLE_REVERSE);
        else if (shape->kind == SHAPE_ARROW)
            draw_arrow(canvas, camera, &shape->arrow);
        else
            draw_line(canvas, camera, shape->line.from, shape->line.to);
    }
}
