#include "base/text.h"

#include "base/scalar.h"

#include <ctype.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

static bool locale_name_says_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return strcasestr(name, "UTF-8") || strcasestr(name, "UTF8");
    }
    return false;
}

bool text_start(void)
{
    const bool utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    /* Even in place of a UTF-8 locale: in a Turkish one, I is not the capital of i. */
    const bool neutral = setlocale(LC_CTYPE, "C.UTF-8") != NULL;
    /* ssh passes on the name of a locale that the server may lack. */
    return utf8 || (neutral && locale_name_says_utf8());
}

bool text_is_utf8(const char *text)
{
    while (*text && (unsigned char)*text < 128)
        text++;
    return mbstowcs(NULL, text, 0) != (size_t)-1;
}

wchar_t text_next(const char **text)
{
    wchar_t character = (unsigned char)**text;
    size_t length = 1;
    if (character > 127) {
        mbstate_t state = {0};
        length = mbrtowc(&character, *text, strnlen(*text, MB_LEN_MAX), &state);
        if (length > MB_LEN_MAX) {
            character = L'?';
            length = 1;
        }
    }
    *text += length;
    return character;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += abs(wcwidth(text_next(&text)));
    return width;
}

void text_defuse(char *text)
{
    char *kept = text;
    for (const char *at = text; *at;) {
        const char *start = at;
        const wchar_t character = text_next(&at);
        if (character == L'?' || iswcntrl((wint_t)character))
            *kept++ = iswspace((wint_t)character) ? ' ' : '?';
        else
            while (start < at)
                *kept++ = *start++;
    }
    *kept = '\0';
}

/* The length of the white space that starts `text`, one character of it; or 0. */
static inline size_t space_at(const char *text)
{
    if ((unsigned char)*text < 128)
        return *text == ' ' || (*text >= '\t' && *text <= '\r');
    return strncmp(text, "\u00a0", 2) == 0 ? 2 : strncmp(text, "\u202f", 3) == 0 ? 3 : 0;
}

const char *text_skip_space(const char *text)
{
    while (space_at(text) > 0)
        text += space_at(text);
    return text;
}

char *text_trim(char *text)
{
    text += text_skip_space(text) - text;
    size_t length = strlen(text);
    for (size_t back = 1; back <= 3 && back <= length; back++) {
        if (space_at(text + length - back) == back) {
            length -= back;
            back = 0;
        }
    }
    text[length] = '\0';
    return text;
}

void text_append(char *buffer, size_t size, const char *more)
{
    const size_t used = strlen(buffer);
    snprintf(buffer + used, size - used, "%s", more);
}

int text_find(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

bool text_choose(const char *word, const char *const *words, unsigned *index, char *list,
                 size_t size)
{
    const int found = text_find(word, words);
    *list = '\0';
    if (found >= 0) {
        *index = (unsigned)found;
        return true;
    }
    for (unsigned i = 0; words[i]; i++) {
        text_append(list, size, i == 0 ? "" : words[i + 1] ? ", " : " or ");
        text_append(list, size, words[i]);
    }
    return false;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

int text_slips(const char *typed, const char *word)
{
    enum { LONGEST = 24 };
    const int rows = (int)strnlen(typed, LONGEST);
    const int columns = (int)strnlen(word, LONGEST);
    int slips[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int least = i + j;
            if (i > 0 && j > 0)
                least = int_min(int_min(slips[i - 1][j], slips[i][j - 1]) + 1,
                                slips[i - 1][j - 1] + !same_letter(typed[i - 1], word[j - 1]));
            if (i > 1 && j > 1 && same_letter(typed[i - 1], word[j - 2]) &&
                same_letter(typed[i - 2], word[j - 1]))
                least = int_min(least, slips[i - 2][j - 2] + 1);
            slips[i][j] = least;
        }
    }
    return slips[rows][columns];
}

int text_bytes_within(const char *text, int columns)
{
    const char *end = text;
    int width = 0;
    for (const char *next = text; *next; end = next) {
        width += int_max(wcwidth(text_next(&next)), 0);
        if (width > columns || next - text > 4L * columns)
            break;
    }
    return (int)(end - text);
}
