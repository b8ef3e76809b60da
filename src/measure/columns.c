#include "measure/columns.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void columns_free(QuantityColumns *columns)
{
    free(columns->items);
    pool_free(columns->pool);
    *columns = (QuantityColumns){0};
}

void columns_add(QuantityColumns *columns, Quantity quantity, const char *name)
{
    for (size_t i = 0; i < columns->count; i++)
        if (quantity_same_base(columns->items[i].quantity, quantity) &&
            strcasecmp(columns->items[i].name, name) == 0)
            return;
    columns->items = memory_reserve(columns->items, &columns->capacity, columns->count + 1,
                                    sizeof *columns->items);
    columns->items[columns->count++] = (QuantityColumn){quantity, pool_keep(&columns->pool, name)};
}

static void add_of_probe(QuantityColumns *columns, const Tag *probe, QuantityId id)
{
    char name[LONGEST_TEXT + NUMBER_ROOM];
    snprintf(name, sizeof name, "%s_%s",
             *probe->name ? probe->name : schema_name((Thing){THING_PROBE, probe->id}).text,
             quantity_kinds[id].name);
    columns_add(columns, (Quantity){id, {SECTION_PROBE, probe->id}, SUFFIX_NONE}, name);
}

void columns_add_summary(QuantityColumns *columns, const World *world, bool stops, bool measured)
{
    for (QuantityId id = QUANTITY_TIME; id < QUANTITY_COUNT; id++)
        if (quantity_is_in_summary(id, world))
            columns_add(columns, quantity_of_world(id), quantity_kinds[id].name);
    const PartList *probes = &world->apparatus.lists[THING_PROBE];
    for (uint32_t i = 0; i < probes->count; i++) {
        add_of_probe(columns, &probes->parts[i].tag, QUANTITY_BALLS);
        add_of_probe(columns, &probes->parts[i].tag, QUANTITY_TEMPERATURE);
    }
    if (stops)
        columns_add(columns, quantity_of_world(QUANTITY_STOPPED),
                    quantity_kinds[QUANTITY_STOPPED].name);
    if (measured)
        columns_add(columns, quantity_of_world(QUANTITY_MISFIT),
                    quantity_kinds[QUANTITY_MISFIT].name);
}

bool columns_parse(QuantityColumns *columns, const char *names, const World *world, Error *error)
{
    char *copy = memory_copy(names, strlen(names) + 1, 1);
    bool good = true;
    for (char *rest = copy; good && rest;) {
        char *name = text_trim(strsep(&rest, ","));
        Quantity quantity;
        good = quantity_parse(name, world, &quantity, error);
        text_defuse(name);
        if (good)
            columns_add(columns, quantity, name);
    }
    free(copy);
    return good;
}
