#include "lab/editor/stroke.h"

#include "lab/change.h"
#include "lab/editor/things.h"

#include <string.h>

enum { MOST_DRAGGABLE_ARROWS = 40 };
static const double PICK_MARGIN = 0.7;   /* rows */
static const double ARROW_CLEARANCE = 3; /* columns from the rim, past the selection's bracket */
static const double LONGEST_ARROW = 0.3; /* of the view's width */

static double row_height(const Lab *lab)
{
    return -1 / lab->layout.camera.scale.y;
}

double stroke_grid(const Lab *lab)
{
    return round_figure(row_height(lab));
}

/* Dividing by 10 gives the 0.3 that one would type, where multiplying by 0.1 does not. */
static double nearest_multiple(double value, double step)
{
    const double steps = round(value / step) + 0; /* the sum turns -0 into 0 */
    return step < 1 ? steps / round(1 / step) : steps * step;
}

static Vec2 snap_to(const Lab *lab, Vec2 point, double step)
{
    return lab->drawing.unsnapped
               ? point
               : (Vec2){nearest_multiple(point.x, step), nearest_multiple(point.y, step)};
}

Vec2 stroke_snap(const Lab *lab, Vec2 point)
{
    return snap_to(lab, point, stroke_grid(lab));
}

Thing stroke_pick(const Lab *lab, Vec2 point)
{
    return things_near(player_world(lab->player), point, PICK_MARGIN * row_height(lab));
}

bool stroke_has_arrow(const Lab *lab, uint32_t index)
{
    const World *world = player_world(lab->player);
    return lab->playback.paused && lab->player->card.number == 0 && !lab->hand.moved &&
           (world->tags[index].id == lab->view.selected ||
            (lab->drawing.on && world->count <= MOST_DRAGGABLE_ARROWS &&
             vec2_square(world->balls[index].velocity) > 0));
}

double stroke_lookahead(const Lab *lab)
{
    if (lab->drawing.stroke.open)
        return lab->drawing.stroke.lookahead;
    const World *world = player_world(lab->player);
    const Bounds view = camera_view(&lab->layout.camera);
    double pace = 1 / world->rules.timescale;
    for (uint32_t i = 0; i < world->count; i++)
        if (stroke_has_arrow(lab, i))
            pace = greater(pace, vec2_length(world->balls[i].velocity) /
                                     (LONGEST_ARROW * (view.high.x - view.low.x)));
    return 1 / round_figure(pace);
}

Vec2 stroke_arrow_head(const Lab *lab, const Ball *ball, double lookahead)
{
    const Camera *camera = &lab->layout.camera;
    const Area area = camera->area;
    const double length = greater(vec2_length(ball->velocity) * lookahead,
                                  ball->radius + ARROW_CLEARANCE / camera->scale.x);
    const Vec2 head = camera_to_screen(
        camera, vec2_add_scaled(ball->position, vec2_direction(ball->velocity), length));
    return camera_to_world(camera,
                           (Vec2){clamp(head.x, area.left + 0.5, area.left + area.columns - 0.5),
                                  clamp(head.y, area.top + 0.5, area.top + area.rows - 0.5)});
}

Thing stroke_pick_arrow(const Lab *lab, Vec2 point)
{
    const World *world = player_world(lab->player);
    const Camera *camera = &lab->layout.camera;
    const Vec2 cell = camera_to_screen(camera, point);
    const double lookahead = stroke_lookahead(lab);
    if (things_ball_near(world, point, 0) != NO_INDEX)
        return NO_THING;
    for (uint32_t i = 0; i < world->count; i++) {
        if (!stroke_has_arrow(lab, i))
            continue;
        const Vec2 head =
            camera_to_screen(camera, stroke_arrow_head(lab, &world->balls[i], lookahead));
        if (fabs(head.x - cell.x) < 1.5 && fabs(head.y - cell.y) < 1)
            return (Thing){THING_BALL, world->tags[i].id};
    }
    return NO_THING;
}

void stroke_begin(Lab *lab, Tool tool, Thing held, Vec2 point)
{
    DrawingStroke stroke = {true, tool,       lab->drawing.cursor,
                            held, WHOLE_PART, stroke_lookahead(lab)};
    Record record;
    if (tool == TOOL_MOVE || tool == TOOL_AIM) {
        if (!things_get(player_world(lab->player), held, &record))
            return;
        if (held.kind == THING_LINK && record.part.link.b != NO_BALL) {
            lab_notify(lab, NOTICE_NEWS, "a link between two balls moves with them");
            return;
        }
        if (held.kind != THING_BALL)
            stroke.corner = things_corner_near(&record.part, point, PICK_MARGIN * row_height(lab));
    }
    lab->drawing.stroke = stroke;
}

static Vec2 travel(const Lab *lab)
{
    return vec2_sub(lab->drawing.cursor, lab->drawing.stroke.anchor);
}

bool stroke_has_moved(const Lab *lab)
{
    return vec2_square(travel(lab)) > 0;
}

static Command put_ball(const World *world, BallRecord record)
{
    record.ball.position = rules_confine(&world->rules, record.ball.position, record.ball.radius);
    return (Command){.kind = COMMAND_PUT, .record = record};
}

