/* A key of --set that takes one value after another. */
#ifndef CAROM_RUN_VARIABLE_H
#define CAROM_RUN_VARIABLE_H

#include "measure/dimension.h"
#include "scene/names.h"

typedef struct {
    const char *name; /* as it was typed */
    const Key *key;
    Subject subject;
    Range range;       /* if there is no list */
    const char **list; /* of the values as they were typed, or NULL */
    double *numbers;   /* of the list; NaN for a value that is no single number */
    uint64_t count;
    bool counted; /* the range says how many values it has */
} Variable;

typedef struct {
    char text[2 * LONGEST_TEXT + NUMBER_ROOM];
} EditText;

/* Reads KEY=a..b, KEY=a..b:N or KEY=a,b,c, and checks every value. It lives in the scene's pool. */
bool variable_parse(const char *text, Scene *scene, Variable *variable, Error *error);

/* That a range of whole numbers has steps of whole numbers. */
bool variable_check_steps(const Variable *variable, Error *error);

/* In SI units; NaN for a word. */
double variable_number(const Variable *variable, uint64_t index);

/* The number, or else the value as it was typed. It may be kept in `scratch`. */
const char *variable_text(const Variable *variable, uint64_t index, NumberText *scratch);

/* KEY=VALUE */
EditText variable_edit(const Variable *variable, const char *value);

/* For the axis of a plot. */
Dimension variable_dimension(const Variable *variable);

#endif
