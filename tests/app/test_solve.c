// solve, prove and replay --verify, as a user runs them.
#include <string.h>

#include "support/process.h"

static const char *copy_room(Scratch *scratch)
{
    scratch_copy(scratch, SOURCE_DIR "/tests/app/room/tiles.png", "room/tiles.png");
    return scratch_copy(scratch, ROOM_LEVEL, "room/room.tmj");
}

static void edit(Scratch *scratch, const char *name, const char *old, const char *new)
{
    const char *text = scratch_read(scratch, name);
    const char *place = strstr(text, old);
    assert_non_null(place);
    scratch_write(
        scratch, name,
        scratch_format(scratch, "%.*s%s%s", (int)(place - text), text, new, place + strlen(old)));
}

static void expect_failure(Outcome outcome, const char *words)
{
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, words);
}

SCRATCH_TEST(a_proof_verifies_in_another_process_until_something_changes)
{
    Outcome solved =
        run_squall(scratch, "solve", copy_room(scratch), "-o", "a.replay", "--visit", "2");
    assert_int_equal(solved.status, 0);
    assert_contains(solved.out, "\"result\":\"won\"");
    assert_contains(scratch_read(scratch, "a.replay"), "\"room/room.tmj\"");

    Outcome verified = run_squall(scratch, "replay", "a.replay", "--verify");
    assert_int_equal(verified.status, 0);
    assert_string_equal(verified.out, solved.out);

    scratch_copy(scratch, "a.replay", "b.replay");
    edit(scratch, "b.replay", " right\"", " left\"");
    expect_failure(run_squall(scratch, "replay", "b.replay", "--verify"), "the replay was altered");

    edit(scratch, "room/room.tmj", "\"coin\"", "\"gem\"");
    expect_failure(run_squall(scratch, "replay", "a.replay", "--verify"), "the level has changed");

    scratch_write(scratch, "a.replay", "{\"format\": 1,");
    expect_failure(run_squall(scratch, "replay", "a.replay", "--verify"), "a.replay:1:");
}

// Fault 25, in a fresh process; and a replay needs no more than these five members.
SCRATCH_TEST(a_replay_written_by_hand_verifies)
{
    const char *level = copy_room(scratch);
    run_squall(scratch, "solve", level, "-o", "a.replay");
    const char *level_hash = strstr(scratch_read(scratch, "a.replay"), "\"level_hash\"");
    scratch_write(scratch, "steps.txt", "40 right jump\n1 restart\n400 right\n");
    Outcome played = run_squall(scratch, "sim", level, "--input", "steps.txt");
    assert_contains(played.out, "won");

    scratch_write(scratch, "b.replay",
                  scratch_format(scratch,
                                 "{\"format\":1,\"level\":\"room/room.tmj\",%.*s,"
                                 "\"inputs\":[\"40 right jump\",\"1 restart\",\"400 right\"],%s",
                                 (int)strcspn(level_hash, ","), level_hash,
                                 strstr(played.out, "\"hash\"")));
    Outcome verified = run_squall(scratch, "replay", "b.replay", "--verify");
    assert_string_equal(verified.err, "");
    assert_string_equal(verified.out, played.out);
}

SCRATCH_TEST(a_failed_search_writes_no_proof)
{
    const char *level = copy_room(scratch);
    expect_failure(run_squall(scratch, "solve", level, "-o", "a.replay", "--set", "run_speed=0",
                              "--seconds", "0.1", "--partial", "best.replay"),
                   "the best route got");
    assert_int_equal(run_squall(scratch, "replay", "best.replay", "--verify").status, 0);

    expect_failure(run_squall(scratch, "solve", level, "-o", "a.replay", "--visit", "99"),
                   "object 99");
    expect_failure(run_squall(scratch, "solve", level, "-o", "a.replay", "--from", "2"),
                   "no checkpoint");
    expect_failure(run_squall(scratch, "solve", level, "-o", "none/a.replay"), "no folder");
    expect_failure(run_squall(scratch, "solve", level, "-o", level), "is a level");
    edit(scratch, "room/room.tmj", "\"exit\"", "\"sign\"");
    expect_failure(run_squall(scratch, "solve", level, "-o", "a.replay"), "has no exit");
    assert_false(scratch_exists(scratch, "a.replay"));
}

SCRATCH_TEST(without_takes_only_the_names_of_moves)
{
    const char *level = copy_room(scratch);
    Outcome solved =
        run_squall(scratch, "solve", level, "-o", "a.replay", "--without", "slide,use");
    assert_int_equal(solved.status, 0);

    Outcome refused = run_squall(scratch, "solve", level, "-o", "b.replay", "--without", "use,fly");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "fly");
}

