#include <stdio.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/text.h"

// Joins the parts as they are. A path that does not fit becomes empty.
static void concatenate(char result[FILE_PATH_SIZE], const char *first, const char *separator,
                        const char *second)
{
    char joined[FILE_PATH_SIZE];
    int length = snprintf(joined, sizeof joined, "%s%s%s", first, separator, second);
    text_copy(result, FILE_PATH_SIZE, length < FILE_PATH_SIZE ? joined : "");
}

// On Windows, "//" would begin the name of a server.
static const char *separator_after(const char *folder)
{
    return folder[0] && path_name(folder)[0] == '\0' ? "" : "/";
}

void path_normalise(char result[FILE_PATH_SIZE], const char *path)
{
    if (path[0] == '\0' || strlen(path) >= FILE_PATH_SIZE) {
        result[0] = '\0';
        return;
    }

    // Each part is moved back over what has been dropped.
    char clean[FILE_PATH_SIZE];
    text_copy(clean, sizeof clean, path);
    system_adopt_path(clean);
    const size_t root = system_root_length(clean);
    size_t length = root;
    int removable = 0; // parts that a ".." can take back
    for (const char *part = clean + root; *part;) {
        size_t size = strcspn(part, "/");
        bool is_here = size == 0 || (size == 1 && part[0] == '.');
        bool is_up = size == 2 && part[0] == '.' && part[1] == '.';
        if (is_up && removable > 0) {
            do {
                length--;
            } while (length > root && clean[length] != '/');
            removable--;
        } else if (!is_here && !(is_up && root)) {
            if (length > root) {
                clean[length++] = '/';
            }
            memmove(clean + length, part, size);
            length += size;
            removable += !is_up;
        }
        part += size + (part[size] == '/');
    }
    clean[length] = '\0';
    text_copy(result, FILE_PATH_SIZE, length > 0 ? clean : ".");
}

void path_join(char result[FILE_PATH_SIZE], const char *folder, const char *name)
{
    if (system_root_length(name) > 0 || folder[0] == '\0') {
        path_normalise(result, name);
        return;
    }
    concatenate(result, folder, separator_after(folder), name);
    path_normalise(result, result);
}

const char *path_from_typed(char result[FILE_PATH_SIZE], const char *typed)
{
    char path[FILE_PATH_SIZE];
    char home[FILE_PATH_SIZE];
    concatenate(path, typed, "", "");
    system_adopt_path(path);
    bool is_from_home = path[0] == '~' && (path[1] == '/' || path[1] == '\0') &&
                        system_home_folder(home) == SYSTEM_OK;
    concatenate(result, is_from_home ? home : "", "", path + is_from_home);
    return result[0] ? result : typed;
}

void path_absolute(char result[FILE_PATH_SIZE], const char *path)
{
    const char *rest = path;
    for (const char *up = strstr(path, "/../"); up; up = strstr(up + 1, "/../")) {
        rest = up + strlen("/../");
    }
    char start[FILE_PATH_SIZE] = ".";
    if (rest == path) {
        system_working_folder(start);
    } else {
        snprintf(start, sizeof start, "%.*s", (int)(rest - path), path);
        path_follow_links(start, start);
        rest += strspn(rest, "/");
    }
    path_join(result, start, rest);
}

void path_follow_links(char result[FILE_PATH_SIZE], const char *path)
{
    char real[FILE_PATH_SIZE];
    concatenate(real, path, "", "");
    size_t known = strlen(real);
    while (known > system_root_length(path) && system_real_path(real, real) != SYSTEM_OK) {
        do {
            real[--known] = '\0';
        } while (known > system_root_length(path) && path[known] != '/');
    }
    if (known == 0) {
        system_working_folder(real);
    }
    const char *rest = path + known + strspn(path + known, "/");
    concatenate(result, real, rest[0] ? separator_after(real) : "", rest);
    path_normalise(result, result);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_is_inside(const char *path, const char *folder)
{
    const char *rest = text_after(path, folder);
    return rest && (separator_after(folder)[0] ? *rest == '/' : *rest != '\0');
}

void path_folder(char result[FILE_PATH_SIZE], const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0 || length >= FILE_PATH_SIZE) {
        text_copy(result, FILE_PATH_SIZE, length == 0 ? "." : "");
        return;
    }
    memmove(result, path, length);
    result[length > system_root_length(path) ? length - 1 : length] = '\0';
}

void path_real_folder(char result[FILE_PATH_SIZE], const char *path)
{
    path_follow_links(result, path);
    path_folder(result, result);
}

void path_relative(char result[FILE_PATH_SIZE], const char *folder, const char *path)
{
    char from[FILE_PATH_SIZE];
    char to[FILE_PATH_SIZE];
    path_absolute(from, folder);
    path_absolute(to, path);
    size_t root = system_root_length(to);
    if (strncmp(from, to, root) != 0) {
        text_copy(result, FILE_PATH_SIZE, to); // no way leads from one drive to another
        return;
    }
    concatenate(from, from, "", strlen(from) == root ? "" : "/");
    concatenate(to, to, "", "/");

    size_t shared = 0;
    for (size_t at = 0; from[at] && from[at] == to[at]; at++) {
        if (from[at] == '/') {
            shared = at + 1;
        }
    }

    concatenate(result, "./", "", to + shared);
    for (const char *rest = from + shared; *rest && result[0]; rest++) {
        if (*rest == '/') {
            concatenate(result, "..", "/", result);
        }
    }
    path_normalise(result, result);
}
