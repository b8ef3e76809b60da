/* The histogram of the balls' speeds, beside the Maxwell-Boltzmann distribution. */
#ifndef CAROM_RENDER_PANELS_MAXWELL_H
#define CAROM_RENDER_PANELS_MAXWELL_H

#include "render/panels/curves.h"

/* `temperature` is kT, in joules. */
Graph maxwell_graph(const World *world, double temperature);

#endif
