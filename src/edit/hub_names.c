#include "squall/edit/hub_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "squall/base/text.h"
#include "squall/edit/properties.h"
#include "squall/sim/door.h"
#include "tree.h"

typedef struct {
    Document *hub;
    const Pack *before;
    int level;
    const char *name; // its new one
} Renaming;

static bool is_old_name(const Renaming *renaming, const char *name)
{
    return pack_find_level(renaming->before, name) == renaming->level;
}

// Only the names change: commas and spaces stay as the maker typed them. Free the result.
static char *followed_condition(const Renaming *renaming, const char *condition)
{
    TextBuilder followed = {0};
    while (*condition) {
        const char *end = condition + strcspn(condition, ",");
        const char *next = end + strspn(end, ", ");
        while (end > condition && end[-1] == ' ') {
            end--;
        }
        char term[MAP_TEXT_LIMIT + 1];
        snprintf(term, sizeof term, "%.*s", (int)(end - condition), condition);
        const char *words = term + strspn(term, " ");
        const char *denied = text_after(words, "not ");
        const char *name = text_after(denied ? denied : words, "done ");
        if (name && is_old_name(renaming, name)) {
            text_add_format(&followed, "%.*s%s", (int)(name - term), term, renaming->name);
            condition = end;
        }
        text_add_format(&followed, "%.*s", (int)(next - condition), condition);
        condition = next;
    }
    return followed.text;
}

static void follow_condition(const Renaming *renaming, cJSON *node)
{
    for (const cJSON *property = json_first(node, "properties"); property;
         property = property->next) {
        if (text_equal_any_case(json_text(property, "name"), "when")) {
            char *followed = followed_condition(renaming, json_text(property, "value"));
            if (followed && strcmp(followed, json_text(property, "value")) != 0) {
                tree_set_property(renaming->hub, node, "when", "string",
                                  cJSON_CreateString(followed));
            }
            free(followed);
            return;
        }
    }
}

static void follow_layers(const Renaming *renaming, const cJSON *group)
{
    for (cJSON *layer = json_first(group, "layers"); layer; layer = layer->next) {
        follow_condition(renaming, layer);
        follow_layers(renaming, layer);
    }
}

static const char *text_of(const Item *item, const char *name)
{
    const char *text = cJSON_GetStringValue(map_property(&item->source->properties, name));
    return text && property_find(item_table(item), name) >= 0 ? text : "";
}

// A building with no name of its own goes by its `to`, in saves and conditions, so it keeps that.
static bool follow_door(const Renaming *renaming, const Item *door, Error *error)
{
    Document *hub = renaming->hub;
    const char *to = text_of(door, "to");
    if (text_is_among(to, DOOR_PLACES) || !is_old_name(renaming, to)) {
        return true;
    }
    bool goes_by_to = item_number(hub, door->id, "price", 0) > 0 && !text_of(door, "building")[0];
    return (!goes_by_to || item_set(hub, door->id, "building", to, error)) &&
           item_set(hub, door->id, "to", renaming->name, error);
}

bool hub_names_follow(Document *hub, const Pack *before, const Pack *after, int level, Error *error)
{
    const PackLevel *renamed = &after->levels[level];
    bool is_taken = text_is_among(renamed->name, DOOR_PLACES);
    Renaming renaming = {hub, before, level, is_taken ? renamed->file : renamed->name};
    bool ok = true;
    document_begin(hub, "Change");
    follow_layers(&renaming, hub->tree);
    for (int i = 0; ok && i < hub->index.count; i++) {
        follow_condition(&renaming, hub->index.slots[i].node);
        ok = follow_door(&renaming, &hub->index.items[i], error);
    }
    return document_finish(hub, ok, error);
}
