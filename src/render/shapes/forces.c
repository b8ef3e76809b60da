#include "render/shapes/forces.h"

#include "base/number.h"
#include "base/text.h"
#include "render/free_body.h"
#include "render/shapes/vectors.h"

#include <stdio.h>

enum { MOST_IN_WORDS = 3, DIGITS = 3 };            /* diagrams; more have letters */
static const double USUAL_ON_SCREEN = 0.2;         /* the heaviest weight, over the view's height */
static const double USUAL_ON_PAPER = 0.9;          /* the same, over a typical arrow */
static const double LEAST_ON_SCREEN = 0.5;         /* of the scale; past it, arrows are cut short */
static const double GREATEST_OVER_USUAL = 2;       /* past it, all the arrows shrink */
static const double SHORTEST = 0.8, SPACING = 2.5; /* columns */
static const double FARTHEST_TO_SCALE = 2.5;       /* times the closest approach to a peg */
static const double PARALLEL = 0.95;               /* a cosine */

typedef enum { CAPTION_LETTER, CAPTION_WORD, CAPTION_FIGURE } Caption;

bool shapes_have_free_bodies(const Picture *picture)
{
    const World *world = picture->world;
    return picture->view.vectors == VECTORS_FORCES && picture->engine && !picture->card &&
           (world->count <= MOST_FREE_BODIES ||
            world_find(world, picture->view.selected) != NO_INDEX);
}

bool shapes_need_room_below(const Picture *picture)
{
    return shapes_have_free_bodies(picture) && picture->world->rules.gravity > 0;
}

/* Each starts at the rim, and friction where it rubs. Those that would hide each other stand side
 * by side. */
static Vec2 tail_of(const FreeBody *body, size_t index, const Ball *ball, double column)
{
    const BodyForce *force = &body->forces[index];
    const Vec2 way = vec2_direction(force->value);
    if (force->kind == BODY_FRICTION && !vec2_equal(force->point, ball->position))
        return force->point;
    double before = 0;
    double parallel = 0;
    for (size_t i = 0; i < body->count; i++) {
        const bool along = body->forces[i].kind != BODY_FRICTION &&
                           vec2_dot(vec2_direction(body->forces[i].value), way) > PARALLEL;
        before += along && i < index;
        parallel += along || i == index;
    }
    const double aside = (before - (parallel - 1) / 2) * SPACING * column;
    const double ahead = sqrt(greater(ball->radius * ball->radius - aside * aside, 0));
    return vec2_add_scaled(vec2_add_scaled(ball->position, way, ahead), vec2_left(way), aside);
}

static ArrowShape arrow_of(const FreeBody *body, size_t index, const Ball *ball, double scale,
                           double column)
{
    return (ArrowShape){tail_of(body, index, ball, column),
                        vec2_scale(body->forces[index].value, scale)};
}

/* Where the net force is clearest of the others and of the edge. It stands at one of eight places
 * round the ball, and at a later one only if that is much better, so that it seldom jumps. */
static Vec2 tail_of_net(const FreeBody *body, const Ball *ball, double scale, const Medium *medium)
{
    static const double degrees[] = {0, 180, -45, 225, 45, 135, 270, 90};
    const Vec2 half = vec2_scale(body->net, scale / 2);
    const double gap = 2 * SPACING * medium->column;
    Vec2 best = ball->position;
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(degrees); i++) {
        const Vec2 outwards = vec2_at_degrees(degrees[i]);
        const Vec2 middle = vec2_add_scaled(ball->position, outwards,
                                            ball->radius + gap + fabs(vec2_dot(half, outwards)));
        const Vec2 far = vec2_add_scaled(middle, outwards, fabs(vec2_dot(half, outwards)) + gap);
        double cost = 0.05 * (double)i + 2 * !bounds_meet(bounds_around(far, 0), medium->view);
        for (size_t k = 0; k < body->count; k++) {
            const ArrowShape other = arrow_of(body, k, ball, scale, medium->column);
            const Vec2 tip = vec2_sub(vec2_add(other.tail, other.way), ball->position);
            cost += greater(vec2_dot(vec2_direction(tip), outwards) - 0.3, 0);
        }
        best = cost < least ? vec2_sub(middle, half) : best;
        least = lesser(cost, least);
    }
    return best;
}

