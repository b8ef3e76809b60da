/* carom on a terminal. */
#ifndef CAROM_TUI_TUI_H
#define CAROM_TUI_TUI_H

#include "render/look.h"
#include "render/picture.h"
#include "scene/scene.h"

#define FASTEST_PLAYBACK 64.0

typedef struct {
    bool paused, color, mouse;
    bool unicode; /* the user's locale asks for UTF-8 */
    double speed, fps;
    Glyphs glyphs;
} TuiOptions;

/* Takes the scene and the world over, and returns when the user quits or a signal asks it to. */
bool tui_run(const TuiOptions *options, Scene *scene, World *world, const Error *warning,
             Error *error);

/* The line of hints on the first screen. */
Hints tui_first_hints(void);

#endif
