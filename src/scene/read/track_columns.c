#include "scene/read/track_columns.h"

#include "base/text.h"
#include "scene/read/columns.h"

#include <stdlib.h>
#include <strings.h>

enum { SEARCHED_ROWS = 50, LONGEST_TITLE = 24 };

static bool is_numbered(const TrackHeading *heading)
{
    return !heading->label[strspn(heading->label, "0123456789")];
}

static bool has_position_of(const TrackColumns *columns, const char *label)
{
    for (size_t i = 0; i < columns->column_count; i++)
        if (track_heading_is_position(&columns->headings[i]) &&
            strcasecmp(columns->headings[i].label, label) == 0)
            return true;
    return false;
}

/* Beside a plain x, one such as "x fitted" is a note; so is a time that is no track's. */
static void read_headings(TrackColumns *columns, const Rows *names)
{
    bool any_plain = false;
    columns->column_count = names->count;
    for (size_t i = 0; i < names->count; i++) {
        columns->headings[i] = track_heading_parse(names->cells[i]);
        any_plain |=
            track_heading_is_position(&columns->headings[i]) && is_numbered(&columns->headings[i]);
    }
    for (TrackHeading *at = columns->headings; at < columns->headings + names->count; at++)
        if (track_heading_is_position(at) && !is_numbered(at) && any_plain)
            at->role = COLUMN_NOTES;
    for (TrackHeading *at = columns->headings; at < columns->headings + names->count; at++)
        if ((at->role == COLUMN_TIME || at->role == COLUMN_FRAME) && !is_numbered(at) &&
            !has_position_of(columns, at->label))
            at->role = COLUMN_NOTES;
}

/* Whether a number or a unit stands under a time or a frame, before any row of words alone; or
 * there are no rows at all. */
static bool heads_times(const TrackColumns *columns, const Header *header, Rows *rows)
{
    Error ignored;
    int seen = 0;
    for (; seen < SEARCHED_ROWS && rows_next(rows, &ignored); seen++) {
        bool words = false;
        for (size_t i = 0; i < rows->count && i < columns->column_count && !rows->hashed; i++) {
            TrackHeading heading = columns->headings[i];
            if ((heading.role != COLUMN_TIME && heading.role != COLUMN_FRAME) || !*rows->cells[i])
                continue;
            if (decimal_starts_number(rows->cells[i]) ||
                (heading.role == COLUMN_TIME && heading_take_unit(&heading.scale, rows->cells[i])))
                return true;
            words = true;
        }
        if (words && rows_count_numbers(rows) == 0)
            return false;
    }
    return seen == 0 && !rows->failed && !header->commented;
}

/* How many of its headings have a role; 0 if it is no header of times or frames. */
static size_t score_header(TrackColumns *columns, const Header *header)
{
    Error ignored;
    Rows *rows = header_open(header, &ignored);
    size_t score = 0;
    bool timed = false;
    if (rows->line == header->before.number + 1 && rows->count > 1 &&
        rows_count_numbers(rows) == 0) {
        read_headings(columns, rows);
        for (size_t i = 0; i < rows->count; i++) {
            const ColumnRole role = columns->headings[i].role;
            score += role != COLUMN_NOTES;
            timed |= role == COLUMN_TIME || role == COLUMN_FRAME;
        }
    }
    score = timed && heads_times(columns, header, rows) ? score : 0;
    rows_close(rows);
    return score;
}

bool track_columns_find(TrackColumns *columns, const char *text)
{
    size_t best = 0;
    Lines before = {.rest = text};
    for (Lines lines = before; lines.number < MOST_LINES_TO_HEADER && lines_next(&lines);
         before = lines) {
        size_t of_line = 0;
        for (const char *delimiter = ",;\t| "; *delimiter; delimiter++) {
            const Header candidate = {before, *delimiter, lines_initial(&lines) == '#'};
            /* Headings may have blanks in them. */
            const size_t score =
                *delimiter == BLANKS && of_line > 0 ? 0 : score_header(columns, &candidate);
            if (score > of_line && score >= best) {
                best = of_line = score;
                columns->header = candidate;
            }
        }
    }
    return best > 0 && score_header(columns, &columns->header) > 0;
}

