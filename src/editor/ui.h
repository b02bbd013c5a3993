// The editor's controls. One function both lays them out and acts on them: it runs once for each
// event, with no canvas, and once for each frame, with no click.
#pragma once

#include "squall/app/app.h"
#include "squall/base/text.h"
#include "squall/ui/text_field.h"

// In pixels.
enum {
    UI_ROW = 15,
    UI_BUTTON = 20,
    UI_ACTION = 19, // a button in a column of them
    UI_PADDING = 6,
    UI_SCROLLBAR = 5,
};

typedef struct {
    App *app;
    Canvas *canvas; // NULL while an event is being handled
    Rect bounds;
    int x, y;  // of the pointer
    int click; // the button that has just gone down, until a control takes it
    bool is_double_click;
    int wheel;       // notches up, likewise
    bool is_blocked; // these controls are under a dialog, or a drag is passing over them
    bool is_covered; // the pointer is over a panel

    // Controls are known from one pass to the next by where they are.
    Rect held;  // the control that is being dragged
    Rect focus; // the field that is being typed in
    TextField field;
    char entered[TEXT_FIELD_SIZE];
    bool is_fresh; // its text is all selected
    bool commits;  // in this pass it gives its text
    bool saw_focus;

    char tip[ERROR_SIZE];
    Nanoseconds rested; // since when the pointer has been where it is
} Ui;

// Each pass is made between these. `canvas` is NULL for an event.
void ui_begin(Ui *ui, Canvas *canvas, Point pointer);
void ui_end(Ui *ui);

bool ui_is_hot(const Ui *ui, Rect area);
bool ui_is_held(const Ui *ui, Rect area);

// For what takes no clicks.
void ui_offer_tip(Ui *ui, Rect area, const char *tip);
// Takes a click on the area, and offers a tooltip, unless that is NULL.
bool ui_hit(Ui *ui, Rect area, const char *tip);

// Draws a panel, which keeps clicks from the level, and returns the room inside.
Rect ui_panel(Ui *ui, PanelStyle style, Rect area);

// Cut a strip from a side of `room`.
Rect ui_cut_top(Rect *room, int height);
Rect ui_cut_bottom(Rect *room, int height);
Rect ui_cut_left(Rect *room, int width);
Rect ui_cut_right(Rect *room, int width);

void ui_label(const Ui *ui, Rect area, const char *text, Color color, Align align);

// Cuts the place for a label from the left of a row: `least` px, or more if the label needs it.
Rect ui_cut_label(const Ui *ui, Rect *row, const char *label, int least);

// In the middle of `area`, made smaller if it must be. NULL is allowed. Returns where it is.
Rect ui_picture(const Ui *ui, Rect area, Texture *picture);
// Wrapped at the top of `room`, which shrinks.
void ui_paragraph(const Ui *ui, Rect *room, const char *text, Color color);

// A name with a capital letter, likewise.
void ui_heading(const Ui *ui, Rect *room, const char *name);

// These return whether they were clicked. WIDGET_HOT shows one as chosen.
bool ui_button(Ui *ui, Rect area, const char *label, WidgetState state, const char *tip);
bool ui_icon_button(Ui *ui, Rect area, const char *icon, WidgetState state, const char *tip);
bool ui_cell(Ui *ui, Rect area, bool is_chosen, const char *tip); // the caller draws its contents
bool ui_checkbox(Ui *ui, Rect area, const char *label, bool is_checked, const char *tip);

// A button that is cut from the top of `room`.
bool ui_action(Ui *ui, Rect *room, const char *label, bool is_enabled, const char *tip);
// Draws a dark hollow for a list, and returns the room inside.
Rect ui_well(const Ui *ui, Rect area);
// How a kind of actor looks, made to fit a square cell.
void ui_kind(const Ui *ui, Rect cell, KindId kind, Paint paint);

// A few lines of text in a list, cut from the top of `room`, with all of it as a tooltip if it is
// longer. Returns whether it was clicked.
bool ui_note(Ui *ui, Rect *room, const char *text, Color color);
int ui_note_height(const Ui *ui);

// Returns the new text when it has been entered, and otherwise NULL. Line breaks are shown and
// typed as \n, and the text lasts until the next is entered. `text` may be NULL for a field
// that ui_focus has filled.
const char *ui_field(Ui *ui, Rect area, const char *text, const char *tip);
void ui_focus(Ui *ui, Rect area, const char *text);
bool ui_is_typing(const Ui *ui);
void ui_type(Ui *ui, const SDL_Event *event);

// A bar that can be dragged, along its longer side. `first` runs from 0 to `total` - `shown`.
// Returns whether it moved.
bool ui_scrollbar(Ui *ui, Rect area, int *first, int shown, int total);

// Scrolls a list of `total` rows in `room` by the wheel or a bar, and returns how many show.
int ui_list(Ui *ui, Rect *room, int row_height, int total, int *first);
// Moves a cursor in such a list by the keys, and keeps it in sight.
void ui_step_list(MenuAction action, int *cursor, int *first, int shown, int total);

static inline WidgetState ui_chosen(bool is_chosen)
{
    return is_chosen ? WIDGET_HOT : WIDGET_NORMAL;
}
