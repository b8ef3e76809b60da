#include "render/shapes/sides.h"

#include "base/number.h"
#include "render/look.h"

#include <stdio.h>

/* Of the box's longer edge. */
static const double PISTON_HEAD = 0.04;
static const double PISTON_ROD = 0.025;

/* A side is warm or cold past this ratio to what it is compared with. */
static const double LEAST_CONTRAST = 1.2;

static const double BELT_PITCH = 8;     /* columns, from one dash to the next */
static const double LABEL_HEIGHT = 2.4; /* columns */
enum { INK_FREE_PISTON = 0xd7af87, MOST_BELT_DASHES = 1000 };

typedef struct {
    Shapes *shapes;
    const World *world;
    Bounds view;
    double column; /* m */
} Collector;

/* The band between two depths inside a side, and two places along it. */
static Bounds band_of(const Rules *rules, Side side, Vec2 depths, Vec2 along)
{
    const bool upright = side_is_upright(side);
    const double size = upright ? rules->size.x : rules->size.y;
    const Vec2 across =
        side == SIDE_LEFT || side == SIDE_FLOOR ? depths : (Vec2){size - depths.y, size - depths.x};
    return upright ? (Bounds){{across.x, along.x}, {across.y, along.y}}
                   : (Bounds){{along.x, across.x}, {along.y, across.y}};
}

/* A slab, on a rod once it stands clear of the box's edge, unless it is free. Returns the depth of
 * its back. */
static double add_slab(Collector *collector, Side side, Color color, Vec2 border)
{
    const Rules *rules = &collector->world->rules;
    const bool upright = side_is_upright(side);
    const double length = upright ? rules->size.y : rules->size.x;
    const double outside = upright ? -border.x : -border.y;
    const double scale = greater(rules->size.x, rules->size.y);
    const double face = rules->insets[side];
    const double back = face - greater(PISTON_HEAD * scale, -2 * outside);
    const double rod = lesser(PISTON_ROD * scale, length / 4) / 2;
    if (back > 0 && !apparatus_is_free(&collector->world->apparatus, side))
        shapes_add_box(collector->shapes, collector->view, ROLE_SIDE, INK_MUTED,
                       band_of(rules, side, (Vec2){outside, back},
                               (Vec2){length / 2 - rod, length / 2 + rod}));
    shapes_add_box(
        collector->shapes, collector->view, ROLE_SIDE, color,
        band_of(rules, side, (Vec2){back > 0 ? back : outside, face}, (Vec2){0, length}));
    return greater(back, 0);
}

/* Against a side, on its inside. `place` is a depth, and a share of the way along it. */
static void add_label(Collector *collector, Side side, Vec2 place, Color color, Label label)
{
    const Rules *rules = &collector->world->rules;
    const bool upright = side_is_upright(side);
    const Bounds room = rules_room(rules);
    const Vec2 across = vec2_add_scaled(room.low, vec2_sub(room.high, room.low), place.y);
    const double along = upright ? across.y : across.x;
    label.place = band_of(rules, side, (Vec2){place.x, place.x}, (Vec2){along, along}).low;
    label.anchor = upright ? side == SIDE_RIGHT : place.y;
    if (bounds_meet(collector->view, bounds_around(label.place, 0)))
        shapes_add(collector->shapes, (Shape){SHAPE_LABEL, ROLE_SIDE, color, .label = label});
}

/* The words tell warm from cold where colour cannot. */
static double add_warm_side(Collector *collector, Side side, double usual, Vec2 border)
{
    const Rules *rules = &collector->world->rules;
    const double own = collector->world->apparatus.sides[side].temperature;
    const bool warm = isnan(usual) ? own > 0 : own > usual * LEAST_CONTRAST;
    const bool cold = !warm && !(own * LEAST_CONTRAST >= usual);
    const Color color = warm ? INK_WARM : cold ? INK_COLD : INK_TEPID;
    const double back = add_slab(collector, side, color, border);

    Label label = {.room = rules->size.x / 4, .name = warm ? "warm" : cold ? "cold" : "kT"};
    snprintf(label.figure, sizeof label.figure, "%.15s", number_short(own, 3).text);
    add_label(collector, side, (Vec2){rules->insets[side], 0.5}, color, label);
    return back;
}

