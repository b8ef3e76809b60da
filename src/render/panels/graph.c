#include "render/panels/graph.h"

#include "base/scalar.h"
#include "render/camera.h"
#include "render/panels/maxwell.h"
#include "render/panels/shown.h"
#include "render/panels/track_graph.h"

#include <string.h>

static const double SHORTEST_SPAN = 5;   /* s of playing time */
static const double PRESSURE_SPAN = 1.5; /* s of playing time, over which it is averaged */

static bool changes(const Log *log, int value)
{
    for (size_t i = 1; i < log->count; i++)
        if (log->entries[i].values[value] != log->entries[0].values[value])
            return true;
    return false;
}

/* Whether any ball moves, or has moved, along BALL_X or BALL_Y. */
static bool moves_along(const World *world, const Records *records, BallValue axis)
{
    bool moves = false;
    for (uint32_t i = 0; i < world->count; i++)
        moves |= (axis == BALL_X ? world->balls[i].velocity.x : world->balls[i].velocity.y) != 0;
    for (size_t i = 0; i < records->balls.count; i++)
        moves |= changes(&records->balls.items[i].log, (int)axis);
    return moves;
}

static bool is_of_shown(Plot plot)
{
    return plot >= PLOT_SHOWN && plot <= PLOT_LAST_SHOWN;
}

PlotList graph_choices(const World *world, const Records *records, const Measurements *measured)
{
    const bool few = records_follow_balls(world);
    const bool crowd = world->count >= FEWEST_IN_CROWD;
    const bool probes = world->apparatus.lists[THING_PROBE].count > 0;
    const bool up = few && (world->rules.gravity > 0 || moves_along(world, records, BALL_Y));
    const bool across = few && (!up || moves_along(world, records, BALL_X));
    const bool tracks_x = measured && measured->bounds.low.x <= measured->bounds.high.x;
    const bool tracks_y = measured && measured->bounds.low.y <= measured->bounds.high.y;
    const bool suits[PLOT_KINDS] = {
        [PLOT_TRACKS_X] = few && tracks_x,
        [PLOT_RESIDUALS_X] = tracks_x,
        [PLOT_TRACKS_Y] = few && tracks_y,
        [PLOT_RESIDUALS_Y] = tracks_y,
        [PLOT_PRESSURE] = records_follow_piston(world),
        [PLOT_PROBE_BALLS] = probes,
        [PLOT_PROBE_TEMPERATURE] = probes && crowd,
        [PLOT_ENERGY] = true,
        [PLOT_MOMENTUM] = true,
        [PLOT_VX] = across,
        [PLOT_VY] = up,
        [PLOT_X] = across && !tracks_x,
        [PLOT_Y] = up && !tracks_y,
        [PLOT_SPEEDS] = crowd,
    };
    PlotList list = {0};
    for (Plot plot = PLOT_NONE; plot < PLOT_KINDS; plot++)
        if (suits[plot] || (is_of_shown(plot) && shown_plot(&records->shown, plot - PLOT_SHOWN)))
            list.items[list.count++] = plot;
    return list;
}

/* A log as far as the present, and then the present itself, if `now` is not NULL. */
typedef struct {
    const Log *log;
    size_t logged;
    const LogEntry *now;
} Series;

static Series series_of(const Log *log, const World *world, const LogEntry *now)
{
    Series series = {log, log ? log->count : 0, now};
    while (series.logged > 0 && log->entries[series.logged - 1].time > world->time)
        series.logged--;
    return series;
}

static size_t series_length(const Series *series)
{
    return series->logged + (series->now != NULL);
}

static const LogEntry *series_at(const Series *series, size_t index)
{
    return index < series->logged ? &series->log->entries[index] : series->now;
}

static Graph over_time(const Picture *picture, const char *label)
{
    const World *world = picture->world;
    const double span =
        greater(world->time, picture->measured ? measurements_duration(picture->measured)
                                               : SHORTEST_SPAN * world->rules.timescale);
    Graph graph = {.x_label = "time (s)", .range.high.x = round_figure(span)};
    snprintf(graph.y_label, sizeof graph.y_label, "%s", label);
    return graph;
}

