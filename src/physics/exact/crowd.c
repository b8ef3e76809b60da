#include "physics/exact/crowd.h"

#include "physics/collide/fixtures.h"
#include "physics/collide/reflection.h"
#include "physics/exact/slots.h"

/* Past this much work beyond their share, the other solver is quicker. */
static const double CROWD_SAVINGS = 1e7;

typedef struct {
    ExactSolver *exact;
    Cluster *cluster;
    uint32_t member;
} TouchSearch;

static uint32_t add_member(ExactSolver *exact, Cluster *cluster, uint32_t slot, Ball ball)
{
    Spin spin = exact->spins ? exact->spins[slot] : NO_SPIN;
    slowing_turn(&spin, ball.radius, exact->deceleration, exact->now - exact->bodies[slot].time);
    ball.position = rules_wrap(&cluster->world->rules, ball.position);
    return cluster_add_ball(cluster, slot, exact->plans[slot].index, &ball, spin);
}

static void add_touching(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    const TouchSearch *search = context;
    ExactSolver *exact = search->exact;
    Cluster *cluster = search->cluster;
    const uint32_t own = cluster->members[search->member].slot;
    const Ball ball = slot_ball_now(exact, own);
    for (const uint32_t *slot = found; slot < found + count; slot++) {
        const Ball other = slot_ball_now(exact, *slot);
        const Vec2 offset = vec2_sub(vec2_add(other.position, shift), ball.position);
        const double reach = ball.radius + other.radius;
        if (*slot == own ||
            !cluster_touches(cluster, &ball, other.radius, vec2_length(offset) - reach))
            continue;
        const Tie tie = tie_of_touch(search->member, add_member(exact, cluster, *slot, other),
                                     vec2_direction(offset), reach);
        cluster_add_tie(cluster, &tie);
    }
}

/* Lists those that it may touch. */
static void find_fixtures(ExactSolver *exact, World *world, const Ball *ball, double range)
{
    world_place_sides(world, world->time);
    exact->fixtures.count = 0;
    fixtures_find_all_near(&exact->fixtures, world, ball, 0,
                           cluster_reach(range, ball, ball->radius));
}

static void expand(void *solver, Cluster *cluster, uint32_t member)
{
    ExactSolver *exact = solver;
    const Ball ball = cluster->members[member].ball;
    const Plan *plan = &exact->plans[cluster->members[member].slot];
    grid_search(&exact->grid, plan->cell, plan->level, add_touching,
                &(TouchSearch){exact, cluster, member});
    find_fixtures(exact, cluster->world, &ball, cluster->range);
    for (size_t i = 0; i < exact->fixtures.count; i++) {
        const Fixture fixture = exact->fixtures.items[i].b;
        Tie tie =
            tie_of_touch(member, 0, fixture_touch(cluster->world, fixture, &ball, NULL).normal, 0);
        tie.fixture = fixture;
        cluster_add_tie(cluster, &tie);
    }
}

unsigned crowd_fixtures_touching(ExactSolver *exact, World *world, const Ball *ball)
{
    find_fixtures(exact, world, ball, TOUCHING);
    return (unsigned)exact->fixtures.count;
}

static Cluster *begin(ExactSolver *exact, World *world, uint32_t slot, double range)
{
    static const ClusterSource source = {expand, NULL};
    cluster_begin(&exact->cluster, &source, exact, world, range, exact->mass_ratio);
    add_member(exact, &exact->cluster, slot, slot_ball_now(exact, slot));
    return &exact->cluster;
}

static void redirect(ExactSolver *exact, World *world, Work *work)
{
    const Cluster *cluster = &exact->cluster;
    for (const ClusterMember *member = cluster->members + 1;
         member < cluster->members + cluster->member_count; member++)
        if (member->changed)
            slots_redirect(exact, world, member->slot, member->ball.velocity, member->spin.rate);
    *work += cluster->work;
    exact->crowd_work += (double)cluster->work;
}

bool crowd_strike(ExactSolver *exact, World *world, uint32_t a, uint32_t b, Run *run, Work *work)
{
    Cluster *cluster = begin(exact, world, a, TOUCHING);
    add_member(exact, cluster, b, slot_ball_now(exact, b));
    const bool struck = reflection_resolve(cluster, run);
    redirect(exact, world, work);
    return struck;
}

void crowd_collapse(ExactSolver *exact, World *world, uint32_t slot, Work *work)
{
    reflection_collapse(begin(exact, world, slot, TINY_FLIGHT));
    redirect(exact, world, work);
}

bool crowd_is_lasting(const ExactSolver *exact)
{
    const Cluster *cluster = &exact->cluster;
    return cluster->unsolved || (cluster->collapsed && !exact->ends_collapses) ||
           (exact->ends_collapses && exact_crowd_excess(exact) > CROWD_SAVINGS);
}
