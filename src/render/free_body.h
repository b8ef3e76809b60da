/* The forces on one ball, as a textbook names them. */
#ifndef CAROM_RENDER_FREE_BODY_H
#define CAROM_RENDER_FREE_BODY_H

#include "physics/engine.h"

typedef enum {
    BODY_WEIGHT,
    BODY_NORMAL,
    BODY_FRICTION,
    BODY_TENSION,
    BODY_SPRING,
    BODY_DRAG,
    BODY_ATTRACTION,
    BODY_HAND,
    BODY_NET,
    BODY_FORCE_KINDS
} BodyForceKind;

typedef struct {
    const char *name, *letter;
    Color ink;
} BodyForceLook;

extern const BodyForceLook body_force_looks[BODY_FORCE_KINDS];

typedef struct {
    BodyForceKind kind;
    Vec2 value; /* N */
    Vec2 point; /* m, where it acts */
    Thing from; /* a ball, an obstacle or a link; else of kind THING_NONE */
    Side side;  /* SIDE_NONE unless it is from a side */
} BodyForce;

enum { MOST_BODY_FORCES = 24 };

typedef struct {
    BallId ball;
    BodyForce forces[MOST_BODY_FORCES]; /* if there are more, the greatest */
    size_t count;
    Vec2 net; /* N, of them all */
} FreeBody;

/* Fills in bodies of which only `ball` is set. What is too small to be more than the solver's error
 * is left out. */
void free_bodies_read(Engine *engine, FreeBody *bodies, size_t count);

#endif
