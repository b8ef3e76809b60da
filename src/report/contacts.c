#include "report/contacts.h"

#include "base/memory.h"
#include "report/row.h"

#include <stdlib.h>

typedef struct {
    Force *items;
    size_t count, capacity;
} Contacts;

static void gather(void *context, const Force *force)
{
    Contacts *contacts = context;
    if (force->kind != FORCE_CONTACT)
        return;
    contacts->items = memory_reserve(contacts->items, &contacts->capacity, contacts->count + 1,
                                     sizeof *contacts->items);
    contacts->items[contacts->count++] = *force;
}

/* So that the rows do not depend on how the solver keeps them. */
static int compare(const void *left, const void *right)
{
    const Force *a = left;
    const Force *b = right;
    const double keys[][2] = {
        {a->a, b->a},       {b->b.kind, a->b.kind},   {a->b.id, b->b.id},
        {a->side, b->side}, {a->point.x, b->point.x}, {a->point.y, b->point.y}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

void report_contacts_begin(Report *report)
{
    fputs("time,a,b,x,y,nx,ny,normal,tangent,torque\n", report->out);
}

void report_contacts_sample(Report *report)
{
    Contacts contacts = {0};
    engine_visit_forces(report->engine, gather, &contacts);
    if (contacts.count > 1)
        qsort(contacts.items, contacts.count, sizeof *contacts.items, compare);
    for (size_t i = 0; i < contacts.count; i++) {
        const Force *force = &contacts.items[i];
        const double values[] = {force->point.x, force->point.y, force->normal.x, force->normal.y,
                                 force->along,   force->tangent, force->torque};
        char row[(3 + COUNT_OF(values)) * NUMBER_ROOM];
        char *end = row_write_parties(report, row, engine_time(report->engine), force->a, force->b,
                                      force->side);
        row_print(report, row, row_write_numbers(report, end, values, COUNT_OF(values), ','));
    }
    free(contacts.items);
}

void report_contacts_end(Report *report)
{
    if (report->options.every == 0)
        report_contacts_sample(report);
}
