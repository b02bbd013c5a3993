// Choosing a language, and a pack that brings its own translation.
#include <stdlib.h>

#include "squall/catalog/level_wording.h"
#include "squall/catalog/levels.h"
#include "squall/formats/island_names.h"
#include "squall/game/campaign.h"
#include "squall/platform/languages.h"
#include "squall/platform/prompts.h"
#include "support/packs.h"
#include "support/rig.h"

static void write_reef(Scratch *scratch, const char *translation)
{
    maps_write_text(scratch, "reef/pack.json", REEF_BY("Nan"));
    maps_write_text(scratch, "reef/one.tmj", WALK_LEVEL(100, ""));
    scratch_write(scratch, "reef/translations/pl.po", translation);
}

SCRATCH_TEST(a_pack_is_translated_by_its_own_file_which_is_never_a_format)
{
    write_reef(scratch, "msgid \"The Reef\"\nmsgstr \"Rafa %s%n%s\"\n");
    Paths paths = packs_paths(scratch);
    assert_false(languages_choose(&paths, "pl_PL", NULL));
    App *app = rig_open(scratch, SCREEN_LEVEL_LIST, scratch_path(scratch, "reef"));
    rig_frames(app, 3);
    rig_close(app);

    Campaign campaign;
    assert_true(campaign_open(&campaign, &paths, NULL, scratch_path(scratch, "reef"), &(Error){0}));
    assert_string_equal(wording_show(&campaign.wording, "The Reef"), "Rafa %s%n%s");
    campaign_close(&campaign);
    languages_choose(&paths, "en", NULL);
}

SCRATCH_TEST(the_games_catalogue_translates_its_own_levels_and_nobody_elses)
{
    write_reef(scratch, "");
    language_use("de",
                 scratch_write(scratch, "de.po",
                               "msgctxt \"level\" msgid \"Castaway\" msgstr \"Gestrandet\""),
                 NULL);
    Paths paths = packs_paths(scratch);
    const char *const cases[][2] = {
        {SOURCE_DIR "/levels/01-castaway.tmj", "Gestrandet"},
        {SOURCE_DIR "/assets/scenes/title.tmj", "Gestrandet"},
        {scratch_write(scratch, USER_FOLDER "/" VOYAGE_FOLDER "/isle.tmj", ""), "Gestrandet"},
        {scratch_path(scratch, "reef/one.tmj"), "Castaway"},
        {scratch_path(scratch, "alone.tmj"), "Castaway"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Wording wording = level_wording(&paths, cases[i][0], NULL);
        assert_string_equal(wording_show(&wording, "Castaway"), cases[i][1]);
        wording_close(&wording);
    }
    language_use("en", NULL, NULL);
}

SCRATCH_TEST(check_refuses_a_packs_broken_translation)
{
    write_reef(scratch, "msgid \"The Reef\"\nmsgstr \"Rafa\n");
    Outcome outcome = run_squall(scratch, "check", "reef");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "translations/pl.po:2:13: the text has no closing quotation mark");
}

SCRATCH_TEST(the_system_is_followed_as_gettext_follows_it)
{
    static const char *const cases[][4] = {
        // LANGUAGE, LC_ALL, LANG, and the choice
        {"", "", "eo.UTF-8", "eo"},
        {"", "C", "eo.UTF-8", "en"},
        {"xx:en_GB", "", "eo", "en_GB"},
        {"", "xx_YY@old", "eo", "xx_YY"},
    };
    Paths paths = packs_paths(scratch);
    unsetenv("LC_MESSAGES");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        setenv("LANGUAGE", cases[i][0], 1);
        setenv("LC_ALL", cases[i][1], 1);
        setenv("LANG", cases[i][2], 1);
        languages_choose(&paths, "", NULL);
        assert_string_equal(language_code(), cases[i][3]);
    }
    setenv("LC_ALL", "C", 1);
    languages_choose(&paths, "", NULL);

    const char *level = ROOM_LEVEL;
    assert_int_equal(run_squall(scratch, "sim", level, "--language", "../de").status, 2);
    Outcome outcome = run_squall(scratch, "sim", level, "--language", "xx");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "no translation into xx");
}

SCRATCH_TEST(the_choice_in_the_options_is_kept)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_UP,   SDL_SCANCODE_UP,
                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN};
    language_use("xx", NULL, NULL);
    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(app, keys[i]);
    }
    assert_string_equal(language_code(), "en");
    rig_close(app);

    language_use("xx", NULL, NULL);
    rig_close(rig_open(scratch, SCREEN_OPTIONS, NULL));
    assert_string_equal(language_code(), "en");
}