SCRATCH_TEST(prove_writes_each_proof_and_removes_those_that_are_no_longer_wanted)
{
    const char *level = copy_room(scratch);
    scratch_write(scratch, "more/room.best.replay", "someone's own");
    edit(scratch, "room/room.tmj", "\"coin\"", "\"gem\"");
    assert_int_equal(run_squall(scratch, "prove", level, "--folder", "more").status, 0);
    assert_true(scratch_exists(scratch, "room/room.replay"));
    assert_int_equal(run_squall(scratch, "replay", "more/room.gem-2.replay", "--verify").status, 0);
    assert_contains(run_squall(scratch, "prove", level, "--folder", "more", "--keep").err,
                    "still holds");

    edit(scratch, "room/room.tmj", "\"gem\"", "\"coin\"");
    assert_int_equal(run_squall(scratch, "prove", level, "--folder", "more").status, 0);
    assert_false(scratch_exists(scratch, "more/room.gem-2.replay"));
    assert_true(scratch_exists(scratch, "more/room.best.replay"));
}

SCRATCH_TEST(improve_starts_from_a_given_route_and_nodes_make_it_repeatable)
{
    const char *level = copy_room(scratch);
    run_squall(scratch, "solve", level, "-o", "slow.replay", "--set", "run_speed=60");
    for (int i = 0; i < 2; i++) {
        Outcome improved = run_squall(scratch, "solve", level, "-o", i ? "a.replay" : "b.replay",
                                      "--improve", "--route", "slow.replay", "--nodes", "2000");
        assert_int_equal(improved.status, 0);
        assert_contains(improved.err, "passes");
    }
    assert_string_equal(scratch_read(scratch, "a.replay"), scratch_read(scratch, "b.replay"));
    assert_int_equal(run_squall(scratch, "replay", "a.replay", "--verify").status, 0);
    expect_failure(run_squall(scratch, "solve", level, "-o", "c.replay", "--route", "no.replay"),
                   "no.replay");
}

SCRATCH_TEST(the_captains_run_is_made_when_asked_for_and_mended_after_an_edit)
{
    const char *level = copy_room(scratch);
    const char *run = "room/room.captain.replay";
    assert_int_equal(run_squall(scratch, "prove", level).status, 0);
    assert_false(scratch_exists(scratch, run));
    assert_int_equal(run_squall(scratch, "prove", level, "--captain", "0.1").status, 0);
    assert_contains(run_squall(scratch, "prove", level).err, "captain.replay: still holds");

    edit(scratch, "room/room.tmj", "\"coin\"", "\"gem\"");
    assert_int_equal(run_squall(scratch, "replay", run, "--verify").status, 1);
    assert_contains(run_squall(scratch, "prove", level).err, "mended");
    assert_int_equal(run_squall(scratch, "replay", run, "--verify").status, 0);
}

SCRATCH_TEST(check_warns_of_a_waypoint_that_the_solver_would_refuse)
{
    const char *level = copy_room(scratch);
    edit(scratch, "room/room.tmj", "\"type\": \"coin\",",
         "\"type\": \"waypoint\", \"properties\": "
         "[{\"name\": \"until\", \"type\": \"string\", \"value\": \"99 open\"}],");

    Outcome checked = run_squall(scratch, "check", level);
    assert_int_equal(checked.status, 0);
    assert_contains(checked.err, "room.tmj: object 2 (waypoint): until: there is no actor");
    expect_failure(run_squall(scratch, "solve", level, "-o", "a.replay"), "there is no actor");
}

SCRATCH_TEST(prove_removes_nothing_that_only_has_the_name_of_a_proof)
{
    const char *level = copy_room(scratch);
    scratch_copy(scratch, level, "more/room.gem-7.replay");
    assert_int_equal(run_squall(scratch, "prove", level, "--folder", "more").status, 0);
    assert_true(scratch_exists(scratch, "more/room.gem-7.replay"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_proof_verifies_in_another_process_until_something_changes),
        scratch_unit_test(a_replay_written_by_hand_verifies),
        scratch_unit_test(a_failed_search_writes_no_proof),
        scratch_unit_test(improve_starts_from_a_given_route_and_nodes_make_it_repeatable),
        scratch_unit_test(the_captains_run_is_made_when_asked_for_and_mended_after_an_edit),
        scratch_unit_test(check_warns_of_a_waypoint_that_the_solver_would_refuse),
        scratch_unit_test(without_takes_only_the_names_of_moves),
        scratch_unit_test(prove_writes_each_proof_and_removes_those_that_are_no_longer_wanted),
        scratch_unit_test(prove_removes_nothing_that_only_has_the_name_of_a_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
