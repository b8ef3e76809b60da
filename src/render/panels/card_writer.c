#include "render/panels/card_writer.h"

#include "base/scalar.h"
#include "base/text.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

CardRow *card_add_row(CardWriter *writer, const char *label, const char *unit, const char *format,
                      ...)
{
    Card *card = &writer->card;
    assert(card->height < CARD_MOST_ROWS);
    CardRow *row = &card->rows[card->height++];
    row->unit = writer->on_screen ? unit : "";
    const int used =
        snprintf(row->text, sizeof row->text, "%-*s", *label ? CARD_LABEL_WIDTH : 0, label);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->text + used, sizeof row->text - (size_t)used, format, arguments);
    va_end(arguments);
    const int width = text_width(row->text);
    card->width = int_max(card->width, width);
    card->width_with_units =
        int_max(card->width_with_units, width + (*row->unit ? 1 + text_width(row->unit) : 0));
    return row;
}

NumberText card_scalar(const CardWriter *writer, double value)
{
    /* number_short alone would keep every digit of a whole number. */
    return number_short(number_round(value, writer->figures.digits), writer->digits);
}

Vec2 card_significant(const CardWriter *writer, Vec2 value)
{
    if (!writer->on_screen || writer->figures.digits != ALL_DIGITS)
        return value;
    const double least = vec2_length(value) * pow(10, -CARD_USUAL_DIGITS);
    return (Vec2){fabs(value.x) < least ? 0 : value.x, fabs(value.y) < least ? 0 : value.y};
}

Phrase card_vector(const CardWriter *writer, Vec2 value)
{
    value = card_significant(writer, value);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "(%s, %s)", card_scalar(writer, value.x).text,
             card_scalar(writer, value.y).text);
    return phrase;
}

NumberText card_scalar_result(const CardWriter *writer, double value)
{
    return writer->figures.hidden ? (NumberText){"?"} : card_scalar(writer, value);
}

Phrase card_vector_result(const CardWriter *writer, Vec2 value)
{
    return writer->figures.hidden ? (Phrase){"?"} : card_vector(writer, value);
}

Phrase card_ball(const CardWriter *writer, const Party *party)
{
    Phrase phrase;
    if (writer->on_screen && *party->name)
        snprintf(phrase.text, sizeof phrase.text, "%.*s (%u)",
                 text_bytes_within(party->name, CARD_NAME_WIDTH), party->name, (unsigned)party->id);
    else
        snprintf(phrase.text, sizeof phrase.text, "ball %u", (unsigned)party->id);
    return phrase;
}
