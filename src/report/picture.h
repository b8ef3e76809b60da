/* The hooks of the picture report. */
#ifndef CAROM_REPORT_PICTURE_H
#define CAROM_REPORT_PICTURE_H

#include "report/report.h"

void report_picture_begin(Report *report);
void report_picture_sample(Report *report);
void report_picture_end(Report *report);
void report_picture_archive(Report *report, Archive *archive);
void report_picture_release(Report *report);

#endif
