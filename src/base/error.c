#include "squall/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/base/utf8.h"

// Formats into a copy, since an argument may be the error's own text.
PRINTF_LIKE(1, 0) static Error format_message(const char *format, va_list arguments)
{
    char whole[2 * ERROR_SIZE];
    vsnprintf(whole, sizeof whole, tr(format), arguments);

    Error message;
    utf8_printable(message.text, sizeof message.text, whole);
    return message;
}

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *error = format_message(format, arguments);
    va_end(arguments);
    return false;
}

bool error_locate(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Error place = format_message(format, arguments);
    va_end(arguments);

    // A very long name must not crowd out the cause.
    char brief[ERROR_SIZE / 3];
    text_copy(brief, sizeof brief, place.text);
    return error_set(error, "%s: %s", brief, error->text);
}

void warnings_add(Warnings *warnings, const char *format, ...)
{
    if (!warnings) {
        return;
    }

    va_list arguments;
    va_start(arguments, format);
    Error message = format_message(format, arguments);
    va_end(arguments);

    for (int i = 0; i < warnings->count; i++) {
        if (strcmp(warnings->items[i].text, message.text) == 0) {
            return;
        }
    }
    if (warnings->count < WARNINGS_KEPT) {
        warnings->items[warnings->count++] = message;
    } else {
        warnings->omitted++;
    }
}
