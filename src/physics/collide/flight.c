#include "physics/collide/flight.h"

#include "physics/collide/roots.h"

#include <float.h>

/* A ball that would overlap by less than this share of its size is only sliding past. */
static const double GRAZE = 1e-12;

static double round_off(const Flight *flight, double size)
{
    return GRAZE * size + 4 * DBL_EPSILON * (fabs(flight->position.x) + fabs(flight->position.y));
}

Bounds flight_bounds(const Flight *flight, double time, double reach)
{
    Bounds bounds = bounds_join(bounds_around(flight->position, reach),
                                bounds_around(flight_at(flight, time), reach));
    const double turns[] = {-flight->velocity.x / flight->acceleration.x,
                            -flight->velocity.y / flight->acceleration.y};
    for (size_t i = 0; i < COUNT_OF(turns); i++)
        if (turns[i] > 0 && turns[i] < time)
            bounds = bounds_join(bounds, bounds_around(flight_at(flight, turns[i]), reach));
    return bounds;
}

double flight_time_to_cover(const Flight *flight, double distance)
{
    const double square = vec2_square(flight->velocity);
    return 2 * distance /
           (sqrt(square) + sqrt(square + 2 * vec2_length(flight->acceleration) * distance));
}

static double first_of(Closings closings)
{
    return closings.count > 0 ? closings.times[0] : HUGE_VAL;
}

double flight_time_to_plane(const Flight *flight, Vec2 normal, double gap, double size,
                            double limit)
{
    const Polynomial closing = {
        {gap, -vec2_dot(flight->velocity, normal), -vec2_dot(flight->acceleration, normal) / 2}};
    return first_of(roots_closings(&closing, limit, round_off(flight, size)));
}

/* From outside with a `sign` of 1, and from inside with -1. */
static Closings meet_circle(const Flight *flight, Vec2 centre, double radius, double sign,
                            double limit)
{
    const Vec2 x = vec2_sub(flight->position, centre);
    const Vec2 v = flight->velocity;
    const Vec2 a = flight->acceleration;
    const Polynomial gap = {{sign * (vec2_square(x) - radius * radius), sign * 2 * vec2_dot(x, v),
                             sign * (vec2_square(v) + vec2_dot(x, a)), sign * vec2_dot(v, a),
                             sign * vec2_square(a) / 4}};
    return roots_closings(&gap, limit, 2 * radius * round_off(flight, radius));
}

/* A quick test: its path keeps within a sag of its chord. */
static bool may_come_within(const Flight *flight, Vec2 point, double reach, double limit)
{
    const Vec2 way = vec2_sub(point, flight->position);
    const Vec2 chord = vec2_sub(flight_at(flight, limit), flight->position);
    const double along = clamp(vec2_dot(way, chord) / vec2_square(chord), 0, 1);
    const double range =
        reach + (fabs(flight->acceleration.x) + fabs(flight->acceleration.y)) * limit * limit / 8;
    return vec2_square(vec2_add_scaled(way, chord, -along)) <= range * range;
}

double flight_time_to_disk(const Flight *flight, Vec2 centre, double reach, double limit)
{
    const double pull = vec2_square(flight->acceleration);
    if (isinf(limit) && pull > 0) {
        const double distance = vec2_length(vec2_sub(centre, flight->position)) + reach;
        limit = 2 * vec2_length(flight->velocity) / sqrt(pull) + sqrt(2 * distance / sqrt(pull));
    }
    if (pull > 0 && !may_come_within(flight, centre, reach, limit))
        return HUGE_VAL;
    return first_of(meet_circle(flight, centre, reach, 1, limit));
}

double flight_time_to_leave(const Flight *flight, Vec2 centre, double radius, double limit)
{
    return first_of(meet_circle(flight, centre, radius, -1, limit));
}

static double time_to_face(const Flight *flight, double reach, const Piece *piece, double limit)
{
    double first = HUGE_VAL;
    for (int sign = -1; sign <= 1; sign += 2) {
        const Vec2 normal = vec2_scale(vec2_left(piece->axis), sign);
        const double gap = vec2_dot(vec2_sub(piece->start, flight->position), normal) - reach;
        const double time = flight_time_to_plane(flight, normal, gap, reach, lesser(first, limit));
        if (isinf(time))
            continue;
        const Vec2 there = vec2_sub(flight_at(flight, time), piece->start);
        const double along = vec2_dot(there, piece->axis);
        if (vec2_dot(there, normal) < 0 && along >= 0 && along <= piece->extent)
            first = time;
    }
    return first;
}

static double time_to_curve(const Flight *flight, double reach, const Piece *piece, double limit)
{
    double first = HUGE_VAL;
    for (int sign = piece->extent > reach ? -1 : 1; sign <= 1; sign += 2) {
        const Closings closings = meet_circle(flight, piece->axis, piece->extent + sign * reach,
                                              sign, lesser(first, limit));
        for (unsigned i = 0; i < closings.count; i++) {
            const Vec2 there = vec2_sub(flight_at(flight, closings.times[i]), piece->axis);
            if (sign * (vec2_length(there) - piece->extent) > 0 && piece_arc_spans(piece, there))
                first = lesser(first, closings.times[i]);
        }
    }
    return first;
}

double flight_time_to_piece(const Flight *flight, double radius, const Piece *piece, double limit)
{
    const double reach = radius + piece->thickness;
    if (piece->shape == PIECE_DISK)
        return flight_time_to_disk(flight, piece->start, reach, limit);
    double first =
        (piece->shape == PIECE_SEGMENT ? time_to_face : time_to_curve)(flight, reach, piece, limit);
    if (vec2_equal(piece->start, piece->end))
        return first;
    first = lesser(flight_time_to_disk(flight, piece->start, reach, lesser(first, limit)), first);
    return lesser(flight_time_to_disk(flight, piece->end, reach, lesser(first, limit)), first);
}

double flight_time_to_region(const Flight *flight, const Region *region, double limit)
{
    if (region_holds(region, flight->position))
        return 0;
    if (region_is_circle(region))
        return flight_time_to_disk(flight, region->centre, region->radius, limit);
    const Bounds *bounds = &region->bounds;
    const Vec2 normals[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const double places[] = {bounds->low.x, -bounds->high.x, bounds->low.y, -bounds->high.y};
    double first = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const double gap = places[i] - vec2_dot(flight->position, normals[i]);
        const double time =
            isfinite(gap) ? flight_time_to_plane(flight, normals[i], gap, 0, lesser(first, limit))
                          : HUGE_VAL;
        if (isinf(time))
            continue;
        /* On the edge that it crosses, round-off must not count against it. */
        const Vec2 there = flight_at(flight, time);
        const double slack = 4 * round_off(flight, 0) + 16 * DBL_EPSILON *
                                                            (fabs(there.x) + fabs(there.y) +
                                                             time * vec2_length(flight->velocity));
        if (bounds_meet(*bounds, bounds_around(there, slack)))
            first = time;
    }
    return first;
}
