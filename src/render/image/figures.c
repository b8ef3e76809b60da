#include "render/image/figures.h"

#include "render/image/lines.h"
#include "render/image/notes.h"
#include "render/image/samples.h"
#include "render/image/spheres.h"
#include "render/theme.h"

/* In the surface's units. */
static const double THINNEST_WALL = 2;
static const double LABEL_SIZE = 13;
static const double LABEL_GAP = 6;
static const double CORD_WIDTH = 1.5;
static const double ROD_WIDTH = 3;
static const double SIDE_BORDER = 4;
static const double HUB_RADIUS = 3;
static const double LETTER_WIDTH = 9;
static const double ARROW_ON_PAPER = 75;

static const double REGION_OPACITY = 0.4;
static const double GHOST_CORD_OPACITY = 0.3;
static const double GHOST_STRENGTH = 0.45; /* of an obstacle that stood only for a time */

static void trace_disk(const Viewport *viewport, const Piece *piece)
{
    const Disk disk = viewport_disk(viewport, piece->start, piece->thickness);
    cairo_arc(viewport->surface->cairo, disk.centre.x, disk.centre.y,
              greater(disk.radius, THINNEST_WALL / 2 * viewport->surface->unit), 0, 2 * PI);
}

static double bearing(Vec2 from, Vec2 to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

/* Only the part that passes near the view. The surface's angles run clockwise. */
static void trace_arc(const Viewport *viewport, const Piece *arc)
{
    const Vec2 centre = viewport_place(viewport, arc->axis);
    const double from = bearing(arc->axis, arc->start);
    const double turn = fmod(bearing(arc->axis, arc->end) - from + 2 * PI, 2 * PI);
    const double to = from + (turn == 0 && arc->major ? 2 * PI : turn);
    const double facing = bearing(arc->axis, viewport_centre(viewport));
    const double window = lesser(PI * viewport_reach(viewport) / arc->extent, PI);
    for (int lap = -1; lap <= 2; lap++) {
        const double low = greater(from, facing + 2 * PI * lap - window);
        const double high = lesser(to, facing + 2 * PI * lap + window);
        cairo_new_sub_path(viewport->surface->cairo);
        if (low < high)
            cairo_arc(viewport->surface->cairo, centre.x, centre.y, arc->extent * viewport->scale,
                      -high, -low);
    }
}

static void trace_box(const Viewport *viewport, Bounds box)
{
    viewport_rectangle(viewport,
                       (Bounds){viewport_place(viewport, (Vec2){box.low.x, box.high.y}),
                                viewport_place(viewport, (Vec2){box.high.x, box.low.y})},
                       0);
}

/* What balls pass through is tinted, and what they hit is solid. */
static void paint_area(const Viewport *viewport, Role role, Color color)
{
    cairo_t *cairo = viewport->surface->cairo;
    if (role == ROLE_POCKET || role == ROLE_SOURCE) {
        surface_set_color(viewport->surface, color, REGION_OPACITY);
        cairo_fill_preserve(cairo);
        viewport_stroke(viewport, color, 1, 1.5);
    } else {
        surface_set_color(viewport->surface, color, 1);
        cairo_fill(cairo);
    }
}

/* Dashes along the frame would only roughen it. */
static void draw_probe(const Viewport *viewport, Bounds box, Color color)
{
    cairo_t *cairo = viewport->surface->cairo;
    cairo_save(cairo);
    viewport_rectangle(viewport, viewport->frame, -viewport->surface->unit);
    cairo_clip(cairo);
    trace_box(viewport, box);
    viewport_stroke_dashed(viewport, color, 1);
    cairo_restore(cairo);
}

static void draw_box(const Viewport *viewport, const Shape *shape, Color color)
{
    if (shape->role == ROLE_PROBE) {
        draw_probe(viewport, shape->box, color);
        return;
    }
    trace_box(viewport, shape->box);
    paint_area(viewport, shape->role, color);
}

static void draw_piece(const Viewport *viewport, const Shape *shape, Color color)
{
    const Piece *piece = &shape->piece;
    if (piece->shape == PIECE_DISK) {
        trace_disk(viewport, piece);
        paint_area(viewport, shape->role, color);
        return;
    }
    if (piece->shape == PIECE_ARC)
        trace_arc(viewport, piece);
    else
        viewport_trace_segment(viewport, piece->start, piece->axis, piece->extent);
    const double width = 2 * lesser(piece->thickness * viewport->scale, VIEWPORT_LIMIT);
    cairo_set_line_cap(viewport->surface->cairo, CAIRO_LINE_CAP_ROUND);
    viewport_stroke(viewport, color, 1, greater(width / viewport->surface->unit, THINNEST_WALL));
    cairo_set_line_cap(viewport->surface->cairo, CAIRO_LINE_CAP_BUTT);
}

static void draw_cord(const Viewport *viewport, const Cord *cord, Color color, double opacity)
{
    const CordPath path = cord_path(cord);
    for (int i = 1; i < path.count; i++)
        viewport_trace_line(viewport, path.points[i - 1], path.points[i]);
    viewport_stroke(viewport, color, opacity, cord->kind == LINK_ROD ? ROD_WIDTH : CORD_WIDTH);
}

/* Probes over one region have their labels in a column. */
static int row_of(const Shapes *shapes, size_t index)
{
    const Label *own = &shapes->items[index].label;
    int row = 0;
    for (const Shape *earlier = shapes->items; earlier < shapes->items + index; earlier++)
        row += earlier->kind == SHAPE_LABEL && earlier->label.place.y == own->place.y &&
               fabs(earlier->label.place.x - own->place.x) <
                   lesser(earlier->label.room, own->room) / 2;
    return row;
}

static void draw_label(const Viewport *viewport, const Label *label, int row, Color color)
{
    const ImageSurface *surface = viewport->surface;
    const double gap = LABEL_GAP * surface->unit;
    const TextStyle style = {LABEL_SIZE * surface->unit, color, label->anchor, .halo = true};
    const double room = label->room * viewport->scale - gap;
    char text[512];
    snprintf(text, sizeof text, ISOLATED_TEXT "%s%s%s%s", label->name, *label->name ? ": " : "",
             label->figure, *label->detail ? ", " : "", label->detail);
    if (surface_text_width(surface, style, text) > room)
        snprintf(text, sizeof text, ISOLATED_TEXT " %s", label->name, label->figure);
    const char *fitting = surface_text_width(surface, style, text) > room ? label->figure : text;
    Vec2 place = viewport_place(viewport, label->place);
    place.x += gap * (1 - 2 * label->anchor);
    place.y = lesser(place.y + gap + style.size / 2, viewport->frame.high.y - gap - style.size / 2);
    place.y += row * (style.size + gap);
    surface_text(surface, place, style, fitting);
}

/* Its rim is the string that runs round it. */
static void draw_pulley(const Viewport *viewport, const Piece *wheel, Color ink)
{
    const ImageSurface *surface = viewport->surface;
    const Disk disk = viewport_disk(viewport, wheel->start, wheel->thickness);
    const double hub = HUB_RADIUS * surface->unit;
    const double radii[] = {greater(disk.radius, 2 * hub), greater(0.75 * disk.radius, hub), hub};
    const Color fills[] = {theme_fill(surface->spec.theme, PAPER_FIELD),
                           theme_fill(surface->spec.theme, PAPER_BAR), ink};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        cairo_arc(surface->cairo, disk.centre.x, disk.centre.y, radii[i], 0, 2 * PI);
        surface_set_color(surface, fills[i], 1);
        cairo_fill_preserve(surface->cairo);
        viewport_stroke(viewport, ink, 1, i == 0 ? CORD_WIDTH : CORD_WIDTH / 3);
    }
}

