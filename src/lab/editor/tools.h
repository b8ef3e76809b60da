/* The keys and the mouse in draw mode. Enter at the cursor does what a click does. */
#ifndef CAROM_LAB_EDITOR_TOOLS_H
#define CAROM_LAB_EDITOR_TOOLS_H

#include "lab/lab.h"

typedef struct {
    Press key;
    const char *name;
    const char *begin, *end; /* what Enter does; with no `end`, it does it all at once */
} ToolKind;

extern const ToolKind tool_kinds[TOOL_COUNT];

ActionHandler tools_open;

/* These return false for what the mode leaves to the rest of the lab. */
bool tools_take_key(Lab *lab, Press key);
bool tools_take_mouse(Lab *lab, const Event *event);

Hints tools_hints(const Lab *lab);

/* A tool's place in the bar of tools, which has no rows if the screen is too low for it. */
Area tools_button(const Lab *lab, Tool tool);

#endif
