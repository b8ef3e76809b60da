#include "lab/files.h"

#include "base/output.h"
#include "base/text.h"
#include "lab/restart.h"
#include "lab/unsaved.h"
#include "scene/write.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_SHOWN_NAME = 50 }; /* columns */

static DialogAccept accept_name;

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
    unsaved_guard(lab, unsaved_any(lab), which == 0 ? quit : interrupt,
                  "Your edits are not saved. Quit anyway?");
    lab->dialog.interrupt_agrees = which == 1;
}

static bool open_chosen(Lab *lab)
{
    Opening *opening = &lab->menu.opening;
    /* What is built in an empty box should stay where it is put. */
    lab->playback.paused |= !menu_chosen(&lab->menu)->group;
    lab_open(lab, &opening->scene, &opening->world);
    lab->from_menu = true;
    *opening = (Opening){0};
    menu_free(&lab->menu);
    return true;
}

static bool accept_scene(Lab *lab)
{
    if (!menu_chosen(&lab->menu))
        return false;
    const Opening *opening = menu_open_chosen(&lab->menu, OPEN_TO_RUN);
    if (opening->state != OPENING_READY)
        return lab_refuse(lab, &opening->error);
    return unsaved_guard(lab, unsaved_any(lab), open_chosen,
                         "Your edits are not saved. Open another scene anyway?");
}

void files_ask_scene(Lab *lab, int which)
{
    (void)which;
    menu_free(&lab->menu);
    menu_fill(&lab->menu, &lab->scene);
    dialog_add_field(dialog_open(&lab->dialog, DIALOG_MENU, accept_scene), "", "");
    lab->dialog.menu = &lab->menu;
}

FilePath files_saving_folder(const Lab *lab)
{
    const FilePath folder = folder_of(&lab->scene);
    return access(folder.text, W_OK) == 0 ? folder : (FilePath){""};
}

FilePath files_chosen_path(const Lab *lab)
{
    const FilePath folder = files_saving_folder(lab);
    return folder_resolve(folder.text, lab->dialog.fields[0].text);
}

static bool write_world(Lab *lab, const World *world, const char *path)
{
    Output output;
    Error error;
    if (output_open(&output, path, &error)) {
        scene_write(output.stream, &lab->scene, world);
        if (output_commit(&output, &error))
            return true;
    }
    return lab_refuse(lab, &error);
}

static bool save_present(Lab *lab, const char *path)
{
    if (!write_world(lab, player_world(lab->player), path))
        return false;
    lab_notify(lab, NOTICE_NEWS, "saved %s", path);
    unsaved_note_saved(lab, lab->player->present.next_command);
    return true;
}

static bool save_start(Lab *lab, const char *path)
{
    bool drops_edits;
    World start = restart_edited_start(&lab->player->history, &drops_edits);
    const bool written = write_world(lab, &start, path);
    world_free(&start);
    if (!written)
        return false;
    lab_notify(lab, NOTICE_NEWS, "saved the start as %s%s", path,
               drops_edits ? "; some of your later edits do not carry over to it" : "");
    if (!drops_edits)
        unsaved_note_saved(lab, lab->player->history.command_count);
    return true;
}

static bool save(Lab *lab)
{
    const FilePath path = files_chosen_path(lab);
    if (!(lab->dialog.of_start ? save_start : save_present)(lab, path.text)) {
        lab->dialog.kind = DIALOG_SAVE;
        lab->dialog.accept = accept_name;
        return false;
    }
    memcpy(lab->saved_as, lab->dialog.fields[0].text, sizeof lab->saved_as);
    lab->saved_start = lab->dialog.of_start;
    return true;
}

bool files_confirm_name(Lab *lab, DialogAccept *write)
{
    if (!*lab->dialog.fields[0].text) {
        lab_notify(lab, NOTICE_PROBLEM, "type a name for the file, or press Esc");
        return false;
    }
    const FilePath path = files_chosen_path(lab);
    struct stat status;
    if (stat(path.text, &status) != 0 || S_ISDIR(status.st_mode))
        return write(lab);
    char question[sizeof lab->dialog.question];
    const char *name = lab->dialog.fields[0].text;
    snprintf(question, sizeof question, "%.*s exists. Overwrite it?",
             text_bytes_within(name, LONGEST_SHOWN_NAME), name);
    return dialog_ask(&lab->dialog, write, question);
}

static bool accept_name(Lab *lab)
{
    return files_confirm_name(lab, save);
}

void files_ask_name(Lab *lab, DialogKind kind, DialogAccept *accept, const char *last,
                    const char *ending)
{
    const char *opened = lab->scene.name;
    const char *dot = strrchr(opened, '.');
    char name[FIELD_BYTES];
    snprintf(name, sizeof name, "%.*s%s", (int)(dot ? (size_t)(dot - opened) : strlen(opened)),
             opened, ending);
    dialog_add_field(dialog_open(&lab->dialog, kind, accept), "save as: ", *last ? last : name);
}

/* Ctrl-S asks for a name only once. */
void files_save(Lab *lab, int which)
{
    files_ask_name(lab, DIALOG_SAVE, accept_name, lab->saved_as, ".ini");
    lab->dialog.of_start = lab->saved_start;
    if (which == 1 && *lab->saved_as && save(lab))
        lab->dialog.kind = DIALOG_NONE;
}
