#include "physics/contact/impact/strike.h"

#include "physics/collide/reflection.h"
#include "physics/contact/applied.h"
#include "physics/contact/books.h"
#include "physics/contact/constraint/contacts.h"
#include "physics/contact/constraint/surfaces.h"
#include "physics/contact/impact/predict.h"
#include "physics/contact/impact/rest.h"
#include "physics/contact/joint/joints.h"
#include "physics/contact/lag.h"
#include "physics/contact/neighbors.h"
#include "physics/contact/particles.h"
#include "physics/contact/sides.h"
#include "physics/contact/sleep/sleep.h"
#include "physics/contact/substep.h"

static uint32_t add_member(const ContactSolver *solver, Cluster *cluster, uint32_t slot)
{
    if (slot < FIRST_BALL_SLOT)
        return 0;
    if (cluster_find(cluster, slot))
        return cluster_find(cluster, slot);
    BallRecord record = particles_now(solver, slot);
    record.ball.velocity = vec2_add(record.ball.velocity, lag_of(solver, cluster->world, slot));
    return cluster_add_ball(cluster, slot, solver->infos[slot].index, &record.ball, record.spin);
}

/* A contact that bears a load is a touch, whatever its gap. */
static void add_touches(ContactSolver *solver, Cluster *cluster, uint32_t member)
{
    const World *world = cluster->world;
    const uint32_t slot = cluster->members[member].slot;
    const Ball ball = cluster->members[member].ball;
    FOR_EACH_EDGE (edge, solver, slot) {
        const Neighbor *neighbor = &solver->neighbors[edge->neighbor];
        const uint32_t other = edge->other;
        const double radius = encounter_radius(solver, neighbor);
        const double reach = ball.radius + solver->particles[other].radius;
        const double range = contacts_is_loaded(solver, neighbor)
                                 ? HUGE_VAL
                                 : cluster_reach(cluster->range, &ball, radius);
        Tie tie;
        if (neighbor_is_fixture(neighbor)) {
            const Touch touch = encounter_touch(solver, world, neighbor, ball.position, NULL);
            if (touch.gap > range || surfaces_is_seam(solver, world, neighbor, &touch))
                continue;
            tie = tie_of_touch(member, 0, touch.normal, 0);
            tie.curvature = touch.curvature;
        } else {
            const Vec2 offset =
                rules_offset(&world->rules, ball.position,
                             particle_position(&solver->particles[other], solver->substep.now));
            if (vec2_square(offset) > (reach + range) * (reach + range) || world->rules.stick)
                continue;
            tie = tie_of_touch(member, add_member(solver, cluster, other), vec2_direction(offset),
                               reach);
            const double distance = vec2_length(offset);
            tie.curvature = distance > 0 ? 1 / distance : 0;
        }
        tie.fixture = neighbor->fixture;
        tie.key = edge->neighbor;
        cluster_add_tie(cluster, &tie);
    }
}

static void add_links(ContactSolver *solver, Cluster *cluster, uint32_t member)
{
    const Joints *joints = &solver->joints;
    FOR_EACH_JOINT (i, solver, cluster->members[member].slot) {
        const Joint *joint = &joints->joints[i];
        const LinkSpan span = joints_span(solver, cluster->world, joint, solver->substep.now);
        const bool taut = joint->link.kind == LINK_ROD || joint->tension > 0 ||
                          cluster_touches(cluster, &cluster->members[member].ball,
                                          joint->link.length, joint->link.length - span.length);
        if (joint->link.kind == LINK_SPRING || !taut)
            continue;
        const uint32_t a = add_member(solver, cluster, joints->bodies[joint->a].slot);
        const uint32_t b = add_member(solver, cluster, joints->bodies[joint->b].slot);
        cluster_add_tie(cluster, &(Tie){.kind = joint->link.kind == LINK_ROD ? TIE_ROD : TIE_STRING,
                                        .a = a,
                                        .b = b,
                                        .fixture = SIDE_NONE,
                                        .key = i,
                                        .link = joint->id,
                                        .at_a = span.at_a,
                                        .at_b = span.at_b,
                                        .length = -span.length});
    }
}

static void expand(void *solver, Cluster *cluster, uint32_t member)
{
    add_touches(solver, cluster, member);
    add_links(solver, cluster, member);
}

static bool rests(void *context, const Cluster *cluster, const Tie *tie, double speed)
{
    const ContactSolver *solver = context;
    if (tie->kind != TIE_TOUCH)
        return rest_holds_joint(solver, &solver->joints.joints[tie->key], speed);
    const Neighbor *neighbor = &solver->neighbors[tie->key];
    const double sign = cluster->members[tie->a].slot == neighbor->a ? 1 : -1;
    const Encounter encounter =
        encounter_with(solver, neighbor,
                       (Touch){.normal = vec2_scale(tie->at_a, sign), .curvature = tie->curvature});
    return rest_holds(solver, cluster->world, neighbor, &encounter, speed);
}

static Cluster *begin(ContactSolver *solver, World *world, const uint32_t *slots, size_t count,
                      double range)
{
    static const ClusterSource source = {expand, rests};
    cluster_begin(&solver->cluster, &source, solver, world, range, scales_ratio(&solver->scales));
    for (size_t i = 0; i < count; i++)
        add_member(solver, &solver->cluster, slots[i]);
    return &solver->cluster;
}

static void come_to_rest(ContactSolver *solver, World *world, uint32_t index,
                         const Encounter *encounter)
{
    const Neighbor *neighbor = &solver->neighbors[index];
    sleep_wake(solver, world, neighbor->a);
    sleep_wake(solver, world, neighbor->b);
    if (neighbor->state != NEIGHBOR_RESTING)
        contacts_join(solver, world, index, encounter);
    substep_allow_for(solver, neighbor, encounter);
}

