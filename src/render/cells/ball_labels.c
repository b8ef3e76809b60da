#include "render/cells/ball_labels.h"

#include "base/number.h"
#include "render/cells/dots.h"
#include "render/shapes.h"

#include <string.h>
#include <wctype.h>

/* In columns of radius. */
static const double LEAST_LABELLED = 2.2;
static const double LEAST_LABELLED_IN_CLUTTER = 4.5; /* among many, or beside a spoke */
enum { FEW = 8, MANY = 20 };                         /* balls */

static const char MASS_UNIT[] = " kg";

typedef struct {
    Canvas *canvas;
    Area area;
    bool among_many, beside;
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
    const double width = (double)(strlen(number_short(sprite->mass, 3).text) + strlen(MASS_UNIT));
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
    const NumberText mass = number_short(sprite->mass, 3);
    char in_full[sizeof mass.text + sizeof MASS_UNIT];
    snprintf(in_full, sizeof in_full, "%s%s", mass.text, MASS_UNIT);
    const double room = label_room(layer, sprite);
    const char *label = layer->with_unit
                            ? in_full
                            : mass.text + ((double)strlen(mass.text) > room && mass.text[0] == '0');
    const double width = (double)strlen(label);
    const double left = round(sprite->centre.x - width / 2);
    const Area area = layer->area;
    if (width > room && layer->beside)
        paint_label_beside(layer, sprite, mass.text);
    if (width > room || !area_holds(area, left, sprite->centre.y) ||
        !area_holds(area, left + width - 1, sprite->centre.y))
        return;
    const Area place = {(int)left, (int)sprite->centre.y, (int)width, 1};
    canvas_fill(canvas, place, outlined ? PAPER : sprite->color);
    Pen pen = pen_in(canvas, place, 0);
    pen_text(&pen, INK_DARK, label);
}

void ball_labels_draw(Canvas *canvas, const Sprites *sprites, bool beside)
{
    const World *world = sprites->world;
    const MassRange masses = totals_mass_range(world);
    /* Labels that are all alike tell nothing. A lone ball keeps its own, unless it has a spoke. */
    if (masses.lightest == masses.heaviest && (world->count != 1 || shapes_has_spoke(world, 0)))
        return;
    LabelLayer layer = {canvas, sprites->camera->area, .among_many = world->count > MANY,
                        .beside = beside && world->count > 1 && world->count <= FEW,
                        .with_unit = true};
    sprites_paint(sprites, LARGE_BALLS, check_room_for_unit, &layer);
    sprites_paint(sprites, LARGE_BALLS, paint_label, &layer);
}
