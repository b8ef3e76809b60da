#include "lab/editor/tool_kinds.h"

/* clang-format off */
const ToolKind tool_kinds[TOOL_COUNT] = {
    [TOOL_MOVE] = {"m", "move", TOOL_MOVE, THING_NONE, ENDS_ON_RELEASE, "pick up", "put down",
                   .help = "a thing, a wall's end or a pulley"},
    [TOOL_BALL] = {"b", "ball", TOOL_SOURCE, THING_BALL, ENDS_AT_ONCE, "place", "place",
                   .help = "click, or drag out its radius"},
    [TOOL_SOURCE] = {"B", "source", TOOL_BALL, THING_SOURCE, ENDS_ON_RELEASE, "place",
                     "set the velocity", .help = "of balls: drag out their velocity"},
    [TOOL_WALL] = {"w", "wall", TOOL_ARC, THING_WALL, ENDS_ELSEWHERE, "start", "end the wall",
                   .help = "two ends, or type length and angle"},
    [TOOL_ARC] = {"W", "arc", TOOL_WALL, THING_ARC, ENDS_ELSEWHERE, "start", "end, then bend",
                  "two ends, then a point on it",
                  "an arc needs two ends, and a point that is not in line with them"},
    [TOOL_PEG] = {"p", "peg", TOOL_PLANET, THING_PEG, ENDS_AT_ONCE, "place", "place",
                  .help = "click, or drag out its radius"},
    [TOOL_PLANET] = {"P", "planet", TOOL_PEG, THING_PEG, ENDS_AT_ONCE, "place", "place",
                     .help = "a peg that attracts"},
    [TOOL_POCKET] = {"h", "pocket", TOOL_PROBE, THING_POCKET, ENDS_AT_ONCE, "place", "place",
                     .help = "a hole that takes balls away"},
    [TOOL_PROBE] = {"H", "probe", TOOL_POCKET, THING_PROBE, ENDS_ELSEWHERE, "start", "far corner",
                    "counts balls: two opposite corners",
                    "a probe needs two opposite corners"},
    [TOOL_LINK] = {"l", "link", TOOL_PULLEY, THING_LINK, ENDS_ELSEWHERE, "start", "end the link",
                   "a ball to another, or to a pivot",
                   "a link joins a ball to another, or to a point"},
    [TOOL_PULLEY] = {"L", "pulley", TOOL_LINK, THING_LINK, ENDS_ELSEWHERE, "start",
                     "pulley, or end on a ball", "a ball, each pulley, another ball",
                     "a string runs from a ball over pulleys to another ball, or to a point"},
    [TOOL_AIM] = {"v", "aim", TOOL_AIM, THING_NONE, ENDS_ON_RELEASE, "take arrow",
                  "set the velocity", .help = "drag a ball's velocity out of it"},
};
/* clang-format on */
