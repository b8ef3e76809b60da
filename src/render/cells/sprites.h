/* The balls that are in view, each with its place, size and colour in cells. */
#ifndef CAROM_RENDER_CELLS_SPRITES_H
#define CAROM_RENDER_CELLS_SPRITES_H

#include "render/camera.h"

/* In columns of radius. Under this, a ball is a speck. */
#define LEAST_LARGE 1.25

typedef enum { SPECKS, LARGE_BALLS } SpriteSize;

/* One image of a ball. */
typedef struct {
    Vec2 centre, radius;
    Color color;
    bool has_spoke;
    Vec2 axis; /* of a large block's base, in the world; else zero */
} Sprite;

typedef struct {
    const Look *look;
    const Camera *camera;
    const World *world;
    BallId grabbed;
    double speed_band;
    bool one_color, dimmed;
    bool grained; /* every other ball is darker, or a heap would be one flat patch */
} Sprites;

typedef void SpritePainter(void *context, const Sprite *sprite);

/* A ball that lies across a periodic edge is painted on each side. */
void sprites_paint(const Sprites *sprites, SpriteSize size, SpritePainter *paint, void *context);
void sprites_paint_ball(const Sprites *sprites, uint32_t index, SpriteSize size,
                        SpritePainter *paint, void *context);

#endif
