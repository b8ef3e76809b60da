#include "render/shapes/vectors.h"

#include "render/motion.h"
#include "render/speeds.h"

const char *const vectors_names[] = {"none", "velocity", "momentum", "forces", NULL};

static const double UNCROWDED = 12;       /* balls; among more, arrows are shorter */
static const double SHORTEST_ARROW = 0.5; /* columns */
static const double LONGEST_ON_PAPER = 2; /* times a typical arrow */

static bool is_seen(const Medium *medium, const Ball *ball, Vec2 tail)
{
    if (!medium->on_paper)
        return bounds_meet(bounds_around(ball->position, ball->radius), medium->view);
    return bounds_meet(bounds_around(ball->position, 0), medium->view) &&
           bounds_meet(bounds_around(tail, 0), medium->page);
}

double shapes_room_on_page(const Medium *medium, const ArrowShape *arrow)
{
    const Vec2 way = arrow->way;
    const Vec2 room = vec2_sub((Vec2){way.x > 0 ? medium->page.high.x : medium->page.low.x,
                                      way.y > 0 ? medium->page.high.y : medium->page.low.y},
                               arrow->tail);
    return 0.9 * fmin(fabs(room.x / way.x), fabs(room.y / way.y));
}

/* The share of its length that an arrow may keep. */
static double share_on_paper(const Medium *medium, const ArrowShape *arrow)
{
    return fmin(LONGEST_ON_PAPER * medium->arrow / vec2_length(arrow->way),
                shapes_room_on_page(medium, arrow));
}

/* Arrows start at the rim, and their scale follows the energy put in, not the present speeds: so
 * they can be compared before and after a collision. */
void shapes_add_vectors(Shapes *shapes, const Picture *picture, const Medium *medium)
{
    const World *world = picture->world;
    const bool momenta = picture->view.vectors == VECTORS_MOMENTUM;
    if (!momenta && picture->view.vectors != VECTORS_VELOCITY)
        return;
    const Totals totals = totals_of(world);
    const ReferenceFrame frame = motion_frame(world, &totals, picture->view.figures.centre_frame);
    const bool all = world->count <= MOST_ARROWS;
    const double scale = medium->arrow / sqrt(all ? greater(world->count / UNCROWDED, 1) : 1) /
                         speeds_typical(world, &totals) /
                         (momenta ? totals.mass / world->count : 1);
    ArrowShape arrows[MOST_ARROWS];
    size_t count = 0;
    double share = 1;
    for (uint32_t i = 0; isnormal(scale) && i < world->count; i++) {
        if (!all && world->tags[i].id != picture->view.selected)
            continue;
        const Ball *ball = &world->balls[i];
        const BallMotion motion = motion_of_ball(world, i, &frame);
        const Vec2 way = vec2_scale(momenta ? motion.momentum : motion.velocity, scale);
        const ArrowShape arrow = {
            vec2_add_scaled(ball->position, vec2_direction(way), ball->radius), way};
        if (!is_seen(medium, ball, arrow.tail))
            continue;
        arrows[count++] = arrow;
        share = medium->on_paper ? fmin(share, share_on_paper(medium, &arrow)) : 1;
    }
    for (ArrowShape *arrow = arrows; arrow < arrows + count; arrow++) {
        arrow->way = vec2_scale(arrow->way, share);
        if (vec2_length(arrow->way) <= SHORTEST_ARROW * medium->column)
            continue;
        shapes_add(shapes, (Shape){SHAPE_ARROW, ROLE_VECTOR, momenta ? INK_ACCENT : INK_BRIGHT,
                                   .arrow = *arrow});
        shapes->arrow_scale = scale * share;
        shapes->arrow_unit = momenta ? "kg m/s" : "m/s";
    }
}
