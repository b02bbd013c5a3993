#include "lookup.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "plural.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

typedef struct Language {
    char code[LANGUAGE_CODE_SIZE];
    Translation *translation;
    const struct Language *previous; // kept, since a screen or a thread may still hold its text
} Language;

static const Language english = {.code = "en"};
static const Language *_Atomic current = &english;

int lookup_compare(const void *first, const void *second)
{
    const PoEntry *a = first;
    const PoEntry *b = second;
    int order = strcmp(a->original, b->original);
    return order != 0 ? order : strcmp(a->context ? a->context : "", b->context ? b->context : "");
}

static const PoEntry *find_entry(const Translation *translation, const char *context,
                                 const char *text)
{
    if (!translation || !text || translation->entries.count == 0) {
        return NULL;
    }
    PoEntry key = {.context = context, .original = text};
    return bsearch(&key, translation->entries.items, (size_t)translation->entries.count, sizeof key,
                   lookup_compare);
}

const char *translation_find(const Translation *translation, const char *context, const char *text)
{
    const PoEntry *entry = find_entry(translation, context, text);
    return entry ? entry->forms[0] : NULL;
}

const char *translation_find_plural(const Translation *translation, const char *one, int count)
{
    const PoEntry *entry = find_entry(translation, NULL, one);
    uint32_t form = 0;
    bool has_form = entry &&
                    plural_choose(translation->plural_rule, (uint32_t)llabs(count), &form) &&
                    form < (uint32_t)entry->form_count;
    return has_form ? entry->forms[form] : NULL;
}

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

void lookup_use(const char *code, Translation *translation)
{
    Language *language = memory_allocate(1, sizeof *language);
    *language = (Language){.translation = translation, .previous = atomic_load(&current)};
    text_copy(language->code, sizeof language->code, code);
    atomic_store(&current, language);
}
