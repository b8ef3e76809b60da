/* The balls are looked at in the middle of each interval of time, and every hit is added as it
 * comes. A ball's stress is its momentum flux, and each force on its rim times its radius. */
#include "report/profile.h"

#include "base/memory.h"
#include "physics/collide/impact.h"
#include "report/chart.h"
#include "report/row.h"

#include <stdlib.h>

/* Between these, there is an interval for each hit of each ball, or for each step of a flow. Looks
 * that are closer together would cost more than the run, and see little that is new. */
static const double FEWEST_INTERVALS = 200, MOST_INTERVALS = 100000;

/* Each is summed over the balls, and over time. */
typedef struct {
    double balls, area, mass;
    Vec2 momentum;
    double xx, xy, yy;                      /* m v v */
    double virial_xx, virial_xy, virial_yy; /* force times arm */
} Strip;

typedef enum { PACKING, VX, VY, TEMPERATURE, SXX, SXY, SYY, PROFILE_VALUES } ProfileValue;

static const char *const value_names[PROFILE_VALUES] = {"packing", "vx",  "vy", "temperature",
                                                        "sxx",     "sxy", "syy"};

typedef struct {
    Vec2 size;           /* m, of the box at the start */
    Vec2 scale;          /* strips a metre, along the axis alone */
    size_t last;         /* strip */
    double start, end;   /* s, of the interval in hand */
    double looked, hits; /* the time of the last look, and the hits by then */
    Strip strips[];
} Profile;

static double next_interval(const ReportOptions *options, double wanted)
{
    const double span = options->until - options->from;
    return options->every > 0 ? options->every
                              : clamp(wanted, span / MOST_INTERVALS, span / FEWEST_INTERVALS);
}

void report_profile_begin(Report *report)
{
    const ReportOptions *options = &report->options;
    Profile *profile = report->state =
        memory_zeroed(1, sizeof *profile + options->bins * sizeof(Strip));
    profile->size = engine_rules(report->engine)->size;
    profile->scale = options->along_x ? (Vec2){(double)options->bins / profile->size.x, 0}
                                      : (Vec2){0, (double)options->bins / profile->size.y};
    profile->last = options->bins - 1;
    profile->start = options->from;
    profile->end = lesser(options->from + next_interval(options, HUGE_VAL), options->until);
}

/* NULL outside the box. */
INLINE Strip *strip_at(Profile *profile, Vec2 centre)
{
    if (!(centre.x >= 0 && centre.x <= profile->size.x && centre.y >= 0 &&
          centre.y <= profile->size.y))
        return NULL;
    const size_t strip = (uint32_t)vec2_dot(centre, profile->scale);
    return &profile->strips[strip < profile->last ? strip : profile->last];
}

/* A push between two bodies along `normal`, and along that turned a quarter anticlockwise. */
typedef struct {
    Vec2 normal;
    double along, tangent; /* N s */
} Push;

/* The ball's centre is `arm` from the point along the normal. */
INLINE void add_push(const Report *report, Vec2 point, double arm, Push push)
{
    const Vec2 n = push.normal;
    const Vec2 centre = vec2_add_scaled(point, n, arm);
    Strip *strip = strip_at(report->state, centre);
    if (!strip &&
        !(strip = strip_at(report->state, rules_wrap(engine_rules(report->engine), centre))))
        return;
    const double along = push.along * fabs(arm);
    const double tangent = push.tangent * fabs(arm);
    strip->virial_xx += n.x * (along * n.x - tangent * n.y);
    strip->virial_xy += along * n.x * n.y + tangent * (n.x * n.x - n.y * n.y) / 2;
    strip->virial_yy += n.y * (along * n.y + tangent * n.x);
}

void report_profile_impact(Report *report, const Impact *impact)
{
    const Push push = {impact->normal, impact->response.impulse, impact->response.friction};
    add_push(report, impact->point, -impact->a.radius, push);
    if (impact->b.id != NO_BALL)
        add_push(report, impact->point, impact->b.radius, push);
}

typedef struct {
    const Report *report;
    const World *world;
    double duration; /* s */
} Glance;

static void add_contact(void *context, const Force *force)
{
    const Glance *look = context;
    if (force->kind != FORCE_CONTACT)
        return;
    const Ball *balls = look->world->balls;
    const Push push = {force->normal, force->along * look->duration,
                       force->tangent * look->duration};
    add_push(look->report, force->point, -balls[world_find(look->world, force->a)].radius, push);
    if (force->b.kind == THING_BALL)
        add_push(look->report, force->point, balls[world_find(look->world, force->b.id)].radius,
                 push);
}

static void add_balls(const Report *report, double duration)
{
    const World *world = engine_world(report->engine);
    /* Once it has begun, the exact solver hands over as soon as anything comes to rest. */
    if (engine_solver(report->engine) != SOLVER_EXACT || world->time == 0 ||
        world->sleepers.count > 0)
        engine_visit_forces(report->engine, add_contact, &(Glance){report, world, duration});
    for (const Ball *ball = world->balls; ball < world->balls + world->count; ball++) {
        Strip *strip = strip_at(report->state, ball->position);
        if (!strip)
            continue;
        const Vec2 momentum = vec2_scale(ball->velocity, ball->mass * duration);
        strip->balls += duration;
        strip->area += PI * ball->radius * ball->radius * duration;
        strip->mass += ball->mass * duration;
        strip->momentum = vec2_add(strip->momentum, momentum);
        strip->xx += momentum.x * ball->velocity.x;
        strip->xy += momentum.x * ball->velocity.y;
        strip->yy += momentum.y * ball->velocity.y;
    }
}

