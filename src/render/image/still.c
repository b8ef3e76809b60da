#include "render/image/still.h"

#include "render/image/framing.h"
#include "render/image/page.h"
#include "render/image/panels.h"
#include "render/panels/inspector.h"
#include "render/panels/plots.h"
#include "render/panels/readouts.h"
#include "render/speeds.h"

static const Vec2 CELL = {7.5, 15};      /* in the surface's units */
static const double CROWDED_UNIT = 0.75; /* of the usual, where the card must share the image */
static const double PLOT_SHARE = 0.45;   /* of the width */
static const double LEAST_CARD_RADIUS = 0.06; /* of the view's height, for the larger of the pair */

/* What the panels leave. */
typedef struct {
    Area world, plots, momenta;
} Rooms;

static Rooms dock_panels(Canvas *canvas, const Picture *picture)
{
    const World *world = picture->world;
    const Totals totals = totals_of(world);
    const bool plotted = picture->view.plot != PLOT_NONE && picture->records;
    const int plot_columns = plotted ? (int)(PLOT_SHARE * canvas->columns) : 0;
    Rooms rooms = {.world = {0, 0, canvas->columns, canvas->rows}};
    if (!picture->card)
        rooms.plots = area_take_right(&rooms.world, plot_columns);
    rooms.world = readouts_draw(canvas, rooms.world, picture, &totals, &rooms.momenta);
    if (picture->card)
        rooms.plots = area_take_right(&rooms.world, plot_columns);
    if (picture->view.by_speed)
        speeds_draw_legend(canvas, area_take_bottom(&rooms.world, 2), speeds_band(picture));
    const int inspected = picture->view.table ? 0 : inspector_rows(picture, &totals);
    if (inspected > 0) {
        const Area strip =
            plotted ? area_take_bottom(&rooms.world, int_min(inspected + 1, rooms.world.rows / 2))
                    : area_take_right(&rooms.world, INSPECTOR_COLUMNS + 2);
        const Camera camera = camera_fit(world, NULL, strip, canvas->look.cell_aspect, 1, NULL);
        inspector_draw(canvas, area_inset(strip, 1, 0), &camera, picture, &totals);
    }
    return rooms;
}

/* Makes a part of the surface stand for all of it, until cairo_restore. */
static ImageSurface enter(const ImageSurface *surface, Vec2 cell, Area area)
{
    const Vec2 corner = {round(area.left * cell.x), round(area.top * cell.y)};
    ImageSurface part = *surface;
    part.spec.width = (int)(round((area.left + area.columns) * cell.x) - corner.x);
    part.spec.height = (int)(round((area.top + area.rows) * cell.y) - corner.y);
    cairo_save(surface->cairo);
    cairo_translate(surface->cairo, corner.x, corner.y);
    cairo_rectangle(surface->cairo, 0, 0, part.spec.width, part.spec.height);
    cairo_clip(surface->cairo);
    return part;
}

/* At a card, close enough to see the pair, however small the balls are. */
static Bounds view_of(const Picture *picture)
{
    const Bounds whole = page_bounds(picture);
    Picture aimed = *picture;
    if (picture->card) {
        const double radius = greater(picture->card->a.radius, picture->card->b.radius);
        const double height = greater(whole.high.y - whole.low.y, (whole.high.x - whole.low.x) / 4);
        aimed.view.zoom =
            greater(picture->view.zoom, lesser(LEAST_CARD_RADIUS * height / radius, 1e6));
        aimed.view.centre = picture->card->point;
        aimed.view.follow = false;
    }
    return framing_view(&aimed, whole);
}

static void draw_plots(const ImageSurface *surface, Vec2 cell, Area area, const Picture *picture,
                       int screen_rows)
{
    const PlotList page = plots_open_page(picture, screen_rows);
    for (int i = 0; i < (int)page.count; i++) {
        const int rows = area.rows / (int)page.count;
        const ImageSurface part =
            enter(surface, cell, (Area){area.left, area.top + i * rows, area.columns, rows});
        Graph graph = graph_of(picture, page.items[i]);
        panels_draw_graph(&part, &graph);
        graph_free(&graph);
        cairo_restore(surface->cairo);
    }
}

bool still_write(ImageSpec spec, const Picture *picture, int screen_rows, FILE *out, Error *error)
{
    const Caption caption = framing_caption(picture, rules_step(&picture->world->rules));
    ImageSurface surface = surface_open(spec, out);
    if (picture->card && (picture->view.table || picture->view.plot != PLOT_NONE))
        surface.unit *= CROWDED_UNIT;
    const int columns = (int)lesser(round(spec.width / (CELL.x * surface.unit)), MOST_CANVAS_SIDE);
    const int rows = (int)lesser(round(spec.height / (CELL.y * surface.unit)), MOST_CANVAS_SIDE);
    const Vec2 cell = {(double)spec.width / columns, (double)spec.height / rows};
    Canvas canvas = {0};
    canvas_reset(&canvas, columns, rows,
                 (Look){GLYPHS_QUAD, DEPTH_DIRECT, .cell_aspect = cell.y / cell.x});
    const Rooms rooms = dock_panels(&canvas, picture);
    const ImageSurface part = enter(&surface, cell, rooms.world);
    page_draw(&part, picture, &(Page){.view = view_of(picture), .caption = caption.text});
    cairo_restore(surface.cairo);
    panels_draw_text(&surface, cell, &canvas);
    if (rooms.momenta.columns > 0) {
        const Momenta momenta =
            momenta_lay_out(area_inset(rooms.momenta, 1, 0), canvas.look.cell_aspect, picture->card,
                            picture->view.figures);
        panels_draw_momenta(&surface, cell, &momenta);
    }
    if (rooms.plots.columns > 0)
        draw_plots(&surface, cell, rooms.plots, picture, screen_rows);
    canvas_free(&canvas);
    return surface_finish(&surface, error);
}
