#include "measure/scan.h"

#include "physics/collide/impact.h"

#include <float.h>

/* Among more balls, only the hits of those that are followed end a stretch. */
enum { MOST_FEW_BALLS = 64 };

/* What a stretch should hold: ticks of a few balls that take substeps, two to each; or in a crowd,
 * work for each ball, of which a hit takes about 80 and a substep 6. With less there is nothing
 * finer to see, or it is not worth reading every ball; with more, something brief could slip by. */
enum { FEWEST_TICKS = 8, MOST_TICKS = 16, LEAST_WORK_OF_CROWD = 120, MOST_WORK_OF_CROWD = 480 };

static const double TOLERANCE = 1e-5;   /* of a quantity's range */
static const double LEAST_RANGE = 1e-6; /* of its size, as less may be round-off */
static const double FINEST = 1.0 / 64;  /* of a step, at a kink in a flight or a burst of hits */

/* The most work for one stretch, so that keys and signals stay prompt. One that is short already
 * may take more, as shortening does not get round a burst of hits. */
static const double WORK_A_STRETCH = 1e7, WORK_A_BALL = 1e4, BURST_ALLOWANCE = 30;

typedef enum { LOOK_DONE, LOOK_HIT, LOOK_TOO_FAR, LOOK_FAILED } LookResult;

typedef struct {
    const Scan *scan;
    const World *world; /* at the start; balls that stick do so in a hit */
    bool few;
    double start, last; /* s, of the samples */
    double hit;         /* s, the first that bears on them; infinite if there is none */
} Lookout;

static bool bears_on(const Lookout *lookout, const Impact *impact)
{
    const Scan *scan = lookout->scan;
    for (const Channel *channel = scan->channels; channel < scan->channels + scan->count;
         channel++) {
        const Subject subject = channel->condition.quantity.subject;
        if (!channel->sampled || subject.kind != SECTION_BALL)
            continue;
        const BallId ball = names_joint(lookout->world, subject).id;
        if (ball == impact->a.id || ball == impact->b.id)
            return true;
    }
    return false;
}

static bool note_hit(void *context, const Impact *impact)
{
    Lookout *lookout = context;
    if (impact->time > lookout->start && impact->time <= lookout->last &&
        (lookout->few || bears_on(lookout, impact)))
        lookout->hit = lesser(lookout->hit, impact->time);
    return lookout->hit < HUGE_VAL;
}

static bool follows(const Scan *scan, SectionKind kind)
{
    for (size_t i = 0; i < scan->count; i++)
        if (scan->channels[i].sampled && scan->channels[i].condition.quantity.subject.kind == kind)
            return true;
    return false;
}

void scan_drop_ahead(Scan *scan)
{
    if (scan->has_ahead)
        engine_free(&scan->ahead);
    scan->has_ahead = false;
}

static LookResult take_samples(Scan *scan, const Engine *engine, Lookout *lookout)
{
    scan_drop_ahead(scan);
    scan->ahead = engine_copy(engine);
    scan->has_ahead = true;
    const Stretch times = {.start = lookout->start, .end = lookout->last};
    const double work = (WORK_A_STRETCH + WORK_A_BALL * engine_ball_count(engine)) *
                        (times.end - times.start > FINEST * scan->step ? 1 : BURST_ALLOWANCE);
    Run run = {.last_tick = ANY_TICK,
               .last_work = engine_odometer(engine).work + (Work)work,
               .listener = lookout->few || follows(scan, SECTION_BALL) ? note_hit : NULL,
               .context = lookout,
               .hears_snaps = true};
    lookout->hit = HUGE_VAL;
    for (size_t sample = 0; sample < STRETCH_SAMPLES; sample++) {
        Error ignored; /* the run itself will meet it */
        run.until = stretch_time(&times, sample);
        const RunResult result =
            sample > 0 ? engine_run(&scan->ahead, &run, &ignored) : RUN_ARRIVED;
        if (lookout->hit < HUGE_VAL)
            return LOOK_HIT;
        if (result == RUN_PAUSED || result == RUN_FAILED)
            return result == RUN_PAUSED ? LOOK_TOO_FAR : LOOK_FAILED;
        Instant instant = {.engine = &scan->ahead, .moments = &scan->moments};
        for (Channel *channel = scan->channels; channel < scan->channels + scan->count; channel++) {
            channel->stretch.start = times.start;
            channel->stretch.end = times.end;
            if (channel->sampled)
                channel->stretch.values[sample] =
                    instant_read(&instant, channel->condition.quantity);
        }
    }
    return LOOK_DONE;
}

static void widen(const Stretch *stretch, double *lowest, double *highest)
{
    for (size_t i = 0; i < STRETCH_SAMPLES; i++) {
        *lowest = lesser(stretch->values[i], *lowest);
        *highest = greater(stretch->values[i], *highest);
    }
}

