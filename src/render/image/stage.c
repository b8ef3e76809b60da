#include "render/image/stage.h"

Vec2 stage_centre(const Stage *stage)
{
    return vec2_scale(vec2_add(stage->view.low, stage->view.high), 0.5);
}

double stage_reach(const Stage *stage)
{
    return vec2_length(vec2_sub(stage->view.high, stage->view.low));
}

Disk stage_disk(const Stage *stage, Vec2 centre, double radius)
{
    const double kept = lesser(radius, STAGE_LIMIT / stage->scale);
    if (kept < radius) {
        const Vec2 inwards = vec2_sub(stage_centre(stage), centre);
        centre = vec2_add_scaled(centre, vec2_direction(inwards),
                                 lesser(radius - kept, vec2_length(inwards)));
    }
    return (Disk){stage_place(stage, centre), kept * stage->scale};
}

static void line_to(const Stage *stage, Vec2 point)
{
    const Vec2 place = stage_place(stage, point);
    cairo_line_to(stage->sheet->cairo, place.x, place.y);
}

void stage_trace_segment(const Stage *stage, Vec2 start, Vec2 axis, double length)
{
    const double nearest = vec2_dot(vec2_sub(stage_centre(stage), start), axis);
    for (int end = -1; end <= 1; end += 2)
        line_to(stage,
                vec2_add_scaled(start, axis, clamp(nearest + end * stage_reach(stage), 0, length)));
}

static bool is_within_limit(const Stage *stage, Vec2 point)
{
    return vec2_length(vec2_sub(point, stage_centre(stage))) * stage->scale < STAGE_LIMIT;
}

void stage_trace_line(const Stage *stage, Vec2 from, Vec2 to)
{
    if (is_within_limit(stage, from) && is_within_limit(stage, to)) {
        line_to(stage, from);
        line_to(stage, to);
        return;
    }
    const Vec2 way = vec2_sub(to, from);
    cairo_new_sub_path(stage->sheet->cairo);
    stage_trace_segment(stage, from, vec2_direction(way), vec2_length(way));
    cairo_new_sub_path(stage->sheet->cairo);
}

void stage_rectangle(const Stage *stage, Bounds box, double margin)
{
    cairo_rectangle(stage->sheet->cairo, box.low.x - margin, box.low.y - margin,
                    box.high.x - box.low.x + 2 * margin, box.high.y - box.low.y + 2 * margin);
}

void stage_stroke(const Stage *stage, Color color, double opacity, double width)
{
    sheet_set_color(stage->sheet, color, opacity);
    cairo_set_line_width(stage->sheet->cairo, width * stage->sheet->unit);
    cairo_stroke(stage->sheet->cairo);
}

void stage_stroke_dashed(const Stage *stage, Color color, double width)
{
    const double dash = 5 * stage->sheet->unit;
    cairo_set_dash(stage->sheet->cairo, &dash, 1, 0);
    stage_stroke(stage, color, 1, width);
    cairo_set_dash(stage->sheet->cairo, NULL, 0, 0);
}
