#include "render/image/notes.h"

#include "base/memory.h"
#include "render/image/arrows.h"
#include "render/image/spheres.h"

#include <stdlib.h>

/* In the surface's units. */
static const double LABEL_SIZE = 14;
static const double LEAST_LABEL_SIZE = 10.5;
static const double LONGEST_LABEL = 240;
static const double LABEL_GAP = 4;
static const double MARK_RADIUS = 5;
static const double FORCE_WIDTH = 2.8;

/* A luma. Shading darkens half of a ball, so white suits more of them than it would flat. */
enum { DARKEST_UNDER_BLACK = 160 };
enum { MOST_SHUNNED_BALLS = 100, MOST_LINE_PARTS = 40 };

typedef struct {
    const Viewport *viewport;
    const BallBatch *balls;
    Bounds *taken; /* pixels, by what a label should not hide */
    size_t count, capacity;
} NoteLayer;

static void take(NoteLayer *layer, Bounds room)
{
    layer->taken = memory_reserve(layer->taken, &layer->capacity, layer->count + 1, sizeof room);
    layer->taken[layer->count++] = room;
}

static double overlap(Bounds a, Bounds b)
{
    return greater(lesser(a.high.x, b.high.x) - greater(a.low.x, b.low.x), 0) *
           greater(lesser(a.high.y, b.high.y) - greater(a.low.y, b.low.y), 0);
}

/* The area of a label that would hide something, or lie outside the frame. */
static double clutter_at(const NoteLayer *layer, Bounds label)
{
    double clutter = (overlap(label, label) - overlap(label, layer->viewport->frame)) / 2;
    for (size_t i = 0; i < layer->count; i++)
        clutter += overlap(label, layer->taken[i]);
    return clutter;
}

/* On the clearest side of a disk, and least towards `shunned`, a direction of the world. */
static void label_beside(NoteLayer *layer, Disk disk, Vec2 shunned, Color ink, const char *text)
{
    static const Vec2 sides[] = {{0, -1}, {0, 1},  {1, 0},  {-1, 0},
                                 {1, 1},  {-1, 1}, {1, -1}, {-1, -1}};
    const ImageSurface *surface = layer->viewport->surface;
    const TextStyle style = {LABEL_SIZE * surface->unit, surface_ink(surface, ink), 0.5,
                             LONGEST_LABEL * surface->unit, .halo = true};
    const Vec2 half = {surface_text_width(surface, style, text) / 2, style.size / 2};
    const double distance = disk.radius + LABEL_GAP * surface->unit;
    Vec2 best = disk.centre;
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Vec2 place = {clamp(disk.centre.x + sides[i].x * (distance + half.x), half.x,
                                  surface->spec.width - half.x),
                            clamp(disk.centre.y + sides[i].y * (distance + half.y), half.y,
                                  surface->spec.height - half.y)};
        /* A later side must be better by more than round-off. */
        const double clutter =
            clutter_at(layer, (Bounds){vec2_sub(place, half), vec2_add(place, half)}) + (double)i +
            half.x * half.y *
                (vec2_dot(vec2_direction(sides[i]), (Vec2){shunned.x, -shunned.y}) / 2 +
                 fabs(sides[i].x * sides[i].y) / 4);
        best = clutter < least ? place : best;
        least = lesser(clutter, least);
    }
    for (int twice = 0; twice < 2; twice++) /* words over words are the worst */
        take(layer, (Bounds){vec2_sub(best, half), vec2_add(best, half)});
    surface_text(surface, best, style, text);
}

static bool label_inside(const ImageSurface *surface, Disk disk, Color fill, const char *text)
{
    TextStyle style = {LABEL_SIZE * surface->unit,
                       look_luma(fill) < DARKEST_UNDER_BLACK ? INK_BRIGHT : INK_DARK, 0.5,
                       .bold = true};
    if (1.7 * disk.radius < LEAST_LABEL_SIZE * surface->unit)
        return false;
    style.size *=
        lesser(1.7 * disk.radius / greater(surface_text_width(surface, style, text), 1), 1);
    if (style.size < LEAST_LABEL_SIZE * surface->unit)
        return false;
    surface_text(surface, disk.centre, style, text);
    return true;
}

static Bounds whole_surface(const ImageSurface *surface)
{
    return (Bounds){{1, 1}, {surface->spec.width - 1, surface->spec.height - 1}};
}

static void draw_note(NoteLayer *layer, const Shape *shape)
{
    const Viewport *viewport = layer->viewport;
    const World *world = layer->balls->world;
    const Note *note = &shape->note;
    Disk disk = {viewport_place(viewport, note->ball.centre), note->ball.radius * viewport->scale};
    if (note->index == NO_INDEX) /* it names a point, and stays in view */
        disk.centre = bounds_nearest(whole_surface(viewport->surface), disk.centre);
    const bool own = shape->role == ROLE_BALL;
    const char *figure = own && world->count == 1 ? "" : note->figure;
    if (!(*note->name || *figure) ||
        (note->index != NO_INDEX &&
         !bounds_meet(viewport->frame, bounds_around(disk.centre, disk.radius))))
        return;
    char text[512];
    snprintf(text, sizeof text, ISOLATED_TEXT "%s%s%s", note->name,
             *note->name && *figure ? ", " : "", figure, own && *figure ? " kg" : "");
    const bool inside =
        own && !shapes_has_spoke(world, note->index) &&
        label_inside(viewport->surface, disk,
                     spheres_color(viewport->surface, layer->balls, note->index), text);
    if (!inside && note->may_stand_beside)
        label_beside(layer, disk, note->shunned, shape->color, text);
}

