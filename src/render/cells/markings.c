#include "render/cells/markings.h"

#include "base/text.h"

/* The cells whose middles a box holds, and at least one each way. */
static Area cells_of(const Camera *camera, Bounds box)
{
    const Area area = camera->area;
    if (area.columns == 0 || area.rows == 0)
        return (Area){area.left, area.top, 0, 0};
    const Vec2 low = camera_to_screen(camera, box.low);
    const Vec2 high = camera_to_screen(camera, box.high);
    const int right = area.left + area.columns;
    const int bottom = area.top + area.rows;
    const int left = (int)clamp(lesser(round(low.x), (low.x + high.x) / 2), area.left, right - 1);
    const int top = (int)clamp(lesser(round(high.y), (low.y + high.y) / 2), area.top, bottom - 1);
    return (Area){left, top, (int)clamp(round(high.x), left + 1, right) - left,
                  (int)clamp(round(low.y), top + 1, bottom) - top};
}

static void draw_pocket(Canvas *canvas, const Camera *camera, const Shape *shape)
{
    const bool is_disk = shape->kind == SHAPE_PIECE;
    const Area cells = cells_of(camera, is_disk ? piece_bounds(&shape->piece) : shape->box);
    const bool has_corners = is_disk && cells.columns > 2 && cells.rows > 2;
    const wchar_t glyph = canvas->look.glyphs == GLYPHS_ASCII ? L'x' : L'▒';
    for (int row = cells.top; row < cells.top + cells.rows; row++) {
        for (int column = cells.left; column < cells.left + cells.columns; column++) {
            const Vec2 point = camera_to_world(camera, (Vec2){column + 0.5, row + 0.5});
            if (!has_corners || piece_touch(&shape->piece, point, 0).gap <= 0)
                *canvas_cell(canvas, column, row) = (Cell){glyph, shape->color, PAPER, STYLE_PLAIN};
        }
    }
}

/* Its corners, which for a point are one cell. */
static void draw_source(Canvas *canvas, const Camera *camera, const Shape *shape)
{
    const Area cells = cells_of(camera, shape->box);
    for (int corner = 0; corner < 4; corner++)
        canvas_put(canvas, cells.left + (corner & 1 ? cells.columns - 1 : 0),
                   cells.top + (corner & 2 ? cells.rows - 1 : 0),
                   canvas->look.glyphs == GLYPHS_QUAD ? L'◇' : L'@', shape->color);
}

/* Dashes along those of its edges that are not the view's own. */
static void draw_probe(Canvas *canvas, const Camera *camera, const Shape *shape)
{
    const wchar_t *dashes = canvas->look.glyphs == GLYPHS_QUAD ? L"╌╎" : L"-'";
    const Area area = camera->area;
    const Area cells = cells_of(camera, shape->box);
    const Vec2 corners[] = {camera_to_screen(camera, shape->box.low),
                            camera_to_screen(camera, shape->box.high)};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Vec2 at = {corners[i].x + CELL_SLACK, corners[i].y + CELL_SLACK};
        if (at.y > area.top + 2 * CELL_SLACK && at.y < area.top + area.rows)
            for (int column = cells.left; column < cells.left + cells.columns; column++)
                canvas_put(canvas, column, (int)at.y, dashes[0], shape->color);
        if (at.x > area.left + 2 * CELL_SLACK && at.x < area.left + area.columns)
            for (int row = cells.top; row < cells.top + cells.rows; row++)
                canvas_put(canvas, (int)at.x, row, dashes[1], shape->color);
    }
}

void markings_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes)
{
    for (size_t i = 0; i < shapes->count; i++) {
        const Shape *shape = &shapes->items[i];
        if (shape->role == ROLE_POCKET)
            draw_pocket(canvas, camera, shape);
        else if (shape->role == ROLE_SOURCE)
            draw_source(canvas, camera, shape);
        else if (shape->role == ROLE_PROBE && shape->kind == SHAPE_BOX)
            draw_probe(canvas, camera, shape);
    }
}

static bool holds_a_label(const Canvas *canvas, Area place)
{
    for (int column = place.left; column < place.left + place.columns; column++)
        if (canvas_cell(canvas, column, place.top)->style == STYLE_BOLD)
            return true;
    return false;
}

/* The first row from `place` down that has no label yet, or else from there up. */
static Area free_row(const Canvas *canvas, Area area, Area place)
{
    for (int way = 1; way >= -1; way -= 2)
        for (Area row = place; area_holds(area, row.left, row.top); row.top += way)
            if (!holds_a_label(canvas, row))
                return row;
    return place;
}

static void draw_label(Canvas *canvas, const Camera *camera, const Shape *shape)
{
    const Label *label = &shape->label;
    const Area area = camera->area;
    const double room = lesser(label->room * camera->scale.x, area.columns);
    const int name = *label->name ? text_width(label->name) + 1 : 0;
    const int figure = text_width(label->figure);
    const int detail = *label->detail ? text_width(label->detail) + 2 : 0;
    const bool named = name > 0 && name + figure <= room;
    const bool detailed = detail > 0 && name + figure + detail <= room;
    const int bare = int_min(named * name + figure + detailed * detail, area.columns);
    const int margin = bare + 2 <= room;
    const int width = bare + 2 * margin;
    const Vec2 at = camera_to_screen(camera, label->place);
    const Area place =
        free_row(canvas, area,
                 (Area){(int)clamp(round(at.x - width * label->anchor), area.left,
                                   area.left + area.columns - width),
                        (int)clamp(round(at.y), area.top, area.top + area.rows - 1), width, 1});
    canvas_fill(canvas, place, PAPER_BAR);
    Pen pen = pen_in(canvas, area_inset(place, margin, 0), 0);
    const Color ink = look_visible(shape->color);
    pen.style = STYLE_BOLD;
    if (named) {
        pen_text(&pen, ink, label->name);
        pen_text(&pen, ink, " ");
    }
    pen_text(&pen, INK_BRIGHT, label->figure);
    if (detailed)
        pen_print(&pen, INK_MUTED, "  %s", label->detail);
}

void markings_draw_labels(Canvas *canvas, const Camera *camera, const Shapes *shapes)
{
    for (size_t i = 0; i < shapes->count; i++)
        if (shapes->items[i].kind == SHAPE_LABEL)
            draw_label(canvas, camera, &shapes->items[i]);
}
