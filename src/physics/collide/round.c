#include "physics/collide/round.h"

#include "base/memory.h"
#include "physics/collide/active_set.h"
#include "physics/collide/fixtures.h"
#include "physics/model/free_side.h"

#include <stdlib.h>

enum { HIT_WORK = 10, ROW_WORK = 2 };

/* What a round does at one tie. */
typedef struct {
    Tie *tie;
    Response response;
    Vec2 surface; /* m/s, of its fixture before */
} Share;

/* Each share has the row of the same index. */
typedef struct {
    Cluster *cluster;
    Share *shares;
    size_t count;
    double restitution;
} Round;

static RowBody body_of(const ClusterMember *member)
{
    return (RowBody){member->ball.velocity, member->spin.rate, 1 / member->ball.mass,
                     spin_inverse_moment(&member->ball, member->spin)};
}

/* Its members stay as they were until round_end. */
static Round round_begin(Cluster *cluster, Group group)
{
    const Round round = {cluster, memory_zeroed(group.count, sizeof(Share)), group.count, 0};
    cluster->rows = memory_reserve(cluster->rows, &cluster->row_capacity, group.count, sizeof(Row));
    cluster->bodies = memory_reserve(cluster->bodies, &cluster->body_capacity,
                                     (size_t)cluster->member_count + SIDE_NONE, sizeof(RowBody));
    cluster->bodies[0] = (RowBody){0};
    for (size_t i = 0; i < group.count; i++) {
        Tie *tie = round.shares[i].tie = &cluster->ties[group.ties[i]];
        round.shares[i].surface = cluster_surface_velocity(cluster, tie);
        round.shares[i].response.approach = cluster_tie_speed(cluster, tie);
        cluster->bodies[tie->a] = body_of(&cluster->members[tie->a]);
        /* After the members come the free pistons, each as it differs from its velocity now. */
        const double yielding = free_side_inverse_mass(cluster->world, tie->fixture, cluster->time);
        const uint32_t far = yielding > 0 ? cluster->member_count + tie->fixture : tie->b;
        cluster->bodies[far] =
            tie->b != 0 ? body_of(&cluster->members[tie->b]) : (RowBody){.inverse_mass = yielding};
        cluster->rows[i] = (Row){.ends = {{tie->a, tie->at_a, 0}, {far, tie->at_b, 0}},
                                 .target = vec2_dot(round.shares[i].surface, tie->at_a),
                                 .low = tie->kind == TIE_ROD ? -HUGE_VAL : 0,
                                 .high = HUGE_VAL};
    }
    return round;
}

static void round_end(const Round *round)
{
    Cluster *cluster = round->cluster;
    for (const Share *share = round->shares; share < round->shares + round->count; share++) {
        const uint32_t ends[] = {share->tie->a, share->tie->b};
        for (size_t i = 0; i < COUNT_OF(ends) && ends[i] != 0; i++) {
            ClusterMember *member = &cluster->members[ends[i]];
            const RowBody *body = &cluster->bodies[ends[i]];
            member->changed |= !vec2_equal(member->ball.velocity, body->velocity) ||
                               member->spin.rate != body->spin;
            member->ball.velocity = body->velocity;
            member->spin.rate = body->spin;
        }
    }
    free(round->shares);
}

static void leave_out(Row *row)
{
    row->low = row->high = 0;
    row->target = HUGE_VAL;
    row->state = ROW_AT_LOW;
}

/* Links are stiff, and call for a direct solve; touches alone are often redundant, and do not. */
static bool solve(const Round *round)
{
    Cluster *cluster = round->cluster;
    double tolerance = 0;
    bool linked = false;
    for (size_t i = 0; i < round->count; i++) {
        const Tie *tie = round->shares[i].tie;
        linked |= tie->kind != TIE_TOUCH;
        tolerance = greater(tolerance, cluster_round_off(cluster, tie) / 16);
    }
    Factor factor = {0};
    if (linked)
        factor_analyse(&factor, cluster->rows, (uint32_t)round->count,
                       cluster->member_count + SIDE_NONE);
    const unsigned sweeps = active_set_solve(&factor, &(bool){false}, cluster->rows,
                                             (uint32_t)round->count, cluster->bodies, tolerance);
    factor_free(&factor);
    cluster->work += (Work)ROW_WORK * sweeps * round->count;
    return sweeps < MOST_SWEEPS;
}

