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

static bool is_at_rest(Engine *engine)
{
    const World *world = engine_world(engine);
    return apparatus_due(&world->apparatus) == HUGE_VAL && engine_is_at_rest(engine);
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
        return is_at_rest(engine);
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

/* The lasting forces on one thing. */
typedef struct {
    Subject subject;
    Vec2 sum;       /* N */
    double tension; /* N, if it is a link */
} Load;

static void add_load(void *context, const Force *force)
{
    Load *load = context;
    const Subject subject = load->subject;
    if (subject.kind == SECTION_BALL && force->a == subject.id) {
        load->sum = vec2_add(load->sum, force_on_a(force));
    } else if (section_is_side(subject.kind)
                   ? force->side == section_side(subject.kind)
                   : force->b.kind == section_thing(subject.kind) && force->b.id == subject.id) {
        load->sum = vec2_add(load->sum, force_on_b(force));
        load->tension = 0 - force->along;
    }
}

static Load load_on(Engine *engine, Subject subject)
{
    Load load = {.subject = subject};
    engine_visit_forces(engine, add_load, &load);
    return load;
}

static double count_hits(const World *world, BallId ball)
{
    const WatchedBall *watched = world_watched(world, ball);
    return watched ? (double)watched->hits : UNDEFINED;
}

static double read_ball(Engine *engine, Subject ball, QuantityId id)
{
    const World *world = engine_world(engine);
    const Subject joint = names_joint(world, ball);
    const uint32_t index = world_find(world, joint.id);
    if (index == NO_INDEX)
        return UNDEFINED;
    if (id != QUANTITY_AX && id != QUANTITY_AY)
        return id == QUANTITY_HITS ? count_hits(world, ball.id) : read_motion(world, index, id);
    const Vec2 force = load_on(engine, joint).sum;
    return (id == QUANTITY_AX ? force.x : force.y) / world->balls[index].mass;
}

static double read_link(Engine *engine, const Link *link, Quantity quantity)
{
    if (quantity.id == QUANTITY_TENSION)
        return load_on(engine, quantity.subject).tension;
    const World *world = engine_world(engine);
    const Vec2 offset = world_link_offset(world, link);
    return quantity.id == QUANTITY_SPAN ? world_link_span(world, link).length
                                        : atan2(0 - offset.x, offset.y) * (180 / PI);
}

static double read_fixture(Engine *engine, const Tally *tally, Quantity quantity)
{
    switch (quantity.id) {
    case QUANTITY_FX:
        return load_on(engine, quantity.subject).sum.x;
    case QUANTITY_FY:
        return load_on(engine, quantity.subject).sum.y;
    case QUANTITY_FORCE:
        return vec2_length(load_on(engine, quantity.subject).sum);
    case QUANTITY_JX:
        return tally_impulse(tally).x;
    case QUANTITY_JY:
        return tally_impulse(tally).y;
    default:
        return (double)tally->hits;
    }
}

static double read_side(Engine *engine, Quantity quantity)
{
    const Side side = section_side(quantity.subject.kind);
    const World *world = engine_world(engine);
    const SideAccount *account = &world->apparatus.accounts[side];
    switch (quantity.id) {
    case QUANTITY_AT:
        return world->rules.insets[side];
    case QUANTITY_WORK:
        return account->work;
    case QUANTITY_HEAT:
        return account->heat;
    default:
        return read_fixture(engine, &account->tally, quantity);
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
        return read_side(engine, quantity);
    const World *world = engine_world(engine);
    const Part *part =
        apparatus_find(&world->apparatus, (Thing){section_thing(subject.kind), subject.id});
    if (!part)
        return UNDEFINED;
    if (part->kind == THING_LINK)
        return read_link(engine, &part->link, quantity);
    if (part->kind != THING_PROBE)
        return read_fixture(engine, &part->tally, quantity);
    const ProbeReading reading = probe_read(world, part);
    return quantity.id == QUANTITY_BALLS ? reading.balls : reading.temperature;
}

typedef struct {
    const World *world;
    Vec2 axis;
    double *values;
} Accelerations;

static void add_acceleration(void *context, const Force *force)
{
    const Accelerations *all = context;
    const double part = vec2_dot(force_on_b(force), all->axis);
    const uint32_t a = world_find(all->world, force->a);
    all->values[a] -= part / all->world->balls[a].mass;
    if (force->b.kind != THING_BALL)
        return;
    const uint32_t b = world_find(all->world, force->b.id);
    all->values[b] += part / all->world->balls[b].mass;
}

void instant_read_balls(Instant *instant, QuantityId id, double *values)
{
    const World *world = engine_world(instant->engine);
    const bool accelerates = id == QUANTITY_AX || id == QUANTITY_AY;
    for (uint32_t i = 0; i < world->count; i++)
        values[i] = accelerates           ? 0
                    : id == QUANTITY_HITS ? count_hits(world, world->tags[i].id)
                                          : read_motion(world, i, id);
    if (accelerates)
        engine_visit_forces(
            instant->engine, add_acceleration,
            &(Accelerations){world, {id == QUANTITY_AX, id == QUANTITY_AY}, values});
}
