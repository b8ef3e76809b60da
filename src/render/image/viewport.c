#include "render/image/viewport.h"

Vec2 viewport_centre(const Viewport *viewport)
{
    return vec2_scale(vec2_add(viewport->view.low, viewport->view.high), 0.5);
}

double viewport_reach(const Viewport *viewport)
{
    return vec2_length(vec2_sub(viewport->view.high, viewport->view.low));
}

Disk viewport_disk(const Viewport *viewport, Vec2 centre, double radius)
{
    const double kept = lesser(radius, VIEWPORT_LIMIT / viewport->scale);
    if (kept < radius) {
        const Vec2 inwards = vec2_sub(viewport_centre(viewport), centre);
        centre = vec2_add_scaled(centre, vec2_direction(inwards),
                                 lesser(radius - kept, vec2_length(inwards)));
    }
    return (Disk){viewport_place(viewport, centre), kept * viewport->scale};
}

static void line_to(const Viewport *viewport, Vec2 point)
{
    const Vec2 place = viewport_place(viewport, point);
    cairo_line_to(viewport->surface->cairo, place.x, place.y);
}

void viewport_trace_segment(const Viewport *viewport, Vec2 start, Vec2 axis, double length)
{
    const double nearest = vec2_dot(vec2_sub(viewport_centre(viewport), start), axis);
    for (int end = -1; end <= 1; end += 2)
        line_to(viewport,
                vec2_add_scaled(start, axis,
                                clamp(nearest + end * viewport_reach(viewport), 0, length)));
}

static bool is_within_limit(const Viewport *viewport, Vec2 point)
{
    return vec2_length(vec2_sub(point, viewport_centre(viewport))) * viewport->scale <
           VIEWPORT_LIMIT;
}

void viewport_trace_line(const Viewport *viewport, Vec2 from, Vec2 to)
{
    if (is_within_limit(viewport, from) && is_within_limit(viewport, to)) {
        line_to(viewport, from);
        line_to(viewport, to);
        return;
    }
    const Vec2 way = vec2_sub(to, from);
    cairo_new_sub_path(viewport->surface->cairo);
    viewport_trace_segment(viewport, from, vec2_direction(way), vec2_length(way));
    cairo_new_sub_path(viewport->surface->cairo);
}

void viewport_rectangle(const Viewport *viewport, Bounds box, double margin)
{
    cairo_rectangle(viewport->surface->cairo, box.low.x - margin, box.low.y - margin,
                    box.high.x - box.low.x + 2 * margin, box.high.y - box.low.y + 2 * margin);
}

void viewport_stroke(const Viewport *viewport, Color color, double opacity, double width)
{
    surface_set_color(viewport->surface, color, opacity);
    cairo_set_line_width(viewport->surface->cairo, width * viewport->surface->unit);
    cairo_stroke(viewport->surface->cairo);
}

void viewport_stroke_dashed(const Viewport *viewport, Color color, double width)
{
    const double dash = 5 * viewport->surface->unit;
    cairo_set_dash(viewport->surface->cairo, &dash, 1, 0);
    viewport_stroke(viewport, color, 1, width);
    cairo_set_dash(viewport->surface->cairo, NULL, 0, 0);
}
