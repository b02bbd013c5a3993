// A crew's runs are recorded, stored, played and rewound as one hero's are.
#include <stdlib.h>
#include <string.h>

#include "squall/session/run.h"
#include "squall/sim/crew.h"
#include "support/process.h"
#include "support/random_crew.h"
#include "support/snapshot.h"
#include "support/studio.h"

enum {
    SEEDS = 12,
    TICKS = 1200,
};

// Notes the whole world at each tick, and counts the events.
static void play_until(Run *run, Rng *rng, int until, uint64_t *snapshots, int *counts)
{
    Input inputs[MAX_HEROES] = {0};
    while (run->world->tick < until) {
        random_crew_press(rng, inputs);
        run_play_tick(run, inputs, 100);
        snapshots[run->world->tick] = snapshot_hash(run->world);
        for (int i = 0; i < run->events.count; i++) {
            counts[run->events.items[i].type]++;
        }
    }
}

static void assert_file_plays_alike(const Run *run, const uint64_t *snapshots, World *world)
{
    char *text = replay_print(&run->replay);
    Replay read = {0};
    Error error;
    if (!replay_parse(&read, text, strlen(text), "crew.replay", &error) ||
        replay_verify(&read, run->level, world, &error) != REPLAY_MATCHES) {
        fail_msg("%s", error.text);
    }
    assert_int_equal(read.hash, world_hash(run->world, run->level));
    assert_int_equal(read.crew, run->world->progress.crew);
    replay_start(&read, run->level, world);
    while (replay_step(&read, run->level, world, NULL)) {
        assert_int_equal(snapshot_hash(world), snapshots[world->tick]);
    }
    assert_int_equal(world->tick, TICKS);
    replay_free(&read);
    free(text);
}

TEST(random_crews_give_equal_hashes_on_replay_and_after_a_rewind)
{
    Studio *studio = studio_open(random_crew_yard);
    uint64_t snapshots[TICKS + 1];
    int counts[EVENT_TYPE_COUNT] = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        Rng rng = {(uint64_t)seed};
        Run run;
        run_init(&run);
        text_copy(run.replay.level, sizeof run.replay.level, "yard");
        run_begin(&run, studio->level, NULL, FROM_START, (unsigned)rng_range(&rng, 1, ALL_HEROES));
        play_until(&run, &rng, TICKS / 2, snapshots, counts);
        run_seek(&run, rng_range(&rng, 1, seed % 2 ? 20 : TICKS / 2));
        assert_int_equal(snapshot_hash(run.world), snapshots[run.world->tick]);
        play_until(&run, &rng, TICKS, snapshots, counts);
        assert_file_plays_alike(&run, snapshots, studio->world);
        run_free(&run);
    }
    static const EventType wanted[] = {EVENT_JOIN,  EVENT_LEAVE,  EVENT_BOOST, EVENT_HOOK,
                                       EVENT_FETCH, EVENT_RESCUE, EVENT_DEATH, EVENT_RESPAWN};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(counts[wanted[i]] > 0);
    }
    studio_close(studio);
}

SCRATCH_TEST(sim_adds_mates_traces_them_and_saves_a_replay_that_verifies)
{
    const char *room = ROOM_LEVEL;
    const char *first = scratch_write(scratch, "first.txt", "20 right");
    const char *second = scratch_write(scratch, "second.txt", "10 jump");
    const char *late = scratch_write(scratch, "late.txt", "25\n1 join\n4");
    Outcome traced = run_squall(scratch, "sim", room, "--set", "rules=2", "--input", first,
                                "--mate", second, "--mate", late, "--trace", "-o", "run.replay");
    assert_int_equal(traced.status, 0);
    assert_contains(traced.out, "\"players\":[{");
    assert_true(strstr(traced.out, "\"number\":3") > strstr(traced.out, "{\"tick\":26,"));
    assert_true(strstr(traced.out, "\"number\":3") < strstr(traced.out, "{\"tick\":27,"));
    Outcome verified = run_squall(scratch, "replay", "run.replay", "--verify");
    assert_int_equal(verified.status, 0);
    assert_contains(verified.out, "\"ticks\":30");
    assert_contains(traced.out, verified.out);

    Outcome old = run_squall(scratch, "sim", room, "--mate", second);
    assert_int_equal(old.status, 1);
    assert_contains(old.err, "--mate needs rules 2");
    assert_int_equal(run_squall(scratch, "sim", room, "--mate", late, "--mate", late, "--mate",
                                late, "--mate", late)
                         .status,
                     2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_crews_give_equal_hashes_on_replay_and_after_a_rewind),
        scratch_unit_test(sim_adds_mates_traces_them_and_saves_a_replay_that_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
