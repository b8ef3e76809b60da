#include "lab/editor/tools_draw.h"

#include "lab/editor/aim.h"
#include "lab/editor/bob.h"
#include "lab/editor/gesture.h"
#include "lab/editor/hand.h"
#include "lab/editor/snap.h"
#include "lab/editor/things.h"
#include "lab/editor/tool_kinds.h"
#include "lab/editor/tools.h"
#include "lab/editor/wall_entry.h"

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

/* Anticlockwise, in degrees. */
static void add_arc(Shapes *shapes, Vec2 centre, double radius, double from, double to)
{
    const double turn = (to - from + (to < from ? 360 : 0)) / CIRCLE_SIDES;
    for (int i = 0; i < CIRCLE_SIDES; i++)
        add_line(shapes, vec2_add_scaled(centre, vec2_at_degrees(from + i * turn), radius),
                 vec2_add_scaled(centre, vec2_at_degrees(from + (i + 1) * turn), radius));
}

static void add_circle(Shapes *shapes, Vec2 centre, double radius)
{
    add_arc(shapes, centre, radius, 0, 360);
}

static void add_rectangle(Shapes *shapes, Bounds bounds)
{
    const Vec2 corners[] = {
        bounds.low, {bounds.high.x, bounds.low.y}, bounds.high, {bounds.low.x, bounds.high.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        add_line(shapes, corners[i], corners[(i + 1) % COUNT_OF(corners)]);
}

static void add_handles(Shapes *shapes, const World *world, const Part *part)
{
    for (uint32_t i = 0; i < things_corner_count(part); i++)
        shapes_add_mark(shapes, ROLE_HANDLE, INK_ACCENT, things_handle(world, part, i), 0);
    shapes_add_mark(shapes, ROLE_HANDLE, INK_ACCENT, things_handle(world, part, WHOLE_PART), 0);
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
            add_arc(shapes, part->obstacle.centre, part->obstacle.radius, part->obstacle.from,
                    part->obstacle.to);
    }
    if (part->kind == THING_POCKET && region_is_circle(&part->region))
        add_circle(shapes, part->region.centre, part->region.radius);
    add_handles(shapes, world, part);
}

static void add_arrow(Shapes *shapes, const Lab *lab, const Ball *ball, double lookahead)
{
    const Camera *camera = &lab->layout.camera;
    const Vec2 head = aim_arrow_head(lab, ball, lookahead);
    const Vec2 tail = vec2_add_scaled(ball->position, vec2_direction(ball->velocity), ball->radius);
    if (!bounds_meet(camera_view(camera), bounds_around(ball->position, 1 / camera->scale.x)))
        return;
    if (vec2_square(ball->velocity) == 0)
        shapes_add_mark(shapes, ROLE_HANDLE, INK_ACCENT, head, 0);
    else
        shapes_add(shapes, (Shape){SHAPE_ARROW, ROLE_PREVIEW, INK_ACCENT,
                                   .arrow = {tail, vec2_sub(head, tail)}});
}

static void add_path(Shapes *shapes, const Drawing *drawing)
{
    Vec2 from = drawing->gesture.anchor;
    for (uint32_t i = 0; i < drawing->gesture.waypoint_count; i++) {
        add_line(shapes, from, drawing->gesture.waypoints[i]);
        from = drawing->gesture.waypoints[i];
        shapes_add_mark(shapes, ROLE_HANDLE, INK_ACCENT, from, 0);
    }
    add_line(shapes, from, drawing->cursor);
}

/* The ball that a gesture aims, or the first that its source would add. */
static Ball aimed_ball(const Command *command)
{
    if (command->kind == COMMAND_PUT)
        return command->record.ball;
    const Recipe *recipe = &command->part.source.recipe;
    return (Ball){.position = {recipe->x.low, recipe->y.low},
                  .velocity = {recipe->vx.low, recipe->vy.low},
                  .radius = recipe->radius.low};
}

static void add_gesture(Shapes *shapes, const Lab *lab)
{
    const World *world = player_world(lab->player);
    const Gesture *gesture = &lab->drawing.gesture;
    Vec2 points[MOST_POINTS_A_WALL];
    Command command;
    const bool made = gesture_command(lab, &command, points);
    if (tool_kinds[gesture->tool].makes == THING_LINK || (!made && gesture->tool == TOOL_ARC)) {
        add_path(shapes, &lab->drawing);
    } else if (gesture->tool == TOOL_PROBE) {
        add_rectangle(shapes, command.part.region.bounds);
    } else if (made && gesture_is_arrow(gesture)) {
        const Ball ball = aimed_ball(&command);
        if (gesture->tool == TOOL_SOURCE)
            add_circle(shapes, ball.position, ball.radius);
        add_arrow(shapes, lab, &ball, gesture->lookahead);
    } else if (made && command.kind == COMMAND_PUT) {
        const Part *link = bob_link(world, command.record.tag.id);
        if (link)
            add_line(shapes, link->link.pivot, command.record.ball.position);
        add_circle(shapes, command.record.ball.position, command.record.ball.radius);
    } else if (made) {
        add_outline(shapes, world, &command.part);
    }
}

static void add_arrows(Shapes *shapes, const Lab *lab)
{
    const World *world = player_world(lab->player);
    const Gesture *gesture = &lab->drawing.gesture;
    const bool aiming = gesture->open && gesture->tool == TOOL_AIM && gesture_has_moved(lab);
    const double lookahead = aim_lookahead(lab);
    for (uint32_t i = 0; i < world->count; i++)
        if (aim_has_arrow(lab, i) && !(aiming && gesture->held.id == world->tags[i].id))
            add_arrow(shapes, lab, &world->balls[i], lookahead);
}

void tools_add_shapes(Shapes *shapes, const Lab *lab)
{
    const Drawing *drawing = &lab->drawing;
    const World *world = player_world(lab->player);
    const Thing selection = lab_selection(lab);
    if (drawing->on && !drawing->unsnapped)
        add_grid(shapes, &lab->layout.camera, snap_spacing(lab));
    if (drawing->on || (selection.kind == THING_BALL && lab->playback.paused &&
                        lab->view.vectors != VECTORS_FORCES))
        add_arrows(shapes, lab);
    if (selection.kind != THING_NONE && selection.kind != THING_BALL)
        add_handles(shapes, world, apparatus_find(&world->apparatus, selection));
    if (drawing->gesture.open)
        add_gesture(shapes, lab);
    if (drawing->on)
        shapes_add_mark(shapes, ROLE_CURSOR, INK_ACCENT, drawing->cursor, 0);
}

static void print_vector(Pen *pen, Vec2 vector)
{
    pen_print(pen, INK, "%s, %s", number_short(vector.x, SHOWN_DIGITS).text,
              number_short(vector.y, SHOWN_DIGITS).text);
}

/* The first row of the field, cleared for the values of what is being drawn. */
static Pen gauge_pen(const Lab *lab, Canvas *canvas)
{
    const Area field = lab->layout.field;
    const Area row = {field.left, field.top, field.columns, field.rows > 0};
    canvas_fill(canvas, row, PAPER);
    return pen_in(canvas, row, 0);
}

static void print_value(Pen *pen, const char *name, double value, const char *unit)
{
    pen_print(pen, INK_ACCENT, " %s ", name);
    pen_print(pen, INK, "%s %s ", number_short(value, SHOWN_DIGITS).text, unit);
}

static void draw_velocity(Pen pen, Vec2 velocity)
{
    pen_text(&pen, INK_ACCENT, " velocity ");
    print_vector(&pen, velocity);
    pen_text(&pen, INK, " ");
    print_value(&pen, "speed", vec2_length(velocity), "m/s");
}

static void draw_wall_extent(Pen pen, Polyline line)
{
    const Vec2 extent = vec2_sub(line.points[1], line.points[0]);
    print_value(&pen, "length", vec2_length(extent), "m");
    print_value(&pen, "angle", atan2(extent.y + 0.0, extent.x) * 180 / PI, "deg");
}

static void draw_bob_angle(Pen pen, const World *world, const Link *link, Vec2 place)
{
    print_value(&pen, "angle", bob_angle(world, link, place), "deg from straight down");
}

static void draw_gauge(const Lab *lab, Canvas *canvas)
{
    const World *world = player_world(lab->player);
    const Gesture *gesture = &lab->drawing.gesture;
    const uint32_t held = world_find(world, lab->hand.ball);
    Vec2 points[MOST_POINTS_A_WALL];
    Command command;
    Part wall;
    if (lab->hand.moved && held != NO_INDEX && hand_arc_link(lab))
        draw_bob_angle(gauge_pen(lab, canvas), world, hand_arc_link(lab),
                       world->balls[held].position);
    if (wall_entry_current(lab, &wall, points))
        draw_wall_extent(gauge_pen(lab, canvas), wall.obstacle.line);
    if (!gesture->open || !gesture_command(lab, &command, points))
        return;
    const Part *link = command.kind == COMMAND_PUT ? bob_link(world, command.record.tag.id) : NULL;
    if (gesture_is_arrow(gesture)) {
        draw_velocity(gauge_pen(lab, canvas), aimed_ball(&command).velocity);
    } else if (link) {
        draw_bob_angle(gauge_pen(lab, canvas), world, &link->link, command.record.ball.position);
    } else if (gesture->tool == TOOL_ARC) {
        Pen pen = gauge_pen(lab, canvas);
        print_value(&pen, "radius", command.part.obstacle.radius, "m");
        print_value(&pen, "turn", command.part.obstacle.to - command.part.obstacle.from, "deg");
    }
}

static void draw_bar(const Lab *lab, Canvas *canvas)
{
    Area bar = tools_button(lab, TOOL_MOVE);
    bar.columns = canvas->columns;
    canvas_fill(canvas, bar, PAPER_BAR);
    Pen pen = pen_in(canvas, bar, 0);
    for (Tool button = TOOL_MOVE; button < (Tool)TOOL_BUTTONS; button++) {
        const Tool tool = tools_on_button(lab, button);
        const bool chosen = tool == lab->drawing.tool;
        pen.style = chosen ? STYLE_REVERSE : STYLE_PLAIN;
        pen_print(&pen, INK_ACCENT, " %s ", tool_kinds[tool].key);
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
    draw_gauge(lab, canvas);
    if (lab->drawing.on)
        draw_bar(lab, canvas);
}
