#include "physics/collide/reflection.h"

#include "base/memory.h"
#include "physics/collide/round.h"

/* The lists of a round. They are all in the cluster's one array, each after the last. */
typedef struct {
    Cluster *cluster;
    size_t length;
} Lists;

static void push(Lists *lists, uint32_t item)
{
    Cluster *cluster = lists->cluster;
    cluster->lists =
        memory_reserve(cluster->lists, &cluster->list_capacity, lists->length + 1, sizeof item);
    cluster->lists[lists->length++] = item;
}

static bool takes_part(const Cluster *cluster, const Tie *tie)
{
    return tie->kind != TIE_TOUCH ||
           cluster_is_struck(cluster, tie, cluster_tie_speed(cluster, tie));
}

/* Lists the ties of a member that take part in this round and are not yet listed. */
static void list_ties_of(Lists *lists, uint32_t member)
{
    Cluster *cluster = lists->cluster;
    if (member == 0 || cluster->members[member].round == cluster->round)
        return;
    cluster->members[member].round = cluster->round;
    cluster_expand(cluster, member);
    for (uint32_t i = cluster->members[member].first_tie; i != NO_INDEX;
         i = tie_next(&cluster->ties[i], member)) {
        Tie *tie = &cluster->ties[i];
        if (tie->round != cluster->round && takes_part(cluster, tie))
            push(lists, i);
        tie->round = cluster->round;
    }
}

/* Lists all the ties that are joined to a member in this round, and ends them with NO_INDEX. */
static void list_group(Lists *lists, uint32_t member)
{
    Cluster *cluster = lists->cluster;
    const size_t first = lists->length;
    list_ties_of(lists, member);
    for (size_t i = first; i < lists->length; i++) {
        list_ties_of(lists, cluster->ties[cluster->lists[i]].a);
        list_ties_of(lists, cluster->ties[cluster->lists[i]].b);
    }
    if (lists->length > first)
        push(lists, NO_INDEX);
}

static bool is_worn_out(const Cluster *cluster, Group group)
{
    for (size_t i = 0; i < group.count; i++)
        if (wear_is_complete(cluster->ties[group.ties[i]].wear))
            return true;
    return false;
}

/* Each group is found before any is struck, so that no order among them can show. Leaves the
 * members that were struck at the start of the lists, and returns their number. */
static size_t take_round(Cluster *cluster, size_t seeds, Run *run)
{
    Lists lists = {cluster, seeds};
    cluster->round++;
    for (size_t i = 0; i < seeds; i++)
        list_group(&lists, cluster->lists[i]);
    const size_t end = lists.length;
    for (size_t first = seeds, last = seeds; last < end; first = ++last) {
        while (cluster->lists[last] != NO_INDEX)
            last++;
        const Group group = {cluster->lists + first, last - first};
        cluster->collapsed |= is_worn_out(cluster, group);
        if (cluster->collapsed || !round_strike(cluster, group, run))
            continue;
        for (size_t i = first; i < last; i++) {
            push(&lists, cluster->ties[cluster->lists[i]].a);
            push(&lists, cluster->ties[cluster->lists[i]].b);
        }
    }
    for (size_t i = end; i < lists.length; i++)
        cluster->lists[i - end] = cluster->lists[i];
    return lists.length - end;
}

bool reflection_resolve(Cluster *cluster, Run *run)
{
    Lists lists = {cluster, 0};
    for (uint32_t member = 1; member < cluster->member_count; member++)
        push(&lists, member);
    for (size_t seeds = lists.length; seeds > 0 && !cluster->collapsed;)
        seeds = take_round(cluster, seeds, run);
    if (cluster->collapsed)
        reflection_collapse(cluster);
    return cluster->round > 1;
}

/* A contact with a great load takes up a collapse at this speed, and passes no impact on. */
static bool passes_on(const Cluster *cluster, const Tie *tie, double speed)
{
    return tie->kind != TIE_TOUCH || tie->struck || !cluster->source->rests ||
           !cluster->source->rests(cluster->solver, cluster, tie, speed);
}

void reflection_collapse(Cluster *cluster)
{
    Lists lists = {cluster, 0};
    for (uint32_t member = 1, seeds = cluster->member_count; member < seeds; member++)
        cluster_expand(cluster, member);
    double top_speed = 0;
    for (uint32_t i = 0; i < cluster->tie_count; i++)
        top_speed = greater(top_speed, cluster_tie_speed(cluster, &cluster->ties[i]));
    for (uint32_t i = 0; i < cluster->tie_count; i++) {
        if (!passes_on(cluster, &cluster->ties[i], top_speed))
            continue;
        push(&lists, i);
        cluster_expand(cluster, cluster->ties[i].a);
        if (cluster->ties[i].b != 0)
            cluster_expand(cluster, cluster->ties[i].b);
    }
    cluster->collapsed = true;
    cluster->unsolved = !round_stop(cluster, (Group){cluster->lists, lists.length});
}
