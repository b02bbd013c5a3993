#include "tile_properties.h"

#include <stdio.h>
#include <string.h>

int tile_field_number(const cJSON *object, const char *name, int fallback)
{
    const cJSON *number = json_member(object, name);
    return number && cJSON_IsNumber(number) ? number->valueint : fallback;
}

static const cJSON *find_property(const cJSON *owner, const char *name)
{
    const cJSON *property = json_first(owner, "properties");
    while (property && strcmp(json_text(property, "name"), name) != 0) {
        property = property->next;
    }
    return property;
}

const char *tile_property_text(const cJSON *owner, const char *name)
{
    return json_text(find_property(owner, name), "value");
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
