#include "conventions.h"

#include <string.h>

#include "squall/base/text.h"

enum {
    LONGEST_NAME_SEARCHED = 256,
    SURFACE_ROW = MARK_COUNT,
};

// The choices are in the order of Surface.
static const Property tile_properties[] = {
    [MARK_SOLID] = BOOL_PROPERTY("solid", false, "Stops everything; also called `collides`."),
    [MARK_ONEWAY] =
        BOOL_PROPERTY("oneway", false, "Holds up what comes from above; also `unisolid`."),
    [MARK_LADDER] = BOOL_PROPERTY("ladder", false, "Can be climbed, and stood on at its top."),
    [MARK_SPIKES] = BOOL_PROPERTY("spikes", false, "Kills at a touch; also `hazard`."),
    [MARK_WATER] = BOOL_PROPERTY("water", false, "Kills where it is deep."),
    [SURFACE_ROW] = CHOICE_PROPERTY("surface", "stone", "stone|sand|grass|wood",
                                    "What the ground is made of, which decides how loud it is."),
};

// What other games call the same things.
static const char *const other_names[MARK_COUNT] = {
    [MARK_SOLID] = "collides",
    [MARK_ONEWAY] = "unisolid",
    [MARK_SPIKES] = "hazard",
};

PropertyTable map_tile_properties(void)
{
    return (PropertyTable){tile_properties, COUNT_OF(tile_properties)};
}

const char *map_mark_name(Mark mark)
{
    return tile_properties[mark].name;
}

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

// Accented letters count, so that they do not split a word.
static bool is_small(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (unsigned char)letter >= 0x80;
}

static char to_small(char letter)
{
    return is_capital(letter) ? (char)(letter - 'A' + 'a') : letter;
}

bool name_take_word(const char **name, char word[WORD_SIZE])
{
    const char *at = *name;
    while (*at && !is_capital(*at) && !is_small(*at)) {
        at++;
    }

    size_t length = 0;
    word[0] = '\0';
    for (; is_capital(*at) || is_small(*at); at++) {
        bool is_prefix = *at == 'G' && (strcmp(word, "back") == 0 || strcmp(word, "fore") == 0);
        if (length > 0 && is_capital(*at) && is_small(at[-1]) && !is_prefix) {
            break;
        }
        if (length + 1 < WORD_SIZE) {
            word[length++] = to_small(*at);
            word[length] = '\0';
        }
    }
    *name = at;
    return length > 0;
}

bool word_is_among(const char *word, const char *words)
{
    for (const char *known = words; word[0] && (known = strchr(known, word[0])); known++) {
        size_t length = known == words || known[-1] == '|' ? strcspn(known, "|") : 0;
        if (length > 0 && strncmp(word, known, length) == 0) {
            const char *ending = word + length;
            if (ending[0] == '\0' || strcmp(ending, "s") == 0 || strcmp(ending, "es") == 0) {
                return true;
            }
        }
    }
    return false;
}

bool name_is_like(const char *name, const char *words)
{
    char word[WORD_SIZE];
    while (name_take_word(&name, word)) {
        if (word_is_among(word, words)) {
            return true;
        }
    }
    return false;
}

bool name_has_only(const char *name, const char *words)
{
    char word[WORD_SIZE];
    bool has_words = false;
    while (name_take_word(&name, word)) {
        if (!word_is_among(word, words)) {
            return false;
        }
        has_words = true;
    }
    return has_words;
}

bool name_contains(const char *name, const char *part)
{
    char small[LONGEST_NAME_SEARCHED];
    text_copy(small, sizeof small, name);
    for (char *letter = small; *letter; letter++) {
        *letter = to_small(*letter);
    }
    return strstr(small, part) != NULL;
}

bool property_is_true(const cJSON *value)
{
    if (cJSON_IsString(value)) {
        return text_equal_any_case(value->valuestring, "true") ||
               strcmp(value->valuestring, "1") == 0;
    }
    return cJSON_IsTrue(value) || (cJSON_IsNumber(value) && value->valuedouble == 1);
}

bool is_marked_as(const char *name, const char *class_name, const MapProperties *properties)
{
    return name && (text_equal_any_case(class_name, name) ||
                    property_is_true(map_property(properties, name)));
}

unsigned marks_of(const char *class_name, const MapProperties *properties)
{
    unsigned marks = text_equal_any_case(class_name, "collision") ? SOLID_BIT : 0;
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        if (is_marked_as(map_mark_name((Mark)mark), class_name, properties) ||
            is_marked_as(other_names[mark], class_name, properties)) {
            marks |= 1U << mark;
        }
    }
    return marks;
}

unsigned map_marks_named(const char *name)
{
    return marks_of(name, &(MapProperties){0});
}

const char *mark_suggest(const char *name)
{
    PropertyTable marks = {tile_properties, MARK_COUNT};
    return name[0] && property_find(marks, name) < 0 ? property_suggest(marks, name) : NULL;
}

bool surface_of(const MapProperties *properties, int *surface, Error *error)
{
    const char *text = cJSON_GetStringValue(map_property(properties, "surface"));
    Value value = {.number = *surface};
    bool valid = !text || property_parse(&tile_properties[SURFACE_ROW], text, &value, error);
    *surface = value.number;
    return valid;
}

bool object_has_outline(const MapObject *object)
{
    return object->shape != MAP_SHAPE_POINT && object->shape != MAP_SHAPE_TEXT &&
           (object->area.w > 0 || object->area.h > 0);
}
