/* A line of text that is being typed, with the usual keys of line editing. */
#ifndef CAROM_LAB_DIALOG_FIELD_H
#define CAROM_LAB_DIALOG_FIELD_H

#include "lab/event.h"
#include "scene/keys.h"

enum { FIELD_BYTES = LONGEST_TEXT + 24 };

typedef struct {
    const char *label;
    char text[FIELD_BYTES];
    size_t cursor;   /* in bytes */
    bool offered;    /* typing replaces the text */
    bool typed;      /* the text has been changed */
    bool overflowed; /* there was no room for the last character */
} Field;

/* Puts the cursor at the end. Until it is moved, typing replaces the whole text. */
void field_offer(Field *field);

void field_take_key(Field *field, Press key);

#endif
