/* The hooks of the report of lasting contacts and their forces. */
#ifndef CAROM_REPORT_CONTACTS_H
#define CAROM_REPORT_CONTACTS_H

#include "report/report.h"

void report_contacts_begin(Report *report);
void report_contacts_sample(Report *report);
void report_contacts_end(Report *report);

#endif
