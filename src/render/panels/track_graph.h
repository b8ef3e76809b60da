/* The measured tracks in the screen's plots. */
#ifndef CAROM_RENDER_PANELS_TRACK_GRAPH_H
#define CAROM_RENDER_PANELS_TRACK_GRAPH_H

#include "render/panels/curves.h"
#include "scene/measurements.h"

/* Gives the curve its ball's samples along one axis: their positions, or unless `residuals` is
 * NULL those. The graph grows to hold them. */
void track_graph_add(Graph *graph, Curve *curve, const Measurements *measured, BallId ball,
                     Axis axis, const Vec2 *residuals);

#endif
