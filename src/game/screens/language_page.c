#include "language_page.h"

#include <string.h>

#include "squall/app/preferences.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

static const char *code_of(const LanguagePage *page, int row)
{
    return row == 0 ? "" : page->languages[row - 1].code;
}

int language_page_fill(const App *app, LanguagePage *page, MenuItem items[LANGUAGE_PAGE_ROWS])
{
    if (page->count == 0) {
        page->count = languages_list(&app->paths, page->languages);
    }
    items[0] = (MenuItem){TR_NOOP("As the system is"),
                          .help = TR_NOOP("Follows your computer's language.")};
    for (int i = 0; i < page->count; i++) {
        items[i + 1] = (MenuItem){
            page->languages[i].name, .is_verbatim = true,
            .help = i == 0 ? TR_NOOP("The language that the game was written in.")
                           : TR_NOOP("Translated by a language model, so it may have slips.")};
    }
    for (int row = 0; row <= page->count; row++) {
        if (strcmp(code_of(page, row), app->profile.settings.language) == 0) {
            text_copy(items[row].value, sizeof items[row].value, "✓");
        }
    }
    return page->count + 1;
}

void language_page_choose(App *app, const LanguagePage *page, int row)
{
    preferences_set_language(app, code_of(page, row));
}
