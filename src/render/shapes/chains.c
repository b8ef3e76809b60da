#include "render/shapes/chains.h"

#include "base/number.h"
#include "render/look.h"
#include "render/shapes/forces.h"

#include <stdio.h>

/* From the faintest to the heaviest. */
static const Color INKS[] = {0x5f87af, 0x5f87ff, 0xaf5fff, 0xff5fd7, 0xff5f5f, 0xff8700};
enum { LEVELS = COUNT_OF(INKS) };
static const double HEAVIEST_OVER_MEAN = 3; /* the rare forces past it are drawn alike */

typedef struct {
    const World *world;
    Bounds view;
    Shapes lines; /* with the force, in newtons, for a strength */
    double sum, greatest, count;
    double radii; /* m, summed as the forces are */
} Gatherer;

static void add_line(Gatherer *gatherer, Vec2 from, Vec2 to, double force)
{
    if (bounds_meet(bounds_join(bounds_around(from, 0), bounds_around(to, 0)), gatherer->view))
        shapes_add(&gatherer->lines,
                   (Shape){SHAPE_LINE, ROLE_CHAIN, INK, .line = {from, to, .strength = force}});
}

static const Ball *ball_of(const World *world, BallId id)
{
    return &world->balls[world_find(world, id)];
}

/* Each ball has its own half, so that a chain goes on across a periodic edge. */
static void take(void *context, const Force *force)
{
    Gatherer *gatherer = context;
    const World *world = gatherer->world;
    const double size = fabs(force->along);
    if ((force->kind != FORCE_CONTACT && force->kind != FORCE_LINK) || !(size > 0))
        return;
    gatherer->sum += size;
    gatherer->count++;
    gatherer->greatest = greater(gatherer->greatest, size);
    const Ball *a = ball_of(world, force->a);
    double reach = a->radius;
    gatherer->radii += a->radius;
    if (force->kind == FORCE_LINK) {
        const Link *link = &apparatus_find(&world->apparatus, force->b)->link;
        const LinkSpan span = world_link_span(world, link);
        reach = link->over.count > 0 ? (force->a == link->a ? span.leg_a : span.leg_b)
                                     : span.length / (link->b == NO_BALL ? 1 : 2);
    }
    add_line(gatherer, a->position, vec2_add_scaled(a->position, force->normal, reach), size);
    if (force->b.kind != THING_BALL)
        return;
    const Ball *b = ball_of(world, force->b.id);
    add_line(gatherer, vec2_add_scaled(b->position, force->normal, -b->radius), b->position, size);
}

static void add_key(Shapes *shapes, const Medium *medium, double least)
{
    const Bounds view = medium->view;
    Label label = {{(view.low.x + view.high.x) / 2, view.high.y},
                   0.5,
                   view.high.x - view.low.x,
                   .name = "heaviest lines"};
    snprintf(label.figure, sizeof label.figure, "over %.8s N",
             number_short(number_round(least, 2), 2).text);
    shapes_add(shapes, (Shape){SHAPE_LABEL, ROLE_CHAIN, INKS[LEVELS - 1], .label = label});
}

bool shapes_add_chains(Shapes *shapes, const Picture *picture, const Medium *medium)
{
    const World *world = picture->world;
    if (picture->view.vectors != VECTORS_FORCES || !picture->engine || picture->card ||
        shapes_have_free_bodies(picture))
        return false;
    Gatherer gatherer = {world, .view = medium->view};
    engine_visit_forces(picture->engine, take, &gatherer);
    if (gatherer.count == 0)
        return false;
    const double heaviest =
        lesser(gatherer.greatest, HEAVIEST_OVER_MEAN * gatherer.sum / gatherer.count);
    const double levels = LEVELS;
    for (size_t level = 0; level < LEVELS; level++) {
        for (size_t i = 0; i < gatherer.lines.count; i++) {
            Shape line = gatherer.lines.items[i];
            if ((size_t)lesser(line.line.strength / heaviest * levels, levels - 1) != level)
                continue;
            line.color = INKS[level];
            line.line.strength = (double)(level + 1) / levels;
            line.line.width = gatherer.radii / gatherer.count;
            shapes_add(shapes, line);
        }
    }
    add_key(shapes, medium, heaviest * (levels - 1) / levels);
    shapes_free(&gatherer.lines);
    return true;
}