/* Turns the plastic impulses into 1 + `restitution` times those. */
static void reflect(const Round *round, double restitution)
{
    for (Row *row = round->cluster->rows; row < round->cluster->rows + round->count; row++)
        row_add_impulse(row, round->cluster->bodies, restitution * row->impulse);
}

static Material material_of_tie(Cluster *cluster, const Tie *tie)
{
    const Collision collision = cluster_collision(cluster, tie);
    return impact_material(cluster->world, &collision);
}

/* Each touch counts by its share of the energy of approach. One value for all can add no energy. */
static double mean_restitution(const Round *round)
{
    double weights = 0;
    double deficit = 0;
    for (size_t i = 0; i < round->count; i++) {
        const Share *share = &round->shares[i];
        if (share->tie->kind != TIE_TOUCH)
            continue;
        const double weight = round->cluster->rows[i].impulse * share->response.approach;
        weights += weight;
        deficit += weight * (1 - material_of_tie(round->cluster, share->tie).restitution);
    }
    return weights > 0 ? clamp(1 - deficit / weights, 0, 1) : 0;
}

/* A string that is going slack is free. Any other link is held to its length, and not to the small
 * speed that it may have: that would do work, without bound where a touch is in line with it. */
static void hold_link(const Round *round, size_t index)
{
    Row *row = &round->cluster->rows[index];
    const Tie *tie = round->shares[index].tie;
    if (tie->kind == TIE_STRING &&
        cluster_is_struck(round->cluster, tie, -row_speed(row, round->cluster->bodies)))
        leave_out(row);
}

/* Returns false if no impulses can part them all, as in a crush. */
static bool push_apart(Round *round)
{
    for (size_t i = 0; i < round->count; i++)
        if (round->shares[i].tie->kind != TIE_TOUCH)
            hold_link(round, i);
    if (!solve(round))
        return false;
    const double e = round->restitution = mean_restitution(round);
    reflect(round, e);
    for (size_t i = 0; i < round->count; i++) {
        Response *response = &round->shares[i].response;
        response->impulse = round->cluster->rows[i].impulse;
        response->lost = (1 - e) * response->impulse * response->approach / 2;
    }
    return true;
}

/* Makes a touch's row that of its slip. Returns whether it has friction. */
static bool aim_along_tangent(const Round *round, size_t index, double reversal)
{
    Cluster *cluster = round->cluster;
    Share *share = &round->shares[index];
    const Tie *tie = share->tie;
    const Material material = material_of_tie(cluster, tie);
    const Vec2 tangent = vec2_left(tie->at_a);
    const double turns = material.friction > 0;
    const double limit =
        (material.friction + material.drag) * share->response.impulse / (1 + reversal);
    Row *row = &cluster->rows[index];
    *row = (Row){
        .ends = {{tie->a, tangent, turns * cluster->members[tie->a].ball.radius},
                 {tie->b, vec2_scale(tangent, -1), turns * cluster->members[tie->b].ball.radius}},
        .target = vec2_dot(share->surface, tangent),
        .low = -limit,
        .high = limit};
    if (limit > 0)
        share->response.slip = row_speed(row, cluster->bodies) - row->target;
    else
        leave_out(row);
    return limit > 0;
}

/* All the slips are stopped at once, each as far as its own normal impulse allows. */
static void grip(const Round *round)
{
    Cluster *cluster = round->cluster;
    const double reversal = cluster->world->rules.spin_restitution;
    bool rough = false;
    for (size_t i = 0; i < round->count && reversal > -1; i++) {
        cluster->rows[i].impulse = 0;
        if (round->shares[i].tie->kind == TIE_TOUCH)
            rough |= aim_along_tangent(round, i, reversal);
        else
            hold_link(round, i);
    }
    if (!rough)
        return;
    solve(round);
    reflect(round, reversal);
    for (size_t i = 0; i < round->count; i++) {
        const Row *row = &cluster->rows[i];
        Response *response = &round->shares[i].response;
        if (round->shares[i].tie->kind != TIE_TOUCH) {
            response->impulse += row->impulse;
        } else if (row->impulse != 0) {
            response->friction = row->impulse;
            response->lost +=
                row->impulse * (response->slip + row_speed(row, cluster->bodies) - row->target) / 2;
        }
    }
}

