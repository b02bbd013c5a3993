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

char *pack_tidy_path(char *path)
{
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    while (text_starts_with(path, "./")) {
        path += strlen("./");
    }
    return path;
}

bool pack_path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (is_letter(path[0]) && path[1] == ':');
}

bool pack_check_inside(const char *path, Error *error)
{
    if (pack_path_is_absolute(path)) {
        return error_set(error, "the path is absolute, so it leads outside the pack");
    }
    for (const char *up = strstr(path, ".."); up; up = strstr(up + 1, "..")) {
        if ((up == path || up[-1] == '/') && (up[2] == '/' || up[2] == '\0')) {
            return error_set(error, "the path has \"..\", which leads outside the pack");
        }
    }
    return true;
}

// For characters of two bytes, whose small letters also have two.
static uint32_t small_letter(uint32_t character)
{
    // In a range with a distance of 1, capitals and small letters take turns.
    static const struct {
        uint32_t first, last, distance;
    } capitals[] = {
        {0xc0, 0xd6, 0x20},   {0xd8, 0xde, 0x20},   {0x100, 0x12e, 1}, {0x132, 0x136, 1},
        {0x139, 0x147, 1},    {0x14a, 0x176, 1},    {0x179, 0x17d, 1}, {0x391, 0x3a9, 0x20},
        {0x400, 0x40f, 0x50}, {0x410, 0x42f, 0x20}, {0x48a, 0x4be, 1},
    };
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals; i++) {
        if (character >= capitals[i].first && character <= capitals[i].last &&
            (capitals[i].distance > 1 || (character - capitals[i].first) % 2 == 0)) {
            return character + capitals[i].distance;
        }
    }
    return character;
}

void pack_fold_case(const char *path, char folded[PACK_PATH_SIZE])
{
    text_copy(folded, PACK_PATH_SIZE, path);
    for (char *at = folded; *at; at++) {
        if (utf8_length(at) == 2) {
            char bytes[UTF8_CHARACTER_SIZE];
            utf8_encode(bytes, small_letter((uint32_t)((at[0] & 0x1f) << 6 | (at[1] & 0x3f))));
            memcpy(at++, bytes, 2);
        } else {
            *at = lower_case(*at);
        }
    }
}

bool pack_check_path(const char *path, Error *error)
{
    if (!pack_check_inside(path, error) || !check_text(path, PACK_PATH_SIZE, error)) {
        return false;
    }
    for (const char *part = path;;) {
        char name[PACK_PATH_SIZE];
        size_t length = strcspn(part, "/");
        text_copy(name, length + 1, part);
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
