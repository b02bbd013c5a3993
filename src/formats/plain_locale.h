// cJSON, strtod and printf write and read numbers by the locale. Between these two calls the
// thread uses the "C" locale, where the decimal mark is a point.
#pragma once

#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

typedef struct {
    locale_t plain, previous;
} PlainLocale;

static inline PlainLocale plain_locale_begin(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return (PlainLocale){plain, uselocale(plain)};
}

static inline void plain_locale_end(PlainLocale locale)
{
    uselocale(locale.previous);
    if (locale.plain) {
        freelocale(locale.plain);
    }
}
