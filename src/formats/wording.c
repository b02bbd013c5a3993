#include "squall/formats/wording.h"

#include "squall/base/language.h"
#include "squall/formats/island_names.h"

Wording wording_open(const char *pack, bool is_the_games, Warnings *warnings)
{
    Wording wording = {.is_the_games = is_the_games};
    char path[FILE_PATH_SIZE];
    Error error;
    if (pack[0] && translation_locate(pack, language_code(), path)) {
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

Phrase wording_title(const Wording *wording, const char *title)
{
    Phrase shown = phrase_format("%s", wording_show(wording, title));
    if (wording->is_the_games) {
        island_name_translate(title, &shown);
    }
    return shown;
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
