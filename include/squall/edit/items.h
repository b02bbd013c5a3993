// Placing and changing objects. Positions are in the level, in the simulation's units.
#pragma once

#include "squall/edit/document.h"
#include "squall/sim/level.h"

enum {
    THE_LEVEL = 0, // in place of an object's id, for the level's own properties
    MAX_PATH_CORNERS = 256,
};

// A sized kind takes `area`, unless that is empty; any other stands on the middle of its bottom
// edge. There is one player, so placing another moves him. Returns the object's id, or 0.
int item_place(Document *document, KindId kind, Box area, Error *error);

bool ids_contain(const int *ids, int count, int id);

// Paths that they follow move with them.
bool items_move(Document *document, const int *ids, int count, Vec by, Error *error);

// Also clears the links to them, and takes the paths that only they follow.
bool items_delete(Document *document, const int *ids, int count, Error *error);

bool item_is_resizable(const Item *item);
bool item_resize(Document *document, int id, Box box, Error *error);

// Mirrors a decoration, or turns an actor that faces or aims. Fails for anything else.
bool item_flip(Document *document, int id, Error *error);

// The smallest object at a point, or within `reach` of it. Or NULL.
const Item *item_at(const Document *document, Vec point, Fixed reach);

// The table of an actor, or of THE_LEVEL. Empty for anything else.
PropertyTable item_properties(const Document *document, int id);

// Gives the value of a row of that table. If the file's is faulty, gives the default and fails.
// Text is borrowed from the map.
bool item_get(const Document *document, int id, int row, Value *value, Error *error);

// The number in a property, or `fallback` if the object has none of that name.
int32_t item_number(const Document *document, int id, const char *name, int32_t fallback);

// Both check the value against the table.
bool item_set(Document *document, int id, const char *name, const char *text, Error *error);
bool item_set_number(Document *document, int id, const char *name, double number, Error *error);

// Whether it has links to give, and whether `target` can take one of them.
bool item_is_switch(const Item *item);
bool item_can_link(const Item *from, const Item *target);

// How many links lead to the object.
int item_link_count(const Document *document, int id);

// Uses the first free link that suits, or removes the one that joins the two already. A target
// that would ignore its switches is made to need one.
bool item_toggle_link(Document *document, int from, int target, Error *error);

// The corners of an actor's track, as offsets from where it starts, the first being zero: from
// its path, or else from dx and dy. Returns how many, or 0 if its kind has no track.
int item_track(const Document *document, int id, Vec corners[MAX_PATH_CORNERS]);

// Two corners are kept as dx and dy where they can be, and more as a polyline.
bool item_set_track(Document *document, int id, const Vec *corners, int count, Error *error);
