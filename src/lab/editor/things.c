#include "lab/editor/things.h"

#include "scene/fields.h"
#include "scene/parts.h"

static const double NEW_RADIUS_SHARE = 0.08; /* of the box's shorter side, in an empty world */
static const ThingKind PLACED_KINDS[] = {THING_BALL,   THING_WALL,   THING_PEG,   THING_ARC,
                                         THING_SOURCE, THING_POCKET, THING_PROBE, THING_LINK};

bool things_get(const World *world, Thing thing, Record *record)
{
    if (thing.kind == THING_BALL)
        return schema_get(world, SECTION_BALL, world_find(world, thing.id), record);
    const Part *part = thing.kind == THING_NONE ? NULL : apparatus_find(&world->apparatus, thing);
    if (part)
        record->part = *part;
    return part != NULL;
}

static uint32_t count_of(const World *world, ThingKind kind)
{
    return kind == THING_BALL ? world->count : world->apparatus.lists[kind].count;
}

static Thing thing_at(const World *world, ThingKind kind, uint32_t index)
{
    return (Thing){kind, kind == THING_BALL ? world->tags[index].id
                                            : world->apparatus.lists[kind].parts[index].tag.id};
}

static Vec2 ball_place(const World *world, BallId id)
{
    return world->balls[world_find(world, id)].position;
}

/* Of a source, a pocket or a probe. An edge that was not given is that of the box. */
static Bounds finite_bounds(const World *world, const Part *part)
{
    const Vec2 size = world->rules.size;
    if (part->kind == THING_SOURCE)
        return source_bounds(&part->source, size);
    const Bounds edges = region_bounds(&part->region);
    return (Bounds){{isinf(edges.low.x) ? lesser(0, edges.high.x) : edges.low.x,
                     isinf(edges.low.y) ? lesser(0, edges.high.y) : edges.low.y},
                    {isinf(edges.high.x) ? greater(size.x, edges.low.x) : edges.high.x,
                     isinf(edges.high.y) ? greater(size.y, edges.low.y) : edges.high.y}};
}

static double distance_to_segment(Vec2 start, Vec2 along, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, start);
    const double square = vec2_square(along);
    const double share = square > 0 ? clamp(vec2_dot(offset, along) / square, 0, 1) : 0;
    return vec2_length(vec2_add_scaled(offset, along, -share));
}

static double distance_to_link(const World *world, const Link *link, Vec2 point)
{
    const Vec2 end = link->b == NO_BALL ? link->pivot : ball_place(world, link->b);
    const Polyline over = link->over;
    double least =
        distance_to_segment(ball_place(world, link->a), world_link_offset(world, link), point);
    for (uint32_t i = 0; i < over.count; i++) {
        const Vec2 next = i + 1 < over.count ? over.points[i + 1] : end;
        least = lesser(least,
                       distance_to_segment(over.points[i], vec2_sub(next, over.points[i]), point));
    }
    return least;
}

static double distance_to(const World *world, const Part *part, Vec2 point)
{
    if (part->kind == THING_LINK)
        return distance_to_link(world, &part->link, point);
    if (part->kind == THING_POCKET && region_is_circle(&part->region))
        return greater(vec2_length(vec2_sub(point, part->region.centre)) - part->region.radius, 0);
    if (!thing_is_obstacle(part->kind))
        return vec2_length(vec2_sub(point, bounds_nearest(finite_bounds(world, part), point)));
    double least = HUGE_VAL;
    for (size_t i = 0, count = piece_count_of(part); i < count; i++) {
        const Piece piece = piece_of(part, i);
        least = lesser(least, piece_touch(&piece, point, 0).gap);
    }
    return least;
}

uint32_t things_ball_near(const World *world, Vec2 point, double within)
{
    uint32_t nearest = NO_INDEX;
    for (uint32_t i = 0; i < world->count; i++) {
        const double distance =
            vec2_length(rules_offset(&world->rules, point, world->balls[i].position)) -
            world->balls[i].radius;
        if (distance < within) {
            within = distance;
            nearest = i;
        }
    }
    return nearest;
}

Thing things_near(const World *world, Vec2 point, double within)
{
    const uint32_t ball = things_ball_near(world, point, within);
    Thing nearest = ball == NO_INDEX ? NO_THING : thing_at(world, THING_BALL, ball);
    if (things_ball_near(world, point, 0) != NO_INDEX)
        return nearest;
    for (size_t k = 1; k < COUNT_OF(PLACED_KINDS); k++) {
        const PartList *list = &world->apparatus.lists[PLACED_KINDS[k]];
        for (uint32_t i = 0; i < list->count; i++) {
            const Part *part = &list->parts[i];
            const double distance = distance_to(world, part, point);
            /* A region would otherwise hide all that stands in it. */
            const bool behind = (part->kind == THING_PROBE || part->kind == THING_POCKET) &&
                                nearest.kind != THING_NONE && nearest.kind != part->kind;
            if (distance < within && !behind) {
                within = distance;
                nearest = thing_at(world, part->kind, i);
            }
        }
    }
    return nearest;
}

