#include "physics/contact/detect.h"

#include "physics/collide/approach.h"
#include "physics/collide/fixtures.h"
#include "physics/collide/flight.h"
#include "physics/contact/surfaces.h"

/* A load takes this many substeps to build up the slowest approach that counts as an impact. */
enum { LOADED_SUBSTEPS = 4 };

/* What is left of `speed` after that which a ball's resting contacts give it along `normal` in
 * LOADED_SUBSTEPS, signs aside. It stops at the first value that is not positive. */
static double less_load(double speed, const BatchList *list, uint32_t ball, Vec2 normal)
{
    for (Edge edge = list->first_edge[ball]; speed > 0 && edge != NO_INDEX;
         edge = list->next_edge[edge]) {
        const Batch *batch = &list->batches[edge_slot(edge) / LANES];
        const unsigned lane = edge_slot(edge) % LANES;
        speed -= LOADED_SUBSTEPS * edge_share(list, edge) * batch->normal_impulse[lane] *
                 fabs(batch->normal_x[lane] * normal.x + batch->normal_y[lane] * normal.y);
    }
    return speed;
}

/* Whether an approach is fast enough to be an impact. It is not if gravity or the balls' other
 * contacts could have built it up in a moment: bouncing would then only keep a pile buzzing. Only
 * their part along the normal counts, so that a slow Newton's cradle on the floor stays right. A
 * hollow or a shaker adds the acceleration `pressing`. */
static bool is_impact(const Substep *substep, const DueImpact *due, bool borne, double pressing)
{
    const Collision *collision = &due->collision;
    const Schedule *schedule = substep->schedule;
    if (detect_sinks_deep(substep, due))
        return true;
    /* An elastic ball never settles, so it bounces for as long as a flight outlasts a substep. */
    const double settling = impact_material(substep->world, collision).restitution < 1
                                ? schedule->resting_speed
                                : substep->world->rules.gravity * schedule->substep;
    double speed =
        due->speed - schedule->least_speed - (borne ? settling * fabs(collision->normal.y) : 0);
    speed -= greater(pressing, 0) * schedule->substep;
    /* A speck cannot keep a pile buzzing, and would sink far at speeds that are slow for the pile.
     */
    const bool b_is_speck = collision->b && collision->b->radius < schedule->planned_radius;
    const bool a_is_speck = collision->a->radius < schedule->planned_radius;
    if (!b_is_speck)
        speed = less_load(speed, substep->list, collision->index_a, collision->normal);
    if (collision->b && !a_is_speck)
        speed = less_load(speed, substep->list, collision->index_b, collision->normal);
    return speed > 0;
}

static bool detect_at_side(const Substep *substep, Batch *batch, unsigned lane, DueImpact *due)
{
    const World *world = substep->world;
    Collision *collision = &due->collision;
    const Side side = (Side)collision->fixture;
    const Stroke stroke = apparatus_stroke(&world->apparatus, side, world->time);
    collision->normal = side_normal(side);
    const double gap = batch->gap[lane] = side_gap(&world->rules, collision->a, side);
    const double speed = vec2_dot(collision->a->velocity, collision->normal) + stroke.speed;
    if (gap > 0 || speed <= 0)
        return false;
    const double acceleration =
        stroke.acceleration - substep_gravity_on(substep, collision->index_a) * collision->normal.y;
    due->ago = clamp(-approach_time_to_cover(gap, speed, acceleration), 0, substep->span);
    due->speed = speed - acceleration * due->ago;
    if (apparatus_is_warm(&world->apparatus, side) && world->apparatus.sides[side].temperature > 0)
        return true;
    return is_impact(substep, due, side == SIDE_FLOOR, stroke.acceleration);
}

static bool detect_at_piece(const Substep *substep, Slot slot, DueImpact *due)
{
    const World *world = substep->world;
    Collision *collision = &due->collision;
    const double gravity = substep_gravity_on(substep, collision->index_a);
    surfaces_measure(substep->list, world, slot);
    Ball ball = *collision->a;
    ball_fly(&ball, gravity, -substep->span);
    Vec2 shift;
    Touch touch = fixture_touch(world, collision->fixture, &ball, &shift);
    if (touch.gap > 0 || vec2_dot(ball.velocity, touch.normal) <= 0) {
        Flight flight = flight_of(&ball, gravity);
        flight.position = vec2_sub(flight.position, shift);
        const double delay = flight_time_to_piece(
            &flight, ball.radius, apparatus_piece(&world->apparatus, collision->fixture),
            substep->span);
        if (isinf(delay))
            return false;
        ball_fly(&ball, gravity, delay);
        touch = fixture_touch(world, collision->fixture, &ball, NULL);
        due->ago = substep->span - delay;
    } else {
        due->ago = substep->span;
    }
    collision->normal = touch.normal;
    due->speed = vec2_dot(ball.velocity, touch.normal);
    return is_impact(substep, due, touch.normal.y < 0,
                     -touch.curvature * vec2_square(ball.velocity)) &&
           surfaces_stand_in(substep->list, world, slot, &ball, &touch) == NO_INDEX;
}

static bool detect_in_pair(const Substep *substep, Batch *batch, unsigned lane, DueImpact *due)
{
    const Rules *rules = &substep->world->rules;
    Collision *collision = &due->collision;
    collision->index_b = batch->b[lane];
    collision->b = &substep->world->balls[collision->index_b];
    collision->spin_b = world_spin_at(substep->world, collision->index_b);
    const Vec2 offset = rules_offset(rules, collision->a->position, collision->b->position);
    const Vec2 velocity = vec2_sub(collision->b->velocity, collision->a->velocity);
    const double distance = vec2_length(offset);
    batch->gap[lane] = distance - batch->reach[lane];
    if (distance > 0) {
        const double inverse = 1 / distance;
        batch->normal_x[lane] = offset.x * inverse;
        batch->normal_y[lane] = offset.y * inverse;
    }

    const Vec2 earliest = vec2_add_scaled(offset, velocity, -substep->span);
    const Approach approach = approach_of(earliest, velocity, batch->reach[lane]);
    if (lesser(-approach.closing, approach.discriminant) <= 0)
        return false;
    const double delay = approach_time(&approach);
    if (delay > substep->span && batch->gap[lane] > 0)
        return false;
    due->ago = substep->span - clamp(delay, 0, substep->span);
    collision->normal = vec2_direction(vec2_add_scaled(offset, velocity, -due->ago));
    due->speed = -vec2_dot(velocity, collision->normal);
    return is_impact(
        substep, due,
        substep->supported[collision->index_a] || substep->supported[collision->index_b], 0);
}

bool detect_impact(const Substep *substep, Slot slot, DueImpact *due)
{
    Batch *batch = &substep->list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    due->collision = (Collision){.a = &substep->world->balls[batch->a[lane]],
                                 .index_a = batch->a[lane],
                                 .fixture = batch->b[lane],
                                 .spin_a = world_spin_at(substep->world, batch->a[lane])};
    const bool found = batch_kind(substep->list, slot / LANES) == CONSTRAINT_PAIR
                           ? detect_in_pair(substep, batch, lane, due)
                       : batch->b[lane] < SIDE_NONE ? detect_at_side(substep, batch, lane, due)
                                                    : detect_at_piece(substep, slot, due);
    if (batch_lane_is_spare(batch, LANES - 1))
        batch_fill_spares(batch);
    return found;
}
