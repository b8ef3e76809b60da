#include "render/image/picture.h"

#include "base/number.h"
#include "render/camera.h"
#include "render/image/figures.h"
#include "render/image/notes.h"
#include "render/image/spheres.h"
#include "render/speeds.h"
#include "render/theme.h"

/* In the sheet's units. */
static const double MARGIN = 24;
static const double BAND = 48; /* above and below the world, for the title and the scale */
static const double TITLE_SIZE = 20;
static const double CAPTION_SIZE = 15;
static const double SIDE_BORDER = 3;
static const double LEAST_SCALE_BAR = 50;
static const double LEAST_KEY_ARROW = 30;
static const double LEAST_BAND_WIDTH = 560;

/* An open world is shown with this much round it. */
static const double OPEN_MARGIN = 0.06; /* of its extent */
static const double OPEN_RADII = 2;     /* of each ball */

Bounds picture_bounds(const World *world)
{
    if (world->rules.boundary != BOUNDARY_OPEN)
        return (Bounds){{0, 0}, world->rules.size};
    Bounds bounds = totals_bounds(world);
    for (uint32_t i = 0; i < world->count; i++)
        bounds = bounds_join(bounds, bounds_around(world->balls[i].position,
                                                   (1 + OPEN_RADII) * world->balls[i].radius));
    return shapes_extent(world, bounds);
}

/* A box is centred, and an open world fills the room. */
static Stage set_stage(const Sheet *sheet, const Rules *rules, const Staging *staging)
{
    const bool open = rules->boundary == BOUNDARY_OPEN;
    Bounds view = staging->view;
    for (size_t i = 0; open && staging->strobe && i < staging->strobe->count; i++) {
        const Ghost *ghost = &staging->strobe->ghosts[i];
        view = bounds_join(view, bounds_around(ghost->position, ghost->radius));
    }
    const Vec2 middle = {sheet->spec.width / 2.0, sheet->spec.height / 2.0};
    const Vec2 room = vec2_add_scaled(middle, (Vec2){MARGIN, BAND}, -sheet->unit);
    const Vec2 centre = vec2_scale(vec2_add(view.low, view.high), 0.5);
    /* Far from the origin, a small ball's extent can round to nothing. */
    const double least = 1e-12 * vec2_length(centre);
    Vec2 half = vec2_scale(vec2_sub(view.high, view.low), open ? 0.5 + OPEN_MARGIN : 0.5);
    const double scale = lesser(room.x / greater(half.x, least), room.y / greater(half.y, least));
    if (open)
        half = vec2_scale(room, 1 / scale);
    return (Stage){sheet,
                   {vec2_sub(centre, half), vec2_add(centre, half)},
                   {vec2_add_scaled(middle, half, -scale), vec2_add_scaled(middle, half, scale)},
                   scale};
}

/* In metres. */
static double scale_bar_length(const Stage *stage)
{
    return round_figure(LEAST_SCALE_BAR * stage->sheet->unit / stage->scale);
}

static void draw_grid(const Stage *stage)
{
    const Bounds view = stage->view;
    const double pitch = scale_bar_length(stage);
    const Vec2 first = {ceil(view.low.x / pitch), ceil(view.low.y / pitch)};
    for (int i = 0; (first.x + i) * pitch <= view.high.x; i++) {
        cairo_new_sub_path(stage->sheet->cairo);
        stage_trace_line(stage, (Vec2){(first.x + i) * pitch, view.low.y},
                         (Vec2){(first.x + i) * pitch, view.high.y});
    }
    for (int i = 0; (first.y + i) * pitch <= view.high.y; i++) {
        cairo_new_sub_path(stage->sheet->cairo);
        stage_trace_line(stage, (Vec2){view.low.x, (first.y + i) * pitch},
                         (Vec2){view.high.x, (first.y + i) * pitch});
    }
    stage_stroke(stage, theme_fill(stage->sheet->spec.theme, PAPER_FIELD), 1, 0.75);
}

/* Walls are solid, periodic edges dashed, and an open world has a grid instead. */
static void draw_ground(const Stage *stage, const Rules *rules)
{
    const Sheet *sheet = stage->sheet;
    if (rules->boundary == BOUNDARY_OPEN) {
        draw_grid(stage);
        return;
    }
    stage_rectangle(stage, stage->frame, 0);
    sheet_set_color(sheet, theme_fill(sheet->spec.theme, shapes_paper(rules)), 1);
    cairo_fill(sheet->cairo);
    /* Zoomed in, only the sides that are in view are drawn. */
    cairo_save(sheet->cairo);
    stage_rectangle(stage, stage->frame, 3 * sheet->unit);
    cairo_clip(sheet->cairo);
    const Vec2 low = stage_place(stage, (Vec2){0, rules->size.y});
    const Vec2 high = stage_place(stage, (Vec2){rules->size.x, 0});
    const double beyond = MARGIN * sheet->unit;
    const Bounds near_sheet = {{-beyond, -beyond},
                               {sheet->spec.width + beyond, sheet->spec.height + beyond}};
    stage_rectangle(stage, bounds_intersect((Bounds){low, high}, near_sheet), sheet->unit);
    if (rules->boundary == BOUNDARY_WALLS)
        stage_stroke(stage, sheet_ink(sheet, INK_MUTED), 1, 2);
    else
        stage_stroke_dashed(stage, sheet_ink(sheet, INK_MUTED), 1);
    cairo_restore(sheet->cairo);
}

