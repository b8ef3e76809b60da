#include "render/screen.h"

#include "base/scalar.h"
#include "base/text.h"
#include "render/cells/backdrop.h"
#include "render/cells/balls.h"
#include "render/cells/chains.h"
#include "render/cells/links.h"
#include "render/cells/markings.h"
#include "render/cells/overlays.h"
#include "render/cells/ruler.h"
#include "render/cells/samples.h"
#include "render/cells/solids.h"
#include "render/cells/spokes.h"
#include "render/panels/chart.h"
#include "render/panels/inspector.h"
#include "render/panels/momenta.h"
#include "render/panels/plots.h"
#include "render/panels/readouts.h"
#include "render/panels/status.h"
#include "render/shapes/forces.h"
#include "render/shapes/list.h"
#include "render/speeds.h"

enum { LEAST_INSPECTED_COLUMNS = 40 };
static const double ROOM_FOR_WEIGHT = 0.2; /* of the height */
static const double PLOT_SHARE = 0.4;      /* of the width */
enum { LEAST_LEGEND_ROWS = 6, LEAST_HEADED_ROWS = 12 };
enum { LEAST_RULED_ROWS = 7, LEAST_RULED_COLUMNS = 20 };
static const int LEAST_PLOT_COLUMNS = 36;
static const double LEAST_CARD_RADIUS = 1.4; /* rows, for the larger ball of the pair */
/* Of a cell: the first pixel of the frame, with any glyphs. */
static const double SIDE_BORDER = 0.6;

static double radius_of(const World *world, BallId id)
{
    const uint32_t index = world_find(world, id);
    return index == NO_INDEX ? 0 : world->balls[index].radius;
}

static Camera aim_camera(const Canvas *canvas, Area field, const Picture *picture,
                         const Totals *totals)
{
    const World *world = picture->world;
    const View *view = &picture->view;
    const double aspect = canvas->look.cell_aspect;
    if (picture->card) {
        /* Close enough to see the pair, however small the balls are. */
        const Camera whole = camera_fit(world, picture->measured, field, aspect, 1, NULL);
        const double radius =
            greater(radius_of(world, picture->card->a.id), radius_of(world, picture->card->b.id));
        const double zoom =
            greater(view->zoom, lesser(LEAST_CARD_RADIUS / camera_span(&whole, radius).y, 1e9));
        return zoom > 1 ? camera_fit(world, picture->measured, field, aspect, zoom,
                                     &picture->card->point)
                        : whole;
    }
    const Vec2 focus = picture_focus(picture, totals->centre);
    return camera_fit(world, picture->measured, field, aspect, view->zoom,
                      view->follow || view->zoom > 1 ? &focus : NULL);
}

/* Draws the plots and the numbers, and returns what they leave for the balls. */
static Area draw_docked(Canvas *canvas, const Picture *picture, const Totals *totals)
{
    Area field = {0, 0, canvas->columns, canvas->rows - status_rows(canvas->rows)};
    const int plot_columns = int_min(int_max((int)(field.columns * PLOT_SHARE), LEAST_PLOT_COLUMNS),
                                     field.columns * 2 / 3);
    if (picture->view.plot != PLOT_NONE && picture->records &&
        plot_columns >= CHART_LEAST_COLUMNS && field.rows >= CHART_LEAST_ROWS &&
        (!picture->card || field.columns - plot_columns >= CARD_COLUMNS))
        plots_draw(canvas, area_inset(area_take_right(&field, plot_columns), 1, 0), picture);
    Area momenta;
    field = readouts_draw(canvas, field, picture, totals, &momenta);
    if (momenta.columns > 0)
        momenta_draw(canvas, momenta, picture->card, picture->view.figures);
    return field;
}

static Medium medium_of(const Camera *camera, const Camera *wide)
{
    const double column = 1 / camera->scale.x;
    return (Medium){camera_view(camera),
                    {SIDE_BORDER * column, -SIDE_BORDER / camera->scale.y},
                    column,
                    .arrow = ARROW_ON_SCREEN * camera->area.columns * column,
                    .page = camera_view(wide)};
}

