/* The hooks of the report that counts how the values of a quantity are spread over a crowd. */
#ifndef CAROM_REPORT_HISTOGRAM_H
#define CAROM_REPORT_HISTOGRAM_H

#include "report/report.h"

void report_histogram_begin(Report *report);
void report_histogram_sample(Report *report);
void report_histogram_end(Report *report);
void report_histogram_archive(Report *report, Archive *archive);
void report_histogram_release(Report *report);

#endif
