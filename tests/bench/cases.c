#include "cases.h"

#include "base/scalar.h"
#include "scene/build.h"
#include "scene/load.h"

#include <stdlib.h>

static void write_gas(FILE *out, const Case *which)
{
    const double side = sqrt(which->count * PI / 4 / 0.3 + PI * which->size * which->size);
    fprintf(out, "width=%.17g\nheight=%.17g\n", side, side);
    if (which->size > 0)
        fprintf(out, "[ball]\nradius=%g\nmass=%g\n", which->size, 4 * which->size * which->size);
    fprintf(out, "[fill]\ncount=%d\nradius=0.5\ntemperature=25\n", which->count);
}

static void write_pile(FILE *out, const Case *which)
{
    const int across = (int)(which->size * 3 / 4);
    const int layers = which->count / across;
    fprintf(out, "width=%g\nheight=%g\ngravity=9.8\nrestitution=0.3\n", which->size,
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

static void write_hopper(FILE *out, const Case *which)
{
    fprintf(out,
            "width=40\nheight=70\ngravity=9.8\nrestitution=0.3\nfriction=0.6\n"
            "[fill]\ncount=%d\nradius=0.4..0.6\ndensity=1\nbottom=8.5\ntop=62\n"
            "[wall]\npoints=0,8 16,8\n[wall]\npoints=24,8 40,8\n[pocket]\ntop=3\n"
            "[source]\nx=1..39\ny=64\nvy=-6\nradius=0.4..0.6\ndensity=1\nrate=47\n",
            which->count);
}

static void write_galton(FILE *out, const Case *which)
{
    fprintf(out,
            "width=100\nheight=72\ngravity=9.8\nrestitution=0.5\nfriction=0.2\n"
            "[source]\nx=47..53\ny=70\nvy=-4\nradius=0.25\nrate=20\ncount=%d\n"
            "[peg]\nx=50\ny=66\nradius=0.25\nrows=22\ncolumns=46\nspacing=2\n",
            which->count);
    for (int x = 4; x < 100; x += 4)
        fprintf(out, "[wall]\npoints=%d,0 %d,22\nthickness=0.2\n", x, x);
}

static void write_chain(FILE *out, const Case *which)
{
    fputs("boundary=open\ngravity=9.8\nrestitution=0.3\n", out);
    for (int i = 1; i <= which->count; i++)
        fprintf(out, "[ball]\nx=%g\ny=0\nvy=-0.01..0.01\nradius=0.2\n", 0.5 * i);
    fputs("[link]\nkind=rod\na=1\nx=0\ny=0\n", out);
    for (int i = 1; i < which->count; i++)
        fprintf(out, "[link]\nkind=rod\na=%d\nb=%d\n", i + 1, i);
}

const Case cases[] = {
    {"gas 1,000", write_gas, 1000, 200, 0, false, false},
    {"gas 10,000", write_gas, 10000, 20, 0, false, false},
    {"gas 10,000 and a giant", write_gas, 10000, 20, 20, false, true},
    {"gas 100,000", write_gas, 100000, 4, 0, false, true},
    {"gas 1,000,000", write_gas, 1000000, 1, 0, false, true},
    {"smooth pile 1,000", write_pile, 1000, 20, 40, false, false},
    {"smooth pile 10,000", write_pile, 10000, 20, 200, false, false},
    {"rough pile 1,000", write_pile, 1000, 60, 40, true, false},
    {"rough pile 10,000", write_pile, 10000, 60, 200, true, false},
    {"hopper", write_hopper, 1500, 15, 0, true, false},
    {"Galton board", write_galton, 1000, 80, 0, true, false},
    {"chain of 50 rods", write_chain, 50, 5, 0, false, false},
};

const size_t case_count = COUNT_OF(cases);

World case_build(const Case *which, int seed, Scene *scene)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, "[world]\nseed=%d\n", seed);
    which->write(out, which);
    fclose(out);
    World world;
    Error warning;
    Error error;
    if (!scene_load_bytes(scene, which->name, text, length, &error) ||
        !scene_build(scene, &world, &warning, &error)) {
        fprintf(stderr, "bench: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
    free(text);
    if (world_has_friction(&world))
        world_allow_spin(&world);
    return world;
}
