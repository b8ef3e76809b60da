#include "measure/meter.h"

#include "base/memory.h"
#include "measure/moments.h"

#include <stdlib.h>

enum { MOST_HALVINGS = 64 };

/* Of the size of a quantity. A ball touches a wall only to round-off, and <= must see that. */
static const double ROUND_OFF = 1e-14;
/* Of a stretch's range. A parabola that turns this near a threshold may hide a crossing. */
static const double NEAR_MISS = 1e-2;

Meter meter_new(double from, double step)
{
    return (Meter){
        .scan = {.step = step, .span = step}, .from = from, .due = HUGE_VAL, .misfit = (double)NAN};
}

void meter_free(Meter *meter)
{
    scan_drop_ahead(&meter->scan);
    free(meter->scan.channels);
    free(meter->balls);
    *meter = meter_new(0, 0);
}

Meter meter_copy(const Meter *meter)
{
    Meter copy = *meter;
    copy.capacity = meter->scan.count;
    copy.scan.channels = copy.capacity > 0
                             ? memory_copy(meter->scan.channels, copy.capacity, sizeof(Channel))
                             : NULL;
    copy.scan.has_ahead = false;
    copy.balls = NULL;
    copy.ball_count = copy.ball_capacity = 0;
    return copy;
}

bool meter_looks_ahead(const Meter *meter)
{
    bool looks = meter->gauges;
    for (size_t i = 0; i < meter->scan.count; i++)
        looks |= meter->scan.channels[i].sampled;
    return looks;
}

static Channel *find_channel(const Meter *meter, Quantity quantity)
{
    const Scan *scan = &meter->scan;
    for (size_t i = 0; i < scan->count; i++)
        if (!scan->channels[i].waits &&
            quantity_same_base(scan->channels[i].condition.quantity, quantity))
            return &scan->channels[i];
    return NULL;
}

static Channel *add_channel(Meter *meter, Condition condition)
{
    Scan *scan = &meter->scan;
    scan->channels =
        memory_reserve(scan->channels, &meter->capacity, scan->count + 1, sizeof(Channel));
    scan->channels[scan->count] =
        (Channel){condition, .armed = HUGE_VAL, .lowest = HUGE_VAL, .highest = -HUGE_VAL};
    meter->gauges |= condition.quantity.id == QUANTITY_PRESSURE;
    return &scan->channels[scan->count++];
}

static void note_ball(Meter *meter, Subject subject)
{
    if (subject.kind != SECTION_BALL)
        return;
    meter->balls =
        memory_reserve(meter->balls, &meter->ball_capacity, meter->ball_count + 1, sizeof(BallId));
    meter->balls[meter->ball_count++] = subject.id;
}

void meter_follow(Meter *meter, Quantity quantity, bool of_moments)
{
    note_ball(meter, quantity.subject);
    meter->gauges |= of_moments && quantity.id == QUANTITY_PRESSURE;
    if (quantity.suffix == SUFFIX_NONE)
        return;
    Channel *channel = find_channel(meter, quantity);
    if (!channel)
        channel = add_channel(meter, (Condition){.quantity = quantity});
    channel->sampled |= quantity.suffix != SUFFIX_RATE;
}

void meter_follow_all(Meter *meter, const QuantityColumns *columns, bool of_moments)
{
    for (size_t i = 0; i < columns->count; i++)
        meter_follow(meter, columns->items[i].quantity, of_moments);
}

void meter_await(Meter *meter, Condition condition)
{
    note_ball(meter, condition.quantity.subject);
    Channel *channel = add_channel(meter, condition);
    channel->waits = channel->sampled = true;
    if (condition.quantity.suffix == SUFFIX_NONE)
        channel->lowest = channel->highest = condition.threshold;
}

/* With its suffix, if the quantity itself has `point`. */
static double value_at(const Meter *meter, const Channel *channel, Suffix suffix, Vec2 point)
{
    if (suffix == SUFFIX_NONE)
        return point.y;
    if (!meter->counting)
        return point.x >= meter->from ? statistics_read(statistics_start(point), suffix, point)
                                      : (double)NAN;
    Statistics statistics = channel->statistics;
    if (channel->sampled && channel->stretch.end > channel->stretch.start)
        statistics_add(&statistics, &channel->stretch, point.x);
    return statistics_read(statistics, suffix, point);
}

