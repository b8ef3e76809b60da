#include "render/image/notes.h"

#include "base/number.h"
#include "render/image/spheres.h"
#include "render/motion.h"
#include "render/shapes.h"
#include "render/speeds.h"

/* In the surface's units. */
static const double TYPICAL_ARROW = 60;
static const double LONGEST_ARROW = 130;
static const double SHORTEST_ARROW = 3;
static const double ARROW_HEAD = 10;
static const double LABEL_SIZE = 14;
static const double LEAST_LABEL_SIZE = 11;
static const double LONGEST_LABEL = 240;
static const double LABEL_GAP = 4;

enum { MOST_LABELLED_BESIDE = 10 }; /* balls */

/* All in pixels. */
typedef struct {
    Vec2 centre, arrow;
    double radius;
    Color color;  /* of the ball */
    Bounds label; /* where it stands, if beside the ball */
} Note;

void notes_draw_arrow(const Viewport *viewport, Vec2 tail, Vec2 way)
{
    cairo_t *cairo = viewport->surface->cairo;
    const Vec2 along = vec2_direction(way);
    const double head = lesser(ARROW_HEAD * viewport->surface->unit, vec2_length(way));
    const Vec2 tip = vec2_add(tail, way);
    const Vec2 neck = vec2_add_scaled(tip, along, -head);
    const Vec2 barb = vec2_scale(vec2_left(along), 0.38 * head);
    cairo_move_to(cairo, tail.x, tail.y);
    cairo_line_to(cairo, neck.x + along.x * head / 4, neck.y + along.y * head / 4);
    viewport_stroke(viewport, surface_ink(viewport->surface, INK), 1, 1.8);
    cairo_move_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, neck.x + barb.x, neck.y + barb.y);
    cairo_line_to(cairo, neck.x - barb.x, neck.y - barb.y);
    cairo_fill(cairo);
}

static Vec2 tail_of(const Note *note)
{
    return vec2_add_scaled(note->centre, vec2_direction(note->arrow), note->radius);
}

/* In a view that is zoomed in, it may not be. */
static bool starts_in_view(const Viewport *viewport, const Note *note)
{
    const Bounds surface = {{0, 0},
                            {viewport->surface->spec.width, viewport->surface->spec.height}};
    return bounds_meet(viewport->frame, bounds_around(note->centre, 1)) &&
           bounds_meet(surface, bounds_around(tail_of(note), 0));
}

/* The share of an arrow that is on the surface. */
static double share_on_surface(const ImageSurface *surface, const Note *note)
{
    const Vec2 tail = tail_of(note);
    const Vec2 way = note->arrow;
    const Vec2 room = {way.x > 0 ? surface->spec.width - tail.x : tail.x,
                       way.y > 0 ? surface->spec.height - tail.y : tail.y};
    return fmin(1, 0.9 * fmin(fabs(room.x / way.x), fabs(room.y / way.y)));
}

/* All share one scale, so that they can be measured against the key. */
static double draw_arrows(const Viewport *viewport, const Picture *picture, Note *notes)
{
    const World *world = picture->world;
    const double unit = viewport->surface->unit;
    const Totals totals = totals_of(world);
    const ReferenceFrame frame = motion_frame(world, &totals, picture->view.figures.centre_frame);
    const bool momenta = picture->view.vectors == VECTORS_MOMENTUM;
    const double scale = TYPICAL_ARROW * unit / speeds_typical(world, &totals) /
                         (momenta ? totals.mass / world->count : 1);
    if (!isnormal(scale))
        return 0;
    double share = 1;
    for (uint32_t i = 0; i < world->count; i++) {
        const BallMotion motion = motion_of_ball(world, i, &frame);
        const Vec2 vector = momenta ? motion.momentum : motion.velocity;
        notes[i].arrow = (Vec2){vector.x * scale, -vector.y * scale};
        if (!starts_in_view(viewport, &notes[i])) {
            notes[i].arrow = (Vec2){0, 0};
            continue;
        }
        share = fmin(fmin(share, share_on_surface(viewport->surface, &notes[i])),
                     LONGEST_ARROW * unit / vec2_length(notes[i].arrow));
    }
    bool drawn = false;
    for (uint32_t i = 0; i < world->count; i++) {
        notes[i].arrow = vec2_scale(notes[i].arrow, share);
        if (vec2_length(notes[i].arrow) >= SHORTEST_ARROW * unit) {
            notes_draw_arrow(viewport, tail_of(&notes[i]), notes[i].arrow);
            drawn = true;
        }
    }
    return drawn ? scale * share : 0;
}

