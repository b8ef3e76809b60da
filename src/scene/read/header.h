/* Finds a ball table's header, and how its cells are set apart. */
#ifndef CAROM_SCENE_READ_HEADER_H
#define CAROM_SCENE_READ_HEADER_H

#include "scene/read/rows.h"

typedef struct {
    Lines before;
    char delimiter;
    bool commented; /* it stands behind a '#' that is no heading */
} Header;

/* The header is the early line that names the most keys. False if none names any. */
bool header_find(Header *header, const char *text);

/* Rows that stand at the header, with its headings trimmed. Sets `failed` if it cannot be read. */
Rows *header_open(const Header *header, Error *error);

#endif
