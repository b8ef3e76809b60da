#include "run/solve.h"

#include "base/memory.h"
#include "base/signals.h"
#include "base/text.h"
#include "run/progress.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { INTERVALS = 32, USUAL_RUNS = 66, MOST_STEPS = 200 };

static const double ROOT_TOLERANCE = 1e-13; /* of the unknown */
static const double PEAK_TOLERANCE = 1e-8; /* of its range; a peak is flat, so no closer is known */
static const double GOLDEN_SHARE = 0.3819660112501051;
/* Of the change over an interval: a miss that is left at a root, if it is not a jump. */
static const double MOST_MISS = 1e-3;

static bool parse_problem(const char *unknown, const char *goal, Scene *scene, Problem *problem,
                          Error *error)
{
    if (!variable_parse(unknown, scene, &problem->unknown, error))
        return error_prefix(error, "--solve");
    if (problem->unknown.list || problem->unknown.counted)
        return error_set(error, "--solve: give the range to search, such as bullet.vx=50..900");
    const char *equals = strchr(goal, '=');
    if (!equals || strpbrk(goal, "<>"))
        return error_set(error, "--for: '%.60s' is not QUANTITY=VALUE, QUANTITY=max or %s", goal,
                         "QUANTITY=min");
    char *name = memcpy(pool_reserve(&scene->pool, strlen(goal) + 1), goal, strlen(goal) + 1);
    name[equals - goal] = '\0';
    problem->wanted = text_trim(name + (equals - goal) + 1);
    problem->name = text_trim(name);
    problem->aim = strcasecmp(problem->wanted, suffix_names[SUFFIX_MAX]) == 0   ? AIM_MAX
                   : strcasecmp(problem->wanted, suffix_names[SUFFIX_MIN]) == 0 ? AIM_MIN
                                                                                : AIM_VALUE;
    return true;
}

bool problem_parse(const char *unknown, const char *goal, Scene *scene, Problem *problem,
                   Error *error)
{
    *problem = (Problem){0};
    const bool good = parse_problem(unknown, goal, scene, problem, error);
    error->usage = !good;
    return good;
}

bool problem_check(Problem *problem, const World *world, Error *error)
{
    Quantity quantity;
    if (quantity_parse(problem->name, world, &quantity, error) &&
        (quantity.id != QUANTITY_SOLVER || error_set(error, "solver is not a number")) &&
        (problem->aim != AIM_VALUE ||
         condition_parse_value(problem->wanted, quantity, &problem->target, error))) {
        problem->counts = quantity_dimension(quantity)->whole && quantity.suffix != SUFFIX_MEAN;
        return true;
    }
    error->usage = true;
    return error_prefix(error, "--for");
}

/* A point is a value of the unknown, and how far the quantity then ends above the target. */
typedef struct {
    const Problem *problem;
    Experiment experiment;
    Variant variant;
    const char **edits;     /* the variant's, and then that of the unknown */
    double lowest, highest; /* of the quantity */
    double jump;            /* where it first jumped past the target; NaN if it has not */
    Error failure;          /* of the first run that failed */
    Progress progress;
    uint64_t runs;
} Search;

static bool is_whole(const Search *search)
{
    return search->problem->unknown.key->type == TYPE_WHOLE;
}

static Vec2 try_at(Search *search, double x)
{
    x = is_whole(search) ? round(x) : x;
    const EditText edit = variable_edit(&search->problem->unknown, number_exact(x).text);
    search->edits[search->variant.edits.count - 1] = edit.text;
    double value = (double)NAN;
    Error error = {0};
    if (!signals_ending() && !simulate(&search->experiment, search->variant, &value, &error) &&
        !*search->failure.message)
        search->failure = error;
    search->edits[search->variant.edits.count - 1] = NULL;
    search->runs++;
    progress_show_runs(&search->progress, search->runs,
                       search->runs < USUAL_RUNS ? USUAL_RUNS : search->runs + 1);
    search->lowest = lesser(value, search->lowest);
    search->highest = greater(value, search->highest);
    return (Vec2){x, value - search->problem->target};
}

/* Golden sections about `best`, which is no worse than the ends, for the most of `sign` y. With
 * `enough`, it stops once that is 0. */
static Vec2 climb(Search *search, double low, Vec2 best, double high, double sign, bool enough)
{
    const Range range = search->problem->unknown.range;
    for (int i = 0; i < MOST_STEPS && !(enough && sign * best.y >= 0); i++) {
        const double far = high - best.x > best.x - low ? high : low;
        if (is_whole(search) ? fabs(far - best.x) <= 1
                             : high - low <= PEAK_TOLERANCE * (range.high - range.low))
            break;
        const Vec2 point = try_at(search, best.x + GOLDEN_SHARE * (far - best.x));
        const bool better = sign * point.y > sign * best.y || (point.y == best.y && far == low);
        const double end = better ? best.x : point.x;
        *((far == high) == better ? &low : &high) = end;
        best = better ? point : best;
    }
    return best;
}

/* Between `a`, which is off the target, and `b`, which is on it or past it. False position, with a
 * halving whenever that has been slow. Returns whether it is a root and not a jump. */
