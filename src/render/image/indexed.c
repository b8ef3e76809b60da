/* Median cut, after Heckbert: the box of colours with the most error is split again and again. */
#include "render/image/indexed.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "render/look.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 3, BINS = 1 << 18 }; /* by the first six bits of each channel */
enum { LONG_RUN = 16 };                /* pixels of one colour */

typedef struct {
    uint32_t bin;
    uint32_t pixels, longest_run;
    Color color; /* that of its longest run */
} Entry;

struct ColorCounts {
    uint32_t slots[BINS]; /* a bin's place among the entries, from 1; later its index */
    Entry entries[BINS];
    uint32_t count;
};

typedef struct {
    uint32_t first, end; /* entries */
    double mean[CHANNELS];
    int widest; /* channel */
    double error;
} Box;

static uint32_t bin_of(uint32_t pixel)
{
    return (pixel >> 6 & 0x3f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f);
}

static double channel_of(Color color, int channel)
{
    return color >> 8 * channel & 255;
}

static size_t run_at(const uint32_t *pixels, size_t start, size_t area)
{
    size_t end = start + 1;
    while (end + LONG_RUN <= area && pixels[end] == pixels[start] &&
           memcmp(pixels + end - 1, pixels + end, LONG_RUN * sizeof *pixels) == 0)
        end += LONG_RUN;
    while (end < area && pixels[end] == pixels[start])
        end++;
    return end - start;
}

static void count_colors(ColorCounts *counts, const uint32_t *pixels, size_t area)
{
    for (size_t i = 0, run = 0; i < area; i += run) {
        run = run_at(pixels, i, area);
        if (pixels[i] == 0)
            continue;
        uint32_t *slot = &counts->slots[bin_of(pixels[i])];
        if (*slot == 0) {
            counts->entries[counts->count] = (Entry){.bin = bin_of(pixels[i])};
            *slot = ++counts->count;
        }
        Entry *entry = &counts->entries[*slot - 1];
        *entry = run > entry->longest_run
                     ? (Entry){entry->bin, entry->pixels, (uint32_t)run, pixels[i] & 0xffffff}
                     : *entry;
        entry->pixels += (uint32_t)run;
    }
}

static Box box_of(const Entry *entries, uint32_t first, uint32_t end)
{
    double weight = 0;
    double sums[CHANNELS] = {0};
    double squares[CHANNELS] = {0};
    for (const Entry *entry = entries + first; entry < entries + end; entry++) {
        const double own = entry->pixels;
        weight += own;
        for (int channel = 0; channel < CHANNELS; channel++) {
            const double value = channel_of(entry->color, channel);
            sums[channel] += own * value;
            squares[channel] += own * value * value;
        }
    }
    Box box = {first, end, .widest = 0};
    for (int channel = 0; channel < CHANNELS; channel++) {
        box.mean[channel] = sums[channel] / weight;
        squares[channel] -= sums[channel] * box.mean[channel];
        box.error += end - first > 1 ? squares[channel] : 0;
        box.widest = squares[channel] > squares[box.widest] ? channel : box.widest;
    }
    return box;
}

static void swap(Entry *a, Entry *b)
{
    const Entry kept = *a;
    *a = *b;
    *b = kept;
}

/* At the mean of its widest channel. Returns the upper part. */
static Box split(Entry *entries, Box *box)
{
    const Box whole = *box;
    uint32_t middle = whole.first;
    for (uint32_t i = whole.first; i < whole.end; i++)
        if (channel_of(entries[i].color, whole.widest) < whole.mean[whole.widest])
            swap(&entries[i], &entries[middle++]);
    middle = (uint32_t)clamp(middle, whole.first + 1, whole.end - 1);
    *box = box_of(entries, whole.first, middle);
    return box_of(entries, middle, whole.end);
}

/* Returns their number. The commonest colour has the first to itself. */
static int cut_boxes(ColorCounts *counts, Box *boxes, int most)
{
    Entry *entries = counts->entries;
    for (uint32_t i = 1; i < counts->count; i++)
        if (entries[i].pixels > entries[0].pixels)
            swap(&entries[0], &entries[i]);
    int count = 0;
    if (counts->count > 0)
        boxes[count++] = box_of(entries, 0, 1);
    if (counts->count > 1)
        boxes[count++] = box_of(entries, 1, counts->count);
    while (count > 1 && count < most) {
        Box *worst = boxes;
        for (Box *box = boxes; box < boxes + count; box++)
            worst = box->error > worst->error ? box : worst;
        if (worst->error <= 0)
            break;
        boxes[count++] = split(entries, worst);
    }
    return count;
}

void indexed_fill(IndexedImage *image, const uint32_t *pixels, int width, int height,
                  int most_colors)
{
    const size_t area = (size_t)width * (size_t)height;
    if (!image->counts)
        image->counts = memory_zeroed(1, sizeof *image->counts);
    if (width != image->width || height != image->height)
        image->indices = memory_resize(image->indices, area, 1);
    image->width = width;
    image->height = height;
    ColorCounts *counts = image->counts;
    Box boxes[MOST_INDEXED_COLORS];
    count_colors(counts, pixels, area);
    image->color_count = cut_boxes(counts, boxes, int_min(most_colors, MOST_INDEXED_COLORS));
    for (int i = 0; i < image->color_count; i++) {
        const double *mean = boxes[i].mean;
        image->colors[i] = color_join(
            (Channels){(int)lround(mean[2]), (int)lround(mean[1]), (int)lround(mean[0])});
        for (uint32_t k = boxes[i].first; k < boxes[i].end; k++)
            counts->slots[counts->entries[k].bin] = (uint32_t)i;
    }
    for (size_t i = 0, run = 0; i < area; i += run) {
        run = run_at(pixels, i, area);
        memset(image->indices + i, pixels[i] ? (int)counts->slots[bin_of(pixels[i])] : CLEAR_INDEX,
               run);
    }
    for (; counts->count > 0; counts->count--)
        counts->slots[counts->entries[counts->count - 1].bin] = 0;
}

void indexed_turn_grey(IndexedImage *image)
{
    for (int i = 0; i < image->color_count; i++)
        image->colors[i] = 0x010101U * (Color)look_luma(image->colors[i]);
}

void indexed_free(IndexedImage *image)
{
    free(image->indices);
    free(image->counts);
    *image = (IndexedImage){0};
}
