#include "render/shapes/list.h"

#include "base/number.h"
#include "render/shapes/apparatus.h"
#include "render/shapes/chains.h"
#include "render/shapes/courses.h"
#include "render/shapes/forces.h"
#include "render/shapes/past.h"
#include "render/shapes/samples.h"
#include "render/shapes/vectors.h"
#include "render/speeds.h"

#include <stdio.h>

enum { MOST_NOTED = 100, MOST_NOTED_BESIDE = 8 };        /* balls */
static const double LONGEST_NORMAL = 24, TILT_ARROW = 5; /* columns */

static Note note_on(const World *world, uint32_t index)
{
    return (Note){{world->balls[index].position, world->balls[index].radius},
                  index,
                  .name = world->tags[index].name};
}

/* Masses that are all alike tell nothing. A lone ball keeps its own, unless it has a spoke. */
static void add_notes(Shapes *shapes, const Picture *picture)
{
    const World *world = picture->world;
    const MassRange masses = totals_mass_range(world);
    const bool weighed =
        masses.lightest < masses.heaviest || (world->count == 1 && !shapes_has_spoke(world, 0));
    for (uint32_t i = 0; i < world->count; i++) {
        Note note = note_on(world, i);
        if (picture->card) /* which names its own balls */
            note.name = "";
        note.may_stand_beside = !picture->card && !shapes_have_free_bodies(picture) &&
                                world->count <= MOST_NOTED_BESIDE;
        if (weighed)
            snprintf(note.figure, sizeof note.figure, "%.23s",
                     number_short(world->balls[i].mass, 3).text);
        if (*note.name || *note.figure)
            shapes_add(shapes, (Shape){SHAPE_NOTE, ROLE_BALL, INK, .note = note});
    }
}

/* In the ball's own colour, and away from `partner`, the way to what it hit. */
static void add_name(Shapes *shapes, const World *world, BallId id, Vec2 partner)
{
    const uint32_t index = world_find(world, id);
    if (index == NO_INDEX)
        return;
    Note note = note_on(world, index);
    note.shunned = partner;
    note.may_stand_beside = true;
    if (!*note.name)
        snprintf(note.figure, sizeof note.figure, "ball %u", (unsigned)id);
    shapes_add(shapes, (Shape){SHAPE_NOTE, ROLE_COLLISION, look_visible(world->tags[index].color),
                               .note = note});
}

/* The normal starts at the point of contact; at a wall, it ends there. */
static void add_collision(Shapes *shapes, const World *world, const Impact *impact, double column)
{
    if (impact->stuck || impact->link) {
        add_name(shapes, world, impact->a.id, (Vec2){0, 0});
        add_name(shapes, world, impact->stuck ? NO_BALL : impact->b.id, (Vec2){0, 0});
        return;
    }
    const bool wall = impact->b.id == NO_BALL;
    const uint32_t crossed = world_find(world, wall ? impact->a.id : impact->b.id);
    const double length = lesser(crossed == NO_INDEX ? 0 : 2 * world->balls[crossed].radius,
                                 LONGEST_NORMAL * column) +
                          2 * column;
    const Vec2 tail =
        vec2_add_scaled(impact->point, impact->normal, wall ? -length - column / 2 : 0);
    const Vec2 way = vec2_scale(impact->normal, length);
    shapes_add(shapes, (Shape){SHAPE_ARROW, ROLE_COLLISION, INK_BRIGHT, .arrow = {tail, way}});
    add_name(shapes, world, impact->a.id, impact->normal);
    add_name(shapes, world, impact->b.id, vec2_scale(impact->normal, -1));
    const Note letter = {{wall ? tail : vec2_add(tail, way), column / 2},
                         NO_INDEX,
                         "",
                         "n",
                         .may_stand_beside = true};
    shapes_add(shapes, (Shape){SHAPE_NOTE, ROLE_COLLISION, INK_BRIGHT, .note = letter});
}

/* In the top right corner. */
static void add_tilt(Shapes *shapes, const Rules *rules, const Medium *medium)
{
    const double length = TILT_ARROW * medium->column;
    const Vec2 middle = vec2_add_scaled(medium->view.high, (Vec2){1.1, 0.8}, -length);
    const Vec2 way = vec2_scale(vec2_direction(rules_gravity(rules)), length);
    shapes_add(shapes, (Shape){SHAPE_ARROW, ROLE_GRAVITY, INK,
                               .arrow = {vec2_add_scaled(middle, way, -0.5), way}});
    const Note letter = {{middle, medium->column}, NO_INDEX, "", "g", .may_stand_beside = true};
    shapes_add(shapes, (Shape){SHAPE_NOTE, ROLE_GRAVITY, INK, .note = letter});
}

Shapes shapes_of(const Picture *picture, const Medium *medium)
{
    const World *world = picture->world;
    BallBatch balls = {world, speeds_band(picture), .held = picture->grabbed};
    Shapes shapes = {0};
    shapes_add_past(&shapes, picture, medium, balls.speed_band);
    if (picture->measured)
        shapes_add_samples(&shapes, picture, medium);
    shapes_add_apparatus(&shapes, world, picture->start_temperature, medium);
    if (picture->strobe && picture->strobe->course_count > 0)
        shapes_mark_changed_course(&shapes, world, picture->strobe);
    const bool diagrams = shapes_have_free_bodies(picture);
    balls.dimmed =
        diagrams ? world->count > MOST_FREE_BODIES : shapes_add_chains(&shapes, picture, medium);
    shapes_add(&shapes, (Shape){SHAPE_BALLS, ROLE_BALL, INK, .balls = balls});
    shapes_add_vectors(&shapes, picture, medium);
    if (diagrams)
        shapes_add_free_bodies(&shapes, picture, medium);
    /* Measured crosses and force chains take their place. */
    if (world->count <= MOST_NOTED && !picture->measured && !balls.dimmed)
        add_notes(&shapes, picture);
    const uint32_t selected = world_find(world, picture->view.selected);
    if (picture->card)
        add_collision(&shapes, world, picture->card, medium->column);
    else if (selected != NO_INDEX && (!diagrams || balls.dimmed))
        shapes_add_mark(&shapes, ROLE_SELECTION, INK, world->balls[selected].position,
                        world->balls[selected].radius);
    if (world->rules.tilt != 0 && world->rules.gravity > 0)
        add_tilt(&shapes, &world->rules, medium);
    if (picture->view.centre_of_mass && world->count > 0)
        shapes_add_mark(&shapes, ROLE_CENTRE, INK_BRIGHT, totals_of(world).centre, 0);
    return shapes;
}