/* What a share gave to one member. */
static Vec2 impulse_on(const Share *share, uint32_t member)
{
    const Tie *tie = share->tie;
    const Vec2 direction = tie->a == member   ? tie->at_a
                           : tie->b == member ? tie->at_b
                                              : (Vec2){0, 0};
    return vec2_add_scaled(vec2_scale(direction, -share->response.impulse), vec2_left(direction),
                           -share->response.friction);
}

static Party party_of(const Round *round, const Share *own, uint32_t index)
{
    const ClusterMember *member = &round->cluster->members[index];
    const RowBody *body = &round->cluster->bodies[index];
    Party party =
        impact_party(&round->cluster->world->tags[member->index], &member->ball, member->spin);
    party.after = body->velocity;
    party.spin_after = body->spin;
    for (const Share *share = round->shares; share < round->shares + round->count; share++) {
        Vec2 *sum = share->tie->kind == TIE_TOUCH ? &party.from_others : &party.from_links;
        if (share != own)
            *sum = vec2_add(*sum, impulse_on(share, index));
    }
    return party;
}

static void tell(const Round *round, const Share *share, Run *run)
{
    Cluster *cluster = round->cluster;
    const Tie *tie = share->tie;
    const Collision collision = cluster_collision(cluster, tie);
    const Bounce hit = {share->response, {.velocities = {{0, 0}, share->surface}}};
    Impact impact = impact_record(cluster->world, &collision, &hit);
    impact.a = party_of(round, share, tie->a);
    if (tie->b != 0)
        impact.b = party_of(round, share, tie->b);
    impact.restitution = round->restitution;
    impact.shared = vec2_square(impact.a.from_links) + vec2_square(impact.a.from_others) +
                        vec2_square(impact.b.from_links) + vec2_square(impact.b.from_others) >
                    0;
    if (tie->kind != TIE_TOUCH) {
        impact.link = tie->link;
        impact.point = cluster->members[tie->a].ball.position;
        impact.friction = 0;
        impact.stuck = false;
    }
    impact_tell(&impact, run);
}

/* For a tie that took part, but counts as no hit. */
static void book_quietly(Cluster *cluster, const Share *share)
{
    const Tie *tie = share->tie;
    const Response *response = &share->response;
    World *world = cluster->world;
    ledger_lose(&world->ledger, response->lost, cluster->time);
    if (tie->fixture == SIDE_NONE) {
        world->ledger.virial += response->impulse * tie->length;
        return;
    }
    const Collision collision = cluster_collision(cluster, tie);
    const double work = impact_work_of(world, &collision, response);
    impact_kick_fixture(world, &collision, response->impulse);
    if (work != 0)
        fixtures_book_work(world, (Side)tie->fixture, work, cluster->time);
    fixtures_book_impulse(world, tie->fixture, vec2_scale(tie->at_a, response->impulse),
                          cluster->time);
}

static void note_struck(const Cluster *cluster, Tie *tie, double restitution)
{
    if (tie->struck)
        tie->wear = wear_after(tie->wear, 0, restitution, cluster->mass_ratio);
    tie->struck = true;
}

static void strike_together(Cluster *cluster, Group group, Run *run)
{
    Round round = round_begin(cluster, group);
    if (!push_apart(&round)) {
        cluster->collapsed = true;
        free(round.shares);
        return;
    }
    grip(&round);
    for (Share *share = round.shares; share < round.shares + round.count; share++) {
        Tie *tie = share->tie;
        if (tie->kind != TIE_TOUCH || share->response.impulse <= 0) {
            book_quietly(cluster, share);
            continue;
        }
        const Collision collision = cluster_collision(cluster, tie);
        share->response.added = impact_work_of(cluster->world, &collision, &share->response);
        impact_book(cluster->world, &collision, &share->response);
        if (run->listener)
            tell(&round, share, run);
    }
    for (Share *share = round.shares; share < round.shares + round.count; share++)
        if (share->tie->kind == TIE_TOUCH)
            note_struck(cluster, share->tie, round.restitution);
    round_end(&round);
}

