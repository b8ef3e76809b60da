#include "physics/contact/motion.h"

/* A ball counts as falling freely if contacts bear less than this share of its weight. */
static const double LEAST_SUPPORT = 1e-3;

/* The indices of four balls in a row. */
typedef struct {
    size_t a, b, c, d;
} Group;

INLINE Group whole_group(size_t group)
{
    const size_t first = group * LANES;
    return (Group){first, first + 1, first + 2, first + 3};
}

/* Its spare lanes repeat the last ball, and so compute and store the same values. */
INLINE Group last_group(uint32_t count)
{
    const size_t first = count - count % LANES;
    const size_t last = count - 1;
    return (Group){first, first + (first < last), last, last};
}

INLINE LaneVec2 velocities_of(const Ball *balls, Group of)
{
    return lanes_gather(&balls[of.a].velocity, &balls[of.b].velocity, &balls[of.c].velocity,
                        &balls[of.d].velocity);
}

INLINE LaneVec2 fall_group(Ball *balls, Group of, double change)
{
    LaneVec2 velocity = velocities_of(balls, of);
    velocity.y -= change;
    lanes_scatter(velocity, &balls[of.a].velocity, &balls[of.b].velocity, &balls[of.c].velocity,
                  &balls[of.d].velocity);
    return velocity;
}

static void fall(Motion *motion, World *world, double substep)
{
    const double change = world->rules.gravity * substep;
    const uint32_t count = world->count;
    Ball *balls = world->balls;
    LaneVec2 *free = motion->free_velocities;
    for (size_t i = 0; i < count / LANES; i++)
        free[i] = fall_group(balls, whole_group(i), change);
    if (count % LANES)
        free[count / LANES] = fall_group(balls, last_group(count), change);
}

typedef struct {
    Motion motion;
    Ball *balls;
    const Vec2 *anchors;
    Rules rules;
    double substep;
    Lanes farthest; /* m², of the moves from the anchors */
    LaneVec2 low, high;
} Move;

INLINE Lanes wrapped(Lanes value, double period)
{
    const Lanes above = value + lanes_where(value < 0, lanes_all(period));
    return above - lanes_where(above >= period, lanes_all(period));
}

INLINE void move_group(Move *move, size_t group, Group of)
{
    Ball *balls = move->balls;
    const double fall = move->rules.gravity * move->substep;
    const LaneVec2 velocity = velocities_of(balls, of);
    const Lanes change = velocity.y - move->motion.free_velocities[group].y;
    const LaneMask supported = lanes_greater(change, -change) > LEAST_SUPPORT * fall;
    lanes_store_flags(supported, &move->motion.supported[of.a]);

    LaneVec2 position = lanes_gather(&balls[of.a].position, &balls[of.b].position,
                                     &balls[of.c].position, &balls[of.d].position);
    position.x += velocity.x * move->substep;
    /* A free ball follows its exact parabola; moving it at its final speed would lose energy. */
    position.y +=
        velocity.y * move->substep + lanes_where(~supported, lanes_all(fall * move->substep / 2));
    const Vec2 *anchors = move->anchors;
    const LaneVec2 anchor =
        lanes_gather(&anchors[of.a], &anchors[of.b], &anchors[of.c], &anchors[of.d]);
    LaneVec2 moved = {position.x - anchor.x, position.y - anchor.y};
    if (move->rules.boundary == BOUNDARY_PERIODIC) {
        const Vec2 size = move->rules.size;
        position = (LaneVec2){wrapped(position.x, size.x), wrapped(position.y, size.y)};
        moved =
            (LaneVec2){lanes_nearest_copy(moved.x, size.x), lanes_nearest_copy(moved.y, size.y)};
    }
    lanes_scatter(position, &balls[of.a].position, &balls[of.b].position, &balls[of.c].position,
                  &balls[of.d].position);
    move->farthest = lanes_greater(lanes_dot(moved, moved), move->farthest);
    move->low = (LaneVec2){lanes_lesser(move->low.x, moved.x), lanes_lesser(move->low.y, moved.y)};
    move->high =
        (LaneVec2){lanes_greater(move->high.x, moved.x), lanes_greater(move->high.y, moved.y)};
}

static double move_all(Motion *motion, World *world, double substep, const Vec2 *anchors)
{
    const uint32_t count = world->count;
    Move move = {.motion = *motion,
                 .balls = world->balls,
                 .anchors = anchors,
                 .rules = world->rules,
                 .substep = substep};
    for (size_t i = 0; i < count / LANES; i++)
        move_group(&move, i, whole_group(i));
    if (count % LANES)
        move_group(&move, count / LANES, last_group(count));
    const Vec2 spread = {lanes_greatest(move.high.x) - lanes_least(move.low.x)[0],
                         lanes_greatest(move.high.y) - lanes_least(move.low.y)[0]};
    /* The second bound is the better while the fast balls all go one way, as when they fall. */
    return lesser(2 * sqrt(lanes_greatest(move.farthest)), vec2_length(spread));
}

/* Twice the impulse times the mean of the velocities at the substep's start and end. */
INLINE Lanes twice_work_on(const Ball *balls, Group of, LaneVec2 free, double fall,
                           Lanes *top_squares)
{
    const LaneVec2 velocity = velocities_of(balls, of);
    const Lanes mass = {balls[of.a].mass, balls[of.b].mass, balls[of.c].mass, balls[of.d].mass};
    *top_squares = lanes_greater(lanes_dot(velocity, velocity), *top_squares);
    return mass * lanes_dot((LaneVec2){velocity.x - free.x, velocity.y - free.y},
                            (LaneVec2){velocity.x + free.x, velocity.y + (free.y + fall)});
}

static ContactWork work(const Motion *motion, const World *world, double substep)
{
    const double fall = world->rules.gravity * substep;
    const uint32_t count = world->count;
    const LaneVec2 *free = motion->free_velocities;
    Lanes twice = lanes_all(0);
    Lanes top_squares = lanes_all(0);
    for (size_t i = 0; i < count / LANES; i++)
        twice += twice_work_on(world->balls, whole_group(i), free[i], fall, &top_squares);
    if (count % LANES)
        twice += lanes_where((Lanes){0, 1, 2, 3} < lanes_all(count % LANES),
                             twice_work_on(world->balls, last_group(count), free[count / LANES],
                                           fall, &top_squares));
    return (ContactWork){(twice[0] + twice[1] + twice[2] + twice[3]) / 2,
                         lanes_greatest(top_squares)};
}

const MotionPasses LANES_VARIANT(motion) = {fall, move_all, work};
