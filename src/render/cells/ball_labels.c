#include "render/cells/ball_labels.h"

#include "render/cells/dots.h"

#include <string.h>
#include <wctype.h>

/* In columns of radius. */
static const double LEAST_LABELLED = 2.2;
static const double LEAST_LABELLED_IN_CLUTTER = 4.5; /* among many, or beside a spoke */
enum { MANY = 20 };                                  /* balls */

static const char MASS_UNIT[] = " kg";

typedef struct {
    Canvas *canvas;
    Area area;
    const Note *note; /* the one in hand */
    bool alone, among_many;
    bool with_unit; /* every label that is on its ball has room for it */
} LabelLayer;

/* The columns for a label on a ball; 0 if it is too small for any. */
static double label_room(const LabelLayer *layer, const Sprite *sprite)
{
    const bool outlined = layer->canvas->look.depth == DEPTH_NONE;
    const double least = layer->among_many || sprite->has_spoke ? LEAST_LABELLED_IN_CLUTTER
                                                                : LEAST_LABELLED + 0.6 * outlined;
    return sprite->radius.x < least ? 0 : 2 * sprite->radius.x - (outlined ? 2 : 0.6);
}

static void check_room_for_unit(void *context, const Sprite *sprite)
{
    LabelLayer *layer = context;
    const double width = (double)(strlen(layer->note->figure) + strlen(MASS_UNIT));
    layer->with_unit &= width + 1 <= label_room(layer, sprite);
}

/* Blank, or with no more than a trail. */
static bool is_free(const LabelLayer *layer, Area place)
{
    for (int column = place.left; column < place.left + place.columns; column++) {
        if (!area_holds(layer->area, column, place.top))
            return false;
        const Cell *cell = canvas_cell(layer->canvas, column, place.top);
        if (!look_is_bare(cell->paper) ||
            !(cell->glyph == L' ' || cell->glyph == L'.' || dots_are_in(cell)))
            return false;
    }
    return true;
}

static bool touches_a_figure(const Canvas *canvas, Area place)
{
    const int right = place.left + place.columns;
    return (place.left > 0 &&
            iswdigit((wint_t)canvas_cell(canvas, place.left - 1, place.top)->glyph)) ||
           (right < canvas->columns &&
            iswdigit((wint_t)canvas_cell(canvas, right, place.top)->glyph));
}

/* Over the ball, or else under it. */
static void paint_label_beside(const LabelLayer *layer, const Sprite *sprite, const char *label)
{
    const Area area = layer->area;
    const int width = (int)strlen(label);
    const int left = (int)clamp(round(sprite->centre.x - width / 2.0), area.left,
                                area.left + area.columns - width);
    const double rows[] = {floor(sprite->centre.y - sprite->radius.y + 0.2) - 1,
                           ceil(sprite->centre.y + sprite->radius.y - 0.2)};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const Area place = {left, (int)clamp(rows[i], -1, MOST_CANVAS_SIDE), width, 1};
        if (is_free(layer, place) && !touches_a_figure(layer->canvas, place)) {
            Pen pen = pen_in(layer->canvas, place, 0);
            pen_text(&pen, sprite->color, label);
            return;
        }
    }
}

static void paint_label(void *context, const Sprite *sprite)
{
    const LabelLayer *layer = context;
    Canvas *canvas = layer->canvas;
    const bool outlined = canvas->look.depth == DEPTH_NONE;
    const char *mass = layer->note->figure;
    char in_full[sizeof layer->note->figure + sizeof MASS_UNIT];
    snprintf(in_full, sizeof in_full, "%s%s", mass, MASS_UNIT);
    const double room = label_room(layer, sprite);
    const char *label =
        layer->with_unit ? in_full : mass + ((double)strlen(mass) > room && mass[0] == '0');
    const double width = (double)strlen(label);
    const double left = round(sprite->centre.x - width / 2);
    const Area area = layer->area;
    if (width > room && layer->note->may_stand_beside && !layer->alone)
        paint_label_beside(layer, sprite, mass);
    if (width > room || !area_holds(area, left, sprite->centre.y) ||
        !area_holds(area, left + width - 1, sprite->centre.y))
        return;
    const Area place = {(int)left, (int)sprite->centre.y, (int)width, 1};
    canvas_fill(canvas, place, outlined ? PAPER : sprite->color);
    Pen pen = pen_in(canvas, place, 0);
    pen_text(&pen, INK_DARK, label);
}

static void paint_each(LabelLayer *layer, const Sprites *sprites, const Shapes *shapes,
                       SpritePainter *paint)
{
    for (const Shape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
        layer->note = &shape->note;
        if (shape->kind == SHAPE_NOTE && shape->role == ROLE_BALL && *shape->note.figure)
            sprites_paint_ball(sprites, shape->note.index, LARGE_BALLS, paint, layer);
    }
}

void ball_labels_draw(Canvas *canvas, const Sprites *sprites, const Shapes *shapes)
{
    LabelLayer layer = {canvas, sprites->camera->area, .alone = sprites->world->count == 1,
                        .among_many = sprites->world->count > MANY, .with_unit = true};
    paint_each(&layer, sprites, shapes, check_room_for_unit);
    paint_each(&layer, sprites, shapes, paint_label);
}
