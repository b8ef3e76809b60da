#include "images.h"

#include "test.h"

#ifdef HAVE_IMAGES

#include <glib.h>
#include <png.h>

enum { MOST_IDS = 4 };

typedef struct {
    Images *images;
    int left, top; /* pixels, of the cursor */
    long ids[MOST_IDS];
    GString *payload;
} Reader;

static void clear(Reader *reader)
{
    memset(reader->images->pixels, 0xff, sizeof reader->images->pixels);
}

static void plot(Reader *reader, long x, long y, Color color)
{
    if (reader->left + x >= SCREEN_WIDTH || reader->top + y >= SCREEN_HEIGHT)
        ck_abort_msg("an image runs off the screen");
    reader->images->pixels[reader->top + y][reader->left + x] = color;
}

static Color read_percentages(char **at)
{
    Color color = 0;
    ck_assert_int_eq(strtol(*at + 1, at, 10), 2);
    for (int channel = 0; channel < 3; channel++)
        color = color << 8 | (Color)((strtol(*at + 1, at, 10) * 255 + 50) / 100);
    return color;
}

static void read_sixels(Reader *reader, char *at)
{
    Color registers[256] = {0};
    long chosen = 0;
    long x = 0;
    long y = 0;
    at = strchr(at, 'q') + 1;
    at += strspn(at, "\"0123456789;");
    while (*at != '\033') {
        if (*at == '#') {
            chosen = strtol(at + 1, &at, 10);
            reader->images->most_colors = int_max(reader->images->most_colors, (int)chosen + 1);
            registers[chosen] = *at == ';' ? read_percentages(&at) : registers[chosen];
        } else if (*at == '$' || *at == '-') {
            x = 0;
            y += *at++ == '-' ? 6 : 0;
        } else {
            for (long count = *at == '!' ? strtol(at + 1, &at, 10) : 1; count > 0; count--, x++)
                for (int bit = 0; bit < 6; bit++)
                    if ((*at - '?') >> bit & 1)
                        plot(reader, x, y + bit, registers[chosen]);
            reader->images->widest = int_max(reader->images->widest, (int)x);
            at++;
        }
    }
    reader->images->images++;
}

static void show_png(Reader *reader)
{
    gsize size;
    const guchar *bytes = g_base64_decode_inplace(reader->payload->str, &size);
    png_image png = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&png, bytes, size));
    png.format = PNG_FORMAT_BGRA;
    uint32_t *pixels = calloc((size_t)png.width * png.height, sizeof *pixels);
    ck_assert(png_image_finish_read(&png, NULL, pixels, 0, NULL));
    clear(reader);
    for (long i = 0; i < (long)png.width * png.height; i++)
        if (pixels[i] >> 24)
            plot(reader, i % png.width, i / png.width, pixels[i] & 0xffffff);
    free(pixels);
    g_string_truncate(reader->payload, 0);
    reader->images->images++;
}

static void keep_id(Reader *reader, long id, bool kept)
{
    int *count = &reader->images->kept;
    for (int i = 0; i < *count; i++) {
        ck_assert_msg(!kept || reader->ids[i] != id, "an id that is in use was sent again");
        if (reader->ids[i] == id)
            reader->ids[i] = reader->ids[--*count];
    }
    ck_assert_int_lt(*count, MOST_IDS);
    if (kept)
        reader->ids[(*count)++] = id;
    if (*count == 0)
        clear(reader);
}

static void read_kitty(Reader *reader, const char *at, const char *end)
{
    const size_t length = strcspn(at, ";\033");
    const char *keys = format("%.*s", (int)length, at);
    if (strstr(keys, "a=q"))
        return;
    if (strstr(keys, "a=T") || strstr(keys, "a=d,d=I"))
        keep_id(reader, strtol(strstr(keys, "i=") + 2, NULL, 10), strstr(keys, "a=T"));
    if (at[length] != ';')
        return;
    ck_assert_int_le(end - (at + length + 1), 4096);
    g_string_append_len(reader->payload, at + length + 1, end - (at + length + 1));
    if (!strstr(keys, "m=1"))
        show_png(reader);
}

static void read_control(Reader *reader, char *at)
{
    const long first = strtol(at, &at, 10);
    const long second = *at == ';' ? strtol(at + 1, &at, 10) : 1;
    if (*at == 'H' && first > 0) {
        reader->top = (int)(first - 1) * CELL_HEIGHT;
        reader->left = (int)(second - 1) * CELL_WIDTH;
    } else if (*at == 'J' && first == 2) {
        clear(reader);
    }
}

const Images *images_read(const char *bytes, size_t length)
{
    Reader reader = {keep(calloc(1, sizeof(Images))), .payload = g_string_new(NULL)};
    const char *last = bytes + length;
    clear(&reader);
    for (char *at = memchr(bytes, '\033', length); at; at = memchr(at + 1, '\033', last - at - 1)) {
        const char *end =
            at[1] == 'P' || at[1] == '_' ? memchr(at + 1, '\033', last - at - 1) : NULL;
        if (at[1] == '[')
            read_control(&reader, at + 2);
        else if (end && at[1] == 'P')
            read_sixels(&reader, at);
        else if (end)
            read_kitty(&reader, at + 3, end);
    }
    g_string_free(reader.payload, true);
    return reader.images;
}

#endif