static Vec2 point_of(const Meter *meter, const Channel *channel, Engine *engine)
{
    Instant instant = {.engine = engine, .moments = &meter->scan.moments};
    return (Vec2){engine_time(engine), instant_read(&instant, channel->condition.quantity)};
}

double meter_read(const Meter *meter, Instant *instant, Quantity quantity)
{
    if (quantity.id == QUANTITY_MISFIT)
        return meter->misfit;
    if (quantity.suffix == SUFFIX_NONE)
        return instant_read(instant, quantity);
    const Channel *channel = find_channel(meter, quantity);
    return value_at(meter, channel, quantity.suffix, point_of(meter, channel, instant->engine));
}

static bool holds_in(const Meter *meter, const Channel *channel, Engine *engine)
{
    const Condition *condition = &channel->condition;
    return condition_holds(condition, value_at(meter, channel, condition->quantity.suffix,
                                               point_of(meter, channel, engine)));
}

static void start_counting(Meter *meter, Engine *engine)
{
    for (size_t i = 0; i < meter->scan.count; i++) {
        Channel *channel = &meter->scan.channels[i];
        channel->statistics = statistics_start(point_of(meter, channel, engine));
    }
    meter->counting = true;
}

void meter_begin(Meter *meter, Engine *engine, double now)
{
    Scan *scan = &meter->scan;
    for (size_t i = 0; i < meter->ball_count; i++)
        world_watch(engine_edit(engine), meter->balls[i]);
    if (meter->gauges)
        scan->moments = moments_start(engine, now);
    if (now >= meter->from)
        start_counting(meter, engine);
    for (size_t i = 0; i < scan->count; i++)
        if (scan->channels[i].waits && !holds_in(meter, &scan->channels[i], engine))
            scan->channels[i].armed = -HUGE_VAL;
    meter->due = scan->count > 0 || meter->gauges ? now : HUGE_VAL;
}

static Engine copy_at(const Engine *engine, double time)
{
    Engine copy = engine_copy(engine);
    Error ignored; /* the scan has got past here */
    engine_run(&copy, &(Run){.until = time, .last_tick = ANY_TICK, .last_work = UINT64_MAX},
               &ignored);
    return copy;
}

/* The first time in (low, high] at which the condition holds, as it does at `high`. */
static double bisect(const Meter *meter, const Channel *channel, const Engine *engine, double low,
                     double high)
{
    Engine before = copy_at(engine, low);
    for (int i = 0; i < MOST_HALVINGS; i++) {
        const double middle = low + (high - low) / 2;
        if (middle <= low || middle >= high)
            break;
        Engine trial = copy_at(&before, middle);
        const bool holds = holds_in(meter, channel, &trial);
        engine_free(holds ? &trial : &before);
        if (!holds)
            before = trial;
        *(holds ? &high : &low) = middle;
    }
    engine_free(&before);
    /* Times crowd so closely at 0 that the halving ends first. */
    return low == 0 ? 0 : high;
}

/* Whether it holds at one of the stretch's points. A turning point is only an estimate, so the
 * world itself decides where that could matter. */
static bool holds_at(const Meter *meter, const Channel *channel, const Engine *engine,
                     const Stretch *stretch, Vec2 point)
{
    const Condition *condition = &channel->condition;
    const bool seems = condition_holds(condition, point.y);
    double reach = 0;
    for (size_t i = 0; i < STRETCH_SAMPLES; i++) {
        if (point.x == stretch_time(stretch, i))
            return condition_holds(condition, stretch->values[i]);
        reach = greater(reach, fabs(stretch->values[i] - point.y));
    }
    if (seems == condition_holds(condition, stretch->values[0]) &&
        fabs(point.y - condition->threshold) > NEAR_MISS * reach)
        return seems;
    Engine trial = copy_at(engine, point.x);
    const bool holds = holds_in(meter, channel, &trial);
    engine_free(&trial);
    return holds;
}

static bool touches(const Condition *condition, double value)
{
    return (condition->relation == IS_AT_MOST || condition->relation == IS_AT_LEAST) &&
           fabs(value - condition->threshold) <= ROUND_OFF * fabs(value);
}

