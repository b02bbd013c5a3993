// The rule that chooses among a language's plural forms: an expression in C's syntax about `n`.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// `rule` ends at a semicolon, a line's end or its own. False if it makes no sense.
bool plural_choose(const char *rule, uint32_t n, uint32_t *form);
