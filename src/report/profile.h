/* The hooks of the report that averages a crowd over strips of the box. */
#ifndef CAROM_REPORT_PROFILE_H
#define CAROM_REPORT_PROFILE_H

#include "report/report.h"

void report_profile_begin(Report *report);
double report_profile_look(Report *report);
void report_profile_impact(Report *report, const Impact *impact);
void report_profile_end(Report *report);
void report_profile_archive(Report *report, Archive *archive);
void report_profile_release(Report *report);

#endif
