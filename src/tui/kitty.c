#include "tui/kitty.h"

#include "base/memory.h"

#include <glib.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_ID = 7301, CHUNK_BYTES = 4096 };

/* As PNG in base64, for g_free. */
static char *encode(const IndexedImage *image)
{
    /* The colours are all listed, so that the clear one has its place. */
    uint8_t colors[CLEAR_INDEX + 1][4] = {{0}};
    for (int i = 0; i < image->color_count; i++) {
        const Channels color = color_split(image->colors[i]);
        memcpy(colors[i],
               (uint8_t[]){(uint8_t)color.red, (uint8_t)color.green, (uint8_t)color.blue, 255},
               sizeof colors[i]);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGBA_COLORMAP,
                     .flags = PNG_IMAGE_FLAG_FAST,
                     .colormap_entries = CLEAR_INDEX + 1};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *bytes = memory_resize(NULL, size, 1);
    const bool written =
        png_image_write_to_memory(&png, bytes, &size, 0, image->indices, 0, colors);
    char *text = g_base64_encode(bytes, written ? size : 0);
    free(bytes);
    return text;
}

/* To send an id again would flicker, so the new image goes under another, and then the old goes. */
void kitty_write(Stream *stream, const IndexedImage *image, Area area, unsigned frame)
{
    char *text = encode(image);
    char keys[96];
    snprintf(keys, sizeof keys, "a=T,f=100,i=%u,c=%d,r=%d,C=1,", FIRST_ID + frame % 2, area.columns,
             area.rows);
    ansi_move(stream, area.left, area.top);
    for (size_t done = 0, length = strlen(text); done < length; done += CHUNK_BYTES) {
        const bool more = length - done > CHUNK_BYTES;
        const size_t count = more ? CHUNK_BYTES : length - done;
        stream_text(stream, "\033_G");
        stream_text(stream, done == 0 ? keys : "");
        stream_text(stream, more ? "q=2,m=1;" : "q=2,m=0;");
        memcpy(stream_extend(stream, count), text + done, count);
        stream_text(stream, "\033\\");
    }
    snprintf(keys, sizeof keys, "\033_Ga=d,d=I,i=%u,q=2\033\\", FIRST_ID + (frame + 1) % 2);
    stream_text(stream, keys);
    g_free(text);
}
