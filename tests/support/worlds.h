/* Worlds from short descriptions, and ways to run and compare them. */
#ifndef CAROM_TESTS_WORLDS_H
#define CAROM_TESTS_WORLDS_H

#include "physics/collide/impact.h"
#include "physics/collide/pairs.h"
#include "physics/engine.h"
#include "physics/model/totals.h"
#include "scene/scene.h"
#include "test.h"

/* "gravity=1 | x=2 vx=3 | count=5": the world's keys, then a ball or, with a count, a fill.
 * Any other section starts with its header: "| [wall] points=\"0,6 7,2\" | [left] to=5". */
Scene scene_of(const char *description);
World world_of(const char *description);
Engine engine_of(const char *description);

/* Balls of radius 0.4 to 0.6 on a lattice, in a box 40 wide, everything scaled by `unit`. */
char *pile_of(int count, double restitution, double unit);

/* Builds a scene that must be valid. */
World build(const Scene *scene);

const World *run_to(Engine *engine, double time);

/* Asserts that a scene's run fails by `time`, and returns the message. */
char *failure_of(const char *description, double time);

double drift_of(const World *world);
double top_speed(const World *world);

/* Of every bit of the balls, the time and the ledger. */
uint64_t fingerprint(const World *world);

#endif
