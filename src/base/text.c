#include "squall/base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/memory.h"

enum {
    LONGEST_COMPARED = 32,
    LARGEST_EXPONENT = 9999,
    DECIMALS_SCALE = 100000000,
};

static char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static size_t length_up_to(const char *text, size_t limit)
{
    size_t length = 0;
    while (length < limit && text[length]) {
        length++;
    }
    return length;
}

// Makes room for `length` more bytes and a zero, and returns where they go.
static char *extend(TextBuilder *builder, int length)
{
    builder->text = memory_grow(builder->text, &builder->capacity, builder->length + length + 1, 1);
    builder->length += length;
    return builder->text + builder->length - length;
}

void text_add(TextBuilder *builder, const char *text)
{
    size_t length = strlen(text);
    memcpy(extend(builder, (int)length), text, length + 1);
}

void text_add_format(TextBuilder *builder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = int_max(vsnprintf(NULL, 0, format, arguments), 0);
    va_end(arguments);

    va_start(arguments, format);
    vsnprintf(extend(builder, length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

Phrase phrase_format(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase phrase_capitalised(const char *text)
{
    Phrase phrase = phrase_format("%s", text);
    if (text[0] >= 'a' && text[0] <= 'z') {
        phrase.text[0] = (char)(text[0] - 'a' + 'A');
    }
    return phrase;
}

bool text_copy(char *buffer, size_t size, const char *text)
{
    size_t length = length_up_to(text, size);
    bool fits = length < size;
    if (!fits) {
        length = size - 1;
        while (length > 0 && ((unsigned char)text[length] & 0xc0) == 0x80) {
            length--;
        }
    }
    memmove(buffer, text, length);
    buffer[length] = '\0';
    return fits;
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    size_t length = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + length, size - length, format, arguments);
    va_end(arguments);
}

const char *text_after(const char *text, const char *start)
{
    for (; *start; start++, text++) {
        if (*text != *start) {
            return NULL;
        }
    }
    return text;
}

bool text_starts_with(const char *text, const char *start)
{
    return text_after(text, start) != NULL;
}

bool text_is_among(const char *text, const char *choices)
{
    for (;; choices++) {
        const char *rest = text;
        for (; *choices && *choices != '|'; choices++) {
            rest = rest && *rest == *choices ? rest + 1 : NULL;
        }
        if ((rest && !*rest) || !*choices) {
            return rest && !*rest;
        }
    }
}

bool text_equal_any_case(const char *a, const char *b)
{
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool text_matches(const char *text, const char *pattern)
{
    for (; *pattern && *pattern != '*'; pattern++, text++) {
        if (*pattern == '#' ? !is_digit(*text) : *pattern != *text) {
            return false;
        }
    }
    if (!*pattern) {
        return !*text;
    }
    while (!text_matches(text, pattern + 1)) {
        if (!*text++) {
            return false;
        }
    }
    return true;
}

char *text_cut(char **rest, const char *separators)
{
    char *word = *rest + strspn(*rest, separators);
    char *end = word + strcspn(word, separators);
    *rest = end + (*end != '\0');
    *end = '\0';
    return *word ? word : NULL;
}

// Counts the letters added, dropped, changed or swapped with their neighbour.
static int count_slips(const char *a, int a_length, const char *b, int b_length)
{
    int slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int best = slips[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            best = int_min(best, int_min(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1])) {
                best = int_min(best, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = best;
        }
    }
    return slips[a_length][b_length];
}

bool text_is_near_miss(const char *text, const char *known)
{
    int length = (int)length_up_to(text, LONGEST_COMPARED + 1);
    int known_length = (int)length_up_to(known, LONGEST_COMPARED + 1);
    if (length > LONGEST_COMPARED || known_length > LONGEST_COMPARED || known_length < 3) {
        return false;
    }
    return count_slips(text, length, known, known_length) <= (known_length >= 8 ? 2 : 1);
}

static int read_sign(const char **text)
{
    int sign = **text == '-' ? -1 : 1;
    if (**text == '-' || **text == '+') {
        (*text)++;
    }
    return sign;
}

// Appends digits to `value`, and returns how many there were.
static int read_digits(const char **text, double *value)
{
    int count = 0;
    for (; is_digit(**text); (*text)++) {
        *value = *value * 10 + (**text - '0');
        count++;
    }
    return count;
}

bool text_to_number(const char *text, double *number)
{
    static const char spaces[] = " \t\r\n";

    text += strspn(text, spaces);
    int sign = read_sign(&text);
    double digits = 0;
    int whole_count = read_digits(&text, &digits);
    int decimal_count = 0;
    if (*text == '.') {
        text++;
        decimal_count = read_digits(&text, &digits);
    }
    if (whole_count + decimal_count == 0) {
        return false;
    }

    double exponent = 0;
    if (lower(*text) == 'e') {
        text++;
        int exponent_sign = read_sign(&text);
        if (read_digits(&text, &exponent) == 0) {
            return false;
        }
        exponent = exponent_sign * fmin(exponent, LARGEST_EXPONENT);
    }
    exponent -= decimal_count;

    // Dividing by an exact power of ten rounds correctly; multiplying by its inverse does not.
    double result = exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent);
    if (text[strspn(text, spaces)] != '\0' || !isfinite(result)) {
        return false;
    }
    *number = sign * result;
    return true;
}

const char *text_from_number(char buffer[NUMBER_TEXT_SIZE], double number)
{
    double size = fmin(fabs(number), 1e18);
    long long whole = (long long)size;
    long decimals = lround((size - (double)whole) * DECIMALS_SCALE);
    whole += decimals / DECIMALS_SCALE;
    decimals %= DECIMALS_SCALE;

    const char *sign = number < 0 && (whole != 0 || decimals != 0) ? "-" : "";
    int length = snprintf(buffer, NUMBER_TEXT_SIZE, "%s%lld.%08ld", sign, whole, decimals);
    while (buffer[length - 1] == '0') {
        length--;
    }
    buffer[buffer[length - 1] == '.' ? length - 1 : length] = '\0';
    return buffer;
}

const char *text_from_ticks(char buffer[TIME_TEXT_SIZE], int ticks)
{
    int seconds = ticks / TICKS_PER_SECOND;
    int hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    snprintf(buffer, TIME_TEXT_SIZE, "%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
    return buffer;
}

const char *text_plural(int count)
{
    return count == 1 ? "" : "s";
}
