/* The state of draw mode. A gesture runs from an anchor to the cursor, and changes nothing until it
 * ends, as one command. */
#ifndef CAROM_LAB_EDITOR_DRAWING_H
#define CAROM_LAB_EDITOR_DRAWING_H

#include "base/vec2.h"
#include "physics/model/thing.h"

typedef enum {
    TOOL_MOVE,
    TOOL_BALL,
    TOOL_WALL,
    TOOL_PEG,
    TOOL_POCKET,
    TOOL_LINK,
    TOOL_AIM,
    /* Each of these shares the button of one above, and its key with Shift. */
    TOOL_SOURCE,
    TOOL_ARC,
    TOOL_PLANET,
    TOOL_PROBE,
    TOOL_PULLEY,
    TOOL_COUNT
} Tool;

enum { TOOL_BUTTONS = TOOL_SOURCE, MOST_WAYPOINTS = 16 };

typedef struct {
    bool open;
    Tool tool;
    Vec2 anchor;                    /* m */
    Thing held;                     /* what is moved, aimed or linked */
    uint32_t corner;                /* of a held wall, or WHOLE_PART */
    double lookahead;               /* s: the arrows keep their scale while one is aimed */
    Vec2 waypoints[MOST_WAYPOINTS]; /* m: a string's pulleys, or an arc's other end */
    uint32_t waypoint_count;
} Gesture;

typedef struct {
    bool on;
    bool unsnapped;
    bool button_down;
    Tool tool;
    Vec2 cursor;     /* m */
    Thing part;      /* selected, unless a ball is */
    Gesture gesture; /* an arrow may be aimed with the mode off */
} Drawing;

#endif