/* The most that a spring can give with the energy that there is. */
static double greatest_spring_force(const World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    double stiffest = 0;
    for (uint32_t i = 0; i < links->count; i++)
        if (links->parts[i].link.kind == LINK_SPRING)
            stiffest = greater(stiffest, links->parts[i].link.stiffness);
    return stiffest > 0
               ? sqrt(2 * stiffest * (totals_of(world).kinetic + world_spring_energy(world)))
               : 0;
}

/* The force at the closest approach that a peg alone would give; but a far ball keeps an arrow. */
static double greatest_attraction(const World *world, const Ball *ball)
{
    double greatest = 0;
    for (uint32_t i = 0; i < world->apparatus.attractor_count; i++) {
        const Attractor *peg = &world->apparatus.attractors[i];
        const Vec2 offset = vec2_sub(ball->position, peg->centre);
        const double moment = vec2_dot(vec2_left(offset), ball->velocity);
        const double energy =
            vec2_square(ball->velocity) / 2 + attractor_potential(peg, ball->position);
        const double root =
            sqrt(greater(peg->strength * peg->strength + 2 * energy * moment * moment, 0));
        const double closest = peg->strength > 0 ? moment * moment / (peg->strength + root)
                                                 : (root - peg->strength) / (2 * energy);
        const double distance = greater(closest, vec2_length(offset) / FARTHEST_TO_SCALE);
        greatest = greater(greatest, fabs(peg->strength) * ball->mass / (distance * distance));
    }
    return greatest;
}

/* Metres for each newton. It goes by what stays the same, weights, orbits or the springs' energy,
 * for as long as the arrows fit. */
static double scale_of(const FreeBody *bodies, size_t count, const World *world,
                       const Medium *medium)
{
    const Vec2 size = vec2_sub(medium->view.high, medium->view.low);
    const double length = medium->on_paper ? USUAL_ON_PAPER * medium->arrow
                                           : USUAL_ON_SCREEN * greater(size.y, size.x / 3);
    double usual =
        world->rules.gravity > 0 ? 0 : greatest_spring_force(world) / GREATEST_OVER_USUAL;
    for (const FreeBody *body = bodies; body < bodies + count; body++) {
        const Ball *ball = &world->balls[world_find(world, body->ball)];
        usual = greater(usual, greater(vec2_length(body->net), greatest_attraction(world, ball)) /
                                   GREATEST_OVER_USUAL);
        for (const BodyForce *force = body->forces; force < body->forces + body->count; force++)
            usual = greater(usual, vec2_length(force->value) /
                                       (force->kind == BODY_WEIGHT ? 1 : GREATEST_OVER_USUAL));
    }
    double scale = length / usual;
    const double least = medium->on_paper ? 0 : LEAST_ON_SCREEN * scale;
    for (size_t i = 0; i < count; i++) {
        const Ball *ball = &world->balls[world_find(world, bodies[i].ball)];
        for (size_t k = 0; k < bodies[i].count; k++) {
            const ArrowShape arrow = arrow_of(&bodies[i], k, ball, 1, medium->column);
            if (bounds_meet(bounds_around(arrow.tail, 0), medium->view))
                scale = fmin(scale, shapes_room_on_page(medium, &arrow));
        }
    }
    return fmax(scale, least);
}

