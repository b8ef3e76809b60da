#include "lab/action/files.h"

#include "base/text.h"
#include "lab/change.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_SHOWN_NAME = 50 }; /* columns */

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

bool files_confirm_name(Lab *lab, DialogAccept *write, const char *asked)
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
    snprintf(question, sizeof question, "%.*s exists. %s",
             text_bytes_within(name, LONGEST_SHOWN_NAME), name, asked);
    return dialog_ask(&lab->dialog, write, question);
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