static bool change_held(const Lab *lab, Command *command, Vec2 *points)
{
    const World *world = player_world(lab->player);
    const DrawingStroke *stroke = &lab->drawing.stroke;
    Record record;
    if (!things_get(world, stroke->held, &record))
        return false;
    Ball *ball = &record.ball.ball;
    if (stroke->tool == TOOL_AIM) {
        const Vec2 arrow = vec2_sub(lab->drawing.cursor, ball->position);
        ball->velocity = snap_to(lab, vec2_scale(arrow, 1 / stroke->lookahead),
                                 round_figure(stroke_grid(lab) / stroke->lookahead));
        *command = (Command){.kind = COMMAND_PUT, .record = record.ball};
    } else if (stroke->held.kind == THING_BALL) {
        ball->position = stroke_snap(lab, vec2_add(ball->position, travel(lab)));
        *command = put_ball(world, record.ball);
    } else {
        const Vec2 handle = things_handle(world, &record.part, stroke->corner);
        things_move(world, &record.part, stroke->corner,
                    stroke_snap(lab, vec2_add(handle, travel(lab))), points);
        *command = (Command){.kind = COMMAND_PUT_PART, .part = record.part};
    }
    return stroke_has_moved(lab);
}

/* One end may be a point, which becomes the pivot. */
static bool join(const Lab *lab, Link *link)
{
    const Drawing *drawing = &lab->drawing;
    const World *world = player_world(lab->player);
    const uint32_t index = things_ball_near(world, drawing->cursor, row_height(lab) / 2);
    const BallId last = index == NO_INDEX ? NO_BALL : world->tags[index].id;
    const Thing held = drawing->stroke.held;
    const BallId first =
        held.kind == THING_BALL && world_find(world, held.id) != NO_INDEX ? held.id : NO_BALL;
    link->a = first == NO_BALL ? last : first;
    link->b = first == NO_BALL ? NO_BALL : last;
    if (link->b == NO_BALL)
        link->pivot = first == NO_BALL ? drawing->stroke.anchor : drawing->cursor;
    return first != last;
}

static bool make_part(const Lab *lab, Part *part, Vec2 *points)
{
    const World *world = player_world(lab->player);
    const DrawingStroke *stroke = &lab->drawing.stroke;
    const double radius = stroke_has_moved(lab) ? vec2_length(travel(lab)) : stroke_grid(lab);
    switch (stroke->tool) {
    case TOOL_WALL:
        *part = things_new_part(world, THING_WALL);
        points[0] = stroke->anchor;
        points[1] = lab->drawing.cursor;
        part->obstacle.line = (Polyline){points, 2};
        return stroke_has_moved(lab);
    case TOOL_PEG:
        *part = things_new_part(world, THING_PEG);
        part->obstacle.centre = stroke->anchor;
        part->obstacle.radius = stroke_has_moved(lab) ? radius : radius / 2;
        return true;
    case TOOL_POCKET:
        *part = things_new_part(world, THING_POCKET);
        part->region.centre = stroke->anchor;
        part->region.radius = stroke_has_moved(lab) ? radius : 2 * radius;
        return true;
    default:
        *part = things_new_part(world, THING_LINK);
        return join(lab, &part->link);
    }
}

bool stroke_command(const Lab *lab, Command *command, Vec2 *points)
{
    const World *world = player_world(lab->player);
    const DrawingStroke *stroke = &lab->drawing.stroke;
    if (stroke->tool == TOOL_MOVE || stroke->tool == TOOL_AIM)
        return change_held(lab, command, points);
    if (stroke->tool != TOOL_BALL) {
        *command = (Command){.kind = COMMAND_PUT_PART};
        return make_part(lab, &command->part, points);
    }
    BallRecord record = things_new_ball(world, NO_INDEX);
    record.ball.position = stroke->anchor;
    if (stroke_has_moved(lab))
        record.ball.radius = vec2_length(travel(lab));
    *command = put_ball(world, record);
    return true;
}

static bool has_room_for(Lab *lab, const Part *part)
{
    const Apparatus *apparatus = &player_world(lab->player)->apparatus;
    const Section *section = &schema[section_of_thing(part->kind)];
    if (apparatus_find(apparatus, (Thing){part->kind, part->tag.id}))
        return true;
    if (apparatus->lists[part->kind].count >= section->most)
        lab_notify(lab, NOTICE_PROBLEM, "there can be at most %zu %ss", section->most,
                   section->name);
    else if (part->tag.id > HIGHEST_ID)
        lab_notify(lab, NOTICE_PROBLEM, "no id is left for another %s", section->name);
    else
        return true;
    return false;
}

void stroke_end(Lab *lab)
{
    Vec2 points[MOST_POINTS_A_WALL];
    Command command;
    const bool made = stroke_command(lab, &command, points);
    lab->drawing.stroke.open = false;
    if (!made && lab->drawing.stroke.tool == TOOL_LINK)
        lab_notify(lab, NOTICE_PROBLEM, "a link joins a ball to another, or to a point");
    if (!made || (command.kind == COMMAND_PUT_PART && !has_room_for(lab, &command.part)))
        return;
    if (command.kind == COMMAND_PUT_PART && command.part.kind == THING_WALL) {
        Polyline *line = &command.part.obstacle.line;
        const size_t size = line->count * sizeof *points;
        line->points = memcpy(pool_reserve(&lab->scene.pool, size), points, size);
    }
    if (lab_edit(lab, command))
        lab_select(lab, command_subject(&command));
}
