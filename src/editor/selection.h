// Which objects and cells are selected.
#pragma once

#include "squall/edit/clipboard.h"

// A zeroed Selected is empty.
typedef struct {
    int ids[MAP_OBJECT_LIMIT];
    int id_count;
    Rect cells;
} Selected;

// Borrows the ids.
Selection selection_of(const Selected *selected);

bool selection_is_empty(const Selected *selected);
void selection_clear(Selected *selected);
void selection_toggle(Selected *selected, int id);

// The cells, and the visible objects whose middles are in them.
void selection_take_area(Selected *selected, const Document *document, Rect cells);

// Forgets objects that have gone.
void selection_prune(Selected *selected, const Document *document);

// The selected object, if there is exactly one and no cells.
const Item *selection_single(const Selected *selected, const Document *document);
