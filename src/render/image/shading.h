/* How a ball is lit, and a quick way to paint one straight into pixels: cairo takes far longer
 * over a small one. */
#ifndef CAROM_RENDER_IMAGE_SHADING_H
#define CAROM_RENDER_IMAGE_SHADING_H

#include "render/image/surface.h"

typedef struct {
    Vec2 centre;          /* pixels */
    double radius, inner; /* pixels; the rim lies between them */
    Color body, rim;
    bool shaded;
} Sphere;

/* The shading runs over circles, from the highlight at 0 to the rim at 1, and is linear between
 * these stops. The middle of a ball has its own colour. */
enum { SHADING_STOPS = 4 };
extern const double shading_stops[SHADING_STOPS];
#define HIGHLIGHT ((Vec2){-0.4, -0.4}) /* in radii from the centre */

Color shading_at(Color body, double offset);

/* The pixels of a surface that its clip leaves. */
typedef struct {
    uint32_t *pixels; /* NULL if it has none */
    int stride;
    Vec2 origin; /* where its user space has (0, 0) */
    Vec2 low, high;
} Bitmap;

/* Cairo must not draw between these two. */
Bitmap shading_begin(const ImageSurface *surface);
void shading_end(const ImageSurface *surface);

void shading_paint(const Bitmap *bitmap, const Sphere *sphere);

#endif
