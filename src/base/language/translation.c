#include "squall/base/translation.h"

#include <stdlib.h>
#include <string.h>

#include "lookup.h"
#include "placeholders.h"
#include "plural.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

static bool read_header(Translation *translation, const PoEntry *header, Error *error)
{
    const char *rule = strstr(header->forms[0], "plural=");
    if (!rule || text_starts_with(rule, "plural=EXPRESSION")) { // as gettext's templates have it
        return true;
    }
    uint32_t form = 0;
    translation->plural_rule = rule + strlen("plural=");
    return plural_choose(translation->plural_rule, 1, &form) ||
           error_set(error, "%s:%d: the rule in Plural-Forms makes no sense", translation->path,
                     header->line);
}

static bool is_translated(const PoEntry *entry)
{
    for (int i = 0; i < entry->form_count; i++) {
        if (entry->forms[i][0] == '\0') {
            return false;
        }
    }
    return !entry->is_fuzzy;
}

static bool sort_entries(Translation *translation, Error *error)
{
    PoEntries *entries = &translation->entries;
    int kept = 0;
    for (int i = 0; i < entries->count; i++) {
        const PoEntry *entry = &entries->items[i];
        if (entry->original[0] == '\0') {
            if (!read_header(translation, entry, error)) {
                return false;
            }
        } else if (is_translated(entry)) {
            entries->items[kept++] = *entry;
        }
    }
    entries->count = kept;
    if (kept > 0) {
        qsort(entries->items, (size_t)kept, sizeof(PoEntry), lookup_compare);
    }
    return true;
}

// Cuts `text` down to the paragraph that has an entry in `context`, if that is easily found.
static char *narrow_to(char *text, const char *context)
{
    char *start = context ? strstr(text, phrase_format("\nmsgctxt \"%s\"", context).text) : NULL;
    char *end = start ? strstr(start, "\n\n") : NULL;
    if (!end) {
        return text;
    }
    *end = '\0';
    while (start > text && !text_starts_with(start, "\n\n")) {
        start--;
    }
    return start;
}

// With a `context`, it may leave out all but one entry that has it.
static Translation *read_entries(const char *path, const char *context, Error *error)
{
    Translation *translation = memory_allocate(1, sizeof *translation);
    text_copy(translation->path, sizeof translation->path, path);
    translation->plural_rule = "n != 1";
    if (!file_read_text(path, &translation->file, error) ||
        !po_parse(narrow_to(translation->file.bytes, context), path, &translation->entries,
                  error) ||
        !sort_entries(translation, error)) {
        translation_destroy(translation);
        return NULL;
    }
    return translation;
}

Translation *translation_read(const char *path, Error *error)
{
    return read_entries(path, NULL, error);
}

Phrase translation_peek(const char *path, const char *context, const char *text)
{
    Translation *translation = read_entries(path, context, &(Error){0});
    const char *found = translation_find(translation, context, text);
    Phrase copy = phrase_format("%s", found ? found : "");
    translation_destroy(translation);
    return copy;
}

void translation_destroy(Translation *translation)
{
    if (translation) {
        free(translation->file.bytes);
        free(translation->entries.items);
        free(translation);
    }
}

static bool is_safe_format(const PoEntry *entry)
{
    for (int i = 0; i < entry->form_count; i++) {
        if (!placeholders_match(entry->original, entry->forms[i])) {
            return false;
        }
    }
    return true;
}

void translation_keep_safe_formats(Translation *translation, Warnings *warnings)
{
    PoEntries *entries = &translation->entries;
    int kept = 0;
    for (int i = 0; i < entries->count; i++) {
        const PoEntry *entry = &entries->items[i];
        if (is_safe_format(entry)) {
            entries->items[kept++] = *entry;
        } else {
            warnings_add(warnings, "%s:%d: the translation's placeholders are not those of \"%s\"",
                         translation->path, entry->line, entry->original);
        }
    }
    entries->count = kept;
}

// 0 if the file is of no use for the language.
static int rate_file(const char *name, const char *code)
{
    char own[LANGUAGE_CODE_SIZE];
    if (!text_matches(name, "*.po") || !language_parse_code(name, own)) {
        return 0;
    }
    size_t length = strcspn(code, "_");
    if (strcspn(own, "_") != length || strncmp(own, code, length) != 0) {
        return 0;
    }
    return strcmp(own, code) == 0 ? 3 : own[length] == '\0' ? 2 : 1;
}

bool translation_locate(const char *folder, const char *code, char path[FILE_PATH_SIZE])
{
    char translations[FILE_PATH_SIZE];
    path_join(translations, folder, TRANSLATIONS_FOLDER);
    Listing listing = listing_read(translations);
    int best = 0;
    for (int i = 0; i < listing.count; i++) {
        int rating = rate_file(listing.names[i], code);
        if (rating > best) {
            best = rating;
            path_join(path, translations, listing.names[i]);
        }
    }
    listing_free(&listing);
    return best > 0;
}
