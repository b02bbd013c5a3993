// Properties are described once, in tables. The loader, the editor's inspector, the console,
// the Tiled project and the reference in the docs all read those tables.
#pragma once

#include "squall/base/error.h"
#include "squall/base/geometry.h"

typedef enum {
    PROPERTY_INT,    // a whole number
    PROPERTY_NUMBER, // may have a fraction; held times 256, so that pixels are a Fixed
    PROPERTY_BOOL,   // 0 or 1
    PROPERTY_CHOICE, // an index into `choices`
    PROPERTY_TEXT,
    PROPERTY_LINK, // another actor, by object id; 0 for none
    PROPERTY_PATH, // a polyline or polygon object, by id; 0 for none
} PropertyType;

// Rows are written with the macros below.
typedef struct {
    const char *name;
    PropertyType type;
    const char *fallback; // the default, as a level maker would write it
    int32_t minimum, maximum;
    const char *unit;
    const char *choices; // separated by '|'
    const char *help;
} Property;

// clang-format off
#define INT_PROPERTY(name, fallback, minimum, maximum, unit, help) \
    {name, PROPERTY_INT, #fallback, minimum, maximum, unit, "", help}
#define NUMBER_PROPERTY(name, fallback, minimum, maximum, unit, help) \
    {name, PROPERTY_NUMBER, #fallback, minimum, maximum, unit, "", help}
#define BOOL_PROPERTY(name, fallback, help) \
    {name, PROPERTY_BOOL, #fallback, 0, 1, "", "", help}
#define CHOICE_PROPERTY(name, fallback, choices, help) \
    {name, PROPERTY_CHOICE, fallback, 0, 0, "", choices, help}
#define TEXT_PROPERTY(name, fallback, help) \
    {name, PROPERTY_TEXT, fallback, 0, 0, "", "", help}
#define LINK_PROPERTY(name, help) \
    {name, PROPERTY_LINK, "0", 0, INT32_MAX, "", "", help}
#define PATH_PROPERTY(name, help) \
    {name, PROPERTY_PATH, "0", 0, INT32_MAX, "", "", help}
// clang-format on

typedef struct {
    const Property *rows;
    int count;
} PropertyTable;

typedef struct {
    int32_t number;    // every type but text
    int32_t link;      // LINK: the actor's index once the level is finished, or -1
    const char *text;  // TEXT; borrowed, and never NULL
    const Vec *points; // PATH: its corners in the level (a polygon repeats the first); borrowed
    int point_count;
} Value;

enum {
    CHOICE_NAME_SIZE = 32
};

// The row called `name`, in any letter case, or -1.
int property_find(PropertyTable table, const char *name);

// The name that a misspelt `name` probably meant, or NULL.
const char *property_suggest(PropertyTable table, const char *name);

Value property_default(const Property *property);

// Both check the type and the range. On failure `value` is unchanged, and the error names the
// property and what it takes. A text value borrows `text`.
bool property_parse(const Property *property, const char *text, Value *value, Error *error);
bool property_from_number(const Property *property, double number, Value *value, Error *error);

// Writes what property_parse reads.
void property_format(const Property *property, Value value, char *buffer, int size);

// Copies out the name of a choice. Returns false past the last one.
bool property_choice(const Property *property, int index, char name[CHOICE_NAME_SIZE]);