BallId track_columns_id(const char *label)
{
    const char *prefix = schema[SECTION_BALL].name;
    double id;
    label += strncasecmp(label, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0;
    return number_parse(text_skip_space(label), &id) && id >= 1 && id <= HIGHEST_ID &&
                   id == floor(id)
               ? (BallId)id
               : NO_BALL;
}

static bool same_owner(const TrackHeading *a, const TrackHeading *b)
{
    return strcasecmp(a->label, b->label) == 0 && strcasecmp(a->run, b->run) == 0;
}

/* The column of times that shares the most with this one: its label, its run, and then its side,
 * as times stand before their positions if the first of them does. Of those, the nearest. */
static size_t find_time(const TrackColumns *columns, size_t position)
{
    const TrackHeading *own = &columns->headings[position];
    size_t best = NO_COLUMN;
    size_t best_score = 0;
    bool times_lead = false;
    for (size_t i = 0; i < columns->column_count; i++) {
        const TrackHeading *time = &columns->headings[i];
        if (time->role != COLUMN_TIME)
            continue;
        if (best == NO_COLUMN)
            times_lead = i < columns->tracks[0].first;
        const size_t kinship = 4U * (strcasecmp(time->run, own->run) == 0) +
                               2U * same_owner(time, own) + ((i < position) == times_lead);
        const size_t score =
            (kinship + 1) * MOST_COLUMNS - (i < position ? position - i : i - position);
        if (score > best_score) {
            best_score = score;
            best = i;
        }
    }
    return best;
}

static uint32_t number_run(const TrackColumns *columns, const TrackHeading *heading)
{
    uint32_t runs = 0;
    for (const TrackColumn *at = columns->tracks; at < columns->tracks + columns->track_count;
         at++) {
        if (strcasecmp(columns->headings[at->first].run, heading->run) == 0)
            return at->track.run;
        runs = at->track.run >= runs ? at->track.run + 1 : runs;
    }
    return runs;
}

/* It goes to the first track with its label that lacks this coordinate, or else to a new one. */
static void add_position(TrackColumns *columns, size_t column, TextPool **pool)
{
    const TrackHeading *heading = &columns->headings[column];
    const Axis axis = heading->role == COLUMN_X ? AXIS_X : AXIS_Y;
    size_t own = columns->track_count;
    for (size_t i = 0; i < columns->track_count && own == columns->track_count; i++)
        if (same_owner(&columns->headings[columns->tracks[i].first], heading) &&
            columns->tracks[i].position[axis] == NO_COLUMN)
            own = i;
    TrackColumn *track = &columns->tracks[own];
    if (own == columns->track_count) {
        const bool numbered = is_numbered(heading);
        const BallId id = track_columns_id(heading->label);
        *track = (TrackColumn){{.name = numbered || id ? "" : pool_keep(pool, heading->label),
                                .id = id,
                                .run = number_run(columns, heading)},
                               {NO_COLUMN, NO_COLUMN},
                               {NO_COLUMN, NO_COLUMN},
                               column,
                               !numbered && !id  ? (double)NAN
                               : id              ? id
                               : *heading->label ? 0
                                                 : 1};
        columns->track_count++;
    }
    track->position[axis] = column;
    track->time[axis] = find_time(columns, column);
}

/* The cells of a line above the header, if they are all words; else NULL. */
static Rows *open_titles(const TrackColumns *columns, const char *text, uint32_t line)
{
    Lines before = {.rest = text};
    while (before.number + 1 < line)
        lines_next(&before);
    Rows *rows = rows_open(before, columns->header.delimiter);
    if (rows_next(rows, &(Error){0}) && rows->line == line && !rows->hashed &&
        rows_count_numbers(rows) == 0)
        return rows;
    rows_close(rows);
    return NULL;
}

/* PASCO may put the runs above their columns. */
static void take_runs(TrackColumns *columns, const Rows *titles)
{
    TrackHeading title = {0};
    for (size_t i = 0; i < columns->column_count; i++) {
        if (i < titles->count && *titles->cells[i])
            title = track_heading_parse(titles->cells[i]);
        if (!*columns->headings[i].run && !*title.label && title.role == COLUMN_NOTES)
            memcpy(columns->headings[i].run, title.run, sizeof title.run);
    }
}

/* Tracker puts a name above the first column of each track. Any other line is a title. */
static void take_names(TrackColumns *columns, const Rows *titles, TextPool **pool)
{
    const char *names[MOST_COLUMNS];
    size_t count = 0;
    for (size_t i = 0; i < titles->count; i++) {
        if (!*titles->cells[i])
            continue;
        if (count == columns->track_count || i > columns->tracks[count].first ||
            (count > 0 && i <= columns->tracks[count - 1].first) ||
            text_width(titles->cells[i]) > LONGEST_TITLE)
            return;
        names[count++] = titles->cells[i];
    }
    for (size_t i = 0; count == columns->track_count && i < count; i++)
        if (!*columns->headings[columns->tracks[i].first].label)
            columns->tracks[i].track.name = pool_keep(pool, names[i]);
}

static int compare_tracks(const void *left, const void *right)
{
    const TrackColumn *a = left;
    const TrackColumn *b = right;
    if (a->track.run != b->track.run)
        return a->track.run > b->track.run ? 1 : -1;
    if (a->number != b->number)
        return a->number > b->number ? 1 : -1;
    return a->first > b->first ? 1 : -1;
}

/* Numbers order the tracks. They are ids too, if each has one of its own. */
static void order_tracks(TrackColumns *columns)
{
    bool numbered = true;
    for (size_t i = 0; i < columns->track_count; i++)
        numbered &= !isnan(columns->tracks[i].number);
    if (numbered)
        qsort(columns->tracks, columns->track_count, sizeof(TrackColumn), compare_tracks);
    bool distinct = true;
    for (size_t i = 0; i < columns->track_count; i++)
        distinct &= columns->tracks[i].number != 0 && columns->tracks[i].track.run == 0 &&
                    (i == 0 || columns->tracks[i].number != columns->tracks[i - 1].number);
    for (size_t i = 0; !distinct && i < columns->track_count; i++)
        columns->tracks[i].track.id = NO_BALL;
}

static bool check_headings(TrackColumns *columns, const Rows *names, Error *error)
{
    bool timed = false;
    bool placed = false;
    columns->id = NO_COLUMN;
    for (size_t i = 0; i < columns->column_count; i++) {
        const TrackHeading *heading = &columns->headings[i];
        if (heading->role != COLUMN_NOTES && heading->unknown_unit)
            return heading_refuse_unit(names->cells[i], &heading->scale, error);
        timed |= heading->role == COLUMN_TIME;
        placed |= track_heading_is_position(heading);
        if (heading->role == COLUMN_ID &&
            (columns->id == NO_COLUMN || strcasecmp(names->cells[i], "id") == 0))
            columns->id = i;
    }
    if (!timed)
        return error_set(error, "these tracks have frames but no times; export the time too, or "
                                "add a column t that is the frame over the frames a second");
    return placed ||
           error_set(error, "these tracks have times but no positions; export x, y or both");
}

bool track_columns_group(TrackColumns *columns, const char *text, Scene *scene, Error *error)
{
    Rows *names = header_open(&columns->header, error);
    const bool good =
        (columns_check_no_report(names, error) && check_headings(columns, names, error)) ||
        scene_blame(scene, names->line, error);
    rows_close(names);
    if (!good)
        return false;
    Rows *titles = open_titles(columns, text, columns->header.before.number);
    if (titles) {
        take_runs(columns, titles);
        rows_close(titles);
    }
    for (size_t i = 0; i < columns->column_count; i++)
        if (track_heading_is_position(&columns->headings[i]))
            add_position(columns, i, &scene->pool);
    /* Farther up, a lone cell would be a title. */
    const uint32_t above = columns->header.before.number;
    for (uint32_t line = columns->track_count > 1 ? 1 : above; line > 0 && line <= above; line++) {
        titles = open_titles(columns, text, line);
        if (titles) {
            take_names(columns, titles, &scene->pool);
            rows_close(titles);
        }
    }
    order_tracks(columns);
    if (columns->track_count > 1)
        columns->id = NO_COLUMN;
    return true;
}
