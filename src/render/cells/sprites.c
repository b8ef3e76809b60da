#include "render/cells/sprites.h"

#include "render/cells/backdrop.h"
#include "render/shapes/shape.h"
#include "render/speeds.h"

static Color color_of(const Sprites *sprites, uint32_t index)
{
    const Tag *tag = &sprites->world->tags[index];
    if (tag->id == sprites->grabbed || tag->id == sprites->world->mouse_joint.ball)
        return INK_HELD;
    if (sprites->dimmed)
        return PAPER_FIELD;
    const Color own = sprites->one_color
                          ? color_from_palette(3)
                          : speeds_ball_color(sprites->world, index, sprites->speed_band);
    const Color color =
        sprites->grained && tag->id % 2 == 0 ? look_shades(sprites->look, own).shadow : own;
    /* Eight colours have only one green, and the cloth takes it. */
    const Look *look = sprites->look;
    const bool hidden =
        look->depth == DEPTH_8 &&
        look_color_number(DEPTH_8, color) ==
            look_color_number(DEPTH_8, backdrop_paper(look, &sprites->world->rules));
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

static void paint_if_seen(const Sprites *sprites, SpritePainter *paint, void *context,
                          uint32_t index, Vec2 position)
{
    const Ball *ball = &sprites->world->balls[index];
    const Area area = sprites->camera->area;
    Vec2 centre = camera_to_screen(sprites->camera, position);
    const Vec2 radius = camera_span(sprites->camera, ball->radius);
    if (centre.x + radius.x < area.left || centre.x - radius.x > area.left + area.columns ||
        centre.y + radius.y < area.top || centre.y - radius.y > area.top + area.rows)
        return;
    if (radius.x < 1e-3) /* against the far wall or the floor, it would round to just outside */
        centre = area_nearest(area, centre);
    Sprite sprite = {centre, radius, color_of(sprites, index),
                     .has_spoke = shapes_has_spoke(sprites->world, index)};
    if (radius.x >= LEAST_LARGE)
        sprite.axis = shapes_block_axis(sprites->world, index);
    if (radius.x >= LEAST_LARGE && vec2_square(sprite.axis) == 0)
        snap_to_rows(sprites->look, &sprite);
    paint(context, &sprite);
}

/* The period to add for a ball's image across an edge; 0 if it is at neither. */
static double shift_across(double centre, double radius, double period)
{
    return centre < radius ? period : centre > period - radius ? -period : 0;
}

INLINE void paint_images(const Sprites *sprites, uint32_t index, SpritePainter *paint,
                         void *context)
{
    const World *world = sprites->world;
    const Ball *ball = &world->balls[index];
    paint_if_seen(sprites, paint, context, index, ball->position);
    if (!rules_wraps(&world->rules))
        return;
    const Vec2 shift = {shift_across(ball->position.x, ball->radius, world->rules.size.x),
                        rules_wraps_upwards(&world->rules)
                            ? shift_across(ball->position.y, ball->radius, world->rules.size.y)
                            : 0};
    if (shift.x != 0)
        paint_if_seen(sprites, paint, context, index, vec2_add(ball->position, (Vec2){shift.x, 0}));
    if (shift.y != 0)
        paint_if_seen(sprites, paint, context, index, vec2_add(ball->position, (Vec2){0, shift.y}));
    if (shift.x != 0 && shift.y != 0)
        paint_if_seen(sprites, paint, context, index, vec2_add(ball->position, shift));
}

static SpriteSize size_of(const Sprites *sprites, uint32_t index)
{
    return sprites->world->balls[index].radius * sprites->camera->scale.x >= LEAST_LARGE
               ? LARGE_BALLS
               : SPECKS;
}

void sprites_paint_ball(const Sprites *sprites, uint32_t index, SpriteSize size,
                        SpritePainter *paint, void *context)
{
    if (size_of(sprites, index) == size)
        paint_images(sprites, index, paint, context);
}

void sprites_paint(const Sprites *sprites, SpriteSize size, SpritePainter *paint, void *context)
{
    for (uint32_t i = 0; i < sprites->world->count; i++)
        if (size_of(sprites, i) == size)
            paint_images(sprites, i, paint, context);
}
