#include "lab/action/save.h"

#include "base/memory.h"
#include "base/output.h"
#include "base/text.h"
#include "lab/action/files.h"
#include "lab/action/restart.h"
#include "lab/change.h"
#include "scene/amend.h"
#include "scene/write.h"
#include "timeline/saveable.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char ENDING[] = ".ini";

static DialogAccept accept_name;

typedef struct {
    World world;
    Amendment amendment;
    bool drops_edits;
} Start;

static size_t add_moved(BallId *moved, size_t count, const Command *commands, size_t command_count)
{
    for (size_t i = 0; i < command_count; i++)
        if (commands[i].kind == COMMAND_PUT && commands[i].moves_ball && commands[i].when.time == 0)
            moved[count++] = commands[i].record.tag.id;
    return count;
}

static Start start_of(const Lab *lab)
{
    const History *history = &lab->player->history;
    const Journal *journal = &lab->journal;
    Start start;
    start.world = restart_edited_start(history, &start.drops_edits);
    BallId *moved = memory_zeroed(journal->applied + history->command_count + 1, sizeof *moved);
    size_t count = add_moved(moved, 0, journal->carried.items, journal->applied);
    count = add_moved(moved, count, history->commands, history->command_count);
    Saveable saveable = saveable_of(&lab->scene, &start.world, NULL);
    start.amendment = amend_scene(&saveable.scene, &(EditedStart){restart_unedited_start(lab),
                                                                  &saveable.world, moved, count});
    saveable_free(&saveable);
    free(moved);
    return start;
}

static void start_free(Start *start)
{
    world_free(&start->world);
    free(start->amendment.text);
}

static void write_world(Lab *lab, const World *world, FILE *out)
{
    Saveable saveable =
        saveable_of(&lab->scene, world, world->time > 0 ? &lab->player->present.engine : NULL);
    scene_write(out, &saveable.scene, &saveable.world);
    saveable_free(&saveable);
}

/* Writes the text, or if that is NULL the world. */
static bool write_file(Lab *lab, const char *path, const char *text, const World *world)
{
    Output output;
    Error error;
    if (output_open(&output, path, &error)) {
        if (text)
            amend_write(output.stream, &lab->scene, text);
        else
            write_world(lab, world, output.stream);
        if (output_commit(&output, &error))
            return true;
    }
    return lab_refuse(lab, &error);
}

static bool save_present(Lab *lab, const char *path)
{
    if (!write_file(lab, path, NULL, player_world(lab->player)))
        return false;
    lab_notify(lab, NOTICE_NEWS, "saved the present as %s", path);
    unsaved_note_saved(lab, lab->player->present.next_command);
    return true;
}

static bool save_start(Lab *lab, const char *path, const Start *start)
{
    if (!write_file(lab, path, start->amendment.text, &start->world))
        return false;
    lab_notify(lab, NOTICE_NEWS, "saved %s%s", path,
               start->drops_edits ? "; some of your later edits do not carry over to the start"
                                  : "");
    if (!start->drops_edits)
        unsaved_note_saved(lab, lab->player->history.command_count);
    return true;
}

/* After a failure the dialog asks for a name again. Returns as a DialogAccept does. */
static bool conclude(Lab *lab, bool saved)
{
    if (!saved) {
        lab->dialog.kind = DIALOG_SAVE;
        lab->dialog.accept = accept_name;
        return false;
    }
    memcpy(lab->saved_as, lab->dialog.fields[0].text, sizeof lab->saved_as);
    lab->saved_present = lab->dialog.of_present;
    lab->saved_file = folder_stamp(files_chosen_path(lab).text);
    return true;
}

static bool save_anyway(Lab *lab)
{
    const FilePath path = files_chosen_path(lab);
    if (lab->dialog.of_present)
        return conclude(lab, save_present(lab, path.text));
    Start start = start_of(lab);
    const bool saved = save_start(lab, path.text, &start);
    start_free(&start);
    return conclude(lab, saved);
}

/* Over the scene's own file, which is asked about only if more would change than was edited. */
static bool save_over_own_file(Lab *lab)
{
    const FilePath path = files_chosen_path(lab);
    Start start = start_of(lab);
    char question[sizeof lab->dialog.question] = "";
    if (start.amendment.listed != NO_BALL)
        snprintf(question, sizeof question,
                 "No fill can make ball %u as it is now. Replace its fill by a list of balls?",
                 (unsigned)start.amendment.listed);
    if (!start.amendment.text && lab->scene.source.text)
        snprintf(question, sizeof question, "%s",
                 "The file's text cannot take these edits. Replace it, with its comments?");
    const bool saved = !*question && save_start(lab, path.text, &start);
    start_free(&start);
    return *question ? dialog_ask(&lab->dialog, save_anyway, question) : conclude(lab, saved);
}

/* A folder or a device keeps its name, and so does the open file. */
static void add_ending(Lab *lab)
{
    Field *field = &lab->dialog.fields[0];
    const char *slash = strrchr(field->text, '/');
    const char *name = slash ? slash + 1 : field->text;
    const FilePath path = files_chosen_path(lab);
    struct stat status;
    if (!*name || strchr(name + 1, '.') || output_is_same(path.text, lab->scene.path) ||
        (stat(path.text, &status) == 0 && !S_ISREG(status.st_mode)))
        return;
    text_append(field->text, sizeof field->text, ENDING);
}

static bool accept_name(Lab *lab)
{
    add_ending(lab);
    const FilePath path = files_chosen_path(lab);
    const FileStamp found = folder_stamp(path.text);
    const bool is_opened = lab->scene.source.text && folder_same_stamp(found, lab->opened_file);
    const bool is_saved = folder_same_stamp(found, lab->saved_file) && !lab->saved_present;
    if (lab->dialog.of_present)
        return files_confirm_name(lab, save_anyway,
                                  is_opened || is_saved ? "Replace its start with the present?"
                                                        : "Overwrite it with the present?");
    if (is_opened || (is_saved && output_is_same(path.text, lab->scene.path)))
        return save_over_own_file(lab);
    return is_saved ? save_anyway(lab) : files_confirm_name(lab, save_anyway, "Overwrite it?");
}

/* Ctrl-S asks for a name only once, and then saves as the last time. */
void save_scene(Lab *lab, int which)
{
    files_ask_name(lab, DIALOG_SAVE, accept_name, lab->saved_as, ENDING);
    if (which == 0 || !*lab->saved_as)
        return;
    lab->dialog.of_present = lab->saved_present;
    const bool is_last_present =
        lab->saved_present &&
        folder_same_stamp(folder_stamp(files_chosen_path(lab).text), lab->saved_file);
    if (is_last_present ? save_anyway(lab) : accept_name(lab))
        lab->dialog.kind = DIALOG_NONE;
}
