/* bench [WORD]: times every engine on the scenes whose names hold WORD, and prints a table. */
#include "cases.h"
#include "contender.h"

#include "base/scalar.h"
#include "physics/collide/pairs.h"
#include "physics/model/totals.h"

#include <string.h>
#include <time.h>

enum { SEEDS = 3, TURNS = 20, MOST_RACES = 5, LONG_ENOUGH = 2 /* s */ };
enum { USUAL_SUBSTEPS = 4, MOST_SUBSTEPS = 10000 };
static const double MOST_STRETCH = 1e-3;

static const Contender *const contenders[] = {
    &carom_contender,
#ifdef WITH_BOX2D
    &box2d_contender,
#endif
};

enum { CONTENDERS = COUNT_OF(contenders) };

/* What one engine did, for each seed. */
typedef struct {
    double cost[SEEDS];  /* CPU s for each simulated second */
    double ratio[SEEDS]; /* of that to carom's */
    double fault[SEEDS]; /* the worst stretch if there are links, or else the last overlap */
    double hit_rate[SEEDS], energy_change[SEEDS], pocketed[SEEDS], height[SEEDS], substeps[SEEDS];
} Results;

static double stretch_of(const World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    double worst = 0;
    for (uint32_t i = 0; i < links->count; i++) {
        const Link *link = &links->parts[i].link;
        worst = greater(worst, fabs(world_link_span(world, link).length / link->length - 1));
    }
    return worst;
}

/* In a run of its own, as it looks after every step. */
static double worst_stretch(const Contender *contender, const Case *which, const World *start,
                            Tuning tuning)
{
    void *state = contender->start(start, tuning);
    double worst = 0;
    for (int step = 0; step < which->seconds * STEPS_A_SECOND; step++) {
        contender->run(state, step, step + 1);
        World world = contender->read(state);
        worst = greater(worst, stretch_of(&world));
        world_free(&world);
    }
    contender->finish(state);
    return worst;
}

/* Rods get the peer a tenth more substeps at a time, until they hold their length. */
static Tuning tune(const Case *which, const World *start)
{
    Tuning tuning = {which->game, USUAL_SUBSTEPS};
    while (CONTENDERS > 1 && world_has_links(start) && tuning.substeps < MOST_SUBSTEPS &&
           worst_stretch(contenders[CONTENDERS - 1], which, start, tuning) > MOST_STRETCH)
        tuning.substeps += tuning.substeps / 10 + 1;
    return tuning;
}

static size_t entrants(const Case *which)
{
    return which->alone ? 1 : CONTENDERS;
}

/* Runs the contenders in short turns, so that a busy spell of the machine falls on all alike. Adds
 * to their CPU times, leaves their final states in `ends`, and returns the time in all. */
static double race(const Case *which, const World *start, Tuning tuning, double *times, World *ends)
{
    const size_t count = entrants(which);
    void *states[CONTENDERS];
    for (size_t i = 0; i < count; i++)
        states[i] = contenders[i]->start(start, tuning);
    const int steps = which->seconds * STEPS_A_SECOND;
    double total = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        for (size_t i = 0; i < count; i++) {
            const clock_t before = clock();
            contenders[i]->run(states[i], steps * turn / TURNS, steps * (turn + 1) / TURNS);
            const double time = (double)(clock() - before) / CLOCKS_PER_SEC;
            times[i] += time;
            total += time;
        }
    }
    for (size_t i = 0; i < count; i++) {
        world_free(&ends[i]);
        ends[i] = contenders[i]->read(states[i]);
        contenders[i]->finish(states[i]);
    }
    return total;
}

static void measure(const Case *which, int seed, Results *results)
{
    Scene scene;
    World start = case_build(which, seed + 1, &scene);
    const Tuning tuning = tune(which, &start);
    const bool linked = world_has_links(&start);
    const bool gas = start.rules.gravity == 0;
    double times[CONTENDERS] = {0};
    World ends[CONTENDERS] = {0};
    int races = 0;
    for (double spent = 0; races < MOST_RACES && spent < LONG_ENOUGH; races++)
        spent += race(which, &start, tuning, times, ends);
    for (size_t i = 0; i < entrants(which); i++) {
        Results *own = &results[i];
        const Totals totals = totals_of(&ends[i]);
        own->cost[seed] = times[i] / races / which->seconds;
        own->ratio[seed] = times[i] / times[0];
        own->fault[seed] = linked ? worst_stretch(contenders[i], which, &start, tuning)
                                  : pairs_deepest_overlap(&ends[i]);
        own->hit_rate[seed] = gas ? (double)ends[i].ledger.ball_hits * races / times[i] / 1e6 : 0;
        own->energy_change[seed] = gas ? totals.energy / totals_of(&start).energy - 1 : 0;
        own->height[seed] = totals.centre.y * !gas;
        own->pocketed[seed] = (double)ends[i].ledger.pocketed;
        own->substeps[seed] = linked && i > 0 ? tuning.substeps : 0;
        world_free(&ends[i]);
    }
    world_free(&start);
    scene_free(&scene);
}

/* Over the seeds. */
typedef struct {
    double least, mean, most;
} Spread;

static Spread spread_of(const double *values)
{
    Spread spread = {HUGE_VAL, 0, -HUGE_VAL};
    for (int seed = 0; seed < SEEDS; seed++) {
        spread.least = lesser(spread.least, values[seed]);
        spread.mean += values[seed] / SEEDS;
        spread.most = greater(spread.most, values[seed]);
    }
    return spread;
}

static void print_row(const Case *which, size_t contender, const Results *results)
{
    printf("| %s | %s | %.3g | ", which->name, contenders[contender]->name,
           spread_of(results->cost).mean);
    const Spread ratio = spread_of(results->ratio);
    if (contender > 0)
        printf("%.2f (%.2f to %.2f) ", ratio.mean, ratio.least, ratio.most);
    const Spread fault = spread_of(results->fault);
    if (fault.most > 0)
        printf("| %.2g to %.2g |", fault.least, fault.most);
    else
        printf("| 0 |");
    const struct {
        const char *name;
        int digits;
        const double *values;
    } notes[] = {{"energy", 2, results->energy_change},
                 {"million hits a second", 3, results->hit_rate},
                 {"height", 3, results->height},
                 {"pocketed", 3, results->pocketed},
                 {"substeps", 3, results->substeps}};
    const char *separator = " ";
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        const double mean = spread_of(notes[i].values).mean;
        if (mean == 0)
            continue;
        printf("%s%s %.*g", separator, notes[i].name, notes[i].digits, mean);
        separator = ", ";
    }
    puts(" |");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    puts("| Scene | Engine | CPU s per simulated s | Times carom's (range) | Overlap or stretch | "
         "Also |\n|---|---|---|---|---|---|");
    for (const Case *which = cases; which < cases + case_count; which++) {
        if (argc > 1 && !strstr(which->name, argv[1]))
            continue;
        Results results[CONTENDERS] = {0};
        for (int seed = 0; seed < SEEDS; seed++)
            measure(which, seed, results);
        for (size_t i = 0; i < entrants(which); i++)
            print_row(which, i, &results[i]);
    }
    return 0;
}
