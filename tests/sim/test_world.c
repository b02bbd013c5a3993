// Snapshots, changes from outside, and finding actors by place.
#include <stdlib.h>
#include <string.h>

#include "squall/base/rng.h"
#include "squall/sim/scene.h"
#include "support/snapshot.h"
#include "support/stage.h"

static Stage *busy_stage(void)
{
    Stage *stage =
        stage_create(ROWS("                ", " @              ", "#######   ######"), false);
    stage_add(stage, "crab", 80, 32, "");
    stage_add(stage, "coin", 50, 32, "");
    stage_add_box(stage, "platform", 112, 32, 16, 8, "dx=32");
    stage_start(stage);
    return stage;
}

TEST(copies_and_packed_worlds_go_on_exactly_like_the_original)
{
    Stage *stage = busy_stage();
    World *copy = world_create();
    World *unpacked = world_create();
    Rng rng = {3};

    for (int round = 0; round < 40; round++) {
        void *packed = memory_allocate(1, world_packed_size(stage->world));
        world_pack(stage->world, packed);
        world_unpack(unpacked, packed);
        free(packed);
        world_copy(copy, stage->world);

        uint64_t before = snapshot_hash(stage->world);
        Input input = {.buttons = rng_range(&rng, 0, BUTTON_RESTART - 1)};
        for (int tick = 0; tick < 15; tick++) {
            stage_tick(stage, input.buttons);
            world_step(copy, stage->level, input, NULL);
            world_step(unpacked, stage->level, input, NULL);
        }
        assert_true(snapshot_hash(stage->world) != before);
        assert_true(snapshot_hash(copy) == snapshot_hash(stage->world));
        assert_true(snapshot_hash(unpacked) == snapshot_hash(stage->world));
    }
    assert_true(world_packed_size(stage->world) < sizeof(World) / 100);
    free(copy);
    free(unpacked);
    stage_destroy(stage);
}

TEST(he_starts_and_returns_facing_the_way_that_the_level_says)
{
    for (int is_left = 0; is_left < 2; is_left++) {
        Stage *stage = stage_create_under(2, ROWS("", "    @", "##########"), false);
        stage->level->settings[LEVEL_FACING].number = is_left;
        stage_run(stage, is_left ? "5 right" : "5 left");
        stage_run(stage, "1 restart");
        assert_int_equal(stage->hero->facing, is_left ? -1 : 1);
        stage_destroy(stage);
    }
}

TEST(a_warp_finds_room_and_bad_changes_change_nothing)
{
    Stage *stage = busy_stage();
    Error error;
    Change warp = {.type = CHANGE_WARP, .place = {PIXELS(200), PIXELS(36)}};
    assert_true(world_change(stage->world, stage->level, warp, &error));
    assert_true(vec_equal(stage_feet(stage, HERO), (Vec){PIXELS(200), PIXELS(32)}));

    const Change bad[] = {
        {.type = CHANGE_WARP, .place = {INT32_MAX, 0}},
        {.type = CHANGE_SET, .subject = VARIABLE_COUNT},
        {.type = CHANGE_SET, .subject = VARIABLE_GRAVITY, .value = -1},
        {.type = CHANGE_SPAWN, .subject = KIND_COUNT},
        {.type = CHANGE_SPAWN, .subject = KIND_CHECKPOINT},
    };
    uint64_t before = snapshot_hash(stage->world);
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(world_change(stage->world, stage->level, bad[i], &error));
        assert_true(snapshot_hash(stage->world) == before);
    }
    stage_destroy(stage);
}

TEST(every_kind_that_can_be_spawned_runs)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        Stage *stage = busy_stage();
        Error error;
        Change spawn = {.type = CHANGE_SPAWN, .subject = kind, .place = {PIXELS(44), PIXELS(32)}};
        bool can_be = rules_have(stage->level->rules, actor_kind(kind)->name, NULL) &&
                      !kind_has(kind, TRAIT_SPAWNED | TRAIT_PLACED);
        bool is_spawned = world_change(stage->world, stage->level, spawn, &error);
        bool is_too_wide = !is_spawned && strstr(error.text, "someone is in the way");
        assert_int_equal(is_spawned || is_too_wide, can_be);
        stage_run(stage, "20 right\n1 use\n1 attack\n20\n1 fire\n60 right\n1 use\n60");
        stage_destroy(stage);
    }
}

TEST(spawned_things_are_bounded_and_the_oldest_go_first)
{
    Stage *stage = busy_stage();
    Error error;
    Change spawn = {.type = CHANGE_SPAWN, .subject = KIND_COIN, .place = {PIXELS(200), 0}};
    for (int i = 0; i < 2 * MAX_SPAWNED; i++) {
        assert_true(world_change(stage->world, stage->level, spawn, &error));
        stage_tick(stage, 0);
    }

    const World *world = stage->world;
    int kept = world->actor_count - stage->level->placement_count;
    assert_between(kept, MAX_SPAWNED / 2, MAX_SPAWNED);
    assert_int_equal(world->actors[stage->level->placement_count].serial,
                     2 * MAX_SPAWNED - kept + 1);
    stage_destroy(stage);
}

static Box random_box(Rng *rng, int largest)
{
    Box box;
    box.x = rng_range(rng, -PIXELS(500), PIXELS(3000));
    box.y = rng_range(rng, -PIXELS(500), PIXELS(1000));
    box.w = rng_range(rng, 1, PIXELS(largest));
    box.h = rng_range(rng, 1, PIXELS(largest));
    return box;
}

TEST(the_actor_grid_finds_just_what_a_check_of_every_pair_would)
{
    ActorGrid *grid = memory_allocate(1, sizeof *grid);
    Rng rng = {9};
    static const int expected_and_added[][2] = {
        {3, 3}, {48, 48}, {10, 250}, {192, 192}, {768, 768}};
    for (int i = 0; i < COUNT_OF(expected_and_added); i++) {
        int count = expected_and_added[i][1];
        actor_grid_reset(grid, expected_and_added[i][0]);
        for (int index = 0; index < count; index++) {
            actor_grid_add(grid, index, random_box(&rng, 150), index % 2 ? TRAIT_SOLID : 0);
        }

        for (int query = 0; query < 300; query++) {
            actor_grid_move(grid, query % count, random_box(&rng, 150));
            Box area = random_box(&rng, query % 10 ? 700 : 6000);
            unsigned traits = query % 2 ? TRAIT_SOLID : 0;

            int found[MAX_ACTORS];
            int surplus = actor_grid_find(grid, area, traits, found, MAX_ACTORS);
            int sum = 0;
            for (int j = 0; j < surplus; j++) {
                sum += found[j];
            }
            for (int index = 0; index < count; index++) {
                if (box_overlaps(grid->actors[index].box, area) && (!traits || index % 2)) {
                    surplus--;
                    sum -= index;
                }
            }
            assert_int_equal(surplus, 0);
            assert_int_equal(sum, 0);
        }
    }
    free(grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_and_packed_worlds_go_on_exactly_like_the_original),
        cmocka_unit_test(he_starts_and_returns_facing_the_way_that_the_level_says),
        cmocka_unit_test(a_warp_finds_room_and_bad_changes_change_nothing),
        cmocka_unit_test(every_kind_that_can_be_spawned_runs),
        cmocka_unit_test(spawned_things_are_bounded_and_the_oldest_go_first),
        cmocka_unit_test(the_actor_grid_finds_just_what_a_check_of_every_pair_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
