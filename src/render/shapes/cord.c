#include "render/shapes/cord.h"

enum { SAG_LEGS = 16, COIL_CORNERS = 10 };
static const double COIL_REACH = 0.6; /* of the smaller ball's radius */
static const double COIL_LEAD = 0.08; /* of the spring, straight at each end */

static const double PULLEY_RADIUS = 0.8; /* of the radius of ball `a` */
static const double LEAST_WRAPPED =
    0.4; /* the sine of half a bend; a sharper one runs to the hub */

_Static_assert(SAG_LEGS + 1 <= MOST_CORD_POINTS && COIL_CORNERS + 4 <= MOST_CORD_POINTS,
               "a path holds every point");

/* That of a parabola for a little slack, and of a string folded in two for much. */
static double sag_depth(double span, double slack)
{
    return sqrt(slack * (3 * span / 8 + slack / 4));
}

/* To the lower side, as far as the box allows. */
static Vec2 sag_of(const Rules *rules, const Cord *cord, Vec2 along, double slack)
{
    const double depth = sag_depth(vec2_length(vec2_sub(cord->end, cord->start)), slack);
    const Vec2 sag = vec2_scale(vec2_left(along), along.x > 0 ? -depth : depth);
    if (!rules_has_floor(rules))
        return sag;
    const Vec2 middle = vec2_scale(vec2_add(cord->start, cord->end), 0.5);
    return vec2_sub(rules_confine(rules, vec2_add(middle, sag), 0), middle);
}

/* Along a string with pulleys: 0 is its ball `a`, and the last its other end. */
static Vec2 corner_of(const World *world, const Link *link, uint32_t index)
{
    if (index > 0 && index <= link->over.count)
        return link->over.points[index - 1];
    const BallId id = index == 0 ? link->a : link->b;
    return id == NO_BALL ? link->pivot : world->balls[world_find(world, id)].position;
}

Pulley cord_pulley(const World *world, const Link *link, uint32_t index)
{
    const Vec2 point = link->over.points[index];
    const Vec2 back = vec2_sub(corner_of(world, link, index), point);
    const Vec2 on = vec2_sub(corner_of(world, link, index + 2), point);
    const double ball = world->balls[world_find(world, link->a)].radius;
    const double room = lesser(index > 0 ? vec2_length(back) / 2 : HUGE_VAL,
                               index + 1 < link->over.count ? vec2_length(on) / 2 : HUGE_VAL);
    const double radius = lesser(room, PULLEY_RADIUS * ball);
    const Vec2 inwards = vec2_add(vec2_direction(back), vec2_direction(on));
    const double cosine = lesser(vec2_length(inwards) / 2, 1);
    const double sine = sqrt(1 - cosine * cosine);
    if (sine < LEAST_WRAPPED || cosine == 0)
        return (Pulley){point, radius, 0};
    return (Pulley){vec2_add_scaled(point, vec2_direction(inwards), radius / sine), radius,
                    radius * cosine / sine};
}

/* What is left off a leg at one of its corners: a ball's radius, or the way to a pulley's rim. */
static double trim_at(const World *world, const Link *link, uint32_t corner)
{
    if (corner > 0 && corner <= link->over.count)
        return cord_pulley(world, link, corner - 1).trim;
    const BallId id = corner == 0 ? link->a : link->b;
    return id == NO_BALL ? 0 : world->balls[world_find(world, id)].radius;
}

/* The slack is shared by the two legs at the ends. */
static Cord leg_of(const World *world, const Link *link, uint32_t index)
{
    const Vec2 from = corner_of(world, link, index);
    const Vec2 offset = vec2_sub(corner_of(world, link, index + 1), from);
    const Vec2 along = vec2_direction(offset);
    const double near = lesser(trim_at(world, link, index), vec2_length(offset));
    const double far = greater(vec2_length(offset) - trim_at(world, link, index + 1), near);
    const double slack = link->length - world_link_span(world, link).length;
    Cord cord = {link->kind, vec2_add_scaled(from, along, near),
                 .end = vec2_add_scaled(from, along, far)};
    if (slack > 0 && (index == 0 || index == link->over.count))
        cord.sag = sag_of(&world->rules, &cord, along, slack / 2);
    return cord;
}

Cord cord_of(const World *world, const Link *link, uint32_t index)
{
    if (link->over.count > 0)
        return leg_of(world, link, index);
    const Ball *a = &world->balls[world_find(world, link->a)];
    const Ball *b = link->b == NO_BALL ? NULL : &world->balls[world_find(world, link->b)];
    const Vec2 offset = world_link_offset(world, link);
    const Vec2 along = vec2_direction(offset);
    const double distance = vec2_length(offset);
    const double near = lesser(a->radius, distance);
    const double far = greater(distance - (b ? b->radius : 0), near);
    Cord cord = {.kind = link->kind,
                 .start = vec2_add_scaled(a->position, along, near),
                 .end = vec2_add_scaled(a->position, along, far)};
    if (link->kind == LINK_SPRING)
        cord.reach = COIL_REACH * (b ? lesser(a->radius, b->radius) : a->radius);
    else if (link->kind == LINK_STRING && link->length > distance)
        cord.sag = sag_of(&world->rules, &cord, along, link->length - distance);
    return cord;
}

Bounds cord_bounds(const Cord *cord)
{
    const double margin = vec2_length(cord->sag) + cord->reach;
    return bounds_join(bounds_around(cord->start, margin), bounds_around(cord->end, margin));
}

static void add_point(CordPath *path, const Cord *cord, double share, Vec2 aside)
{
    path->points[path->count++] =
        vec2_add(vec2_add_scaled(cord->start, vec2_sub(cord->end, cord->start), share), aside);
}

static void add_coils(CordPath *path, const Cord *cord)
{
    const Vec2 across = vec2_left(vec2_direction(vec2_sub(cord->end, cord->start)));
    add_point(path, cord, COIL_LEAD, (Vec2){0, 0});
    for (int i = 0; i < COIL_CORNERS; i++)
        add_point(path, cord, COIL_LEAD + (1 - 2 * COIL_LEAD) * (i + 0.5) / COIL_CORNERS,
                  vec2_scale(across, i % 2 ? cord->reach : -cord->reach));
    add_point(path, cord, 1 - COIL_LEAD, (Vec2){0, 0});
}

static void add_sag(CordPath *path, const Cord *cord)
{
    for (int i = 1; i < SAG_LEGS; i++) {
        const double share = (double)i / SAG_LEGS;
        add_point(path, cord, share, vec2_scale(cord->sag, 4 * share * (1 - share)));
    }
}

CordPath cord_path(const Cord *cord)
{
    CordPath path = {{cord->start}, 1};
    if (cord->reach > 0)
        add_coils(&path, cord);
    else if (vec2_square(cord->sag) > 0)
        add_sag(&path, cord);
    path.points[path.count++] = cord->end;
    return path;
}
