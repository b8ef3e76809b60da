/* Text, which inside the program is always UTF-8. */
#ifndef CAROM_BASE_TEXT_H
#define CAROM_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

/* Makes the C library read UTF-8. Returns whether the user's locale asks for UTF-8 as well. */
bool text_start(void);

bool text_is_utf8(const char *text);

/* Takes one character from a string that is not at its end. A broken byte gives '?'. */
wchar_t text_next(const char **text);

/* In terminal columns. */
int text_width(const char *text);

/* The bytes of as many whole characters as fit `columns`: at most four bytes a column. */
int text_bytes_within(const char *text, int columns);

/* Replaces control characters and broken bytes in place, so that no escape sequence survives. */
void text_defuse(char *text);

/* What follows any white space, no-break spaces included. */
const char *text_skip_space(const char *text);

/* Cuts such white space from both ends. */
char *text_trim(char *text);

/* Adds to a string in a buffer of `size` bytes, as much as fits. */
void text_append(char *buffer, size_t size, const char *more);

/* The index of a word, in any case, among `words`, which end with NULL; or -1. */
int text_find(const char *word, const char *const *words);
/* The same, but if it is not there, spells them out in `list` as "a, b or c". */
bool text_choose(const char *word, const char *const *words, unsigned *index, char *list,
                 size_t size);

enum { MOST_SLIPS = 2 }; /* for a word to be offered as the one that was meant */

/* The typing slips (a letter missed, added, wrong or swapped) between two words, ignoring case. */
int text_slips(const char *typed, const char *word);

#endif
