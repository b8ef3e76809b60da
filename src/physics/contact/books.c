#include "physics/contact/books.h"

#include "physics/contact/constraint/contacts.h"
#include "physics/contact/joint/joints.h"
#include "physics/contact/motion.h"
#include "physics/model/effort.h"

typedef struct {
    Vec2 sides[SIDE_NONE]; /* N s */
    double virial;         /* J s */
} Impulses;

INLINE Vec2 impulse_of(const ContactSolver *solver, ContactLane at)
{
    const Batch *batch = at.batch;
    const double mass = solver->particles[batch->a[at.lane]].mass * batch->share[at.lane];
    return load_vector(
        (Load){mass * batch->normal_impulse[at.lane], mass * batch->tangent_impulse[at.lane], 0},
        lane_normal(at));
}

/* The batches' impulses times `scale`. Those on obstacles go to their tallies, if `obstacles` is
 * given. */
static Impulses sum_impulses(const ContactSolver *solver, const Rules *rules, double scale,
                             Apparatus *obstacles)
{
    Impulses sum = {0};
    FOR_EACH_BATCH (batch, &solver->graph, KIND_FIXTURE) {
        FOR_EACH_LANE (lane, batch) {
            const uint32_t side = batch->b[lane];
            if (side >= SIDE_NONE && !obstacles)
                continue;
            Vec2 *total =
                side < SIDE_NONE
                    ? &sum.sides[side]
                    : &apparatus_tally(obstacles, solver->neighbors[batch->neighbors[lane]].fixture)
                           ->booked;
            *total = vec2_add_scaled(*total, impulse_of(solver, (ContactLane){batch, lane}), scale);
        }
    }
    if (!rules_wraps(rules))
        return sum;
    FOR_EACH_BATCH (batch, &solver->graph, KIND_PAIR)
        FOR_EACH_LANE (lane, batch)
            sum.virial += scale * solver->particles[batch->a[lane]].mass * batch->share[lane] *
                          batch->normal_impulse[lane] * batch->reach[lane];
    return sum;
}

/* What a driven side or a belt does in giving this impulse, from `from` after its particle's start
 * until `until`. */
static double work_of_side(const ContactSolver *solver, Side side, Vec2 impulse, double from,
                           double until)
{
    const Vec2 normal = side_normal(side);
    if (isfinite(solver->particles[side].mass))
        impulse = vec2_add_scaled(impulse, normal, -vec2_dot(impulse, normal));
    return 0 - vec2_dot(impulse, particle_velocity(&solver->particles[side], (from + until) / 2));
}

static void enter_work_of_side(ContactSolver *solver, World *world, Side side, double work)
{
    fixtures_book_work(world, side, work, world->time);
    solver->books.work -= work;
}

static double reach_of(const ContactSolver *solver, const Neighbor *pair)
{
    return solver->particles[pair->a].radius + solver->particles[pair->b].radius;
}

void books_enter_contact(ContactSolver *solver, World *world, const Neighbor *neighbor, Vec2 force,
                         double duration)
{
    const Vec2 impulse = vec2_scale(force, duration);
    if (!neighbor_is_fixture(neighbor)) {
        world->ledger.virial +=
            contacts_load(solver, neighbor).normal * duration * reach_of(solver, neighbor);
        return;
    }
    if (neighbor->fixture < SIDE_NONE)
        enter_work_of_side(solver, world, (Side)neighbor->fixture,
                           work_of_side(solver, (Side)neighbor->fixture, impulse, 0, duration));
    fixtures_book_impulse(world, neighbor->fixture, impulse, world->time);
}

static Vec2 impulse_in_sleep(const ContactSolver *solver, const Neighbor *neighbor, double time)
{
    const Bearing *bearing = neighbor_bearing(solver, neighbor);
    return vec2_scale(load_vector(bearing->load, bearing->normal), time - neighbor->last_hit);
}

