/* Tables of tracks: a row for each instant, or for each ball at each instant. */
#include "scene/read/readers.h"

#include "base/memory.h"
#include "base/text.h"
#include "scene/read/columns.h"
#include "scene/read/preamble.h"
#include "scene/read/track_columns.h"

#include <stdlib.h>

typedef struct {
    const char *label;
    uint32_t track;
} Owner;

typedef struct {
    Scene *scene;
    Measurements *tracks;
    TrackColumns columns;
    DecimalStyle style;
    double values[MOST_COLUMNS];        /* of the present row; NaN for a gap */
    Owner owners[MOST_MEASURED_TRACKS]; /* that the column of ids has named, in the order of their
                                           labels */
    size_t sample_capacity;
} TrackReader;

static bool is_read(const TrackHeading *heading)
{
    return heading->role == COLUMN_TIME || track_heading_is_position(heading);
}

/* Whether any column of times, or with none of frames, holds two different ones; or none. */
static bool has_instants(const TrackColumns *columns)
{
    ColumnRole role = COLUMN_FRAME;
    for (size_t i = 0; i < columns->column_count; i++)
        role = columns->headings[i].role == COLUMN_TIME ? COLUMN_TIME : role;
    Error ignored;
    Rows *rows = header_open(&columns->header, &ignored);
    char first[NUMBER_ROOM] = "";
    bool differ = false;
    while (!differ && rows_next(rows, &ignored)) {
        for (size_t i = 0; i < rows->count && i < columns->column_count; i++) {
            const char *cell = rows->cells[i];
            double values[2];
            if (columns->headings[i].role != role || rows->hashed || !decimal_starts_number(cell))
                continue;
            if (!*first)
                text_append(first, sizeof first, cell);
            differ |= number_parse(first, &values[0]) && number_parse(cell, &values[1])
                          ? values[0] != values[1]
                          : strncmp(first, cell, sizeof first - 1) != 0;
        }
    }
    rows_close(rows);
    return differ || !*first;
}

bool tracks_are_listed(const char *text)
{
    TrackColumns *columns = memory_zeroed(1, sizeof *columns);
    const bool listed = track_columns_find(columns, text) && has_instants(columns);
    free(columns);
    return listed;
}

/* Once a number surely has a decimal point, commas elsewhere make no difference. */
static void survey_decimals(TrackReader *reader)
{
    const TrackColumns *columns = &reader->columns;
    Error ignored;
    Rows *rows = header_open(&columns->header, &ignored);
    reader->style.semicolons = columns->header.delimiter == ';';
    while (!reader->style.points && rows_next(rows, &ignored))
        for (size_t i = 0; i < rows->count && i < columns->column_count && !rows->hashed; i++)
            if (is_read(&columns->headings[i]) && decimal_is_number(rows->cells[i]))
                decimal_observe(&reader->style, rows->cells[i]);
    rows_close(rows);
}

static bool is_gap(const char *cell)
{
    static const char *const gaps[] = {"", "-", "nan", "na", "n/a", "#n/a", "null", "none", NULL};
    return text_find(cell, gaps) >= 0;
}

/* A row with no number may give the units, before any other; and else is a note. */
static bool read_words(TrackReader *reader, const Rows *rows, Error *error)
{
    bool units = false;
    for (size_t i = 0; i < rows->count && i < reader->columns.column_count; i++) {
        TrackHeading *heading = &reader->columns.headings[i];
        units |= reader->tracks->sample_count == 0 && is_read(heading) &&
                 heading_take_unit(&heading->scale, rows->cells[i]);
    }
    for (size_t i = 0; units && i < rows->count && i < reader->columns.column_count; i++) {
        TrackHeading *heading = &reader->columns.headings[i];
        if (is_read(heading) && !is_gap(rows->cells[i]) &&
            !heading_take_unit(&heading->scale, rows->cells[i]))
            return heading_refuse_unit(rows->cells[i], &heading->scale, error);
    }
    if (!units && rows_count_filled(rows) > 0 && !rows->hashed)
        scene_warn(reader->scene, rows->line, "taken for notes and ignored: row '%.40s'",
                   rows_label(rows));
    return true;
}

