/* The quantities that --plot names, and their record over a run. */
#ifndef CAROM_REPORT_PLOTTED_H
#define CAROM_REPORT_PLOTTED_H

#include "measure/quantities.h"
#include "render/image/plot_data.h"

typedef struct Plotted Plotted;

/* Takes names between commas, or NULL for the energies, and the world at time 0. Returns NULL if
 * they cannot be plotted. */
Plotted *plotted_new(const char *names, const World *world, double from, double until,
                     Error *error);
void plotted_free(Plotted *plotted);

void plotted_sample(Plotted *plotted, Engine *engine, const Gauge *gauge);
void plotted_archive(Plotted *plotted, Archive *archive);

/* Points into `plotted`. Of the energies shown by default, those that stayed 0 are left out. */
PlotData plotted_data(const Plotted *plotted);

#endif
