#include "render/panels/maxwell.h"

#include "render/camera.h"

enum { MOST_BINS = 24, MAXWELL_POINTS = 128, MOST_MASSES = 64 };
static const double FASTEST_SHOWN = 2.6; /* times the root mean square speed */

/* The balls expected per unit of speed, in two dimensions. Each mass has its own curve, so this
 * is their sum over an even sample. */
static double maxwell_density(const World *world, double temperature, double speed)
{
    const uint32_t samples = world->count < MOST_MASSES ? world->count : MOST_MASSES;
    double sum = 0;
    for (uint32_t i = 0; i < samples; i++) {
        const double mass =
            world->balls[(2 * (uint64_t)i + 1) * world->count / (2 * (uint64_t)samples)].mass;
        sum += mass * speed / temperature * exp(-mass * speed * speed / (2 * temperature));
    }
    return sum * world->count / samples;
}

Graph maxwell_graph(const World *world, double temperature)
{
    double mean_square = 0;
    for (uint32_t i = 0; i < world->count; i++)
        mean_square += temperature * 2 / world->balls[i].mass / world->count;
    const bool moving = mean_square > 0;
    const double notch = moving ? round_figure(FASTEST_SHOWN * sqrt(mean_square) / 8) : 1;
    const double fastest = moving ? ceil(FASTEST_SHOWN * sqrt(mean_square) / notch) * notch : 1;
    const int bins = (int)clamp(1.2 * sqrt(world->count), 5, MOST_BINS);
    const double bin_width = fastest / bins;
    double counts[MOST_BINS] = {0};
    for (uint32_t i = 0; i < world->count; i++)
        counts[(int)clamp(vec2_length(world->balls[i].velocity) / bin_width, 0, bins - 1)]++;

    Graph graph = {"balls", "speed (m/s)", .range.high = {fastest, 2}};
    Curve *measured = graph_add_curve(&graph, "measured", INK_MEASURED, '#', MOST_BINS);
    measured->bars = true;
    for (int bin = 0; bin < bins; bin++)
        graph_add_point(&graph, measured, (Vec2){(bin + 0.5) * bin_width, counts[bin]});
    Curve *maxwell = graph_add_curve(&graph, "Maxwell", INK_ACCENT, '*', MAXWELL_POINTS);
    for (int i = 0; moving && i < MAXWELL_POINTS; i++) {
        const double speed = fastest * i / (MAXWELL_POINTS - 1);
        const double expected = maxwell_density(world, temperature, speed) * bin_width;
        graph_add_point(&graph, maxwell, (Vec2){speed, expected});
        /* Headroom for the usual scatter, so that the axis holds still. */
        graph.range.high.y = greater(graph.range.high.y, expected + 3 * sqrt(expected));
    }
    return graph;
}