static void draw_world(const Stage *stage, const Picture *picture, const Staging *staging,
                       double speed_band)
{
    const World *world = picture->world;
    cairo_t *cairo = stage->sheet->cairo;
    const double border = SIDE_BORDER * stage->sheet->unit;
    Shapes shapes = shapes_of(world, picture->start_temperature, stage->view,
                              (Vec2){border / stage->scale, border / stage->scale});
    cairo_save(cairo);
    /* A clip that is not on whole pixels slows every ball. */
    const Bounds frame = stage->frame;
    stage_rectangle(stage,
                    (Bounds){{floor(frame.low.x), floor(frame.low.y)},
                             {ceil(frame.high.x), ceil(frame.high.y)}},
                    world->rules.boundary == BOUNDARY_WALLS ? ceil(border) : 0);
    cairo_clip(cairo);
    if (picture->trails && picture->view.trails)
        spheres_draw_trails(stage, world, picture->trails, speed_band);
    if (staging->strobe)
        spheres_draw_ghosts(stage, world, staging->strobe);
    figures_draw(stage, &shapes, LAYER_UNDER_BALLS);
    spheres_draw(stage, world, speed_band, staging->flat);
    figures_draw(stage, &shapes, LAYER_SPOKES);
    cairo_restore(cairo);
    figures_draw(stage, &shapes, LAYER_LABELS);
    shapes_free(&shapes);
}

/* The ends of the lines above and below the world: those of the frame, unless it is narrow. */
static Bounds bands_of(const Stage *stage)
{
    const double unit = stage->sheet->unit;
    const Bounds frame = stage->frame;
    const double lack = greater(LEAST_BAND_WIDTH * unit - (frame.high.x - frame.low.x), 0);
    const Vec2 outwards = {lack / 2, BAND / 2 * unit};
    return (Bounds){vec2_sub(frame.low, outwards), vec2_add(frame.high, outwards)};
}

static TextStyle caption_style(const Sheet *sheet, double anchor)
{
    return (TextStyle){CAPTION_SIZE * sheet->unit, sheet_ink(sheet, INK_MUTED), .anchor = anchor};
}

static void draw_heading(const Stage *stage, const char *title, const char *caption)
{
    const Sheet *sheet = stage->sheet;
    const Bounds bands = bands_of(stage);
    const TextStyle style = caption_style(sheet, 1);
    sheet_text(sheet, (Vec2){bands.high.x, bands.low.y}, style, caption);
    const double room =
        bands.high.x - bands.low.x - sheet_text_width(sheet, style, caption) - MARGIN * sheet->unit;
    sheet_text(sheet, bands.low,
               (TextStyle){TITLE_SIZE * sheet->unit, sheet_ink(sheet, INK),
                           .room = greater(room, 1), .bold = true},
               title);
}

static void draw_scale(const Stage *stage)
{
    const Sheet *sheet = stage->sheet;
    const Bounds bands = bands_of(stage);
    const double metres = scale_bar_length(stage);
    const double length = metres * stage->scale;
    const double tick = 5 * sheet->unit;
    cairo_move_to(sheet->cairo, bands.low.x, bands.high.y - tick);
    cairo_rel_line_to(sheet->cairo, 0, 2 * tick);
    cairo_rel_move_to(sheet->cairo, 0, -tick);
    cairo_rel_line_to(sheet->cairo, length, 0);
    cairo_rel_move_to(sheet->cairo, 0, -tick);
    cairo_rel_line_to(sheet->cairo, 0, 2 * tick);
    stage_stroke(stage, sheet_ink(sheet, INK), 1, 1.5);
    char text[64];
    snprintf(text, sizeof text, "%s m", number_short(metres, 3).text);
    sheet_text(sheet, (Vec2){bands.low.x + length + 2 * tick, bands.high.y},
               caption_style(sheet, 0), text);
}

static void draw_arrow_key(const Stage *stage, double scale, Vectors vectors)
{
    const Sheet *sheet = stage->sheet;
    const Vec2 end = bands_of(stage).high;
    const double value = round_figure(LEAST_KEY_ARROW * sheet->unit / scale);
    const TextStyle style = caption_style(sheet, 1);
    char text[64];
    snprintf(text, sizeof text, "%s %s", number_short(value, 3).text,
             vectors == VECTORS_MOMENTUM ? "kg m/s" : "m/s");
    sheet_text(sheet, end, style, text);
    const double tip = end.x - sheet_text_width(sheet, style, text) - style.size / 2;
    notes_draw_arrow(stage, (Vec2){tip - value * scale, end.y}, (Vec2){value * scale, 0});
}

void picture_draw(const Sheet *sheet, const Picture *picture, const Staging *staging)
{
    const Rules *rules = &picture->world->rules;
    const Stage stage = set_stage(sheet, rules, staging);
    sheet_clear(sheet);
    draw_ground(&stage, rules);
    const double speed_band = speeds_band(picture);
    draw_world(&stage, picture, staging, speed_band);
    draw_heading(&stage, picture->title ? picture->title : "",
                 staging->caption ? staging->caption : "");
    draw_scale(&stage);
    const double arrow_scale = notes_draw(&stage, picture, speed_band);
    if (arrow_scale > 0)
        draw_arrow_key(&stage, arrow_scale, picture->view.vectors);
}