/* When in its stretch the condition comes true; infinite if it does not. */
static double find_crossing(const Meter *meter, Channel *channel, const Engine *engine)
{
    const Condition *condition = &channel->condition;
    Stretch stretch = channel->stretch;
    for (size_t i = 0; i < STRETCH_SAMPLES; i++)
        stretch.values[i] = value_at(meter, channel, condition->quantity.suffix,
                                     (Vec2){stretch_time(&stretch, i), stretch.values[i]});
    if (channel->armed < stretch.start && touches(condition, stretch.values[0]))
        return stretch.start;
    Vec2 points[MOST_STRETCH_POINTS];
    const size_t count = stretch_points(&stretch, points);
    for (size_t i = 0; i < count; i++) {
        if (!holds_at(meter, channel, engine, &stretch, points[i]))
            channel->armed = lesser(channel->armed, points[i].x);
        else if (channel->armed < HUGE_VAL)
            return i == 0 ? stretch.start
                          : bisect(meter, channel, engine, points[i - 1].x, points[i].x);
    }
    return HUGE_VAL;
}

void meter_interrupt(Meter *meter, double now)
{
    Scan *scan = &meter->scan;
    for (size_t index = 0; index < scan->count; index++) {
        Channel *channel = &scan->channels[index];
        if (meter->counting && channel->sampled && channel->stretch.end > channel->stretch.start)
            statistics_add(&channel->statistics, &channel->stretch, now);
        channel->stretch.end = channel->stretch.start;
        if (channel->armed > now)
            channel->armed = HUGE_VAL;
    }
    scan_drop_ahead(scan);
    meter->met = false;
    if (scan->count > 0 || meter->gauges)
        meter->due = now;
}

void meter_pass(Meter *meter)
{
    meter->scan.channels[meter->met_channel].armed = HUGE_VAL;
    meter_interrupt(meter, meter->due);
}

void meter_advance(Meter *meter, Engine *engine, double limit)
{
    Scan *scan = &meter->scan;
    const double now = meter->due;
    meter_interrupt(meter, now);
    while (meter->gauges && moments_due(&scan->moments) <= now)
        moments_mark(&scan->moments, engine);
    if (!meter->counting && now >= meter->from)
        start_counting(meter, engine);
    meter->due = lesser(meter->gauges ? moments_due(&scan->moments) : HUGE_VAL,
                        meter->counting ? HUGE_VAL : meter->from);
    bool samples = false;
    for (size_t i = 0; i < scan->count; i++)
        samples |= scan->channels[i].waits || (scan->channels[i].sampled && meter->counting);
    if (!samples)
        return;
    meter->due = scan_ahead(scan, engine, now, lesser(limit, meter->due));
    for (size_t i = 0; i < scan->count; i++) {
        Channel *channel = &scan->channels[i];
        const double time = channel->waits ? find_crossing(meter, channel, engine) : HUGE_VAL;
        if (meter->met ? time < meter->due : time <= meter->due) {
            meter->due = time;
            meter->met = true;
            meter->met_channel = i;
            scan_drop_ahead(scan);
        }
    }
}

void meter_skip_ahead(Meter *meter, Engine *engine)
{
    if (!meter->scan.has_ahead)
        return;
    engine_free(engine);
    *engine = meter->scan.ahead;
    meter->scan.has_ahead = false;
}

void meter_archive(Meter *meter, Archive *archive)
{
    Scan *scan = &meter->scan;
    if (scan->count == 0 && !meter->gauges)
        return;
    ARCHIVE_REALS(archive, &meter->due, &scan->span);
    meter->counting = archive_whole(archive, meter->counting, true);
    meter->met = archive_whole(archive, meter->met, true);
    pressure_marks_archive(&scan->moments, archive);
    for (size_t index = 0; index < scan->count; index++) {
        Channel *channel = &scan->channels[index];
        ARCHIVE_REALS(archive, &channel->armed, &channel->lowest, &channel->highest,
                      &channel->stretch.start, &channel->stretch.end);
        for (size_t i = 0; i < STRETCH_SAMPLES; i++)
            archive_real(archive, &channel->stretch.values[i]);
        statistics_archive(&channel->statistics, archive);
    }
}
