/* The main loop: move the world, send a frame if the link can take one, wait for input. */
#ifndef CAROM_TUI_LOOP_H
#define CAROM_TUI_LOOP_H

#include "render/picture.h"
#include "scene/scene.h"
#include "tui/options.h"

/* Takes the scene and the world over, and returns when the user quits or a signal asks it to. */
bool tui_run(const TuiOptions *options, Scene *scene, World *world, Error *error);

/* The line of hints on the first screen. */
Hints tui_first_hints(void);

#endif