/* The worst of the channels', over what is allowed. */
static double error_of(const Scan *scan)
{
    double worst = 0;
    for (const Channel *channel = scan->channels; channel < scan->channels + scan->count;
         channel++) {
        const double error = channel->sampled ? stretch_error(&channel->stretch) : 0;
        if (error == 0 || channel->condition.quantity.id == QUANTITY_DRIFT)
            continue;
        double lowest = channel->lowest;
        double highest = channel->highest;
        widen(&channel->stretch, &lowest, &highest);
        const double range = greater(highest - lowest, LEAST_RANGE * fabs(highest));
        worst = greater(error / (TOLERANCE * range), worst);
    }
    return worst;
}

/* What a stretch took, by which its length is judged. */
typedef struct {
    double length, ticks, work; /* the last for each ball */
    bool few, exact;
} Cost;

static Cost cost_of(const Engine *start, const Engine *end, double length)
{
    const uint32_t balls = engine_ball_count(start);
    return (Cost){length, (double)(engine_odometer(end).ticks - engine_odometer(start).ticks),
                  (double)(engine_odometer(end).work - engine_odometer(start).work) / (balls + 1),
                  balls <= MOST_FEW_BALLS,
                  engine_solver(start) == SOLVER_EXACT && engine_solver(end) == SOLVER_EXACT};
}

/* Many ticks may share an instant, and no halving gets round those. */
static bool is_finest(const Scan *scan, Cost cost)
{
    return cost.length <= scan->step * (cost.few && !cost.exact ? FINEST * FINEST : FINEST);
}

static bool is_worth_halving(const Scan *scan, Cost cost)
{
    if (is_finest(scan, cost))
        return false;
    if (cost.exact)
        return cost.few || cost.work > LEAST_WORK_OF_CROWD;
    return cost.length > scan->step ||
           (cost.few ? cost.ticks > FEWEST_TICKS : cost.work > LEAST_WORK_OF_CROWD);
}

static bool is_too_long(const Scan *scan, Cost cost)
{
    if (is_finest(scan, cost))
        return false;
    if (!cost.few)
        return cost.work > MOST_WORK_OF_CROWD;
    /* No hit tells that a ball has passed through a probe. */
    return cost.exact ? cost.length > scan->step && follows(scan, SECTION_PROBE)
                      : cost.ticks > MOST_TICKS;
}

static Cost scaled(Cost cost, double factor)
{
    cost.length *= factor;
    cost.ticks *= factor;
    cost.work *= factor;
    return cost;
}

/* Sets the length to try next, and returns whether this stretch will do. */
static bool judge(Scan *scan, Cost cost)
{
    const double error = error_of(scan);
    const bool coarse = error > 1 && is_worth_halving(scan, cost);
    /* A crowd is too dear to run twice, unless a whole step could have slipped by. */
    if ((cost.few || cost.length > scan->step) &&
        (coarse || is_too_long(scan, scaled(cost, 0.25)))) {
        scan->span = cost.length / 2;
        return false;
    }
    const Cost doubled = scaled(cost, 2);
    if (coarse || is_too_long(scan, cost))
        scan->span = cost.length / 2;
    else if (!is_too_long(scan, doubled) && (error < 0.125 || !is_worth_halving(scan, doubled)))
        scan->span = greater(scan->span, doubled.length);
    return true;
}

/* The run is about to fail, or to take for ever. */
static void give_up(Scan *scan, double now, double end)
{
    scan_drop_ahead(scan);
    for (Channel *channel = scan->channels; channel < scan->channels + scan->count; channel++) {
        channel->stretch = (Stretch){.start = now, .end = end};
        for (size_t i = 0; i < STRETCH_SAMPLES; i++)
            channel->stretch.values[i] = (double)NAN;
    }
}

double scan_ahead(Scan *scan, Engine *engine, double now, double limit)
{
    const uint32_t balls = engine_ball_count(engine);
    const double least = 16 * DBL_EPSILON * greater(now, scan->step);
    Lookout lookout = {scan, engine_world(engine), balls <= MOST_FEW_BALLS, .start = now};
    for (;;) {
        const bool shortest = scan->span <= least;
        double end = lookout.last = lesser(now + greater(scan->span, least), limit);
        LookResult result;
        while ((result = take_samples(scan, engine, &lookout)) == LOOK_HIT) {
            end = lookout.hit;
            lookout.last = nextafter(end, 0);
        }
        if (result != LOOK_DONE) {
            scan->span = shortest ? scan->step : (end - now) / 4;
            if (!shortest)
                continue;
            give_up(scan, now, end);
            return end;
        }
        const Cost cost = cost_of(engine, &scan->ahead, end - now);
        if (!judge(scan, cost) && !shortest)
            continue;
        for (Channel *channel = scan->channels; channel < scan->channels + scan->count; channel++)
            widen(&channel->stretch, &channel->lowest, &channel->highest);
        return end;
    }
}
