// The look of panels, buttons and the like. These only draw: each screen keeps its own state.
#pragma once

#include "squall/view/art.h"
#include "squall/view/draw.h"

typedef enum {
    PANEL_WOOD,
    PANEL_PARCHMENT, // takes dark text
    PANEL_SLATE,
    PANEL_BUTTON,
    PANEL_BUTTON_HOT,
} PanelStyle;

typedef enum {
    WIDGET_NORMAL,
    WIDGET_HOT, // under the pointer or the cursor
    WIDGET_DISABLED,
} WidgetState;

void widget_panel(Canvas *canvas, const Art *art, PanelStyle style, Rect area);

// The plain font with a shadow.
void widget_label(Canvas *canvas, const Art *art, const char *text, int x, int y, Color color);

// A clip such as "ui/coin" or "tool/brush": with its pivot at (x, y), or centred in `area`.
void widget_icon(Canvas *canvas, const Art *art, const char *clip, int x, int y);
void widget_icon_in(Canvas *canvas, const Art *art, const char *clip, Rect area, Paint paint);

void widget_button(Canvas *canvas, const Art *art, Rect area, const char *label, WidgetState state);

// The place of one of `count` buttons side by side. They share the row equally, except that a long
// label takes what it needs from those that can spare it. A label may be NULL.
Rect widget_row_place(const Art *art, Rect row, const char *const *labels, int count, int index);

// `fraction` runs from 0 to 1.
void widget_slider(Canvas *canvas, Rect area, float fraction, WidgetState state);
void widget_progress(Canvas *canvas, Rect area, float fraction, Color color);

// For a list of `total` rows, of which `shown` are in sight from row `first`.
void widget_scrollbar(Canvas *canvas, Rect area, int first, int shown, int total);

void widget_checkbox(Canvas *canvas, const Art *art, Rect area, bool checked, WidgetState state);

// A line of text being edited, scrolled to show the caret: a byte offset, or -1 for none.
void widget_text_field(Canvas *canvas, const Art *art, Rect area, const char *text, int caret);

// Beside (x, y), and kept inside the canvas.
void widget_tooltip(Canvas *canvas, const Art *art, const char *text, int x, int y);

// The name of what the player presses for an action such as "jump", or NULL if that is no action.
// One of the "ui/pad_" clips, such as "pad_a", is drawn as that picture; anything else as a key.
typedef struct {
    const char *(*name)(const void *context, const char *action);
    const void *context;
} ButtonNames;

// Like font_draw, but "{jump}" shows the player's button for jumping, and anything else in braces,
// such as "{Esc}", a key of that name. Returns the area drawn; with a NULL canvas it only measures.
Rect widget_prompt(Canvas *canvas, const Art *art, const char *text, ButtonNames names, int x,
                   int y, TextStyle style);
