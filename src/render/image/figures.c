#include "render/image/figures.h"

#include "render/theme.h"

/* In the sheet's units. */
static const double THINNEST_WALL = 2;
static const double LABEL_SIZE = 13;
static const double LABEL_GAP = 6;
static const double CORD_WIDTH = 1.5;
static const double ROD_WIDTH = 3;

static const double REGION_OPACITY = 0.4;

static void trace_disk(const Stage *stage, const Piece *piece)
{
    const Disk disk = stage_disk(stage, piece->start, piece->thickness);
    cairo_arc(stage->sheet->cairo, disk.centre.x, disk.centre.y,
              greater(disk.radius, THINNEST_WALL / 2 * stage->sheet->unit), 0, 2 * PI);
}

static double bearing(Vec2 from, Vec2 to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

/* Only the part that passes near the view. The sheet's angles run clockwise. */
static void trace_arc(const Stage *stage, const Piece *arc)
{
    const Vec2 centre = stage_place(stage, arc->axis);
    const double from = bearing(arc->axis, arc->start);
    const double turn = fmod(bearing(arc->axis, arc->end) - from + 2 * PI, 2 * PI);
    const double to = from + (turn == 0 && arc->major ? 2 * PI : turn);
    const double facing = bearing(arc->axis, stage_centre(stage));
    const double window = lesser(PI * stage_reach(stage) / arc->extent, PI);
    for (int lap = -1; lap <= 2; lap++) {
        const double low = greater(from, facing + 2 * PI * lap - window);
        const double high = lesser(to, facing + 2 * PI * lap + window);
        cairo_new_sub_path(stage->sheet->cairo);
        if (low < high)
            cairo_arc(stage->sheet->cairo, centre.x, centre.y, arc->extent * stage->scale, -high,
                      -low);
    }
}

static void trace_box(const Stage *stage, Bounds box)
{
    stage_rectangle(stage,
                    (Bounds){stage_place(stage, (Vec2){box.low.x, box.high.y}),
                             stage_place(stage, (Vec2){box.high.x, box.low.y})},
                    0);
}

/* What balls pass through is tinted, and what they hit is solid. */
static void paint_area(const Stage *stage, Role role, Color color)
{
    cairo_t *cairo = stage->sheet->cairo;
    if (role == ROLE_POCKET || role == ROLE_SOURCE) {
        sheet_set_color(stage->sheet, color, REGION_OPACITY);
        cairo_fill_preserve(cairo);
        stage_stroke(stage, color, 1, 1.5);
    } else {
        sheet_set_color(stage->sheet, color, 1);
        cairo_fill(cairo);
    }
}

/* Dashes along the frame would only roughen it. */
static void draw_probe(const Stage *stage, Bounds box, Color color)
{
    cairo_t *cairo = stage->sheet->cairo;
    cairo_save(cairo);
    stage_rectangle(stage, stage->frame, -stage->sheet->unit);
    cairo_clip(cairo);
    trace_box(stage, box);
    stage_stroke_dashed(stage, color, 1);
    cairo_restore(cairo);
}

static void draw_box(const Stage *stage, const Shape *shape, Color color)
{
    if (shape->role == ROLE_PROBE) {
        draw_probe(stage, shape->box, color);
        return;
    }
    trace_box(stage, shape->box);
    paint_area(stage, shape->role, color);
}

static void draw_piece(const Stage *stage, const Shape *shape, Color color)
{
    const Piece *piece = &shape->piece;
    if (piece->shape == PIECE_DISK) {
        trace_disk(stage, piece);
        paint_area(stage, shape->role, color);
        return;
    }
    if (piece->shape == PIECE_ARC)
        trace_arc(stage, piece);
    else
        stage_trace_segment(stage, piece->start, piece->axis, piece->extent);
    const double width = 2 * lesser(piece->thickness * stage->scale, STAGE_LIMIT);
    cairo_set_line_cap(stage->sheet->cairo, CAIRO_LINE_CAP_ROUND);
    stage_stroke(stage, color, 1, greater(width / stage->sheet->unit, THINNEST_WALL));
    cairo_set_line_cap(stage->sheet->cairo, CAIRO_LINE_CAP_BUTT);
}

void figures_draw_cord(const Stage *stage, const Cord *cord, Color color, double opacity)
{
    const CordPath path = cord_path(cord);
    for (int i = 1; i < path.count; i++)
        stage_trace_line(stage, path.points[i - 1], path.points[i]);
    stage_stroke(stage, color, opacity, cord->kind == LINK_ROD ? ROD_WIDTH : CORD_WIDTH);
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

static void draw_label(const Stage *stage, const Label *label, int row, Color color)
{
    const Sheet *sheet = stage->sheet;
    const double gap = LABEL_GAP * sheet->unit;
    const TextStyle style = {LABEL_SIZE * sheet->unit, color, label->anchor, .halo = true};
    const double room = label->room * stage->scale - gap;
    char text[512];
    snprintf(text, sizeof text, "%s%s%s%s%s", label->name, *label->name ? ": " : "", label->figure,
             *label->detail ? ", " : "", label->detail);
    if (sheet_text_width(sheet, style, text) > room)
        snprintf(text, sizeof text, "%s %s", label->name, label->figure);
    const char *fitting = sheet_text_width(sheet, style, text) > room ? label->figure : text;
    Vec2 place = stage_place(stage, label->place);
    place.x += gap * (1 - 2 * label->anchor);
    place.y = lesser(place.y + gap + style.size / 2, stage->frame.high.y - gap - style.size / 2);
    place.y += row * (style.size + gap);
    sheet_text(sheet, place, style, fitting);
}

static Layer layer_of(const Shape *shape)
{
    return shape->kind == SHAPE_LABEL  ? LAYER_LABELS
           : shape->role == ROLE_SPOKE ? LAYER_SPOKES
                                       : LAYER_UNDER_BALLS;
}

void figures_draw(const Stage *stage, const Shapes *shapes, Layer layer)
{
    for (size_t i = 0; i < shapes->count; i++) {
        const Shape *shape = &shapes->items[i];
        if (layer_of(shape) != layer)
            continue;
        const Color fill = theme_fill(stage->sheet->spec.theme, shape->color);
        const Color ink = sheet_ink(stage->sheet, shape->color);
        switch (shape->kind) {
        case SHAPE_PIECE:
            draw_piece(stage, shape, shape->role == ROLE_PIVOT ? ink : fill);
            break;
        case SHAPE_BOX:
            draw_box(stage, shape, fill);
            break;
        case SHAPE_LABEL:
            draw_label(stage, &shape->label, row_of(shapes, i), ink);
            break;
        case SHAPE_CORD:
            figures_draw_cord(stage, &shape->cord, ink, 1);
            break;
        }
    }
}
