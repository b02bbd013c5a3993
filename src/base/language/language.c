#include "squall/base/language.h"

#include "lookup.h"

void language_use(const char *code, const char *path, Warnings *warnings)
{
    Error error;
    Translation *translation = path ? translation_read(path, &error) : NULL;
    if (translation) {
        translation_keep_safe_formats(translation, warnings);
    } else if (path) {
        warnings_add(warnings, "%s", error.text);
    }
    lookup_use(code, translation);
}
