// Here no library leaves the plain locale in which a program starts.
#include "squall/system/system.h"

SystemLocale *system_plain_locale_begin(void)
{
    return NULL;
}

void system_plain_locale_end(SystemLocale *locale)
{
    (void)locale;
}
