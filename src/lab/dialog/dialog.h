/* Help, the menu, typed lines, the form and questions. While one is open, time stands still. */
#ifndef CAROM_LAB_DIALOG_DIALOG_H
#define CAROM_LAB_DIALOG_DIALOG_H

#include "lab/dialog/field.h"
#include "lab/dialog/menu.h"
#include "lab/event.h"

enum { MOST_FIELDS = 40 };

typedef enum {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_MENU,
    DIALOG_LINE,
    DIALOG_SAVE,
    DIALOG_EXPORT,
    DIALOG_PROGRESS, /* of a movie, which is given up when this is closed */
    DIALOG_FORM,
    DIALOG_QUESTION
} DialogKind;

/* A dialog only hands the lab on to its `accept`. */
typedef struct Lab Lab;

/* Called on Enter, or on yes. Returns whether the dialog is done with. */
typedef bool DialogAccept(Lab *lab);

typedef struct {
    DialogKind kind;
    DialogAccept *accept;
    Field fields[MOST_FIELDS];
    size_t field_count;
    size_t focus;    /* in the help, the first row shown */
    int page;        /* of the help; it counts on past either end */
    Menu *menu;      /* which the one field filters */
    bool of_present; /* the present is to be saved, not the start */
    bool strobe;     /* a strobe picture is to be saved, not the view */
    const char *example;
    char question[256];
    double progress;       /* from 0 to 1 */
    bool interrupt_agrees; /* Ctrl-C raised the question, so a second one is yes */
} Dialog;

Dialog *dialog_open(Dialog *dialog, DialogKind kind, DialogAccept *accept);
void dialog_add_field(Dialog *dialog, const char *label, const char *text);

/* Turns the dialog into a question, and keeps its fields. Returns false, as it is not done with. */
bool dialog_ask(Dialog *dialog, DialogAccept *then, const char *question);

/* The field that typing goes to, or NULL. */
Field *dialog_typing(Dialog *dialog);

void dialog_take_key(Dialog *dialog, Lab *lab, Press key);
void dialog_take_mouse(Dialog *dialog, Lab *lab, const Event *event);

#endif
