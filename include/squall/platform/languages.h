// The languages that the game has, and the choice among them.
#pragma once

#include "squall/base/language.h"
#include "squall/platform/paths.h"

enum {
    MOST_LANGUAGES = 64,
    LANGUAGE_NAME_SIZE = 64,
};

typedef struct {
    char code[LANGUAGE_CODE_SIZE];
    char name[LANGUAGE_NAME_SIZE]; // in that language
} KnownLanguage;

// English, and then each that has a file in assets/translations. Returns their number.
int languages_list(const Paths *paths, KnownLanguage languages[MOST_LANGUAGES]);

// Changes to the language with this code, or for "" to the one that the user's system prefers.
// Returns whether the game has that language; packs may have it even if the game has not.
bool languages_choose(const Paths *paths, const char *code, Warnings *warnings);
