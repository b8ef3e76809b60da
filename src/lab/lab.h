/* Everything that the user is working with. It knows no terminal and reads no clock, so tests can
 * drive it directly. */
#ifndef CAROM_LAB_LAB_H
#define CAROM_LAB_LAB_H

#include "lab/dialog/dialog.h"
#include "lab/editor/drawing.h"
#include "lab/event.h"
#include "lab/filming.h"
#include "lab/folder.h"
#include "lab/manometer.h"
#include "lab/playback.h"
#include "render/screen.h"
#include "scene/scene.h"
#include "timeline/journal.h"
#include "timeline/player.h"

enum { MOST_WAITING = 4096 };

typedef enum { NOTICE_NEWS, NOTICE_PROBLEM } NoticeKind;

typedef struct {
    Error text;
    NoticeKind kind;
    size_t warnings; /* of the scene, all shown in place of the text; or 0 */
    double played;   /* s of running since it appeared */
} Notice;

/* Edits that no file has, apart from those that are marked in the history. */
typedef struct {
    bool balls, world;
} Unsaved;

/* In simulated seconds: nothing has been seen to move since the one, and nothing is due until the
 * other. */
typedef struct {
    double since, until;
} Rest;

enum { REMEMBERED_MOVES = 32 };

typedef struct {
    double when; /* s, real */
    Vec2 place;  /* in cells, so that a moving camera does not add to a throw */
} PointerMove;

/* What the mouse holds. */
typedef struct {
    BallId ball;       /* under the button; NO_BALL when it is up */
    bool moved;        /* it is a drag, not a click */
    bool gripping;     /* the world knows of it */
    bool commanded;    /* this drag has changed the world already */
    uint32_t arc_link; /* the id of the link on whose arc the ball is kept, or 0 */
    Vec2 offset;       /* m, from the pointer to the ball's centre */
    PointerMove moves[REMEMBERED_MOVES]; /* a ring */
    size_t move_count;
} Hand;

struct Lab {
    Scene scene;
    Player *player;
    Playback playback;
    Misfit misfit;       /* of the run from its start, with no command */
    char tracks_end[64]; /* the condition on which it pauses there */
    const char *tracks_stop;
    Rest rest;
    Manometer manometer;
    WatchRequest watching;    /* where it names nothing to show, the scene does */
    double usual_gravity;     /* m/s², which `g` and `G` step around */
    double start_temperature; /* J, which a side is warm or cold against */
    View view;
    Glyphs glyphs;
    Layout layout; /* of the last frame */
    Hand hand;
    Drawing drawing;
    Journal journal;
    Dialog dialog;
    Menu menu;
    Notice notice;
    Unsaved unsaved;
    Command postponed; /* until a question is answered */
    Override postponed_override;
    char saved_as[FIELD_BYTES];
    char exported_as[FIELD_BYTES];
    ImageSpec image;  /* the size and the theme of what is exported */
    Filming *filming; /* or NULL */
    FileStamp opened_file, saved_file;
    bool saved_present; /* the last save was of the present, not the start */
    bool from_menu;     /* so the scene's warnings were not printed for the shell */
    /* While a step, a rewind or a search is under way, events wait for the moment it leads to. */
    bool seeking;
    double seeking_since;
    size_t commands_before_seeking;
    Event waiting[MOST_WAITING];
    size_t waiting_count;
    bool changed; /* since the last frame */
    bool quit;
    bool interrupted; /* it quit on Ctrl-C */
};

/* `which` is the place of the key that was pressed among the action's keys. */
typedef void ActionHandler(Lab *lab, int which);

/* Takes the scene and the world over. It starts running, in real time and in ASCII. */
Lab *lab_new(Scene *scene, World *world);
void lab_free(Lab *lab);

/* Starts again from this world, which it takes over. */
void lab_restart(Lab *lab, World *world);

/* The same, with another scene and a fresh view. */
void lab_open(Lab *lab, Scene *scene, World *world);

/* Shows these quantities and stops at these conditions, until another scene is opened. */
void lab_watch(Lab *lab, WatchRequest request);

bool lab_is_running(const Lab *lab);

/* Simulated seconds for each real one, while it runs. */
double lab_rate(const Lab *lab);

void lab_notify(Lab *lab, NoticeKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Shows the error, and returns false. */
bool lab_refuse(Lab *lab, const Error *error);

/* Until then the layout has no camera. */
bool lab_has_been_drawn(const Lab *lab);

/* The selected ball's index, or NO_INDEX; and its id, or NO_BALL. */
uint32_t lab_selected(const Lab *lab);
BallId lab_selected_id(const Lab *lab);

/* The selected ball or part, if it is still there; else of THING_NONE. */
Thing lab_selection(const Lab *lab);

/* A part can be selected only in draw mode. */
void lab_select(Lab *lab, Thing thing);

#endif