/* In pixels. One that would leave the surface is cut short, and keeps its head. */
static ArrowShape place_arrow(const Viewport *viewport, const ArrowShape *arrow)
{
    const Bounds room = whole_surface(viewport->surface);
    const Vec2 tail = bounds_nearest(room, viewport_place(viewport, arrow->tail));
    const Vec2 way = {arrow->way.x * viewport->scale, -arrow->way.y * viewport->scale};
    const Vec2 held = vec2_sub(bounds_nearest(room, vec2_add(tail, way)), tail);
    const double share =
        fmin(fabs(way.x) < 1 ? 1 : held.x / way.x, fabs(way.y) < 1 ? 1 : held.y / way.y);
    return (ArrowShape){tail, vec2_scale(way, share)};
}

static void take_line(NoteLayer *layer, Vec2 start, Vec2 way)
{
    const double margin = LABEL_GAP * layer->viewport->surface->unit;
    const int parts = (int)clamp(vec2_length(way) / (3 * margin), 1, MOST_LINE_PARTS);
    for (int i = 0; i < parts; i++) {
        const Vec2 from = vec2_add_scaled(start, way, (double)i / parts);
        take(layer, bounds_join(bounds_around(from, margin),
                                bounds_around(vec2_add_scaled(from, way, 1.0 / parts), margin)));
    }
}

static void draw_arrow(NoteLayer *layer, const Shape *shape)
{
    const ImageSurface *surface = layer->viewport->surface;
    const bool is_force = shape->role == ROLE_FORCE || shape->role == ROLE_NET_FORCE;
    const ArrowShape arrow = place_arrow(layer->viewport, &shape->arrow);
    arrows_draw(surface, arrow.tail, arrow.way,
                (ArrowStyle){surface_ink(surface, shape->color),
                             is_force ? FORCE_WIDTH : USUAL_ARROW_WIDTH,
                             .hollow = shape->role == ROLE_NET_FORCE, .halo = true});
    take_line(layer, arrow.tail, arrow.way);
}

static void trace_cross(cairo_t *cairo, Vec2 centre, double reach)
{
    cairo_move_to(cairo, centre.x - reach, centre.y);
    cairo_rel_line_to(cairo, 2 * reach, 0);
    cairo_move_to(cairo, centre.x, centre.y - reach);
    cairo_rel_line_to(cairo, 0, 2 * reach);
}

/* Four arcs round the ball. */
static void trace_selection(cairo_t *cairo, Vec2 centre, double radius)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        cairo_new_sub_path(cairo);
        cairo_arc(cairo, centre.x, centre.y, radius, (quarter + 0.2) * PI / 2,
                  (quarter + 0.8) * PI / 2);
    }
}

static void draw_mark(NoteLayer *layer, const Shape *shape)
{
    const Viewport *viewport = layer->viewport;
    const ImageSurface *surface = viewport->surface;
    const Disk disk = viewport_disk(viewport, shape->mark.centre, shape->mark.radius);
    const double size = MARK_RADIUS * surface->unit;
    if (!bounds_meet(viewport->frame, bounds_around(disk.centre, disk.radius + size)))
        return;
    if (shape->role == ROLE_SELECTION)
        trace_selection(surface->cairo, disk.centre, disk.radius + size);
    else if (shape->role != ROLE_CURSOR)
        cairo_arc(surface->cairo, disk.centre.x, disk.centre.y, size, 0, 2 * PI);
    if (shape->role == ROLE_CENTRE || shape->role == ROLE_CURSOR)
        trace_cross(surface->cairo, disk.centre, 1.8 * size);
    viewport_stroke(viewport, surface_ink(surface, shape->color), 1, 1.5);
    if (shape->role == ROLE_CENTRE)
        label_beside(layer, (Disk){disk.centre, 1.8 * size}, (Vec2){0, 0}, shape->color, "cm");
}

void notes_draw(const Viewport *viewport, const Shapes *shapes)
{
    NoteLayer layer = {viewport, .balls = shapes_balls(shapes)};
    const World *world = layer.balls->world;
    const Shape *end = shapes->items + shapes->count;
    for (uint32_t i = 0; world->count <= MOST_SHUNNED_BALLS && i < world->count; i++)
        take(&layer, bounds_around(viewport_place(viewport, world->balls[i].position),
                                   0.9 * world->balls[i].radius * viewport->scale));
    for (const Shape *shape = shapes->items; shape < end; shape++) {
        if (shape->kind == SHAPE_ARROW)
            draw_arrow(&layer, shape);
        else if (shape->kind == SHAPE_CORD && shape->role == ROLE_LINK &&
                 world->count <= MOST_SHUNNED_BALLS)
            take_line(&layer, viewport_place(viewport, shape->cord.start),
                      vec2_sub(viewport_place(viewport, shape->cord.end),
                               viewport_place(viewport, shape->cord.start)));
    }
    for (const Shape *shape = shapes->items; shape < end; shape++) {
        if (shape->kind == SHAPE_NOTE)
            draw_note(&layer, shape);
        else if (shape->kind == SHAPE_MARK && shape->role != ROLE_GRID &&
                 !role_is_measured(shape->role))
            draw_mark(&layer, shape);
    }
    free(layer.taken);
}
