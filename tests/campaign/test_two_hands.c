// The pack of levels that need two.
#include <stdlib.h>

#include "squall/catalog/level_proof.h"
#include "squall/formats/map_level.h"
#include "squall/search/solver.h"
#include "squall/sim/crew.h"
#include "support/playing.h"
#include "support/remake.h"

#define PACK_FOLDER SOURCE_DIR "/assets/packs/two-hands"
#define SKETCHES_FOLDER SOURCE_DIR "/assets/source/two-hands"

enum {
    LONE_NODES = 1500,
    LONE_REACH = PIXELS(48 * 16), // from the start: the first obstacle of each is nearer
};

static const char *const names[] = {"1-leg-up", "2-after-you", "3-heavy-company", "4-tow-rope"};

static const char *path_of(Scratch *scratch, int index)
{
    return scratch_format(scratch, PACK_FOLDER "/%s.tmj", names[index]);
}

static Level *load(const char *path)
{
    Error error;
    Warnings warnings = {0};
    Level *level = map_load_level(path, &warnings, &error);
    if (!level || warnings.count > 0) {
        fail_msg("%s", level ? warnings.items[0].text : error.text);
    }
    return level;
}

SCRATCH_TEST(each_is_as_its_sketch_makes_it_and_two_win_it_with_every_gem_within_par)
{
    World *world = world_create();
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *path = path_of(scratch, i);
        const char *source = scratch_format(scratch, SKETCHES_FOLDER "/%s.txt", names[i]);
        Level *level = load(path);
        Replay proof = {0};
        Error why;
        if (!remake_matches(scratch, source, path, &why) ||
            !level_proof_find(level, path, &proof, &why)) {
            fail_msg("%s: %s", names[i], why.text);
        }
        replay_start(&proof, level, world);
        while (replay_step(&proof, level, world, NULL)) {
            assert_true(hero_is_in_play(&world->heroes[0]) && hero_is_in_play(&world->heroes[1]));
        }
        assert_int_equal(world->progress.crew, 2);
        assert_int_equal(world->progress.gems, 3);
        assert_in_range(world->tick, 1, records_prizes(level, path).par);
        replay_free(&proof);
        level_destroy(level);
    }
    free(world);
}

SCRATCH_TEST(the_solver_alone_gets_nowhere)
{
    for (int i = 0; i < COUNT_OF(names); i++) {
        Level *level = load(path_of(scratch, i));
        SolverOptions options = solver_defaults();
        options.max_nodes = LONE_NODES;
        Error error;
        Solver *solver = solver_create(level, options, &error);
        assert_non_null(solver);
        assert_int_not_equal(solver_run(solver, LONE_NODES + 1), SOLVER_SOLVED);
        Vec gone = vec_subtract(solver_progress(solver).furthest, level->start);
        assert_in_range(int_abs(gone.x), 0, LONE_REACH);
        solver_destroy(solver);
        level_destroy(level);
    }
}

SCRATCH_TEST(the_crew_screen_leads_two_players_into_it)
{
    App *app = rig_open(scratch, SCREEN_CREW, NULL);
    playing_press(app, SDL_SCANCODE_RETURN, "crew");
    rig_tap(app, SDL_SCANCODE_UP);
    rig_tap(app, SDL_SCANCODE_UP);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    assert_string_equal(app_session(app)->name, "1-leg-up");
    assert_int_equal(crew_size(app_session(app)->world), 2);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(each_is_as_its_sketch_makes_it_and_two_win_it_with_every_gem_within_par),
        scratch_unit_test(the_solver_alone_gets_nowhere),
        scratch_unit_test(the_crew_screen_leads_two_players_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