/* Midway, by ratio, between the sides' own if they differ. Never that of the balls at present,
 * which a side changes with every hit. */
static double reference_temperature(const Apparatus *apparatus, double start_temperature)
{
    double coldest = HUGE_VAL;
    double warmest = 0;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        if (apparatus_is_warm(apparatus, side)) {
            coldest = lesser(coldest, apparatus->sides[side].temperature);
            warmest = greater(warmest, apparatus->sides[side].temperature);
        }
    }
    return warmest > coldest ? sqrt(warmest * coldest) : start_temperature;
}

/* Its mass and its push stand behind it, clear of the balls, where there is room. */
static void add_load(Collector *collector, Side side, double back)
{
    const Rules *rules = &collector->world->rules;
    const Drive *drive = &collector->world->apparatus.sides[side].drive;
    Label label = {.room = side_is_upright(side) ? back : rules->size.x, .name = "free"};
    snprintf(label.figure, sizeof label.figure, "%.12s kg", number_short(drive->mass, 3).text);
    if (drive->push != 0)
        snprintf(label.detail, sizeof label.detail, "push %.20s N",
                 number_short(drive->push, 3).text);
    const double depth = side == SIDE_CEILING ? greater(back - LABEL_HEIGHT * collector->column, 0)
                         : side == SIDE_FLOOR ? back
                                              : 0;
    add_label(collector, side, (Vec2){depth, 0.5}, INK_FREE_PISTON, label);
}

/* Dashes that run with it, and its speed. */
static void add_belt(Collector *collector, Side side, Vec2 border)
{
    const Rules *rules = &collector->world->rules;
    const double slide = collector->world->apparatus.sides[side].slide;
    const bool upright = side_is_upright(side);
    const double length = upright ? rules->size.y : rules->size.x;
    const double seen = upright ? collector->view.low.y : collector->view.low.x;
    const double face = rules->insets[side];
    const double pitch = BELT_PITCH * collector->column;
    const double phase = fmod(slide * collector->world->time, pitch);
    for (int i = -2; i < MOST_BELT_DASHES; i++) {
        const double start = (floor(seen / pitch) + i) * pitch + phase;
        const Vec2 along = {clamp(start, 0, length), clamp(start + pitch / 2, 0, length)};
        if (along.x < along.y)
            shapes_add_box(
                collector->shapes, collector->view, ROLE_SIDE, INK_ACCENT,
                band_of(rules, side, (Vec2){face - (upright ? border.x : border.y), face}, along));
    }
    Label label = {.room = rules->size.x / 2, .name = "belt"};
    snprintf(label.figure, sizeof label.figure, "%s %.8s m/s",
             upright ? (slide > 0 ? "^^" : "vv") : (slide > 0 ? ">>" : "<<"),
             number_short(fabs(slide), 3).text);
    add_label(collector, side, (Vec2){face, upright ? 0.75 : 0}, INK_ACCENT, label);
}

void shapes_add_sides(Shapes *shapes, const World *world, double start_temperature,
                      const Medium *medium)
{
    const Apparatus *apparatus = &world->apparatus;
    const Vec2 border = medium->border;
    Collector collector = {
        shapes,
        world,
        {vec2_sub(medium->view.low, border), vec2_add(medium->view.high, border)},
        medium->column};
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const BoxSide *own = &apparatus->sides[side];
        const bool is_free = apparatus_is_free(apparatus, side);
        double back = 0;
        if (!rules_has_side(&world->rules, side) || !own->described)
            continue;
        if (apparatus_is_warm(apparatus, side))
            back = add_warm_side(&collector, side,
                                 reference_temperature(apparatus, start_temperature), border);
        else if (is_free || own->drive.to != UNSET || drive_deepest(&own->drive) > 0)
            back = add_slab(&collector, side, is_free ? INK_FREE_PISTON : INK_MUTED, border);
        if (is_free)
            add_load(&collector, side, back);
        if (own->slide != 0)
            add_belt(&collector, side, border);
    }
}
