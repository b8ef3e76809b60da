/* What a fit has found, and how far the model is from the measured tracks. */
#ifndef CAROM_RENDER_PANELS_FITTED_H
#define CAROM_RENDER_PANELS_FITTED_H

#include "render/canvas.h"
#include "render/picture.h"

typedef struct {
    char text[96];
} FittedText;

/* Such as "0.830 ± 0.006 kg", to the place that the error allows. */
FittedText fitted_text(const FittedKey *key, bool ascii);

/* Takes its rows from the top of the field. The picture must have measurements. */
void fitted_draw(Canvas *canvas, Area *field, const Picture *picture);

#endif
