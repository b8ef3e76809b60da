/* The card's table: each ball and their total, before and after. */
#ifndef CAROM_RENDER_PANELS_CARD_TABLE_H
#define CAROM_RENDER_PANELS_CARD_TABLE_H

#include "render/panels/card_writer.h"

void card_write_table(CardWriter *writer);

#endif
