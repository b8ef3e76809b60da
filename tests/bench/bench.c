/* bench [WORD]: times every engine on the scenes whose names hold WORD, and prints a table. */
#include "contender.h"

#include "base/scalar.h"
#include "physics/collide/pairs.h"
#include "physics/model/totals.h"
#include "scene/build.h"
#include "scene/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TURNS = 20, MOST_RACES = 5, LONG_ENOUGH = 20 /* s */, MOST_BALLS_FOR_PEERS = 10000 };

typedef struct Case Case;
struct Case {
    const char *name;
    void (*write)(FILE *out, const Case *which);
    int count, seconds;
    double size; /* a pile's width, or the radius of a giant in a gas */
    bool game;   /* as games run it: with friction, and the peers' sleeping on */
};

static const Contender *const contenders[] = {
    &carom_contender,
#ifdef WITH_BOX2D
    &box2d_contender,
#endif
#ifdef WITH_CHIPMUNK
    &chipmunk_contender,
#endif
};

static void write_gas(FILE *out, const Case *which)
{
    const double side = sqrt(which->count * PI / 4 / 0.3 + PI * which->size * which->size);
    fprintf(out, "[world]\nwidth=%.17g\nheight=%.17g\n", side, side);
    if (which->size > 0)
        fprintf(out, "[ball]\nradius=%g\nmass=%g\n", which->size, 4 * which->size * which->size);
    fprintf(out, "[fill]\ncount=%d\nradius=0.5\ntemperature=25\n", which->count);
}

static void write_pile(FILE *out, const Case *which)
{
    const int across = (int)(which->size * 3 / 4);
    const int layers = which->count / across;
    fprintf(out, "[world]\nwidth=%g\nheight=%g\ngravity=9.8\nrestitution=0.3\n", which->size,
            layers * 1.3 + 8);
    if (which->game)
        fputs("friction=0.6\n", out);
    for (int i = 0; i < which->count; i++) {
        const double x = (i % across + 0.5) * 4 / 3;
        const int layer = i / across;
        fprintf(out, "[ball]\nx=%g..%g\ny=%g\nradius=0.4..0.6\ndensity=1\n", x - 0.02, x + 0.02,
                0.9 + layer * 1.3);
    }
}

static const Case cases[] = {
    {"gas 1,000", write_gas, 1000, 200, 0, false},
    {"gas 10,000", write_gas, 10000, 20, 0, false},
    {"gas 10,000 and a giant", write_gas, 10000, 20, 20, false},
    {"gas 100,000", write_gas, 100000, 4, 0, false},
    {"gas 1,000,000", write_gas, 1000000, 1, 0, false},
    {"pile 1,000", write_pile, 1000, 20, 40, false},
    {"pile 10,000", write_pile, 10000, 20, 200, false},
    {"game pile 1,000", write_pile, 1000, 60, 40, true},
    {"game pile 10,000", write_pile, 10000, 60, 200, true},
};

static World build(const Case *which)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    which->write(out, which);
    fclose(out);
    Scene scene;
    World world;
    Error warning;
    Error error;
    if (!scene_load_bytes(&scene, which->name, text, length, &error) ||
        !scene_build(&scene, &world, &warning, &error)) {
        fprintf(stderr, "bench: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
    scene_free(&scene);
    free(text);
    if (world_has_friction(&world))
        world_allow_spin(&world);
    return world;
}

/* Runs the first `count` contenders in short turns, so that a busy spell of the machine falls on
 * all alike. Adds to their CPU times, leaves their final states in `ends`, and returns the time in
 * all. */
static double race(const Case *which, const World *start, size_t count, double *times, World *ends)
{
    void *states[COUNT_OF(contenders)];
    for (size_t i = 0; i < count; i++)
        states[i] = contenders[i]->start(start, which->game);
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
        ends[i] = world_copy(start);
        contenders[i]->finish(states[i], &ends[i]);
    }
    return total;
}

static void measure(const Case *which)
{
    World start = build(which);
    const bool giant = which->write == write_gas && which->size > 0;
    const size_t count = which->count <= MOST_BALLS_FOR_PEERS && !giant ? COUNT_OF(contenders) : 1;
    double times[COUNT_OF(contenders)] = {0};
    World ends[COUNT_OF(contenders)] = {0};
    int races = 0;
    double spent = 0;
    for (; races < MOST_RACES && spent < LONG_ENOUGH; races++)
        spent += race(which, &start, count, times, ends);
    for (size_t i = 0; i < count; i++) {
        const double cost = times[i] / races / which->seconds;
        const double hits = (double)ends[i].ledger.ball_hits / which->seconds;
        char rate[32] = "";
        if (which->write == write_gas && hits > 0)
            snprintf(rate, sizeof rate, "%.2f", hits / cost / 1e6);
        printf("| %s | %s | %.3g | %.2f | %s | %.2g | %.2g |\n", which->name, contenders[i]->name,
               cost, times[i] / times[0], rate,
               totals_of(&ends[i]).energy / totals_of(&start).energy - 1,
               pairs_deepest_overlap(&ends[i]));
        world_free(&ends[i]);
    }
    fflush(stdout);
    world_free(&start);
}

int main(int argc, char **argv)
{
    puts("| Scene | Engine | CPU s per simulated s | Times carom's | Million collisions a second | "
         "Change of energy | Deepest overlap |\n|---|---|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (argc < 2 || strstr(cases[i].name, argv[1]))
            measure(&cases[i]);
    return 0;
}
