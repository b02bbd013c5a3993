// The page of the options on which a language is chosen.
#pragma once

#include "squall/app/app.h"
#include "squall/platform/languages.h"

enum {
    LANGUAGE_PAGE_ROWS = MOST_LANGUAGES + 1
};

// Start with a zeroed one.
typedef struct {
    KnownLanguage languages[MOST_LANGUAGES];
    int count;
} LanguagePage;

// Returns the number of rows.
int language_page_fill(const App *app, LanguagePage *page, MenuItem items[LANGUAGE_PAGE_ROWS]);

void language_page_choose(App *app, const LanguagePage *page, int row);
