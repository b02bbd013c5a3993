#include "squall/platform/languages.h"

#include <SDL.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/text.h"
#include "squall/base/translation.h"

// Each translation gives its own language's name for this.
static const char *const english_name[] = {TR_NOOP_CONTEXT("this language", "English")};

static void name_language(const char *path, KnownLanguage *language)
{
    Phrase name = translation_peek(path, english_name[0], english_name[1]);
    text_copy(language->name, sizeof language->name, name.text[0] ? name.text : language->code);
}

int languages_list(const Paths *paths, KnownLanguage languages[MOST_LANGUAGES])
{
    char path[FILE_PATH_SIZE];
    path_join(path, paths->assets, TRANSLATIONS_FOLDER);
    Listing files = listing_read(path);
    int count = 0;
    languages[count++] = (KnownLanguage){"en", "English"};
    for (int i = 0; i < files.count && count < MOST_LANGUAGES; i++) {
        KnownLanguage *language = &languages[count];
        if (text_matches(files.names[i], "*.po") &&
            language_parse_code(files.names[i], language->code) &&
            translation_locate(paths->assets, language->code, path)) {
            name_language(path, language);
            count++;
        }
    }
    listing_free(&files);
    return count;
}

// The user's languages, best first, with colons between. The environment is read as gettext reads
// it, since SDL knows nothing of LC_ALL.
static Phrase system_preferences(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *list = SDL_getenv("LANGUAGE");
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = SDL_getenv(variables[i]);
        char code[LANGUAGE_CODE_SIZE];
        if (locale && locale[0]) {
            return language_parse_code(locale, code)
                       ? phrase_format("%s:%s", list ? list : "", code)
                       : phrase_format("en");
        }
    }
    Phrase codes = {""};
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++) {
        text_append(codes.text, sizeof codes.text, ":%s%s%s", locale->language,
                    locale->country ? "_" : "", locale->country ? locale->country : "");
    }
    SDL_free(locales);
    return codes;
}

bool languages_choose(const Paths *paths, const char *code, Warnings *warnings)
{
    Phrase wishes = code[0] ? phrase_format("%s", code) : system_preferences();
    char first[LANGUAGE_CODE_SIZE] = "";
    char *rest = wishes.text;
    for (const char *wish = text_cut(&rest, ":"); wish; wish = text_cut(&rest, ":")) {
        char tidy[LANGUAGE_CODE_SIZE];
        char path[FILE_PATH_SIZE];
        if (!language_parse_code(wish, tidy)) {
            continue;
        }
        bool has_file = translation_locate(paths->assets, tidy, path);
        if (has_file || strcmp(tidy, "en") == 0 || text_starts_with(tidy, "en_")) {
            language_use(tidy, has_file ? path : NULL, warnings);
            return true;
        }
        if (!first[0]) {
            text_copy(first, sizeof first, tidy);
        }
    }
    language_use(first[0] ? first : "en", NULL, warnings);
    return false;
}