static bool read_value(TrackReader *reader, const Heading *heading, char *cell, double *value,
                       Error *error)
{
    char *remark = strstr(cell, " #");
    if (remark)
        *remark = '\0';
    cell = text_trim(cell + (*cell == '\''));
    *value = (double)NAN;
    if (!decimal_starts_number(cell) && is_gap(cell))
        return true;
    Range range;
    if (!columns_read_number(&reader->style, heading, cell, &range, error))
        return false;
    *value = range.low;
    return (range.high == range.low && fabs(*value) <= LARGEST_MAGNITUDE) ||
           error_set(error, "%s must be one number of up to %g in size, not '%.60s'",
                     heading->key->name, LARGEST_MAGNITUDE, cell);
}

static bool read_values(TrackReader *reader, Rows *rows, Error *error)
{
    const TrackColumns *columns = &reader->columns;
    if (columns->header.delimiter == BLANKS && rows->count != columns->column_count)
        return error_set(error,
                         "the row has %zu cells and the header %zu; between blanks, write \"\" for "
                         "a gap",
                         rows->count, columns->column_count);
    for (size_t i = columns->column_count; i < rows->count; i++)
        if (*rows->cells[i] && *rows->cells[i] != '#')
            return columns_refuse_more_cells(columns->column_count, error);
    for (size_t i = 0; i < columns->column_count; i++) {
        reader->values[i] = (double)NAN;
        if (i < rows->count && is_read(&columns->headings[i]) &&
            !read_value(reader, &columns->headings[i].scale, rows->cells[i], &reader->values[i],
                        error))
            return false;
    }
    return true;
}

/* The track of the ball that the row names, which is made if it is new. */
static bool find_owner(TrackReader *reader, const char *label, uint32_t *track, Error *error)
{
    Measurements *tracks = reader->tracks;
    uint32_t low = 0;
    for (uint32_t high = tracks->count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        const int order = strcmp(label, reader->owners[middle].label);
        *track = reader->owners[middle].track;
        if (order == 0)
            return true;
        *(order < 0 ? &high : &low) = middle + (order > 0);
    }
    if (tracks->count == MOST_MEASURED_TRACKS)
        return error_set(error, "there may be at most %d tracks", MOST_MEASURED_TRACKS);
    if (strlen(label) > LONGEST_TEXT)
        return error_set(error, "the name is longer than %d bytes", LONGEST_TEXT);
    memmove(&reader->owners[low + 1], &reader->owners[low], (tracks->count - low) * sizeof(Owner));
    char *kept = pool_reserve(&reader->scene->pool, strlen(label) + 1);
    *track = tracks->count++;
    reader->owners[low] = (Owner){memcpy(kept, label, strlen(label) + 1), *track};
    const BallId id = track_columns_id(label);
    const bool named = id == NO_BALL && !decimal_is_number(label);
    tracks->items[*track] =
        (MeasuredTrack){.name = named ? pool_keep(&reader->scene->pool, label) : "",
                        .id = id,
                        .needs_id = id != NO_BALL};
    return true;
}

static bool add_sample(TrackReader *reader, const Rows *rows, TrackSample sample, Error *error)
{
    Measurements *tracks = reader->tracks;
    const size_t id = reader->columns.id;
    if (isnan(sample.position.x) && isnan(sample.position.y))
        return true;
    if (isnan(sample.time)) {
        scene_warn(reader->scene, rows->line, "a position with no time was ignored");
        return true;
    }
    if (id != NO_COLUMN &&
        !find_owner(reader, id < rows->count ? rows->cells[id] : "", &sample.track, error))
        return false;
    if (tracks->sample_count == MOST_TRACK_SAMPLES)
        return error_set(error, "tracks may have at most %d samples in all", MOST_TRACK_SAMPLES);
    tracks->samples = memory_reserve(tracks->samples, &reader->sample_capacity,
                                     tracks->sample_count + 1, sizeof sample);
    tracks->samples[tracks->sample_count++] = sample;
    return true;
}

static double value_in(const TrackReader *reader, size_t column)
{
    return column == NO_COLUMN ? (double)NAN : reader->values[column];
}

/* Such as "Mean" in place of a time, or no number at all. */
static bool is_worded(const TrackReader *reader, const Rows *rows)
{
    bool numbers = false;
    for (size_t i = 0; i < rows->count && i < reader->columns.column_count; i++) {
        const TrackHeading *heading = &reader->columns.headings[i];
        const bool number = decimal_starts_number(rows->cells[i]);
        if (i == 0 && heading->role == COLUMN_TIME && !number && !is_gap(rows->cells[i]))
            return true;
        numbers |= number && is_read(heading);
    }
    return !numbers;
}

