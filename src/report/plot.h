/* The hooks of the plot report. */
#ifndef CAROM_REPORT_PLOT_H
#define CAROM_REPORT_PLOT_H

#include "report/report.h"

double report_plot_spacing(const ReportOptions *options, double step);
void report_plot_begin(Report *report);
void report_plot_sample(Report *report);
void report_plot_end(Report *report);
void report_plot_archive(Report *report, Archive *archive);
void report_plot_release(Report *report);

#endif
