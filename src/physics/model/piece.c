#include "physics/model/piece.h"

#include "physics/tolerances.h"

bool piece_arc_spans(const Piece *arc, Vec2 offset)
{
    const bool after_start = vec2_dot(vec2_left(vec2_sub(arc->start, arc->axis)), offset) >= 0;
    const bool before_end = vec2_dot(vec2_left(vec2_sub(arc->end, arc->axis)), offset) <= 0;
    return arc->major ? after_start || before_end : after_start && before_end;
}

/* From an arc's centre towards the point half way along it. */
static Vec2 middle_of(const Piece *arc)
{
    const Vec2 chord = vec2_sub(arc->end, arc->start);
    if (vec2_square(chord) == 0)
        return vec2_scale(vec2_direction(vec2_sub(arc->start, arc->axis)), arc->major ? -1 : 1);
    return vec2_direction((Vec2){chord.y, -chord.x});
}

void piece_halve_arc(Piece *first, Piece *second)
{
    first->end = second->start = vec2_add_scaled(first->axis, middle_of(first), first->extent);
    first->major = second->major = false;
}

Touch piece_touch_arc(const Piece *piece, Vec2 centre, double reach)
{
    const Vec2 offset = vec2_sub(centre, piece->axis);
    const double distance = vec2_length(offset);
    /* A ball that fills a cup touches all of it, and the middle stands for that. */
    if (distance <= TOUCHING * reach && !piece->major)
        return (Touch){middle_of(piece), piece->extent - reach, 0, false};
    const Vec2 outwards = vec2_direction(offset);
    if (!piece_arc_spans(piece, outwards)) {
        const bool start_is_nearer =
            vec2_square(vec2_sub(centre, piece->start)) < vec2_square(vec2_sub(centre, piece->end));
        return piece_touch_point(start_is_nearer ? piece->start : piece->end, centre, reach, true);
    }
    const double sign = distance > piece->extent ? 1 : -1;
    return (Touch){vec2_scale(outwards, -sign), fabs(distance - piece->extent) - reach,
                   distance > 0 ? sign / distance : 0, false};
}

Bounds piece_bounds(const Piece *piece)
{
    Bounds bounds = bounds_join(bounds_around(piece->start, piece->thickness),
                                bounds_around(piece->end, piece->thickness));
    Vec2 spoke = {piece->extent, 0};
    for (int quarter = 0; piece->shape == PIECE_ARC && quarter < 4; quarter++) {
        if (piece_arc_spans(piece, spoke))
            bounds =
                bounds_join(bounds, bounds_around(vec2_add(piece->axis, spoke), piece->thickness));
        spoke = vec2_left(spoke);
    }
    return bounds;
}

size_t piece_count_of(const Part *part)
{
    const Obstacle *obstacle = &part->obstacle;
    return part->kind == THING_WALL  ? obstacle->line.count - 1
           : part->kind == THING_PEG ? (size_t)obstacle->rows * obstacle->columns
                                     : 1;
}

static Piece piece_of_wall(const Obstacle *wall, size_t index)
{
    const Vec2 start = wall->line.points[index];
    const Vec2 end = wall->line.points[index + 1];
    const Vec2 way = vec2_sub(end, start);
    if (vec2_length(way) == 0)
        return piece_disk(start, wall->thickness / 2);
    return (Piece){.start = start,
                   .end = end,
                   .thickness = wall->thickness / 2,
                   .extent = vec2_length(way),
                   .axis = vec2_direction(way),
                   .shape = PIECE_SEGMENT};
}

static Piece piece_of_pegs(const Obstacle *pegs, size_t index)
{
    const size_t row = index / pegs->columns;
    const double across =
        (double)(index % pegs->columns) - (pegs->columns - 1) / 2.0 + (double)(row % 2) / 2;
    const Vec2 offset = {across, -(double)row * sqrt(0.75)};
    return piece_disk(index == 0 && pegs->columns == 1
                          ? pegs->centre
                          : vec2_add_scaled(pegs->centre, offset, pegs->spacing),
                      pegs->radius);
}

static Piece piece_of_arc(const Obstacle *arc)
{
    const double remainder = fmod(arc->to - arc->from, 360);
    const double turn = remainder > 0 ? remainder : remainder + 360;
    const bool whole = turn == 360 || arc->to - arc->from > 360;
    const Vec2 start = vec2_add_scaled(arc->centre, vec2_at_degrees(arc->from), arc->radius);
    return (Piece){
        .start = start,
        .end = whole ? start : vec2_add_scaled(arc->centre, vec2_at_degrees(arc->to), arc->radius),
        .thickness = arc->thickness / 2,
        .extent = arc->radius,
        .axis = arc->centre,
        .shape = PIECE_ARC,
        .major = whole || turn > 180};
}

Piece piece_of(const Part *part, size_t index)
{
    return part->kind == THING_WALL  ? piece_of_wall(&part->obstacle, index)
           : part->kind == THING_PEG ? piece_of_pegs(&part->obstacle, index)
                                     : piece_of_arc(&part->obstacle);
}
