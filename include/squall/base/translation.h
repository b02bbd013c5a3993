// One language's version of some text, read from a gettext PO file.
#pragma once

#include "squall/base/files.h"
#include "squall/base/text.h"

#define TRANSLATIONS_FOLDER "translations"

typedef struct Translation Translation;

// Entries that are empty, fuzzy or obsolete are passed over. NULL on failure.
Translation *translation_read(const char *path, Error *error);

// Finds the one entry that a file has in `context`, without parsing the rest. "" on any failure.
Phrase translation_peek(const char *path, const char *context, const char *text);

// NULL is allowed.
void translation_destroy(Translation *translation);

// Takes out, with a warning, each entry that printf would read otherwise than its original.
void translation_keep_safe_formats(Translation *translation, Warnings *warnings);

// NULL if there is no such entry, or `translation` is NULL. `context` is NULL for none.
const char *translation_find(const Translation *translation, const char *context, const char *text);

// The form that goes with `count`, of the entry whose singular is `one`.
const char *translation_find_plural(const Translation *translation, const char *one, int count);

// Finds the file in `folder`/translations that suits a language best. For de_AT that is de_AT.po,
// or else de.po, or else that of any other country's German.
bool translation_locate(const char *folder, const char *code, char path[FILE_PATH_SIZE]);
