#include "scene/links.h"

#include "base/scalar.h"

/* Of the length. */
static const double MOST_MISFIT = 0.01;
static const double RUNNING_MISFIT = 1e-4;

static bool check_other_end(const Link *link, KeyId *key, Error *error)
{
    *key = link->b == NO_BALL ? KEY_NONE : KEY_B;
    if (link->b == NO_BALL && (link->pivot.x == UNSET || link->pivot.y == UNSET))
        return error_set(error, "its other end needs a ball b, or both x and y for a pivot");
    return link->a != link->b ||
           error_set(error, "a and b are both ball %u; they must differ", (unsigned)link->a);
}

static bool check_periodic(const Rules *rules, const Link *link, KeyId *key, Error *error)
{
    const Vec2 size = rules->size;
    const double half = lesser(size.x, size.y) / 2;
    if (link->length != UNSET && link->length >= half)
        return error_set(error,
                         "in a periodic world a link goes the nearest way, so it must be shorter "
                         "than half the box, %g, not %g",
                         half, link->length);
    const Vec2 pivot = link->pivot;
    *key = pivot.x < 0 || pivot.x > size.x ? KEY_X : KEY_Y;
    return link->b != NO_BALL || (*key == KEY_Y && pivot.y >= 0 && pivot.y <= size.y) ||
           error_set(error, "in a periodic world its pivot must lie within the %g x %g box", size.x,
                     size.y);
}

bool links_check_alone(const Rules *rules, const Link *link, KeyId *key, Error *error)
{
    if (!check_other_end(link, key, error))
        return false;
    *key = KEY_LENGTH;
    if (link->kind != LINK_SPRING && link->length < SMALLEST_MAGNITUDE)
        return error_set(error,
                         "only a spring can have length 0; give it a length, with its ends apart");
    return rules->boundary != BOUNDARY_PERIODIC || check_periodic(rules, link, key, error);
}

bool links_check_ends(const World *world, const Link *link, KeyId *key, Error *error)
{
    *key = world_find(world, link->a) == NO_INDEX ? KEY_A : KEY_B;
    const BallId id = *key == KEY_A ? link->a : link->b;
    return id == NO_BALL || world_find(world, id) != NO_INDEX ||
           error_set(error, "there is no ball %u", (unsigned)id);
}

static double distance_of(const World *world, const Link *link)
{
    return vec2_length(world_link_offset(world, link));
}

double links_misfit(const Link *link, double distance)
{
    const double stretch = distance - link->length;
    return link->kind == LINK_ROD ? stretch : link->kind == LINK_STRING ? greater(stretch, 0) : 0;
}

static bool fits_within(const World *world, const Link *link, double share)
{
    return fabs(links_misfit(link, distance_of(world, link))) <= share * link->length;
}

bool links_fits(const World *world, const Link *link)
{
    return fits_within(world, link, MOST_MISFIT);
}

bool links_check_fit(const World *world, const Link *link, KeyId *key, Error *error)
{
    *key = KEY_LENGTH;
    return links_fits(world, link) || error_set(error,
                                                "a %s of length %g cannot join ends that are %g "
                                                "apart; move them, or leave the length out",
                                                link->kind == LINK_ROD ? "rod" : "string",
                                                link->length, distance_of(world, link));
}

void links_measure(World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++)
        if (links->parts[i].link.length == UNSET)
            links->parts[i].link.length = distance_of(world, &links->parts[i].link);
}

void links_refit(World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++)
        if (!links_fits(world, &links->parts[i].link))
            links->parts[i].link.length = distance_of(world, &links->parts[i].link);
}

bool links_are_strained(const World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++)
        if (!fits_within(world, &links->parts[i].link, RUNNING_MISFIT))
            return true;
    return false;
}
