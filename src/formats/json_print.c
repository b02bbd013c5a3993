// cJSON's own printer puts a whole layer on one line, and may drop a number's last digit.
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "json_syntax.h"
#include "squall/base/text.h"
#include "squall/base/utf8.h"
#include "squall/formats/json.h"

static void print_value(TextBuilder *out, const cJSON *item, int row_length, int depth);

static void start_line(TextBuilder *out, int depth)
{
    text_add(out, "\n");
    for (int i = 0; i < depth; i++) {
        text_add(out, " ");
    }
}

// One stray byte would have the whole file read back as Latin-1.
static void print_string(TextBuilder *out, const char *text)
{
    char *mended = utf8_is_valid(text, strlen(text)) ? NULL : utf8_mend(text);
    text_add(out, "\"");
    for (const char *at = mended ? mended : text; *at; at++) {
        char letter[8] = {*at};
        if (*at == '"' || *at == '\\' || *at == '\n') {
            snprintf(letter, sizeof letter, "\\%c", *at == '\n' ? 'n' : *at);
        } else if ((unsigned char)*at < ' ') {
            snprintf(letter, sizeof letter, "\\u%04x", (unsigned char)*at);
        }
        text_add(out, letter);
    }
    text_add(out, "\"");
    free(mended);
}

// With the fewest digits that read back as the same number.
static void print_number(TextBuilder *out, double number)
{
    char text[NUMBER_TEXT_SIZE] = "null";
    if (number == floor(number) && fabs(number) <= UINT32_MAX) {
        snprintf(text, sizeof text, "%lld", (long long)number);
    } else if (isfinite(number)) {
        for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
            snprintf(text, sizeof text, "%.*g", digits, number);
            if (strtod(text, NULL) == number) {
                break;
            }
        }
    }
    text_add(out, text);
}

static bool holds_only_numbers(const cJSON *container)
{
    for (const cJSON *item = container->child; item; item = item->next) {
        if (!cJSON_IsNumber(item)) {
            return false;
        }
    }
    return true;
}

// How many of a member's items go on a line, if it is a layer's or a chunk's cells; else 0.
static int cells_in_row(const cJSON *object, const cJSON *member)
{
    if (!cJSON_IsArray(member) || strcmp(member->string, "data") != 0) {
        return 0;
    }
    const cJSON *width = json_member(object, "width");
    return width && cJSON_IsNumber(width) && width->valueint > 0 ? width->valueint : 0;
}

static void print_container(TextBuilder *out, const cJSON *container, int row_length, int depth)
{
    bool is_object = cJSON_IsObject(container);
    bool one_line =
        !container->child || (!is_object && row_length == 0 && holds_only_numbers(container));

    text_add(out, is_object ? "{" : "[");
    int index = 0;
    for (const cJSON *item = container->child; item; item = item->next, index++) {
        if (!one_line && (row_length == 0 || index % row_length == 0)) {
            start_line(out, depth + 1);
        }
        if (is_object) {
            print_string(out, item->string);
            text_add(out, ": ");
        }
        print_value(out, item, is_object ? cells_in_row(container, item) : 0, depth + 1);
        if (item->next) {
            text_add(out, one_line ? ", " : ",");
        }
    }
    if (!one_line) {
        start_line(out, depth);
    }
    text_add(out, is_object ? "}" : "]");
}

static void print_value(TextBuilder *out, const cJSON *item, int row_length, int depth)
{
    if (cJSON_IsObject(item) || cJSON_IsArray(item)) {
        print_container(out, item, row_length, depth);
    } else if (cJSON_IsString(item)) {
        print_string(out, item->valuestring);

    } else if (cJSON_IsNumber(item)) {
        print_number(out, item->valuedouble);
    } else if (cJSON_IsBool(item)) {
        text_add(out, cJSON_IsTrue(item) ? "true" : "false");
    } else {
        text_add(out, "null");
    }
}

char *json_print(const cJSON *tree)
{
    TextBuilder out = {0};
    SystemLocale *locale = system_plain_locale_begin();
    print_value(&out, tree, 0, 0);
    text_add(&out, "\n");
    system_plain_locale_end(locale);
    return out.text;
}

char *json_print_readable(const cJSON *tree, Error *error)
{
    char *text = json_print(tree);
    size_t size = strlen(text);
    size_t fault = 0;
    SystemLocale *locale = system_plain_locale_begin();
    bool is_readable = size <= FILE_SIZE_LIMIT
                           ? json_check_syntax(text, size, NULL, &fault, error)
                           : error_set(error, "past the limit of 32 MiB a file");
    system_plain_locale_end(locale);
    if (!is_readable) {
        error_locate(error, "it could not be opened again, so it was not written");
        free(text);
        return NULL;
    }
    return text;
}

bool json_write_file(const char *path, FileKind kind, const cJSON *tree, Error *error)
{
    char *text = json_print_readable(tree, error);
    bool written =
        text ? file_write(path, kind, text, strlen(text), error) : error_locate(error, "%s", path);
    free(text);
    return written;
}