static double total_in(const LogEntry *entry, TotalValue value, bool centre_frame)
{
    const double *values = entry->values;
    if (!centre_frame || values[TOTAL_MASS] == 0)
        return values[value];
    if (value == TOTAL_PX || value == TOTAL_PY)
        return 0;
    const double drift =
        vec2_square((Vec2){values[TOTAL_PX], values[TOTAL_PY]}) / (2 * values[TOTAL_MASS]);
    return value == TOTAL_KINETIC ? greater(values[value] - drift, 0) : values[value];
}

static void add_total(Graph *graph, const Picture *picture, const LogEntry *now, TotalValue value)
{
    static const Curve looks[] = {
        [TOTAL_KINETIC] = {"kinetic", 0xffaf00, .mark = 'k'},
        [TOTAL_POTENTIAL] = {"potential", 0x5fd7ff, .mark = 'p'},
        [TOTAL_LOST] = {"lost", 0xff5f5f, .mark = 'l'},
        [TOTAL_PX] = {"px", 0x5fd75f, .mark = 'x'},
        [TOTAL_PY] = {"py", 0xd75fd7, .mark = 'y'},
    };
    const Series series = series_of(&picture->records->totals, picture->world, now);
    Curve *curve = graph_add_curve(graph, looks[value].name, looks[value].ink, looks[value].mark,
                                   series_length(&series));
    for (size_t i = 0; i < series_length(&series); i++) {
        const LogEntry *entry = series_at(&series, i);
        graph_add_point(
            graph, curve,
            (Vec2){entry->time, total_in(entry, value, picture->view.figures.centre_frame)});
    }
}

static Graph energy_graph(const Picture *picture, const LogEntry *now)
{
    Graph graph = over_time(picture, "energy (J)");
    add_total(&graph, picture, now, TOTAL_KINETIC);
    if (now->values[TOTAL_POTENTIAL] != 0 || changes(&picture->records->totals, TOTAL_POTENTIAL))
        add_total(&graph, picture, now, TOTAL_POTENTIAL);
    add_total(&graph, picture, now, TOTAL_LOST);
    return graph;
}

static Graph momentum_graph(const Picture *picture, const LogEntry *now)
{
    Graph graph = over_time(picture, "momentum (kg m/s)");
    /* Or a momentum that is conserved at 0 would show as magnified round-off. */
    graph.range.high.y = 0.01 * sqrt(now->values[TOTAL_MASS] * now->values[TOTAL_KINETIC]);
    add_total(&graph, picture, now, TOTAL_PX);
    if (now->values[TOTAL_PY] != 0 || changes(&picture->records->totals, TOTAL_PY))
        add_total(&graph, picture, now, TOTAL_PY);
    return graph;
}

static bool is_taken(const Graph *graph, Color ink)
{
    for (size_t i = 0; i < graph->curve_count; i++)
        if (graph->curves[i].ink == ink)
            return true;
    return false;
}

/* In the thing's own colour, unless it has none or an earlier curve has it. */
static Curve *add_tagged_curve(Graph *graph, const Tag *tag, const char *kind, size_t room)
{
    Color ink = tag->color == NO_COLOR ? color_from_palette(0) : look_visible(tag->color);
    for (size_t i = 0; is_taken(graph, ink); i++)
        ink = color_from_palette(i);
    const size_t mark = tag->id < 10 ? '0' + tag->id : 'a' + graph->curve_count;
    Curve *curve = graph_add_curve(graph, tag->name, ink, (wchar_t)mark, room);
    if (!*tag->name)
        snprintf(curve->name, sizeof curve->name, "%s%u", kind, (unsigned)tag->id);
    return curve;
}

