// A voyage's number, on dials that are typed on, clicked, scrolled, or turned with the directions.
#pragma once

#include "squall/formats/voyage_log.h"
#include "squall/ui/menu.h"

// In px.
enum {
    DIAL_WIDTH = 20,
    DIALS_WIDTH = VOYAGE_DIGITS * DIAL_WIDTH,
    DIALS_HEIGHT = 42,
};

// Set `number` at any time, and `area` when drawing.
typedef struct {
    int number;
    Rect area;
    bool is_turning; // the keys and the pad are theirs, until he accepts or goes back
    int dial;        // that is being turned, from the left
    int before;      // the number that going back restores
} Dials;

// Returns whether they used the event. Without the focus they still take digits and the mouse.
bool dials_handle(Dials *dials, Sounds *sounds, const ScreenEvent *event, bool has_focus);

void dials_draw(const Dials *dials, Canvas *canvas, const Art *art, bool has_focus);