static void draw_apparatus_and_balls(Canvas *canvas, Area field, const Camera *camera,
                                     const World *world, const Shapes *shapes)
{
    markings_draw(canvas, camera, shapes);
    Blocks solids = solids_draw(canvas, field, camera, shapes);
    links_draw(canvas, camera, shapes);
    balls_draw(canvas, camera, shapes, world->apparatus.used ? &solids : NULL);
    if (world->spins && !shapes_balls(shapes)->dimmed)
        spokes_draw(canvas, camera, shapes);
    blocks_free(&solids);
}

static void draw_world(Canvas *canvas, const Layout *layout, const Picture *picture, bool ruled)
{
    const World *world = picture->world;
    const Camera *camera = &layout->camera;
    const Camera wide =
        shapes_have_free_bodies(picture) ? camera_widened(camera, layout->image) : *camera;
    const Medium medium = medium_of(camera, &wide);
    Shapes shapes = shapes_of(picture, &medium);
    backdrop_draw(canvas, layout->viewport, camera, picture, &shapes);
    if (picture->measured)
        samples_draw(canvas, camera, &shapes, false);
    if (ruled)
        ruler_draw(canvas, camera);
    if (world->apparatus.used || world->spins)
        draw_apparatus_and_balls(canvas, layout->viewport, camera, world, &shapes);
    else
        balls_draw(canvas, camera, &shapes, NULL);
    if (picture->measured)
        samples_draw(canvas, camera, &shapes, true);
    chains_draw(canvas, camera, &shapes);
    markings_draw_labels(canvas, camera, &shapes);
    overlays_draw(canvas, &wide, &shapes);
    shapes_free(&shapes);
}

static void leave_for_image(Canvas *canvas, Area area)
{
    for (int row = area.top; row < area.top + area.rows; row++)
        for (int column = area.left; column < area.left + area.columns; column++)
            canvas_put(canvas, column, row, IMAGE_CELL, INK);
}

Layout screen_draw(Canvas *canvas, const Picture *picture)
{
    const Totals totals = totals_of(picture->world);
    const Area field = draw_docked(canvas, picture, &totals);
    const bool by_speed = picture->view.by_speed;
    const bool captioned = !picture->card && !by_speed;
    Layout layout = {field, .screen_rows = canvas->rows, canvas->look.cell_aspect, field};
    const Area heading =
        area_take_top(&layout.image, by_speed ? field.rows >= LEAST_LEGEND_ROWS
                                              : captioned && text_width(picture->about) > 0 &&
                                                    field.rows >= LEAST_HEADED_ROWS);
    const Area room = layout.image;
    const bool ruled =
        picture->view.ruler && room.rows >= LEAST_RULED_ROWS && room.columns >= LEAST_RULED_COLUMNS;
    layout.viewport = ruled ? (Area){room.left + RULER_COLUMNS, room.top,
                                     room.columns - RULER_COLUMNS, room.rows - RULER_ROWS}
                            : room;
    if (shapes_need_room_below(picture))
        layout.viewport.rows -= (int)(ROOM_FOR_WEIGHT * layout.viewport.rows);
    layout.camera = aim_camera(canvas, layout.viewport, picture, &totals);
    if (picture->as_image) {
        camera_even_scales(&layout.camera, layout.cell_aspect);
        leave_for_image(canvas, layout.image);
    } else {
        draw_world(canvas, &layout, picture, ruled);
    }
    if (by_speed && heading.rows > 0)
        speeds_draw_legend(canvas, heading, speeds_band(picture));
    if (captioned)
        backdrop_draw_caption(canvas, field, &layout.camera, picture);
    if (field.columns >= LEAST_INSPECTED_COLUMNS)
        inspector_draw(canvas, field, &layout.camera, picture, &totals);
    status_draw(canvas, picture, &totals);
    return layout;
}
