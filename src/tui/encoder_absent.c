/* Takes the place of encoder.c in a build without images, where no terminal is asked for them. */
#include "tui/encoder.h"

Encoder *encoder_new(const Graphics *graphics, CellSize cell)
{
    (void)graphics;
    (void)cell;
    return NULL;
}

void encoder_free(Encoder *encoder)
{
    (void)encoder;
}

void encoder_write(Encoder *encoder, Stream *stream, Lab *lab, const Canvas *canvas)
{
    (void)encoder;
    (void)stream;
    (void)lab;
    (void)canvas;
}
