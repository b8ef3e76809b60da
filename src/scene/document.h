/* Changes to the text of a scene file, which leave all else in it as it was written. */
#ifndef CAROM_SCENE_DOCUMENT_H
#define CAROM_SCENE_DOCUMENT_H

#include "scene/settings.h"

#include <stdio.h>

typedef struct LineChange LineChange;

/* Lines go by their numbers in the original, from 1. It must stay where it is while it is open. */
typedef struct {
    const char **lines; /* where each starts */
    uint32_t line_count;
    LineChange *changes;
    size_t change_count, change_capacity;
    FILE *added; /* all the new text */
    char *added_text;
    size_t added_length;
} Document;

/* The text must outlive it, and have only '\n' for its line ends. */
void document_open(Document *document, const char *text);

/* Returns the changed text, for the caller to free. */
char *document_close(Document *document);

/* Makes the section that starts at line `header`, and has the settings `had`, say `wanted`. A new
 * value keeps the old one's unit and comment. With `header` 0 the section is made, if it needs to
 * be: [world] before the others, and any other after them. */
void document_rewrite(Document *document, uint32_t header, const Settings *had,
                      const Settings *wanted);

/* Takes the section out, but for its comments. */
void document_remove(Document *document, uint32_t header, const Settings *had);

/* Turns the section into comments. Returns its last line. */
uint32_t document_comment_out(Document *document, uint32_t header, const Settings *had);

/* Whole lines that are written to the stream, before the next change, go in after this line. */
FILE *document_insert(Document *document, uint32_t after);

#endif
