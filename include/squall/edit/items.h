// Placing and changing objects. Positions are in the level, in the simulation's units.
#pragma once

#include "squall/edit/document.h"

// A sized kind takes `area`, unless that is empty; any other stands on the middle of its bottom
// edge. There is one player, so placing another moves him. Returns the object's id, or 0.
int item_place(Document *document, KindId kind, Box area, Error *error);

// The object of a kind with HINT_START, or NULL.
const Item *item_find_start(const Document *document);

// Paths that they follow move with them.
bool items_move(Document *document, const int *ids, int count, Vec by, Error *error);

// Also clears the links to them, and takes the paths that only they follow.
bool items_delete(Document *document, const int *ids, int count, Error *error);

bool item_is_resizable(const Item *item);
bool item_resize(Document *document, int id, Box box, Error *error);

// Mirrors a decoration, or turns an actor that faces or aims. Fails for anything else.
bool item_can_flip(const Document *document, int id);
bool item_flip(Document *document, int id, Error *error);

// The smallest object at a point, or within `reach` of it. Or NULL.
const Item *item_at(const Document *document, Vec point, Fixed reach);

// The smallest zone, such as a trigger, that holds a point anywhere inside it. Or NULL.
const Item *item_zone_around(const Document *document, Vec point);
