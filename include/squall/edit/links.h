// What joins objects: a switch's links, a platform's path, and the ids in a waypoint's text.
#pragma once

#include "squall/edit/document.h"

bool ids_contain(const int *ids, int count, int id);

// Whether it has links to give, and whether `target` can take one of them.
bool item_is_switch(const Document *document, const Item *item);
bool item_can_link(const Document *document, const Item *from, const Item *target);

// How many links lead to the object.
int item_link_count(const Document *document, int id);

// Uses the first free link that suits, else adds to a list; or removes the one that joins the two
// already. A target that would ignore its switches is made to need one.
bool item_toggle_link(Document *document, int from, int target, Error *error);

// The same for one row of the switch's properties. Its target may be itself.
bool item_toggle_link_in(Document *document, int from, int row, int target, Error *error);
// Whether a row may hold several targets, under the level's rules.
bool link_takes_list(const Document *document, const Property *property);

typedef struct {
    int count;
    int ids[MAP_OBJECT_LIMIT];
} LinkTargets;

// The objects that a row of an actor's properties refers to in any of those ways.
void link_targets(const Item *item, int row, LinkTargets *targets);
// The first of them, or 0.
int link_target(const Item *item, int row);

// These three are parts of a step, and check nothing. Text keeps all but its id.
void link_set(Document *document, const Item *item, int row, int target);
void link_set_all(Document *document, const Item *item, int row, const LinkTargets *targets);

// Clears every link and path that leads to `ids`. Text stays as it was written.
void links_clear(Document *document, const int *ids, int count);
