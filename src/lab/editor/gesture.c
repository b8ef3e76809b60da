#include "lab/editor/gesture.h"

#include "lab/change.h"
#include "lab/editor/aim.h"
#include "lab/editor/bob.h"
#include "lab/editor/new_part.h"
#include "lab/editor/slide.h"
#include "lab/editor/snap.h"
#include "lab/editor/things.h"
#include "lab/editor/tool_kinds.h"

#include <string.h>

static const double BOB_STEP = 5; /* degrees */

void gesture_begin(Lab *lab, Tool tool, Thing held, Vec2 point)
{
    Gesture gesture = {true, tool,       lab->drawing.cursor,
                       held, WHOLE_PART, .lookahead = aim_lookahead(lab)};
    Record record;
    if (tool == TOOL_MOVE || tool == TOOL_AIM) {
        if (!things_get(player_world(lab->player), held, &record))
            return;
        if (held.kind != THING_BALL)
            gesture.corner = things_corner_near(&record.part, point, snap_reach(lab));
        if (held.kind == THING_LINK && record.part.link.b != NO_BALL &&
            gesture.corner == WHOLE_PART) {
            lab_notify(lab, NOTICE_NEWS, "a link between two balls moves with them");
            return;
        }
    }
    lab->drawing.gesture = gesture;
}

static Vec2 travel(const Lab *lab)
{
    return vec2_sub(lab->drawing.cursor, lab->drawing.gesture.anchor);
}

bool gesture_has_moved(const Lab *lab)
{
    return vec2_square(travel(lab)) > 0;
}

bool gesture_is_arrow(const Gesture *gesture)
{
    return gesture->tool == TOOL_AIM || gesture->tool == TOOL_SOURCE;
}

static Vec2 moved_place(const Lab *lab, Ball ball)
{
    const World *world = player_world(lab->player);
    const Part *link = bob_link(world, lab->drawing.gesture.held.id);
    const Vec2 pointed = vec2_add(ball.position, travel(lab));
    const Vec2 target =
        link ? bob_on_arc(world, &link->link, pointed, lab->drawing.unsnapped ? 0 : BOB_STEP)
             : snap_point(lab, pointed);
    return slide_put_down(world, ball, target, snap_reach(lab));
}

static bool change_held(const Lab *lab, Command *command, Vec2 *points)
{
    const World *world = player_world(lab->player);
    const Gesture *gesture = &lab->drawing.gesture;
    Record record;
    if (!things_get(world, gesture->held, &record))
        return false;
    Ball *ball = &record.ball.ball;
    if (gesture->tool == TOOL_AIM) {
        ball->velocity =
            snap_velocity(lab, vec2_sub(lab->drawing.cursor, ball->position), gesture->lookahead);
        *command = (Command){.kind = COMMAND_PUT, .record = record.ball};
    } else if (gesture->held.kind == THING_BALL) {
        ball->position = moved_place(lab, *ball);
        *command = (Command){.kind = COMMAND_PUT, .record = record.ball};
    } else {
        const Vec2 handle = things_handle(world, &record.part, gesture->corner);
        things_move(world, &record.part, gesture->corner,
                    snap_point(lab, vec2_add(handle, travel(lab))), points);
        *command = (Command){.kind = COMMAND_PUT_PART, .part = record.part};
    }
    return gesture_has_moved(lab);
}

bool gesture_command(const Lab *lab, Command *command, Vec2 *points)
{
    const World *world = player_world(lab->player);
    const Gesture *gesture = &lab->drawing.gesture;
    if (gesture->tool == TOOL_MOVE || gesture->tool == TOOL_AIM)
        return change_held(lab, command, points);
    if (gesture->tool != TOOL_BALL) {
        *command = (Command){.kind = COMMAND_PUT_PART};
        return new_part_of_gesture(lab, &command->part, points);
    }
    BallRecord record = things_new_ball(world, NO_INDEX);
    record.ball.position = gesture->anchor;
    if (gesture_has_moved(lab))
        record.ball.radius = vec2_length(travel(lab));
    record.ball.position = slide_put_new(world, record.ball, snap_reach(lab));
    *command = (Command){.kind = COMMAND_PUT, .record = record};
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

bool gesture_put(Lab *lab, Command command)
{
    if (command.kind == COMMAND_PUT_PART && !has_room_for(lab, &command.part))
        return false;
    Polyline *line = command.kind == COMMAND_PUT_PART ? things_corners(&command.part) : NULL;
    if (line && line->count > 0) {
        const size_t size = line->count * sizeof *line->points;
        line->points = memcpy(pool_reserve(&lab->scene.pool, size), line->points, size);
    }
    if (!lab_edit(lab, command))
        return false;
    lab_select(lab, command_subject(&command));
    return true;
}

static void describe_planet(Lab *lab, const Obstacle *planet)
{
    const double distance = 3 * planet->radius;
    lab_notify(lab, NOTICE_NEWS, "a ball %.3g m from its centre circles it at %.3g m/s%s", distance,
               sqrt(planet->attraction / distance),
               player_rules(lab->player)->gravity > 0 ? ", if gravity is 0" : "");
}

void gesture_end(Lab *lab)
{
    const Tool tool = lab->drawing.gesture.tool;
    Vec2 points[MOST_POINTS_A_WALL];
    Command command;
    const bool made = gesture_command(lab, &command, points);
    lab->drawing.gesture.open = false;
    if (!made && tool_kinds[tool].failure)
        lab_notify(lab, NOTICE_PROBLEM, "%s", tool_kinds[tool].failure);
    if (made && gesture_put(lab, command) && tool == TOOL_PLANET)
        describe_planet(lab, &command.part.obstacle);
}

/* A string ends on a ball, or at a point that is given twice. */
static bool wants_waypoint(const Lab *lab)
{
    const Gesture *gesture = &lab->drawing.gesture;
    const uint32_t count = gesture->waypoint_count;
    if (gesture->tool == TOOL_ARC)
        return count == 0 && gesture_has_moved(lab);
    return gesture->tool == TOOL_PULLEY && count < MOST_WAYPOINTS &&
           new_part_end_ball(lab) == NO_BALL &&
           !vec2_equal(lab->drawing.cursor,
                       count > 0 ? gesture->waypoints[count - 1] : gesture->anchor);
}

void gesture_go_on(Lab *lab)
{
    Gesture *gesture = &lab->drawing.gesture;
    if (wants_waypoint(lab))
        gesture->waypoints[gesture->waypoint_count++] = lab->drawing.cursor;
    else
        gesture_end(lab);
}
