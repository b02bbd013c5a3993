#include "squall/catalog/dated_path.h"

#include "squall/base/text.h"

bool dated_path(const Paths *paths, const char *folder, const char *name, char path[FILE_PATH_SIZE],
                Error *error)
{
    char place[FILE_PATH_SIZE];
    path_join(place, paths->user, folder);
    if (!file_make_folders(place, error)) {
        return false;
    }
    // If the name is taken, it gets the next second's.
    Nanoseconds moment = system_calendar_time();
    do {
        LocalTime when = system_local_time(moment);
        char file_name[FILE_PATH_SIZE];
        snprintf(file_name, sizeof file_name, "%04d-%02d-%02d-%02d%02d%02d-%s", when.year,
                 when.month, when.day, when.hour, when.minute, when.second, name);
        path_join(path, place, file_name);
        moment += SECONDS(1);
    } while (file_name_is_taken(path));
    return true;
}

void dated_prune(const char *path, const char *pattern, int kept)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, path);
    Phrase dated = phrase_format(DATED_START "%s", pattern);
    Listing listing = listing_read(folder);
    for (int i = listing.count - 1; i >= 0; i--) {
        if (text_matches(listing.names[i], dated.text) && kept-- <= 0) {
            char old[FILE_PATH_SIZE];
            path_join(old, folder, listing.names[i]);
            file_remove_tree(old);
        }
    }
    listing_free(&listing);
}
