#include "squall/edit/properties.h"

#include <string.h>

#include "document_state.h"
#include "squall/base/text.h"
#include "tree.h"

PropertyTable item_properties(const Document *document, int id)
{
    if (id == THE_LEVEL) {
        return level_properties();
    }
    const Item *item = document_item(document, id);
    return item ? item_table(item) : (PropertyTable){0};
}

bool item_get(const Document *document, int id, int row, Value *value, Error *error)
{
    const Property *property = &item_properties(document, id).rows[row];
    const MapProperties *properties = id == THE_LEVEL
                                          ? &document->map->properties
                                          : &document_item(document, id)->source->properties;
    const cJSON *json = map_property(properties, property->name);
    *value = property_default(property);
    return !json || map_property_value(property, json, value, error);
}

int32_t item_number(const Document *document, int id, const char *name, int32_t fallback)
{
    int row = property_find(item_properties(document, id), name);
    Value value = {.number = fallback};
    Error listed_as_a_problem;
    if (row >= 0) {
        item_get(document, id, row, &value, &listed_as_a_problem);
    }
    return value.number;
}

bool item_set(Document *document, int id, const char *name, const char *text, Error *error)
{
    PropertyTable table = item_properties(document, id);
    int row = property_find(table, name);
    if (row < 0) {
        return error_set(error, "There is no property \"%s\" to set", name);
    }
    const Property *property = &table.rows[row];
    Value value = property_default(property);
    if (strlen(text) > MAP_TEXT_LIMIT) {
        return error_set(error, "\"%s\" was not changed: %zu bytes is past the limit of %d",
                         property->name, strlen(text), MAP_TEXT_LIMIT);
    }
    if (!property_parse(property, text, &value, error)) {
        return false;
    }

    cJSON *owner = id == THE_LEVEL ? document->tree
                                   : document_slot_of(document, document_item(document, id)).node;
    document_begin(document, "Change");
    tree_set_property(document, owner, property->name, map_property_type(property),
                      map_property_json(property, value));
    return document_end(document, error);
}

bool item_set_number(Document *document, int id, const char *name, double number, Error *error)
{
    char text[NUMBER_TEXT_SIZE];
    return item_set(document, id, name, text_from_number(text, number), error);
}

const Property *item_role(const Document *document, int id, PropertyRole role)
{
    PropertyTable table = item_properties(document, id);
    int row = property_find_role(table, role);
    return row >= 0 ? &table.rows[row] : NULL;
}

int32_t item_role_number(const Document *document, int id, PropertyRole role)
{
    const Property *property = item_role(document, id, role);
    return property ? item_number(document, id, property->name, 0) : 0;
}

Value level_setting(const Document *document, LevelProperty row)
{
    Value value;
    Error listed_as_a_problem;
    item_get(document, THE_LEVEL, (int)row, &value, &listed_as_a_problem);
    return value;
}

bool item_suggest(Document *document, int id, Error *error)
{
    PropertyTable table = item_properties(document, id);
    bool ok = true;
    document_begin(document, "Change");
    for (int i = 0; ok && i < table.count; i++) {
        const Property *row = &table.rows[i];
        ok = !row->suggested || item_set(document, id, row->name, row->suggested, error);
    }
    return document_finish(document, ok, error);
}

bool level_allows_kind(const Document *document, KindId kind)
{
    return rules_have(document->map->rules, actor_kind(kind)->name, NULL);
}

bool item_allows_row(const Document *document, int id, int row)
{
    const char *kind = id == THE_LEVEL ? NULL : actor_kind(document_item(document, id)->kind)->name;
    return rules_have(document->map->rules, kind, item_properties(document, id).rows[row].name);
}

bool level_move_up(Document *document, Error *error)
{
    document_begin(document, "Change rules");
    bool ok = item_set_number(document, THE_LEVEL, level_properties().rows[LEVEL_RULES].name,
                              RULES_NEWEST, error);
    return document_finish(document, ok, error);
}
