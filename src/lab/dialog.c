#include "lab/dialog.h"

#include <assert.h>
#include <stdio.h>

Dialog *dialog_open(Dialog *dialog, DialogKind kind, DialogAccept *accept)
{
    *dialog = (Dialog){.kind = kind, .accept = accept};
    return dialog;
}

void dialog_add_field(Dialog *dialog, const char *label, const char *text)
{
    assert(dialog->field_count < MOST_FIELDS);
    Field *field = &dialog->fields[dialog->field_count++];
    field->label = label;
    snprintf(field->text, sizeof field->text, "%s", text);
    field_offer(field);
}

bool dialog_ask(Dialog *dialog, DialogAccept *then, const char *question)
{
    dialog->kind = DIALOG_QUESTION;
    dialog->accept = then;
    dialog->interrupt_agrees = false;
    snprintf(dialog->question, sizeof dialog->question, "%s", question);
    return false;
}

Field *dialog_typing(Dialog *dialog)
{
    return dialog->kind == DIALOG_LINE || dialog->kind == DIALOG_FORM
               ? &dialog->fields[dialog->focus]
               : NULL;
}

/* Returns whether the key was one that moves. */
static bool move_focus(Dialog *dialog, Press key)
{
    if (key == PRESS_DOWN || key == PRESS_TAB)
        dialog->focus = (dialog->focus + 1) % dialog->field_count;
    else if (key == PRESS_UP || key == PRESS_BACK_TAB)
        dialog->focus = (dialog->focus + dialog->field_count - 1) % dialog->field_count;
    else
        return false;
    if (dialog->field_count > 1)
        field_offer(&dialog->fields[dialog->focus]);
    return true;
}

/* The same. */
static bool move_in_help(Dialog *dialog, Press key)
{
    const int turn =
        (key == PRESS_RIGHT || key == PRESS_TAB) - (key == PRESS_LEFT || key == PRESS_BACK_TAB);
    dialog->page += turn;
    dialog->focus =
        turn ? 0 : dialog->focus + (key == PRESS_DOWN) - (key == PRESS_UP && dialog->focus > 0);
    return turn || key == PRESS_DOWN || key == PRESS_UP;
}

static void jump_to_initial(Dialog *dialog, Press key)
{
    for (size_t ahead = 1; ahead <= dialog->field_count; ahead++) {
        const size_t item = (dialog->focus + ahead) % dialog->field_count;
        if (dialog->fields[item].label[0] == key) {
            dialog->focus = item;
            return;
        }
    }
}

/* Returns whether the dialog is done with. */
static bool take_key(Dialog *dialog, Lab *lab, Press key)
{
    if (dialog->kind == DIALOG_HELP)
        return !move_in_help(dialog, key);
    if (dialog->kind == DIALOG_QUESTION)
        return key == 'y' || key == 'Y' ? dialog->accept(lab) : key == 'n' || key == 'N';
    if (key == PRESS_ENTER)
        return dialog->accept(lab);
    if (move_focus(dialog, key))
        return false;
    if (dialog->kind != DIALOG_MENU)
        field_take_key(dialog_typing(dialog), key);
    else
        jump_to_initial(dialog, key);
    return dialog->kind == DIALOG_MENU && (key == 'q' || key == 'o');
}

void dialog_take_key(Dialog *dialog, Lab *lab, Press key)
{
    if (key == PRESS_INTERRUPT)
        key = dialog->kind == DIALOG_QUESTION && dialog->interrupt_agrees ? 'y' : PRESS_ESCAPE;
    if (key == PRESS_ESCAPE || (key != PRESS_REDRAW && take_key(dialog, lab, key)))
        dialog->kind = DIALOG_NONE;
}

void dialog_take_mouse(Dialog *dialog, Lab *lab, const Event *event)
{
    const DialogKind kind = dialog->kind;
    if (kind != DIALOG_HELP && kind != DIALOG_MENU)
        return;
    const double item = event->row - dialog->first_item_row;
    if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN) {
        dialog_take_key(dialog, lab, event->kind == EVENT_WHEEL_UP ? PRESS_UP : PRESS_DOWN);
    } else if (event->kind == EVENT_MOUSE_DOWN) {
        const bool chosen = kind == DIALOG_MENU && item >= 0 && item < (double)dialog->field_count;
        dialog->focus = chosen ? (size_t)item : 0;
        dialog_take_key(dialog, lab, chosen ? PRESS_ENTER : PRESS_ESCAPE);
    }
}
