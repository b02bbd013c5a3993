#include "plural.h"

#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/text.h"

enum {
    DEEPEST = 64, // brackets and choices inside each other
};

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    REST,
} Operator;

static const struct {
    const char *sign;
    int rank; // the higher binds the tighter
} operators[] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [PLUS] = {"+", 5},     [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [OVER] = {"/", 6},
    [REST] = {"%", 6},
};

typedef struct {
    const char *at;
    uint32_t n;
    bool has_failed;
} PluralRule;

static bool take(PluralRule *rule, const char *sign)
{
    rule->at += strspn(rule->at, " \t");
    const char *after = rule->has_failed ? NULL : text_after(rule->at, sign);
    rule->at = after ? after : rule->at;
    return after != NULL;
}

static uint32_t apply(Operator operation, uint32_t a, uint32_t b)
{
    const uint32_t results[] = {
        [OR] = a || b,          [AND] = a && b,      [EQUAL] = a == b, [UNEQUAL] = a != b,
        [AT_MOST] = a <= b,     [AT_LEAST] = a >= b, [LESS] = (a < b), [MORE] = (a > b),
        [PLUS] = a + b,         [MINUS] = a - b,     [TIMES] = a * b,  [OVER] = b ? a / b : 0,
        [REST] = b ? a % b : 0,
    };
    return results[operation];
}

static uint32_t read_choice(PluralRule *rule, int depth);

static uint32_t read_operand(PluralRule *rule, int depth)
{
    uint32_t value = 0;
    rule->has_failed |= depth > DEEPEST;
    if (take(rule, "n")) {
        return rule->n;
    }
    if (take(rule, "!")) {
        return !read_operand(rule, depth + 1);
    }
    if (take(rule, "(")) {
        value = read_choice(rule, depth + 1);
        rule->has_failed |= !take(rule, ")");
        return value;
    }
    size_t digits = strspn(rule->at, "0123456789");
    rule->has_failed |= digits == 0;
    for (; digits > 0; digits--) {
        value = value * 10 + (uint32_t)(*rule->at++ - '0');
    }
    return value;
}

// Reads on for as long as the operators rank above `rank`.
static uint32_t read_terms(PluralRule *rule, int rank, int depth)
{
    uint32_t value = read_operand(rule, depth);
    for (int i = 0; i < COUNT_OF(operators); i++) {
        if (operators[i].rank > rank && take(rule, operators[i].sign)) {
            value = apply((Operator)i, value, read_terms(rule, operators[i].rank, depth));
            i = -1;
        }
    }
    return value;
}

static uint32_t read_choice(PluralRule *rule, int depth)
{
    uint32_t condition = read_terms(rule, 0, depth);
    if (!take(rule, "?")) {
        return condition;
    }
    uint32_t if_true = read_choice(rule, depth + 1);
    rule->has_failed |= !take(rule, ":");
    uint32_t if_false = read_choice(rule, depth + 1);
    return condition ? if_true : if_false;
}

bool plural_choose(const char *rule, uint32_t n, uint32_t *form)
{
    PluralRule reading = {.at = rule, .n = n};
    *form = read_choice(&reading, 0);
    return !reading.has_failed && strchr(";\n", *reading.at);
}
