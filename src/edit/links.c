#include "squall/edit/links.h"

#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "objects.h"
#include "squall/base/text.h"
#include "squall/edit/properties.h"
#include "tree.h"

bool ids_contain(const int *ids, int count, int id)
{
    for (int i = 0; i < count; i++) {
        if (ids[i] == id) {
            return true;
        }
    }
    return false;
}

static Value value_in(const Item *item, const Property *property)
{
    const cJSON *json = map_property(&item->source->properties, property->name);
    Value value = {.text = ""};
    Error listed_as_a_problem;
    if (json) {
        map_property_value(property, json, &value, &listed_as_a_problem);
    }
    return value;
}

static bool is_link(const Item *item, int row)
{
    PropertyType type = item_table(item).rows[row].type;
    return type == PROPERTY_LINK || type == PROPERTY_PATH;
}

int link_target(const Item *item, int row)
{
    const Property *property = &item_table(item).rows[row];
    if (property->role != ROLE_OBJECT_ID) {
        return is_link(item, row) ? value_in(item, property).number : 0;
    }
    long id = strtol(value_in(item, property).text, NULL, 10);
    return id > 0 && id < INT32_MAX ? (int)id : 0;
}

void link_targets(const Item *item, int row, LinkTargets *targets)
{
    const Property *property = &item_table(item).rows[row];
    const cJSON *list = property->role == ROLE_POWER
                            ? map_property(&item->source->properties, property->name)
                            : NULL;
    targets->ids[0] = link_target(item, row);
    targets->count = targets->ids[0] != 0 && !cJSON_IsArray(list);
    for (const cJSON *entry = list && cJSON_IsArray(list) ? list->child : NULL;
         entry && targets->count < COUNT_OF(targets->ids); entry = entry->next) {
        int32_t id = 0;
        Error listed_as_a_problem;
        if (map_property_item(property, entry, &id, &listed_as_a_problem) && id != 0) {
            targets->ids[targets->count++] = id;
        }
    }
}

static bool row_links(const Item *item, int row, int id)
{
    if (!is_link(item, row)) {
        return false;
    }
    LinkTargets targets;
    link_targets(item, row, &targets);
    return ids_contain(targets.ids, targets.count, id);
}

static int row_linking(const Item *item, int id)
{
    for (int row = 0; row < item_table(item).count; row++) {
        if (row_links(item, row, id)) {
            return row;
        }
    }
    return -1;
}

// Returns whether there were any.
static bool remove_targets(LinkTargets *targets, const int *ids, int count)
{
    int before = targets->count;
    targets->count = 0;
    for (int i = 0; i < before; i++) {
        if (!ids_contain(ids, count, targets->ids[i])) {
            targets->ids[targets->count++] = targets->ids[i];
        }
    }
    return targets->count < before;
}

void link_set(Document *document, const Item *item, int row, int target)
{
    const Property *property = &item_table(item).rows[row];
    cJSON *node = document_slot_of(document, item).node;
    if (property->role != ROLE_OBJECT_ID) {
        tree_set_property(document, node, property->name, "object", cJSON_CreateNumber(target));
        return;
    }
    const char *rest = value_in(item, property).text;
    rest += strspn(rest, " +");
    char text[MAP_TEXT_LIMIT + 1] = "";
    text_append(text, sizeof text, "%d%s", target, rest + strspn(rest, "0123456789"));
    tree_set_property(document, node, property->name, "string", cJSON_CreateString(text));
}

// A lone target is written plainly, as every version of Tiled can show it.
void link_set_all(Document *document, const Item *item, int row, const LinkTargets *targets)
{
    if (targets->count <= 1) {
        link_set(document, item, row, targets->count > 0 ? targets->ids[0] : 0);
    } else {
        tree_set_property(document, document_slot_of(document, item).node,
                          item_table(item).rows[row].name, "list",
                          map_property_list(targets->ids, targets->count));
    }
}

int item_link_count(const Document *document, int id)
{
    int count = 0;
    for (int i = 0; i < document->index.count; i++) {
        count += row_linking(&document->index.items[i], id) >= 0;
    }
    return count;
}

