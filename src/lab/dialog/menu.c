#include "lab/dialog/menu.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "base/text.h"
#include "lab/dialog/field.h"
#include "scene/load.h"
#include "scene/topics.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

static const unsigned char TABLE_TEXT[] = "[world]\nwidth = 8\nheight = 4\n";
static const unsigned char SIDE_VIEW_TEXT[] = "[world]\nwidth = 8\nheight = 4\ngravity = 9.8\n";
static const Builtin NEW_TABLE = {"untitled", TABLE_TEXT, sizeof TABLE_TEXT - 1};
static const Builtin NEW_SIDE_VIEW = {"untitled", SIDE_VIEW_TEXT, sizeof SIDE_VIEW_TEXT - 1};

typedef enum { MATCH_NONE, MATCH_INSIDE, MATCH_WORD, MATCH_START, MATCH_WHOLE } Match;

typedef struct {
    Menu *menu;
    const char *group;
} Listing;

static void add(Menu *menu, MenuItem item)
{
    menu->items =
        memory_reserve(menu->items, &menu->item_capacity, menu->item_count + 1, sizeof item);
    menu->items[menu->item_count++] = item;
}

static void add_file(void *context, const char *path, const char *name)
{
    const Listing *listing = context;
    TextPool **pool = &listing->menu->pool;
    const size_t size = strlen(path) + 1;
    const char *kept = memcpy(pool_reserve(pool, size), path, size);
    add(listing->menu, (MenuItem){listing->group, pool_keep(pool, name), "", .path = kept});
}

static void add_builtin(Menu *menu, const char *group, const char *name)
{
    for (const Builtin *builtin = builtins; builtin < builtins + builtin_count; builtin++) {
        if (strcmp(builtin->name, name) != 0)
            continue;
        Scene scene = scene_load_builtin(builtin);
        const char *about = pool_keep(&menu->pool, settings_text(&scene.world, KEY_ABOUT));
        add(menu, (MenuItem){group, name, about, builtin, name});
        scene_free(&scene);
    }
}

void menu_fill(Menu *menu, const Scene *open)
{
    *menu = (Menu){0};
    add(menu, (MenuItem){NULL, "new table", "An empty scene, seen from above: no gravity.",
                         &NEW_TABLE, NEW_TABLE.name});
    add(menu, (MenuItem){NULL, "new side view", "An empty scene, seen from the side: gravity 9.8.",
                         &NEW_SIDE_VIEW, NEW_SIDE_VIEW.name});
    const FilePath beside = folder_of(open);
    if (*beside.text)
        folder_visit_scenes(beside.text, add_file, &(Listing){menu, "Beside the open file"});
    folder_visit_scenes("", add_file, &(Listing){menu, "Your files"});
    for (const Topic *topic = topics; topic->name; topic++)
        for (const char *const *name = topic->scenes; *name; name++)
            add_builtin(menu, topic->name, *name);
    /* At worst each item, and the typed one, has a heading of its own. */
    menu->rows = memory_zeroed(2 * (menu->item_count + 1), sizeof *menu->rows);
    menu_filter(menu, "");
    const FilePath path = folder_resolve(beside.text, open->name);
    for (int row = menu->row_count - 1; row >= 0; row--)
        if (!menu->rows[row].heading && strcmp(menu->rows[row].item->path, path.text) == 0)
            menu->focus = row;
}

void menu_free(Menu *menu)
{
    opening_free(&menu->opening);
    pool_free(menu->pool);
    free(menu->items);
    free(menu->rows);
    *menu = (Menu){0};
}

/* MATCH_WHOLE or MATCH_START if the text starts so, in any case. */
static Match match_start(const char *text, const char *start)
{
    while (*start)
        if (!*text || towlower((wint_t)text_next(&text)) != towlower((wint_t)text_next(&start)))
            return MATCH_NONE;
    return *text ? MATCH_START : MATCH_WHOLE;
}

static Match match(const char *text, const char *word)
{
    Match best = match_start(text, word);
    while (*text && best < MATCH_WORD) {
        const bool within_word = iswalnum((wint_t)text_next(&text));
        if (match_start(text, word) != MATCH_NONE)
            best = within_word ? MATCH_INSIDE : MATCH_WORD;
    }
    return best;
}

