#include <stdio.h>

#include "squall/base/language.h"
#include "squall/base/translation.h"
#include "squall/base/utf8.h"
#include "support/scratch.h"

#define RUSSIAN_HEADER                                                                       \
    "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : \"\n" \
    "\"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n\"\n"

static Translation *read_text(Scratch *scratch, const char *text)
{
    Error error;
    Translation *translation = translation_read(scratch_write(scratch, "xx.po", text), &error);
    if (!translation) {
        fail_msg("%s", error.text);
    }
    return translation;
}

SCRATCH_TEST(entries_are_found_by_their_text_and_context)
{
    Translation *translation = read_text(
        scratch, "\xef\xbb\xbf# A note\rmsgid \"Back\"\r\nmsgstr \"Zurück\"\r\n\r\n"
                 "msgctxt \"layer\"\nmsgid \"Back\"\nmsgstr \"Hinten\"\n"
                 "msgid \"\"\n\"Two \"\n\"\\\"lines\\\"\\n\"\nmsgstr \"\"\n  \"a\\tb\" \"\\\\\"\n"
                 "#, c-format, fuzzy\nmsgid \"Unsure\"\nmsgstr \"Unsicher\"\n"
                 "#, fuzzy\n#~ msgid \"Gone\"\n#~ msgstr \"Fort\"\n"
                 "msgid \"Sure\"\nmsgstr \"Sicher\"\n"
                 "msgid \"Empty\"\nmsgstr \"\"");
    assert_string_equal(translation_find(translation, NULL, "Back"), "Zurück");
    assert_string_equal(translation_find(translation, "layer", "Back"), "Hinten");
    assert_string_equal(translation_find(translation, NULL, "Two \"lines\"\n"), "a\tb\\");
    assert_string_equal(translation_find(translation, NULL, "Sure"), "Sicher");
    assert_null(translation_find(translation, "layer", "Sure"));
    assert_null(translation_find(translation, NULL, "Unsure"));
    assert_null(translation_find(translation, NULL, "Gone"));
    assert_null(translation_find(translation, NULL, "Empty"));
    assert_null(translation_find(translation, NULL, ""));
    translation_destroy(translation);
}

SCRATCH_TEST(the_files_own_rule_chooses_the_plural)
{
    static const char entry[] = "msgid \"%d gem\"\nmsgid_plural \"%d gems\"\n"
                                "msgstr[0] \"one\"\nmsgstr[1] \"few\"\nmsgstr[2] \"many\"\n";
    static const struct {
        int count;
        const char *form;
    } cases[] = {{0, "many"},  {1, "one"},  {2, "few"},   {5, "many"},   {11, "many"},
                 {12, "many"}, {21, "one"}, {104, "few"}, {111, "many"}, {-1, "one"}};
    Translation *russian =
        read_text(scratch, scratch_format(scratch, "%s%s", RUSSIAN_HEADER, entry));
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_string_equal(translation_find_plural(russian, "%d gem", cases[i].count),
                            cases[i].form);
    }
    translation_destroy(russian);

    Translation *wild = read_text(
        scratch, scratch_format(scratch, "msgid \"\" msgstr \"plural=n / (n - 1) * 9\" %s", entry));
    assert_string_equal(translation_find_plural(wild, "%d gem", 1), "one");
    assert_null(translation_find_plural(wild, "%d gem", 2));
    translation_destroy(wild);
}

