#include "lab/tools_draw.h"

#include "lab/stroke.h"
#include "lab/things.h"
#include "lab/tools.h"
#include "render/cells/dots.h"

enum { CIRCLE_SIDES = 32, SHOWN_DIGITS = 4, MOST_OUTLINED_PIECES = 1000 };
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

/* Every other point, which is enough to judge by. */
static void draw_grid(Canvas *canvas, const Camera *camera, double grid)
{
    const Bounds view = camera_view(camera);
    const double spacing = 2 * grid;
    const Vec2 first = {ceil(view.low.x / spacing), ceil(view.low.y / spacing)};
    for (int row = 0; row < camera->area.rows; row++) {
        for (int column = 0; column < camera->area.columns; column++) {
            const Vec2 point = {(first.x + column) * spacing, (first.y + row) * spacing};
            Cell *cell = cell_at(canvas, camera, point);
            if (cell && cell->glyph == L' ' && look_is_bare(cell->paper))
                *cell = (Cell){canvas->look.glyphs == GLYPHS_ASCII ? L'.' : L'\u00b7', INK_FAINT,
                               cell->paper, STYLE_PLAIN};
        }
    }
}

static void draw_line(Canvas *canvas, const Camera *camera, Vec2 from, Vec2 to)
{
    const DotPen pen = {canvas, camera->area, INK_ACCENT, dots_stroke(vec2_sub(to, from)), false};
    dots_line(&pen, camera_to_screen(camera, from), camera_to_screen(camera, to));
}

static void draw_circle(Canvas *canvas, const Camera *camera, Vec2 centre, double radius)
{
    const double turn = 360.0 / CIRCLE_SIDES;
    for (int i = 0; i < CIRCLE_SIDES; i++)
        draw_line(canvas, camera, vec2_add_scaled(centre, vec2_at_degrees(i * turn), radius),
                  vec2_add_scaled(centre, vec2_at_degrees((i + 1) * turn), radius));
}

static void draw_handles(Canvas *canvas, const Camera *camera, const World *world, const Part *part)
{
    const uint32_t count = part->kind == THING_WALL ? part->obstacle.line.count : 1;
    for (uint32_t i = 0; i < count; i++)
        put_mark(canvas, camera, things_handle(world, part, i), L'o', STYLE_BOLD);
}

static void draw_outline(Canvas *canvas, const Camera *camera, const World *world, const Part *part)
{
    const size_t pieces = thing_is_obstacle(part->kind) ? piece_count_of(part) : 0;
    for (size_t i = 0; i < pieces && i < MOST_OUTLINED_PIECES; i++) {
        const Piece piece = piece_of(part, i);
        if (piece.shape == PIECE_SEGMENT)
            draw_line(canvas, camera, piece.start, piece.end);
        else if (piece.shape == PIECE_DISK)
            draw_circle(canvas, camera, piece.start, piece.thickness);
        else
            draw_circle(canvas, camera, piece.axis, piece.extent);
    }
    if (part->kind == THING_POCKET && region_is_circle(&part->region))
        draw_circle(canvas, camera, part->region.centre, part->region.radius);
    draw_handles(canvas, camera, world, part);
}

static void draw_arrow(const Lab *lab, Canvas *canvas, const Ball *ball, double lookahead)
{
    const Camera *camera = &lab->layout.camera;
    const Vec2 direction = vec2_direction(ball->velocity);
    const Vec2 head = stroke_arrow_head(lab, ball, lookahead);
    const bool level = fabs(direction.x) > fabs(direction.y);
    if (!cell_at(canvas, camera, ball->position))
        return;
    if (vec2_square(ball->velocity) == 0) {
        put_mark(canvas, camera, head, L'o', STYLE_BOLD);
        return;
    }
    draw_line(
        canvas, camera,
        vec2_add_scaled(ball->position, direction, ball->radius + BRACKET_ROOM / camera->scale.x),
        head);
    put_mark(canvas, camera, head, level ? L"<>"[direction.x > 0] : L"v^"[direction.y > 0],
             STYLE_BOLD);
}

static void print_vector(Pen *pen, Vec2 vector)
{
    pen_print(pen, INK, "%s, %s", number_short(vector.x, SHOWN_DIGITS).text,
              number_short(vector.y, SHOWN_DIGITS).text);
}

