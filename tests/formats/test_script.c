#include <stdlib.h>
#include <string.h>

#include "squall/base/rng.h"
#include "squall/base/text.h"
#include "squall/formats/script.h"
#include "support/scratch.h"

static Script parse(const char *text)
{
    Script script = {0};
    Error error;
    if (!script_parse(&script, text, strlen(text), "moves", &error)) {
        fail_msg("%s", error.text);
    }
    return script;
}

TEST(gives_each_tick_its_buttons)
{
    Script script =
        parse("# warm up\n\n2\r\n  3 right\tJUMP# go\r0 left\r1 fire aim=315\n1 restart");
    assert_int_equal(script.ticks, 7);
    assert_int_equal(script_input_at(&script, 1).buttons, 0);
    assert_int_equal(script_input_at(&script, 2).buttons, BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(script_input_at(&script, 4).buttons, BUTTON_RIGHT | BUTTON_JUMP);
    assert_false(script_input_at(&script, 4).aimed);
    assert_true(script_input_at(&script, 5).aimed);
    assert_int_equal(script_input_at(&script, 5).aim, 315);
    assert_int_equal(script_input_at(&script, 6).buttons, BUTTON_RESTART);
    assert_int_equal(script_input_at(&script, 7).buttons, 0);
    script_free(&script);
}

TEST(any_angle_comes_out_from_0_to_359)
{
    Script script = parse("1 aim=-45\n1 aim=720\n1 aim=359.7\n1 aim=22.4");
    assert_int_equal(script_input_at(&script, 0).aim, 315);
    assert_int_equal(script_input_at(&script, 1).aim, 0);
    assert_int_equal(script_input_at(&script, 2).aim, 0);
    assert_int_equal(script_input_at(&script, 3).aim, 22);
    script_free(&script);
}

TEST(errors_give_the_line_and_column_and_add_nothing)
{
    static const char *const cases[][2] = {
        {"1 right\n5 left jumpp", "moves:2:8: unknown button \"jumpp\"; did you mean jump?"},
        {"right", "moves:1:1: a step starts with a whole number of ticks"},
        {"\n\n -3 left", "moves:3:2: a step starts with"},
        {"1.5", "moves:1:1: a step starts with"},
        {"1 fire aim=up", "moves:1:8: aim takes a number"},
        {"1 aim=1e999", "moves:1:3: aim takes a number"},
        {"999999999\n999999999", "moves:2:1: the script passes the limit"},
        {"1 \x1b[2J", "moves:1:3: unknown button \"?[2J\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Script script = parse("1 right");
        Error error;
        assert_false(script_parse(&script, cases[i][0], strlen(cases[i][0]), "moves", &error));
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(script.ticks, 1);
        assert_int_equal(script.steps[script.count - 1].ticks, 1);
        script_free(&script);
    }
}

TEST(what_is_written_reads_back_even_after_truncating)
{
    Rng rng = {7};
    Script written = {0};
    for (int i = 0; i < 300; i++) {
        Input input = {.buttons = rng_range(&rng, 0, (1 << BUTTON_COUNT) - 1)};
        input.aimed = rng_chance(&rng, 30);
        input.aim = input.aimed ? rng_range(&rng, 0, 359) : 0;
        script_append(&written, input, rng_range(&rng, 1, 9));
    }
    script_truncate(&written, 1001);

    TextBuilder text = {0};
    for (int i = 0; i < written.count; i++) {
        char line[SCRIPT_LINE_SIZE];
        text_add_format(&text, "%s\n", script_format_step(&written.steps[i], line));
    }
    Script read = parse(text.text);
    assert_int_equal(read.ticks, 1001);
    assert_int_equal(read.count, written.count);
    assert_memory_equal(read.steps, written.steps, (size_t)read.count * sizeof(ScriptStep));
    free(text.text);
    script_free(&read);
    script_free(&written);
}

SCRATCH_TEST(a_file_may_start_with_a_byte_order_mark)
{
    Script script = {0};
    Error error;
    assert_true(script_load(&script,
                            scratch_write(scratch, "a.txt",
                                          "\xef\xbb\xbf"
                                          "4 up\r\n"),
                            &error));
    assert_int_equal(script.ticks, 4);
    assert_false(script_load(&script, scratch_path(scratch, "missing.txt"), &error));
    assert_contains(error.text, "missing.txt");
    script_free(&script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_each_tick_its_buttons),
        cmocka_unit_test(any_angle_comes_out_from_0_to_359),
        cmocka_unit_test(errors_give_the_line_and_column_and_add_nothing),
        cmocka_unit_test(what_is_written_reads_back_even_after_truncating),
        scratch_unit_test(a_file_may_start_with_a_byte_order_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
