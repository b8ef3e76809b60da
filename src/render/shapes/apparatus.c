#include "render/shapes/apparatus.h"

#include "base/number.h"
#include "physics/model/probe.h"
#include "render/look.h"

#include <stdio.h>

/* Of the box's longer edge. */
static const double PISTON_HEAD = 0.04;
static const double PISTON_ROD = 0.025;

/* A side is warm or cold past this ratio to what it is compared with. */
static const double LEAST_CONTRAST = 1.2;

static const double SPOKE_THICKNESS = 0.06; /* of its ball's radius */

static const double PIVOT_RADIUS = 0.2; /* of its ball's radius */

/* Of a ball with a spoke, in borders. Among many, marks that small would only flicker. */
static const double LEAST_SPOKED_RADIUS = 2;
static const double LEAST_SPOKED_RADIUS_IN_CROWD = 5;
enum { MOST_UNCROWDED = 30 }; /* balls */

typedef struct {
    Shapes *shapes;
    const World *world;
    Bounds view;
} Collector;

static void add_piece(Collector *collector, Role role, Color color, const Piece *piece)
{
    if (bounds_meet(piece_bounds(piece), collector->view))
        shapes_add(collector->shapes, (Shape){SHAPE_PIECE, role, color, .piece = *piece});
}

/* Adds what is in view of a box, which may be without bound. Returns that, or NULL for nothing. */
static const Bounds *add_box(Collector *collector, Role role, Color color, Bounds box)
{
    const Bounds view = collector->view;
    if (!bounds_meet(box, view))
        return NULL;
    shapes_add(collector->shapes,
               (Shape){SHAPE_BOX, role, color,
                       .box = {bounds_nearest(view, box.low), bounds_nearest(view, box.high)}});
    return &collector->shapes->items[collector->shapes->count - 1].box;
}

static Color color_or(const Part *part, Color usual)
{
    return part->tag.color == NO_COLOR ? usual : part->tag.color;
}

static void add_source(Collector *collector, const Source *source)
{
    if (source->count > 0)
        add_box(collector, ROLE_SOURCE, INK_SOURCE,
                source_bounds(source, collector->world->rules.size));
}

static void add_pocket(Collector *collector, const Region *region)
{
    if (region_is_circle(region))
        add_piece(collector, ROLE_POCKET, INK_POCKET,
                  &(Piece){region->centre, region->centre, region->radius, .shape = PIECE_DISK});
    else
        add_box(collector, ROLE_POCKET, INK_POCKET, region->bounds);
}

static void add_probe(Collector *collector, const Part *probe)
{
    const Rules *rules = &collector->world->rules;
    const Bounds *box = add_box(collector, ROLE_PROBE, INK_FAINT, region_bounds(&probe->region));
    if (!box)
        return;
    const Bounds room = rules->boundary == BOUNDARY_OPEN ? collector->view : rules_room(rules);
    const Vec2 low = bounds_nearest(room, box->low);
    const Vec2 high = bounds_nearest(room, box->high);
    const ProbeReading reading = probe_read(collector->world, probe);
    Label label = {{(low.x + high.x) / 2, high.y}, 0.5, high.x - low.x, .name = probe->tag.name};
    snprintf(label.figure, sizeof label.figure, "%u", (unsigned)reading.balls);
    if (reading.balls > 0)
        snprintf(label.detail, sizeof label.detail, "kT %.24s",
                 number_short(reading.temperature, 2).text);
    shapes_add(collector->shapes,
               (Shape){SHAPE_LABEL, ROLE_PROBE, color_or(probe, INK), .label = label});
}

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

/* A slab, on a rod once it stands clear of the box's edge. */
static void add_slab(Collector *collector, Side side, Color color, Vec2 border)
{
    const Rules *rules = &collector->world->rules;
    const bool upright = side_is_upright(side);
    const double length = upright ? rules->size.y : rules->size.x;
    const double outside = upright ? -border.x : -border.y;
    const double scale = greater(rules->size.x, rules->size.y);
    const double face = rules->insets[side];
    const double back = face - greater(PISTON_HEAD * scale, -2 * outside);
    const double rod = lesser(PISTON_ROD * scale, length / 4) / 2;
    if (back > 0)
        add_box(collector, ROLE_SIDE, INK_MUTED,
                band_of(rules, side, (Vec2){outside, back},
                        (Vec2){length / 2 - rod, length / 2 + rod}));
    add_box(collector, ROLE_SIDE, color,
            band_of(rules, side, (Vec2){back > 0 ? back : outside, face}, (Vec2){0, length}));
}

/* The words tell warm from cold where colour cannot. */
static void add_warm_side(Collector *collector, Side side, double usual, Vec2 border)
{
    const Rules *rules = &collector->world->rules;
    const double own = collector->world->apparatus.sides[side].temperature;
    const bool warm = isnan(usual) ? own > 0 : own > usual * LEAST_CONTRAST;
    const bool cold = !warm && !(own * LEAST_CONTRAST >= usual);
    const Color color = warm ? INK_WARM : cold ? INK_COLD : INK_TEPID;
    add_slab(collector, side, color, border);

    const Bounds room = rules_room(rules);
    const Vec2 middle = vec2_scale(vec2_add(room.low, room.high), 0.5);
    const Vec2 place = side_is_upright(side)
                           ? (Vec2){side == SIDE_LEFT ? room.low.x : room.high.x, middle.y}
                           : (Vec2){middle.x, side == SIDE_FLOOR ? room.low.y : room.high.y};
    const double anchor = side_is_upright(side) ? side == SIDE_RIGHT : 0.5;
    Label label = {place, anchor, rules->size.x / 4, .name = warm ? "warm" : cold ? "cold" : "kT"};
    snprintf(label.figure, sizeof label.figure, "%.15s", number_short(own, 3).text);
    if (bounds_meet(collector->view, (Bounds){place, place}))
        shapes_add(collector->shapes, (Shape){SHAPE_LABEL, ROLE_SIDE, color, .label = label});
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

static void add_sides(Collector *collector, double start_temperature, Vec2 border)
{
    const World *world = collector->world;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const BoxSide *own = &world->apparatus.sides[side];
        if (apparatus_is_warm(&world->apparatus, side))
            add_warm_side(collector, side,
                          reference_temperature(&world->apparatus, start_temperature), border);
        else if (own->described && (own->drive.to != UNSET || drive_deepest(&own->drive) > 0))
            add_slab(collector, side, INK_MUTED, border);
    }
}