static void draw_solid(const Viewport *viewport, const Shape *shape)
{
    const Color fill = theme_fill(viewport->surface->spec.theme, shape->color);
    const Color ink = surface_ink(viewport->surface, shape->color);
    if (shape->role == ROLE_PULLEY)
        draw_pulley(viewport, &shape->piece, ink);
    else if (shape->kind == SHAPE_PIECE && shape->role == ROLE_GHOST)
        draw_piece(viewport, shape,
                   color_mix(surface_paper(viewport->surface), fill, GHOST_STRENGTH));
    else if (shape->kind == SHAPE_PIECE)
        draw_piece(viewport, shape, shape->role == ROLE_PIVOT ? ink : fill);
    else if (shape->kind == SHAPE_BOX)
        draw_box(viewport, shape, fill);
    else if (shape->role == ROLE_GRID)
        draw_piece(viewport, &(Shape){.piece = {.start = shape->mark.centre, .shape = PIECE_DISK}},
                   ink);
    else if (shape->kind == SHAPE_CORD)
        draw_cord(viewport, &shape->cord, ink, shape->role == ROLE_GHOST ? GHOST_CORD_OPACITY : 1);
}

static void draw_layer(const Viewport *viewport, const Shapes *shapes, bool over_balls, bool flat)
{
    const Shape *end = shapes->items + shapes->count;
    const bool dimmed = shapes_balls(shapes)->dimmed;
    for (const Shape *shape = shapes->items; shape < end; shape++) {
        if ((shape->role > ROLE_BALL) != over_balls || (dimmed && shape->role == ROLE_SPOKE))
            continue;
        if (shape->kind == SHAPE_LINE)
            shape = lines_draw(viewport, shape, end, flat);
        else if (shape->kind == SHAPE_MARK && role_is_measured(shape->role))
            samples_paint(viewport, shape);
        else if (shape->kind == SHAPE_GHOST)
            spheres_draw_ghost(viewport, &shape->ghost, shape->color);
        else
            draw_solid(viewport, shape);
    }
}

