#include "lab/files.h"

#include "base/output.h"
#include "lab/unsaved.h"
#include "scene/build.h"
#include "scene/load.h"
#include "scene/write.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static DialogAccept accept_name;

static bool has_unsaved(const Lab *lab)
{
    const Unsaved unsaved = unsaved_edits(lab);
    return unsaved.balls || unsaved.world;
}

static bool quit(Lab *lab)
{
    lab->quit = true;
    return true;
}

static bool interrupt(Lab *lab)
{
    lab->interrupted = true;
    return quit(lab);
}

void files_quit(Lab *lab, int which)
{
    unsaved_guard(lab, has_unsaved(lab), which == 0 ? quit : interrupt,
                  "Your edits are not saved. Quit anyway?");
    lab->dialog.interrupt_agrees = which == 1;
}

static bool open_chosen(Lab *lab)
{
    Scene scene = scene_load_builtin(&builtins[lab->dialog.focus]);
    World world;
    Error warning;
    Error error;
    if (!scene_build(&scene, &world, &warning, &error))
        abort(); /* the tests build every one */
    lab_open(lab, &scene, &world);
    return true;
}

static bool accept_scene(Lab *lab)
{
    return unsaved_guard(lab, has_unsaved(lab), open_chosen,
                         "Your edits are not saved. Open another scene anyway?");
}

void files_ask_scene(Lab *lab, int which)
{
    (void)which;
    Dialog *dialog = dialog_open(&lab->dialog, DIALOG_MENU, accept_scene);
    for (size_t i = 0; i < builtin_count; i++) {
        Scene scene = scene_load_builtin(&builtins[i]);
        dialog_add_field(dialog, builtins[i].name, settings_text(&scene.world, KEY_ABOUT));
        if (strcmp(lab->scene.path, scene.path) == 0)
            dialog->focus = i;
        scene_free(&scene);
    }
}

/* The typed name, with ~/ expanded as a shell would. */
static void chosen_path(const Lab *lab, char *path, size_t size)
{
    const char *name = lab->dialog.fields[0].text;
    const char *home = getenv("HOME");
    const bool at_home = home && strncmp(name, "~/", 2) == 0;
    snprintf(path, size, "%s%s", at_home ? home : "", name + at_home);
}

static bool save(Lab *lab)
{
    char path[PATH_MAX];
    chosen_path(lab, path, sizeof path);
    Output output;
    Error error;
    bool good = output_open(&output, path, &error);
    if (good) {
        scene_write(output.stream, &lab->scene, player_world(lab->player));
        good = output_commit(&output, &error);
    }
    if (!good) {
        lab_notify(lab, NOTICE_PROBLEM, "%s", error.message);
        lab->dialog.kind = DIALOG_LINE;
        lab->dialog.accept = accept_name;
        return false;
    }
    lab_notify(lab, NOTICE_NEWS, "saved %s", path);
    memcpy(lab->saved_as, lab->dialog.fields[0].text, sizeof lab->saved_as);
    unsaved_note_saved(lab);
    return true;
}

static bool accept_name(Lab *lab)
{
    char path[PATH_MAX];
    chosen_path(lab, path, sizeof path);
    if (!*path) {
        lab_notify(lab, NOTICE_PROBLEM, "type a name for the file, or press Esc");
        return false;
    }
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode))
        return save(lab);
    char question[sizeof lab->dialog.question];
    snprintf(question, sizeof question, "%.50s exists. Overwrite it?", lab->dialog.fields[0].text);
    return dialog_ask(&lab->dialog, save, question);
}

/* Ctrl-S asks for a name only once. */
void files_save(Lab *lab, int which)
{
    char name[FIELD_BYTES];
    snprintf(name, sizeof name, "%.*s.ini", (int)strcspn(lab->scene.name, "."), lab->scene.name);
    dialog_add_field(dialog_open(&lab->dialog, DIALOG_LINE, accept_name),
                     "save as: ", *lab->saved_as ? lab->saved_as : name);
    if (which == 1 && *lab->saved_as && save(lab))
        lab->dialog.kind = DIALOG_NONE;
}
