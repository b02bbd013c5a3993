#include "squall/base/property.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "squall/base/language.h"
#include "squall/base/text.h"

int property_find(PropertyTable table, const char *name)
{
    for (int i = 0; i < table.count; i++) {
        if (text_equal_any_case(table.rows[i].name, name)) {
            return i;
        }
    }
    return -1;
}

int property_find_role(PropertyTable table, PropertyRole role)
{
    for (int row = 0; row < table.count; row++) {
        if (table.rows[row].role == role) {
            return row;
        }
    }
    return -1;
}

const char *property_suggest(PropertyTable table, const char *name)
{
    for (int i = 0; i < table.count; i++) {
        if (text_is_near_miss(name, table.rows[i].name)) {
            return table.rows[i].name;
        }
    }
    return NULL;
}

bool property_choice(const Property *property, int index, char name[CHOICE_NAME_SIZE])
{
    const char *choice = property->choices;
    for (int i = 0; *choice; i++) {
        size_t length = strcspn(choice, "|");
        if (i == index) {
            assert(length < CHOICE_NAME_SIZE);
            text_copy(name, length + 1, choice);
            return true;
        }
        choice += length + (choice[length] == '|');
    }
    return false;
}

static bool refuse(const Property *property, const char *given, Error *error)
{
    Error wanted;
    switch (property->type) {
    case PROPERTY_INT:
    case PROPERTY_NUMBER:
        error_set(&wanted,
                  property->type == PROPERTY_INT ? "a whole number from %d to %d%s%s"
                                                 : "a number from %d to %d%s%s",
                  property->minimum, property->maximum, property->unit[0] ? " " : "",
                  tr(property->unit));
        break;
    case PROPERTY_BOOL:
        error_set(&wanted, "true or false (1 or 0)");
        break;
    case PROPERTY_CHOICE:
        error_set(&wanted, "one of %s", property->choices);
        break;
    case PROPERTY_TEXT:
        error_set(&wanted, "text");
        break;
    case PROPERTY_LINK:
    case PROPERTY_PATH:
        error_set(&wanted, "an object's id");
        break;
    }
    return error_set(error, "\"%s\" must be %s, not \"%.60s\"", property->name, wanted.text, given);
}

static bool accept(Value *value, int32_t number, const char *text)
{
    *value = (Value){.number = number, .link = -1, .text = text};
    return true;
}

static bool accept_number(const Property *property, double number, Value *value)
{
    if (property->type == PROPERTY_TEXT || property->type == PROPERTY_CHOICE ||
        !(number >= property->minimum && number <= property->maximum)) {
        return false;
    }
    if (property->type == PROPERTY_NUMBER) {
        return accept(value, (int32_t)lround(number * FIXED_ONE), "");
    }
    return number == floor(number) && accept(value, (int32_t)number, "");
}

static bool accept_word(const Property *property, const char *text, Value *value)
{
    if (property->type == PROPERTY_BOOL) {
        bool is_true = text_equal_any_case(text, "true") || text_equal_any_case(text, "on");
        bool is_false = text_equal_any_case(text, "false") || text_equal_any_case(text, "off");
        return (is_true || is_false) && accept(value, is_true, "");
    }

    char name[CHOICE_NAME_SIZE];
    for (int i = 0; property_choice(property, i, name); i++) {
        if (text_equal_any_case(text, name)) {
            return accept(value, i, "");
        }
    }
    return false;
}

bool property_from_number(const Property *property, double number, Value *value, Error *error)
{
    char given[NUMBER_TEXT_SIZE];
    return accept_number(property, number, value) ||
           refuse(property, text_from_number(given, number), error);
}

bool property_parse(const Property *property, const char *text, Value *value, Error *error)
{
    if (property->type == PROPERTY_TEXT) {
        return accept(value, 0, text);
    }

    double number = 0;
    return (text_to_number(text, &number) && accept_number(property, number, value)) ||
           accept_word(property, text, value) || refuse(property, text, error);
}

Value property_default(const Property *property)
{
    Value value = {.text = ""};
    Error error;
    bool parsed = property_parse(property, property->fallback, &value, &error);
    assert(parsed);
    (void)parsed;
    return value;
}

void property_format(const Property *property, Value value, char *buffer, int size)
{
    char number[NUMBER_TEXT_SIZE];
    char choice[CHOICE_NAME_SIZE] = "";
    const char *text = text_from_number(number, value.number);

    if (property->type == PROPERTY_NUMBER) {
        text = text_from_number(number, fixed_to_pixels(value.number));
    } else if (property->type == PROPERTY_BOOL) {
        text = value.number ? "true" : "false";
    } else if (property->type == PROPERTY_CHOICE) {
        property_choice(property, value.number, choice);
        text = choice;
    } else if (property->type == PROPERTY_TEXT) {
        text = value.text;
    }
    text_copy(buffer, (size_t)size, text);
}
