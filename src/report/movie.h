/* The hooks of the movie report. */
#ifndef CAROM_REPORT_MOVIE_H
#define CAROM_REPORT_MOVIE_H

#include "report/report.h"

void report_movie_begin(Report *report);
void report_movie_sample(Report *report);
/* It also releases a movie that was cut short. */
void report_movie_end(Report *report);

#endif
