/* What each column of a ball table means, in the light of the others and of its cells. */
#ifndef CAROM_SCENE_READ_COLUMNS_H
#define CAROM_SCENE_READ_COLUMNS_H

#include "scene/read/decimal.h"
#include "scene/read/header.h"
#include "scene/read/heading.h"
#include "scene/scene.h"

typedef struct {
    Heading headings[MOST_COLUMNS];
    size_t count; /* up to the last that has a heading */
    DecimalStyle style;
} Columns;

/* Warns of those that are taken for notes. An error names its line. */
bool columns_read(Columns *columns, const Header *header, Scene *scene, Error *error);

/* Refuses, by its name, the header of one of carom's reports that it cannot open. */
bool columns_check_no_report(const Rows *names, Error *error);

/* Reads a cell in SI, and may change it. Its size is not checked. */
bool columns_read_number(const DecimalStyle *style, const Heading *heading, char *cell,
                         Range *range, Error *error);

/* For a row that goes on past the header's `count` columns. Returns false. */
bool columns_refuse_more_cells(size_t count, Error *error);

/* NULL for notes, and past the last column. */
static inline const Key *columns_key(const Columns *columns, size_t column)
{
    return column < columns->count ? columns->headings[column].key : NULL;
}

static inline bool columns_is_numeric(const Columns *columns, size_t column)
{
    const Key *key = columns_key(columns, column);
    return key && key_is_numeric(key);
}

#endif
