#include "render/cells/overlays.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/cells/arrow.h"
#include "render/cells/dots.h"

static const double SHUNNED_CLUTTER = 7; /* outweighs a trail, but not a ball */
static const double CORNER_CLUTTER = 6;
static const double RIM_GAP = 0.9; /* columns, between a ball and its arrow */

static void put_text(Canvas *canvas, const Camera *camera, Vec2 place, Color ink, const char *text)
{
    if (!area_holds(area_inset(camera->area, -1, -1), place.x, place.y) || place.x < 0 ||
        place.y < 0)
        return;
    Pen pen = {canvas, (int)place.x, (int)place.y, canvas->columns, STYLE_BOLD};
    pen_text(&pen, ink, text);
}

static Arrow arrow_of(const Camera *camera, const Shape *shape)
{
    const ArrowShape *arrow = &shape->arrow;
    const Vec2 direction = vec2_direction(arrow->way);
    const double gap = shape->role == ROLE_VECTOR ? RIM_GAP / camera->scale.x : 0;
    return arrow_from(camera, vec2_add_scaled(arrow->tail, direction, gap), direction,
                      vec2_length(arrow->way), shape->color);
}

static void draw_brackets(Canvas *canvas, const Camera *camera, const Shape *shape)
{
    const Vec2 centre = camera_to_screen(camera, shape->mark.centre);
    const double reach = camera_span(camera, shape->mark.radius).x + 1;
    put_text(canvas, camera, (Vec2){centre.x - reach, centre.y}, shape->color, "[");
    put_text(canvas, camera, (Vec2){centre.x + reach, centre.y}, shape->color, "]");
}

/* How much a label at this place would hide. */
static int clutter_at(const Canvas *canvas, Area area, Vec2 place, int width)
{
    int clutter = 0;
    for (int i = 0; i < width; i++) {
        if (!area_holds(area, place.x + i, place.y)) {
            clutter += 20;
            continue;
        }
        const Cell *cell = canvas_cell(canvas, (int)place.x + i, (int)place.y);
        const bool solid = !look_is_bare(cell->paper) || glyph_is_block(cell->glyph) ||
                           cell->ink == INK_BRIGHT || cell->style != STYLE_PLAIN;
        clutter += solid ? 8 : cell->glyph != L' ';
    }
    return clutter;
}

/* A label goes on whichever side of a thing is clearest, and least towards `shunned`, a direction
 * on the screen. */
static Vec2 place_beside(const Canvas *canvas, const Camera *camera, Vec2 centre, Vec2 radius,
                         Vec2 shunned, int width)
{
    static const Vec2 sides[] = {{1, 0},      {-1, 0},    {0, -1},      {0, 1},
                                 {0.6, -0.6}, {0.6, 0.6}, {-0.6, -0.6}, {-0.6, 0.6}};
    const Area area = camera->area;
    const double middle =
        clamp(centre.x - width / 2.0, area.left, area.left + area.columns - width);
    const Vec2 places[] = {{centre.x + radius.x + 1.5, centre.y},
                           {centre.x - radius.x - width - 0.5, centre.y},
                           {middle, centre.y - radius.y - 0.7},
                           {middle, centre.y + radius.y + 0.7},
                           {centre.x + radius.x + 1.5, centre.y - 1},
                           {centre.x + radius.x + 1.5, centre.y + 1},
                           {centre.x - radius.x - width - 0.5, centre.y - 1},
                           {centre.x - radius.x - width - 0.5, centre.y + 1}};
    size_t best = 0;
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const double cost = clutter_at(canvas, area, places[i], width) +
                            SHUNNED_CLUTTER * vec2_dot(sides[i], shunned) +
                            (sides[i].x * sides[i].y != 0 ? CORNER_CLUTTER : 0);
        best = cost < least ? i : best;
        least = lesser(cost, least);
    }
    return places[best];
}

/* One that names a point stays in view. */
static void draw_note(Canvas *canvas, const Camera *camera, const Shape *shape)
{
    const Note *note = &shape->note;
    const Vec2 centre = camera_to_screen(camera, note->ball.centre);
    const char *text = *note->name ? note->name : note->figure;
    const Vec2 place = place_beside(
        canvas, camera, note->index == NO_INDEX ? area_nearest(camera->area, centre) : centre,
        camera_span(camera, note->ball.radius), (Vec2){note->shunned.x, -note->shunned.y},
        text_width(text));
    /* It could not be read on a ball. */
    for (int i = 0; i < text_width(text); i++) {
        if (!area_holds(camera->area, place.x + i, place.y))
            continue;
        Cell *cell = canvas_cell(canvas, (int)place.x + i, (int)place.y);
        cell->paper = look_is_bare(cell->paper) ? cell->paper : PAPER;
    }
    put_text(canvas, camera, place, shape->color, text);
}

static void draw_arrows(Canvas *canvas, const Camera *camera, const Shapes *shapes, bool heads)
{
    for (const Shape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
        if (shape->kind != SHAPE_ARROW)
            continue;
        const Arrow arrow = arrow_of(camera, shape);
        if (heads)
            arrow_draw_head(canvas, &arrow);
        else if (shape->role == ROLE_NET_FORCE) /* thin, to set it apart */
            dots_line(&(DotPen){canvas, camera->area, arrow.ink, ':', false}, arrow.tail,
                      arrow.head);
        else
            arrow_draw_shaft(canvas, camera, &arrow);
    }
}

void overlays_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes)
{
    draw_arrows(canvas, camera, shapes, false);
    draw_arrows(canvas, camera, shapes, true);
    for (const Shape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
        if (shape->kind == SHAPE_NOTE && shape->role != ROLE_BALL)
            draw_note(canvas, camera, shape);
        else if (shape->role == ROLE_SELECTION)
            draw_brackets(canvas, camera, shape);
        else if (shape->role == ROLE_CENTRE)
            put_text(canvas, camera, camera_to_screen(camera, shape->mark.centre), shape->color,
                     "+cm");
    }
}
