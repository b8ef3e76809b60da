/* The hooks of the summary and series reports. */
#ifndef CAROM_REPORT_SUMMARY_H
#define CAROM_REPORT_SUMMARY_H

#include "report/report.h"

void report_summary_begin(Report *report);
void report_summary_end(Report *report);
void report_series_begin(Report *report);
void report_series_sample(Report *report);

#endif
