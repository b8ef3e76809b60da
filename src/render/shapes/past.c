#include "render/shapes/past.h"

#include "render/speeds.h"

static const double LONGEST_TRAIL = 0.24; /* of the view's width */

/* It may run out through a periodic edge. */
static void add_leg(Shapes *shapes, const Rules *rules, Role role, Color color, Segment leg)
{
    const Vec2 way = rules_offset(rules, leg.from, leg.to);
    leg.to = vec2_add(leg.from, way);
    if (isfinite(way.x))
        shapes_add(shapes, (Shape){SHAPE_LINE, role, color, .line = leg});
}

/* A trail fades with its age or its length, whichever runs out first. */
static void add_trail(Shapes *shapes, const Picture *picture, uint32_t index, Color color,
                      double longest)
{
    const World *world = picture->world;
    const Trails *trails = picture->trails;
    const Trail *trail = trails_find(trails, world->tags[index].id);
    double length = -world->balls[index].radius;
    Vec2 newer = world->balls[index].position;
    for (size_t age = 0; trail && age < trail->length && length < longest; age++) {
        const Vec2 older = trails_point(trails, trail, age);
        const double faded = greater((double)age / TRAIL_STEPS, length / longest);
        add_leg(shapes, &world->rules, ROLE_TRAIL, color,
                (Segment){newer, older, 1 - faded, .serial = trails->newest + TRAIL_STEPS - age});
        length += vec2_length(rules_offset(&world->rules, newer, older));
        newer = older;
    }
}

static void add_path(Shapes *shapes, const Picture *picture)
{
    const World *world = picture->world;
    const Log *path = picture->path;
    const uint32_t index = world_find(world, picture->view.selected);
    for (size_t i = 1; index != NO_INDEX && i < path->count; i++)
        add_leg(shapes, &world->rules, ROLE_PATH, look_visible(world->tags[index].color),
                (Segment){path->entries[i - 1].position, path->entries[i].position, .strength = 1});
}

static void add_ghosts(Shapes *shapes, const World *world, const Strobe *strobe, Bounds view)
{
    const Shifts shifts = shapes_image_shifts(&world->rules);
    for (size_t i = 0; i < strobe->cord_count; i++)
        shapes_add(shapes, (Shape){SHAPE_CORD, ROLE_GHOST, INK_FAINT, .cord = strobe->cords[i]});
    for (const Ghost *ghost = strobe->ghosts; ghost < strobe->ghosts + strobe->count; ghost++) {
        const double span = world->time - strobe->ghosts[0].time;
        const double strength = span > 0 ? 1 - (world->time - ghost->time) / span : 1;
        for (int i = 0; i < shifts.count; i++) {
            const Vec2 centre = vec2_add(ghost->position, shifts.items[i]);
            if (bounds_meet(bounds_around(centre, ghost->radius), view))
                shapes_add(shapes, (Shape){SHAPE_GHOST, ROLE_GHOST, ghost->color,
                                           .ghost = {centre, ghost->radius, ghost->angle, strength,
                                                     ghost->axis}});
        }
    }
}

void shapes_add_past(Shapes *shapes, const Picture *picture, const Medium *medium,
                     double speed_band)
{
    const World *world = picture->world;
    const double longest = LONGEST_TRAIL * (medium->view.high.x - medium->view.low.x);
    if (picture->strobe && picture->strobe->count > 0)
        add_ghosts(shapes, world, picture->strobe, medium->view);
    if (!picture->view.trails)
        return;
    if (picture->path)
        add_path(shapes, picture);
    for (uint32_t i = 0; picture->trails && world->count <= MOST_TRAILS && i < world->count; i++)
        add_trail(shapes, picture, i, speeds_ball_color(world, i, speed_band), longest);
}
