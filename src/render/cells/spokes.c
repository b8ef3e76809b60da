#include "render/cells/spokes.h"

#include "render/cells/blocks.h"
#include "render/cells/dots.h"
#include "render/cells/sprites.h"

/* In columns of radius. In a lesser ball, one character turns in the middle. */
static const double LEAST_SPOKED = 3;
enum { STEPS_A_COLUMN = 3 };

static void draw_stroke(Canvas *canvas, Vec2 place, const Shape *spoke)
{
    Cell *cell = canvas_cell(canvas, (int)place.x, (int)place.y);
    const bool outlined = canvas->look.depth == DEPTH_NONE;
    const Color body = cell->paper != PAPER ? cell->paper : cell->ink;
    *cell = (Cell){dots_stroke(spoke->piece.axis), outlined ? INK : spoke->color,
                   outlined ? PAPER : body, STYLE_PLAIN};
}

/* Neither the ball's rim nor its label. */
static bool is_body(const Canvas *canvas, Vec2 place)
{
    const Cell *cell = canvas_cell(canvas, (int)place.x, (int)place.y);
    if (canvas->look.depth == DEPTH_NONE)
        return cell->glyph == L' ';
    return cell->paper != PAPER && (cell->glyph == L' ' || glyph_is_block(cell->glyph));
}

static void draw_spoke(Blocks *blocks, const Camera *camera, const Shape *spoke)
{
    Canvas *canvas = blocks->canvas;
    const Piece *piece = &spoke->piece;
    const double length = piece->extent;
    const bool fine = canvas->look.glyphs != GLYPHS_ASCII && canvas->look.depth != DEPTH_NONE;
    const double columns = length * camera->scale.x;
    const Vec2 centre = camera_to_screen(camera, piece->start);
    if (columns < SPOKE_LENGTH * LEAST_SPOKED) {
        if (columns >= SPOKE_LENGTH * LEAST_LARGE && area_holds(camera->area, centre.x, centre.y))
            draw_stroke(canvas, centre, spoke);
        return;
    }
    const int steps = (int)ceil(STEPS_A_COLUMN * lesser(columns, MOST_CANVAS_SIDE));
    for (int step = 0; step <= steps; step++) {
        const Vec2 place = camera_to_screen(
            camera, vec2_add_scaled(piece->start, piece->axis, length * step / steps));
        if (!area_holds(camera->area, place.x, place.y) || !is_body(canvas, place))
            continue;
        if (fine)
            blocks_point(blocks, place, spoke->color);
        else
            draw_stroke(canvas, place, spoke);
    }
}

void spokes_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes)
{
    Blocks blocks = blocks_new(canvas, camera->area);
    for (size_t i = 0; i < shapes->count; i++)
        if (shapes->items[i].role == ROLE_SPOKE)
            draw_spoke(&blocks, camera, &shapes->items[i]);
    blocks_flush(&blocks);
    blocks_free(&blocks);
}
