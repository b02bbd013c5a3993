// The pack in docs/example is shared, and played by someone who has only the file.
#include "support/packs.h"

static const char *trace_proof(Scratch *scratch, const char *level)
{
    Error error;
    cJSON *proof = json_read_file(
        scratch_path(scratch, scratch_format(scratch, USER_FOLDER "/packs/%s.replay", level)),
        &error);
    const char *script = "";
    for (const cJSON *line = json_first(proof, "inputs"); line; line = line->next) {
        script = scratch_format(scratch, "%s%s\n", script, line->valuestring);
    }
    cJSON_Delete(proof);
    scratch_write(scratch, "script.txt", script);
    const char *trace =
        packs_expect_done(run_squall(scratch, "sim", level, "--trace", "--input=script.txt")).out;
    assert_contains(trace, "\"result\":\"won\"");
    return trace;
}

SCRATCH_TEST(it_has_one_of_everything_and_needs_no_original)
{
    const char *example = SOURCE_DIR "/docs/example";
    packs_expect_done(process_run(scratch, WORDS("cp", "-r", example, "made")));
    assert_string_equal(packs_expect_done(run_squall(scratch, "check", "made")).err, "");
    Outcome outcome = run_squall(scratch, "pack", "made", "-o", "a.squall", "--unproved");
    assert_contains(outcome.out, "3 levels, 3 proved");
    assert_string_equal(packs_list_zip(scratch, "a.squall"), scratch_list_tree(scratch, "made"));
    file_remove_tree(scratch_path(scratch, "made"));

    assert_string_equal(packs_expect_done(run_squall(scratch, "add", "a.squall")).err, "");
    assert_string_equal(packs_expect_done(run_squall(scratch, "check", "winkle")).err, "");
    assert_contains(trace_proof(scratch, "winkle/01-the-quay"), "\"who\":\"winkle\"");
    assert_contains(trace_proof(scratch, "winkle/02-the-office"), "\"id\":0,\"kind\":\"crab\"");
    assert_contains(trace_proof(scratch, "winkle/03-the-harbourmaster"), "\"health\":4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(it_has_one_of_everything_and_needs_no_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
