#include "film.h"

#include "base/memory.h"
#include "test.h"

enum { MOST_CODES = 4096, WIDEST_CODE = 12, NEARLY = 30 };
enum { EXTENSION = 0x21, IMAGE = 0x2c, TRAILER = 0x3b, CONTROL_LABEL = 0xf9, HAS_TABLE = 0x80 };

typedef struct {
    uint8_t *bytes;
    size_t count;
} Bytes;

static int read_number(FILE *file, int bytes)
{
    int value = 0;
    for (int i = 0; i < bytes; i++) {
        const int byte = fgetc(file);
        if (byte == EOF)
            ck_abort_msg("the GIF is cut short");
        value |= (byte & 0xff) << 8 * i;
    }
    return value;
}

static Bytes read_blocks(FILE *file)
{
    Bytes data = {memory_zeroed(1, 1), 0};
    for (int size; (size = read_number(file, 1)) > 0;) {
        data.bytes = memory_resize(data.bytes, data.count + (size_t)size, 1);
        data.count += fread(data.bytes + data.count, 1, (size_t)size, file);
    }
    keep(data.bytes);
    return data;
}

/* LZW. A code stands for a stretch of what has been put out already. */
static uint8_t *expand(Bytes data, int root_bits, size_t area)
{
    uint8_t *out = memory_zeroed(area + MOST_CODES, 1);
    size_t starts[MOST_CODES + 1] = {0};
    size_t lengths[MOST_CODES + 1] = {0};
    const int clear = 1 << root_bits;
    int next = clear + 2;
    int width = root_bits + 1;
    for (size_t bit = 0, made = 0; made < area;) {
        int code = 0;
        for (int i = 0; i < width && bit / 8 < data.count; i++, bit++)
            code |= (data.bytes[bit / 8] >> bit % 8 & 1) << i;
        if (code == clear) {
            next = clear + 2;
            width = root_bits + 1;
            continue;
        }
        if (code == clear + 1 || code >= next)
            ck_abort_msg("the GIF has a wrong code");
        const size_t length = code < clear ? 1 : lengths[code];
        for (size_t i = 0; i < length; i++)
            out[made + i] = code < clear ? (uint8_t)code : out[starts[code] + i];
        starts[next] = made;
        lengths[next] = length + 1;
        width += next == 1 << width && width < WIDEST_CODE;
        next += next < MOST_CODES;
        made += length;
    }
    return out;
}

static void read_image(FILE *file, Film *film, int transparent, bool shown)
{
    const int left = read_number(file, 2);
    const int top = read_number(file, 2);
    const int width = read_number(file, 2);
    const int height = read_number(file, 2);
    const int flags = read_number(file, 1);
    ck_assert(flags & HAS_TABLE && left + width <= film->width && top + height <= film->height);
    uint8_t table[256][3] = {{0}};
    ck_assert_uint_gt(fread(table, 3, 2U << (flags & 7), file), 0);
    const int root_bits = read_number(file, 1);
    const Bytes data = read_blocks(file);
    if (!shown)
        return;
    uint8_t *indices = expand(data, root_bits, (size_t)width * (size_t)height);
    film->stored = 0;
    for (int i = 0; i < width * height; i++)
        if (indices[i] != transparent) {
            const uint8_t *entry = table[indices[i]];
            film->pixels[(top + i / width) * film->width + left + i % width] =
                color_join((Channels){entry[0], entry[1], entry[2]});
            film->stored++;
        }
    free(indices);
}

Film film_read(const char *path, int frame)
{
    FILE *file = fopen(path, "rb");
    char magic[7] = "";
    ck_assert(file && fread(magic, 6, 1, file) == 1);
    ck_assert_str_eq(magic, "GIF89a");
    Film film = {.width = read_number(file, 2)};
    film.height = read_number(file, 2);
    film.pixels = keep(memory_zeroed((size_t)film.width * (size_t)film.height, sizeof(Color)));
    ck_assert(!(read_number(file, 3) & HAS_TABLE));
    int transparent = -1;
    for (int kind; (kind = read_number(file, 1)) != TRAILER;) {
        if (kind == IMAGE) {
            read_image(file, &film, transparent, film.frames++ <= frame);
            continue;
        }
        ck_assert_int_eq(kind, EXTENSION);
        const int label = read_number(file, 1);
        const Bytes data = read_blocks(file);
        if (label == CONTROL_LABEL && data.count == 4) {
            film.centiseconds += data.bytes[1] | data.bytes[2] << 8;
            transparent = data.bytes[0] & 1 ? data.bytes[3] : -1;
        }
        film.loops |= data.count == 14 && memcmp(data.bytes, "NETSCAPE2.0\1\0\0", 14) == 0;
    }
    fclose(file);
    return film;
}

Vec2 film_find(const Film *film, Color color)
{
    const Channels wanted = color_split(color);
    Vec2 sum = {0, 0};
    int count = 0;
    for (int row = 0; row < film->height; row++)
        for (int column = 0; column < film->width; column++) {
            const Channels got = color_split(film->pixels[row * film->width + column]);
            if (abs(got.red - wanted.red) + abs(got.green - wanted.green) +
                    abs(got.blue - wanted.blue) <
                NEARLY) {
                sum = vec2_add(sum, (Vec2){column + 0.5, row + 0.5});
                count++;
            }
        }
    ck_assert_msg(count > 0, "no pixel is #%06x", (unsigned)color);
    return vec2_scale(sum, 1.0 / count);
}
