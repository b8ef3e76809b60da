#include "render/cells/backdrop.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "render/cells/dots.h"

enum { TRAIL_SHADES = 4, GRID_COLUMNS = 9 };

/* By Side, then a corner. The solid lines hug the box, so that a ball is seen to touch them. */
static const wchar_t *frame_glyphs(Glyphs glyphs, bool solid)
{
    if (glyphs == GLYPHS_ASCII)
        return solid ? L"||--+" : L"::.. ";
    if (!solid)
        return L"···· ";
    return glyphs == GLYPHS_QUAD ? L"▕▏▔▁ " : L"▐▌▀▄ ";
}

/* Draws the edges of the box that are in view. */
static void draw_frame(Canvas *canvas, const Camera *camera, const Rules *rules)
{
    const Area area = camera->area;
    const Vec2 low = camera_to_screen(camera, (Vec2){0, 0});
    const Vec2 high = camera_to_screen(camera, rules->size);
    const int right = area.left + area.columns;
    const int bottom = area.top + area.rows;
    const bool seen[] = {
        [SIDE_LEFT] = low.x > area.left - 0.1,
        [SIDE_RIGHT] = high.x < right + 0.1,
        [SIDE_FLOOR] = (low.y < bottom + 0.1),
        [SIDE_CEILING] = (high.y > area.top - 0.1),
    };
    for (int row = area.top - 1; row <= bottom; row++) {
        const Side level = row < area.top ? SIDE_CEILING : row == bottom ? SIDE_FLOOR : SIDE_NONE;
        for (int column = area.left - 1; column <= right;
             column += level == SIDE_NONE ? area.columns + 1 : 1) {
            const Side upright = column < area.left ? SIDE_LEFT
                                 : column == right  ? SIDE_RIGHT
                                                    : SIDE_NONE;
            const Side side = level == SIDE_NONE     ? upright
                              : upright == SIDE_NONE ? level
                                                     : SIDE_NONE;
            const bool solid = rules_has_side(rules, side == SIDE_NONE ? upright : side);
            if ((level == SIDE_NONE || seen[level]) && (upright == SIDE_NONE || seen[upright]))
                canvas_put(canvas, column, row, frame_glyphs(canvas->look.glyphs, solid)[side],
                           solid && canvas->look.glyphs != GLYPHS_HALF ? INK_MUTED : INK_FAINT);
        }
    }
}

/* Where no box gives the scale, faint points at round coordinates show that the view moves. */
static void draw_grid(Canvas *canvas, Area field, const Camera *camera)
{
    const Bounds view = camera_view(camera);
    const double pitch = round_figure(GRID_COLUMNS / camera->scale.x);
    const DotPen dot_pen = {canvas, camera->area, INK_FAINT, '`', false};
    for (int up = 0; up <= camera->area.rows / 2; up++)
        for (int across = 0; across <= camera->area.columns / GRID_COLUMNS; across++)
            dots_point(&dot_pen,
                       camera_to_screen(camera, (Vec2){(ceil(view.low.x / pitch) + across) * pitch,
                                                       (ceil(view.low.y / pitch) + up) * pitch}));
    Pen pen = pen_in(canvas, (Area){camera->area.left, field.top, camera->area.columns, field.rows},
                     field.rows - 1);
    if (pen.row >= camera->area.top + camera->area.rows)
        pen_print(&pen, INK_MUTED, " grid %s m ", number_short(pitch, 3).text);
}

/* Above the box if there is room; else it takes the place of the ceiling's line. */
void backdrop_draw_caption(Canvas *canvas, Area field, const Camera *camera, const Picture *picture)
{
    const int width = int_min(text_width(picture->about), field.columns - 2);
    const Area area = camera->area;
    if (area.top == field.top || width <= 0)
        return;
    const Area above =
        area_inset((Area){field.left, field.top, field.columns, area.top - 1 - field.top}, 1, 0);
    const int rows = canvas_wrap(NULL, above, INK_MUTED, picture->about);
    if (rows > 1 && rows <= above.rows) {
        canvas_wrap(canvas, (Area){above.left, area.top - 1 - rows, above.columns, rows}, INK,
                    picture->about);
        return;
    }
    const bool on_line = above.rows == 0;
    Pen pen = pen_in(
        canvas,
        (Area){field.left + (field.columns - width) / 2, area.top - (on_line ? 1 : 2), width, 1},
        0);
    const wchar_t line = canvas_cell(canvas, area.left + area.columns / 2, area.top - 1)->glyph;
    const bool cut = text_width(picture->about) > width;
    pen_print(&pen, INK, "%.*s%s", text_bytes_within(picture->about, cut ? width - 3 : width),
              picture->about, cut ? "..." : "");
    for (int column = area.left; on_line && line == L'▁' && column < area.left + area.columns;
         column++) {
        Cell *cell = canvas_cell(canvas, column, pen.row);
        *cell = (Cell){cell->glyph == line ? L' ' : cell->glyph, INK_MUTED, cell->paper,
                       STYLE_UNDERLINE};
    }
}

/* With no colour to fade, a trail thins out. */
static void draw_leg(Canvas *canvas, const Camera *camera, const Shape *shape)
{
    const Segment *leg = &shape->line;
    const size_t shade = (size_t)(TRAIL_SHADES * (1 - leg->strength));
    const double strength =
        shape->role == ROLE_PATH ? 0.6 : 0.85 - 0.85 * (double)shade / TRAIL_SHADES;
    const DotPen dot_pen = {canvas, camera->area, look_faded(&canvas->look, shape->color, strength),
                            '.', false};
    if (canvas->look.depth != DEPTH_NONE || shade == 0)
        dots_line(&dot_pen, camera_to_screen(camera, leg->from), camera_to_screen(camera, leg->to));
    else if (leg->serial % (3 * shade) == 0)
        dots_point(&dot_pen, camera_to_screen(camera, leg->to));
}

Color backdrop_paper(const Look *look, const Rules *rules)
{
    return look->depth == DEPTH_NONE ? PAPER : shapes_paper(rules);
}

void backdrop_draw(Canvas *canvas, Area field, const Camera *camera, const Picture *picture,
                   const Shapes *shapes)
{
    const World *world = picture->world;
    if (backdrop_paper(&canvas->look, &world->rules) == PAPER_CLOTH)
        canvas_fill(canvas, camera->area, PAPER_CLOTH);
    if (world->rules.boundary != BOUNDARY_OPEN && camera->area.top > field.top)
        draw_frame(canvas, camera, &world->rules);
    if (world->rules.boundary == BOUNDARY_OPEN && !picture->view.ruler)
        draw_grid(canvas, field, camera);
    for (size_t i = 0; i < shapes->count && !canvas->look.lean; i++)
        if (shapes->items[i].role == ROLE_TRAIL || shapes->items[i].role == ROLE_PATH)
            draw_leg(canvas, camera, &shapes->items[i]);
}
