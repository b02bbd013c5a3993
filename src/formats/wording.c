#include "squall/formats/wording.h"

#include <string.h>

#include "squall/base/language.h"
#include "squall/base/text.h"

static bool is_the_games(const AssetSearch *search)
{
    char campaign[FILE_PATH_SIZE];
    path_join(campaign, search->game, "../levels");
    return strcmp(search->pack, campaign) == 0 || path_is_inside(search->level, search->game);
}

Wording wording_open(const AssetSearch *search, Warnings *warnings)
{
    Wording wording = {.is_the_games = is_the_games(search)};
    char path[FILE_PATH_SIZE];
    Error error;
    if (search->pack[0] && translation_locate(search->pack, language_code(), path)) {
        wording.pack = translation_read(path, &error);
        if (!wording.pack) {
            warnings_add(warnings, "%s", error.text);
        }
    }
    return wording;
}

void wording_close(Wording *wording)
{
    translation_destroy(wording->pack);
    *wording = (Wording){0};
}

const char *wording_show(const Wording *wording, const char *text)
{
    const char *found = translation_find(wording->pack, NULL, text);
    return found ? found : wording->is_the_games ? tr_context(LEVEL_CONTEXT, text) : text;
}

bool wording_check_pack(const char *folder, Error *error)
{
    char translations[FILE_PATH_SIZE];
    path_join(translations, folder, TRANSLATIONS_FOLDER);
    Listing listing = listing_read(translations);
    bool is_sound = true;
    for (int i = 0; i < listing.count && is_sound; i++) {
        char path[FILE_PATH_SIZE];
        path_join(path, translations, listing.names[i]);
        if (text_matches(listing.names[i], "*.po")) {
            Translation *translation = translation_read(path, error);
            is_sound = translation != NULL;
            translation_destroy(translation);
        }
    }
    listing_free(&listing);
    return is_sound;
}
