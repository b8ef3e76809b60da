#include "physics/collide/cluster.h"

#include "base/memory.h"

#include <string.h>

enum { EXPANSION_WORK = 40 };

void cluster_begin(Cluster *cluster, const ClusterSource *source, void *solver, World *world,
                   double range, double mass_ratio)
{
    for (uint32_t i = 1; i < cluster->member_count; i++)
        cluster->member_of[cluster->members[i].slot] = 0;
    if (!cluster->members) {
        cluster->members =
            memory_reserve(NULL, &cluster->member_capacity, 1, sizeof(ClusterMember));
        cluster->members[0] = (ClusterMember){.first_tie = NO_INDEX};
    }
    cluster->source = source;
    cluster->solver = solver;
    cluster->world = world;
    cluster->time = world->time;
    cluster->range = range;
    cluster->mass_ratio = mass_ratio;
    cluster->member_count = 1;
    cluster->tie_count = 0;
    cluster->collapsed = cluster->unsolved = false;
    cluster->work = cluster->round = 0;
}

void cluster_walk(Cluster *cluster, Walk *walk)
{
    cluster->members = walk_scratch(walk, cluster->members, &cluster->member_capacity);
    cluster->ties = walk_scratch(walk, cluster->ties, &cluster->tie_capacity);
    cluster->member_of = walk_scratch(walk, cluster->member_of, &cluster->slot_capacity);
    cluster->lists = walk_scratch(walk, cluster->lists, &cluster->list_capacity);
    cluster->bodies = walk_scratch(walk, cluster->bodies, &cluster->body_capacity);
    cluster->rows = walk_scratch(walk, cluster->rows, &cluster->row_capacity);
    if (!cluster->members)
        cluster->member_count = 0;
}

uint32_t cluster_add_ball(Cluster *cluster, uint32_t slot, uint32_t index, const Ball *ball,
                          Spin spin)
{
    const size_t known = cluster->slot_capacity;
    if (slot >= known) {
        cluster->member_of = memory_reserve(cluster->member_of, &cluster->slot_capacity,
                                            (size_t)slot + 1, sizeof(uint32_t));
        memset(cluster->member_of + known, 0, (cluster->slot_capacity - known) * sizeof(uint32_t));
    }
    if (cluster->member_of[slot] == 0) {
        const ClusterMember member = {
            .ball = *ball, .spin = spin, .slot = slot, .index = index, .first_tie = NO_INDEX};
        cluster->members = memory_reserve(cluster->members, &cluster->member_capacity,
                                          (size_t)cluster->member_count + 1, sizeof member);
        cluster->members[cluster->member_count] = member;
        cluster->member_of[slot] = cluster->member_count++;
    }
    return cluster->member_of[slot];
}

static bool has_twin(const Cluster *cluster, const Tie *tie)
{
    for (uint32_t i = cluster->members[tie->a].first_tie; i != NO_INDEX;
         i = tie_next(&cluster->ties[i], tie->a)) {
        const Tie *other = &cluster->ties[i];
        if (other->kind == TIE_TOUCH && other->b == 0 &&
            vec2_square(vec2_sub(other->at_a, tie->at_a)) <= TOUCHING)
            return true;
    }
    return false;
}

Tie *cluster_add_tie(Cluster *cluster, const Tie *tie)
{
    ClusterMember *a = &cluster->members[tie->a];
    ClusterMember *b = &cluster->members[tie->b];
    if (a->expanded || b->expanded ||
        (tie->kind == TIE_TOUCH && tie->b == 0 && has_twin(cluster, tie)))
        return NULL;
    cluster->ties = memory_reserve(cluster->ties, &cluster->tie_capacity,
                                   (size_t)cluster->tie_count + 1, sizeof *tie);
    Tie *added = &cluster->ties[cluster->tie_count];
    *added = *tie;
    added->next[0] = a->first_tie;
    added->next[1] = b->first_tie;
    a->first_tie = cluster->tie_count++;
    if (tie->b != 0)
        b->first_tie = a->first_tie;
    return added;
}

void cluster_expand(Cluster *cluster, uint32_t member)
{
    if (cluster->members[member].expanded)
        return;
    cluster->source->expand(cluster->solver, cluster, member);
    cluster->members[member].expanded = true;
    cluster->work += EXPANSION_WORK;
}

static Vec2 far_velocity(const Cluster *cluster, const Tie *tie)
{
    return tie->b != 0 ? cluster->members[tie->b].ball.velocity
                       : cluster_surface_velocity(cluster, tie);
}

double cluster_tie_speed(const Cluster *cluster, const Tie *tie)
{
    const Vec2 own = cluster->members[tie->a].ball.velocity;
    const Vec2 far = far_velocity(cluster, tie);
    return tie->kind == TIE_TOUCH ? vec2_dot(vec2_sub(own, far), tie->at_a)
                                  : vec2_dot(own, tie->at_a) + vec2_dot(far, tie->at_b);
}

double cluster_round_off(const Cluster *cluster, const Tie *tie)
{
    const Vec2 own = cluster->members[tie->a].ball.velocity;
    const Vec2 far = far_velocity(cluster, tie);
    return SPEED_ROUND_OFF * sqrt(greater(vec2_square(own), vec2_square(far)));
}

bool cluster_is_struck(const Cluster *cluster, const Tie *tie, double speed)
{
    if (tie->kind == TIE_ROD)
        speed = fabs(speed);
    /* A warm side sends off even a ball that only touches it. */
    const bool warm = apparatus_is_warm(&cluster->world->apparatus, tie->fixture);
    return (warm ? speed >= 0 : speed > 0 && speed > cluster_round_off(cluster, tie)) &&
           !(cluster->source->rests &&
             cluster->source->rests(cluster->solver, cluster, tie, speed));
}

Collision cluster_collision(Cluster *cluster, const Tie *tie)
{
    ClusterMember *a = &cluster->members[tie->a];
    ClusterMember *b = &cluster->members[tie->b];
    const bool pair = tie->b != 0;
    const bool spins = cluster->world->spins != NULL;
    return (Collision){.a = &a->ball,
                       .b = pair ? &b->ball : NULL,
                       .index_a = a->index,
                       .index_b = pair ? b->index : 0,
                       .fixture = tie->fixture,
                       .normal = tie->at_a,
                       .time = cluster->time,
                       .spin_a = spins ? &a->spin : NULL,
                       .spin_b = spins && pair ? &b->spin : NULL};
}
