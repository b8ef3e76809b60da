#include "physics/contact/strike.h"

#include "base/memory.h"
#include "physics/collide/approach.h"
#include "physics/collide/impact.h"

#include <stdlib.h>

/* A contact that is struck too often in one substep is collapsing or jammed, and is left to rest.
 * But elastic balls may rightly rattle for long, and a light ball needs many hits to stop a heavy
 * one; a resting contact would only store that energy, and give it back. */
enum { MOST_STRIKES = 8, MOST_ELASTIC_STRIKES = 1000, MOST_STRIKES_IN_ALL = 1 << 19 };
static const double SPENT = 0.01; /* of its first approach speed: a collapse has run its course */
/* A load takes this many substeps to build up the slowest approach that counts as an impact. */
enum { LOADED_SUBSTEPS = 4 };
enum { LOOK_WORK = 4 };

typedef struct {
    double ago; /* s, before the end of the substep */
    uint32_t turn;
    Slot slot;
} Pending;

typedef struct {
    StrikeRequest request; /* its span shrinks as impacts are resolved */
    Pending *heap;
    size_t count, capacity;
    uint32_t turns;
    uint32_t *tallies;    /* of each slot's strikes */
    double *first_speeds; /* m/s, of each slot that has been struck */
    size_t strikes_left;
    Work work;
} Strikes;

/* An impact that is due. */
typedef struct {
    Meeting meeting;
    double ago;   /* s */
    double speed; /* m/s, of approach */
    double restitution;
} Blow;

static bool goes_first(const Pending *a, const Pending *b)
{
    return a->ago > b->ago || (a->ago == b->ago && a->turn < b->turn);
}

static void enqueue(Strikes *strikes, Slot slot, double ago)
{
    const Pending pending = {ago, strikes->turns++, slot};
    strikes->heap =
        memory_reserve(strikes->heap, &strikes->capacity, strikes->count + 1, sizeof pending);
    size_t at = strikes->count++;
    for (; at > 0 && goes_first(&pending, &strikes->heap[(at - 1) / 2]); at = (at - 1) / 2)
        strikes->heap[at] = strikes->heap[(at - 1) / 2];
    strikes->heap[at] = pending;
}

