#include "measure/condition.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

bool condition_parse_value(const char *text, Quantity quantity, double *value, Error *error)
{
    Measure measure;
    if (!unit_split(text, &measure))
        return error_set(error, "'%.60s' is not a number", text_skip_space(text));
    return unit_apply(quantity_dimension(quantity)->unit, measure, quantity_kinds[quantity.id].name,
                      value, error);
}

bool condition_parse(const char *text, const World *world, Condition *condition, Error *error)
{
    char copy[LONGEST_TEXT + 1];
    snprintf(copy, sizeof copy, "%s", text);
    char *name = text_trim(copy);
    *condition = (Condition){quantity_of_world(QUANTITY_REST), IS_ABOVE, 0};
    if (strcasecmp(name, quantity_kinds[QUANTITY_REST].name) == 0)
        return true;
    char *sign = strpbrk(name, "<>");
    if (!sign || strpbrk(sign + 1, "<>") || (sign > name && sign[-1] == '='))
        return error_set(error,
                         "'%.60s' is not a condition; write rest, or a quantity, one of < <= > >=, "
                         "and a value, such as 'ball1.y<0' in quotes",
                         name);
    const bool or_equal = sign[1] == '=';
    condition->relation =
        *sign == '<' ? (or_equal ? IS_AT_MOST : IS_BELOW) : (or_equal ? IS_AT_LEAST : IS_ABOVE);
    *sign = '\0';
    return quantity_parse(name, world, &condition->quantity, error) &&
           quantity_check_instant(condition->quantity, error) &&
           condition_parse_value(sign + 1 + or_equal, condition->quantity, &condition->threshold,
                                 error);
}

ConditionText condition_text(const Condition *condition)
{
    static const char *const signs[] = {
        [IS_BELOW] = "<", [IS_AT_MOST] = "<=", [IS_ABOVE] = ">", [IS_AT_LEAST] = ">="};
    const Quantity quantity = condition->quantity;
    const bool of_world = quantity.subject.kind == SECTION_WORLD;
    ConditionText text;
    snprintf(text.text, sizeof text.text, "%s%s%s %s %s",
             of_world ? "" : names_id_of(quantity.subject).text, of_world ? "" : ".",
             quantity_kinds[quantity.id].name, signs[condition->relation],
             number_exact(condition->threshold).text);
    return text;
}

bool condition_holds(const Condition *condition, double value)
{
    switch (condition->relation) {
    case IS_BELOW:
        return value < condition->threshold;
    case IS_AT_MOST:
        return value <= condition->threshold;
    case IS_ABOVE:
        return value > condition->threshold;
    default:
        return value >= condition->threshold;
    }
}
