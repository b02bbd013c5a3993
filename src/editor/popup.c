#include "popup.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void *popups_open(Popups *popups, Ui *ui, const PopupType *type)
{
    assert(popups->count < MOST_POPUPS);
    ui->focus = (Rect){0};
    popups->open[popups->count] = (OpenPopup){type, memory_allocate(1, type->state_size)};
    return popups->open[popups->count++].state;
}

const PopupType *popups_top(const Popups *popups)
{
    return popups->count > 0 ? popups->open[popups->count - 1].type : NULL;
}

// It need not be the topmost, as its answer may have opened another.
void popups_close(Popups *popups, int index)
{
    OpenPopup popup = popups->open[index];
    memmove(&popups->open[index], &popups->open[index + 1],
            (size_t)(--popups->count - index) * sizeof(OpenPopup));
    if (popup.type->release) {
        popup.type->release(popup.state);
    }
    free(popup.state);
}

void popups_run(Popups *popups, Ui *ui, MenuAction action)
{
    int top = popups->count - 1;
    OpenPopup popup = popups->open[top];
    if (popup.type->run(popup.state, ui, action)) {
        ui->focus = (Rect){0};
        popups_close(popups, top);
    }
}

bool popups_take_typing(const Popups *popups)
{
    return popups->count > 0 && popups_top(popups)->type != NULL;
}

void popups_type(Popups *popups, Ui *ui, const SDL_Event *event)
{
    int top = popups->count - 1;
    if (popups->open[top].type->type(popups->open[top].state, ui, event)) {
        popups_close(popups, top);
    }
}

void popups_close_all(Popups *popups)
{
    while (popups->count > 0) {
        OpenPopup popup = popups->open[popups->count - 1];
        if (popup.type->interrupt) {
            popup.type->interrupt(popup.state);
        }
        popups_close(popups, popups->count - 1);
    }
}
