#include "render/panels/plots.h"

#include "base/scalar.h"
#include "render/panels/chart.h"
#include "render/panels/status.h"

enum { LEAST_ROWS_A_PLOT = 14 };

typedef struct {
    PlotList plots;
    int size, count; /* plots on a page, and pages */
    int shown;
} Pages;

/* A plot that no longer suits the world gives way to the next that does. */
static Pages pages_of(const World *world, const Records *records, const Measurements *measured,
                      Plot shown, int screen_rows)
{
    Pages pages = {.plots = graph_choices(world, records, measured),
                   .size =
                       int_max((screen_rows - status_rows(screen_rows)) / LEAST_ROWS_A_PLOT, 1)};
    const int plots = (int)pages.plots.count;
    pages.count = (plots + pages.size - 1) / pages.size;
    pages.size = (plots + pages.count - 1) / pages.count;
    int index = 0;
    while (index + 1 < plots && pages.plots.items[index] < shown)
        index++;
    pages.shown = index / pages.size;
    return pages;
}

Plot plots_turn_page(const World *world, const Records *records, const Measurements *measured,
                     Plot shown, int step, int screen_rows)
{
    const Pages pages = pages_of(world, records, measured, shown, screen_rows);
    const int page = shown != PLOT_NONE ? pages.shown + step : step > 0 ? 0 : pages.count - 1;
    const int first = page * pages.size;
    return page < 0 || page >= pages.count ? PLOT_NONE : pages.plots.items[first];
}

static PlotList plots_of_page(const Pages *pages)
{
    PlotList page = {0};
    const int first = pages->shown * pages->size;
    for (int i = first; i < int_min(first + pages->size, (int)pages->plots.count); i++)
        page.items[page.count++] = pages->plots.items[i];
    return page;
}

PlotList plots_open_page(const Picture *picture, int screen_rows)
{
    const Pages pages = pages_of(picture->world, picture->records, picture->measured,
                                 picture->view.plot, screen_rows);
    return plots_of_page(&pages);
}

void plots_draw(Canvas *canvas, Area area, const Picture *picture)
{
    const Pages pages = pages_of(picture->world, picture->records, picture->measured,
                                 picture->view.plot, canvas->rows);
    const PlotList page = plots_of_page(&pages);
    const int count = int_min((int)page.count, area.rows / CHART_LEAST_ROWS);
    char note[32] = "";
    if (pages.count > 1)
        snprintf(note, sizeof note, "%d/%d", pages.shown + 1, pages.count);
    for (int i = 0; i < count; i++) {
        const int rows = area.rows / count;
        Graph graph = graph_of(picture, page.items[i]);
        chart_draw(canvas, (Area){area.left, area.top + i * rows, area.columns, rows}, &graph,
                   i == 0 ? note : "");
        graph_free(&graph);
    }
}
