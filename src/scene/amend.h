/* Writes an edited start as changes to the scene file that it came from. */
#ifndef CAROM_SCENE_AMEND_H
#define CAROM_SCENE_AMEND_H

#include "scene/scene.h"

#include <stdio.h>

typedef struct {
    const World *built;  /* from the scene, with its overrides */
    const World *edited; /* the same at time 0, with the user's edits */
    const BallId *moved; /* the balls that the user put somewhere; others were only pushed aside */
    size_t moved_count;
} EditedStart;

typedef struct {
    char *text; /* the caller's to free; NULL if the scene's own cannot say it, or it has none */
    /* A ball whose fill had to be replaced by its balls, as no fill can give it; or NO_BALL. */
    BallId listed;
} Amendment;

/* Comments, order, units, ranges and fills stay. So what is drawn at random, and was not edited,
 * may be drawn differently when the file is opened. */
Amendment amend_scene(const Scene *scene, const EditedStart *start);

/* With the line ends, and any byte order mark, of the scene's file. */
void amend_write(FILE *out, const Scene *scene, const char *text);

#endif
