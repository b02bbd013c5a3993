#include "tile_properties.h"

#include <stdio.h>
#include <string.h>

const cJSON *first_in_list(const cJSON *object, const char *name)
{
    const cJSON *list = json_member(object, name);
    return list && cJSON_IsArray(list) ? list->child : NULL;
}

int tile_field_number(const cJSON *object, const char *name, int fallback)
{
    const cJSON *number = json_member(object, name);
    return number && cJSON_IsNumber(number) ? number->valueint : fallback;
}

static const char *field_text(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(json_member(object, name));
    return text ? text : "";
}

static const cJSON *find_property(const cJSON *owner, const char *name)
{
    const cJSON *property = first_in_list(owner, "properties");
    while (property && strcmp(field_text(property, "name"), name) != 0) {
        property = property->next;
    }
    return property;
}

const char *tile_property_text(const cJSON *owner, const char *name)
{
    return field_text(find_property(owner, name), "value");
}

int tile_property_number(const cJSON *owner, const char *name, int fallback)
{
    return tile_field_number(find_property(owner, name), "value", fallback);
}

bool next_word(const char **text, char word[WORD_SIZE])
{
    const char *start = *text + strspn(*text, " ");
    size_t length = strcspn(start, " ");
    snprintf(word, WORD_SIZE, "%.*s", (int)length, start);
    *text = start + length;
    return length > 0;
}