static double look_due(const Profile *profile)
{
    return profile->end > profile->start ? (profile->start + profile->end) / 2 : HUGE_VAL;
}

double report_profile_look(Report *report)
{
    Profile *profile = report->state;
    const double now = report->due;
    if (now < look_due(profile))
        return look_due(profile);
    add_balls(report, profile->end - profile->start);
    const double hits = (double)ledger_hits(engine_ledger(report->engine));
    double wanted = hits > profile->hits ? (now - profile->looked) / (hits - profile->hits) *
                                               engine_ball_count(report->engine)
                                         : HUGE_VAL;
    if (engine_solver(report->engine) == SOLVER_CONTACT && !engine_is_at_rest(report->engine))
        wanted = lesser(wanted, rules_step(engine_rules(report->engine)));
    profile->looked = now;
    profile->hits = hits;
    profile->start = profile->end;
    profile->end =
        lesser(profile->start + next_interval(&report->options, wanted), report->options.until);
    return look_due(profile);
}

static void read_strip(const Strip *strip, double volume, double values[PROFILE_VALUES])
{
    const Vec2 mean = strip->mass > 0 ? vec2_scale(strip->momentum, 1 / strip->mass) : (Vec2){0, 0};
    const double xx = greater(strip->xx - strip->momentum.x * mean.x, 0);
    const double yy = greater(strip->yy - strip->momentum.y * mean.y, 0);
    values[PACKING] = strip->area / volume;
    values[VX] = strip->mass > 0 ? mean.x : (double)NAN;
    values[VY] = strip->mass > 0 ? mean.y : (double)NAN;
    values[TEMPERATURE] = strip->mass > 0 ? (xx + yy) / (2 * strip->balls) : (double)NAN;
    values[SXX] = (xx + strip->virial_xx) / volume;
    values[SXY] = (strip->xy - strip->momentum.x * mean.y + strip->virial_xy) / volume;
    values[SYY] = (yy + strip->virial_yy) / volume;
}

static void draw(Report *report, const Vec2 *points, double length)
{
    static const Dimension packing = {"packing", .symbol = NULL};
    static const Dimension stress = {"stress", .symbol = "N/m"};
    const Dimension *const velocity = &dimensions[DIMENSION_VELOCITY];
    const Dimension *const kinds[PROFILE_VALUES] = {
        &packing, velocity, velocity, &dimensions[DIMENSION_HEAT], &stress, &stress, &stress};
    const size_t bins = report->options.bins;
    PlotData data = {scene_title(report->scene), dimensions[DIMENSION_LENGTH], .span = {0, length},
                     .has_span = true};
    data.across.name = report->options.along_x ? "x" : "y";
    for (ProfileValue value = PACKING; value < PROFILE_VALUES; value++)
        data.curves[data.count++] = (PlotCurve){value_names[value], kinds[value], PLOT_POINTS,
                                                &points[value * bins], .count = bins};
    chart_write(&data, report->options.image, report->out, &report->failure);
}

void report_profile_end(Report *report)
{
    const ReportOptions *options = &report->options;
    const Profile *profile = report->state;
    double duration = profile->start - options->from;
    if (duration <= 0) {
        duration = 1;
        add_balls(report, duration);
    }
    const size_t bins = options->bins;
    const double length = options->along_x ? profile->size.x : profile->size.y;
    const bool chart = report_is_chart(report);
    Vec2 *points = memory_zeroed(PROFILE_VALUES * bins, sizeof *points);
    for (size_t i = 0; !chart && i <= PROFILE_VALUES; i++)
        row_print_text(report->out,
                       i > 0              ? value_names[i - 1]
                       : options->along_x ? "x"
                                          : "y",
                       "", i < PROFILE_VALUES ? ',' : '\n');
    for (size_t bin = 0; bin < bins; bin++) {
        double values[1 + PROFILE_VALUES] = {length * (2 * (double)bin + 1) / (2 * (double)bins)};
        read_strip(&profile->strips[bin],
                   duration * profile->size.x * profile->size.y / (double)bins, &values[1]);
        for (size_t i = 0; i < PROFILE_VALUES; i++)
            points[i * bins + bin] = (Vec2){values[0], values[1 + i]};
        char row[COUNT_OF(values) * NUMBER_ROOM];
        if (!chart)
            row_print(report, row, row_write_numbers(report, row, values, COUNT_OF(values), ','));
    }
    if (chart)
        draw(report, points, length);
    free(points);
}

void report_profile_archive(Report *report, Archive *archive)
{
    Profile *profile = report->state;
    ARCHIVE_REALS(archive, &report->look_due, &profile->start, &profile->end, &profile->looked,
                  &profile->hits);
    for (Strip *strip = profile->strips; strip < profile->strips + report->options.bins; strip++)
        ARCHIVE_REALS(archive, &strip->balls, &strip->area, &strip->mass, &strip->momentum.x,
                      &strip->momentum.y, &strip->xx, &strip->xy, &strip->yy, &strip->virial_xx,
                      &strip->virial_xy, &strip->virial_yy);
}

void report_profile_release(Report *report)
{
    free(report->state);
}
