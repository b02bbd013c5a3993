#include "squall/base/language.h"

#include <stdatomic.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/base/translation.h"

typedef struct Language {
    char code[LANGUAGE_CODE_SIZE];
    Translation *translation;
    const struct Language *previous; // kept, since a screen or a thread may still hold its text
} Language;

static const Language english = {.code = "en"};
static const Language *_Atomic current = &english;

const char *tr(const char *text)
{
    return tr_context(NULL, text);
}

const char *tr_context(const char *context, const char *text)
{
    const char *found = translation_find(atomic_load(&current)->translation, context, text);
    return found ? found : text;
}

const char *tr_plural(const char *one, const char *many, int count)
{
    const char *found = translation_find_plural(atomic_load(&current)->translation, one, count);
    return found ? found : count == 1 ? one : many;
}

const char *language_code(void)
{
    return atomic_load(&current)->code;
}

bool language_parse_code(const char *text, char code[LANGUAGE_CODE_SIZE])
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char case_bit = 'a' ^ 'A';
    size_t language = strspn(text, letters);
    size_t length = strcspn(text, ".@");
    if (language < 2 || language > 3 || length >= LANGUAGE_CODE_SIZE ||
        (language < length && !strchr("-_", text[language]))) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        if (strchr(letters, text[i])) {
            code[i] = (char)(i < language ? text[i] | case_bit : text[i] & ~case_bit);
        } else if (strchr("-_0123456789", text[i])) {
            code[i] = (char)(text[i] == '-' ? '_' : text[i]);
        } else {
            return false;
        }
    }
    code[length] = '\0';
    return true;
}

void language_use(const char *code, const char *path, Warnings *warnings)
{
    Language *language = memory_allocate(1, sizeof *language);
    text_copy(language->code, sizeof language->code, code);
    Error error;
    language->translation = path ? translation_read(path, &error) : NULL;
    if (language->translation) {
        translation_keep_safe_formats(language->translation, warnings);
    } else if (path) {
        warnings_add(warnings, "%s", error.text);
    }
    language->previous = atomic_load(&current);
    atomic_store(&current, language);
}