void figures_draw(const Viewport *viewport, const Shapes *shapes, bool flat)
{
    const BallBatch *balls = shapes_balls(shapes);
    const Rules *rules = &balls->world->rules;
    const double reach = ceil(SIDE_BORDER * viewport->surface->unit);
    const Vec2 border = {rules_has_side(rules, SIDE_LEFT) * reach, rules_has_floor(rules) * reach};
    const Bounds frame = viewport->frame;
    cairo_t *cairo = viewport->surface->cairo;
    cairo_save(cairo);
    /* A clip that is not on whole pixels slows every ball. */
    viewport_rectangle(viewport,
                       (Bounds){{floor(frame.low.x) - border.x, floor(frame.low.y) - border.y},
                                {ceil(frame.high.x) + border.x, ceil(frame.high.y) + border.y}},
                       0);
    cairo_clip(cairo);
    draw_layer(viewport, shapes, false, flat);
    spheres_draw(viewport, balls, flat);
    draw_layer(viewport, shapes, true, flat);
    cairo_restore(cairo);
    for (size_t i = 0; i < shapes->count; i++)
        if (shapes->items[i].kind == SHAPE_LABEL)
            draw_label(viewport, &shapes->items[i].label, row_of(shapes, i),
                       surface_ink(viewport->surface, shapes->items[i].color));
    notes_draw(viewport, shapes);
}

Medium figures_medium(const Viewport *viewport, bool on_paper)
{
    const ImageSurface *surface = viewport->surface;
    const double unit = surface->unit / viewport->scale;
    const double border = SIDE_BORDER * unit;
    const double width = viewport->view.high.x - viewport->view.low.x;
    return (Medium){viewport->view,
                    {border, border},
                    LETTER_WIDTH * unit,
                    on_paper ? ARROW_ON_PAPER * unit : ARROW_ON_SCREEN * width,
                    on_paper,
                    {viewport_point(viewport, (Vec2){0, surface->spec.height}),
                     viewport_point(viewport, (Vec2){surface->spec.width, 0})}};
}
