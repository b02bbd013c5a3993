// JSON through cJSON, made strict and independent of the locale. Release trees with cJSON_Delete.
// Walk arrays with cJSON_ArrayForEach: indexing one takes time in proportion to the index.
#pragma once

#include <cJSON.h>

#include "squall/base/color.h"
#include "squall/base/files.h"

enum {
    // cJSON spends 80 to 150 bytes on each value, so these bound both memory and time.
    JSON_VALUE_LIMIT = 4 * 1024 * 1024,
    JSON_DEPTH_LIMIT = 200,
};

// Each returns NULL with "NAME:LINE:COLUMN: CAUSE" for bad syntax, text after the end, or a
// number that is not finite. A file may be in any encoding that file_read_text takes; `text` is
// UTF-8 with a zero byte after its `size` bytes.
cJSON *json_read_file(const char *path, Error *error);
cJSON *json_parse(const char *text, size_t size, const char *name, Error *error);

// Indented text that reads back to equal values, to be released with free(). An array of numbers
// stays on one line, but a "data" array beside a "width" gets a line for each row, as in a map.
char *json_print(const cJSON *tree);

// The same, or NULL if a limit would stop it from being read back from a file.
char *json_print_readable(const cJSON *tree, Error *error);

// Writes that text with file_write.
bool json_write_file(const char *path, FileKind kind, const cJSON *tree, Error *error);

// The member called exactly `key`, or NULL if it is absent or null, or `object` is no object.
cJSON *json_member(const cJSON *object, const char *key);

// Fails with '"KEY" is missing' unless the member is there.
bool json_require(const cJSON *object, const char *key, Error *error);

// Typed members. An absent one succeeds and leaves `value` alone, so put the default there first.
// One of the wrong type or range fails with '"KEY" must be ..., not ...', to which the caller adds
// the place with error_locate. Text and containers are borrowed from the tree.
bool json_get_int(const cJSON *object, const char *key, int minimum, int maximum, int *value,
                  Error *error);
bool json_get_uint32(const cJSON *object, const char *key, uint32_t *value, Error *error);
bool json_get_number(const cJSON *object, const char *key, double minimum, double maximum,
                     double *value, Error *error);
bool json_get_bool(const cJSON *object, const char *key, bool *value, Error *error);
bool json_get_text(const cJSON *object, const char *key, const char **value, Error *error);
bool json_get_array(const cJSON *object, const char *key, const cJSON **value, Error *error);
bool json_get_object(const cJSON *object, const char *key, const cJSON **value, Error *error);

// `choices` are separated by '|', and `index` becomes that of one, in any letter case.
bool json_get_choice(const cJSON *object, const char *key, const char *choices, int *index,
                     Error *error);

// Takes #RRGGBB or #AARRGGBB, with or without the '#'. Empty text is as good as absent.
bool json_get_color(const cJSON *object, const char *key, Color *value, Error *error);

// Fails with "must be an object, not ..." unless it is one.
bool json_expect_object(const cJSON *item, Error *error);

// Fails with '"KEY" must be WANTED, not ...', describing `item`.
bool json_refuse(const char *key, const char *wanted, const cJSON *item, Error *error);

// For trees that have been checked already, or where a wrong member is as good as none: the
// member, or else 0 or "".
double json_number(const cJSON *object, const char *key);
const char *json_text(const cJSON *object, const char *key);

// The first item of the member, or NULL if that is empty or no array.
cJSON *json_first(const cJSON *object, const char *key);

// Sets a member, in the place of any that has its name, and takes `value`. NULL removes the member.
void json_put(cJSON *object, const char *key, cJSON *value);

// The member, in whose place an empty one is put unless it is of that type.
cJSON *json_ensure_array(cJSON *object, const char *key);
cJSON *json_ensure_object(cJSON *object, const char *key);
