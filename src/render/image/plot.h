/* Draws curves over time, fit to print. */
#ifndef CAROM_RENDER_IMAGE_PLOT_H
#define CAROM_RENDER_IMAGE_PLOT_H

#include "render/image/plot_data.h"
#include "render/image/sheet.h"

void plot_draw(const Sheet *sheet, const PlotData *data);

#endif
