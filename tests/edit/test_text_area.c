// The box in which long texts are typed.
#include <stdlib.h>
#include <string.h>

#include "../../src/editor/text_area.h"
#include "squall/base/rng.h"
#include "squall/base/utf8.h"
#include "support/editing.h"

enum {
    WIDTH = 100, // px
    LIMIT = 200, // bytes
    PAGE = 3,
};

static int open_font(void **state)
{
    Error error;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    *state = font_load(GAME_ASSETS "/fonts", "text", &error);
    return SDL_Init(SDL_INIT_VIDEO) != 0 || !*state;
}

static int close_font(void **state)
{
    font_destroy(*state);
    SDL_Quit();
    return 0;
}

static bool press(TextArea *area, SDL_Keycode key, int modifiers)
{
    SDL_Keysym keysym = {SDL_GetScancodeFromKey(key), key, (Uint16)modifiers, 0};
    return text_area_handle(area, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}},
                            PAGE);
}

// A character at a time.
static void type(TextArea *area, const char *text)
{
    for (; *text; text += utf8_length(text)) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        memcpy(event.text.text, text, (size_t)utf8_length(text));
        text_area_handle(area, &event, PAGE);
    }
}

static void rows_break_between_words_and_at_line_breaks(void **state)
{
    int width = font_width(*state, "one two");
    TextArea area = text_area_create(*state, width, LIMIT, "one two one\n\nonetwoonetwo");
    const TextRow wanted[] = {{0, 7}, {8, 11}, {12, 12}, {13, 19}, {19, 25}};
    assert_int_equal(area.row_count, COUNT_OF(wanted));
    assert_memory_equal(area.rows, wanted, sizeof wanted);
    text_area_move(&area, 7, false);
    text_area_insert(&area, "s");
    assert_int_equal(area.rows[0].end, 3);
    text_area_free(&area);
}

static void the_caret_keeps_its_column_past_a_short_line(void **state)
{
    TextArea area = text_area_create(*state, WIDTH, LIMIT, "ooooo\no\nooooo");
    press(&area, SDLK_LEFT, 0);
    press(&area, SDLK_UP, 0);
    assert_int_equal(area.now.caret, 7);
    press(&area, SDLK_UP, 0);
    assert_int_equal(area.now.caret, 4);
    press(&area, SDLK_END, KMOD_CTRL);
    assert_int_equal(area.now.caret, 13);
    text_area_free(&area);
}

static void a_selection_is_cut_and_pasted_by_whole_characters(void **state)
{
    TextArea area = text_area_create(*state, WIDTH, LIMIT, "süß — naïve");
    press(&area, SDLK_LEFT, KMOD_CTRL | KMOD_SHIFT);
    press(&area, SDLK_x, KMOD_CTRL);
    press(&area, SDLK_BACKSPACE, 0);
    press(&area, SDLK_BACKSPACE, 0);
    press(&area, SDLK_HOME, 0);
    press(&area, SDLK_v, KMOD_CTRL);
    press(&area, SDLK_RETURN, 0);
    assert_string_equal(area.now.text, "naïve\nsüß ");
    text_area_free(&area);
}

static void undo_goes_back_a_word_at_a_time(void **state)
{
    TextArea area = text_area_create(*state, WIDTH, LIMIT, "");
    type(&area, "Yo ho ho");
    press(&area, SDLK_z, KMOD_CTRL);
    assert_string_equal(area.now.text, "Yo ho ");
    press(&area, SDLK_z, KMOD_CTRL);
    press(&area, SDLK_y, KMOD_CTRL);
    assert_string_equal(area.now.text, "Yo ho ");
    type(&area, "é");
    press(&area, SDLK_y, KMOD_CTRL);
    assert_string_equal(area.now.text, "Yo ho é");
    text_area_free(&area);
}

static void random_keys_leave_sound_text_that_undoes_to_the_start(void **state)
{
    static const SDL_Keycode keys[] = {
        SDLK_LEFT,   SDLK_RIGHT,    SDLK_UP,        SDLK_DOWN,   SDLK_HOME,   SDLK_END,
        SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_BACKSPACE, SDLK_DELETE, SDLK_RETURN, SDLK_a,
        SDLK_c,      SDLK_v,        SDLK_x,         SDLK_y,      SDLK_z};
    static const char *const words[] = {"é", " ", "—", "𝄞", "Mississippi", "  "};
    Rng rng = {1};
    TextArea area = text_area_create(*state, WIDTH, LIMIT, "At first");
    for (int i = 0; i < 2000; i++) {
        int modifiers = rng_chance(&rng, 40) ? KMOD_CTRL : 0;
        modifiers |= rng_chance(&rng, 30) ? KMOD_SHIFT : 0;
        press(&area, keys[rng_range(&rng, 0, COUNT_OF(keys) - 1)], modifiers);
        type(&area, rng_chance(&rng, 25) ? words[rng_range(&rng, 0, COUNT_OF(words) - 1)] : "");

        size_t length = strlen(area.now.text);
        assert_true(length <= LIMIT && utf8_is_valid(area.now.text, length));
        assert_in_range(area.now.anchor, 0, length);
        assert_in_range(area.now.caret, 0, length);
        assert_int_not_equal(area.now.text[area.now.caret] & 0xc0, 0x80);
        for (int row = 0; row < area.row_count; row++) {
            assert_true(text_area_x_of(&area, row, area.rows[row].end) <= WIDTH);
        }
    }
    while (area.done > 0) {
        press(&area, SDLK_z, KMOD_CTRL);
    }
    assert_string_equal(area.now.text, "At first");
    text_area_free(&area);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_break_between_words_and_at_line_breaks),
        cmocka_unit_test(the_caret_keeps_its_column_past_a_short_line),
        cmocka_unit_test(a_selection_is_cut_and_pasted_by_whole_characters),
        cmocka_unit_test(undo_goes_back_a_word_at_a_time),
        cmocka_unit_test(random_keys_leave_sound_text_that_undoes_to_the_start),
    };
    return cmocka_run_group_tests(tests, open_font, close_font);
}
