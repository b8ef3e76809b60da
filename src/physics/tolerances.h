/* The constants that decide what the solvers answer. Lengths are in radii of the smaller ball, so a
 * scene in micrometres behaves like one in kilometres. Any other number in a solver sizes a grid or
 * a list, picks the quicker of two ways, or bounds round-off. */
#ifndef CAROM_PHYSICS_TOLERANCES_H
#define CAROM_PHYSICS_TOLERANCES_H

/* Impacts. */

/* A gap this small is the round-off of a touch, so hits across such gaps are simultaneous. */
#define TOUCHING 1e-9
/* A speed below this share of those around it is their round-off. */
#define SPEED_ROUND_OFF 1e-13
/* Hits have collapsed once restitution has cut their rebound by e to this power. */
#define COLLAPSE_DECAY 8.0
/* Elastic hits in a row that are a jam, besides the pi sqrt(M/m) that turn a heavy ball back. */
#define JAM_HITS 1000.0
/* The sweeps after which an iterative solve has shown that it has no solution, as in a crush. */
#define MOST_SWEEPS 2000
/* Over its depth, the lift that clears a joint ball of a corner is sqrt 2. Past this it is wedged.
 */
#define FARTHEST_LIFT 1.5

/* Rest. */

/* A plastic ball that would rise or fly no farther than this is coming to rest. */
#define SHORT_FLIGHT 2e-2
/* The same for an elastic one, which is followed for as long as that takes a few hits a substep. */
#define TINY_FLIGHT 1e-5
/* An end that stands out less than this from a track is part of its joint, and is not hit. */
#define SEAM 1e-2
/* How far a ball of a sleeping pile might have gone between two looks, at its speed or by its net
 * force. That leaves it in balance to 2e-4 of its weight. */
#define STILLNESS 3e-5
/* The time between two looks for islands that can sleep; about a third of a pile's sway. */
#define CALM_SUBSTEPS_A_LOOK 24

/* Lasting contacts. */

/* The sweeps of a plain substep. Over-relaxing pairs by w makes a pile w / (2 - w) times as stiff,
 * but from about 1.5 a smooth one rings. */
#define PLAIN_SWEEPS 2
#define OVER_RELAXATION 1.45
/* Those of a thorough one ring only from about 1.6. In all they are 2.6 times as stiff, so it can
 * be longer by the root of that, for the same give. */
#define THOROUGH_SWEEPS 4
#define THOROUGH_OVER_RELAXATION 1.55
#define THOROUGH_LENGTH 1.6
/* Without it, friction would give more than in a plain one, and a rough pile settle later. */
#define THOROUGH_SLIP_OVER_RELAXATION 1.2
/* A contact's overlap at rest, over how far its load would move a ball in a plain substep. The
 * sweeps alone give a half of this, and the rest damps a pile's sway. */
#define GIVE 0.2
/* The share of a wrong overlap that a calm substep takes away. */
#define EASING 0.1
/* Contacts lose all their load at the rate at which they give back this much in a calm substep, of
 * the energy that would lift the balls by a radius: an impact that they have absorbed must not
 * bounce. */
#define REBOUND 5e-3
/* The sweeps that find the loads of a scene that begins at rest. */
#define FIRST_SWEEPS 64

/* Links. */

/* A link's stretch, over how far its tension would move all linked balls in the first substep. With
 * none, two links in line would bear a load across them only by an infinite tension. */
#define LINK_GIVE 1e-4

/* The substep: the tolerance on overlap. */

/* Its length with no load, in the time that a typical ball takes to fall by about its radius. */
#define CALM_SUBSTEP 0.016
/* Up to one ball in so many may be a speck, and not count as typical. */
#define BALLS_A_SPECK 50
/* The give that a pile is left with. No contact pushes harder than at twice this overlap unless it
 * is loaded. */
#define RESTING_OVERLAP 0.009
/* A pile with this much give is soft: it sways, and its give is several times the fall in a
 * thorough substep, and so hides that one's error. */
#define SOFT_GIVE (RESTING_OVERLAP / 4)
/* The overlap that no contact is to reach. Half of it may be give. */
#define MOST_OVERLAP 0.04
/* The share of that which is taken to be left, if a scene came with a deeper overlap. */
#define LEAST_ROOM 0.01
/* The shares by which a calm substep shortens under a lasting load, and lengthens when that has
 * gone. Faster, a pile would heave, or be pumped like a swing. */
#define STIFFENING 6e-3
#define SOFTENING 1e-3

/* The substep: the tolerance on error. */

/* The radians that a link, a spring or a ball in a hollow turns in one. */
#define TURN_A_SUBSTEP 0.008
/* The same for a light ball that shakes between taut links, which holds little of the energy. */
#define SHAKE_A_SUBSTEP 0.2
/* How far a typical ball flies in one. */
#define FLIGHT_A_SUBSTEP 0.3
/* It shortens this much more than it must, and lengthens only when the square of this is to spare.
 */
#define SUBSTEP_MARGIN 1.15
/* The factor by which it then lengthens in each. */
#define SUBSTEP_GROWTH 1.05
/* In seconds, where nothing moves or falls, and so nothing gives a time. */
#define TIMELESS_SUBSTEP 2e-3

#endif
