/* Writes an image by kitty's graphics protocol. */
#ifndef CAROM_TUI_KITTY_H
#define CAROM_TUI_KITTY_H

#include "render/image/indexed.h"
#include "tui/ansi.h"

/* Frees the terminal's memory of both ids that frames take in turn. */
#define KITTY_DELETE_IMAGES "\033_Ga=d,d=I,i=7301,q=2\033\\\033_Ga=d,d=I,i=7302,q=2\033\\"

/* The image covers these cells, and takes the place of the frame before. */
void kitty_write(Stream *stream, const IndexedImage *image, Area area, unsigned frame);

#endif
