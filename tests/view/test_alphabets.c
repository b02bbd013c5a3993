// Text in alphabets other than English's.
#include <stdlib.h>
#include <string.h>

#include "squall/view/font.h"
#include "support/process.h"
#include "support/studio.h"

#define SYSTEM_FONTS "/usr/share/fonts/truetype/dejavu" // with Hebrew and Arabic, but no Chinese

static Font *load_font(const char *name)
{
    Error error;
    Font *font = font_load(SOURCE_DIR "/assets/fonts", name, &error);
    assert_non_null(font);
    return font;
}

static void use_system_fonts(void)
{
    if (!file_exists(SYSTEM_FONTS "/DejaVuSans.ttf")) {
        skip();
    }
    setenv("SQUALL_FONTS", SYSTEM_FONTS, 1);
}

// Each piece is drawn by itself, from left to right.
static Image draw_pieces(const Font *font, const char *const *pieces)
{
    Image image = image_create(160, 20);
    Canvas *canvas = canvas_create(&image);
    for (int x = 2; *pieces; x += font_width(font, *pieces++)) {
        font_draw(canvas, font, *pieces, x, 4, (TextStyle){0});
    }
    canvas_destroy(canvas);
    return image;
}

static bool look_alike(const Font *font, const char *const *first, const char *const *second)
{
    Image a = draw_pieces(font, first);
    Image b = draw_pieces(font, second);
    int differences = count_differences(&a, &b, (Rect){0, 0, a.width, a.height});
    image_free(&a);
    image_free(&b);
    return differences == 0;
}

TEST(both_fonts_cover_latin_greek_and_cyrillic)
{
    static const uint32_t ranges[][2] = {{0x20, 0x7e},   {0xa0, 0x17f},   {0x218, 0x21b},
                                         {0x38e, 0x3a1}, {0x3a3, 0x3ce},  {0x400, 0x45f},
                                         {0x490, 0x491}, {0x1ea0, 0x1ef9}};
    for (const char *const *name = WORDS("text", "title"); *name; name++) {
        Font *font = load_font(*name);
        for (int i = 0; i < COUNT_OF(ranges); i++) {
            for (uint32_t character = ranges[i][0]; character <= ranges[i][1]; character++) {
                if (!font_has(font, character)) {
                    fail_msg("%s lacks U+%04X", *name, character);
                }
            }
        }
        assert_int_equal(font_width(font, "e\u0301"), font_width(font, "e"));
        font_destroy(font);
    }
}

TEST(other_scripts_come_from_the_system_in_their_own_order)
{
    use_system_fonts();
    Font *font = load_font("text");
    assert_false(look_alike(font, WORDS("ש"), WORDS("\ufffd")));
    assert_true(look_alike(font, WORDS("雨"), WORDS("\ufffd")));
    assert_true(look_alike(font, WORDS("a גשם טוב b"), WORDS("a ", "טוב", " ", "גשם", " b")));
    assert_false(look_alike(font, WORDS("مطر"), WORDS("ر", "ط", "م"))); // they join
    font_destroy(font);
}

SCRATCH_TEST(check_warns_of_what_cannot_be_drawn)
{
    use_system_fonts();
    const char *sketch = scratch_write(scratch, "signs.txt",
                                       "title \"Żółć, œuvre, дождь, βροχή\"\n"
                                       "map\n.@.a.b.X.\n.........\n#########\nend\n"
                                       "key a sign id=7 text=\"גשם 雨\"\n"
                                       "key b sign id=8 text=\"גשם\"\n");
    const char *level = scratch_path(scratch, "signs.tmj");
    assert_int_equal(run_squall(scratch, "sketch", sketch, "-o", level).status, 0);
    Outcome outcome = run_squall(scratch, "check", level);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "7 (sign): \"雨\" (U+96E8) cannot be drawn");
    assert_contains(outcome.err, "8 (sign): \"ג\" (U+05D2) is not in the game's font");
    assert_null(strstr(outcome.err, "title"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_fonts_cover_latin_greek_and_cyrillic),
        cmocka_unit_test(other_scripts_come_from_the_system_in_their_own_order),
        scratch_unit_test(check_warns_of_what_cannot_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
