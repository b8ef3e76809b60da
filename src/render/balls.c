#include "render/balls.h"

#include "base/number.h"
#include "base/scalar.h"
#include "render/backdrop.h"
#include "render/blocks.h"
#include "render/dots.h"
#include "render/outline.h"
#include "render/solids.h"
#include "render/speeds.h"

#include <string.h>
#include <wctype.h>

/* In columns of radius. */
static const double OUTGROWS_A_DOT = 1.0 / 3;
static const double FILLS_A_CELL = 0.8;
static const double LEAST_LABELLED = 2.2;
static const double LEAST_LABELLED_IN_CLUTTER = 4.5; /* among many, or beside a spoke */
static const double LEAST_TWO_PIXELS = 0.85;
/* Balls for each cell of the box. Past these, squares and then quadrants would run together. */
static const double MOST_SQUARES = 0.6;
static const double MOST_QUADRANTS = 1.2;
enum { FEW = 8, MANY = 20, CROWD = 100, DENSE_CROWD = 2000 }; /* balls */

static const char MASS_UNIT[] = " kg";

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const World *world;
    BallId grabbed;
    double speed_band;
    bool one_color;
    bool grained;   /* every other ball is darker, or a heap would be one flat patch */
    bool with_unit; /* every label that is on its ball has room for it */
    bool labels_beside;
    Blocks blocks;
    const Blocks *solids;
} BallLayer;

/* One image of a ball, in cells. */
typedef struct {
    Vec2 centre, radius;
    Color color;
    double mass;
    bool has_spoke;
} Sprite;

typedef void SpritePainter(BallLayer *layer, const Sprite *sprite);
typedef enum { SPECKS, LARGE_BALLS } Size;

static void paint_large(BallLayer *layer, const Sprite *sprite)
{
    const Look *look = &layer->canvas->look;
    if (look->depth != DEPTH_NONE) {
        blocks_ball(&layer->blocks, sprite->centre, sprite->radius,
                    look_shades(look, sprite->color));
        return;
    }
    /* Without colour, touching balls would merge; outlines keep them apart. */
    outline_draw(layer->canvas, layer->camera->area, sprite->centre, sprite->radius);
}

/* One character a cell: its size shows the ball's, or that there are several. */
static wchar_t speck_mark(const BallLayer *layer, const Sprite *sprite)
{
    if (sprite->radius.x >= 0.3)
        return sprite->radius.x >= 0.7 ? 'O' : 'o';
    if (!area_holds(layer->camera->area, sprite->centre.x, sprite->centre.y))
        return '.';
    const wchar_t there =
        canvas_cell(layer->canvas, (int)sprite->centre.x, (int)sprite->centre.y)->glyph;
    if (layer->world->count <= CROWD)
        return 'o';
    return there == L' ' ? '.' : there == L'.' ? ':' : '*';
}

static void paint_speck(BallLayer *layer, const Sprite *sprite)
{
    const Look *look = &layer->canvas->look;
    /* Dots spare the rims of large balls. Only in a crowd may a speck be lost that way. */
    if (layer->world->count <= CROWD &&
        area_holds(layer->camera->area, sprite->centre.x, sprite->centre.y)) {
        Cell *cell = canvas_cell(layer->canvas, (int)sprite->centre.x, (int)sprite->centre.y);
        cell->glyph = glyph_is_block(cell->glyph) ? L' ' : cell->glyph;
    }
    const bool braille = look->glyphs == GLYPHS_QUAD;
    const DotPen dot_pen = {layer->canvas, layer->camera->area, sprite->color,
                            braille ? ' ' : speck_mark(layer, sprite), false};
    dots_point(&dot_pen, sprite->centre);
    /* A little under its size, so that touching specks can be told apart. */
    if (braille && sprite->radius.x >= OUTGROWS_A_DOT)
        dots_disc(&dot_pen, sprite->centre, vec2_scale(sprite->radius, 0.9));
}

static void paint_speck_as_block(BallLayer *layer, const Sprite *sprite)
{
    blocks_ball(&layer->blocks, sprite->centre, sprite->radius,
                (Shades){sprite->color, sprite->color, sprite->color});
    blocks_point(&layer->blocks, sprite->centre, sprite->color);
}

/* A square of half cells, of one size wherever it is: a sampled disc this small would be ragged,
 * and half cells let neighbours keep their own colours. */
static void paint_square(BallLayer *layer, const Sprite *sprite)
{
    const int side = sprite->radius.x >= LEAST_TWO_PIXELS ? 2 : 1;
    const double left = floor(sprite->centre.x - (side - 1) / 2.0);
    const double top = floor(2 * sprite->centre.y - (side - 1) / 2.0) / 2;
    for (int down = 0; down < side; down++)
        for (int across = 0; across < 2 * side; across++)
            blocks_point(&layer->blocks, (Vec2){left + across / 2.0, top + down / 2.0},
                         sprite->color);
}

static Sprite moved_off_solids(const BallLayer *layer, Sprite sprite, bool whole_cell)
{
    sprite.centre =
        solids_clear_place(layer->solids, layer->camera, layer->world, sprite.centre, whole_cell);
    return sprite;
}