static bool read_row(TrackReader *reader, Rows *rows, Error *error)
{
    if (rows->hashed || is_worded(reader, rows))
        return read_words(reader, rows, error);
    bool good = read_values(reader, rows, error);
    for (uint32_t i = 0; good && i < reader->columns.track_count; i++) {
        const TrackColumn *track = &reader->columns.tracks[i];
        const Vec2 at = {value_in(reader, track->position[AXIS_X]),
                         value_in(reader, track->position[AXIS_Y])};
        const Vec2 times = {value_in(reader, track->time[AXIS_X]),
                            value_in(reader, track->time[AXIS_Y])};
        good =
            times.x == times.y
                ? add_sample(reader, rows, (TrackSample){times.x, at, i}, error)
                : add_sample(reader, rows, (TrackSample){times.x, {at.x, (double)NAN}, i}, error) &&
                      add_sample(reader, rows, (TrackSample){times.y, {(double)NAN, at.y}, i},
                                 error);
    }
    return good;
}

static bool read_rows(TrackReader *reader, Error *error)
{
    Rows *rows = header_open(&reader->columns.header, error);
    bool good = true;
    while (good && rows_next(rows, error))
        good = read_row(reader, rows, error);
    good = (good && !rows->failed) || scene_blame(reader->scene, rows->line, error);
    rows_close(rows);
    return good;
}

/* Ids that count from 0 are moved up by one, as in a table of balls. */
static void raise_ids(TrackReader *reader)
{
    const Measurements *tracks = reader->tracks;
    MeasuredTrack *zero = NULL;
    for (uint32_t i = 0; reader->columns.id != NO_COLUMN && i < tracks->count; i++)
        if (number_parse(reader->owners[i].label, &reader->values[0]) && reader->values[0] == 0)
            zero = &tracks->items[reader->owners[i].track];
    for (MeasuredTrack *track = tracks->items; zero && track < tracks->items + tracks->count;
         track++) {
        track->needs_id |= track == zero;
        track->id += track->needs_id;
    }
}

static void drop_empty_tracks(Measurements *tracks)
{
    uint32_t *places = memory_zeroed(tracks->count, sizeof *places);
    for (size_t i = 0; i < tracks->sample_count; i++)
        places[tracks->samples[i].track] = 1;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < tracks->count; i++) {
        const bool used = places[i];
        places[i] = kept;
        tracks->items[kept] = tracks->items[i];
        kept += used;
    }
    for (size_t i = 0; i < tracks->sample_count; i++)
        tracks->samples[i].track = places[tracks->samples[i].track];
    tracks->count = kept;
    free(places);
}

bool tracks_read(Scene *scene, const char *text, Error *error)
{
    TrackReader *reader = memory_zeroed(1, sizeof *reader);
    Measurements *tracks = &scene->measured;
    const TrackColumns *columns = &reader->columns;
    reader->scene = scene;
    reader->tracks = tracks;
    bool good = track_columns_find(&reader->columns, text) &&
                track_columns_group(&reader->columns, text, scene, error);
    if (good) {
        const bool by_row = columns->id != NO_COLUMN;
        *tracks = (Measurements){
            .path = scene->path,
            .items = memory_zeroed(by_row ? MOST_MEASURED_TRACKS : columns->track_count,
                                   sizeof(MeasuredTrack))};
        for (; !by_row && tracks->count < columns->track_count; tracks->count++)
            tracks->items[tracks->count] = columns->tracks[tracks->count].track;
        survey_decimals(reader);
        good = preamble_read(scene, text, &columns->header, &reader->style, error) &&
               read_rows(reader, error);
        raise_ids(reader);
    }
    const uint32_t line = columns->header.before.number + 1;
    free(reader);
    if (!good)
        return false;
    drop_empty_tracks(tracks);
    if (tracks->sample_count == 0)
        error_set(error, "these tracks have no samples: no row has both a time and a position");
    return (tracks->sample_count > 0 && measurements_complete(tracks, error)) ||
           scene_blame(scene, line, error);
}
