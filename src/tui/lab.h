/* Everything that the user is working with. It knows no terminal and reads no clock, so tests can
 * drive it directly. `now` is real time, in seconds. */
#ifndef CAROM_TUI_LAB_H
#define CAROM_TUI_LAB_H

#include "render/screen.h"
#include "timeline/player.h"
#include "tui/dialog.h"
#include "tui/hand.h"
#include "tui/playback.h"
#include "tui/tui.h"

enum { MOST_WAITING = 4096 };

typedef enum { NOTICE_NEWS, NOTICE_PROBLEM } NoticeKind;

typedef struct {
    Error text;
    NoticeKind kind;
    double played; /* s of running since it appeared */
} Notice;

/* Typed edits that no file has. */
typedef struct {
    bool balls, world;
} Unsaved;

struct Lab {
    Scene scene;
    Player *player;
    Playback playback;
    double usual_gravity; /* m/s², which `g` and `G` step around */
    View view;
    Glyphs glyphs;
    Layout layout; /* of the last frame */
    Hand hand;
    Dialog dialog;
    Notice notice;
    Unsaved unsaved;
    char saved_as[FIELD_BYTES];
    /* While a step, a rewind or a search is under way, events wait for the moment it leads to. */
    bool seeking;
    double seeking_since;
    size_t commands_before_seeking;
    Event waiting[MOST_WAITING];
    size_t waiting_count;
    bool changed; /* since the last frame */
    bool quit;
};

/* Takes the scene and the world over. */
Lab *lab_new(const TuiOptions *options, Scene *scene, World *world);
void lab_free(Lab *lab);

/* Starts again from this world, which it takes over. */
void lab_restart(Lab *lab, World *world);

/* The same, with another scene and a fresh view. */
void lab_open(Lab *lab, Scene *scene, World *world);

void lab_take_event(Lab *lab, const Event *event, double now);

/* Sets the world's goal by the clock. lab_work then gets there, a slice at a time. */
void lab_advance(Lab *lab, double now);
void lab_work(Lab *lab, double now);

bool lab_is_running(const Lab *lab);
bool lab_is_busy(const Lab *lab);
bool lab_wants_frame(const Lab *lab, double now);

/* Draws on a blank canvas. */
void lab_draw(Lab *lab, Canvas *canvas);

void lab_notify(Lab *lab, NoticeKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Makes a change, or shows why it cannot be made. */
bool lab_command(Lab *lab, const Command *command);

/* The selected ball's index, or NO_INDEX. */
uint32_t lab_selected(const Lab *lab);

#endif
