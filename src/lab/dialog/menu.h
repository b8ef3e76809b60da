/* The scenes that can be opened, and which of them the typed words leave. */
#ifndef CAROM_LAB_DIALOG_MENU_H
#define CAROM_LAB_DIALOG_MENU_H

#include "lab/event.h"
#include "lab/folder.h"
#include "lab/opening.h"
#include "render/canvas.h"

typedef struct {
    const char *group; /* NULL for the new scenes, which have no heading */
    const char *name, *about;
    const Builtin *builtin; /* or NULL for a file */
    const char *path;       /* byte for byte, so not to be shown */
} MenuItem;

/* A heading, or an item under it. */
typedef struct {
    const MenuItem *item;
    bool heading;
} MenuRow;

typedef struct {
    TextPool *pool;
    MenuItem *items;
    size_t item_count, item_capacity;
    MenuItem typed; /* a file that is not listed, but was named */
    FilePath typed_path;
    MenuRow *rows;
    int row_count;
    int focus; /* a row, never a heading */
    Opening opening;
    const MenuItem *opened; /* what `opening` is of */
    /* As last drawn. */
    int first_row;
    Area panel, list;
} Menu;

/* Lists everything, with the focus on the scene that is open. */
void menu_fill(Menu *menu, const Scene *open);
void menu_free(Menu *menu);

/* Leaves the items that have all the words, with the focus on the closest name. */
void menu_filter(Menu *menu, const char *words);

/* Returns whether the key was one that moves. */
bool menu_move(Menu *menu, Press key);

/* Moves the focus to the item at a cell of the screen. Returns whether there is one. */
bool menu_point(Menu *menu, int column, int row);

/* NULL if the words leave nothing. */
const MenuItem *menu_chosen(const Menu *menu);

/* Opens the chosen item, which there must be. */
Opening *menu_open_chosen(Menu *menu, OpenPurpose purpose);

#endif
