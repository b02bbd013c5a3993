// What a pack and the files in it may be called. The rules are those of Windows, the strictest.
#include <string.h>

#include "squall/base/text.h"
#include "squall/base/utf8.h"
#include "squall/formats/pack.h"

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static char lower_case(char byte)
{
    return is_letter(byte) ? (char)(byte | ('a' - 'A')) : byte;
}

// Windows takes these for devices, whatever ending follows.
static bool is_device(const char *name)
{
    char stem[PACK_PATH_SIZE];
    size_t length = 0;
    for (; name[length] && name[length] != '.'; length++) {
        stem[length] = lower_case(name[length]);
    }
    while (length > 0 && stem[length - 1] == ' ') {
        length--;
    }
    stem[length] = '\0';
    const char *number = text_starts_with(stem, "com") || text_starts_with(stem, "lpt")
                             ? stem + strlen("com")
                             : NULL;
    return number ? text_matches(number, "#") || text_is_among(number, "\u00b9|\u00b2|\u00b3")
                  : text_is_among(stem, "con|prn|aux|nul|conin$|conout$");
}

static bool check_part(const char *name, Error *error)
{
    if (!name[0] || strcmp(name, ".") == 0) {
        return error_set(error, "a part of the name is empty");
    }
    for (const char *at = name; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\x7f') {
            return error_set(error, "the name has a control character");
        }
        if (strchr("<>:\"/\\|?*", *at)) {
            return error_set(error, "Windows cannot hold a name with '%c' in it", *at);
        }
    }
    if (strchr(". ", name[strlen(name) - 1])) {
        return error_set(error, "Windows cannot hold a name that ends with a dot or a space");
    }
    return !is_device(name) || error_set(error, "Windows keeps that name for a device");
}

static bool check_text(const char *text, size_t size, Error *error)
{
    if (strlen(text) >= size) {
        return error_set(error, "the name is longer than the limit of %zu bytes", size - 1);
    }
    return utf8_is_valid(text, strlen(text)) || error_set(error, "the name is not UTF-8");
}

bool pack_check_path(const char *path, Error *error)
{
    if (path[0] == '/' || (is_letter(path[0]) && path[1] == ':')) {
        return error_set(error, "the path is absolute, so it leads outside the pack");
    }
    if (!check_text(path, PACK_PATH_SIZE, error)) {
        return false;
    }
    for (const char *part = path;;) {
        char name[PACK_PATH_SIZE];
        size_t length = strcspn(part, "/");
        text_copy(name, length + 1, part);
        if (strcmp(name, "..") == 0) {
            return error_set(error, "the path has \"..\", which may lead outside the pack");
        }
        if (!check_part(name, error)) {
            return false;
        }
        if (!part[length]) {
            return true;
        }
        part += length + 1;
    }
}

bool pack_check_id(const char *id, Error *error)
{
    if (strpbrk(id, "/\\")) {
        return error_set(error, "it must be a plain name, not a path");
    }
    if (!id[0] || strchr(". -", id[0])) {
        return error_set(error, "it must not be empty, or begin with a dot, a space or a dash");
    }
    return check_text(id, PACK_ID_SIZE, error) && check_part(id, error);
}

const char *pack_id_from(const char *title, char id[PACK_ID_SIZE])
{
    static const char spare[] = "pack";
    char cut[PACK_ID_SIZE];
    utf8_printable(cut, sizeof cut, title);
    size_t length = 0;
    for (const char *at = cut; *at; at++) {
        if (is_letter(*at) || (*at >= '0' && *at <= '9') || *at == '_' || (*at & 0x80)) {
            id[length++] = lower_case(*at);
        } else if (length > 0 && id[length - 1] != '-' && *at != '\'') {
            id[length++] = '-';
        }
    }
    id[length - (length > 0 && id[length - 1] == '-')] = '\0';
    if (!id[0] || is_device(id)) {
        text_append(id, PACK_ID_SIZE, "%s%s", id[0] ? "-" : "", spare);
    }
    return id;
}