static void add_ball(Graph *graph, const Picture *picture, const Tag *tag, const LogEntry *now,
                     BallValue value)
{
    const Rules *rules = &picture->world->rules;
    const Track *track = tracks_find(&picture->records->balls, tag->id);
    const Series series = series_of(track ? &track->log : NULL, picture->world, now);
    const bool is_velocity = value == BALL_VX || value == BALL_VY;
    const double wrap =
        is_velocity || !(value == BALL_X ? rules_wraps(rules) : rules_wraps_upwards(rules))
            ? HUGE_VAL
        : value == BALL_X ? rules->size.x
                          : rules->size.y;
    Curve *curve = add_tagged_curve(graph, tag, "ball ", 2 * series_length(&series));
    if (picture->measured && !is_velocity)
        track_graph_add(graph, curve, picture->measured, tag->id, value == BALL_X ? AXIS_X : AXIS_Y,
                        NULL);
    for (size_t i = 0; i < series_length(&series); i++) {
        const LogEntry *entry = series_at(&series, i);
        double y = entry->values[value];
        if (is_velocity && picture->view.figures.centre_frame)
            y -= entry->values[value == BALL_VX ? BALL_CENTRE_VX : BALL_CENTRE_VY];
        if (i > 0 && fabs(y - curve->points[curve->count - 1].y) > wrap / 2)
            graph_add_point(graph, curve, (Vec2){entry->time, (double)NAN});
        graph_add_point(graph, curve, (Vec2){entry->time, y});
    }
}

static Graph balls_graph(const Picture *picture, const Totals *totals, const char *label,
                         BallValue value)
{
    const World *world = picture->world;
    Graph graph = over_time(picture, label);
    for (uint32_t i = 0; i < world->count; i++) {
        const LogEntry now = records_read_ball(world, totals, i);
        add_ball(&graph, picture, &world->tags[i], &now, value);
    }
    /* A ball that has gone keeps its curve. */
    const Tracks *tracks = &picture->records->balls;
    for (size_t i = 0; i < tracks->count && graph.curve_count < MOST_TRACKS; i++)
        if (tracks->items[i].log.count > 0 &&
            world_find(world, tracks->items[i].tag.id) == NO_INDEX)
            add_ball(&graph, picture, &tracks->items[i].tag, NULL, value);
    return graph;
}

static Graph residuals_graph(const Picture *picture, Axis axis)
{
    const World *world = picture->world;
    const Measurements *measured = picture->measured;
    Graph graph = over_time(picture, !picture->misfit ? "no residuals until r restarts"
                                     : axis == AXIS_X ? "x measured - model (m)"
                                                      : "y measured - model (m)");
    for (uint32_t i = 0; picture->misfit && i < measured->count && i < MOST_TRACKS; i++) {
        const BallId ball = measured->items[i].ball;
        const uint32_t index = world_find(world, ball);
        const Tag tag = index == NO_INDEX ? (Tag){ball, NO_COLOR, ""} : world->tags[index];
        track_graph_add(&graph, add_tagged_curve(&graph, &tag, "ball ", 0), measured, ball, axis,
                        picture->misfit->residuals);
    }
    return graph;
}

static Graph probes_graph(const Picture *picture, const char *label, ProbeValue value)
{
    const World *world = picture->world;
    const PartList *probes = &world->apparatus.lists[THING_PROBE];
    Graph graph = over_time(picture, label);
    for (uint32_t i = 0; i < probes->count && i < MOST_TRACKS; i++) {
        const Part *probe = &probes->parts[i];
        const Track *track = tracks_find(&picture->records->probes, probe->tag.id);
        const LogEntry now = records_read_probe(world, probe);
        const Series series = series_of(track ? &track->log : NULL, world, &now);
        Curve *curve = add_tagged_curve(&graph, &probe->tag, "probe ", series_length(&series));
        for (size_t j = 0; j < series_length(&series); j++) {
            const LogEntry *entry = series_at(&series, j);
            graph_add_point(&graph, curve, (Vec2){entry->time, entry->values[value]});
        }
    }
    return graph;
}

