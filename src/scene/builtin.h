/* The scenes in data/scenes, embedded when carom is built. */
#ifndef CAROM_SCENE_BUILTIN_H
#define CAROM_SCENE_BUILTIN_H

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *text;
    size_t length;
} Builtin;

/* The first is the default. */
extern const Builtin builtins[];
extern const size_t builtin_count;

#endif
