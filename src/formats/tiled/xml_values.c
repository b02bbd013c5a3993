#include "xml_values.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"

enum {
    WANG_ID_LENGTH = 8, // the longest list of numbers in an attribute
    NO_TERRAIN = -1,
};

static const char number_names[] =
    "columns|compressionlevel|duration|firstgid|gid|height|hexsidelength|id|imageheight|imagewidth|"
    "margin|nextlayerid|nextobjectid|offsetx|offsety|opacity|parallaxoriginx|parallaxoriginy|"
    "parallaxx|parallaxy|pixelsize|probability|rotation|skewx|skewy|spacing|tile|tilecount|"
    "tileheight|tileid|tilewidth|width|x|y";

static const char flag_names[] = "bold|dflip|hflip|infinite|italic|kerning|locked|"
                                 "preferuntransformed|repeatx|repeaty|rotate|strikeout|underline|"
                                 "vflip|visible|wrap";

const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return NULL;
}

static cJSON *make_number(const char *text)
{
    double number = 0;
    return text_to_number(text, &number) ? cJSON_CreateNumber(number) : cJSON_CreateString(text);
}

static cJSON *make_flag(const char *text)
{
    bool is_true = strcmp(text, "1") == 0 || text_equal_any_case(text, "true");
    bool is_false = strcmp(text, "0") == 0 || text_equal_any_case(text, "false");
    return is_true || is_false ? cJSON_CreateBool(is_true) : cJSON_CreateString(text);
}

// From "0,1,,2", where a gap is a corner with no terrain.
static cJSON *make_numbers(const char *text)
{
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; text && i < WANG_ID_LENGTH; i++) {
        char part[NUMBER_TEXT_SIZE];
        int length = (int)strcspn(text, ",");
        text_copy(part, (size_t)int_min(length + 1, NUMBER_TEXT_SIZE), text);
        cJSON_AddItemToArray(array,
                             length > 0 ? make_number(part) : cJSON_CreateNumber(NO_TERRAIN));
        text = text[length] ? text + length + 1 : NULL;
    }
    return array;
}

// As in Tiled, an empty number or flag is as good as none.
static void set_attribute(cJSON *node, const char *name, const char *text)
{
    bool is_number = text_is_among(name, number_names);
    if (is_number || text_is_among(name, flag_names)) {
        if (text[0]) {
            json_put(node, name, is_number ? make_number(text) : make_flag(text));
        }
    } else if (text_is_among(name, "wangid|terrain") && strchr(text, ',')) {
        json_put(node, name, make_numbers(text));
    } else {
        json_put(node, name, cJSON_CreateString(text));
    }
}

void xml_set_attributes(cJSON *node, const char **attributes)
{
    for (; *attributes; attributes += 2) {
        set_attribute(node, attributes[0], attributes[1]);
    }
}

void xml_set_defaults(cJSON *node, const char *const *attributes)
{
    for (; *attributes; attributes += 2) {
        if (!json_member(node, attributes[0])) {
            set_attribute(node, attributes[0], attributes[1]);
        }
    }
}

void xml_set_image(cJSON *node, const char **attributes)
{
    // With a format and no source the picture is in the file itself, and is reported as missing.
    const char *source = xml_attribute(attributes, "source");
    set_attribute(node, "image", source ? source : "(embedded)");

    const char *width = xml_attribute(attributes, "width");
    const char *height = xml_attribute(attributes, "height");
    set_attribute(node, "imagewidth", width ? width : "");
    set_attribute(node, "imageheight", height ? height : "");

    const char *key = xml_attribute(attributes, "trans");
    if (key && key[0]) {
        set_attribute(node, "transparentcolor", phrase_format("#%s", key + (key[0] == '#')).text);
    }
}

cJSON *xml_make_points(const char *text)
{
    cJSON *array = cJSON_CreateArray();
    char *copy = memory_copy_text(text);
    char *rest = copy;
    for (char *pair = text_cut(&rest, " "); pair; pair = text_cut(&rest, " ")) {
        char *comma = strchr(pair, ',');
        if (comma) {
            *comma = '\0';
        }
        cJSON *point = cJSON_CreateObject();
        cJSON_AddItemToArray(array, point);
        cJSON_AddItemToObject(point, "x", make_number(pair));
        cJSON_AddItemToObject(point, "y", make_number(comma ? comma + 1 : ""));
    }
    free(copy);
    return array;
}

// A class's members are properties in XML, and plain names and values in JSON.
static cJSON *take_members(cJSON *node)
{
    cJSON *members = cJSON_CreateObject();
    for (cJSON *member = json_first(node, "properties"); member; member = member->next) {
        cJSON_AddItemToObject(members, json_text(member, "name"),
                              cJSON_DetachItemFromObjectCaseSensitive(member, "value"));
    }
    cJSON_DeleteItemFromObjectCaseSensitive(node, "properties");
    return members;
}

void xml_finish_property(cJSON *node, const char *text)
{
    const char *type = json_text(node, "type");
    const cJSON *value = json_member(node, "value");
    text = cJSON_IsString(value) ? value->valuestring : text;

    if (strcmp(type, "class") == 0) {
        json_put(node, "value", take_members(node));
    } else if (text_is_among(type, "int|float|object")) {
        json_put(node, "value", make_number(text));
    } else if (strcmp(type, "bool") == 0) {
        json_put(node, "value", make_flag(text));
    } else if (strcmp(type, "list") != 0) {
        json_put(node, "value", cJSON_CreateString(text));
    } else if (!cJSON_IsArray(value)) {
        json_put(node, "value", cJSON_CreateArray());
    }
}
