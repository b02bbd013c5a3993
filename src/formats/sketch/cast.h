// The actors and paths of a sketch's text, while they wait for their ids and links.
#pragma once

#include "source.h"

typedef struct {
    SketchObject *object;
    const SourceWord *options; // NAME=VALUE
    int option_count;
    const SourceRoom *room;
    char key;        // its character in the room's map, or 0
    SourceWord at;   // where it was placed
    int column, row; // in its room
} CastMember;

typedef struct {
    const Source *source;
    Sketch *sketch;
    CastMember *members;
    int count, capacity;
} Cast;

// The value of the member's option `name`, placed where the option is. Its text is NULL if the
// option was not given.
SourceWord member_option(const CastMember *member, const char *name);

// Gives every member its id, then its properties.
bool cast_finish(Cast *cast);