/* The arrow is given a metre long for each newton. */
static void add_force(Shapes *shapes, BodyForceKind kind, ArrowShape arrow, double scale,
                      Caption caption, double column)
{
    const BodyForceLook *look = &body_force_looks[kind];
    const Role role = kind == BODY_NET ? ROLE_NET_FORCE : ROLE_FORCE;
    const double size = vec2_length(arrow.way);
    const bool drawn = size * scale > SHORTEST * column;
    arrow.way = vec2_scale(arrow.way, scale);
    if (drawn)
        shapes_add(shapes, (Shape){SHAPE_ARROW, role, look->ink, .arrow = arrow});
    else if (caption != CAPTION_FIGURE)
        return;
    Note note = {{vec2_add(arrow.tail, arrow.way), drawn ? column / 2 : 0},
                 NO_INDEX,
                 "",
                 .shunned = drawn ? vec2_scale(vec2_direction(arrow.way), -1) : (Vec2){0, 0},
                 .may_stand_beside = true};
    if (caption == CAPTION_FIGURE)
        snprintf(note.figure, sizeof note.figure, "%s %.12s N", look->name,
                 number_short(size, DIGITS).text);
    else
        text_append(note.figure, sizeof note.figure,
                    caption == CAPTION_WORD ? look->name : look->letter);
    shapes_add(shapes, (Shape){SHAPE_NOTE, role, look->ink, .note = note});
}

/* A row of labels along the top, for the kinds that there are. */
static void add_legend(Shapes *shapes, const FreeBody *bodies, size_t count, const Medium *medium)
{
    bool present[BODY_FORCE_KINDS] = {false};
    for (const FreeBody *body = bodies; body < bodies + count; body++)
        for (size_t i = 0; i < body->count; i++)
            present[body->forces[i].kind] = true;
    Vec2 place = {medium->view.low.x, medium->view.high.y};
    for (BodyForceKind kind = BODY_WEIGHT; kind < BODY_NET; kind++) {
        const BodyForceLook *look = &body_force_looks[kind];
        Label label = {place, 0, (text_width(look->name) + 4.5) * medium->column,
                       .name = look->letter};
        text_append(label.figure, sizeof label.figure, look->name);
        if (!present[kind])
            continue;
        shapes_add(shapes, (Shape){SHAPE_LABEL, ROLE_FORCE, look->ink, .label = label});
        place.x += label.room;
    }
}

void shapes_add_free_bodies(Shapes *shapes, const Picture *picture, const Medium *medium)
{
    const World *world = picture->world;
    const uint32_t selected = world_find(world, picture->view.selected);
    const size_t count = selected == NO_INDEX ? world->count : 1;
    const Caption caption = count == 1 && world->count <= MOST_FREE_BODIES ? CAPTION_FIGURE
                            : count <= MOST_IN_WORDS                       ? CAPTION_WORD
                                                                           : CAPTION_LETTER;
    FreeBody bodies[MOST_FREE_BODIES];
    for (size_t i = 0; i < count; i++)
        bodies[i] = (FreeBody){.ball = world->tags[selected == NO_INDEX ? i : selected].id};
    free_bodies_read(picture->engine, bodies, count);
    const double scale = scale_of(bodies, count, world, medium);
    if (!isnormal(scale))
        return;
    shapes->arrow_scale = scale;
    shapes->arrow_unit = "N";
    for (const FreeBody *body = bodies; body < bodies + count; body++) {
        const Ball *ball = &world->balls[world_find(world, body->ball)];
        if (!bounds_meet(bounds_around(ball->position, ball->radius), medium->view))
            continue;
        for (size_t i = 0; i < body->count; i++)
            add_force(shapes, body->forces[i].kind, arrow_of(body, i, ball, 1, medium->column),
                      scale, caption, medium->column);
        if (body->count > 1) /* a lone force is its own sum */
            add_force(shapes, BODY_NET,
                      (ArrowShape){tail_of_net(body, ball, scale, medium), body->net}, scale,
                      caption, medium->column);
    }
    if (caption == CAPTION_LETTER)
        add_legend(shapes, bodies, count, medium);
}
