#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/memory.h"
#include "squall/base/property.h"
#include "squall/base/rng.h"
#include "squall/base/text.h"
#include "support/check.h"

TEST(division_rounds_as_named_on_both_sides_of_zero)
{
    assert_int_equal(divide_down(-7, 2), -4);
    assert_int_equal(divide_down(7, 2), 3);
    assert_int_equal(divide_up(-7, 2), -3);
    assert_int_equal(divide_up(7, 2), 4);
    assert_int_equal(divide_nearest(-7, 2), -4);
    assert_int_equal(divide_nearest(7, 2), 4);
    assert_int_equal(divide_nearest(7, 3), 2);
}

TEST(square_roots_are_exact_around_every_square_tried)
{
    Rng rng = {1};
    for (int i = 0; i < 1000; i++) {
        uint64_t root = rng_next(&rng) | 1U;
        assert_int_equal(int_sqrt(root * root), root);
        assert_int_equal(int_sqrt(root * root - 1), root - 1);
    }
    assert_int_equal(int_sqrt(UINT64_MAX), UINT32_MAX);
}

TEST(angles_agree_with_the_maths_library_and_survive_a_round_trip)
{
    for (int degrees = -720; degrees <= 720; degrees++) {
        assert_int_equal(int_sine(degrees), lround(sin(degrees * M_PI / 180) * TRIG_ONE));
        assert_int_equal(vec_angle(vec_from_angle(degrees, PIXELS(100))), (degrees + 720) % 360);
    }
}

TEST(random_numbers_are_pinned_and_cover_their_range)
{
    assert_true(hash_add(0, 0) == UINT64_C(0xe220a8397b1dcdaf));

    Rng rng = {7};
    int seen[5] = {0};
    for (int i = 0; i < 1000; i++) {
        int32_t number = rng_range(&rng, -2, 2);
        assert_between(number, -2, 2);
        seen[number + 2]++;
    }
    for (int i = 0; i < COUNT_OF(seen); i++) {
        assert_between(seen[i], 150, 250);
    }
}

TEST(arenas_and_arrays_give_zeroed_memory_and_keep_their_contents)
{
    Arena arena = {0};
    const char *first = arena_copy_text(&arena, "doubloon");
    const int *large = arena_allocate(&arena, 100000, sizeof(int));
    assert_int_equal(large[99999], 0);
    assert_string_equal(first, "doubloon");
    arena_free(&arena);

    int capacity = 0;
    int *items = memory_grow(NULL, &capacity, 1, sizeof(int));
    items[0] = 5;
    items = memory_grow(items, &capacity, 100, sizeof(int));
    assert_int_equal(items[0] + items[99], 5);
    free(items);
}

TEST(numbers_are_read_whole_or_not_at_all)
{
    double number = 0;
    assert_true(text_to_number(" -1.5e2 ", &number) && number == -150);
    assert_true(text_to_number(".25", &number) && number == 0.25);

    const char *const bad[] = {"", "-", "1,5", "1e", "1e999", "nan", "inf", "0x10", "3 px"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(text_to_number(bad[i], &number));
    }
}

TEST(numbers_are_written_exactly)
{
    char text[NUMBER_TEXT_SIZE];
    assert_string_equal(text_from_number(text, fixed_to_pixels(-1)), "-0.00390625");
    assert_string_equal(text_from_number(text, 160), "160");
    assert_string_equal(text_from_number(text, 0.999999999), "1");
    assert_string_equal(text_from_number(text, -0.0), "0");
}

TEST(text_is_never_cut_inside_a_character)
{
    char text[4];
    assert_false(text_copy(text, sizeof text, "ab\xc3\xa9"));
    assert_string_equal(text, "ab");
}

TEST(near_misses_are_slips_and_not_other_words)
{
    assert_true(text_is_near_miss("gaurd", "guard"));
    assert_true(text_is_near_miss("Chekpiont", "checkpoint"));
    assert_false(text_is_near_miss("ground", "guard"));
    assert_false(text_is_near_miss("dz", "dx"));
}

TEST(errors_gain_places_and_stay_on_one_line)
{
    Error error;
    error_set(&error, "no \"%s\"", "a\nb");
    error_locate(&error, "layer %d", 3);
    assert_string_equal(error.text, "layer 3: no \"a b\"");
}

TEST(properties_check_type_and_range)
{
    const Property speed = NUMBER_PROPERTY("speed", 40, 0, 100, "px/s", "");
    const Property count = INT_PROPERTY("count", 1, 0, 9, "", "");
    const Property facing = CHOICE_PROPERTY("facing", "left", "left|right", "");
    Value value = property_default(&speed);
    Error error;
    assert_int_equal(value.number, PIXELS(40));

    assert_false(property_parse(&speed, "101", &value, &error));
    assert_string_equal(error.text, "\"speed\" must be a number from 0 to 100 px/s, not \"101\"");
    assert_int_equal(value.number, PIXELS(40));
    assert_false(property_from_number(&count, 1.5, &value, &error));
    assert_false(property_parse(&facing, "0", &value, &error));

    char text[CHOICE_NAME_SIZE];
    assert_true(property_parse(&facing, "RIGHT", &value, &error));
    property_format(&facing, value, text, sizeof text);
    assert_string_equal(text, "right");
}

TEST(appended_text_is_cut_off_where_the_buffer_ends)
{
    char text[8] = "sea";
    text_append(text, sizeof text, " %d", 7);
    assert_string_equal(text, "sea 7");
    text_append(text, sizeof text, "%s", " legs");
    assert_string_equal(text, "sea 7 l");
    text_append(text, sizeof text, "!");
    assert_string_equal(text, "sea 7 l");
}

TEST(times_are_rounded_down_to_hundredths)
{
    char text[TIME_TEXT_SIZE];
    assert_string_equal(text_from_ticks(text, 0), "0:00.00");
    assert_string_equal(text_from_ticks(text, 60 * TICKS_PER_SECOND - 1), "0:59.98");
    assert_string_equal(text_from_ticks(text, 65 * TICKS_PER_SECOND + 20), "1:05.33");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(division_rounds_as_named_on_both_sides_of_zero),
        cmocka_unit_test(square_roots_are_exact_around_every_square_tried),
        cmocka_unit_test(angles_agree_with_the_maths_library_and_survive_a_round_trip),
        cmocka_unit_test(random_numbers_are_pinned_and_cover_their_range),
        cmocka_unit_test(arenas_and_arrays_give_zeroed_memory_and_keep_their_contents),
        cmocka_unit_test(numbers_are_read_whole_or_not_at_all),
        cmocka_unit_test(numbers_are_written_exactly),
        cmocka_unit_test(text_is_never_cut_inside_a_character),
        cmocka_unit_test(near_misses_are_slips_and_not_other_words),
        cmocka_unit_test(errors_gain_places_and_stay_on_one_line),
        cmocka_unit_test(properties_check_type_and_range),
        cmocka_unit_test(appended_text_is_cut_off_where_the_buffer_ends),
        cmocka_unit_test(times_are_rounded_down_to_hundredths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
