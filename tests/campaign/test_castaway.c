// The first released level, played by `squall sim` as a newcomer would: with left, right and jump
// alone.
#include "support/process.h"

static const char castaway[] = SOURCE_DIR "/assets/released/1.0/01-castaway.tmj";

SCRATCH_TEST(the_script_reaches_the_exit_alive)
{
    const char *script = SOURCE_DIR "/tests/campaign/castaway.txt";
    Outcome outcome = run_squall(scratch, "sim", castaway, "--input", script);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "\"result\":\"won\"");
    assert_contains(outcome.out, "\"deaths\":0");
}

SCRATCH_TEST(running_without_a_jump_does_not_win)
{
    const char *script = scratch_write(scratch, "run.txt", "3600 right\n");
    Outcome outcome = run_squall(scratch, "sim", castaway, "--input", script);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "\"result\":\"running\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_script_reaches_the_exit_alive),
        scratch_unit_test(running_without_a_jump_does_not_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
