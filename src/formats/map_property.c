// Between a row of a property table and Tiled's form of its value.
#include "squall/base/language.h"
#include "squall/formats/map.h"

static bool read_single(const Property *property, const cJSON *json, Value *value, Error *error)
{
    if (cJSON_IsNumber(json) && property->type != PROPERTY_TEXT) {
        return property_from_number(property, json->valuedouble, value, error);
    }
    if (cJSON_IsBool(json) && property->type != PROPERTY_TEXT) {
        return property_parse(property, cJSON_IsTrue(json) ? "true" : "false", value, error);
    }
    if (!cJSON_IsString(json)) {
        const char *wanted = property->type == PROPERTY_TEXT ? tr("text") : tr("a single value");
        return json_refuse(property->name, wanted, json, error);
    }
    return property_parse(property, json->valuestring, value, error);
}

bool map_property_item(const Property *property, const cJSON *item, int32_t *id, Error *error)
{
    const cJSON *inner = cJSON_IsObject(item) ? json_member(item, "value") : NULL;
    Value value = {0};
    bool is_read = read_single(property, inner ? inner : item, &value, error);
    *id = value.number;
    return is_read;
}

bool map_property_value(const Property *property, const cJSON *json, Value *value, Error *error)
{
    if (!cJSON_IsArray(json) || property->role != ROLE_POWER) {
        return read_single(property, json, value, error);
    }
    int32_t first = 0;
    for (const cJSON *item = json->child; item; item = item->next) {
        int32_t id = 0;
        if (!map_property_item(property, item, &id, error)) {
            return false;
        }
        first = first ? first : id;
    }
    return property_from_number(property, first, value, error);
}

cJSON *map_property_list(const int32_t *ids, int count)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "type", "object");
        cJSON_AddNumberToObject(item, "value", ids[i]);
        cJSON_AddItemToArray(list, item);
    }
    return list;
}

const char *map_property_type(const Property *property)
{
    static const char *const types[] = {
        [PROPERTY_INT] = "int",       [PROPERTY_NUMBER] = "float", [PROPERTY_BOOL] = "bool",
        [PROPERTY_CHOICE] = "string", [PROPERTY_TEXT] = "string",  [PROPERTY_LINK] = "object",
        [PROPERTY_PATH] = "object",
    };
    return types[property->type];
}

cJSON *map_property_json(const Property *property, Value value)
{
    char choice[CHOICE_NAME_SIZE];
    switch (property->type) {
    case PROPERTY_CHOICE:
        property_choice(property, value.number, choice);
        return cJSON_CreateString(choice);
    case PROPERTY_TEXT:
        return cJSON_CreateString(value.text);
    case PROPERTY_BOOL:
        return cJSON_CreateBool(value.number);
    case PROPERTY_NUMBER:
        return cJSON_CreateNumber(fixed_to_pixels(value.number));
    default:
        return cJSON_CreateNumber(value.number);
    }
}
