#include "lab/editor/new_part.h"

#include "lab/editor/snap.h"
#include "lab/editor/things.h"
#include "lab/editor/tool_kinds.h"
#include "scene/parts.h"

/* A new planet is as heavy as makes an orbit of this radius take about this long. */
static const double ORBIT_SHARE = 0.25; /* of the box's shorter side */
static const double ORBIT_PERIOD = 4;   /* s, of playing */

static const double LEAST_BEND = 1e-6; /* the sine below which three points are in a line */

static Vec2 travel(const Lab *lab)
{
    return vec2_sub(lab->drawing.cursor, lab->drawing.gesture.anchor);
}

/* A drag gives the radius, and a click so many steps of the grid. */
static double radius_drawn(const Lab *lab, double steps)
{
    const double dragged = vec2_length(travel(lab));
    return dragged > 0 ? dragged : steps * snap_spacing(lab);
}

static bool make_wall(const Lab *lab, Part *part, Vec2 *points)
{
    const Drawing *drawing = &lab->drawing;
    points[0] = drawing->gesture.anchor;
    points[1] = snap_wall_end(lab, points[0], drawing->cursor);
    part->obstacle.line = (Polyline){points, 2};
    return !vec2_equal(points[0], points[1]);
}

static double degrees_of(Vec2 direction)
{
    return number_denoise(atan2(direction.y + 0.0, direction.x) * 180 / PI, 180);
}

/* From the anchor to the waypoint, through the cursor. */
static bool make_arc(const Lab *lab, Obstacle *arc)
{
    const Gesture *gesture = &lab->drawing.gesture;
    const Vec2 chord = vec2_sub(gesture->waypoints[0], gesture->anchor);
    const Vec2 through = travel(lab);
    const double side = vec2_dot(vec2_left(chord), through);
    if (gesture->waypoint_count == 0 ||
        fabs(side) <= LEAST_BEND * vec2_length(chord) * vec2_length(through))
        return false;
    const double rise = vec2_dot(through, vec2_sub(through, chord)) / (2 * side);
    const Vec2 inwards = vec2_add_scaled(vec2_scale(chord, 0.5), vec2_left(chord), rise);
    const double at_anchor = degrees_of(vec2_scale(inwards, -1));
    const double at_waypoint = degrees_of(vec2_sub(chord, inwards));
    arc->centre = vec2_add(gesture->anchor, inwards);
    arc->radius = vec2_length(inwards);
    arc->from = side < 0 ? at_anchor : at_waypoint;
    arc->to = side < 0 ? at_waypoint : at_anchor;
    if (arc->to <= arc->from)
        arc->to += 360;
    return true;
}

static double planet_attraction(const Rules *rules)
{
    const double radius = ORBIT_SHARE * lesser(rules->size.x, rules->size.y);
    const double speed = 2 * PI * radius / (ORBIT_PERIOD * rules->timescale);
    return round_figure(speed * speed * radius);
}

/* Its balls are like the last one. */
static void make_source(const Lab *lab, Part *part)
{
    const World *world = player_world(lab->player);
    const Gesture *gesture = &lab->drawing.gesture;
    const Ball like = things_new_ball(world, NO_INDEX).ball;
    const Vec2 place = rules_confine(&world->rules, gesture->anchor, like.radius);
    const Vec2 velocity = snap_velocity(lab, travel(lab), gesture->lookahead);
    const struct {
        KeyId key;
        double value;
    } values[] = {{KEY_X, place.x},
                  {KEY_Y, place.y},
                  {KEY_VX, velocity.x},
                  {KEY_VY, velocity.y},
                  {KEY_RADIUS, like.radius},
                  {KEY_MASS, like.mass},
                  {KEY_RATE, round_figure(1 / world->rules.timescale)}};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        const Setting setting =
            setting_of(schema_key(SECTION_SOURCE, values[i].key), values[i].value);
        parts_amend(part, &setting, world->time);
    }
}

BallId new_part_end_ball(const Lab *lab)
{
    const World *world = player_world(lab->player);
    const uint32_t index = things_ball_near(world, lab->drawing.cursor, snap_reach(lab));
    return index == NO_INDEX ? NO_BALL : world->tags[index].id;
}

/* One end may be a point, which becomes the pivot. Pulleys are listed from the ball on. */
static bool make_link(const Lab *lab, Link *link, Vec2 *points)
{
    const Drawing *drawing = &lab->drawing;
    const Gesture *gesture = &drawing->gesture;
    const bool from_ball = gesture->held.kind == THING_BALL &&
                           world_find(player_world(lab->player), gesture->held.id) != NO_INDEX;
    const BallId first = from_ball ? gesture->held.id : NO_BALL;
    const BallId last = new_part_end_ball(lab);
    link->a = from_ball ? first : last;
    link->b = from_ball ? last : NO_BALL;
    if (link->b == NO_BALL)
        link->pivot = from_ball ? drawing->cursor : gesture->anchor;
    uint32_t count = gesture->waypoint_count;
    if (count > 0 && vec2_equal(gesture->waypoints[count - 1], drawing->cursor))
        count--;
    for (uint32_t i = 0; i < count; i++)
        points[i] = gesture->waypoints[from_ball ? i : count - 1 - i];
    if (count > 0)
        link->over = (Polyline){points, count};
    return first != last;
}

bool new_part_of_gesture(const Lab *lab, Part *part, Vec2 *points)
{
    const World *world = player_world(lab->player);
    const Gesture *gesture = &lab->drawing.gesture;
    const Vec2 cursor = lab->drawing.cursor;
    *part = things_new_part(world, tool_kinds[gesture->tool].makes);
    switch (part->kind) {
    case THING_WALL:
        return make_wall(lab, part, points);
    case THING_ARC:
        return make_arc(lab, &part->obstacle);
    case THING_PEG:
        part->obstacle.centre = gesture->anchor;
        part->obstacle.radius = radius_drawn(lab, gesture->tool == TOOL_PLANET ? 1 : 0.5);
        if (gesture->tool == TOOL_PLANET)
            part->obstacle.attraction = planet_attraction(&world->rules);
        return true;
    case THING_SOURCE:
        make_source(lab, part);
        return true;
    case THING_POCKET:
        part->region.centre = gesture->anchor;
        part->region.radius = radius_drawn(lab, 2);
        return true;
    case THING_PROBE:
        part->region.bounds =
            bounds_join((Bounds){gesture->anchor, gesture->anchor}, (Bounds){cursor, cursor});
        return cursor.x != gesture->anchor.x && cursor.y != gesture->anchor.y;
    default:
        return make_link(lab, &part->link, points);
    }
}
