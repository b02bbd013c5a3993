// The places in a format where printf puts its arguments.
#pragma once

#include <stdbool.h>

// Whether printf would take just the same arguments for both. A translation may change their order
// by numbering them, as in "%2$s". An original that is no format at all matches anything.
bool placeholders_match(const char *original, const char *translation);
