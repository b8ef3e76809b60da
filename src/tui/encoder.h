/* Draws the lab's world as an image, and encodes what the terminal does not have of it yet. */
#ifndef CAROM_TUI_ENCODER_H
#define CAROM_TUI_ENCODER_H

#include "lab/lab.h"
#include "tui/ansi.h"
#include "tui/graphics.h"

typedef struct Encoder Encoder;

/* For a terminal that shows no image yet. */
Encoder *encoder_new(const Graphics *graphics, CellSize cell);
void encoder_free(Encoder *encoder);

/* `canvas` is from lab_draw_around_image. If nothing has changed, nothing is written. */
void encoder_write(Encoder *encoder, Stream *stream, Lab *lab, const Canvas *canvas);

#endif