static bool has_words(const MenuItem *item, const char *words)
{
    char copy[FIELD_BYTES];
    snprintf(copy, sizeof copy, "%s", words);
    char *rest = NULL;
    for (const char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        if (match(item->name, word) == MATCH_NONE && match(item->about, word) < MATCH_WORD &&
            (!item->group || match(item->group, word) < MATCH_WORD))
            return false;
    return true;
}

static void show(Menu *menu, const MenuItem *item)
{
    const char *above = menu->row_count > 0 ? menu->rows[menu->row_count - 1].item->group : NULL;
    if (item->group != above)
        menu->rows[menu->row_count++] = (MenuRow){item, true};
    menu->rows[menu->row_count++] = (MenuRow){item, false};
}

void menu_filter(Menu *menu, const char *words)
{
    menu->row_count = menu->focus = menu->first_row = 0;
    if (menu->opened == &menu->typed)
        menu->opened = NULL;
    menu->typed_path = folder_resolve("", words);
    bool listed = false;
    int closest = -1;
    for (const MenuItem *item = menu->items; item < menu->items + menu->item_count; item++) {
        const bool named = !item->builtin && strcmp(item->path, menu->typed_path.text) == 0;
        if (!named && !has_words(item, words))
            continue;
        show(menu, item);
        listed |= named;
        const int closeness = (int)match(item->name, words);
        if (closeness > closest) {
            closest = closeness;
            menu->focus = menu->row_count - 1;
        }
    }
    if (listed || !folder_has_file(menu->typed_path.text))
        return;
    menu->typed =
        (MenuItem){"As typed", pool_keep(&menu->pool, words), "", .path = menu->typed_path.text};
    show(menu, &menu->typed);
    if (closest < (int)MATCH_WHOLE)
        menu->focus = menu->row_count - 1;
}

/* To the next item, round the ends. */
static void step(Menu *menu, int by)
{
    do
        menu->focus = (menu->focus + by + menu->row_count) % menu->row_count;
    while (menu->rows[menu->focus].heading);
}

static void step_to_group(Menu *menu, int by)
{
    do
        step(menu, by);
    while (menu->focus > 0 && !menu->rows[menu->focus - 1].heading);
}

static void turn_page(Menu *menu, int by)
{
    menu->focus = int_min(int_max(menu->focus + by * menu->list.rows, 0), menu->row_count - 1);
    menu->focus += menu->rows[menu->focus].heading;
}

bool menu_move(Menu *menu, Press key)
{
    if (menu->row_count == 0)
        return false;
    if (key == PRESS_DOWN || key == PRESS_UP)
        step(menu, key == PRESS_DOWN ? 1 : -1);
    else if (key == PRESS_TAB || key == PRESS_BACK_TAB)
        step_to_group(menu, key == PRESS_TAB ? 1 : -1);
    else if (key == PRESS_PAGE_DOWN || key == PRESS_PAGE_UP)
        turn_page(menu, key == PRESS_PAGE_DOWN ? 1 : -1);
    else
        return false;
    return true;
}

bool menu_point(Menu *menu, int column, int row)
{
    const int pointed = menu->first_row + row - menu->list.top;
    if (!area_holds(menu->list, column, row) || pointed >= menu->row_count ||
        menu->rows[pointed].heading)
        return false;
    menu->focus = pointed;
    return true;
}

const MenuItem *menu_chosen(const Menu *menu)
{
    return menu->row_count > 0 ? menu->rows[menu->focus].item : NULL;
}

Opening *menu_open_chosen(Menu *menu, OpenPurpose purpose)
{
    const MenuItem *item = menu->rows[menu->focus].item;
    /* A file may have changed since its preview. */
    if (item != menu->opened || purpose == OPEN_TO_RUN) {
        opening_free(&menu->opening);
        menu->opening = item->builtin ? opening_of_builtin(item->builtin)
                                      : opening_of_file(item->path, purpose);
        menu->opened = item;
    }
    return &menu->opening;
}
