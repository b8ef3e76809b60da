#include "render/cells/balls.h"

#include "base/scalar.h"
#include "render/cells/backdrop.h"
#include "render/cells/ball_labels.h"
#include "render/cells/blocks.h"
#include "render/cells/dots.h"
#include "render/cells/outline.h"
#include "render/cells/solids.h"

/* In columns of radius. */
static const double OUTGROWS_A_DOT = 1.0 / 3;
static const double FILLS_A_CELL = 0.8;
static const double LEAST_TWO_PIXELS = 0.85;
/* Balls for each cell of the box. Past these, squares and then quadrants would run together. */
static const double MOST_SQUARES = 0.6;
static const double MOST_QUADRANTS = 1.2;
enum { CROWD = 100, DENSE_CROWD = 2000 }; /* balls */

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const World *world;
    Blocks blocks;
    const Blocks *solids;
} BallLayer;

static void paint_large(void *context, const Sprite *sprite)
{
    BallLayer *layer = context;
    const Look *look = &layer->canvas->look;
    if (vec2_square(sprite->axis) > 0) {
        if (look->depth == DEPTH_NONE)
            outline_draw_square(layer->canvas, layer->camera->area, sprite->centre, sprite->radius,
                                sprite->axis);
        else
            blocks_square(&layer->blocks, sprite->centre, sprite->radius, sprite->axis,
                          sprite->color);
        return;
    }
    if (look->depth != DEPTH_NONE) {
        blocks_ball(&layer->blocks, sprite->centre, sprite->radius,
                    sprite->color == PAPER_FIELD ? (Shades){PAPER_FIELD, PAPER_FIELD, PAPER_FIELD}
                                                 : look_shades(look, sprite->color));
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

static void paint_speck(void *context, const Sprite *sprite)
{
    const BallLayer *layer = context;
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

static void paint_speck_as_block(void *context, const Sprite *sprite)
{
    BallLayer *layer = context;
    blocks_ball(&layer->blocks, sprite->centre, sprite->radius,
                (Shades){sprite->color, sprite->color, sprite->color});
    blocks_point(&layer->blocks, sprite->centre, sprite->color);
}

/* A square of half cells, of one size wherever it is: a sampled disc this small would be ragged,
 * and half cells let neighbours keep their own colours. */
static void paint_square(void *context, const Sprite *sprite)
{
    BallLayer *layer = context;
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

/* So that it neither hides in a wall nor holes it. With nowhere to go, it takes the cell. */
static void paint_speck_off_solids(void *context, const Sprite *sprite)
{
    BallLayer *layer = context;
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

static void paint_block_off_solids(void *context, const Sprite *sprite)
{
    BallLayer *layer = context;
    const Sprite moved = moved_off_solids(layer, *sprite, false);
    paint_speck_as_block(layer, &moved);
}

static void paint_square_off_solids(void *context, const Sprite *sprite)
{
    BallLayer *layer = context;
    const Sprite moved = moved_off_solids(layer, *sprite, true);
    paint_square(layer, &moved);
}

/* Any more would be taken for a force chain. */
static void paint_centre(void *context, const Sprite *sprite)
{
    const BallLayer *layer = context;
    dots_point(&(DotPen){layer->canvas, layer->camera->area, INK_FAINT, '.', false},
               sprite->centre);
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

void balls_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes, const Blocks *solids)
{
    const Look *look = &canvas->look;
    const BallBatch *balls = shapes_balls(shapes);
    const World *world = balls->world;
    const double speed_band = balls->speed_band;
    BallLayer layer = {canvas, camera, world, blocks_new(canvas, camera->area), solids};
    const bool only_centres = balls->dimmed && look->depth <= DEPTH_8; /* with no dull colour */
    SpritePainter *const in_blocks = only_centres ? NULL : block_painter(&layer);
    const Sprites sprites = {look,
                             camera,
                             world,
                             balls->held,
                             speed_band,
                             .dimmed = balls->dimmed,
                             .grained = in_blocks && speed_band == 0 && world->rules.gravity != 0 &&
                                        world->count > CROWD};
    Sprites specks = sprites;
    specks.one_color = speed_band == 0 &&
                       (look->lean || (world->count > DENSE_CROWD &&
                                       world->balls[0].radius * camera->scale.x < FILLS_A_CELL)) &&
                       has_default_colors(world);
    sprites_paint(&sprites, LARGE_BALLS, only_centres ? paint_centre : paint_large, &layer);
    if (in_blocks)
        sprites_paint(&specks, SPECKS, in_blocks, &layer);
    if (solids)
        blocks_underlay(&layer.blocks, solids);
    blocks_flush(&layer.blocks);
    if (!in_blocks)
        sprites_paint(&specks, SPECKS,
                      balls->dimmed ? paint_centre
                      : solids      ? paint_speck_off_solids
                                    : paint_speck,
                      &layer);
    ball_labels_draw(canvas, &sprites, shapes);
    blocks_free(&layer.blocks);
}
