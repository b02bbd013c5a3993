// A column or a row of buttons and settings, worked by keyboard, pad or mouse, with its sounds.
#pragma once

#include "squall/base/language.h"
#include "squall/ui/screen_event.h"
#include "squall/view/sounds.h"
#include "squall/view/widgets.h"

enum {
    MENU_PITCH = 22, // px from one item of a column to the next
    MENU_VALUE_SIZE = 96,
    NO_ITEM = -1,
};

typedef enum {
    ITEM_BUTTON,
    ITEM_TOGGLE,
    ITEM_SLIDER,
    ITEM_CHOICE, // left and right step through its values
} ItemKind;

typedef struct {
    const char *label; // this and the help are marked with TR_NOOP, and translated when shown
    const char *help;  // may be NULL
    ItemKind kind;
    char value[MENU_VALUE_SIZE]; // at its right-hand end; may hold keys, as in widget_prompt
    float fraction;              // a slider's, from 0 to 1; a toggle is on above 0
    bool is_disabled;
    bool is_verbatim; // its label is not to be translated
} MenuItem;

// Fill in the first group. `area` may change at any time: set it from the canvas when drawing.
typedef struct {
    const MenuItem *items; // borrowed
    int count;
    Rect area;    // a column scrolls if its items do not fit
    int pitch;    // of a column, in px; 0 for MENU_PITCH
    bool is_row;  // buttons side by side, sharing the width
    bool is_idle; // another menu has the cursor
    int cursor;

    int first; // in sight
    bool is_dragging;
} Menu;

// What menus are drawn and heard with. It borrows all of this.
typedef struct {
    const Art *art;
    Sounds *sounds;
    ButtonNames buttons;
} MenuKit;

// What an event asked of a menu. The screen makes the change.
typedef struct {
    int item;       // pressed or adjusted; else NO_ITEM
    int step;       // -1 or 1; 0 if a slider was dragged to `fraction`
    float fraction; // from 0 to 1
    bool goes_back; // Esc, B or the right mouse button
} MenuChoice;

MenuChoice menu_handle(const MenuKit *kit, Menu *menu, const ScreenEvent *event);
void menu_draw(const MenuKit *kit, const Menu *menu, Canvas *canvas);

// The help of the item under the cursor, translated; NULL if it has none, or the menu is idle.
const char *menu_help(const Menu *menu);

// Where an item is; empty if it has scrolled out of sight.
Rect menu_item_area(const MenuKit *kit, const Menu *menu, int index);

// Whether the event is the mouse doing something over the menu.
bool menu_is_pointed_at(const MenuKit *kit, const Menu *menu, const ScreenEvent *event);

// Dims a level, for a menu to go over it.
void menu_draw_shade(Canvas *canvas);

// Draws a wooden board in the middle of the canvas, with a heading on its top edge, and returns
// the room inside it, which is `width` by `height`: at most 600 by 270.
Rect menu_draw_board(const MenuKit *kit, Canvas *canvas, const char *heading, int width,
                     int height);

// A strip along the bottom, with `help` (which may be NULL) and prompts such as MENU_PROMPTS.
// "{accept}", "{back}" and "{pause}" show the buttons of the device in use.
void menu_draw_footer(const MenuKit *kit, Canvas *canvas, const char *help, const char *prompts);
#define MENU_PROMPTS tr("{accept} Choose   {back} Back")