static Graph pressure_graph(const Picture *picture)
{
    const Rules *rules = &picture->world->rules;
    const Series series = series_of(&picture->records->piston, picture->world, NULL);
    Graph graph = {"pressure (N/m)", "area (m^2)", .range.high.x = rules->size.x * rules->size.y};
    Curve *measured = graph_add_curve(&graph, "measured", INK_MEASURED, '#', series.logged);
    Curve *ideal = graph_add_curve(&graph, "NkT/A", INK_ACCENT, '*', series.logged);
    const double span = PRESSURE_SPAN * rules->timescale;
    for (size_t first = 0, last = 0; last < series.logged; last++) {
        const LogEntry *to = series_at(&series, last);
        while (to->time - series_at(&series, first + (first < last))->time >= span)
            first++;
        const LogEntry *from = series_at(&series, first);
        const double area = to->values[PISTON_AREA];
        graph_add_point(&graph, ideal, (Vec2){area, to->values[PISTON_HEAT] / area});
        if (to->time - from->time < span)
            continue;
        const double impulse = to->values[PISTON_IMPULSE] - from->values[PISTON_IMPULSE];
        graph_add_point(&graph, measured,
                        (Vec2){series_at(&series, (first + last) / 2)->values[PISTON_AREA],
                               rules_wall_pressure(rules, impulse, to->time - from->time)});
    }
    return graph;
}

static Graph shown_graph(const Picture *picture, size_t plot)
{
    const Shown *shown = &picture->records->shown;
    const Dimension *dimension = shown_plot(shown, plot);
    LogEntry now = {.time = picture->world->time};
    memcpy(now.values, shown->values, sizeof now.values);
    const Series series = series_of(&shown->log, picture->world, &now);
    Graph graph = over_time(picture, "");
    snprintf(graph.y_label, sizeof graph.y_label,
             dimension->symbol ? "%.20s (%.20s)" : "%.20s%.20s", dimension->name,
             dimension_plain_symbol(dimension).text);
    for (size_t i = 0; i < shown->columns.count; i++) {
        const QuantityColumn *column = &shown->columns.items[i];
        if (quantity_dimension(column->quantity) != dimension)
            continue;
        Curve *curve = graph_add_curve(&graph, column->name, shown_ink(shown, picture->world, i),
                                       (wchar_t)('1' + i), series_length(&series));
        for (size_t k = 0; k < series_length(&series); k++)
            graph_add_point(&graph, curve,
                            (Vec2){series_at(&series, k)->time, series_at(&series, k)->values[i]});
    }
    return graph;
}

Graph graph_of(const Picture *picture, Plot plot)
{
    if (is_of_shown(plot))
        return shown_graph(picture, plot - PLOT_SHOWN);
    const World *world = picture->world;
    const Totals totals = totals_of(world);
    const LogEntry now = records_read_totals(world, &totals);
    switch (plot) {
    case PLOT_PRESSURE:
        return pressure_graph(picture);
    case PLOT_PROBE_BALLS:
        return probes_graph(picture, "balls in each probe", PROBE_BALLS);
    case PLOT_PROBE_TEMPERATURE:
        return probes_graph(picture, "kT in each probe (J)", PROBE_TEMPERATURE);
    case PLOT_MOMENTUM:
        return momentum_graph(picture, &now);
    case PLOT_VX:
        return balls_graph(picture, &totals, "velocity vx (m/s)", BALL_VX);
    case PLOT_VY:
        return balls_graph(picture, &totals, "velocity vy (m/s)", BALL_VY);
    case PLOT_RESIDUALS_X:
    case PLOT_RESIDUALS_Y:
        return residuals_graph(picture, plot == PLOT_RESIDUALS_X ? AXIS_X : AXIS_Y);
    case PLOT_TRACKS_X:
    case PLOT_X:
        return balls_graph(picture, &totals, "position x (m)", BALL_X);
    case PLOT_TRACKS_Y:
    case PLOT_Y:
        return balls_graph(picture, &totals, "position y (m)", BALL_Y);
    case PLOT_SPEEDS:
        return maxwell_graph(world, greater(totals_temperature(world, &totals), 0));
    default:
        return energy_graph(picture, &now);
    }
}
