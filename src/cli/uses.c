#include "cli/uses.h"

#include "base/text.h"

#include <string.h>

static unsigned uses_of(const Options *options)
{
    unsigned uses = options->given[OPTION_SOLVE] ? USES_FROM : 0;
    for (size_t i = 0; i < options->request_count; i++)
        uses |= options->requests[i].kind->uses;
    return uses;
}

Error uses_warning(const Options *options)
{
    const unsigned uses = uses_of(options);
    char ignored[256] = "";
    for (OptionId id = OPTION_RESTITUTION; id < OPTION_NONE; id++) {
        if (options->given[id] && (option_table[id].use & ~uses)) {
            text_append(ignored, sizeof ignored, *ignored ? ", --" : "--");
            text_append(ignored, sizeof ignored, option_table[id].name);
        }
    }
    Error warning = {0};
    if (*ignored && options->request_count == 1)
        error_set(&warning, "the %s report ignores %s", options->requests->kind->name, ignored);
    else if (*ignored)
        error_set(&warning, "these reports ignore %s", ignored);
    return warning;
}

static uint64_t digest_with(uint64_t digest, OptionId option, const char *value)
{
    const char *name = option_table[option].name;
    return checksum_with(checksum_with(digest, name, strlen(name) + 1), value, strlen(value) + 1);
}

static bool shapes_every_run(OptionId option)
{
    return option == OPTION_UNTIL || option == OPTION_SHOW || option == OPTION_AGAINST ||
           option == OPTION_SOLVE || option == OPTION_FOR || option == OPTION_REPEAT ||
           option == OPTION_FIT;
}

uint64_t uses_digest(const Options *options)
{
    uint64_t digest = EMPTY_CHECKSUM;
    for (size_t i = 0; i < options->edit_count; i++)
        digest = digest_with(digest, options->edits[i].option, options->edits[i].value);
    for (size_t i = 0; i < options->request_count; i++)
        digest = digest_with(digest, OPTION_REPORT, options->requests[i].kind->name);
    for (size_t i = 0; i < options->stop_count; i++)
        digest = digest_with(digest, OPTION_STOP, options->stops[i]);
    for (size_t i = 0; i < options->sweep.varied_count; i++)
        digest = digest_with(digest, OPTION_VARY, options->varied[i]);
    const unsigned uses = uses_of(options);
    /* A sum, so that the order of the table does not count. */
    for (OptionId id = OPTION_RESTITUTION; id < OPTION_NONE; id++)
        if (options->given[id] && (shapes_every_run(id) || option_table[id].use & uses))
            digest += digest_with(EMPTY_CHECKSUM, id, options->given[id]);
    return digest;
}
