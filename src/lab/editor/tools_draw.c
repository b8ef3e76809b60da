#include "lab/editor/tools_draw.h"

#include "lab/editor/stroke.h"
#include "lab/editor/things.h"
#include "lab/editor/tools.h"

enum { CIRCLE_SIDES = 48, SHOWN_DIGITS = 4, MOST_OUTLINED_PIECES = 1000 };

/* Every other point, which is enough to judge by. */
static void add_grid(Shapes *shapes, const Camera *camera, double grid)
{
    const Bounds view = camera_view(camera);
    const double spacing = 2 * grid;
    const Vec2 first = {ceil(view.low.x / spacing), ceil(view.low.y / spacing)};
    for (int row = 0; row < camera->area.rows; row++) {
        for (int column = 0; column < camera->area.columns; column++) {
            const Vec2 point = {(first.x + column) * spacing, (first.y + row) * spacing};
            if (bounds_meet(view, bounds_around(point, CELL_SLACK * spacing)))
                shapes_add_mark(shapes, ROLE_GRID, INK_FAINT, point, 0);
        }
    }
}

static void add_line(Shapes *shapes, Vec2 from, Vec2 to)
{
    shapes_add_line(shapes, ROLE_PREVIEW, INK_ACCENT, from, to);
}

static void add_circle(Shapes *shapes, Vec2 centre, double radius)
{
    const double turn = 360.0 / CIRCLE_SIDES;
    for (int i = 0; i < CIRCLE_SIDES; i++)
        add_line(shapes, vec2_add_scaled(centre, vec2_at_degrees(i * turn), radius),
                 vec2_add_scaled(centre, vec2_at_degrees((i + 1) * turn), radius));
}

static void add_handles(Shapes *shapes, const World *world, const Part *part)
{
    const uint32_t count = part->kind == THING_WALL ? part->obstacle.line.count : 1;
    for (uint32_t i = 0; i < count; i++)
        shapes_add_mark(shapes, ROLE_HANDLE, INK_ACCENT, things_handle(world, part, i), 0);
}

static void add_outline(Shapes *shapes, const World *world, const Part *part)
{
    const size_t pieces = thing_is_obstacle(part->kind) ? piece_count_of(part) : 0;
    for (size_t i = 0; i < pieces && i < MOST_OUTLINED_PIECES; i++) {
        const Piece piece = piece_of(part, i);
        if (piece.shape == PIECE_SEGMENT)
            add_line(shapes, piece.start, piece.end);
        else if (piece.shape == PIECE_DISK)
            add_circle(shapes, piece.start, piece.thickness);
        else
            add_circle(shapes, piece.axis, piece.extent);
    }
    if (part->kind == THING_POCKET && region_is_circle(&part->region))
        add_circle(shapes, part->region.centre, part->region.radius);
    add_handles(shapes, world, part);
}

static void add_arrow(Shapes *shapes, const Lab *lab, const Ball *ball, double lookahead)
{
    const Camera *camera = &lab->layout.camera;
    const Vec2 head = stroke_arrow_head(lab, ball, lookahead);
    const Vec2 tail = vec2_add_scaled(ball->position, vec2_direction(ball->velocity), ball->radius);
    if (!bounds_meet(camera_view(camera), bounds_around(ball->position, 1 / camera->scale.x)))
        return;
    if (vec2_square(ball->velocity) == 0)
        shapes_add_mark(shapes, ROLE_HANDLE, INK_ACCENT, head, 0);
    else
        shapes_add(shapes, (Shape){SHAPE_ARROW, ROLE_PREVIEW, INK_ACCENT,
                                   .arrow = {tail, vec2_sub(head, tail)}});
}

static void add_stroke(Shapes *shapes, const Lab *lab)
{
    const Drawing *drawing = &lab->drawing;
    Vec2 points[MOST_POINTS_A_WALL];
    Command command;
    if (drawing->stroke.tool == TOOL_LINK)
        add_line(shapes, drawing->stroke.anchor, drawing->cursor);
    else if (!stroke_command(lab, &command, points))
        return;
    else if (drawing->stroke.tool == TOOL_AIM)
        add_arrow(shapes, lab, &command.record.ball, stroke_lookahead(lab));
    else if (command.kind == COMMAND_PUT)
        add_circle(shapes, command.record.ball.position, command.record.ball.radius);
    else
        add_outline(shapes, player_world(lab->player), &command.part);
}

static void add_arrows(Shapes *shapes, const Lab *lab)
{
    const World *world = player_world(lab->player);
    const DrawingStroke *stroke = &lab->drawing.stroke;
    const bool aiming = stroke->open && stroke->tool == TOOL_AIM && stroke_has_moved(lab);
    const double lookahead = stroke_lookahead(lab);
    for (uint32_t i = 0; i < world->count; i++)
        if (stroke_has_arrow(lab, i) && !(aiming && stroke->held.id == world->tags[i].id))
            add_arrow(shapes, lab, &world->balls[i], lookahead);
}

void tools_add_shapes(Shapes *shapes, const Lab *lab)
{
    const Drawing *drawing = &lab->drawing;
    const World *world = player_world(lab->player);
    const Thing selection = lab_selection(lab);
    if (drawing->on && !drawing->unsnapped)
        add_grid(shapes, &lab->layout.camera, stroke_grid(lab));
    if (drawing->on || (selection.kind == THING_BALL && lab->playback.paused &&
                        lab->view.vectors != VECTORS_FORCES))
        add_arrows(shapes, lab);
    if (selection.kind != THING_NONE && selection.kind != THING_BALL)
        add_handles(shapes, world, apparatus_find(&world->apparatus, selection));
    if (drawing->stroke.open)
        add_stroke(shapes, lab);
    if (drawing->on)
        shapes_add_mark(shapes, ROLE_CURSOR, INK_ACCENT, drawing->cursor, 0);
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
    canvas_fill(canvas, row, PAPER);
    Pen pen = pen_in(canvas, row, 0);
    pen_text(&pen, INK_ACCENT, " velocity ");
    print_vector(&pen, ball->velocity);
    pen_text(&pen, INK_ACCENT, "  speed ");
    pen_print(&pen, INK, "%s m/s", number_short(vec2_length(ball->velocity), SHOWN_DIGITS).text);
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
    Vec2 points[MOST_POINTS_A_WALL];
    Command command;
    if (drawing->stroke.open && drawing->stroke.tool == TOOL_AIM &&
        stroke_command(lab, &command, points))
        draw_aimed(lab, canvas, &command.record.ball);
    if (drawing->on)
        draw_bar(lab, canvas);
}