static bool close_in(Search *search, Vec2 a, Vec2 b, double *root)
{
    const double change = fabs(b.y - a.y);
    const bool stepped = is_whole(search) || search->problem->counts;
    bool halve = stepped;
    for (int i = 0; i < MOST_STEPS && (b.y != 0 || stepped); i++) {
        const double width = b.x - a.x;
        const double least = ROOT_TOLERANCE * greater(fabs(a.x), fabs(b.x));
        if (width <= (is_whole(search) ? 1 : 2 * least))
            break;
        const double share = halve ? 0.5 : a.y / (a.y - b.y);
        const Vec2 point = try_at(search, clamp(a.x + share * width, a.x + least, b.x - least));
        if (isnan(point.y))
            return false;
        *(point.y != 0 && (point.y > 0) == (a.y > 0) ? &a : &b) = point;
        halve = stepped || (!halve && b.x - a.x > width / 2);
    }
    const Vec2 best = fabs(a.y) < fabs(b.y) ? a : b;
    *root = best.x;
    if (fabs(best.y) > MOST_MISS * change && isnan(search->jump))
        search->jump = b.x;
    return fabs(best.y) <= MOST_MISS * change;
}

/* Where runs begin or cease to give a value, a root may lie between that edge and `good`. */
static bool search_edge(Search *search, Vec2 good, double bad, double *root)
{
    for (int i = 0; i < INTERVALS / 2; i++) {
        const Vec2 point = try_at(search, (good.x + bad) / 2);
        if (point.y * good.y <= 0)
            return point.x > good.x ? close_in(search, good, point, root)
                   : point.y == 0   ? (*root = point.x, true)
                                    : close_in(search, point, good, root);
        if (isnan(point.y))
            bad = point.x;
        else
            good = point;
    }
    return false;
}

/* The curve may touch the target and turn back between `before` and `after`. */
static bool search_turn(Search *search, Vec2 before, Vec2 near, Vec2 after, double *root)
{
    const double miss = fabs(near.y);
    const double bend = greater(fabs(before.y), fabs(after.y)) - miss;
    if (!(before.y * near.y > 0 && after.y * near.y > 0 && miss <= fabs(before.y) &&
          miss <= fabs(after.y) && miss < bend))
        return false;
    const Vec2 turn = climb(search, before.x, near, after.x, near.y > 0 ? -1 : 1, true);
    *root = turn.x;
    return turn.y * near.y <= 0 ? close_in(search, before, turn, root)
                                : fabs(turn.y) <= ROOT_TOLERANCE * fabs(search->problem->target);
}

static double sample_place(const Search *search, int index)
{
    const Range range = search->problem->unknown.range;
    return index >= INTERVALS
               ? range.high
               : range.low + (range.high - range.low) * int_max(index, 0) / INTERVALS;
}

static bool find_root(Search *search, double *root)
{
    Vec2 last = try_at(search, sample_place(search, 0));
    Vec2 before = last;
    *root = last.x;
    if (last.y == 0)
        return true;
    for (int i = 1; i <= INTERVALS; i++) {
        const Vec2 next = try_at(search, sample_place(search, i));
        if (next.x == last.x)
            continue;
        if (isnan(last.y) != isnan(next.y) && next.y != 0 &&
            (isnan(last.y) ? search_edge(search, next, last.x, root)
                           : search_edge(search, last, next.x, root)))
            return true;
        if (last.y * next.y <= 0 ? close_in(search, last, next, root)
                                 : search_turn(search, before, last, next, root))
            return true;
        *root = next.x;
        if (next.y == 0)
            return true;
        before = last;
        last = next;
    }
    return search_turn(search, before, last, last, root);
}

static bool find_peak(Search *search, double sign, double *peak)
{
    Vec2 best = {0, (double)NAN};
    int place = 0;
    for (int i = 0; i <= INTERVALS; i++) {
        const Vec2 point = try_at(search, sample_place(search, i));
        if (isnan(best.y) || sign * point.y > sign * best.y) {
            best = point;
            place = i;
        }
    }
    if (isnan(best.y))
        return false;
    const double low = sample_place(search, place - 1);
    const double high = sample_place(search, place + 1);
    *peak = (is_whole(search) ? climb(search, floor(low), best, ceil(high), sign, false)
                              : climb(search, low, best, high, sign, false))
                .x;
    return true;
}

static bool explain(const Search *search, Error *error)
{
    const Problem *problem = search->problem;
    const Variable *unknown = &problem->unknown;
    if (search->lowest > search->highest)
        return error_set(error, "%.60s has no value for any %.60s from %g to %g%s%s", problem->name,
                         unknown->name, unknown->range.low, unknown->range.high,
                         *search->failure.message ? ": " : "", search->failure.message);
    Error jump = {0};
    if (!isnan(search->jump))
        error_set(&jump, ", but jumps past it at %.60s=%g", unknown->name, search->jump);
    return error_set(error, "no %.60s from %g to %g gives %.60s=%g; that goes from %g to %g%s",
                     unknown->name, unknown->range.low, unknown->range.high, problem->name,
                     problem->target, search->lowest, search->highest, jump.message);
}

bool problem_solve(const Problem *problem, const Experiment *experiment, Variant variant,
                   double *solution, Error *error)
{
    const size_t count = variant.edits.count;
    const char **edits = (const char **)memory_zeroed(count + 1, sizeof *edits);
    for (size_t i = 0; i < count; i++)
        edits[i] = variant.edits.items[i];
    variant.edits = (Edits){edits, count + 1};
    Search search = {problem,   *experiment,        variant, edits, HUGE_VAL,
                     -HUGE_VAL, .jump = (double)NAN};
    search.experiment.names = &problem->name;
    search.experiment.name_count = 1;
    search.progress = progress_start(!problem->shows_progress, 0);
    const bool found = problem->aim == AIM_VALUE
                           ? find_root(&search, solution)
                           : find_peak(&search, problem->aim == AIM_MAX ? 1 : -1, solution);
    progress_clear(&search.progress);
    free((void *)edits);
    *error = (Error){0};
    return !signals_ending() && (found || explain(&search, error));
}
