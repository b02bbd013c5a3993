// Finds a file by a name that was written on another system, or has been through JSON.
#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/text.h"
#include "squall/base/utf8.h"

// Takes the next character of a UTF-8 name, in lower case and without its accent; 0 at the end.
// macOS stores an accent as a character of its own, and other systems as part of the letter.
static int take_plain_letter(const unsigned char **name)
{
    static const char latin1_letters[] = "aaaaaa_ceeeeiiii_nooooo_ouuuuy__"
                                         "aaaaaa_ceeeeiiii_nooooo_ouuuuy_y";

    const unsigned char *at = *name;
    while (at[0] == 0xcc && at[1] != '\0') {
        at += 2;
    }
    if (at[0] == 0xc3 && (at[1] & 0xc0) == 0x80) {
        *name = at + 2;
        char plain = latin1_letters[at[1] & 0x3f];
        return plain != '_' ? plain : 0x100 + (at[1] | 0x20);
    }
    *name = at + (at[0] != '\0');
    return at[0] >= 'A' && at[0] <= 'Z' ? at[0] - 'A' + 'a' : at[0];
}

static bool names_are_alike(const char *a, const char *b)
{
    const unsigned char *rest_of_a = (const unsigned char *)a;
    const unsigned char *rest_of_b = (const unsigned char *)b;
    int letter = 0;
    do {
        letter = take_plain_letter(&rest_of_a);
        if (letter != take_plain_letter(&rest_of_b)) {
            return false;
        }
    } while (letter != 0);
    return true;
}

// Moves `path` on to its entry that is called `name`, in UTF-8 or else in Latin-1; failing those,
// to the first by spelling that is alike.
static bool enter_alike(char path[FILE_PATH_SIZE], const char *name)
{
    char exact[FILE_PATH_SIZE];
    path_join(exact, path, name);
    if (file_name_is_taken(exact)) {
        return text_copy(path, FILE_PATH_SIZE, exact);
    }

    Listing listing = listing_read(path);
    const char *found = NULL;
    for (int i = 0; i < listing.count; i++) {
        char *mended = utf8_mend(listing.names[i]);
        if (strcmp(mended, name) == 0 || (!found && names_are_alike(mended, name))) {
            found = listing.names[i];
        }
        free(mended);
    }
    if (found) {
        path_join(path, path, found);
    }
    listing_free(&listing);
    return found != NULL;
}

// Follows a normalised path one part at a time, and mends it only if all of it is found.
static bool find_alike(char path[FILE_PATH_SIZE])
{
    char parts[FILE_PATH_SIZE];
    char found[FILE_PATH_SIZE];
    text_copy(parts, sizeof parts, path);
    size_t root = system_root_length(path);
    snprintf(found, sizeof found, "%.*s", root > 0 ? (int)root : 1, root > 0 ? path : ".");

    char *rest = parts + root;
    for (char *part = text_cut(&rest, "/"); part; part = text_cut(&rest, "/")) {
        if (!enter_alike(found, part)) {
            return false;
        }
    }
    return path[0] != '\0' && text_copy(path, FILE_PATH_SIZE, found);
}

// A failure still gives the path where it should have been.
static bool find_as_spelled(char result[FILE_PATH_SIZE], const char *folder, const char *name)
{
    path_join(result, name[0] ? folder : "", name);
    if (file_name_is_taken(result) || find_alike(result)) {
        return true;
    }

    // Past a symbolic link, ".." leads somewhere other than where the path's text says.
    char through_links[FILE_PATH_SIZE];
    path_follow_links(through_links, folder);
    path_join(through_links, through_links, name);
    return name[0] && find_alike(through_links) && text_copy(result, FILE_PATH_SIZE, through_links);
}

// Merely looking there would have Windows log in, as the user, to a server that a stranger chose.
static bool is_on_another_server(const char *path, const char *owner)
{
    size_t root = system_root_length(path);
    return root > 1 && path[0] == '/' && strncmp(path, owner, root) != 0;
}

// A backslash is most often Windows' separator, but elsewhere it can be part of a name.
static bool find_beside(char result[FILE_PATH_SIZE], const char *owner, const char *reference)
{
    char folder[FILE_PATH_SIZE];
    char name[FILE_PATH_SIZE];
    path_folder(folder, owner);
    if (!text_copy(name, sizeof name, reference)) {
        name[0] = '\0';
    }
    if (strchr(name, '\\') && find_as_spelled(result, folder, name)) {
        return true;
    }
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return find_as_spelled(result, folder, name);
}

bool path_of_game_data(char result[FILE_PATH_SIZE], const char *name)
{
    char folder[FILE_PATH_SIZE] = ".";
    system_program_path(folder);
    path_folder(folder, folder);
    path_join(result, folder, "share/squall");
    if (!file_is_folder(result)) {
        path_join(result, folder, "../share/squall");
    }
    path_join(result, result, name);
    path_follow_links(result, result);
    return file_is_folder(result);
}

// `path` is normalised, so what follows the folder cannot lead out of the assets.
static bool find_in_game_art(char path[FILE_PATH_SIZE])
{
    const char *name = NULL;
    for (const char *part = path; *part; part++) {
        const char *rest = text_after(part, GAME_ART_FOLDER "/");
        name = rest && (part == path || part[-1] == '/') ? rest : name;
    }
    char found[FILE_PATH_SIZE];
    if (!name || system_root_length(name) > 0 || !path_of_game_data(found, "assets")) {
        return false;
    }
    path_join(found, found, name);
    return file_exists(found) && text_copy(path, FILE_PATH_SIZE, found);
}

bool path_resolve(char result[FILE_PATH_SIZE], const char *owner, const char *reference)
{
    char found[FILE_PATH_SIZE];
    path_normalise(found, reference);
    if (is_on_another_server(found, owner)) {
        result[0] = '\0';
        return false;
    }
    char real_owner[FILE_PATH_SIZE];
    bool is_found = (system_is_link(owner) && system_real_path(real_owner, owner) == SYSTEM_OK &&
                     find_beside(found, real_owner, reference)) ||
                    find_beside(found, owner, reference) || find_in_game_art(found);
    text_copy(result, FILE_PATH_SIZE, found);
    return is_found;
}