static double overlap(Bounds a, Bounds b)
{
    return greater(lesser(a.high.x, b.high.x) - greater(a.low.x, b.low.x), 0) *
           greater(lesser(a.high.y, b.high.y) - greater(a.low.y, b.low.y), 0);
}

/* The area of a label that would hide something, or lie outside the frame. */
static double clutter_at(const Viewport *viewport, const Note *notes, size_t count, Bounds label)
{
    double clutter = overlap(label, label) - overlap(label, viewport->frame);
    for (const Note *note = notes; note < notes + count; note++) {
        const Vec2 tail = tail_of(note);
        const double margin = LABEL_GAP / 2 * viewport->surface->unit;
        clutter += overlap(label, bounds_around(note->centre, note->radius)) +
                   2 * overlap(label, note->label) +
                   overlap(label, bounds_join(bounds_around(tail, margin),
                                              bounds_around(vec2_add(tail, note->arrow), margin)));
    }
    return clutter;
}

static void label_beside(const Viewport *viewport, Note *notes, size_t count, Note *note,
                         const char *text)
{
    static const Vec2 sides[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    const ImageSurface *surface = viewport->surface;
    const TextStyle style = {LABEL_SIZE * surface->unit, surface_ink(surface, INK), 0.5,
                             LONGEST_LABEL * surface->unit, .halo = true};
    const Vec2 half = {surface_text_width(surface, style, text) / 2, style.size / 2};
    const double distance = note->radius + LABEL_GAP * surface->unit;
    Vec2 best = note->centre;
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Vec2 place = {clamp(note->centre.x + sides[i].x * (distance + half.x), half.x,
                                  surface->spec.width - half.x),
                            note->centre.y + sides[i].y * (distance + half.y)};
        /* A later side must be better by more than round-off. */
        const double clutter = clutter_at(viewport, notes, count,
                                          (Bounds){vec2_sub(place, half), vec2_add(place, half)}) +
                               (double)i;
        best = clutter < least ? place : best;
        least = lesser(clutter, least);
    }
    note->label = (Bounds){vec2_sub(best, half), vec2_add(best, half)};
    surface_text(surface, best, style, text);
}

static bool label_inside(const ImageSurface *surface, const Note *note, const char *text)
{
    TextStyle style = {.size = LABEL_SIZE * surface->unit, .anchor = 0.5};
    style.color = look_ink_on(note->color);
    style.size *= lesser(
        1.7 * note->radius / greater(surface_text_width(surface, style, text), style.size), 1);
    if (style.size < LEAST_LABEL_SIZE * surface->unit)
        return false;
    surface_text(surface, note->centre, style, text);
    return true;
}

/* Masses that are all the same tell nothing. */
static void draw_labels(const Viewport *viewport, const World *world, Note *notes)
{
    const MassRange masses = totals_mass_range(world);
    for (uint32_t i = 0; i < world->count; i++) {
        const Tag *tag = &world->tags[i];
        char text[512];
        if (masses.lightest < masses.heaviest)
            snprintf(text, sizeof text, "%s%s%s kg", tag->name, *tag->name ? ", " : "",
                     number_short(world->balls[i].mass, 3).text);
        else
            snprintf(text, sizeof text, "%s", tag->name);
        if (!*text ||
            !bounds_meet(viewport->frame, bounds_around(notes[i].centre, notes[i].radius)))
            continue;
        const bool inside =
            !shapes_has_spoke(world, i) && label_inside(viewport->surface, &notes[i], text);
        if (!inside && world->count <= MOST_LABELLED_BESIDE)
            label_beside(viewport, notes, world->count, &notes[i], text);
    }
}

double notes_draw(const Viewport *viewport, const Picture *picture, double speed_band)
{
    const World *world = picture->world;
    if (world->count == 0 || world->count > MOST_NOTED)
        return 0;
    Note notes[MOST_NOTED];
    for (uint32_t i = 0; i < world->count; i++)
        notes[i] = (Note){.centre = viewport_place(viewport, world->balls[i].position),
                          .radius = world->balls[i].radius * viewport->scale,
                          .color = spheres_color(viewport->surface, world, i, speed_band)};
    const double scale =
        picture->view.vectors != VECTORS_NONE ? draw_arrows(viewport, picture, notes) : 0;
    draw_labels(viewport, world, notes);
    return scale;
}
