// The language that the game speaks. Like the C library's locale, it belongs to the whole process.
// docs/translating.md says which text is marked, and how.
#pragma once

#include "squall/base/error.h"

enum {
    LANGUAGE_CODE_SIZE = 16
};

#define TRANSLATES(index) __attribute__((format_arg(index)))

// Marks text in a table, which is given to tr() where it is shown.
#define TR_NOOP(text) text
#define TR_NOOP_CONTEXT(context, text) context, text

// Marks text that goes into a level, and is translated as the text of the game's levels is.
#define LEVEL_TEXT(text) text

// Each gives the game's own English in the present language, or as it is if there is no
// translation. The result lasts until the process ends, and has the same placeholders. Never give
// them a user's text.
const char *tr(const char *text) TRANSLATES(1);
const char *tr_plural(const char *one, const char *many, int count) TRANSLATES(1) TRANSLATES(2);

// For a word that has several meanings, such as "Back".
const char *tr_context(const char *context, const char *text) TRANSLATES(2);

// Such as "de" or "pt_BR". At first it is "en".
const char *language_code(void);

// Reads "pt-br" or "pt_BR.UTF-8" as "pt_BR". False if `text` is not the code of a language.
bool language_parse_code(const char *text, char code[LANGUAGE_CODE_SIZE]);

// Changes the language, with the PO file at `path`. With NULL, only packs' text is translated.
// A file that cannot be read adds to `warnings`, and is taken as NULL. Only one thread may call it.
void language_use(const char *code, const char *path, Warnings *warnings);