SCRATCH_TEST(a_long_label_takes_room_from_the_rest_of_its_row)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    const MenuItem items[] = {
        {.label = "Ja"}, {.label = "Ungespeicherte Arbeit verwerfen"}, {.label = "Nein"}};
    Menu menu = {items, COUNT_OF(items), .area = {10, 0, 238, 20}, .is_row = true};
    int right = 0;
    for (int i = 0; i < COUNT_OF(items); i++) {
        Rect area = menu_item_area(&app->menus, &menu, i);
        assert_true(area.x > right);
        assert_true(area.w > font_width(app->art.text, items[i].label));
        right = area.x + area.w;
    }
    assert_int_equal(right, menu.area.x + menu.area.w);
    rig_close(app);
}

SCRATCH_TEST(a_key_that_is_a_word_is_named_in_the_players_language)
{
    Paths paths = packs_paths(scratch);
    assert_true(languages_choose(&paths, "de", NULL));
    assert_string_equal(prompt_translate_key("Space"), "Leertaste");
    assert_string_equal(prompt_translate_key("Home"), "Home"); // though a folder is called that
    language_use("en", NULL, NULL);
}

SCRATCH_TEST(an_islands_name_is_stored_in_english_and_shown_in_the_players_language)
{
    Paths paths = packs_paths(scratch);
    assert_true(languages_choose(&paths, "ru", NULL));
    Rng rng = {1};
    for (int i = 0; i < 1000; i++) {
        Phrase name = island_name_invent(&rng, (Landscape)(i % LANDSCAPE_COUNT));
        assert_non_null(strpbrk(name.text, "aeiou"));
        assert_null(strpbrk(wording_title(&GAMES_WORDING, name.text).text, "aeiou"));
        assert_string_equal(wording_title(&(Wording){0}, name.text).text, name.text);
    }
    assert_string_equal(wording_title(&GAMES_WORDING, "Nan's Cove").text, "Nan's Cove");
    language_use("en", NULL, NULL);
}

static void assert_labelled(PropertyTable table, const Translation *catalogue)
{
    for (const Property *row = table.rows; row < table.rows + table.count; row++) {
        char choice[CHOICE_NAME_SIZE];
        bool is_whole = translation_find(catalogue, "property", row->name) &&
                        translation_find(catalogue, NULL, row->help);
        for (int i = 0; row->type == PROPERTY_CHOICE && property_choice(row, i, choice); i++) {
            is_whole = is_whole && translation_find(catalogue, "choice", choice);
        }
        if (!is_whole) {
            fail_msg("the catalogues lack some of the words of \"%s\"", row->name);
        }
    }
}

// words.py finds these by their look in the source, so it could miss one and never know.
static void the_catalogues_have_every_kind_and_property(void **state)
{
    (void)state;
    Translation *catalogue = translation_read(SOURCE_DIR "/assets/translations/de.po", &(Error){0});
    assert_labelled(level_properties(), catalogue);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        assert_non_null(translation_find(catalogue, "kind", actor_kind(kind)->name));
        assert_labelled(actor_kind(kind)->properties, catalogue);
    }
    translation_destroy(catalogue);
}

SCRATCH_TEST(each_language_is_listed_by_its_own_name)
{
    Paths paths = packs_paths(scratch);
    KnownLanguage languages[MOST_LANGUAGES];
    assert_true(languages_list(&paths, languages) > 1);
    assert_string_equal(languages[1].name, "Deutsch");

    const char *path =
        scratch_write(scratch, "pl.po",
                      "unread\n\n#, fuzzy\nmsgctxt \"a\" msgid \"x\" msgstr \"y\"\n\n"
                      "msgctxt \"b\" msgid \"x\" msgstr \"z\"\n\nunread");
    assert_string_equal(translation_peek(path, "a", "x").text, "");
    assert_string_equal(translation_peek(path, "b", "x").text, "z");
}

SCRATCH_TEST(the_systems_reason_for_a_failure_is_translated)
{
    Paths paths = packs_paths(scratch);
    assert_true(languages_choose(&paths, "de", NULL));
    Error error;
    scratch_write(scratch, "file", "");
    assert_false(file_read(scratch_path(scratch, "file/within"), &(FileData){0}, &error));
    assert_contains(error.text, "kein Ordner");
    language_use("en", NULL, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_pack_is_translated_by_its_own_file_which_is_never_a_format),
        scratch_unit_test(the_games_catalogue_translates_its_own_levels_and_nobody_elses),
        scratch_unit_test(check_refuses_a_packs_broken_translation),
        scratch_unit_test(the_system_is_followed_as_gettext_follows_it),
        scratch_unit_test(the_choice_in_the_options_is_kept),
        scratch_unit_test(a_long_label_takes_room_from_the_rest_of_its_row),
        scratch_unit_test(a_key_that_is_a_word_is_named_in_the_players_language),
        scratch_unit_test(an_islands_name_is_stored_in_english_and_shown_in_the_players_language),
        cmocka_unit_test(the_catalogues_have_every_kind_and_property),
        scratch_unit_test(each_language_is_listed_by_its_own_name),
        scratch_unit_test(the_systems_reason_for_a_failure_is_translated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
