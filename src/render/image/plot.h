/* Draws curves, fit to print. */
#ifndef CAROM_RENDER_IMAGE_PLOT_H
#define CAROM_RENDER_IMAGE_PLOT_H

#include "render/image/plot_data.h"
#include "render/image/surface.h"

void plot_draw(const ImageSurface *surface, const PlotData *data);

#endif
