// What the search must play in earnest, and not take from a guess.
#include <stdlib.h>

#include "../../src/search/solver/expansion.h"
#include "../../src/search/solver/key.h"
#include "squall/sim/wiring.h"
#include "support/solving.h"

typedef bool Happening(const Offspring *offspring, const World *world);

// Expands the start, and destroys the stage. Some choice that was to be guessed at must lead to the
// happening, and none that does may have been left as a guess.
static void assert_played_in_earnest(Stage *stage, SolverOptions options, Happening *has_happened)
{
    stage_start(stage);
    Roster roster;
    roster_build(&roster, stage->level);
    TravelMap map = travel_map_uncharted(&roster, stage->world, 0);
    travel_map_chart(&map, stage->world);
    SearchNode root = {.parent = NO_NODE};
    SearchTree tree = {.setup = {stage->level, &map, &roster}, .nodes = &root, .node_count = 1};
    assert_true(plan_make(&tree.setup.plan, &map, (Waypoints){0}, options, 0));
    episodes_init(&tree.episodes, &tree.setup);
    Position position = {.world = stage->world};
    root.key = position_key(&tree.setup, &position);
    root.episode = episodes_find(&tree.episodes, &position, NO_EPISODE, 0);

    Expander *expander = expander_create(&tree, stage->world);
    Expansion expansion = {.hints = subgoal_hints(&tree.episodes.items[root.episode].subgoal)};
    World *world = world_create();
    expander_open(expander, &expansion);
    int count = 0;
    for (int i = 0; i < expansion.count; i++) {
        Offspring *offspring = &expansion.offspring[i];
        bool was_guess = offspring->is_guess;
        expander_try(expander, &expansion, offspring);
        if (was_guess && offspring->is_worth_merging) {
            world_unpack(world, offspring->world.words);
            count += has_happened(offspring, world);
            assert_false(has_happened(offspring, world) && offspring->is_guess);
        }
    }
    assert_true(count > 0);

    free(world);
    expansion_free(&expansion);
    expander_destroy(expander);
    episodes_free(&tree.episodes);
    free(tree.setup.plan.tasks);
    travel_map_free(&map);
    roster_free(&roster);
    stage_destroy(stage);
}

static bool has_pulled_lever(const Offspring *offspring, const World *world)
{
    (void)offspring;
    return wiring_is_on(world, 2);
}

TEST(working_a_switch_is_not_guessed)
{
    Stage *stage = solving_gated_hall(false, "");
    stage_add(stage, "lever", 90, FLOOR, "target=2");
    assert_played_in_earnest(stage, solver_defaults(), has_pulled_lever);
}

static bool has_won(const Offspring *offspring, const World *world)
{
    (void)offspring;
    return world->won;
}

TEST(a_win_is_not_guessed)
{
    Stage *stage = solving_hall(false);
    stage_add(stage, "exit", 107, FLOOR, "");
    assert_played_in_earnest(stage, solver_defaults(), has_won);
}

static bool has_ended_task(const Offspring *offspring, const World *world)
{
    (void)world;
    return offspring->task > 0;
}

TEST(the_end_of_a_task_is_not_guessed)
{
    Stage *stage = solving_hall(false);
    SolverOptions options = solver_defaults();
    options.visit = stage_add(stage, "gem", 88, FLOOR - 26, "");
    assert_played_in_earnest(stage, options, has_ended_task);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(working_a_switch_is_not_guessed),
        cmocka_unit_test(a_win_is_not_guessed),
        cmocka_unit_test(the_end_of_a_task_is_not_guessed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