void links_clear(Document *document, const int *ids, int count)
{
    for (int i = 0; i < document->index.count; i++) {
        const Item *item = &document->index.items[i];
        for (int row = 0; row < item_table(item).count; row++) {
            LinkTargets targets;
            link_targets(item, row, &targets);
            if (is_link(item, row) && remove_targets(&targets, ids, count)) {
                link_set_all(document, item, row, &targets);
            }
        }
    }
}

static bool is_allowed(const Document *document, const Item *item, int row)
{
    return rules_have(document->map->rules, actor_kind(item->kind)->name,
                      item_table(item).rows[row].name);
}

bool item_is_switch(const Document *document, const Item *item)
{
    for (int row = 0; row < item_table(item).count; row++) {
        if (item_table(item).rows[row].type == PROPERTY_LINK && is_allowed(document, item, row)) {
            return true;
        }
    }
    return false;
}

static bool is_power_link(const Property *property)
{
    return property->role == ROLE_POWER;
}

bool link_takes_list(const Document *document, const Property *property)
{
    return is_power_link(property) && document->map->rules->target_lists;
}

static bool link_suits(const Property *property, const Item *target)
{
    if (property->type != PROPERTY_LINK || target->kind == NO_KIND) {
        return false;
    }
    if (is_power_link(property)) {
        return (actor_kind(target->kind)->traits & TRAIT_POWERED) != 0;
    }
    return !property->links_to || text_is_among(actor_kind(target->kind)->name, property->links_to);
}

// A link that is meant for the target's kind comes before one that would take anything.
static int suitable_row(const Document *document, const Item *from, const Item *target,
                        bool must_be_free)
{
    PropertyTable table = item_table(from);
    int found = -1;
    for (int row = table.count - 1; row >= 0 && from != target; row--) {
        bool is_worse =
            found >= 0 && is_power_link(&table.rows[row]) && !is_power_link(&table.rows[found]);
        if (link_suits(&table.rows[row], target) && is_allowed(document, from, row) && !is_worse &&
            (!must_be_free || link_target(from, row) == 0)) {
            found = row;
        }
    }
    return found;
}

bool item_can_link(const Document *document, const Item *from, const Item *target)
{
    return suitable_row(document, from, target, false) >= 0;
}

// Platforms and exits work without switches unless they are told to need some.
static bool settle_needs(Document *document, const Item *target, int links, Error *error)
{
    int row = property_find_role(item_table(target), ROLE_NEEDS);
    if (row < 0 || item_table(target).rows[row].minimum > 0) {
        return true;
    }
    int needs = item_role_number(document, target->id, ROLE_NEEDS);
    return item_set_number(document, target->id, item_table(target).rows[row].name,
                           int_min(int_max(needs, 1), links), error);
}

bool item_toggle_link_in(Document *document, int from, int row, int target, Error *error)
{
    const Item *source = document_item(document, from);
    const Item *end = document_item(document, target);
    const Property *property = &item_table(source).rows[row];
    LinkTargets targets;
    link_targets(source, row, &targets);
    bool unlinks = remove_targets(&targets, &target, 1);
    if (!unlinks &&
        (!end || !link_suits(property, end) || (from == target && !is_power_link(property)))) {
        return error_set(error, "Those two cannot be linked");
    }
    if (!unlinks &&
        targets.count >= (link_takes_list(document, property) ? COUNT_OF(targets.ids) : 1)) {
        return error_set(error, "It has no link left to give");
    }
    if (!unlinks) {
        targets.ids[targets.count++] = target;
    }
    document_begin(document, unlinks ? "Unlink" : "Link");
    objects_fix_ids(document);
    link_set_all(document, source, row, &targets);
    int links = item_link_count(document, target) + (unlinks ? -1 : 1);
    bool ok = !end || !is_power_link(property) || settle_needs(document, end, links, error);
    return document_finish(document, ok, error);
}

bool item_toggle_link(Document *document, int from, int target, Error *error)
{
    const Item *source = document_item(document, from);
    const Item *end = document_item(document, target);
    if (!source || !end) {
        return error_set(error, "There is no object %d", source ? target : from);
    }
    int row = row_linking(source, target);
    row = row >= 0 ? row : suitable_row(document, source, end, true);
    row = row >= 0 ? row : suitable_row(document, source, end, false);
    return row >= 0 ? item_toggle_link_in(document, from, row, target, error)
                    : error_set(error, "Those two cannot be linked");
}
