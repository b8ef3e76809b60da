#include "measure/instant.h"

#include "measure/moments.h"
#include "physics/collide/pairs.h"
#include "physics/model/probe.h"

static const double UNDEFINED = (double)NAN;

static double read_total(Instant *instant, QuantityId id)
{
    const World *world = engine_world(instant->engine);
    if (!instant->has_totals)
        instant->totals = totals_of(world);
    instant->has_totals = true;
    const Totals *totals = &instant->totals;
    const double values[QUANTITY_COUNT] = {
        [QUANTITY_MASS] = totals->mass,
        [QUANTITY_KINETIC] = totals->kinetic,
        [QUANTITY_POTENTIAL] = totals->potential,
        [QUANTITY_ENERGY] = totals->energy,
        [QUANTITY_PX] = totals->momentum.x,
        [QUANTITY_PY] = totals->momentum.y,
        [QUANTITY_LOST] = world->ledger.lost,
        [QUANTITY_ADDED] = world->ledger.added,
        [QUANTITY_DRIFT] = totals_drift(world, totals),
        [QUANTITY_TEMPERATURE] = totals_temperature(world, totals),
        [QUANTITY_AREA] = rules_area(&world->rules),
        [QUANTITY_ROTATIONAL] = totals->rotational,
        [QUANTITY_ANGULAR_MOMENTUM] = world->spins ? totals->angular_momentum : UNDEFINED,
    };
    return values[id];
}

static bool is_at_rest(Instant *instant)
{
    const World *world = engine_world(instant->engine);
    return apparatus_due(&world->apparatus) == HUGE_VAL && !world_has_moving_sides(world) &&
           read_total(instant, QUANTITY_KINETIC) == 0;
}

static double read_world(Instant *instant, QuantityId id)
{
    Engine *engine = instant->engine;
    switch (id) {
    case QUANTITY_TIME:
        return engine_time(engine);
    case QUANTITY_BALLS:
        return engine_ball_count(engine);
    case QUANTITY_SOLVER:
        return engine_solver(engine);
    case QUANTITY_BALL_HITS:
        return (double)engine_ledger(engine)->ball_hits;
    case QUANTITY_WALL_HITS:
        return (double)engine_ledger(engine)->wall_hits;
    case QUANTITY_POCKETED:
        return (double)engine_ledger(engine)->pocketed;
    case QUANTITY_OVERLAP:
        return pairs_deepest_overlap(engine_world(engine));
    case QUANTITY_PRESSURE:
        return instant->moments ? moments_pressure(instant->moments, engine)
               : instant->gauge ? gauge_read(instant->gauge, engine).mean
                                : UNDEFINED;
    case QUANTITY_PRESSURE_ERROR:
        return instant->gauge ? gauge_read(instant->gauge, engine).error : UNDEFINED;
    case QUANTITY_STOPPED:
        return instant->stopped;
    case QUANTITY_REST:
        return is_at_rest(instant);
    default:
        return read_total(instant, id);
    }
}

static double read_motion(const World *world, uint32_t index, QuantityId id)
{
    const Ball *ball = &world->balls[index];
    switch (id) {
    case QUANTITY_X:
        return ball->position.x;
    case QUANTITY_Y:
        return ball->position.y;
    case QUANTITY_VX:
        return ball->velocity.x;
    case QUANTITY_VY:
        return ball->velocity.y;
    case QUANTITY_SPEED:
        return vec2_length(ball->velocity);
    case QUANTITY_PX:
        return ball->mass * ball->velocity.x;
    case QUANTITY_PY:
        return ball->mass * ball->velocity.y;
    case QUANTITY_KINETIC:
        return ball_kinetic(ball->mass, ball->velocity) +
               spin_energy(ball, world_spin(world, index));
    case QUANTITY_SPIN:
        return world_spin(world, index).rate;
    case QUANTITY_MASS:
        return ball->mass;
    default:
        return ball->radius;
    }
}

static double count_hits(const World *world, BallId ball)
{
    const WatchedBall *watched = world_watched(world, ball);
    return watched ? (double)watched->hits : UNDEFINED;
}

static double read_ball(Engine *engine, Subject ball, QuantityId id)
{
    const World *world = engine_world(engine);
    const uint32_t index = world_find(world, names_joint(world, ball).id);
    if (index == NO_INDEX)
        return UNDEFINED;
    return id == QUANTITY_HITS ? count_hits(world, ball.id) : read_motion(world, index, id);
}

static double read_link(Engine *engine, const Part *part, QuantityId id)
{
    const Vec2 offset = world_link_offset(engine_world(engine), &part->link);
    return id == QUANTITY_SPAN ? vec2_length(offset) : atan2(0 - offset.x, offset.y) * (180 / PI);
}

static double read_fixture(const Tally *tally, QuantityId id)
{
    return id == QUANTITY_JX   ? tally_impulse(tally).x
           : id == QUANTITY_JY ? tally_impulse(tally).y
                               : (double)tally->hits;
}

static double read_side(Engine *engine, Side side, QuantityId id)
{
    const World *world = engine_world(engine);
    const SideAccount *account = &world->apparatus.accounts[side];
    switch (id) {
    case QUANTITY_AT:
        return world->rules.insets[side];
    case QUANTITY_WORK:
        return account->work;
    case QUANTITY_HEAT:
        return account->heat;
    default:
        return read_fixture(&account->tally, id);
    }
}

double instant_read(Instant *instant, Quantity quantity)
{
    Engine *engine = instant->engine;
    const Subject subject = quantity.subject;
    if (subject.kind == SECTION_WORLD)
        return read_world(instant, quantity.id);
    if (subject.kind == SECTION_BALL)
        return read_ball(engine, subject, quantity.id);
    if (section_is_side(subject.kind))
        return read_side(engine, section_side(subject.kind), quantity.id);
    const World *world = engine_world(engine);
    const Part *part =
        apparatus_find(&world->apparatus, (Thing){section_thing(subject.kind), subject.id});
    if (!part)
        return UNDEFINED;
    if (part->kind == THING_LINK)
        return read_link(engine, part, quantity.id);
    if (part->kind != THING_PROBE)
        return read_fixture(&part->tally, quantity.id);
    const ProbeReading reading = probe_read(world, part);
    return quantity.id == QUANTITY_BALLS ? reading.balls : reading.temperature;
}

void instant_read_balls(Instant *instant, QuantityId id, double *values)
{
    const World *world = engine_world(instant->engine);
    for (uint32_t i = 0; i < world->count; i++)
        values[i] =
            id == QUANTITY_HITS ? count_hits(world, world->tags[i].id) : read_motion(world, i, id);
}
