#include "squall/formats/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "json_syntax.h"
#include "squall/base/language.h"
#include "squall/base/property.h"
#include "squall/base/text.h"

enum {
    QUOTED_SIZE = 48 // bytes of a wrong text that a message repeats
};

// Columns count characters, as a text editor does.
static void locate_fault(const char *text, size_t fault, const char *name, Error *error)
{
    int line = 1;
    int column = 1;
    for (size_t at = 0; at < fault; at++) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
            line++;
            column = 1;
        } else if (((unsigned char)text[at] & 0xc0) != 0x80) {
            column++;
        }
    }
    error_locate(error, "%s:%d:%d", name, line, column);
}

static cJSON *parse(const char *text, size_t size, char *packable, const char *name, Error *error)
{
    SystemLocale *locale = system_plain_locale_begin();
    cJSON *tree = NULL;
    size_t fault = 0;
    if (json_check_syntax(text, size, packable, &fault, error)) {
        const char *end = text;
        tree = cJSON_ParseWithLengthOpts(text, size, &end, false);
        if (!tree) {
            fault = (size_t)(end - text);
            error_set(error, "a \\u escape is no Unicode character, or memory ran out");
        }
    }
    system_plain_locale_end(locale);

    if (!tree) {
        locate_fault(text, fault, name, error);
    }
    return tree;
}

cJSON *json_parse(const char *text, size_t size, const char *name, Error *error)
{
    return parse(text, size, NULL, name, error);
}

cJSON *json_parse_packing_data(char *text, size_t size, const char *name, Error *error)
{
    return parse(text, size, text, name, error);
}

cJSON *json_read_file(const char *path, Error *error)
{
    FileData data;
    if (!file_read_text(path, &data, error)) {
        return NULL;
    }
    cJSON *tree = json_parse(data.bytes, data.size, path, error);
    free(data.bytes);
    return tree;
}

cJSON *json_member(const cJSON *object, const char *key)
{
    cJSON *item = cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(item) ? NULL : item;
}

double json_number(const cJSON *object, const char *key)
{
    const cJSON *member = json_member(object, key);
    return member && cJSON_IsNumber(member) ? member->valuedouble : 0;
}

const char *json_text(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(json_member(object, key));
    return text ? text : "";
}

cJSON *json_first(const cJSON *object, const char *key)
{
    const cJSON *member = json_member(object, key);
    return member && cJSON_IsArray(member) ? member->child : NULL;
}

bool json_require(const cJSON *object, const char *key, Error *error)
{
    return json_member(object, key) || error_set(error, "\"%s\" is missing", key);
}

static Phrase describe(const cJSON *item)
{
    if (cJSON_IsNumber(item)) {
        char number[NUMBER_TEXT_SIZE];
        bool is_vast = !(fabs(item->valuedouble) < 1e18);
        return phrase_format("%s", is_vast ? tr("a vast number")
                                           : text_from_number(number, item->valuedouble));
    }
    if (cJSON_IsString(item)) {
        char start[QUOTED_SIZE];
        bool is_whole = text_copy(start, sizeof start, item->valuestring);
        return phrase_format(tr("the text \"%s%s\""), start, is_whole ? "" : "...");
    }
    if (cJSON_IsBool(item)) {
        return cJSON_IsTrue(item) ? (Phrase){"true"} : (Phrase){"false"};
    }
    if (cJSON_IsArray(item)) {
        return phrase_format(tr("an array"));
    }
    return cJSON_IsObject(item) ? phrase_format(tr("an object")) : (Phrase){"null"};
}

bool json_refuse(const char *key, const char *wanted, const cJSON *item, Error *error)
{
    Phrase found = describe(item);
    return error_set(error, "\"%s\" must be %s, not %s", key, wanted, found.text);
}

bool json_expect_object(const cJSON *item, Error *error)
{
    if (cJSON_IsObject(item)) {
        return true;
    }
    Phrase found = describe(item);
    return error_set(error, "must be an object, not %s", found.text);
}

