#include "run/variable.h"

#include "base/text.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

enum { USUAL_COUNT = 11 };
static const double MOST_COUNT = 1e15;

EditText variable_edit(const Variable *variable, const char *value)
{
    EditText edit;
    snprintf(edit.text, sizeof edit.text, "%.*s=%.*s", LONGEST_TEXT, variable->name,
             LONGEST_TEXT + 1, value);
    return edit;
}

/* Finds the key too. */
static bool parse_value(Variable *variable, const char *value, Scene *scene, double *number,
                        Error *error)
{
    Override override;
    if (!names_parse_override(variable_edit(variable, value).text, NO_BALL, scene, NULL, &override,
                              error))
        return false;
    variable->key = override.setting.key;
    variable->subject = (Subject){override.kind, override.id};
    const Range range = override.setting.value.range;
    const bool is_number = key_is_numeric(variable->key) && range.low == range.high &&
                           !setting_word(variable->key, range.low);
    *number = is_number ? range.low : (double)NAN;
    return true;
}

static bool parse_list(Variable *variable, char *values, Scene *scene, Error *error)
{
    variable->count = 1;
    for (const char *comma = values; (comma = strchr(comma, ',')); comma++)
        variable->count++;
    variable->list = (const char **)pool_reserve(&scene->pool, variable->count * sizeof(char *));
    variable->numbers = pool_reserve(&scene->pool, variable->count * sizeof(double));
    for (size_t i = 0; values; i++) {
        variable->list[i] = text_trim(strsep(&values, ","));
        if (!parse_value(variable, variable->list[i], scene, &variable->numbers[i], error))
            return false;
    }
    return true;
}

static bool parse_range(Variable *variable, char *values, Scene *scene, Error *error)
{
    char *colon = strchr(values, ':');
    double count = USUAL_COUNT;
    if (colon) {
        *colon = '\0';
        if (!number_parse(text_trim(colon + 1), &count) || count < 2 || count != floor(count))
            return error_set(
                error, "the number of values must be whole, and 2 or more, not '%.60s'", colon + 1);
    }
    double high;
    if (!parse_value(variable, strstr(values, "..") + 2, scene, &high, error))
        return false;
    if (!key_is_numeric(variable->key))
        return error_set(error, "%s is not a number; list its values between commas",
                         variable->key->name);
    Key ranged = *variable->key;
    ranged.flags |= IS_RANGED;
    Setting setting = {.key = variable->key};
    if (!setting_parse_range(&ranged, values, &setting.value.range, error) ||
        !setting_check(&setting, error))
        return false;
    variable->range = setting.value.range;
    if (!colon && variable->key->type == TYPE_WHOLE)
        count = lesser(count, variable->range.high - variable->range.low + 1);
    variable->count = (uint64_t)lesser(count, MOST_COUNT);
    variable->counted = colon != NULL;
    return true;
}

bool variable_parse(const char *text, Scene *scene, Variable *variable, Error *error)
{
    char *copy = memcpy(pool_reserve(&scene->pool, strlen(text) + 1), text, strlen(text) + 1);
    text_defuse(copy);
    char *values = strchr(copy, '=');
    if (!values)
        return error_set(error, "'%.60s' has no values; write such as gravity=1..10", copy);
    *values++ = '\0';
    *variable = (Variable){.name = text_trim(copy)};
    return strstr(values, "..") && !strchr(values, ',')
               ? parse_range(variable, values, scene, error)
               : parse_list(variable, values, scene, error);
}

bool variable_check_steps(const Variable *variable, Error *error)
{
    const double width = variable->range.high - variable->range.low;
    if (variable->list || variable->key->type != TYPE_WHOLE || variable->count == 1 ||
        fmod(width, (double)variable->count - 1) == 0)
        return true;
    return error_set(error,
                     "%s must be whole, but %.0f values from %.0f to %.0f are %g apart; change "
                     "their number, as in a..b:N, or list them",
                     variable->key->name, (double)variable->count, variable->range.low,
                     variable->range.high, width / ((double)variable->count - 1));
}

double variable_number(const Variable *variable, uint64_t index)
{
    const Range range = variable->range;
    if (variable->list)
        return variable->numbers[index];
    if (index == 0 || index + 1 == variable->count)
        return index == 0 ? range.low : range.high;
    const double value =
        range.low + (range.high - range.low) * (double)index / ((double)variable->count - 1);
    if (variable->key->type == TYPE_WHOLE)
        return round(value);
    /* So that the third of 0.1..0.5:5 is 0.3, and not 0.30000000000000004. */
    const double size = greater(fabs(range.low), fabs(range.high));
    const double digits = value == 0 ? 0 : DBL_DIG - ceil(log10(size / fabs(value)));
    return digits < 1 ? 0 : clamp(number_round(value, (int)digits), range.low, range.high);
}

const char *variable_text(const Variable *variable, uint64_t index, NumberText *scratch)
{
    const double number = variable_number(variable, index);
    *scratch = number_exact(number);
    return isnan(number) ? variable->list[index] : scratch->text;
}

Dimension variable_dimension(const Variable *variable)
{
    return (Dimension){variable->name, unit_symbol(variable->key->unit), variable->key->unit,
                       .whole = variable->key->type == TYPE_WHOLE};
}
