#include "po.h"

#include <string.h>

#include "squall/base/text.h"

typedef struct {
    char *at;
    const char *line_start;
    int line;
    bool saw_fuzzy; // among the comments since the last entry began
} PoReader;

static void pass_blanks(PoReader *reader)
{
    for (;;) {
        reader->at += strspn(reader->at, " \t\r");
        if (*reader->at == '\n') {
            reader->line_start = ++reader->at;
            reader->line++;
        } else if (*reader->at == '#') {
            size_t length = strcspn(reader->at, "\r\n");
            for (size_t i = 0; reader->at[1] == ',' && i < length; i++) {
                reader->saw_fuzzy |= text_starts_with(reader->at + i, "fuzzy");
            }
            reader->saw_fuzzy &= reader->at[1] != '~'; // the flag was an obsolete entry's
            reader->at += length;
        } else {
            return;
        }
    }
}

static bool take_word(PoReader *reader, const char *word)
{
    bool is_there = text_starts_with(reader->at, word);
    reader->at += is_there ? strlen(word) : 0;
    return is_there;
}

// Joins a run of quoted strings, over the top of the first.
static bool read_text(PoReader *reader, const char **text, Error *error)
{
    static const char escapes[] = "ntr\"\\";
    static const char meanings[] = "\n\t\r\"\\";
    pass_blanks(reader);
    if (*reader->at != '"') {
        return error_set(error, "expected text in quotation marks");
    }
    char *end = reader->at;
    *text = end;
    while (*reader->at == '"') {
        for (reader->at++; *reader->at != '"'; reader->at++) {
            char byte = *reader->at;
            if (byte == '\n' || byte == '\0') {
                return error_set(error, "the text has no closing quotation mark");
            }
            if (byte == '\\') {
                const char *escape = reader->at[1] ? strchr(escapes, reader->at[1]) : NULL;
                if (!escape) {
                    return error_set(error, "a backslash must be followed by n, t, r, \" or \\");
                }
                byte = meanings[escape - escapes];
                reader->at++;
            }
            *end++ = byte;
        }
        reader->at++;
        pass_blanks(reader);
    }
    *end = '\0';
    return true;
}

static Phrase next_form_word(const PoEntry *entry)
{
    return entry->plural ? phrase_format("msgstr[%d]", entry->form_count) : phrase_format("msgstr");
}

static bool read_entry(PoReader *reader, PoEntry *entry, Error *error)
{
    *entry = (PoEntry){.line = reader->line, .is_fuzzy = reader->saw_fuzzy};
    reader->saw_fuzzy = false;
    if (take_word(reader, "msgctxt") && !read_text(reader, &entry->context, error)) {
        return false;
    }
    if (!take_word(reader, "msgid")) {
        return error_set(error, "expected %s", "msgid");
    }
    if (!read_text(reader, &entry->original, error) ||
        (take_word(reader, "msgid_plural") && !read_text(reader, &entry->plural, error))) {
        return false;
    }
    int most = entry->plural ? MOST_PLURAL_FORMS : 1;
    while (entry->form_count < most && take_word(reader, next_form_word(entry).text)) {
        if (!read_text(reader, &entry->forms[entry->form_count++], error)) {
            return false;
        }
    }
    return entry->form_count > 0 || error_set(error, "expected %s", next_form_word(entry).text);
}

bool po_parse(char *text, const char *path, PoEntries *entries, Error *error)
{
    PoReader reader = {.at = text, .line_start = text, .line = 1};
    for (pass_blanks(&reader); *reader.at != '\0'; entries->count++) {
        entries->items =
            memory_grow(entries->items, &entries->capacity, entries->count + 1, sizeof(PoEntry));
        if (!read_entry(&reader, &entries->items[entries->count], error)) {
            return error_locate(error, "%s:%d:%d", path, reader.line,
                                (int)(reader.at - reader.line_start) + 1);
        }
    }
    return true;
}