static bool get_in_range(const cJSON *object, const char *key, double minimum, double maximum,
                         bool whole, double *value, Error *error)
{
    const cJSON *item = json_member(object, key);
    if (!item) {
        return true;
    }

    double number = item->valuedouble;
    if (cJSON_IsNumber(item) && number >= minimum && number <= maximum &&
        (!whole || number == floor(number))) {
        *value = number;
        return true;
    }

    char low[NUMBER_TEXT_SIZE];
    char high[NUMBER_TEXT_SIZE];
    Phrase wanted =
        phrase_format(whole ? tr("a whole number from %s to %s") : tr("a number from %s to %s"),
                      text_from_number(low, minimum), text_from_number(high, maximum));
    return json_refuse(key, wanted.text, item, error);
}

bool json_get_number(const cJSON *object, const char *key, double minimum, double maximum,
                     double *value, Error *error)
{
    return get_in_range(object, key, minimum, maximum, false, value, error);
}

bool json_get_int(const cJSON *object, const char *key, int minimum, int maximum, int *value,
                  Error *error)
{
    double number = NAN;
    bool valid = get_in_range(object, key, minimum, maximum, true, &number, error);
    if (!isnan(number)) {
        *value = (int)number;
    }
    return valid;
}

bool json_get_uint32(const cJSON *object, const char *key, uint32_t *value, Error *error)
{
    double number = NAN;
    bool valid = get_in_range(object, key, 0, UINT32_MAX, true, &number, error);
    if (!isnan(number)) {
        *value = (uint32_t)number;
    }
    return valid;
}

bool json_get_bool(const cJSON *object, const char *key, bool *value, Error *error)
{
    const cJSON *item = json_member(object, key);
    if (cJSON_IsBool(item)) {
        *value = cJSON_IsTrue(item);
        return true;
    }
    return !item || json_refuse(key, tr("true or false"), item, error);
}

bool json_get_text(const cJSON *object, const char *key, const char **value, Error *error)
{
    const cJSON *item = json_member(object, key);
    if (cJSON_IsString(item)) {
        *value = item->valuestring;
        return true;
    }
    return !item || json_refuse(key, tr("text"), item, error);
}

bool json_get_array(const cJSON *object, const char *key, const cJSON **value, Error *error)
{
    const cJSON *item = json_member(object, key);
    if (cJSON_IsArray(item)) {
        *value = item;
        return true;
    }
    return !item || json_refuse(key, tr("an array"), item, error);
}

bool json_get_object(const cJSON *object, const char *key, const cJSON **value, Error *error)
{
    const cJSON *item = json_member(object, key);
    if (cJSON_IsObject(item)) {
        *value = item;
        return true;
    }
    return !item || json_refuse(key, tr("an object"), item, error);
}

bool json_get_choice(const cJSON *object, const char *key, const char *choices, int *index,
                     Error *error)
{
    const Property property = CHOICE_PROPERTY(key, "", choices, NULL);
    const char *text = NULL;
    Value value = {.number = *index};
    bool valid = json_get_text(object, key, &text, error) &&
                 (!text || property_parse(&property, text, &value, error));
    *index = value.number;
    return valid;
}

bool json_get_color(const cJSON *object, const char *key, Color *value, Error *error)
{
    const char *text = "";
    if (!json_get_text(object, key, &text, error)) {
        return false;
    }
    return !text[0] || color_parse(text, value) ||
           json_refuse(key, tr("a colour, #RRGGBB or #AARRGGBB"), json_member(object, key), error);
}

void json_put(cJSON *object, const char *key, cJSON *value)
{
    if (!value) {
        cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    } else if (cJSON_GetObjectItemCaseSensitive(object, key)) {
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    } else {
        cJSON_AddItemToObject(object, key, value);
    }
}

cJSON *json_ensure_array(cJSON *object, const char *key)
{
    if (!cJSON_IsArray(json_member(object, key))) {
        json_put(object, key, cJSON_CreateArray());
    }
    return json_member(object, key);
}

cJSON *json_ensure_object(cJSON *object, const char *key)
{
    if (!cJSON_IsObject(json_member(object, key))) {
        json_put(object, key, cJSON_CreateObject());
    }
    return json_member(object, key);
}
