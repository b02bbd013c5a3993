#include "squall/platform/paths.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/text.h"

static bool join(char path[FOLDER_SIZE], const char *folder, const char *name)
{
    int length = snprintf(path, FOLDER_SIZE, "%s/%s", folder, name);
    if (length >= FOLDER_SIZE) {
        path[0] = '\0'; // a path that is cut short could name some other folder
    }
    return length < FOLDER_SIZE;
}

// Links are followed, so that a level has one path however it is reached.
static bool find_data(Paths *paths, Error *error)
{
    char folder[FILE_PATH_SIZE];
    path_of_game_data(folder, "levels");
    text_copy(paths->levels, FOLDER_SIZE, folder);
    if (path_of_game_data(folder, "assets") && text_copy(paths->assets, FOLDER_SIZE, folder)) {
        return true;
    }
    path_folder(folder, folder);
    return error_set(error, "%s: the game's data is missing; install Squall again", folder);
}

static bool make_absolute(char absolute[FOLDER_SIZE], const char *path)
{
    char here[FILE_PATH_SIZE];
    if (system_root_length(path) > 0 || system_working_folder(here) != SYSTEM_OK) {
        return text_copy(absolute, FOLDER_SIZE, path);
    }
    return join(absolute, here, path);
}

// SDL gives no answer when it cannot make the folder. The game still plays then, and whatever
// fails to be saved names the place.
static bool find_usual_user_folder(char folder[FOLDER_SIZE])
{
    char *preferred = SDL_GetPrefPath("", "squall");
    if (preferred) {
        system_adopt_path(preferred);
        bool fits = make_absolute(folder, preferred);
        SDL_free(preferred);
        return fits;
    }
    char home[FILE_PATH_SIZE];
    return system_home_folder(home) == SYSTEM_OK ? join(folder, home, ".local/share/squall")
                                                 : make_absolute(folder, ".squall");
}

bool paths_init(Paths *paths, const char *user_folder, Error *error)
{
    *paths = (Paths){0};
    bool fits =
        user_folder ? make_absolute(paths->user, user_folder) : find_usual_user_folder(paths->user);

    size_t length = strlen(paths->user);
    while (length > system_root_length(paths->user) && paths->user[length - 1] == '/') {
        paths->user[--length] = '\0';
    }
    if (!fits || !join(paths->user_levels, paths->user, "levels") ||
        !join(paths->user_packs, paths->user, "packs")) {
        return error_set(error, "the path of the user folder is too long");
    }
    return find_data(paths, error);
}
