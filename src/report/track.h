/* The hooks of the report that follows each ball through periodic edges. */
#ifndef CAROM_REPORT_TRACK_H
#define CAROM_REPORT_TRACK_H

#include "report/report.h"

void report_track_begin(Report *report);
double report_track_look(Report *report);
void report_track_sample(Report *report);
void report_track_archive(Report *report, Archive *archive);
void report_track_release(Report *report);

#endif
