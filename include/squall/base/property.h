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

// What a property is for, so that the editor can draw it and offer a handle without knowing its
// name.
typedef enum {
    ROLE_NONE,
    ROLE_FACING,     // the choice "left|right"
    ROLE_AIM,        // degrees clockwise from right
    ROLE_PATROL,     // px that it goes each way
    ROLE_TRACK_X,    // px to the far end of its track
    ROLE_TRACK_Y,    // likewise
    ROLE_SINK,       // px that it can go down
    ROLE_POWER,      // a link from a switch to what it works, or a list of them
    ROLE_NEEDS,      // how many linked switches must be on
    ROLE_INVERT,     // whether it acts until those switches are on, and not after
    ROLE_OBJECT_ID,  // text that begins with an object's id
    ROLE_HEALTH,     // the blows that defeat an enemy
    ROLE_SPRITE,     // text that names an atlas to draw it from
    ROLE_TINT,       // text that gives a colour for its coat
    ROLE_LINK_STYLE, // a LinkStyle
    ROLE_KIND,       // text that names a kind, of which the level makes some for it to let out
    ROLE_COUNT,      // how many of those
} PropertyRole;

// Rows are written with the macros below.
typedef struct {
    const char *name;
    PropertyType type;
    PropertyRole role;
    const char *fallback; // the default, as a level maker would write it
    int32_t minimum, maximum;
    const char *unit;
    const char *choices; // separated by '|'
    const char *help;
    const char *links_to;  // LINK: the kinds that suit it, separated by '|'; NULL for any
    const char *suggested; // what the editor gives a new actor, if the default would do nothing
    const char *found_in;  // TEXT that names art or sound: its subfolder, such as "music"
    bool is_shown;         // TEXT that players read
    bool only_looks;       // it changes nothing in play, so it is no part of a level's hash
} Property;

// The last argument is the help, which optional fields may follow: "How far.", .role = ROLE_PATROL
// clang-format off
#define PROPERTY_ROW(name_, type_, fallback_, minimum_, maximum_, unit_, choices_, ...) \
    {.name = (name_), .type = (type_), .fallback = (fallback_), .minimum = (minimum_), \
     .maximum = (maximum_), .unit = (unit_), .choices = (choices_), .help = __VA_ARGS__}
#define INT_PROPERTY(name, fallback, minimum, maximum, unit, ...) \
    PROPERTY_ROW(name, PROPERTY_INT, #fallback, minimum, maximum, unit, "", __VA_ARGS__)
#define NUMBER_PROPERTY(name, fallback, minimum, maximum, unit, ...) \
    PROPERTY_ROW(name, PROPERTY_NUMBER, #fallback, minimum, maximum, unit, "", __VA_ARGS__)
#define BOOL_PROPERTY(name, fallback, ...) \
    PROPERTY_ROW(name, PROPERTY_BOOL, #fallback, 0, 1, "", "", __VA_ARGS__)
#define CHOICE_PROPERTY(name, fallback, choices, ...) \
    PROPERTY_ROW(name, PROPERTY_CHOICE, fallback, 0, 0, "", choices, __VA_ARGS__)
#define TEXT_PROPERTY(name, fallback, ...) \
    PROPERTY_ROW(name, PROPERTY_TEXT, fallback, 0, 0, "", "", __VA_ARGS__)
#define LINK_PROPERTY(name, ...) \
    PROPERTY_ROW(name, PROPERTY_LINK, "0", 0, INT32_MAX, "", "", __VA_ARGS__)
#define PATH_PROPERTY(name, ...) \
    PROPERTY_ROW(name, PROPERTY_PATH, "0", 0, INT32_MAX, "", "", __VA_ARGS__)
// clang-format on

typedef struct {
    const Property *rows;
    int count;
} PropertyTable;

typedef struct {
    int32_t number;     // every type but text
    int32_t link;       // LINK: the actor's index once the level is finished, or -1
    const char *text;   // TEXT; borrowed, and never NULL
    const Vec *points;  // PATH: its corners in the level (a polygon repeats the first); borrowed
    const int32_t *ids; // LINK, if it is a list: all of it, with `number` first; borrowed
    int point_count, id_count;
} Value;

// The object ids that a link holds, whether it is a list, a single one or none.
static inline int link_count(Value value)
{
    return value.ids ? value.id_count : value.number != 0;
}

static inline int32_t link_id(Value value, int number)
{
    return value.ids ? value.ids[number] : value.number;
}

enum {
    CHOICE_NAME_SIZE = 32
};

// The row called `name`, in any letter case, or -1.
int property_find(PropertyTable table, const char *name);

// The first row with this role, or -1.
int property_find_role(PropertyTable table, PropertyRole role);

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
