#include "lab/editor/snap.h"

#include "lab/editor/things.h"

static const double PICK_MARGIN = 0.7; /* rows */

/* In degrees. */
static const double ROUND_ANGLE = 15;
static const double ANGLE_MARGIN = 2;
static const double DIAGONAL = 45;

static double row_height(const Lab *lab)
{
    return -1 / lab->layout.camera.scale.y;
}

double snap_spacing(const Lab *lab)
{
    return round_figure(row_height(lab));
}

double snap_reach(const Lab *lab)
{
    return PICK_MARGIN * row_height(lab);
}

Thing snap_pick(const Lab *lab, Vec2 point)
{
    return things_near(player_world(lab->player), point, snap_reach(lab));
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

Vec2 snap_point(const Lab *lab, Vec2 point)
{
    return snap_to(lab, point, snap_spacing(lab));
}

Vec2 snap_velocity(const Lab *lab, Vec2 arrow, double lookahead)
{
    return snap_to(lab, vec2_scale(arrow, 1 / lookahead),
                   round_figure(snap_spacing(lab) / lookahead));
}

static bool is_wall_corner(const World *world, Vec2 point, double within)
{
    const PartList *walls = &world->apparatus.lists[THING_WALL];
    for (uint32_t i = 0; i < walls->count; i++)
        if (things_corner_near(&walls->parts[i], point, within) != WHOLE_PART)
            return true;
    return false;
}

/* An end that meets another wall or a side of the box goes on meeting it. */
Vec2 snap_wall_end(const Lab *lab, Vec2 start, Vec2 end)
{
    const World *world = player_world(lab->player);
    const Vec2 along = vec2_sub(end, start);
    const double degrees = atan2(along.y, along.x) * 180 / PI;
    const double rounded = nearest_multiple(degrees, ROUND_ANGLE);
    /* The grid itself has the multiples of 45 degrees. */
    if (lab->drawing.unsnapped || fabs(degrees - rounded) > ANGLE_MARGIN ||
        fmod(rounded, DIAGONAL) == 0 || is_wall_corner(world, end, snap_spacing(lab) / 2))
        return end;
    const Vec2 direction = vec2_at_degrees(rounded);
    if (end.y == 0 || end.y == world->rules.size.y)
        return (Vec2){start.x + along.y * direction.x / direction.y, end.y};
    if (end.x == 0 || end.x == world->rules.size.x)
        return (Vec2){end.x, start.y + along.x * direction.y / direction.x};
    return vec2_add_scaled(start, direction,
                           nearest_multiple(vec2_length(along), snap_spacing(lab) / 2));
}
