// A box over a screen, in which a name is typed, or spelled out with a pad or the mouse.
#pragma once

#include "squall/ui/menu.h"
#include "squall/ui/text_field.h"

// A zeroed one is closed.
typedef struct {
    bool is_open;
    TextField field;
    Error complaint; // shown under the name, unless it is ""
    int cursor;      // among the keys that are drawn
    bool is_shifted;
    Rect keys; // where they were last drawn
} NameBox;

void name_box_open(NameBox *box, const char *name);

// Returns whether the name has been entered. The caller then closes the box, or complains.
bool name_box_handle(NameBox *box, const MenuKit *kit, const ScreenEvent *event);

void name_box_draw(NameBox *box, const MenuKit *kit, Canvas *canvas, const char *heading);
