/* The heading of a column of tracks, as Tracker, Vernier, PASCO and people write it. */
#ifndef CAROM_SCENE_READ_TRACK_HEADING_H
#define CAROM_SCENE_READ_TRACK_HEADING_H

#include "scene/read/heading.h"

enum { LONGEST_LABEL = 63 };

typedef enum { COLUMN_NOTES, COLUMN_TIME, COLUMN_FRAME, COLUMN_ID, COLUMN_X, COLUMN_Y } ColumnRole;

typedef struct {
    ColumnRole role;
    Heading scale;                 /* of a time or a position */
    bool unknown_unit;             /* so `scale` means nothing */
    char label[LONGEST_LABEL + 1]; /* whose it is, such as "2" or "cart"; or "" */
    char run[LONGEST_LABEL + 1];   /* such as "Run #2"; or "" */
} TrackHeading;

/* Reads such as `t`, `x2 (cm)`, `bob.y`, `VideoAnalysis: X 2 (m)` or `Position (m) Run #1`. */
TrackHeading track_heading_parse(const char *text);

static inline bool track_heading_is_position(const TrackHeading *heading)
{
    return heading->role == COLUMN_X || heading->role == COLUMN_Y;
}

#endif
