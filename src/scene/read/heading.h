/* The heading of a column in a ball table: which key it is, and in what unit. */
#ifndef CAROM_SCENE_HEADING_H
#define CAROM_SCENE_HEADING_H

#include "base/error.h"
#include "scene/keys.h"

typedef struct {
    const Key *key; /* NULL for a column of notes */
    /* To SI. Two factors, so that 250 cm is exactly 2.5. */
    double times, divided_by;
    bool has_unit;
    bool synonym;  /* it is not the key's own name, so it gives way to a column that has that */
    bool diameter; /* twice the radius */
} Heading;

/* Reads such as `mass`, `Mass (kg)`, `v_x [cm/s]`, `d (mm)` or `mass_g`. Fails on a unit that it
 * does not know, and on what looks like a key with a slip in it; `key` is set even then. */
bool heading_parse(const char *text, Heading *heading, Error *error);

/* Sets the factors, if the unit suits the heading's key. */
bool heading_take_unit(Heading *heading, const char *unit);

/* Says that the unit in `text` is not one for the heading's key, and returns false. */
bool heading_refuse_unit(const char *text, const Heading *heading, Error *error);

#endif