static void draw_aimed(const Lab *lab, Canvas *canvas, const Ball *ball)
{
    const Area field = lab->layout.field;
    const Area row = {field.left, field.top + field.rows - 1, field.columns, 1};
    draw_arrow(lab, canvas, ball, stroke_lookahead(lab));
    canvas_fill(canvas, row, PAPER);
    Pen pen = pen_in(canvas, row, 0);
    pen_text(&pen, INK_ACCENT, " velocity ");
    print_vector(&pen, ball->velocity);
    pen_text(&pen, INK_ACCENT, "  speed ");
    pen_print(&pen, INK, "%s m/s", number_short(vec2_length(ball->velocity), SHOWN_DIGITS).text);
}

static void draw_stroke(const Lab *lab, Canvas *canvas)
{
    const Camera *camera = &lab->layout.camera;
    const Drawing *drawing = &lab->drawing;
    Vec2 points[MOST_POINTS_A_WALL];
    Command command;
    if (drawing->stroke.tool == TOOL_LINK)
        draw_line(canvas, camera, drawing->stroke.anchor, drawing->cursor);
    else if (!stroke_command(lab, &command, points))
        return;
    else if (drawing->stroke.tool == TOOL_AIM)
        draw_aimed(lab, canvas, &command.record.ball);
    else if (command.kind == COMMAND_PUT)
        draw_circle(canvas, camera, command.record.ball.position, command.record.ball.radius);
    else
        draw_outline(canvas, camera, player_world(lab->player), &command.part);
}

static void draw_arrows(const Lab *lab, Canvas *canvas)
{
    const World *world = player_world(lab->player);
    const DrawingStroke *stroke = &lab->drawing.stroke;
    const bool aiming = stroke->open && stroke->tool == TOOL_AIM && stroke_has_moved(lab);
    const double lookahead = stroke_lookahead(lab);
    for (uint32_t i = 0; i < world->count; i++)
        if (stroke_has_arrow(lab, i) && !(aiming && stroke->held.id == world->tags[i].id))
            draw_arrow(lab, canvas, &world->balls[i], lookahead);
}

static void draw_bar(const Lab *lab, Canvas *canvas)
{
    Area bar = tools_button(lab, TOOL_MOVE);
    bar.columns = canvas->columns;
    canvas_fill(canvas, bar, PAPER_BAR);
    Pen pen = pen_in(canvas, bar, 0);
    for (Tool tool = TOOL_MOVE; tool < TOOL_COUNT; tool++) {
        const bool chosen = tool == lab->drawing.tool;
        pen.style = chosen ? STYLE_REVERSE : STYLE_PLAIN;
        pen_print(&pen, INK_ACCENT, " %c ", (char)tool_kinds[tool].key);
        pen_print(&pen, chosen ? INK_ACCENT : INK, "%s ", tool_kinds[tool].name);
    }
    pen.style = STYLE_PLAIN;
    pen_text(&pen, INK_MUTED, " at ");
    print_vector(&pen, lab->drawing.cursor);
    if (lab_selection(lab).kind != THING_NONE)
        pen_print(&pen, INK_ACCENT, "  %s", schema_name(lab_selection(lab)).text);
}

void tools_draw(const Lab *lab, Canvas *canvas)
{
    const Drawing *drawing = &lab->drawing;
    const Camera *camera = &lab->layout.camera;
    const World *world = player_world(lab->player);
    const Thing selection = lab_selection(lab);
    if (drawing->on && !drawing->unsnapped)
        draw_grid(canvas, camera, stroke_grid(lab));
    if (drawing->on || (selection.kind == THING_BALL && lab->playback.paused))
        draw_arrows(lab, canvas);
    if (selection.kind != THING_NONE && selection.kind != THING_BALL)
        draw_handles(canvas, camera, world, apparatus_find(&world->apparatus, selection));
    if (drawing->stroke.open)
        draw_stroke(lab, canvas);
    if (drawing->on) {
        put_mark(canvas, camera, drawing->cursor, L'+', STYLE_REVERSE);
        draw_bar(lab, canvas);
    }
}
