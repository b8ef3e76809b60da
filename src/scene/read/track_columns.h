/* Which columns of a table hold the times and positions of which tracks. */
#ifndef CAROM_SCENE_READ_TRACK_COLUMNS_H
#define CAROM_SCENE_READ_TRACK_COLUMNS_H

#include "scene/read/header.h"
#include "scene/read/track_heading.h"
#include "scene/scene.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    MeasuredTrack track;
    size_t position[AXIS_COUNT], time[AXIS_COUNT]; /* columns, or NO_COLUMN */
    size_t first;                                  /* of its positions */
    double number;                                 /* in its headings, or NaN */
} TrackColumn;

typedef struct {
    Header header;
    TrackHeading headings[MOST_COLUMNS];
    size_t column_count;
    size_t id; /* the column that says whose each row is, or NO_COLUMN */
    TrackColumn tracks[MOST_COLUMNS];
    size_t track_count;
} TrackColumns;

/* Finds a header that has times or frames, and reads its headings. */
bool track_columns_find(TrackColumns *columns, const char *text);

/* Then groups the columns into tracks, with their names. An error names its line. */
bool track_columns_group(TrackColumns *columns, const char *text, Scene *scene, Error *error);

/* Reads an id such as 2, or ball2; NO_BALL for any other label. */
BallId track_columns_id(const char *label);

#endif