SCRATCH_TEST(a_fault_is_given_with_its_place)
{
    static const char *const cases[][2] = {
        {"msgid \"a\"\nmsgstr \"b", "xx.po:2:10: the text has no closing quotation mark"},
        {"msgid \"a\\", "xx.po:1:9: a backslash must be followed by"},
        {"msgid \"a\"\n\nmsgid \"b\"", "xx.po:3:1: expected msgstr"},
        {"msgid \"a\" msgid_plural \"b\"\nmsgstr \"c\"", "xx.po:2:1: expected msgstr[0]"},
        {"msgid a", "xx.po:1:7: expected text in quotation marks"},
        {"{}", "xx.po:1:1: expected msgid"},
        {"\nmsgid \"\" msgstr \"plural=(n > 1\"",
         "xx.po:2: the rule in Plural-Forms makes no sense"},
    };
    Error error;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_null(translation_read(scratch_write(scratch, "xx.po", cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
    }
    char deep[100000];
    for (size_t i = 0; i < sizeof deep; i++) {
        deep[i] = i + 1 < sizeof deep ? '(' : '\0';
    }
    const char *text = scratch_format(scratch, "msgid \"\" msgstr \"plural=%s\"", deep);
    assert_null(translation_read(scratch_write(scratch, "xx.po", text), &error));
}

SCRATCH_TEST(a_translation_that_would_mislead_printf_is_never_used)
{
    static const struct {
        const char *text;
        bool is_safe;
    } cases[] = {
        {"%s: %d, 100%%", true}, {"%2$d in %1$s", true}, {"%d in %s", false},   {"%s", false},
        {"%s %d %s", false},     {"%s %d%n", false},     {"%s %d %", false},    {"%1$s %d", false},
        {"%1$s %1$s", false},    {"%s %ld", false},      {"%1$s %99$d", false}, {"%s %*d", false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *text =
            scratch_format(scratch, "\nmsgid \"%%s has %%d\"\nmsgstr \"%s\"", cases[i].text);
        Warnings warnings = {0};
        language_use("xx", scratch_write(scratch, "xx.po", text), &warnings);
        assert_string_equal(tr("%s has %d"), cases[i].is_safe ? cases[i].text : "%s has %d");
        assert_int_equal(warnings.count, !cases[i].is_safe);
        assert_contains(warnings.items[0].text, cases[i].is_safe ? "" : "xx.po:2: ");
    }
    language_use("en", NULL, NULL);
}

SCRATCH_TEST(errors_are_translated_but_not_what_they_quote)
{
    language_use("de",
                 scratch_write(scratch, "de.po",
                               "msgid \"%s has %d\" msgstr \"%2$d hat %1$s\"\n"
                               "msgid \"Back\" msgstr \"Zurück\""),
                 NULL);
    Error error;
    error_set(&error, "%s has %d", "Back", 3);
    assert_string_equal(error.text, "3 hat Back");
    assert_string_equal(tr_plural("%d gem", "%d gems", 2), "%d gems");
    language_use("en", NULL, NULL);
    assert_string_equal(tr("Back"), "Back");
}

SCRATCH_TEST(the_nearest_file_serves_a_language)
{
    static const char *const files[] = {"de.po", "de_CH.po", "pt-br.po", "deu.po", "fr.pot"};
    static const char *const cases[][2] = {
        {"de", "de.po"},    {"de_AT.UTF-8@euro", "de.po"}, {"DE-ch", "de_CH.po"},
        {"pt", "pt-br.po"}, {"pt_PT", "pt-br.po"},         {"fr", NULL},
    };
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        scratch_write(scratch, scratch_format(scratch, "translations/%s", files[i]), "");
    }
    char code[LANGUAGE_CODE_SIZE];
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        char path[FILE_PATH_SIZE] = "";
        assert_true(language_parse_code(cases[i][0], code));
        assert_int_equal(translation_locate(scratch->folder, code, path), cases[i][1] != NULL);
        assert_string_equal(path_name(path), cases[i][1] ? cases[i][1] : "");
    }
    assert_false(language_parse_code("C.UTF-8", code));
    assert_false(language_parse_code("de_/../x", code));
    assert_false(language_parse_code("German", code));
}

// The story is written out a letter at a time, at one pace in any alphabet.
static void letters_are_counted_and_not_bytes(void **state)
{
    (void)state;
    assert_int_equal(utf8_count("Кит é"), 5);
    assert_int_equal(utf8_span("Кит é", 4), 7);
    assert_int_equal(utf8_span("Кит é", 9), 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_are_counted_and_not_bytes),
        scratch_unit_test(entries_are_found_by_their_text_and_context),
        scratch_unit_test(the_files_own_rule_chooses_the_plural),
        scratch_unit_test(a_fault_is_given_with_its_place),
        scratch_unit_test(a_translation_that_would_mislead_printf_is_never_used),
        scratch_unit_test(errors_are_translated_but_not_what_they_quote),
        scratch_unit_test(the_nearest_file_serves_a_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