static Pending dequeue(Strikes *strikes)
{
    Pending *heap = strikes->heap;
    const Pending first = heap[0];
    const Pending last = heap[--strikes->count];
    size_t at = 0;
    for (size_t child = 1; child < strikes->count; at = child, child = 2 * at + 1) {
        child += child + 1 < strikes->count && goes_first(&heap[child + 1], &heap[child]);
        if (goes_first(&last, &heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* What is left of `speed` after that which a ball's resting contacts give it along `normal` in
 * LOADED_SUBSTEPS, signs aside. It stops at the first value that is not positive. */
static double less_load(double speed, const BatchList *list, uint32_t ball, Vec2 normal)
{
    for (uint32_t link = list->first_link[ball]; speed > 0 && link != NO_INDEX;
         link = list->next_link[link]) {
        const Batch *batch = &list->batches[link / 2 / LANES];
        const unsigned lane = link / 2 % LANES;
        const double share =
            link / 2 / LANES >= list->first_wall ? 1 : fabs(link % 2 - batch->share[lane]);
        speed -= LOADED_SUBSTEPS * share * batch->push[lane] *
                 fabs(batch->normal_x[lane] * normal.x + batch->normal_y[lane] * normal.y);
    }
    return speed;
}

/* Whether an approach is fast enough to be an impact. It is not if gravity or the balls' other
 * contacts could have built it up in a moment: bouncing would then only keep a pile buzzing. Only
 * their part along the normal counts, so that a slow Newton's cradle on the floor stays right. */
static bool is_impact(const StrikeRequest *request, const Blow *blow, bool borne)
{
    const Meeting *meeting = &blow->meeting;
    const Schedule *schedule = request->schedule;
    /* An elastic ball never settles, so it bounces for as long as a flight outlasts a substep. */
    const double settling = blow->restitution < 1
                                ? schedule->resting_speed
                                : request->world->rules.gravity * schedule->substep;
    double speed =
        blow->speed - schedule->least_speed - (borne ? settling * fabs(meeting->normal.y) : 0);
    speed = less_load(speed, request->list, meeting->index_a, meeting->normal);
    if (meeting->b)
        speed = less_load(speed, request->list, meeting->index_b, meeting->normal);
    return speed > 0;
}

/* Along the path that a ball is taken back on. */
static double gravity_on(const StrikeRequest *request, uint32_t ball)
{
    return request->supported[ball] ? 0 : request->world->rules.gravity;
}

static bool look_at_wall(const StrikeRequest *request, Batch *batch, unsigned lane, Blow *blow)
{
    const Rules *rules = &request->world->rules;
    Meeting *meeting = &blow->meeting;
    meeting->wall = (Side)batch->b[lane];
    meeting->normal = side_normal(meeting->wall);
    const double gap = batch->gap[lane] = side_gap(rules, meeting->a, meeting->wall);
    const double speed = vec2_dot(meeting->a->velocity, meeting->normal);
    if (gap > 0 || speed <= 0)
        return false;
    const double acceleration = -gravity_on(request, meeting->index_a) * meeting->normal.y;
    blow->ago = clamp(-approach_time_to_cover(gap, speed, acceleration), 0, request->span);
    blow->speed = speed - acceleration * blow->ago;
    blow->restitution = rules_wall_restitution(rules);
    return is_impact(request, blow, meeting->wall == SIDE_FLOOR);
}

static bool look_at_pair(const StrikeRequest *request, Batch *batch, unsigned lane, Blow *blow)
{
    const Rules *rules = &request->world->rules;
    Meeting *meeting = &blow->meeting;
    meeting->index_b = batch->b[lane];
    meeting->b = &request->world->balls[meeting->index_b];
    const Vec2 offset = rules_offset(rules, meeting->a->position, meeting->b->position);
    const Vec2 velocity = vec2_sub(meeting->b->velocity, meeting->a->velocity);
    const double distance = vec2_length(offset);
    batch->gap[lane] = distance - batch->reach[lane];
    if (distance > 0) {
        const double inverse = 1 / distance;
        batch->normal_x[lane] = offset.x * inverse;
        batch->normal_y[lane] = offset.y * inverse;
    }

    const Vec2 earliest = vec2_add_scaled(offset, velocity, -request->span);
    const Approach approach = approach_of(earliest, velocity, batch->reach[lane]);
    if (lesser(-approach.closing, approach.discriminant) <= 0)
        return false;
    const double delay = approach_time(&approach);
    if (delay > request->span && batch->gap[lane] > 0)
        return false;
    blow->ago = request->span - clamp(delay, 0, request->span);
    meeting->normal = vec2_direction(vec2_add_scaled(offset, velocity, -blow->ago));
    blow->speed = -vec2_dot(velocity, meeting->normal);
    blow->restitution = rules->restitution;
    return is_impact(request, blow,
                     request->supported[meeting->index_a] || request->supported[meeting->index_b]);
}

static bool is_worn_out(const Strikes *strikes, Slot slot, const Blow *blow)
{
    const double mass_ratio = strikes->request.schedule->mass_ratio;
    const uint32_t tally = strikes->tallies[slot];
    if (tally < MOST_STRIKES)
        return false;
    if (strikes->strikes_left == 0)
        return true;
    if (blow->restitution == 1)
        return tally >= MOST_ELASTIC_STRIKES + MOST_STRIKES * sqrt(mass_ratio);
    return tally >= MOST_STRIKES * mass_ratio || blow->speed < SPENT * strikes->first_speeds[slot];
}

/* Measures a contact again, as its balls may have moved. Returns whether an impact is due. */
static bool look_at(Strikes *strikes, Slot slot, Blow *blow)
{
    const StrikeRequest *request = &strikes->request;
    Batch *batch = &request->list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    blow->meeting =
        (Meeting){.a = &request->world->balls[batch->a[lane]], .index_a = batch->a[lane]};
    const bool due = slot / LANES >= request->list->first_wall
                         ? look_at_wall(request, batch, lane, blow)
                         : look_at_pair(request, batch, lane, blow);
    if (batch_lane_is_spare(batch, LANES - 1))
        batch_fill_spares(batch);
    strikes->work += LOOK_WORK;
    return due && !is_worn_out(strikes, slot, blow);
}

static void consider(Strikes *strikes, Slot slot)
{
    Blow blow;
    if (look_at(strikes, slot, &blow))
        enqueue(strikes, slot, blow.ago);
}

static void consider_contacts_of(Strikes *strikes, uint32_t ball)
{
    const BatchList *list = strikes->request.list;
    for (uint32_t link = list->first_link[ball]; link != NO_INDEX; link = list->next_link[link])
        consider(strikes, link / 2);
}

static void bring_forward(const StrikeRequest *request, uint32_t index, double vy_before,
                          double ago)
{
    const Rules *rules = &request->world->rules;
    Ball *ball = &request->world->balls[index];
    /* Knocked up or down, it is borne no more; flying on without gravity would make energy. */
    if (fabs(ball->velocity.y - vy_before) > rules->gravity * request->schedule->substep)
        request->supported[index] = false;
    ball_fly(ball, gravity_on(request, index), ago);
    ball->position = rules_wrap(rules, ball->position);
    *request->top_square = greater(*request->top_square, vec2_square(ball->velocity));
}

static void strike(Strikes *strikes, Slot slot, Blow *blow)
{
    StrikeRequest *request = &strikes->request;
    Meeting *meeting = &blow->meeting;
    if (strikes->tallies[slot]++ == 0)
        strikes->first_speeds[slot] = blow->speed;
    strikes->strikes_left -= strikes->strikes_left > 0;
    request->span = blow->ago;
    meeting->time = request->world->time - blow->ago;

    const uint32_t parties[] = {meeting->index_a, meeting->index_b};
    const size_t count = meeting->b ? 2 : 1;
    double vy_before[2];
    for (size_t i = 0; i < count; i++) {
        Ball *ball = &request->world->balls[parties[i]];
        ball_fly(ball, gravity_on(request, parties[i]), -blow->ago);
        vy_before[i] = ball->velocity.y;
    }
    impact_resolve(request->world, meeting, request->run);
    for (size_t i = 0; i < count; i++)
        bring_forward(request, parties[i], vy_before[i], blow->ago);
    for (size_t i = 0; i < count; i++)
        consider_contacts_of(strikes, parties[i]);
}

Work strike_all(const StrikeRequest *request, const Slot *suspects, size_t count)
{
    if (count == 0)
        return 0;
    Strikes strikes = {.request = *request,
                       .tallies = memory_zeroed(request->list->count * LANES, sizeof(uint32_t)),
                       .first_speeds =
                           memory_resize(NULL, request->list->count * LANES, sizeof(double)),
                       .strikes_left = MOST_STRIKES_IN_ALL};
    for (size_t i = 0; i < count; i++)
        if (!batch_lane_is_spare(&request->list->batches[suspects[i] / LANES], suspects[i] % LANES))
            consider(&strikes, suspects[i]);
    while (strikes.count > 0) {
        const Pending pending = dequeue(&strikes);
        Blow blow;
        if (!look_at(&strikes, pending.slot, &blow))
            continue;
        if (strikes.count > 0 && blow.ago < lesser(pending.ago, strikes.heap[0].ago))
            enqueue(&strikes, pending.slot, blow.ago); /* an earlier impact has put it off */
        else
            strike(&strikes, pending.slot, &blow);
    }
    free(strikes.heap);
    free(strikes.tallies);
    free(strikes.first_speeds);
    return strikes.work;
}
