#include "scene/load.h"

#include "base/archive.h"
#include "base/memory.h"
#include "base/text.h"
#include "scene/read/lines.h"
#include "scene/read/readers.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MEBIBYTE = 1 << 20, MOST_MEBIBYTES = 512 };

typedef struct {
    char *bytes; /* with room for a terminator */
    size_t length, capacity;
} Buffer;

/* Stops early at a NUL, which shows that the rest is not worth reading. */
static bool read_stream(FILE *stream, Buffer *buffer, Error *error)
{
    for (;;) {
        buffer->bytes =
            memory_reserve(buffer->bytes, &buffer->capacity, buffer->length + MEBIBYTE + 1, 1);
        char *chunk = buffer->bytes + buffer->length;
        const size_t got = fread(chunk, 1, MEBIBYTE, stream);
        buffer->length += got;
        if (ferror(stream))
            return error_set(error, "cannot read it: %s", strerror(errno));
        if (buffer->length > (size_t)MOST_MEBIBYTES * MEBIBYTE)
            return error_set(error, "the input is larger than the limit of %d MiB", MOST_MEBIBYTES);
        if (got < MEBIBYTE || memchr(chunk, '\0', got))
            return true;
    }
}

/* Drops a byte order mark, and makes every line end '\n'. */
static void tidy(char *text, SceneSource *source)
{
    const char *at = text;
    while (strncmp(at, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        at += strlen(BYTE_ORDER_MARK);
    const char *end = at + strcspn(at, "\r\n");
    source->has_byte_order_mark = at > text;
    source->line_end = *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
    if (at == text && !strchr(text, '\r'))
        return;
    for (; *at; at++)
        if (*at != '\r' || at[1] != '\n')
            *text++ = (char)(*at == '\r' ? '\n' : *at);
    *text = '\0';
}

static bool check_lines(const Scene *scene, const char *text, Error *error)
{
    const bool utf8 = text_is_utf8(text);
    char line[LONGEST_LINE + 1];
    for (Lines lines = {.rest = text}; lines_next(&lines);) {
        if (lines.length > LONGEST_LINE)
            error_set(error, "the line is longer than the limit of %d bytes", LONGEST_LINE);
        else if (!utf8 && !text_is_utf8(lines_copy(&lines, line)))
            error_set(error, "this is not UTF-8 text; save the file with the UTF-8 encoding");
        else
            continue;
        return scene_blame(scene, lines.number, error);
    }
    return true;
}

static bool read_text(Scene *scene, Buffer *buffer, Error *error)
{
    char *text = buffer->bytes;
    if (memchr(text, '\0', buffer->length))
        return error_set(
            error, "%s: this is not UTF-8 text, but binary or UTF-16; save it as UTF-8 text or CSV",
            scene->path);
    text[buffer->length] = '\0';
    tidy(text, &scene->source);
    if (!check_lines(scene, text, error))
        return false;
    Lines lines = {.rest = text};
    if (!lines_next_meaningful(&lines))
        return error_set(
            error, "%s: there is nothing in it; expected a scene, a table, a particle file or XYZ",
            scene->path);
    if (xyz_has_frames(text))
        return xyz_read(scene, text, error);
    if (ini_is_scene(text)) {
        scene->source.text = memory_resize(text, strlen(text) + 1, 1);
        buffer->bytes = NULL;
        return ini_read(scene, scene->source.text, error);
    }
    if (tracks_are_listed(text))
        return tracks_read(scene, text, error) && tracks_add_balls(scene, error);
    return particles_are_listed(text) ? particles_read(scene, text, error)
                                      : table_read(scene, text, error);
}

/* Takes the buffer over. */
static bool load_buffer(Scene *scene, const char *name, Buffer *buffer, Error *error)
{
    *scene = scene_new(name);
    const bool good = read_text(scene, buffer, error);
    free(buffer->bytes);
    if (!good)
        scene_free(scene);
    return good;
}

bool scene_load_bytes(Scene *scene, const char *name, const void *bytes, size_t length,
                      Error *error)
{
    Buffer buffer = {memory_zeroed(length + 1, 1), length, length + 1};
    memcpy(buffer.bytes, bytes, length);
    return load_buffer(scene, name, &buffer, error);
}

Scene scene_load_builtin(const Builtin *builtin)
{
    Scene scene;
    Error error;
    if (!scene_load_bytes(&scene, builtin->name, builtin->text, builtin->length, &error))
        abort(); /* the tests load every one */
    return scene;
}

static bool load_stream(Scene *scene, const char *name, FILE *stream, uint64_t *digest,
                        Error *error)
{
    Buffer buffer = {0};
    if (!read_stream(stream, &buffer, error)) {
        free(buffer.bytes);
        return error_prefix(error, "%s", name);
    }
    if (digest)
        *digest = checksum_with(EMPTY_CHECKSUM, buffer.bytes, buffer.length);
    return load_buffer(scene, name, &buffer, error);
}

bool scene_load(Scene *scene, const char *name, Error *error)
{
    return scene_load_digested(scene, name, NULL, error);
}

bool scene_load_digested(Scene *scene, const char *name, uint64_t *digest, Error *error)
{
    if (strcmp(name, "-") == 0)
        return load_stream(scene, "stdin", stdin, digest, error);
    const Builtin *nearest = builtins;
    for (size_t i = 0; i < builtin_count; i++)
        if (text_slips(name, builtins[i].name) < text_slips(name, nearest->name))
            nearest = &builtins[i];
    struct stat status;
    if (strcmp(name, nearest->name) == 0 &&
        (stat(name, &status) != 0 || !S_ISREG(status.st_mode))) {
        *scene = scene_load_builtin(nearest);
        if (digest)
            *digest = checksum_with(EMPTY_CHECKSUM, name, strlen(name));
        return true;
    }
    FILE *stream = fopen(name, "rb");
    if (!stream && errno == ENOENT && text_slips(name, nearest->name) <= MOST_SLIPS)
        return error_set(error, "%s: no such file or built-in scene; did you mean '%s'?", name,
                         nearest->name);
    if (!stream && errno == ENOENT)
        return error_set(
            error, "%s: no such file or built-in scene; --list shows the built-in ones", name);
    if (!stream)
        return error_set(error, "%s: cannot open it: %s", name, strerror(errno));
    const bool good = load_stream(scene, name, stream, digest, error);
    fclose(stream);
    return good;
}

static bool take_tracks(Scene *scene, Scene *file, Error *error)
{
    if (file->measured.count == 0)
        return error_set(error,
                         "%s: these are no tracks, which have a header such as t,x,y and times "
                         "that differ",
                         file->path);
    measurements_free(&scene->measured);
    scene->measured = file->measured;
    file->measured = (Measurements){0};
    scene->measured.path = pool_keep(&scene->pool, file->path);
    for (uint32_t i = 0; i < scene->measured.count; i++) {
        scene->measured.items[i].name = pool_keep(&scene->pool, scene->measured.items[i].name);
        scene->measured.items[i].ball = NO_BALL;
    }
    for (size_t i = 0; i < file->warning_count; i++)
        scene_add_warning(scene, &file->warnings[i]);
    return true;
}

bool scene_load_tracks(Scene *scene, const char *name, uint64_t *digest, Error *error)
{
    const bool piped = strcmp(name, "-") == 0;
    FILE *stream = piped ? stdin : fopen(name, "rb");
    if (!stream)
        return error_set(error, "%s: cannot open it: %s", name, strerror(errno));
    Scene file = {0};
    const bool good = load_stream(&file, piped ? "stdin" : name, stream, digest, error) &&
                      take_tracks(scene, &file, error);
    scene_free(&file);
    if (!piped)
        fclose(stream);
    return good;
}
