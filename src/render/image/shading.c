#include "render/image/shading.h"

const double shading_stops[SHADING_STOPS] = {0, 0.33, 0.5, 1};

static const double BRIGHTEST = 0.65, DARKEST = 0.3; /* shares of white and of black */

/* Two channels at a time, as this is most of the cost of a pixel. */
static uint32_t blend(uint32_t under, uint32_t over, double share)
{
    const uint32_t weight = (uint32_t)(share * 256 + 0.5);
    const uint32_t outer =
        ((under & 0xff00ff) * (256 - weight) + (over & 0xff00ff) * weight + 0x800080) >> 8;
    const uint32_t green =
        ((under & 0xff00) * (256 - weight) + (over & 0xff00) * weight + 0x8000) >> 8;
    return (outer & 0xff00ff) | (green & 0xff00);
}

Color shading_at(Color body, double offset)
{
    const double *stops = shading_stops;
    return offset < stops[1]
               ? blend(body, INK_BRIGHT, BRIGHTEST * (1 - offset / stops[1]))
               : blend(body, 0, DARKEST * clamp((offset - stops[2]) / (1 - stops[2]), 0, 1));
}

/* Of the circle of the shading that passes through a point, given in radii. */
static double offset_at(Vec2 point)
{
    const Vec2 way = vec2_sub(point, HIGHLIGHT);
    const double narrowing = 1 - vec2_square(HIGHLIGHT);
    const double along = vec2_dot(way, HIGHLIGHT);
    return (along + sqrt(along * along + narrowing * vec2_square(way))) * (1 / narrowing);
}

Bitmap shading_begin(const ImageSurface *surface)
{
    Bitmap bitmap = {surface_pixels(surface), .stride = 0};
    if (!bitmap.pixels)
        return bitmap;
    bitmap.stride = cairo_image_surface_get_width(cairo_get_target(surface->cairo));
    cairo_user_to_device(surface->cairo, &bitmap.origin.x, &bitmap.origin.y);
    cairo_clip_extents(surface->cairo, &bitmap.low.x, &bitmap.low.y, &bitmap.high.x,
                       &bitmap.high.y);
    bitmap.low = vec2_add(bitmap.low, bitmap.origin);
    bitmap.high = vec2_add(bitmap.high, bitmap.origin);
    return bitmap;
}

void shading_end(const ImageSurface *surface)
{
    if (surface_pixels(surface))
        cairo_surface_mark_dirty(cairo_get_target(surface->cairo));
}

/* An edge is smoothed over one pixel. */
void shading_paint(const Bitmap *bitmap, const Sphere *sphere)
{
    const Vec2 centre = vec2_add(sphere->centre, bitmap->origin);
    const double reach = sphere->radius + 0.5;
    const int top = (int)clamp(centre.y - reach, bitmap->low.y, bitmap->high.y);
    const int bottom = (int)clamp(ceil(centre.y + reach), bitmap->low.y, bitmap->high.y);
    const int left = (int)clamp(centre.x - reach, bitmap->low.x, bitmap->high.x);
    const int right = (int)clamp(ceil(centre.x + reach), bitmap->low.x, bitmap->high.x);
    const double scale = 1 / sphere->inner;
    for (int y = top; y < bottom; y++) {
        uint32_t *row = bitmap->pixels + (ptrdiff_t)y * bitmap->stride;
        for (int x = left; x < right; x++) {
            const Vec2 point = {x + 0.5 - centre.x, y + 0.5 - centre.y};
            const double distance = vec2_length(point);
            if (distance >= reach)
                continue;
            Color color = sphere->shaded
                              ? shading_at(sphere->body, offset_at(vec2_scale(point, scale)))
                              : sphere->body;
            if (distance > sphere->inner - 0.5)
                color = blend(row[x],
                              blend(color, sphere->rim, lesser(distance - sphere->inner + 0.5, 1)),
                              lesser(reach - distance, 1));
            row[x] = color | 0xff000000;
        }
    }
}
