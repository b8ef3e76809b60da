/* The tools of draw mode. One table drives their keys, buttons, hints and help. */
#ifndef CAROM_LAB_EDITOR_TOOL_KINDS_H
#define CAROM_LAB_EDITOR_TOOL_KINDS_H

#include "lab/editor/drawing.h"

/* What ends a gesture. */
typedef enum {
    ENDS_AT_ONCE,    /* Enter, or a click or a drag */
    ENDS_ON_RELEASE, /* a second Enter, or a click or a drag */
    ENDS_ELSEWHERE,  /* a second Enter, a second click, or a drag */
} GestureEnding;

typedef struct {
    const char *key, *name;
    Tool twin; /* that shares its button; or itself */
    ThingKind makes;
    GestureEnding ending;
    const char *begin, *end; /* what Enter does */
    const char *help;
    const char *failure; /* why a gesture has made nothing */
} ToolKind;

extern const ToolKind tool_kinds[TOOL_COUNT];

#endif