Thing things_next(const World *world, Thing thing, int step)
{
    Thing first = NO_THING;
    bool passed = false;
    for (size_t k = 0; k < COUNT_OF(PLACED_KINDS); k++) {
        const ThingKind kind = PLACED_KINDS[step > 0 ? k : COUNT_OF(PLACED_KINDS) - 1 - k];
        const uint32_t count = count_of(world, kind);
        for (uint32_t i = 0; i < count; i++) {
            const Thing next = thing_at(world, kind, step > 0 ? i : count - 1 - i);
            if (passed)
                return next;
            if (first.kind == THING_NONE)
                first = next;
            passed = next.kind == thing.kind && next.id == thing.id;
        }
    }
    return first;
}

static Vec2 midway(Vec2 a, Vec2 b)
{
    return vec2_scale(vec2_add(a, b), 0.5);
}

Vec2 things_place(const World *world, Thing thing)
{
    if (thing.kind == THING_BALL)
        return ball_place(world, thing.id);
    const Part *part = apparatus_find(&world->apparatus, thing);
    if (thing.kind == THING_ARC) {
        const Obstacle *arc = &part->obstacle;
        const double sweep = arc->to - arc->from + (arc->to < arc->from ? 360 : 0);
        return vec2_add_scaled(arc->centre, vec2_at_degrees(arc->from + sweep / 2), arc->radius);
    }
    if (thing.kind == THING_WALL)
        return midway(part->obstacle.line.points[0], part->obstacle.line.points[1]);
    return things_handle(world, part, WHOLE_PART);
}

Polyline *things_corners(Part *part)
{
    return part->kind == THING_WALL   ? &part->obstacle.line
           : part->kind == THING_LINK ? &part->link.over
                                      : NULL;
}

static Polyline corners_of(Part part)
{
    const Polyline *corners = things_corners(&part);
    return corners ? *corners : (Polyline){NULL, 0};
}

uint32_t things_corner_count(const Part *part)
{
    return corners_of(*part).count;
}

uint32_t things_corner_near(const Part *part, Vec2 point, double within)
{
    const Polyline corners = corners_of(*part);
    uint32_t nearest = WHOLE_PART;
    for (uint32_t i = 0; i < corners.count; i++) {
        const double distance = vec2_length(vec2_sub(corners.points[i], point));
        if (distance < within) {
            within = distance;
            nearest = i;
        }
    }
    return nearest;
}

Vec2 things_handle(const World *world, const Part *part, uint32_t corner)
{
    const Polyline corners = corners_of(*part);
    if (corner < corners.count)
        return corners.points[corner];
    if (corners.count > 0 && (part->kind == THING_WALL || part->link.b != NO_BALL))
        return corners.points[0];
    if (thing_is_obstacle(part->kind))
        return part->obstacle.centre;
    if (part->kind == THING_LINK)
        return part->link.b == NO_BALL
                   ? part->link.pivot
                   : midway(ball_place(world, part->link.a), ball_place(world, part->link.b));
    if (part->kind == THING_POCKET && region_is_circle(&part->region))
        return part->region.centre;
    const Bounds bounds = finite_bounds(world, part);
    return midway(bounds.low, bounds.high);
}

static Bounds shifted(Bounds bounds, Vec2 shift)
{
    return (Bounds){vec2_add(bounds.low, shift), vec2_add(bounds.high, shift)};
}

void things_move(const World *world, Part *part, uint32_t corner, Vec2 place, Vec2 *points)
{
    const Vec2 handle = things_handle(world, part, corner);
    const Vec2 shift = vec2_sub(place, handle);
    Polyline *line = things_corners(part);
    if (line && (part->kind == THING_WALL || corner != WHOLE_PART)) {
        for (uint32_t i = 0; i < line->count; i++)
            points[i] = corner == WHOLE_PART || corner == i
                            ? vec2_add(place, vec2_sub(line->points[i], handle))
                            : line->points[i];
        line->points = points;
        if (part->kind == THING_LINK)
            part->link.length = UNSET; /* so that the balls stay where they are */
    } else if (thing_is_obstacle(part->kind)) {
        part->obstacle.centre = place;
    } else if (part->kind == THING_LINK) {
        part->link.pivot = place;
    } else if (part->kind == THING_SOURCE) {
        const Bounds bounds = shifted(finite_bounds(world, part), shift);
        part->source.recipe.x = (Range){bounds.low.x, bounds.high.x};
        part->source.recipe.y = (Range){bounds.low.y, bounds.high.y};
    } else if (region_is_circle(&part->region)) {
        part->region.centre = place;
    } else {
        part->region.bounds = shifted(part->region.bounds, shift);
    }
}

BallRecord things_new_ball(const World *world, uint32_t model)
{
    BallRecord record = fields_new_ball(world, world->last_id);
    record.ball.radius = NEW_RADIUS_SHARE * lesser(world->rules.size.x, world->rules.size.y);
    if (world->count > 0) {
        const Ball *like = &world->balls[model == NO_INDEX ? world->count - 1 : model];
        record.ball.radius = like->radius;
        record.ball.mass = like->mass;
    }
    return record;
}

Part things_new_part(const World *world, ThingKind kind)
{
    uint32_t highest = 0;
    for (uint32_t i = 0; i < count_of(world, kind); i++)
        if (thing_at(world, kind, i).id > highest)
            highest = thing_at(world, kind, i).id;
    return parts_new(&world->rules, (Thing){kind, highest + 1});
}