static void add_spoke(Collector *collector, const Ball *ball, double angle)
{
    const Shifts shifts = shapes_image_shifts(&collector->world->rules);
    Piece spoke = {.shape = PIECE_SEGMENT,
                   .axis = {-sin(angle), cos(angle)},
                   .extent = SPOKE_LENGTH * ball->radius,
                   .thickness = SPOKE_THICKNESS * ball->radius};
    for (int i = 0; i < shifts.count; i++) {
        spoke.start = vec2_add(ball->position, shifts.items[i]);
        spoke.end = vec2_add_scaled(spoke.start, spoke.axis, spoke.extent);
        add_piece(collector, ROLE_SPOKE, INK_DARK, &spoke);
    }
}

static void add_link(Collector *collector, const Part *part)
{
    const Shifts shifts = shapes_image_shifts(&collector->world->rules);
    const Cord cord = cord_of(collector->world, &part->link);
    const Color color = color_or(part, cord.kind == LINK_ROD ? INK : INK_MUTED);
    for (int i = 0; i < shifts.count; i++) {
        Cord image = cord;
        image.start = vec2_add(cord.start, shifts.items[i]);
        image.end = vec2_add(cord.end, shifts.items[i]);
        if (bounds_meet(cord_bounds(&image), collector->view))
            shapes_add(collector->shapes, (Shape){SHAPE_CORD, ROLE_LINK, color, .cord = image});
    }
}

static void add_pivot(Collector *collector, const Link *link)
{
    const World *world = collector->world;
    const Vec2 place = rules_wrap(&world->rules, link->pivot);
    const double radius = PIVOT_RADIUS * world->balls[world_find(world, link->a)].radius;
    add_piece(collector, ROLE_PIVOT, INK, &(Piece){place, place, radius, .shape = PIECE_DISK});
}

static void add_links(Collector *collector, const PartList *links)
{
    for (uint32_t i = 0; i < links->count; i++)
        add_link(collector, &links->parts[i]);
    for (uint32_t i = 0; i < links->count; i++)
        if (links->parts[i].link.b == NO_BALL)
            add_pivot(collector, &links->parts[i].link);
}

void shapes_add_apparatus(Shapes *shapes, const World *world, double start_temperature,
                          const Medium *medium)
{
    const Bounds view = medium->view;
    const Vec2 border = medium->border;
    const Apparatus *apparatus = &world->apparatus;
    const PartList *lists = apparatus->lists;
    Collector collector = {shapes, world, view};
    for (uint32_t i = 0; i < lists[THING_PROBE].count; i++)
        add_probe(&collector, &lists[THING_PROBE].parts[i]);
    for (uint32_t i = 0; i < lists[THING_POCKET].count; i++)
        add_pocket(&collector, &lists[THING_POCKET].parts[i].region);
    for (uint32_t i = 0; i < lists[THING_SOURCE].count; i++)
        add_source(&collector, &lists[THING_SOURCE].parts[i].source);
    for (uint32_t i = 0; i < apparatus->grid.count; i++) {
        const Piece *piece = &apparatus->grid.pieces[i];
        add_piece(&collector, ROLE_OBSTACLE,
                  color_or(apparatus_owner(apparatus, piece), INK_OBSTACLE), piece);
    }
    add_links(&collector, &lists[THING_LINK]);
    const double least_spoked =
        border.x *
        (world->count > MOST_UNCROWDED ? LEAST_SPOKED_RADIUS_IN_CROWD : LEAST_SPOKED_RADIUS);
    for (uint32_t i = 0; world->spins && i < world->count; i++)
        if (world->balls[i].radius >= least_spoked && shapes_has_spoke(world, i))
            add_spoke(&collector, &world->balls[i], world->spins[i].angle);
    collector.view = (Bounds){vec2_sub(view.low, border), vec2_add(view.high, border)};
    if (world->rules.boundary == BOUNDARY_WALLS)
        add_sides(&collector, start_temperature, border);
}

Bounds shapes_extent(const World *world, Bounds bounds)
{
    const Apparatus *apparatus = &world->apparatus;
    if (apparatus->grid.count > 0)
        bounds = bounds_join(bounds, apparatus->grid.bounds);
    const PartList *sources = &apparatus->lists[THING_SOURCE];
    for (uint32_t i = 0; i < sources->count; i++)
        bounds = bounds_join(bounds, source_bounds(&sources->parts[i].source, world->rules.size));
    const PartList *pockets = &apparatus->lists[THING_POCKET];
    for (uint32_t i = 0; i < pockets->count; i++)
        if (region_is_circle(&pockets->parts[i].region))
            bounds = bounds_join(bounds, region_bounds(&pockets->parts[i].region));
    const PartList *links = &apparatus->lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++)
        if (links->parts[i].link.b == NO_BALL)
            bounds = bounds_join(bounds, bounds_around(links->parts[i].link.pivot, 0));
    return bounds;
}