void books_enter_dormant(ContactSolver *solver, World *world, Neighbor *neighbor, bool sleeps)
{
    Books *books = &solver->books;
    const double force = (sleeps ? 1 : -1) * neighbor_bearing(solver, neighbor)->load.normal;
    if (neighbor->fixture < SIDE_NONE)
        books->sleepers_force[neighbor->fixture] += force;
    if (!neighbor_is_fixture(neighbor)) {
        books->sleepers_virial += force * reach_of(solver, neighbor);
    } else if (!sleeps) {
        Tally *tally = apparatus_tally(&world->apparatus, neighbor->fixture);
        tally->booked =
            vec2_add(tally->booked, impulse_in_sleep(solver, neighbor, solver->substep.start));
    }
    neighbor->last_hit = sleeps ? solver->substep.start : -HUGE_VAL;
}

static double work_of_hand(const ContactSolver *solver, const World *world)
{
    const Hand *hand = &solver->hand;
    if (hand->slot == NO_INDEX)
        return 0;
    const Particle *particle = &solver->particles[hand->slot];
    return particle->mass *
           vec2_dot(hand->pull, rules_offset(&world->rules, hand->start,
                                             particle_position(particle, solver->substep.now)));
}

void books_enter_hand(ContactSolver *solver, World *world)
{
    const double work = work_of_hand(solver, world);
    ledger_add(&world->ledger, work, world->time);
    solver->books.work -= work;
    solver->hand.pull = (Vec2){0, 0};
}

/* Of gravity along a tilted channel. */
static double work_of_slope(const ContactSolver *solver, const World *world)
{
    if (world->rules.boundary != BOUNDARY_CHANNEL || solver->gravity.x == 0)
        return 0;
    double moment = solver->books.moment;
    FOR_EACH_AWAKE (slot, solver)
        moment += solver->particles[slot].mass *
                  particle_move(&solver->particles[slot], solver->substep.now).x;
    return solver->gravity.x * moment;
}

void books_enter_slope(ContactSolver *solver, World *world)
{
    ledger_add(&world->ledger, work_of_slope(solver, world), world->time);
    solver->books.moment = 0;
}

/* N s, that the balls have given a peg that attracts them, in this substep so far. */
static Vec2 impulse_on_attractor(const ContactSolver *solver, const Attractor *peg)
{
    const double now = solver->substep.now;
    Vec2 impulse = {0, 0};
    for (uint32_t slot = FIRST_BALL_SLOT; now > 0 && slot < solver->slot_count; slot++) {
        const Particle *particle = &solver->particles[slot];
        if (slot_has_ball(solver, slot))
            impulse =
                vec2_add_scaled(impulse, attractor_field(peg, particle_position(particle, now / 2)),
                                -particle->mass * now);
    }
    return impulse;
}

static void add_attractions(const ContactSolver *solver, Apparatus *apparatus, bool pending)
{
    for (uint32_t i = 0; i < apparatus->attractor_count; i++) {
        const Attractor *peg = &apparatus->attractors[i];
        Tally *tally = &apparatus_find(apparatus, (Thing){THING_PEG, peg->id})->tally;
        Vec2 *sum = pending ? &tally->pending : &tally->booked;
        *sum = vec2_add(*sum, impulse_on_attractor(solver, peg));
    }
}

void books_enter_attractions(const ContactSolver *solver, World *world)
{
    add_attractions(solver, &world->apparatus, false);
}

/* Returns the new surplus. */
static double enter_loss(const ContactSolver *solver, World *world, double work)
{
    const double balance =
        solver->books.surplus + work - (solver->joints.dissipating ? 0 : solver->joints.work);
    ledger_lose(&world->ledger, greater(-balance, 0), world->time);
    return greater(balance, 0);
}

