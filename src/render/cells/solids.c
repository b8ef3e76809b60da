#include "render/cells/solids.h"

/* In columns of radius. A lesser peg has no shape to show. */
static const double LEAST_ROUND_PEG = 0.8;

static const double LEAST_HATCHED_ROWS = 1.5;

/* With fewer cells than this for each small peg, their pixels would run together. */
enum { LEAST_CELLS_A_PEG = 6 };

/* Scenes put lines on the very edges of pixels, and those must fall to one side. In cells. */
static const Vec2 TIE_BREAK = {1e-6, 2e-6};

/* A speck is moved in steps of a quarter of a column, by up to two columns. */
enum { STEPS_A_COLUMN = 4, MOST_STEPS = 8 };

typedef struct {
    Blocks blocks;
    Blocks hatched; /* those of its pixels that belong to something broad */
    const Camera *camera;
    Vec2 pixel; /* m, its size */
    bool crowded;
    bool broad; /* the shape in hand */
} SolidLayer;

static bool is_small_peg(const Camera *camera, const Shape *shape)
{
    return shape->role == ROLE_OBSTACLE && shape->kind == SHAPE_PIECE &&
           shape->piece.shape == PIECE_DISK &&
           shape->piece.thickness * camera->scale.x < LEAST_ROUND_PEG;
}

/* A thin line fills a cell only here and there: hatching would blotch it. */
static bool is_broad(const Camera *camera, const Shape *shape)
{
    return shape->kind != SHAPE_PIECE || shape->piece.shape == PIECE_DISK ||
           2 * camera_span(camera, shape->piece.thickness).y >= LEAST_HATCHED_ROWS;
}

/* ASCII has no blocks, so there a solid is a character. */
static void paint_pixel(SolidLayer *layer, Vec2 place, Color color, wchar_t mark)
{
    Canvas *canvas = layer->blocks.canvas;
    blocks_point(&layer->blocks, place, color);
    if (layer->broad)
        blocks_point(&layer->hatched, place, color);
    if (canvas->look.glyphs == GLYPHS_ASCII)
        canvas_put(canvas, (int)place.x, (int)place.y, mark, color);
}

/* A cross, except where a pixel is finer and no ball is drawn as one. */
static void paint_small_peg(SolidLayer *layer, const Piece *peg, Color color)
{
    Canvas *canvas = layer->blocks.canvas;
    const Vec2 place = vec2_add(camera_to_screen(layer->camera, peg->start), TIE_BREAK);
    if (!area_holds(layer->camera->area, place.x, place.y))
        return;
    if (canvas->look.glyphs == GLYPHS_QUAD && !layer->crowded)
        blocks_point(&layer->blocks, place, color);
    else
        canvas_put(canvas, (int)place.x, (int)place.y, '+',
                   layer->crowded ? look_faded(&canvas->look, color, 0.3) : color);
}

static wchar_t mark_of(const SolidLayer *layer, const Piece *piece)
{
    if (piece->shape != PIECE_SEGMENT || 2 * piece->thickness > layer->pixel.x)
        return '#';
    return piece->axis.x == 0 ? '|' : piece->axis.y == 0 ? '=' : '#';
}

static Area cells_near(const Camera *camera, Bounds bounds)
{
    const Vec2 low = camera_to_screen(camera, bounds.low);
    const Vec2 high = camera_to_screen(camera, bounds.high);
    return area_around(camera->area, vec2_scale(vec2_add(low, high), 0.5),
                       (Vec2){(high.x - low.x + 1) / 2, (low.y - high.y + 1) / 2});
}

/* A piece covers the pixels whose middles it holds, and however thin it is, an unbroken line of
 * them. Pixels far from it are passed over by that distance. */
static void paint_piece(SolidLayer *layer, const Piece *piece, Color color)
{
    const Camera *camera = layer->camera;
    const Vec2 step = blocks_pixel_size(layer->blocks.canvas->look.glyphs);
    const Area cells = cells_near(camera, piece_bounds(piece));
    const wchar_t mark = mark_of(layer, piece);
    const int across = (int)(cells.columns / step.x);
    for (int row = 0; row < (int)(cells.rows / step.y); row++) {
        for (int column = 0; column < across; column++) {
            const Vec2 place = {cells.left + (column + 0.5) * step.x,
                                cells.top + (row + 0.5) * step.y};
            const Touch touch =
                piece_touch(piece, camera_to_world(camera, vec2_sub(place, TIE_BREAK)), 0);
            const double reach = greater(fabs(touch.normal.x) * layer->pixel.x,
                                         fabs(touch.normal.y) * layer->pixel.y) /
                                 2;
            if (touch.gap <= greater(reach - piece->thickness, 0))
                paint_pixel(layer, place, color, mark);
            else
                column += (int)clamp((touch.gap - layer->pixel.y) / layer->pixel.x - 1, 0, across);
        }
    }
    /* Or one shorter than a pixel might be missed. */
    const Vec2 start = vec2_add(camera_to_screen(camera, piece->start), TIE_BREAK);
    if (area_holds(camera->area, start.x, start.y))
        paint_pixel(layer, start, color, mark);
}

