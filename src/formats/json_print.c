// cJSON's own printer puts a whole layer on one line, and may drop a number's last digit.
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plain_locale.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"
#include "squall/formats/json.h"

typedef struct {
    char *text;
    int length, capacity;
} Printer;

static void print_value(Printer *printer, const cJSON *item, int row_length, int depth);

static void print_text(Printer *printer, const char *text)
{
    int length = (int)strlen(text);
    printer->text = memory_grow(printer->text, &printer->capacity, printer->length + length + 1, 1);
    memcpy(printer->text + printer->length, text, (size_t)length + 1);
    printer->length += length;
}

static void start_line(Printer *printer, int depth)
{
    print_text(printer, "\n");
    for (int i = 0; i < depth; i++) {
        print_text(printer, " ");
    }
}

static void print_string(Printer *printer, const char *text)
{
    print_text(printer, "\"");
    for (; *text; text++) {
        char letter[8] = {*text};
        if (*text == '"' || *text == '\\' || *text == '\n') {
            snprintf(letter, sizeof letter, "\\%c", *text == '\n' ? 'n' : *text);
        } else if ((unsigned char)*text < ' ') {
            snprintf(letter, sizeof letter, "\\u%04x", (unsigned char)*text);
        }
        print_text(printer, letter);
    }
    print_text(printer, "\"");
}

// With the fewest digits that read back as the same number.
static void print_number(Printer *printer, double number)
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
    print_text(printer, text);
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

static void print_container(Printer *printer, const cJSON *container, int row_length, int depth)
{
    bool is_object = cJSON_IsObject(container);
    bool one_line =
        !container->child || (!is_object && row_length == 0 && holds_only_numbers(container));

    print_text(printer, is_object ? "{" : "[");
    int index = 0;
    for (const cJSON *item = container->child; item; item = item->next, index++) {
        if (!one_line && (row_length == 0 || index % row_length == 0)) {
            start_line(printer, depth + 1);
        }
        if (is_object) {
            print_string(printer, item->string);
            print_text(printer, ": ");
        }
        print_value(printer, item, is_object ? cells_in_row(container, item) : 0, depth + 1);
        if (item->next) {
            print_text(printer, one_line ? ", " : ",");
        }
    }
    if (!one_line) {
        start_line(printer, depth);
    }
    print_text(printer, is_object ? "}" : "]");
}

static void print_value(Printer *printer, const cJSON *item, int row_length, int depth)
{
    if (cJSON_IsObject(item) || cJSON_IsArray(item)) {
        print_container(printer, item, row_length, depth);
    } else if (cJSON_IsString(item)) {
        print_string(printer, item->valuestring);
    } else if (cJSON_IsRaw(item)) {
        print_text(printer, item->valuestring);
    } else if (cJSON_IsNumber(item)) {
        print_number(printer, item->valuedouble);
    } else if (cJSON_IsBool(item)) {
        print_text(printer, cJSON_IsTrue(item) ? "true" : "false");
    } else {
        print_text(printer, "null");
    }
}

char *json_print(const cJSON *tree)
{
    Printer printer = {0};
    PlainLocale locale = plain_locale_begin();
    print_value(&printer, tree, 0, 0);
    print_text(&printer, "\n");
    plain_locale_end(locale);
    return printer.text;
}

bool json_write_file(const char *path, const cJSON *tree, Error *error)
{
    char *text = json_print(tree);
    bool written = file_write(path, text, strlen(text), error);
    free(text);
    return written;
}
