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
    const Vec2 period = rules_period(rules);
    const double half = lesser(period.x, period.y) / 2;
    if (link->length != UNSET && link->length >= half)
        return error_set(
            error,
            "where edges are periodic a link goes the nearest way, so it must be shorter "
            "than half the box, %g, not %g",
            half, link->length);
    const Vec2 pivot = link->pivot;
    *key = pivot.x < 0 || pivot.x > size.x ? KEY_X : KEY_Y;
    return link->b != NO_BALL ||
           (*key == KEY_Y &&
            (!rules_wraps_upwards(rules) || (pivot.y >= 0 && pivot.y <= size.y))) ||
           error_set(error, "where edges are periodic its pivot must lie within the %g x %g box",
                     size.x, size.y);
}

/* m, of a string that no ball moves: from its first point to its last, or on to its pivot. */
static double length_beyond(const Link *link)
{
    if (link->over.count == 0)
        return 0;
    const Vec2 end = link->b == NO_BALL ? link->pivot : link->over.points[link->over.count - 1];
    return link_span(link, &(Rules){0}, link->over.points[0], end).length;
}

const Ball *links_hang(World *world, Link *link)
{
    if (link->angle == UNSET)
        return NULL;
    Ball *ball = &world->balls[world_find(world, link->a)];
    const Vec2 turned = vec2_at_degrees(link->angle);
    const Vec2 arm = vec2_scale((Vec2){turned.y, -turned.x}, link->length - length_beyond(link));
    ball->position = rules_wrap(
        &world->rules, vec2_add(link->over.count > 0 ? link->over.points[0] : link->pivot, arm));
    link->angle = UNSET;
    link->offset = (Vec2){0, 0};
    return ball;
}

bool links_check_alone(const Rules *rules, const Link *link, KeyId *key, Error *error)
{
    if (!check_other_end(link, key, error))
        return false;
    *key = KEY_OVER;
    if (link->over.count > 0 && link->kind != LINK_STRING)
        return error_set(error, "only a string can run over points, not a rod or a spring");
    if (link->over.count > 0 && rules_wraps(rules))
        return error_set(error, "a string cannot run over points where edges are periodic");
    *key = KEY_ANGLE;
    if (link->angle != UNSET && (link->b != NO_BALL || link->length == UNSET))
        return error_set(error, "angle puts ball a in its place, so it needs a pivot and a length");
    *key = KEY_LENGTH;
    if (link->over.count > 0 && link->length <= length_beyond(link))
        return error_set(error, "its length must be more than the %g that runs over its points",
                         length_beyond(link));
    if (link->kind != LINK_SPRING && link->length < SMALLEST_MAGNITUDE)
        return error_set(error,
                         "only a spring can have length 0; give it a length, with its ends apart");
    return !rules_wraps(rules) || check_periodic(rules, link, key, error);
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
    return world_link_span(world, link).length;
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
    for (uint32_t i = 0; i < links->count; i++) {
        Link *link = &links->parts[i].link;
        if (!fits_within(world, link, RUNNING_MISFIT))
            link->length = distance_of(world, link);
        const Vec2 offset = world_link_offset(world, link);
        link->offset = (Vec2){0, 0};
        if (!vec2_equal(offset, world_link_offset(world, link)))
            link->offset = offset;
    }
}

bool links_are_strained(const World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++)
        if (!fits_within(world, &links->parts[i].link, RUNNING_MISFIT))
            return true;
    return false;
}
