/* A lab that is driven by scripted keys and a clock of the test's own, with no terminal. */
#ifndef CAROM_TESTS_DESK_H
#define CAROM_TESTS_DESK_H

#include "lab/draw.h"
#include "lab/update.h"
#include "tui/input.h"
#include "worlds.h"

typedef struct {
    Lab *lab;
    Input input;
    Canvas canvas;
    int columns, rows;
    Depth depth;
    double now;
} Desk;

/* Paused, at 80x24, in ASCII without colour. Takes a built-in name, or a description for scene_of.
 */
Desk desk_open(const char *name);
void desk_close(Desk *desk);

/* Takes the bytes that a terminal would send, and finishes what they start. */
void desk_type(Desk *desk, const char *bytes);

/* Lets real time pass, in frames of `frame` seconds. */
void desk_wait(Desk *desk, double seconds, double frame);

/* `button` and `final` are those of a mouse report; the place is in the world. */
void desk_mouse(Desk *desk, int button, Vec2 place, char final);

char *desk_screen(Desk *desk);
const World *desk_world(Desk *desk);

char *canvas_text(const Canvas *canvas);

/* A scene, the keys to type, and what the screen must then show, with nothing cut short. */
void desk_assert_script(const char *const script[3]);

#endif
