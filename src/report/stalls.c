#include "report/stalls.h"

#include "base/text.h"
#include "render/panels/card.h"

Error stalls_describe(unsigned sides, const char *verb)
{
    char list[96] = "";
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        if (!(sides >> side & 1))
            continue;
        text_append(list, sizeof list, *list ? " and " : "");
        text_append(list, sizeof list, card_side_phrase(side));
    }
    Error sentence = {0};
    if (sides)
        error_set(&sentence, "%s %s: going on would crush or overheat the balls", list, verb);
    return sentence;
}