double books_close(ContactSolver *solver, World *world, double span)
{
    Books *books = &solver->books;
    const Impulses sum = sum_impulses(solver, &world->rules, 1, &world->apparatus);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        if (books->sleepers_force[side] != 0)
            effort_bear(world, side, books->sleepers_force[side] * span, world->time);
        if (vec2_square(sum.sides[side]) == 0)
            continue;
        enter_work_of_side(solver, world, side,
                           work_of_side(solver, side, sum.sides[side], -span, 0));
        fixtures_book_impulse(world, side, sum.sides[side], world->time);
    }
    world->ledger.virial += sum.virial + books->sleepers_virial * span;
    const double work = books->work - solver->joints.work;
    books->surplus = enter_loss(solver, world, books->work);
    books->work = solver->joints.work = 0;
    return work;
}

/* Of the open substep, up to now. */
typedef struct {
    Impulses impulses;
    double by_side[SIDE_NONE], added; /* J; the second is that of all sides and the hand */
    double work;                      /* J, as enter_loss takes it */
} Pending;

static Pending pending_of(const ContactSolver *solver, const World *world)
{
    const double now = solver->substep.now;
    Pending pending = {.impulses =
                           sum_impulses(solver, &world->rules, now / solver->substep.length, NULL),
                       .added = work_of_hand(solver, world)};
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        pending.by_side[side] = work_of_side(solver, side, pending.impulses.sides[side], 0, now);
        pending.added += pending.by_side[side];
    }
    pending.work = solver->books.work - pending.added -
                   (solver->joints.dissipating ? 0 : joints_work_so_far(solver));
    pending.work += LANES_BEST(motion)->work_so_far(solver);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        if (isfinite(solver->particles[side].mass))
            pending.work += particle_work(&solver->particles[side], now);
    return pending;
}

static double work_by_the_end(const ContactSolver *solver, const World *world)
{
    ContactSolver ahead = *solver;
    ahead.substep.now = lesser(solver->substep.end, solver->substep.length);
    return pending_of(&ahead, world).work;
}

void books_show(ContactSolver *solver, World *world)
{
    Books *books = &solver->books;
    if (books->preview.shown || !solver->substep.open)
        return;
    const double now = solver->substep.now;
    Ledger *ledger = &world->ledger;
    preview_begin(&books->preview, world);
    const Pending pending = pending_of(solver, world);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const double impulse = vec2_dot(pending.impulses.sides[side], side_normal(side)) +
                               books->sleepers_force[side] * now;
        ledger->wall_impulse += effort_as_on_box(world, impulse, world->time);
        world->apparatus.accounts[side].work += pending.by_side[side];
    }
    ledger->virial += pending.impulses.virial + books->sleepers_virial * now;
    ledger_add(ledger, pending.added + work_of_slope(solver, world), world->time);
    /* What contacts will give back within this substep is not lost. */
    enter_loss(solver, world, greater(pending.work, work_by_the_end(solver, world)));
    preview_end(&books->preview, world);
}

static void add_pending(World *world, Fixture fixture, Vec2 impulse)
{
    Tally *tally = apparatus_tally(&world->apparatus, fixture);
    tally->pending = vec2_add(tally->pending, impulse);
}

void books_show_tallies(const ContactSolver *solver, World *world)
{
    const double fraction = solver->substep.open ? solver->substep.now / solver->substep.length : 0;
    apparatus_clear_pending(&world->apparatus, false);
    add_attractions(solver, &world->apparatus, true);
    FOR_EACH_BATCH (batch, &solver->graph, KIND_FIXTURE)
        FOR_EACH_LANE (lane, batch)
            add_pending(world, solver->neighbors[batch->neighbors[lane]].fixture,
                        vec2_scale(impulse_of(solver, (ContactLane){batch, lane}), fraction));
    for (uint32_t i = 0; solver->dormant_count > 0 && i < solver->neighbor_count; i++) {
        const Neighbor *neighbor = &solver->neighbors[i];
        if (neighbor->state == NEIGHBOR_DORMANT && neighbor_is_fixture(neighbor))
            add_pending(world, neighbor->fixture, impulse_in_sleep(solver, neighbor, world->time));
    }
}
