#include "physics/contact/surfaces.h"

#include "physics/collide/fixtures.h"

#include <float.h>

/* Of the ball's radius. */
static const double SEAM = 0.01;    /* an end that stands out less than this is part of a joint */
static const double DEEPEST = 0.45; /* with the longest move, a centre stays on its own side */
static const double WARM_DEPTH = 0.01; /* down to here, a warm side lets nothing rest on it */

Slot surfaces_stand_in(const BatchList *list, const World *world, Slot slot, const Ball *ball,
                       const Touch *touch)
{
    const double seam = SEAM * ball->radius;
    if (!touch->at_end || touch->gap > seam)
        return NO_INDEX;
    const Batch *own = &list->batches[slot / LANES];
    const Ball point = {
        .position = vec2_add_scaled(ball->position, touch->normal, ball->radius + touch->gap)};
    for (Edge edge = list->first_edge[own->a[slot % LANES]]; edge != NO_INDEX;
         edge = list->next_edge[edge]) {
        const Slot other = edge_slot(edge);
        const Fixture fixture = list->batches[other / LANES].b[other % LANES];
        if (other == slot || batch_kind(list, other / LANES) != CONSTRAINT_FIXTURE ||
            fixture_touch(world, fixture, &point, NULL).gap > seam)
            continue;
        const Touch rival = fixture_touch(world, fixture, ball, NULL);
        if (!rival.at_end || rival.gap < touch->gap ||
            (rival.gap == touch->gap && fixture < own->b[slot % LANES]))
            return other;
    }
    return NO_INDEX;
}

/* Whether the ball's centre has gone through the line since the contact was last measured. */
static bool has_crossed(const Batch *batch, unsigned lane, const Ball *ball, const Touch *touch)
{
    return !touch->at_end && batch->gap[lane] < ball->radius / 2 &&
           vec2_dot(touch->normal, batch_normal(batch, lane)) < -0.5;
}

/* Returns the gap. */
static double set_plane(BatchList *list, const World *world, Slot slot, const Touch *touch)
{
    Batch *batch = &list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    const Ball *ball = &world->balls[batch->a[lane]];
    const Slot stand_in = surfaces_stand_in(list, world, slot, ball, touch);
    if (stand_in != NO_INDEX) {
        Batch *bearer = &list->batches[stand_in / LANES];
        bearer->normal_impulse[stand_in % LANES] += batch->normal_impulse[lane];
        batch->normal_impulse[lane] = 0;
        batch_fill_spares(bearer);
    }
    const double gap = stand_in == NO_INDEX ? touch->gap : ball->radius;
    batch->normal_x[lane] = touch->normal.x;
    batch->normal_y[lane] = touch->normal.y;
    batch->reach[lane] = gap + vec2_dot(ball->position, touch->normal);
    return gap;
}

void surfaces_measure(BatchList *list, const World *world, Slot slot)
{
    Batch *batch = &list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    const Ball *ball = &world->balls[batch->a[lane]];
    const Touch touch = fixture_touch(world, batch->b[lane], ball, NULL);
    if (!has_crossed(batch, lane, ball, &touch))
        batch->gap[lane] = set_plane(list, world, slot, &touch);
}

static void place_piece(BatchList *list, World *world, Slot slot)
{
    const Batch *batch = &list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    Ball *ball = &world->balls[batch->a[lane]];
    Touch touch = fixture_touch(world, batch->b[lane], ball, NULL);
    if (has_crossed(batch, lane, ball, &touch)) {
        const double reach =
            ball->radius + apparatus_piece(&world->apparatus, batch->b[lane])->thickness;
        touch = (Touch){vec2_scale(touch.normal, -1), -touch.gap - 2 * reach, 0, false};
    }
    const double excess = touch.gap + DEEPEST * ball->radius;
    if (excess < 0) {
        ball->position =
            rules_wrap(&world->rules, vec2_add_scaled(ball->position, touch.normal, excess));
        touch.gap -= excess;
    }
    set_plane(list, world, slot, &touch);
}

void surfaces_place(BatchList *list, World *world)
{
    for (Side side = SIDE_LEFT; world->apparatus.has_sides && side < SIDE_NONE; side++) {
        const double speed = apparatus_stroke(&world->apparatus, side, world->time).speed;
        for (size_t i = list->sides[side].first; i < list->sides[side].end; i++) {
            list->surface_speeds[i] = lanes_all(-speed);
            for (unsigned lane = 0; lane < LANES; lane++)
                list->batches[i].reach[lane] =
                    side_place(&world->rules, side) - world->balls[list->batches[i].a[lane]].radius;
        }
    }
    for (size_t i = list->pieces.first; i < list->pieces.end; i++) {
        list->surface_speeds[i] = lanes_all(0);
        for (unsigned lane = 0, size = batch_size(&list->batches[i]); lane < size; lane++)
            place_piece(list, world, (Slot)(i * LANES + lane));
        batch_fill_spares(&list->batches[i]);
    }
}

static void aim_at_side(BatchList *list, const World *world, Side side, double substep)
{
    const Apparatus *apparatus = &world->apparatus;
    const double speed = (world->rules.insets[side] -
                          apparatus_stroke(apparatus, side, world->time + substep).inset) /
                         substep;
    const bool warm = apparatus_is_warm(apparatus, side) && apparatus->sides[side].temperature > 0;
    for (size_t i = list->sides[side].first; i < list->sides[side].end; i++) {
        const Batch *batch = &list->batches[i];
        for (unsigned lane = 0; lane < LANES; lane++)
            list->surface_speeds[i][lane] =
                warm && batch->gap[lane] > -WARM_DEPTH * world->balls[batch->a[lane]].radius
                    ? DBL_MAX
                    : speed;
    }
}

double surfaces_aim(BatchList *list, const World *world, double substep)
{
    for (Side side = SIDE_LEFT; world->apparatus.has_sides && side < SIDE_NONE; side++)
        aim_at_side(list, world, side, substep);
    double work = 0;
    for (size_t i = list->pieces.first; i < list->pieces.end; i++) {
        const Batch *batch = &list->batches[i];
        for (unsigned lane = 0; lane < LANES; lane++) {
            if (batch->gap[lane] > 0 && batch->normal_impulse[lane] == 0)
                continue;
            const Ball *ball = &world->balls[batch->a[lane]];
            const Touch touch = fixture_touch(world, batch->b[lane], ball, NULL);
            const double along = vec2_dot(ball->velocity, vec2_left(touch.normal));
            const double speed = touch.curvature * along * along * substep / 2;
            list->surface_speeds[i][lane] = speed;
            if (batch->normal_impulse[lane] > 0 && !batch_lane_is_spare(batch, lane))
                work -= ball->mass * world->rules.gravity * substep * speed * touch.normal.y;
        }
    }
    return work;
}
