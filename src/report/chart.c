#include "report/chart.h"

#ifdef HAVE_IMAGES
#include "render/image/plot.h"
#endif

static bool check(const QuantityColumns *columns, Error *error)
{
    if (columns->count > MOST_PLOT_CURVES)
        return error_set(error, "a plot holds at most %d curves", MOST_PLOT_CURVES);
    PlotData data = {.count = columns->count};
    for (size_t i = 0; i < columns->count; i++) {
        if (columns->items[i].quantity.id == QUANTITY_SOLVER)
            return error_set(error, "solver cannot be plotted, as it is no number");
        data.curves[i].dimension = quantity_dimension(columns->items[i].quantity);
    }
    const Dimension *panels[MOST_PLOT_CURVES];
    return plot_data_panels(&data, panels) <= MOST_PLOT_PANELS ||
           error_set(error, "a plot holds at most %d panels, and each unit needs its own",
                     MOST_PLOT_PANELS);
}

bool chart_check(const QuantityColumns *columns, Error *error)
{
    const bool good = check(columns, error);
    error->usage = !good;
    return good;
}

bool chart_parse_against(QuantityColumns *against, const char *name, const World *world,
                         Error *error)
{
    if (!name || (columns_parse(against, name, world, error) && check(against, error) &&
                  (against->count == 1 || error_set(error, "give one quantity"))))
        return true;
    error->usage = true;
    return error_prefix(error, "--against");
}

Dimension chart_dimension_of(const QuantityColumn *column)
{
    Dimension dimension = *quantity_dimension(column->quantity);
    dimension.name = column->name;
    return dimension;
}

bool chart_write(const PlotData *data, ImageSpec image, FILE *out, Error *error)
{
#ifdef HAVE_IMAGES
    ImageSurface surface = surface_open(image, out);
    plot_draw(&surface, data);
    return surface_finish(&surface, error);
#else
    (void)data, (void)image, (void)out;
    return image_check_support(error);
#endif
}
