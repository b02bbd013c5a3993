// What the names, classes and properties in a map mean to the game.
#pragma once

#include "squall/formats/map.h"

enum {
    SOLID_BIT = 1 << MARK_SOLID,
    ONEWAY_BIT = 1 << MARK_ONEWAY,
    LADDER_BIT = 1 << MARK_LADDER,
    SPIKES_BIT = 1 << MARK_SPIKES,
    GROUND_BITS = SOLID_BIT | ONEWAY_BIT,
    WORD_SIZE = 32,
};

// Takes the next word, in lower case, or returns false. A capital after a small letter starts a new
// one, as in "GroundLayer", but "BackGround" is still one word.
bool name_take_word(const char **name, char word[WORD_SIZE]);

// In these, `words` are in lower case and separated by '|'.

// Whether it is one of them, or the plural of one.
bool word_is_among(const char *word, const char *words);

// Whether one of them, or its plural, is a whole word of the name, in any letter case.
bool name_is_like(const char *name, const char *words);

// Whether the name has words, and only those.
bool name_has_only(const char *name, const char *words);

// Whether `part`, in lower case, is anywhere in the name.
bool name_contains(const char *name, const char *part);

// Whether it is there, and is true, 1 or "true".
bool property_is_true(const cJSON *value);

// Whether `name` is the class or a true property. It may be NULL.
bool is_marked_as(const char *name, const char *class_name, const MapProperties *properties);

// The marks that a class and properties give, as bits 1 << Mark.
unsigned marks_of(const char *class_name, const MapProperties *properties);

// The class of a mark that a misspelt name probably meant, or NULL.
const char *mark_suggest(const char *name);

// Reads the property `surface`. Returns false, leaving `surface` alone, if it names none of ours.
bool surface_of(const MapProperties *properties, int *surface, Error *error);

// Whether the object is a shape that can be collided with: not a point, text, or of no size.
bool object_has_outline(const MapObject *object);
