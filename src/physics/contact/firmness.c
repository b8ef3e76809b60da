#include "physics/contact/firmness.h"

#include "base/scalar.h"

#include <math.h>

static const double MOST_FIRMNESS = 1024;
static const double FEW_BALLS = 900;
static const double USUAL_FIRMNESS = 4;   /* for few balls... */
static const double UNEVEN_FIRMNESS = 16; /* ...and if some are far heavier than others */

static const double MOST_STRAIN = 0.1;
static const double LEAST_STRAIN = 0.004;
static const double RESTING_STRAIN = 0.025;
static const double URGENT_OVERLAP = 0.075;
static const double STEADY_BAND = 1.3;
static const double MARGIN = 1.2;

/* Factors in each span. The lasting firmness falls slowly, as a tall pile that is softened between
 * its bounces is pumped like a swing; and at rest it rises slowly, so that a pile does not heave.
 */
static const double SOFTENING = 1.25;
static const double LASTING_SOFTENING = 1.005;
static const double LASTING_FIRMING = 1.08;
static const double RESTING_FIRMING = 1.01;

static void set_value(Firmness *firmness, double value)
{
    firmness->lasting = clamp(firmness->lasting, firmness->least, MOST_FIRMNESS);
    firmness->value = clamp(value, firmness->lasting, MOST_FIRMNESS);
}

void firmness_reset(Firmness *firmness, uint32_t balls, double mass_ratio)
{
    /* Among few balls, the give of each contact is a larger share of the energy; and they can
     * afford more substeps. */
    firmness->least = floor(clamp(sqrt(FEW_BALLS / balls), 1,
                                  clamp(sqrt(mass_ratio) / 2, USUAL_FIRMNESS, UNEVEN_FIRMNESS)));
    set_value(firmness, firmness->value);
}

/* Each rise in firmness comes with some more sinking, so the limit tightens as it goes. */
double firmness_limit(const Firmness *firmness, double overlap)
{
    const double headroom =
        lesser((URGENT_OVERLAP - overlap) / (URGENT_OVERLAP - FIRMNESS_SLIGHT_OVERLAP), 1);
    return greater(headroom * MOST_STRAIN / sqrt(firmness->value), LEAST_STRAIN);
}

void firmness_bear(Firmness *firmness, double strain, double limit)
{
    if (strain > limit) {
        set_value(firmness, firmness->value * MARGIN * sqrt(strain / limit));
        strain = limit;
    }
    firmness->peak_strain = greater(firmness->peak_strain, strain);
}

void firmness_relax(Firmness *firmness, double limit, bool settled)
{
    const double wanted = settled ? lesser(limit, RESTING_STRAIN) : limit;
    const double needed = firmness->value * sqrt(firmness->peak_strain / wanted);
    /* Within a band it stays, or a pile would never be quite still. */
    const double aim = clamp(firmness->lasting, needed, needed * STEADY_BAND);
    firmness->lasting = clamp(aim, firmness->lasting / LASTING_SOFTENING,
                              firmness->lasting * (settled ? RESTING_FIRMING : LASTING_FIRMING));
    set_value(firmness, clamp(needed, firmness->value / SOFTENING, firmness->value));
    firmness->peak_strain = 0;
}
