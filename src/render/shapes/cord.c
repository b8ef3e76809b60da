#include "render/shapes/cord.h"

enum { SAG_LEGS = 16, COIL_CORNERS = 10 };
static const double COIL_REACH = 0.6; /* of the smaller ball's radius */
static const double COIL_LEAD = 0.08; /* of the spring, straight at each end */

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
    if (rules->boundary != BOUNDARY_WALLS)
        return sag;
    const Vec2 middle = vec2_scale(vec2_add(cord->start, cord->end), 0.5);
    return vec2_sub(rules_confine(rules, vec2_add(middle, sag), 0), middle);
}

Cord cord_of(const World *world, const Link *link)
{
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