static void strike_alone(Cluster *cluster, Tie *tie, Run *run)
{
    const Collision collision = cluster_collision(cluster, tie);
    const Bounce hit = impact_bounce(cluster->world, &collision);
    impact_enter(cluster->world, &collision, &hit, run);
    note_struck(cluster, tie, impact_material(cluster->world, &collision).restitution);
    cluster->members[tie->a].changed = true;
    cluster->members[tie->b].changed = tie->b != 0;
    cluster->work += HIT_WORK;
}

/* By Carnot's theorem, a plastic impulse takes half of itself times the speed that it stops. */
static void take_plastic_impulses(const Round *round)
{
    for (size_t i = 0; i < round->count; i++) {
        Response *response = &round->shares[i].response;
        response->impulse = round->cluster->rows[i].impulse;
        response->lost = response->impulse * response->approach / 2;
    }
}

static void snap(Cluster *cluster, Group group, Run *run)
{
    const Round round = round_begin(cluster, group);
    for (size_t i = 0; i < round.count; i++)
        if (round.shares[i].tie->kind == TIE_TOUCH)
            leave_out(&cluster->rows[i]);
    solve(&round);
    take_plastic_impulses(&round);
    for (const Share *share = round.shares; share < round.shares + round.count; share++) {
        Tie *tie = share->tie;
        book_quietly(cluster, share);
        if (tie->kind == TIE_TOUCH || !cluster_is_struck(cluster, tie, share->response.approach))
            continue;
        note_struck(cluster, tie, 0);
        if (tie->kind != TIE_STRING || share->response.impulse <= 0)
            continue;
        cluster->world->ledger.snaps++;
        if (run->listener && run->hears_snaps)
            tell(&round, share, run);
    }
    round_end(&round);
}

bool round_strike(Cluster *cluster, Group group, Run *run)
{
    Tie *touch = NULL;
    for (size_t i = 0; i < group.count; i++) {
        Tie *tie = &cluster->ties[group.ties[i]];
        if (tie->kind != TIE_TOUCH &&
            cluster_is_struck(cluster, tie, cluster_tie_speed(cluster, tie))) {
            snap(cluster, group, run);
            return true;
        }
        /* A warm side follows no law that others could share. */
        if (apparatus_is_warm(&cluster->world->apparatus, tie->fixture)) {
            strike_alone(cluster, tie, run);
            return true;
        }
        touch = tie->kind == TIE_TOUCH ? tie : touch;
    }
    if (touch && group.count == 1)
        strike_alone(cluster, touch, run);
    else if (touch)
        strike_together(cluster, group, run);
    return touch != NULL;
}

/* A ball that is stopped is left with the round-off of the speeds before, which would pass for a
 * new approach to whatever stopped it. */
static void cancel_residues(const Round *round)
{
    double fastest = 0;
    for (size_t i = 0; i < round->count; i++)
        fastest = greater(fastest, round->shares[i].response.approach);
    for (size_t i = 0; i < 2 * round->count; i++) {
        Vec2 *velocity =
            &round->cluster->bodies[round->cluster->rows[i / 2].ends[i % 2].body].velocity;
        if (vec2_length(*velocity) <= TOUCHING * fastest)
            *velocity = (Vec2){0, 0};
    }
}

/* A solve that has not converged may still be a step towards the answer, if it only takes energy
 * out. */
bool round_stop(Cluster *cluster, Group group)
{
    const Round round = round_begin(cluster, group);
    const bool solved = solve(&round);
    take_plastic_impulses(&round);
    double lost = 0;
    bool driven = false;
    for (size_t i = 0; i < round.count; i++) {
        const Row *row = &cluster->rows[i];
        Response *response = &round.shares[i].response;
        response->lost += row->impulse * (row_speed(row, cluster->bodies) - row->target) / 2;
        lost += response->lost;
        driven |= row->target != 0 && row->ends[1].body == 0 && row->impulse != 0;
    }
    if (lost < 0 || (driven && !solved)) {
        free(round.shares);
        return false;
    }
    for (Share *share = round.shares; share < round.shares + round.count; share++) {
        share->tie->struck |= share->response.impulse != 0;
        book_quietly(cluster, share);
    }
    cancel_residues(&round);
    round_end(&round);
    return true;
}