/* The pixels, of those from `first` for `count` cells, whose middles lie between two places. A
 * sliver gets one. */
static Vec2 pixels_between(double low, double high, double step, int first, int count)
{
    const double start = round(low / step);
    return (Vec2){clamp(start, first / step, (first + count) / step),
                  clamp(greater(round(high / step), start + 1), 0, (first + count) / step)};
}

static void paint_box(SolidLayer *layer, Bounds box, Color color)
{
    const Area clip = layer->blocks.clip;
    const Vec2 step = blocks_pixel_size(layer->blocks.canvas->look.glyphs);
    const Vec2 low = camera_to_screen(layer->camera, box.low);
    const Vec2 high = camera_to_screen(layer->camera, box.high);
    const Vec2 columns = pixels_between(low.x, high.x, step.x, clip.left, clip.columns);
    const Vec2 rows = pixels_between(high.y, low.y, step.y, clip.top, clip.rows);
    for (int row = (int)rows.x; row < (int)rows.y; row++)
        for (int column = (int)columns.x; column < (int)columns.y; column++)
            paint_pixel(layer, (Vec2){(column + 0.5) * step.x, (row + 0.5) * step.y}, color, '#');
}

/* Whole cells are left as coloured blanks, which is how a ball looks, and nothing without colour.
 */
static void hatch(const SolidLayer *layer)
{
    const Blocks *blocks = &layer->blocks;
    const Look *look = &blocks->canvas->look;
    const Area clip = blocks->clip;
    for (int row = clip.top; row < clip.top + clip.rows; row++) {
        for (int column = clip.left; column < clip.left + clip.columns; column++) {
            Cell *cell = canvas_cell(blocks->canvas, column, row);
            if (!blocks_cover(blocks, (Vec2){column, row}, true) || look_is_bare(cell->paper))
                continue;
            if (look->depth == DEPTH_NONE)
                *cell = (Cell){L'█', cell->paper, PAPER, STYLE_PLAIN};
            else if (cell->glyph == L' ' &&
                     blocks_cover(&layer->hatched, (Vec2){column, row}, true))
                *cell = (Cell){L'░', PAPER, cell->paper, STYLE_PLAIN};
        }
    }
}

Blocks solids_draw(Canvas *canvas, Area field, const Camera *camera, const Shapes *shapes)
{
    const Area area = camera->area;
    const Vec2 step = blocks_pixel_size(canvas->look.glyphs);
    size_t small_pegs = 0;
    for (size_t i = 0; i < shapes->count; i++)
        small_pegs += is_small_peg(camera, &shapes->items[i]);
    const bool framed = area.top > field.top && area.left > field.left &&
                        area.top + area.rows < field.top + field.rows;
    const Area clip = framed ? area_inset(area, -1, -1) : area;
    SolidLayer layer = {blocks_new(canvas, clip),
                        blocks_new(canvas, clip),
                        camera,
                        {step.x / camera->scale.x, -step.y / camera->scale.y},
                        small_pegs * LEAST_CELLS_A_PEG > (size_t)area.columns * (size_t)area.rows,
                        false};
    for (size_t i = 0; i < shapes->count; i++) {
        const Shape *shape = &shapes->items[i];
        layer.broad = is_broad(camera, shape);
        if (is_small_peg(camera, shape))
            paint_small_peg(&layer, &shape->piece, look_visible(shape->color));
        else if (shape->role == ROLE_OBSTACLE && shape->kind == SHAPE_PIECE)
            paint_piece(&layer, &shape->piece, look_visible(shape->color));
        else if (shape->role == ROLE_SIDE && shape->kind == SHAPE_BOX)
            paint_box(&layer, shape->box, shape->color);
    }
    if (canvas->look.glyphs != GLYPHS_ASCII) {
        blocks_flush(&layer.blocks);
        hatch(&layer);
    }
    blocks_free(&layer.hatched);
    return layer.blocks;
}

/* The way to the nearest piece within `reach`, or to a nearer side. */
static Vec2 towards_nearest(const World *world, Vec2 point, double reach)
{
    Touch nearest = shapes_nearest_piece(world, point, reach);
    for (Side side = SIDE_LEFT; world->apparatus.has_sides && side < SIDE_NONE; side++) {
        const double gap = side_gap(&world->rules, &(Ball){.position = point}, side);
        if (world->apparatus.sides[side].described && gap < nearest.gap)
            nearest = (Touch){side_normal(side), .gap = gap};
    }
    return nearest.normal;
}

Vec2 solids_clear_place(const Blocks *solids, const Camera *camera, const World *world, Vec2 place,
                        bool whole_cell)
{
    if (!blocks_cover(solids, place, whole_cell))
        return place;
    const Vec2 point = camera_to_world(camera, place);
    const double stride = 1 / (STEPS_A_COLUMN * camera->scale.x);
    const Vec2 towards = towards_nearest(world, point, MOST_STEPS * stride);
    for (int step = 1; step <= MOST_STEPS; step++) {
        const Vec2 moved =
            camera_to_screen(camera, vec2_add_scaled(point, towards, -step * stride));
        if (area_holds(camera->area, moved.x, moved.y) && !blocks_cover(solids, moved, whole_cell))
            return moved;
    }
    return place;
}