/* So that it neither hides in a wall nor makes a hole in it. With nowhere to go, it takes the cell.
 */
static void paint_speck_off_solids(BallLayer *layer, const Sprite *sprite)
{
    const Sprite moved = moved_off_solids(layer, *sprite, true);
    if (area_holds(layer->camera->area, moved.centre.x, moved.centre.y) &&
        blocks_cover(layer->solids, moved.centre, true)) {
        Cell *cell = canvas_cell(layer->canvas, (int)moved.centre.x, (int)moved.centre.y);
        if (glyph_is_block(cell->glyph))
            *cell = (Cell){L' ', INK, backdrop_paper(&layer->canvas->look, &layer->world->rules),
                           STYLE_PLAIN};
    }
    paint_speck(layer, &moved);
}

static void paint_block_off_solids(BallLayer *layer, const Sprite *sprite)
{
    const Sprite moved = moved_off_solids(layer, *sprite, false);
    paint_speck_as_block(layer, &moved);
}

static void paint_square_off_solids(BallLayer *layer, const Sprite *sprite)
{
    const Sprite moved = moved_off_solids(layer, *sprite, true);
    paint_square(layer, &moved);
}

/* How specks are drawn in blocks; NULL where they must be dots or characters. */
static SpritePainter *block_painter(const BallLayer *layer)
{
    const Look *look = &layer->canvas->look;
    const Vec2 size = layer->world->rules.size;
    const Vec2 scale = layer->camera->scale;
    const Area area = layer->camera->area;
    const double crowding = layer->world->count /
                            greater(size.x * scale.x * size.y * -scale.y, area.columns * area.rows);
    if (look->depth == DEPTH_NONE || look->glyphs == GLYPHS_ASCII ||
        (look->glyphs == GLYPHS_QUAD && crowding > MOST_QUADRANTS))
        return NULL;
    if (look->glyphs == GLYPHS_QUAD && crowding <= MOST_SQUARES)
        return layer->solids ? paint_square_off_solids : paint_square;
    return layer->solids ? paint_block_off_solids : paint_speck_as_block;
}

/* The columns for a label on a ball; 0 if it is too small for any. */
static double label_room(const BallLayer *layer, const Sprite *sprite)
{
    const bool outlined = layer->canvas->look.depth == DEPTH_NONE;
    const double least = layer->world->count > MANY || sprite->has_spoke
                             ? LEAST_LABELLED_IN_CLUTTER
                             : LEAST_LABELLED + 0.6 * outlined;
    return sprite->radius.x < least ? 0 : 2 * sprite->radius.x - (outlined ? 2 : 0.6);
}

static void check_room_for_unit(BallLayer *layer, const Sprite *sprite)
{
    const double width = (double)(strlen(number_short(sprite->mass, 3).text) + strlen(MASS_UNIT));
    layer->with_unit &= width + 1 <= label_room(layer, sprite);
}

