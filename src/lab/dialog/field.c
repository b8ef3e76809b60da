#include "lab/dialog/field.h"

#include "base/text.h"

#include <limits.h>
#include <string.h>
#include <wctype.h>

void field_offer(Field *field)
{
    field->cursor = strlen(field->text);
    field->offered = true;
}

/* An accent of no width goes with its letter. */
static size_t place_after(const Field *field, size_t place)
{
    const char *at = field->text + place;
    if (*at)
        text_next(&at);
    for (const char *next = at; *next && wcwidth(text_next(&next)) == 0;)
        at = next;
    return (size_t)(at - field->text);
}

static size_t place_before(const Field *field, size_t place)
{
    size_t before = 0;
    for (size_t at = 0; at < place; at = place_after(field, at))
        before = at;
    return before;
}

static size_t word_before(const Field *field, size_t place)
{
    while (place > 0 && field->text[place - 1] == ' ')
        place--;
    while (place > 0 && field->text[place - 1] != ' ')
        place--;
    return place;
}

static void move_to(Field *field, size_t place)
{
    field->cursor = place;
    field->offered = false;
}

static void erase(Field *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->typed |= from < to;
    move_to(field, from);
}

static void insert(Field *field, wchar_t character)
{
    char bytes[MB_LEN_MAX];
    const size_t count = wcrtomb(bytes, character, &(mbstate_t){0});
    if (field->offered)
        erase(field, 0, strlen(field->text));
    field->overflowed = count >= sizeof field->text - strlen(field->text);
    if (field->overflowed)
        return;
    char *at = field->text + field->cursor;
    memmove(at + count, at, strlen(at) + 1);
    memcpy(at, bytes, count);
    field->cursor += count;
    field->typed = true;
}

void field_take_key(Field *field, Press key)
{
    const size_t cursor = field->cursor;
    field->overflowed = false;
    if (key == PRESS_LEFT || key == CONTROL('B'))
        move_to(field, place_before(field, cursor));
    else if (key == PRESS_RIGHT || key == CONTROL('F'))
        move_to(field, place_after(field, cursor));
    else if (key == PRESS_HOME || key == CONTROL('A'))
        move_to(field, 0);
    else if (key == PRESS_END || key == CONTROL('E'))
        move_to(field, strlen(field->text));
    else if (key == PRESS_ERASE)
        erase(field, place_before(field, cursor), cursor);
    else if (key == PRESS_DELETE || key == CONTROL('D'))
        erase(field, field->offered ? 0 : cursor, place_after(field, cursor));
    else if (key == CONTROL('W'))
        erase(field, word_before(field, cursor), cursor);
    else if (key == CONTROL('U'))
        erase(field, 0, cursor);
    else if (key == CONTROL('K'))
        erase(field, cursor, strlen(field->text));
    else if (key < PRESS_UP && iswprint((wint_t)key))
        insert(field, key);
}
