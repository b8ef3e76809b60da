/* Lays out and draws one whole frame. */
#ifndef CAROM_RENDER_SCREEN_H
#define CAROM_RENDER_SCREEN_H

#include "render/camera.h"
#include "render/picture.h"

/* Where things went, for the mouse and for dialogs. */
typedef struct {
    Area field;
    Area viewport; /* what the caption and the ruler leave of the field, for the camera */
    Camera camera;
    int screen_rows;
    double cell_aspect;
    Area image; /* the viewport with its ruler */
} Layout;

/* Draws on a blank canvas. */
Layout screen_draw(Canvas *canvas, const Picture *picture);

#endif
