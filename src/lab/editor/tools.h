/* The keys and the mouse in draw mode. Enter at the cursor does what a click does. */
#ifndef CAROM_LAB_EDITOR_TOOLS_H
#define CAROM_LAB_EDITOR_TOOLS_H

#include "lab/lab.h"

ActionHandler tools_open;

/* These return false for what the mode leaves to the rest of the lab. */
bool tools_take_key(Lab *lab, Press key);
bool tools_take_mouse(Lab *lab, const Event *event);

Hints tools_hints(const Lab *lab);

/* The tool that one of the TOOL_BUTTONS stands for now: itself, or its twin if that is chosen. */
Tool tools_on_button(const Lab *lab, Tool button);

/* A button's place in the bar of tools, which has no rows if the screen is too low for it. */
Area tools_button(const Lab *lab, Tool button);

#endif
