#include "scene/read/sums.h"

#include "base/text.h"
#include "scene/lookup.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double ROUNDING = 0.005; /* of the sum of magnitudes; a sheet shows few digits */

static size_t index_of(const Key *key)
{
    return (size_t)(key - schema[SECTION_BALL].keys);
}

void sums_add(Sums *sums, const Settings *ball)
{
    sums->balls++;
    for (size_t i = 0; i < ball->count; i++) {
        const Setting *setting = &ball->given[i];
        const size_t key = index_of(setting->key);
        sums->given[key]++;
        if (setting->key->type == TYPE_REAL) {
            sums->total[key] += setting->value.range.low;
            sums->magnitude[key] += fabs(setting->value.range.low);
        }
    }
}

/* How many of the row's numbers are the sum above them, zeros apart; 0 if any is not. */
static size_t count_matches(const Sums *sums, const Settings *row)
{
    size_t matches = 0;
    for (size_t i = 0; i < row->count; i++) {
        const Setting *setting = &row->given[i];
        const size_t key = index_of(setting->key);
        if (setting->key->type != TYPE_REAL)
            continue;
        if (fabs(setting->value.range.low - sums->total[key]) > ROUNDING * sums->magnitude[key])
            return 0;
        matches += sums->magnitude[key] > 0;
    }
    return matches;
}

/* Whether every ball so far has this key, and the row has not. */
static bool alone_lacks(const Sums *sums, const Settings *row, const Key *key)
{
    for (size_t i = 0; i < row->count; i++)
        if (row->given[i].key == key)
            return false;
    return sums->balls > 0 && sums->given[index_of(key)] == sums->balls;
}

RowKind sums_judge(const Sums *sums, const Settings *row)
{
    if (sums->balls < 2 || settings_find(row, KEY_ID))
        return ROW_BALL;
    const bool unplaced = !settings_find(row, KEY_X) && !settings_find(row, KEY_Y) &&
                          (alone_lacks(sums, row, schema_key(SECTION_BALL, KEY_X)) ||
                           alone_lacks(sums, row, schema_key(SECTION_BALL, KEY_Y)));
    const size_t matches = count_matches(sums, row);
    if (matches == 0 && !unplaced)
        return ROW_BALL;
    if (matches == 0)
        return ROW_UNPLACED;
    if (unplaced || alone_lacks(sums, row, schema_key(SECTION_BALL, KEY_ID)) ||
        alone_lacks(sums, row, lookup_key(SECTION_BALL, "name")))
        return ROW_SUMS;
    return matches > 1 || sums->balls > 2 ? ROW_ADDS_UP : ROW_BALL;
}

bool sums_is_label(const char *cell)
{
    static const char *const labels[] = {
        "total",      "totals", "grand total", "subtotal",   "sum",      "sums",
        "average",    "avg",    "mean",        "median",     "summe",    "gesamt",
        "mittelwert", "somme",  "moyenne",     "suma",       "promedio", "soma",
        "somma",      "totale", "totaal",      "gemiddelde", "summa",    "razem",
        "celkem",     "toplam", "Σ",           "∑",          "Итого",    "Всего",
        "Сумма",      "合計",   "合计",        "总计",       "합계",     NULL};
    char label[32];
    snprintf(label, sizeof label, "%.*s", (int)strcspn(cell, ":=("), cell);
    return text_find(text_trim(label), labels) >= 0;
}
