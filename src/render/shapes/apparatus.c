#include "render/shapes/apparatus.h"

#include "base/number.h"
#include "physics/model/probe.h"
#include "render/look.h"
#include "render/shapes/sides.h"

#include <stdio.h>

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

static Color color_or(const Part *part, Color usual)
{
    return part->tag.color == NO_COLOR ? usual : part->tag.color;
}

static Color obstacle_color(const Part *part)
{
    const double attraction = part->obstacle.attraction;
    return color_or(part, attraction > 0 ? INK_ACCENT : attraction < 0 ? INK_ALERT : INK_OBSTACLE);
}

static void add_source(Collector *collector, const Source *source)
{
    if (source->count > 0)
        shapes_add_box(collector->shapes, collector->view, ROLE_SOURCE, INK_SOURCE,
                       source_bounds(source, collector->world->rules.size));
}

static void add_pocket(Collector *collector, const Region *region)
{
    if (region_is_circle(region))
        add_piece(collector, ROLE_POCKET, INK_POCKET,
                  &(Piece){region->centre, region->centre, region->radius, .shape = PIECE_DISK});
    else
        shapes_add_box(collector->shapes, collector->view, ROLE_POCKET, INK_POCKET, region->bounds);
}

static void add_probe(Collector *collector, const Part *probe)
{
    const Rules *rules = &collector->world->rules;
    const Bounds *box = shapes_add_box(collector->shapes, collector->view, ROLE_PROBE, INK_FAINT,
                                       region_bounds(&probe->region));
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

static void add_cord(Collector *collector, const Part *part, Cord cord)
{
    const Shifts shifts = shapes_image_shifts(&collector->world->rules);
    const Color color = color_or(part, cord.kind == LINK_ROD ? INK : INK_MUTED);
    for (int i = 0; i < shifts.count; i++) {
        Cord image = cord;
        image.start = vec2_add(cord.start, shifts.items[i]);
        image.end = vec2_add(cord.end, shifts.items[i]);
        if (bounds_meet(cord_bounds(&image), collector->view))
            shapes_add(collector->shapes, (Shape){SHAPE_CORD, ROLE_LINK, color, .cord = image});
    }
}

static void add_link(Collector *collector, const Part *part)
{
    const Link *link = &part->link;
    for (uint32_t i = 0; i < cord_count(link); i++)
        add_cord(collector, part, cord_of(collector->world, link, i));
    for (uint32_t i = 0; i < link->over.count; i++) {
        const Pulley pulley = cord_pulley(collector->world, link, i);
        add_piece(collector, ROLE_PULLEY, color_or(part, INK_MUTED),
                  &(Piece){pulley.centre, pulley.centre, pulley.radius, .shape = PIECE_DISK});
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
        add_piece(&collector, ROLE_OBSTACLE, obstacle_color(apparatus_owner(apparatus, piece)),
                  piece);
    }
    add_links(&collector, &lists[THING_LINK]);
    const double least_spoked =
        border.x *
        (world->count > MOST_UNCROWDED ? LEAST_SPOKED_RADIUS_IN_CROWD : LEAST_SPOKED_RADIUS);
    for (uint32_t i = 0; world->spins && i < world->count; i++)
        if (world->balls[i].radius >= least_spoked && shapes_has_spoke(world, i))
            add_spoke(&collector, &world->balls[i], world->spins[i].angle);
    shapes_add_sides(shapes, world, start_temperature, medium);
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
    for (uint32_t i = 0; i < links->count; i++) {
        const Link *link = &links->parts[i].link;
        if (link->b == NO_BALL)
            bounds = bounds_join(bounds, bounds_around(link->pivot, 0));
        for (uint32_t k = 0; k < link->over.count; k++)
            bounds = bounds_join(bounds, bounds_around(link->over.points[k], 0));
    }
    return bounds;
}
