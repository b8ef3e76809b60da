/* How many times shorter than usual the substeps are. Contacts stiffen with the square of that, and
 * a load passes through more of them in a given time; so it follows the load.
 *
 * The measure of a load is its strain: how far it would move a ball in a calm substep, in radii. A
 * contact sinks by about that much while the load builds up, and by a third of it at rest. */
#ifndef CAROM_PHYSICS_CONTACT_FIRMNESS_H
#define CAROM_PHYSICS_CONTACT_FIRMNESS_H

#include <stdbool.h>
#include <stdint.h>

/* Over the smaller radius. A slighter one makes no difference, and need not be measured. */
#define FIRMNESS_SLIGHT_OVERLAP 0.03

typedef struct {
    double value;
    double lasting; /* what the loads have needed for some time; `value` soon falls back to it */
    double least;
    double peak_strain; /* in this span */
} Firmness;

/* Takes in the balls of a new or changed world. */
void firmness_reset(Firmness *firmness, uint32_t balls, double mass_ratio);

/* The strain that is tolerated, with the deepest overlap that there is. */
double firmness_limit(const Firmness *firmness, double overlap);

/* After each substep: firms up at once if the strain is past the `limit`. */
void firmness_bear(Firmness *firmness, double strain, double limit);

/* After each span: moves towards what its loads needed. */
void firmness_relax(Firmness *firmness, double limit, bool settled);

#endif