/* Blank, or with no more than a trail. */
static bool is_free(const BallLayer *layer, Area place)
{
    for (int column = place.left; column < place.left + place.columns; column++) {
        if (!area_holds(layer->camera->area, column, place.top))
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
static void paint_label_beside(BallLayer *layer, const Sprite *sprite, const char *label)
{
    const Area area = layer->camera->area;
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

static void paint_label(BallLayer *layer, const Sprite *sprite)
{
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
    const Area area = layer->camera->area;
    if (width > room && layer->labels_beside)
        paint_label_beside(layer, sprite, mass.text);
    if (width > room || !area_holds(area, left, sprite->centre.y) ||
        !area_holds(area, left + width - 1, sprite->centre.y))
        return;
    const Area place = {(int)left, (int)sprite->centre.y, (int)width, 1};
    canvas_fill(canvas, place, outlined ? PAPER : sprite->color);
    Pen pen = pen_in(canvas, place, 0);
    pen_text(&pen, INK_DARK, label);
}

static Color color_of(const BallLayer *layer, uint32_t index)
{
    const Tag *tag = &layer->world->tags[index];
    if (tag->id == layer->grabbed || tag->id == layer->world->grip.ball)
        return INK_HELD;
    const Color own = layer->one_color ? color_from_palette(3)
                                       : speeds_ball_color(layer->world, index, layer->speed_band);
    const Color color =
        layer->grained && tag->id % 2 == 0 ? look_shades(&layer->canvas->look, own).shadow : own;
    /* Eight colours have only one green, and the cloth takes it. */
    const Look *look = &layer->canvas->look;
    const bool hidden = look->depth == DEPTH_8 &&
                        look_color_number(DEPTH_8, color) ==
                            look_color_number(DEPTH_8, backdrop_paper(look, &layer->world->rules));
    return hidden ? INK : color;
}

/* On coarse rows, a disc looks square in some places and pointed in others. This moves and squeezes
 * it, by less than a pixel, to where it looks round. */
static void snap_to_rows(const Look *look, Sprite *sprite)
{
    const bool outlined = look->depth == DEPTH_NONE;
    if (outlined && look->glyphs == GLYPHS_QUAD)
        return;
    const double pixels = look->glyphs == GLYPHS_ASCII || outlined ? 1 : 2; /* in a row */
    const double half = round(2 * sprite->radius.y * pixels + 0.1) / 2;
    sprite->centre.y = (round(sprite->centre.y * pixels - half) + half) / pixels;
    if (half > 1)
        sprite->radius.y = lesser(sprite->radius.y, (half - 0.5) / 0.75 / pixels);
}

static void paint_if_seen(BallLayer *layer, SpritePainter *paint, uint32_t index, Vec2 position)
{
    const Ball *ball = &layer->world->balls[index];
    const Area area = layer->camera->area;
    Vec2 centre = camera_to_screen(layer->camera, position);
    const Vec2 radius = camera_span(layer->camera, ball->radius);
    if (centre.x + radius.x < area.left || centre.x - radius.x > area.left + area.columns ||
        centre.y + radius.y < area.top || centre.y - radius.y > area.top + area.rows)
        return;
    if (radius.x < 1e-3) /* against the far wall or the floor, it would round to just outside */
        centre = (Vec2){clamp(centre.x, area.left, area.left + area.columns - 1e-6),
                        clamp(centre.y, area.top, area.top + area.rows - 1e-6)};
    Sprite sprite = {centre, radius, color_of(layer, index), ball->mass,
                     shapes_has_spoke(layer->world, index)};
    if (radius.x >= LEAST_LARGE)
        snap_to_rows(&layer->canvas->look, &sprite);
    paint(layer, &sprite);
}

/* The period to add for a ball's image across an edge; 0 if it is at neither. */
static double shift_across(double centre, double radius, double period)
{
    return centre < radius ? period : centre > period - radius ? -period : 0;
}

static void paint_each(BallLayer *layer, Size size, SpritePainter *paint)
{
    const World *world = layer->world;
    const double least_large = LEAST_LARGE / layer->camera->scale.x;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        if ((ball->radius >= least_large) != (size == LARGE_BALLS))
            continue;
        paint_if_seen(layer, paint, i, ball->position);
        if (world->rules.boundary != BOUNDARY_PERIODIC)
            continue;
        const Vec2 shift = {shift_across(ball->position.x, ball->radius, world->rules.size.x),
                            shift_across(ball->position.y, ball->radius, world->rules.size.y)};
        if (shift.x != 0)
            paint_if_seen(layer, paint, i, vec2_add(ball->position, (Vec2){shift.x, 0}));
        if (shift.y != 0)
            paint_if_seen(layer, paint, i, vec2_add(ball->position, (Vec2){0, shift.y}));
        if (shift.x != 0 && shift.y != 0)
            paint_if_seen(layer, paint, i, vec2_add(ball->position, shift));
    }
}

/* Colours that only cycle through the palette mean nothing, and are most of a crowd's bytes.
 * Where several specks share a cell, they only flicker. */
static bool has_default_colors(const World *world)
{
    if (world->count < CROWD)
        return false;
    for (uint32_t i = 0; i < world->count; i++) {
        const Tag *tag = &world->tags[i]; /* its id tells its first place, once others have gone */
        if (tag->color != color_from_palette(i) && tag->color != color_from_palette(tag->id - 1))
            return false;
    }
    return true;
}

/* Labels that all say the same tell nothing. A lone ball keeps its own, unless a spoke crosses it.
 */
static void paint_labels(BallLayer *layer)
{
    const World *world = layer->world;
    const MassRange masses = totals_mass_range(world);
    if (masses.lightest == masses.heaviest && (world->count != 1 || shapes_has_spoke(world, 0)))
        return;
    layer->with_unit = true;
    paint_each(layer, LARGE_BALLS, check_room_for_unit);
    paint_each(layer, LARGE_BALLS, paint_label);
}

void balls_draw(Canvas *canvas, const Camera *camera, const Picture *picture, double speed_band,
                const Blocks *solids)
{
    const Look *look = &canvas->look;
    const World *world = picture->world;
    BallLayer layer = {canvas,
                       camera,
                       world,
                       picture->grabbed,
                       speed_band,
                       .labels_beside = world->count > 1 && world->count <= FEW && !picture->card,
                       .blocks = blocks_new(canvas, camera->area),
                       .solids = solids};
    SpritePainter *const in_blocks = block_painter(&layer);
    layer.grained =
        in_blocks && speed_band == 0 && world->rules.gravity != 0 && world->count > CROWD;
    paint_each(&layer, LARGE_BALLS, paint_large);
    layer.one_color = speed_band == 0 &&
                      (look->lean || (world->count > DENSE_CROWD &&
                                      world->balls[0].radius * camera->scale.x < FILLS_A_CELL)) &&
                      has_default_colors(world);
    if (in_blocks)
        paint_each(&layer, SPECKS, in_blocks);
    if (solids)
        blocks_underlay(&layer.blocks, solids);
    blocks_flush(&layer.blocks);
    if (!in_blocks)
        paint_each(&layer, SPECKS, solids ? paint_speck_off_solids : paint_speck);
    layer.one_color = false;
    if (world->count <= CROWD)
        paint_labels(&layer);
    blocks_free(&layer.blocks);
}