void strike_release(ContactSolver *solver, World *world, uint32_t index)
{
    const Neighbor *neighbor = &solver->neighbors[index];
    const Load load = contacts_load(solver, neighbor);
    if (load.normal > 0 && solver->substep.open) {
        const ContactLane at = batch_lane_of(&solver->graph, neighbor);
        const Vec2 force = load_vector(load, lane_normal(at));
        books_enter_contact(solver, world, neighbor, force, solver->substep.now);
        particles_add_force(solver, neighbor->a, force,
                            load.tangent * at.batch->arm_a[at.lane] + load.torque);
        if (apparatus_is_free(&world->apparatus, neighbor->fixture))
            solver->substep.end = solver->substep.now;
        if (!neighbor_is_fixture(neighbor))
            particles_add_force(solver, neighbor->b, vec2_scale(force, -1),
                                load.tangent * at.batch->arm_b[at.lane] - load.torque);
    }
    neighbors_set_state(solver, index, NEIGHBOR_WATCHED);
}

/* An impact ends the lasting contacts that it has set moving too fast to rest. */
static void review_contacts(ContactSolver *solver, World *world, uint32_t slot)
{
    FOR_EACH_EDGE (edge, solver, slot) {
        const Neighbor *neighbor = &solver->neighbors[edge->neighbor];
        if (neighbor->state != NEIGHBOR_RESTING)
            continue;
        const Encounter encounter = encounter_of(solver, world, neighbor);
        const bool loaded = contacts_is_loaded(solver, neighbor);
        const bool closed = loaded || encounter.touch.gap <= TOUCHING * encounter.radius;
        if ((closed && encounter.approach > 0) ||
            rest_holds(solver, world, neighbor, &encounter, fabs(encounter.approach))) {
            substep_allow_for(solver, neighbor, &encounter);
            continue;
        }
        strike_release(solver, world, edge->neighbor);
        if (loaded && !neighbor_is_fixture(neighbor))
            predict_for(solver, world, edge->other);
    }
}

/* Links were aimed at the old velocities, so a change of those ends the substep. */
static void take_outcome(ContactSolver *solver, World *world)
{
    const Cluster *cluster = &solver->cluster;
    const ClusterMember *const end = cluster->members + cluster->member_count;
    /* All of them first, as the lag of each depends on the path of those that it is linked to. */
    for (ClusterMember *member = cluster->members + 1; member < end; member++)
        member->ball.velocity =
            vec2_sub(member->ball.velocity, lag_of(solver, world, member->slot));
    for (const ClusterMember *member = cluster->members + 1; member < end; member++) {
        if (!member->changed)
            continue;
        sleep_wake(solver, world, member->slot);
        particles_redirect(solver, member->slot, member->ball.velocity, member->spin.rate);
        applied_follow(solver, world, member->slot);
        if (solver->infos[member->slot].body != 0)
            solver->substep.end = solver->substep.now;
    }
    sides_take_impact(solver, world);
    for (const Tie *tie = cluster->ties;
         cluster->collapsed && tie < cluster->ties + cluster->tie_count; tie++) {
        if (tie->kind == TIE_TOUCH && (tie->struck || cluster->unsolved)) {
            solver->neighbors[tie->key].wear = 1;
            const Encounter encounter = encounter_of(solver, world, &solver->neighbors[tie->key]);
            come_to_rest(solver, world, tie->key, &encounter);
        }
    }
    for (const ClusterMember *member = cluster->members + 1; member < end; member++)
        if (member->changed)
            review_contacts(solver, world, member->slot);
    for (const ClusterMember *member = cluster->members + 1; member < end; member++)
        if (member->changed)
            predict_for(solver, world, member->slot);
    solver->work += cluster->work;
}

void strike_round(ContactSolver *solver, World *world, const uint32_t *slots, size_t count,
                  Run *run)
{
    reflection_resolve(begin(solver, world, slots, count, TOUCHING), run);
    take_outcome(solver, world);
}

void strike_neighbor(ContactSolver *solver, World *world, uint32_t index, Run *run)
{
    Neighbor *neighbor = &solver->neighbors[index];
    const Encounter encounter = encounter_of(solver, world, neighbor);
    if (surfaces_is_seam(solver, world, neighbor, &encounter.touch) ||
        rest_is_graze(solver, neighbor, &encounter))
        return;
    const double speed = greater(encounter.approach, 0);
    const double flight = greater(speed, rest_thermal_speed(solver, world, neighbor)) *
                          (world->time - neighbor->last_hit) / encounter.radius;
    neighbor->wear = isnan(flight)
                         ? 0
                         : wear_after(neighbor->wear, flight,
                                      encounter_material(solver, world, neighbor).restitution,
                                      scales_ratio(&solver->scales));
    neighbor->last_hit = world->time;
    if (rest_holds(solver, world, neighbor, &encounter, speed)) {
        come_to_rest(solver, world, index, &encounter);
        return;
    }
    const uint32_t slots[] = {neighbor->a, neighbor->b};
    const Stamp before = solver->stamp;
    if (wear_is_complete(neighbor->wear))
        reflection_collapse(begin(solver, world, slots, COUNT_OF(slots), SHORT_FLIGHT));
    else
        reflection_resolve(begin(solver, world, slots, COUNT_OF(slots), TOUCHING), run);
    take_outcome(solver, world);
    /* Round-off may hide from the law an approach that was predicted. */
    if (solver->infos[neighbor->a].changed <= before &&
        solver->infos[neighbor->b].changed <= before)
        come_to_rest(solver, world, index, &encounter);
}
