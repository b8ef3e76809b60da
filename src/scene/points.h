/* A wall's points as text: x,y pairs between blanks. */
#ifndef CAROM_SCENE_POINTS_H
#define CAROM_SCENE_POINTS_H

#include "base/error.h"
#include "base/pool.h"
#include "physics/model/part.h"

#include <stdio.h>

bool points_parse(const char *text, TextPool **pool, Polyline *line, Error *error);
void points_write(FILE *out, Polyline line);

#endif
