#include "lab/dialog/dialog.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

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
    return dialog->kind == DIALOG_LINE || dialog->kind == DIALOG_SAVE ||
                   dialog->kind == DIALOG_EXPORT || dialog->kind == DIALOG_MENU ||
                   dialog->kind == DIALOG_FORM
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

static void take_menu_key(Dialog *dialog, Press key)
{
    if (menu_move(dialog->menu, key))
        return;
    Field *filter = &dialog->fields[0];
    const Field before = *filter;
    field_take_key(filter, key);
    if (strcmp(before.text, filter->text) != 0)
        menu_filter(dialog->menu, filter->text);
}

/* Returns whether the dialog is done with. */
static bool take_key(Dialog *dialog, Lab *lab, Press key)
{
    if (dialog->kind == DIALOG_HELP)
        return !move_in_help(dialog, key);
    if (dialog->kind == DIALOG_PROGRESS)
        return false;
    if (dialog->kind == DIALOG_QUESTION)
        return key == 'y' || key == 'Y' ? dialog->accept(lab) : key == 'n' || key == 'N';
    if (key == PRESS_ENTER)
        return dialog->accept(lab);
    if (dialog->kind == DIALOG_MENU)
        take_menu_key(dialog, key);
    else if (!move_focus(dialog, key))
        field_take_key(dialog_typing(dialog), key);
    else if (dialog->kind == DIALOG_SAVE)
        dialog->of_present = !dialog->of_present;
    else if (dialog->kind == DIALOG_EXPORT)
        dialog->strobe = !dialog->strobe;
    return false;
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
    if (event->kind == EVENT_WHEEL_UP || event->kind == EVENT_WHEEL_DOWN) {
        dialog_take_key(dialog, lab, event->kind == EVENT_WHEEL_UP ? PRESS_UP : PRESS_DOWN);
    } else if (event->kind == EVENT_MOUSE_DOWN) {
        if (kind == DIALOG_HELP || !area_holds(dialog->menu->panel, event->column, event->row))
            dialog_take_key(dialog, lab, PRESS_ESCAPE);
        else if (menu_point(dialog->menu, event->column, event->row))
            dialog_take_key(dialog, lab, PRESS_ENTER);
    }
}
