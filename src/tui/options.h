/* What the command line says about the screen. */
#ifndef CAROM_TUI_OPTIONS_H
#define CAROM_TUI_OPTIONS_H

#include "lab/playback.h"
#include "render/image/format.h"
#include "render/look.h"
#include "render/picture.h"
#include "timeline/watch.h"

typedef struct {
    bool paused, color, mouse;
    bool unicode; /* the user's locale asks for UTF-8 */
    double speed, fps;
    Glyphs glyphs;
    Vectors vectors;
    Theme theme;
    Figures figures;
    ImageSpec image;
    WatchRequest watch;
    Error notice; /* for the first frame; it may be empty */
} TuiOptions;

#endif
