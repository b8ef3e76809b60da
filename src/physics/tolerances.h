/* The constants that decide what the solvers answer. None has a unit: lengths are in radii of the
 * smaller ball, and times in the characteristic time. Any other constant in a solver only sizes a
 * grid or a list, or picks between two ways to the same result. */
#ifndef CAROM_PHYSICS_TOLERANCES_H
#define CAROM_PHYSICS_TOLERANCES_H

/* Impacts. */

/* A gap this small is the round-off of a touch, so hits across such gaps are simultaneous. */
#define TOUCHING 1e-9
/* A speed below this share of those around it is their round-off. */
#define SPEED_ROUND_OFF 1e-13
/* An inelastic hit after a shorter flight may be part of a collapse. */
#define SHORT_FLIGHT 1e-2
/* Too small to follow as a bounce, even at restitution 1. */
#define TINY_FLIGHT 1e-5
/* Hits have collapsed once restitution has cut their rebound by e to this power. */
#define COLLAPSE_DECAY 8.0
/* Elastic hits in a row that are a jam, besides the pi sqrt(M/m) that turn a heavy ball back. */
#define JAM_HITS 1000.0
/* The sweeps after which an iterative solve has shown that it has no solution, as in a crush. */
#define MOST_SWEEPS 2000
/* A pivot that has lost all but this share of itself belongs to a redundant link. */
#define REDUNDANT_PIVOT 1e-10

#endif
