// Changes to the JSON tree that can be undone. They take over the nodes that they are given.
// Private to the edit layer.
#pragma once

#include "item_index.h"

// NULL for the first.
cJSON *tree_node_before(const cJSON *parent, const cJSON *node);

void tree_insert(Document *document, cJSON *list, cJSON *previous, cJSON *node);
void tree_append(Document *document, cJSON *list, cJSON *node);

// Does nothing if the node has been removed already.
void tree_remove(Document *document, Slot slot);

// Does nothing if the member has that value already.
void tree_set(Document *document, cJSON *object, const char *key, cJSON *value);
void tree_set_number(Document *document, cJSON *object, const char *key, double number);

// A custom property, in whichever style the owner has them. `type` is Tiled's name for it.
void tree_set_property(Document *document, cJSON *owner, const char *name, const char *type,
                       cJSON *value);

// The array called `key`, which is added if it is missing.
cJSON *tree_list(Document *document, cJSON *object, const char *key);

// Takes a number from a counter such as "nextobjectid", but none below `least`.
int tree_take_id(Document *document, const char *counter, int least);
