#include "render/image/notes.h"

#include "base/number.h"
#include "render/image/spheres.h"
#include "render/motion.h"
#include "render/shapes.h"
#include "render/speeds.h"

/* In the sheet's units. */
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

void notes_draw_arrow(const Stage *stage, Vec2 tail, Vec2 way)
{
    cairo_t *cairo = stage->sheet->cairo;
    const Vec2 along = vec2_direction(way);
    const double head = lesser(ARROW_HEAD * stage->sheet->unit, vec2_length(way));
    const Vec2 tip = vec2_add(tail, way);
    const Vec2 neck = vec2_add_scaled(tip, along, -head);
    const Vec2 barb = vec2_scale(vec2_left(along), 0.38 * head);
    cairo_move_to(cairo, tail.x, tail.y);
    cairo_line_to(cairo, neck.x + along.x * head / 4, neck.y + along.y * head / 4);
    stage_stroke(stage, sheet_ink(stage->sheet, INK), 1, 1.8);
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
static bool starts_in_view(const Stage *stage, const Note *note)
{
    const Bounds sheet = {{0, 0}, {stage->sheet->spec.width, stage->sheet->spec.height}};
    return bounds_meet(stage->frame, bounds_around(note->centre, 1)) &&
           bounds_meet(sheet, bounds_around(tail_of(note), 0));
}

/* The share of an arrow that is on the sheet. */
static double share_on_sheet(const Sheet *sheet, const Note *note)
{
    const Vec2 tail = tail_of(note);
    const Vec2 way = note->arrow;
    const Vec2 room = {way.x > 0 ? sheet->spec.width - tail.x : tail.x,
                       way.y > 0 ? sheet->spec.height - tail.y : tail.y};
    return fmin(1, 0.9 * fmin(fabs(room.x / way.x), fabs(room.y / way.y)));
}

/* All share one scale, so that they can be measured against the key. */
static double draw_arrows(const Stage *stage, const Picture *picture, Note *notes)
{
    const World *world = picture->world;
    const double unit = stage->sheet->unit;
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
        if (!starts_in_view(stage, &notes[i])) {
            notes[i].arrow = (Vec2){0, 0};
            continue;
        }
        share = fmin(fmin(share, share_on_sheet(stage->sheet, &notes[i])),
                     LONGEST_ARROW * unit / vec2_length(notes[i].arrow));
    }
    bool drawn = false;
    for (uint32_t i = 0; i < world->count; i++) {
        notes[i].arrow = vec2_scale(notes[i].arrow, share);
        if (vec2_length(notes[i].arrow) >= SHORTEST_ARROW * unit) {
            notes_draw_arrow(stage, tail_of(&notes[i]), notes[i].arrow);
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
static double clutter_at(const Stage *stage, const Note *notes, size_t count, Bounds label)
{
    double clutter = overlap(label, label) - overlap(label, stage->frame);
    for (const Note *note = notes; note < notes + count; note++) {
        const Vec2 tail = tail_of(note);
        const double margin = LABEL_GAP / 2 * stage->sheet->unit;
        clutter += overlap(label, bounds_around(note->centre, note->radius)) +
                   2 * overlap(label, note->label) +
                   overlap(label, bounds_join(bounds_around(tail, margin),
                                              bounds_around(vec2_add(tail, note->arrow), margin)));
    }
    return clutter;
}

static void label_beside(const Stage *stage, Note *notes, size_t count, Note *note,
                         const char *text)
{
    static const Vec2 sides[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    const Sheet *sheet = stage->sheet;
    const TextStyle style = {LABEL_SIZE * sheet->unit, sheet_ink(sheet, INK), 0.5,
                             LONGEST_LABEL * sheet->unit, .halo = true};
    const Vec2 half = {sheet_text_width(sheet, style, text) / 2, style.size / 2};
    const double distance = note->radius + LABEL_GAP * sheet->unit;
    Vec2 best = note->centre;
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Vec2 place = {clamp(note->centre.x + sides[i].x * (distance + half.x), half.x,
                                  sheet->spec.width - half.x),
                            note->centre.y + sides[i].y * (distance + half.y)};
        /* A later side must be better by more than round-off. */
        const double clutter = clutter_at(stage, notes, count,
                                          (Bounds){vec2_sub(place, half), vec2_add(place, half)}) +
                               (double)i;
        best = clutter < least ? place : best;
        least = lesser(clutter, least);
    }
    note->label = (Bounds){vec2_sub(best, half), vec2_add(best, half)};
    sheet_text(sheet, best, style, text);
}

static bool label_inside(const Sheet *sheet, const Note *note, const char *text)
{
    TextStyle style = {.size = LABEL_SIZE * sheet->unit, .anchor = 0.5};
    style.color = look_ink_on(note->color);
    style.size *=
        lesser(1.7 * note->radius / greater(sheet_text_width(sheet, style, text), style.size), 1);
    if (style.size < LEAST_LABEL_SIZE * sheet->unit)
        return false;
    sheet_text(sheet, note->centre, style, text);
    return true;
}

/* Masses that are all the same tell nothing. */
static void draw_labels(const Stage *stage, const World *world, Note *notes)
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
        if (!*text || !bounds_meet(stage->frame, bounds_around(notes[i].centre, notes[i].radius)))
            continue;
        const bool inside =
            !shapes_has_spoke(world, i) && label_inside(stage->sheet, &notes[i], text);
        if (!inside && world->count <= MOST_LABELLED_BESIDE)
            label_beside(stage, notes, world->count, &notes[i], text);
    }
}

double notes_draw(const Stage *stage, const Picture *picture, double speed_band)
{
    const World *world = picture->world;
    if (world->count == 0 || world->count > MOST_NOTED)
        return 0;
    Note notes[MOST_NOTED];
    for (uint32_t i = 0; i < world->count; i++)
        notes[i] = (Note){.centre = stage_place(stage, world->balls[i].position),
                          .radius = world->balls[i].radius * stage->scale,
                          .color = spheres_color(stage->sheet, world, i, speed_band)};
    const double scale =
        picture->view.vectors != VECTORS_NONE ? draw_arrows(stage, picture, notes) : 0;
    draw_labels(stage, world, notes);
    return scale;
}
