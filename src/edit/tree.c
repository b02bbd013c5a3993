#include "tree.h"

#include "document_state.h"
#include "squall/base/text.h"

static cJSON *last_child(const cJSON *parent)
{
    return parent->child ? parent->child->prev : NULL;
}

cJSON *tree_node_before(const cJSON *parent, const cJSON *node)
{
    return node == parent->child ? NULL : node->prev;
}

static void swap_node(Document *document, cJSON *parent, cJSON *previous, cJSON *old, cJSON *new)
{
    document_apply(
        document,
        (UndoRecord){.parent = parent, .previous = previous, .present = old, .absent = new});
}

void tree_insert(Document *document, cJSON *list, cJSON *previous, cJSON *node)
{
    swap_node(document, list, previous, NULL, node);
}

void tree_append(Document *document, cJSON *list, cJSON *node)
{
    tree_insert(document, list, last_child(list), node);
}

void tree_remove(Document *document, Slot slot)
{
    if (slot.node->prev) {
        swap_node(document, slot.list, tree_node_before(slot.list, slot.node), slot.node, NULL);
    }
}

// cJSON names a node only as it adds it to an object.
static void give_key(cJSON *node, const char *key)
{
    cJSON holder = {.type = cJSON_Object};
    cJSON_AddItemToObject(&holder, key, node);
    cJSON_DetachItemViaPointer(&holder, node);
}

void tree_set(Document *document, cJSON *object, const char *key, cJSON *value)
{
    cJSON *old = cJSON_GetObjectItemCaseSensitive(object, key);
    if (old && cJSON_Compare(old, value, true)) {
        cJSON_Delete(value);
        return;
    }
    give_key(value, key);
    swap_node(document, object, old ? tree_node_before(object, old) : last_child(object), old,
              value);
}

void tree_set_number(Document *document, cJSON *object, const char *key, double number)
{
    tree_set(document, object, key, cJSON_CreateNumber(number));
}

cJSON *tree_list(Document *document, cJSON *object, const char *key)
{
    if (!cJSON_IsArray(json_member(object, key))) {
        tree_set(document, object, key, cJSON_CreateArray());
    }
    return json_member(object, key);
}

// Before Tiled 1.2, names were keys, and the types had an object of their own.
static void set_old_property(Document *document, cJSON *owner, const char *name, const char *type,
                             cJSON *value)
{
    const cJSON *old = json_member(owner, "properties");
    const cJSON *in_any_case = cJSON_GetObjectItem(old, name);
    const char *key = in_any_case ? in_any_case->string : name;
    cJSON *properties = cJSON_Duplicate(old, true);
    json_put(properties, key, value);

    cJSON *types = json_member(owner, "propertytypes");
    if (cJSON_IsObject(types)) {
        types = cJSON_Duplicate(types, true);
        json_put(types, key, cJSON_CreateString(type));
        tree_set(document, owner, "propertytypes", types);
    }
    tree_set(document, owner, "properties", properties);
}

// The whole list is replaced, so that the record names the object that has changed.
void tree_set_property(Document *document, cJSON *owner, const char *name, const char *type,
                       cJSON *value)
{
    if (cJSON_IsObject(json_member(owner, "properties"))) {
        set_old_property(document, owner, name, type, value);
        return;
    }
    const cJSON *old = json_member(owner, "properties");
    cJSON *list = cJSON_IsArray(old) ? cJSON_Duplicate(old, true) : cJSON_CreateArray();
    cJSON *property = list->child;
    while (property && !text_equal_any_case(json_text(property, "name"), name)) {
        property = property->next;
    }
    if (!property) {
        property = cJSON_CreateObject();
        cJSON_AddStringToObject(property, "name", name);
        cJSON_AddItemToArray(list, property);
    }
    json_put(property, "type", cJSON_CreateString(type));
    json_put(property, "value", value);
    tree_set(document, owner, "properties", list);
}

int tree_take_id(Document *document, const char *counter, int least)
{
    double next = json_number(document->tree, counter);
    int id = next > least && next < INT32_MAX ? (int)next : least;
    tree_set_number(document, document->tree, counter, (double)id + 1);
    return id;
}
