#include "support/check.h"

#include <inttypes.h>
#include <string.h>

void check_between(int64_t value, int64_t low, int64_t high, const char *name, const char *file,
                   int line)
{
    if (value < low || value > high) {
        fail_msg("%s:%d: %s is %" PRId64 ", not from %" PRId64 " to %" PRId64, file, line, name,
                 value, low, high);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        fail_msg("%s:%d: \"%s\" does not contain \"%s\"", file, line, text, part);
    }
}
