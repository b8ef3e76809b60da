#include "render/shapes/samples.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "render/look.h"

#include <stdlib.h>

enum { MOST_SHOWN = 600, SEARCHED_A_TRACK = 8 }; /* samples */

/* The model's ball stands in for a coordinate that was not measured. */
static void add_point(Shapes *shapes, const World *world, Role role, BallId ball, Vec2 place)
{
    const uint32_t index = world_find(world, ball);
    const Vec2 model = index == NO_INDEX ? place : world->balls[index].position;
    place = (Vec2){isnan(place.x) ? model.x : place.x, isnan(place.y) ? model.y : place.y};
    if (!isnan(place.x + place.y))
        shapes_add_mark(shapes, role,
                        index == NO_INDEX || role == ROLE_TRACKED
                            ? INK_BRIGHT
                            : look_visible(world->tags[index].color),
                        rules_wrap(&world->rules, place), 0);
}

/* The samples on each side of the present, of one coordinate of a track. Each may be NULL. */
typedef struct {
    const TrackSample *before, *after;
} Neighbours;

static double between(Neighbours near, Axis axis, double time)
{
    if (!near.before)
        return (double)NAN;
    const double from = vec2_along(near.before->position, axis);
    if (!near.after)
        return time <= near.before->time * (1 + STEP_SLACK) ? from : (double)NAN;
    return from + (vec2_along(near.after->position, axis) - from) * (time - near.before->time) /
                      (near.after->time - near.before->time);
}

/* A track shows no present place in a long gap. */
static void add_present(Shapes *shapes, const World *world, const Measurements *measured,
                        size_t past)
{
    const size_t reach = SEARCHED_A_TRACK * (size_t)measured->count;
    Neighbours *near = memory_zeroed((size_t)measured->count * AXIS_COUNT, sizeof *near);
    for (size_t i = past > reach ? past - reach : 0; i < past + reach && i < measured->sample_count;
         i++) {
        const TrackSample *sample = &measured->samples[i];
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            Neighbours *own = &near[sample->track * AXIS_COUNT + axis];
            if (!isnan(vec2_along(sample->position, axis)) && !own->after)
                *(i < past ? &own->before : &own->after) = sample;
        }
    }
    for (size_t i = 0; i < measured->count; i++) {
        const Vec2 place = {between(near[i * AXIS_COUNT + AXIS_X], AXIS_X, world->time),
                            between(near[i * AXIS_COUNT + AXIS_Y], AXIS_Y, world->time)};
        if (!isnan(place.x) || !isnan(place.y))
            add_point(shapes, world, ROLE_TRACKED, measured->items[i].ball, place);
    }
    free(near);
}

void shapes_add_samples(Shapes *shapes, const Picture *picture, const Medium *medium)
{
    const Measurements *measured = picture->measured;
    const World *world = picture->world;
    const size_t past = measurements_count_until(measured, world->time * (1 + STEP_SLACK));
    /* What is to come would give the result away. */
    const size_t known = picture->view.figures.hidden ? past : measured->sample_count;
    for (size_t i = 0; i < MOST_SHOWN && i < measured->sample_count; i++) {
        const size_t index = measurements_choose(measured->sample_count, MOST_SHOWN, i);
        const TrackSample *sample = &measured->samples[index];
        if (index < known)
            add_point(shapes, world, index < past ? ROLE_SAMPLE : ROLE_SAMPLE_AHEAD,
                      measured->items[sample->track].ball, sample->position);
    }
    add_present(shapes, world, measured, past);
    const Label key = {{medium->view.low.x, medium->view.high.y},
                       .room = medium->view.high.x - medium->view.low.x,
                       "",
                       "\u00d7 measured"};
    if (medium->on_paper)
        shapes_add(shapes, (Shape){SHAPE_LABEL, ROLE_SAMPLE, INK, .label = key});
}
