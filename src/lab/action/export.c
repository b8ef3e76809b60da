#include "lab/action/export.h"

#include "base/output.h"
#include "lab/action/files.h"
#include "lab/action/view.h"
#include "lab/filming.h"
#include "render/image/still.h"

#include <string.h>

static DialogAccept accept_name;

/* What is replayed shows only the world, as the panels and the path are those of the present. */
static Picture picture_of(Lab *lab, bool replayed)
{
    Picture picture = view_picture(lab);
    picture.inspecting = !replayed;
    if (replayed) {
        picture.card = NULL;
        picture.records = NULL;
        picture.path = NULL;
        picture.trails = NULL;
        picture.view.table = false;
    }
    return picture;
}

static bool write_still(ImageSpec spec, const Picture *picture, int screen_rows, const char *path,
                        Error *error)
{
    Output output;
    if (!output_open(&output, path, error))
        return false;
    if (still_write(spec, picture, screen_rows, output.stream, error))
        return output_commit(&output, error);
    output_abandon(&output);
    return false;
}

static bool ask_again(Lab *lab, const char *problem)
{
    lab_notify(lab, NOTICE_PROBLEM, "%s", problem);
    lab->dialog.kind = DIALOG_EXPORT;
    lab->dialog.accept = accept_name;
    return false;
}

static bool announce_saved(Lab *lab)
{
    lab_notify(lab, NOTICE_NEWS, "saved %s", files_chosen_path(lab).text);
    memcpy(lab->exported_as, lab->dialog.fields[0].text, sizeof lab->exported_as);
    lab->dialog.kind = DIALOG_NONE;
    return true;
}

static bool is_replayed(const Dialog *dialog)
{
    return dialog->strobe || image_format_of(dialog->fields[0].text) == IMAGE_GIF;
}

static bool save(Lab *lab)
{
    const FilePath path = files_chosen_path(lab);
    const Picture picture = picture_of(lab, is_replayed(&lab->dialog));
    ImageSpec spec = lab->image;
    spec.format = image_format_of(lab->dialog.fields[0].text);
    Error error;
    if (!is_replayed(&lab->dialog))
        return write_still(spec, &picture, lab->layout.screen_rows, path.text, &error)
                   ? announce_saved(lab)
                   : ask_again(lab, error.message);
    lab->filming = filming_start(lab->player, &picture, spec, path.text, &error);
    if (!lab->filming)
        return ask_again(lab, error.message);
    lab->dialog.kind = DIALOG_PROGRESS;
    lab->dialog.progress = 0;
    return false;
}

static bool accept_name(Lab *lab)
{
    const ImageFormat format = image_format_of(lab->dialog.fields[0].text);
    if (format == IMAGE_NONE)
        return ask_again(lab, "end the name in .png, .svg, .pdf or .gif");
    if (is_replayed(&lab->dialog) && player_time(lab->player) == 0)
        return ask_again(lab, "that is made of the run so far; let it run first");
    return files_confirm_name(lab, save, "Overwrite it?");
}

void export_ask_name(Lab *lab, int which)
{
    (void)which;
    files_ask_name(lab, DIALOG_EXPORT, accept_name, lab->exported_as, ".png");
}

void export_work(Lab *lab)
{
    Error error;
    const FilmingResult result = filming_work(lab->filming, &error);
    if (result == FILMING_GOES_ON) {
        lab->dialog.progress = filming_progress(lab->filming);
        return;
    }
    lab->filming = NULL;
    if (result == FILMING_SAVED)
        announce_saved(lab);
    else
        ask_again(lab, error.message);
}

void export_stop(Lab *lab)
{
    if (!lab->filming)
        return;
    filming_abandon(lab->filming);
    lab->filming = NULL;
    lab_notify(lab, NOTICE_NEWS, "stopped; nothing was saved");
}
