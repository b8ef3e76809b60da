#include "scene/pull.h"

#include "scene/links.h"

enum { MOST_PULLS = 200000 };
static const double ROUND_OFF = 1e-9; /* of a link's length */

static void shift(World *world, BallId id, Vec2 direction, double distance)
{
    Vec2 *position = &world->balls[world_find(world, id)].position;
    *position = rules_wrap(&world->rules, vec2_add_scaled(*position, direction, distance));
}

/* Both ends move alike, whatever their masses, or a heavy ball would hardly follow a light one.
 * Returns whether the link was out. */
static bool pull(World *world, const Link *link, BallId fixed)
{
    const Vec2 offset = world_link_offset(world, link);
    const double misfit = links_misfit(link, vec2_length(offset));
    if (fabs(misfit) <= ROUND_OFF * link->length)
        return false;
    const bool a_moves = link->a != fixed;
    const bool b_moves = link->b != fixed && link->b != NO_BALL;
    const double share = a_moves && b_moves ? misfit / 2 : misfit;
    if (a_moves)
        shift(world, link->a, vec2_direction(offset), share);
    if (b_moves)
        shift(world, link->b, vec2_direction(offset), -share);
    return true;
}

/* Returns whether any link was out. */
static bool pull_all(World *world, BallId fixed)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    uint32_t pulls = 0;
    for (bool out = links->count > 0; out && pulls < MOST_PULLS; pulls += out ? links->count : 0) {
        out = false;
        for (uint32_t i = 0; i < links->count; i++)
            out |= pull(world, &links->parts[i].link, fixed);
    }
    return pulls > 0;
}

bool pull_links_to_length(World *world, BallId placed)
{
    if (!pull_all(world, placed))
        return false;
    if (placed != NO_BALL)
        pull_all(world, NO_BALL);
    return true;
}
