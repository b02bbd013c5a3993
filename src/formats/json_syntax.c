#include "json_syntax.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/language.h"
#include "squall/base/text.h"

enum {
    LONGEST_NUMBER = 63, // characters: cJSON reads no more
    LONGEST_GID = 10,
};

// The zero byte after the text stops every loop, so only the messages compare with `end`.
typedef struct {
    const char *text, *at, *end;
    char *packable;
    int value_count;
    Error *error;
} Scanner;

static bool scan_value(Scanner *scanner, int depth);

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static const char *skip_spaces(const char *at)
{
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') {
        at++;
    }
    return at;
}

static bool expected(Scanner *scanner, const char *wanted)
{
    unsigned char found = (unsigned char)*scanner->at;
    if (scanner->at >= scanner->end) {
        return error_set(scanner->error, "the file is cut short: expected %s", wanted);
    }
    if (found < ' ' || found > '~') {
        return error_set(scanner->error, "expected %s, found the byte 0x%02x", wanted, found);
    }
    return error_set(scanner->error, "expected %s, found '%c'", wanted, found);
}

// Moves past any spaces, and past `letter` too if it is next.
static bool take(Scanner *scanner, char letter)
{
    scanner->at = skip_spaces(scanner->at);
    bool found = *scanner->at == letter;
    scanner->at += found;
    return found;
}

static bool take_word(Scanner *scanner, const char *word)
{
    bool found = text_starts_with(scanner->at, word);
    scanner->at += found ? strlen(word) : 0;
    return found;
}

static bool scan_escape(Scanner *scanner)
{
    if (*scanner->at == '\0' || !strchr("\"\\/bfnrtu", *scanner->at)) {
        return expected(scanner, tr("an escape such as \\\\ or \\n after the backslash"));
    }
    if (*scanner->at++ != 'u') {
        return true;
    }
    for (int i = 0; i < 4; i++, scanner->at++) {
        if (*scanner->at == '\0' || !strchr("0123456789abcdefABCDEF", *scanner->at)) {
            return expected(scanner, tr("four hexadecimal digits after \\u"));
        }
    }
    return true;
}

// From just past the opening quote.
static bool scan_string(Scanner *scanner)
{
    while (*scanner->at != '"') {
        if ((unsigned char)*scanner->at < ' ' && *scanner->at != '\t') {
            return expected(scanner, tr("the closing quote"));
        }
        if (*scanner->at++ == '\\' && !scan_escape(scanner)) {
            return false;
        }
    }
    scanner->at++;
    return true;
}

static bool scan_digits(Scanner *scanner)
{
    if (!is_digit(*scanner->at)) {
        return expected(scanner, tr("a digit"));
    }
    while (is_digit(*scanner->at)) {
        scanner->at++;
    }
    return true;
}

static bool scan_number(Scanner *scanner)
{
    const char *start = scanner->at;
    take_word(scanner, "-");
    if (take_word(scanner, "NaN") || take_word(scanner, "Infinity")) {
        scanner->at = start;
        return error_set(scanner->error, "the number is not finite");
    }
    if (!scan_digits(scanner) || (take_word(scanner, ".") && !scan_digits(scanner))) {
        return false;
    }
    bool has_exponent = *scanner->at == 'e' || *scanner->at == 'E';
    if (has_exponent) {
        scanner->at += scanner->at[1] == '+' || scanner->at[1] == '-' ? 2 : 1;
        if (!scan_digits(scanner)) {
            return false;
        }
    }

    bool too_long = scanner->at - start > LONGEST_NUMBER;
    if (too_long || (has_exponent && !isfinite(strtod(start, NULL)))) {
        scanner->at = start;
        return error_set(scanner->error,
                         too_long ? "the number is too long" : "the number is not finite");
    }
    return true;
}

// The closing bracket of an array of plain whole numbers that begins at `at`, or NULL.
static const char *find_end_of_gids(const char *at)
{
    if (*at != '[') {
        return NULL;
    }
    do {
        const char *start = skip_spaces(at + 1);
        for (at = start; is_digit(*at);) {
            at++;
        }
        if (at == start || at - start > LONGEST_GID) {
            return NULL;
        }
        at = skip_spaces(at);
    } while (*at == ',');
    return *at == ']' ? at : NULL;
}

// Every byte keeps its offset, so later faults are still placed rightly.
static bool pack_data(Scanner *scanner, const char *key)
{
    const size_t key_length = sizeof JSON_PACKED_DATA - 1;
    if (!scanner->packable || strncmp(key, "data\"", key_length + 1) != 0) {
        return false;
    }
    const char *first = skip_spaces(scanner->at);
    const char *last = find_end_of_gids(first);
    if (!last) {
        return false;
    }
    memcpy(scanner->packable + (key - scanner->text), JSON_PACKED_DATA, key_length);
    scanner->packable[first - scanner->text] = '"';
    scanner->packable[last - scanner->text] = '"';
    scanner->at = last + 1;
    return true;
}

static bool scan_member(Scanner *scanner, int depth)
{
    if (!take(scanner, '"')) {
        return expected(scanner, tr("a name in double quotes"));
    }
    const char *key = scanner->at;
    if (!scan_string(scanner)) {
        return false;
    }
    if (!take(scanner, ':')) {
        return expected(scanner, "':'");
    }
    return pack_data(scanner, key) || scan_value(scanner, depth);
}

// From just past the opening bracket.
static bool scan_container(Scanner *scanner, char closing, int depth)
{
    if (depth > JSON_DEPTH_LIMIT) {
        return error_set(scanner->error,
                         "nested past the limit of groups 32 deep, or of brackets %d deep",
                         JSON_DEPTH_LIMIT);
    }
    if (take(scanner, closing)) {
        return true;
    }
    do {
        if (++scanner->value_count > JSON_VALUE_LIMIT) {
            return error_set(scanner->error, "past the limit of %d values a file",
                             JSON_VALUE_LIMIT);
        }
        if (!(closing == '}' ? scan_member(scanner, depth) : scan_value(scanner, depth))) {
            return false;
        }
    } while (take(scanner, ','));
    return take(scanner, closing) ||
           expected(scanner, closing == '}' ? tr("',' or '}'") : tr("',' or ']'"));
}

static bool scan_value(Scanner *scanner, int depth)
{
    if (take(scanner, '{')) {
        return scan_container(scanner, '}', depth + 1);
    }
    if (take(scanner, '[')) {
        return scan_container(scanner, ']', depth + 1);
    }
    if (take(scanner, '"')) {
        return scan_string(scanner);
    }
    if (is_digit(*scanner->at) || *scanner->at == '-' || text_starts_with(scanner->at, "NaN") ||
        text_starts_with(scanner->at, "Infinity")) {
        return scan_number(scanner);
    }
    return take_word(scanner, "true") || take_word(scanner, "false") ||
           take_word(scanner, "null") || expected(scanner, tr("a value"));
}

bool json_check_syntax(const char *text, size_t size, char *packable, size_t *fault, Error *error)
{
    Scanner scanner = {
        .text = text, .at = text, .end = text + size, .packable = packable, .error = error};

    bool valid = skip_spaces(text) < scanner.end ? scan_value(&scanner, 0)
                                                 : error_set(error, "the file is empty");
    if (valid) {
        scanner.at = skip_spaces(scanner.at);
        valid = scanner.at == scanner.end || expected(&scanner, tr("the end of the file"));
    }
    *fault = (size_t)(scanner.at - text);
    return valid;
}
