// Generated levels, from the command and from the library, against the catalogue of seeds.
// With --refresh, this writes the catalogue afresh instead.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/search/generator.h"
#include "squall/search/solver.h"
#include "support/process.h"

#define ASSETS SOURCE_DIR "/assets"
#define CATALOGUE SOURCE_DIR "/tests/search/catalogue.txt"

enum {
    ENTRY_SIZE = 512
};

static const Recipe catalogued[] = {
    {.seed = 1, .difficulty = 1},
    {.seed = 2, .difficulty = 3, .theme = "cave", .shape = SHAPE_PIT},
    {.seed = 3, .difficulty = 2, .theme = "parch", .shape = SHAPE_TOWER},
    {.seed = INT64_MAX, .difficulty = 5, .theme = "fort", .shape = SHAPE_HEIST},
};

static Generator *generate(Recipe recipe)
{
    Error error;
    Generator *generator = generator_create(ASSETS, recipe, &error);
    if (!generator || !generator_finish(generator, &error)) {
        fail_msg("%s", error.text);
    }
    return generator;
}

static void describe(Recipe recipe, const Generated *made, char entry[ENTRY_SIZE])
{
    char level[HASH_TEXT_SIZE];
    hash_format(made->level->hash, level);
    snprintf(entry, ENTRY_SIZE, "seed %llu, difficulty %d: level %s, \"%s\": %s\n",
             (unsigned long long)recipe.seed, recipe.difficulty, level, made->title, made->route);
}

static void assert_holding_does_not_win(const Level *level, int ticks, Button way)
{
    World *world = world_create();
    world_start(world, level, NULL, FROM_START);
    for (int i = 0; i < ticks; i++) {
        int32_t mashed = i % 30 < 20 ? BUTTON_JUMP : 0;
        world_step(world, level, (Input){.buttons = (int32_t)way | mashed}, NULL);
    }
    assert_false(world->won);
    free(world);
}

// Returns whether it swings.
static bool assert_proof_spends_nothing(const Generated *made)
{
    bool swings = false;
    World *world = world_create();
    replay_start(made->proof, made->level, world);
    while (replay_step(made->proof, made->level, world, NULL)) {
        assert_int_equal(world->heroes[0].hearts, HERO_HEARTS);
        swings |= world->heroes[0].animation == ANIMATION_SWING;
    }
    assert_true(world->won);
    assert_false(world->progress.moves & MOVE_FIRE);
    free(world);
    return swings;
}

SCRATCH_TEST(the_catalogued_seeds_give_the_same_proved_levels)
{
    const char *catalogue = scratch_read(scratch, CATALOGUE);
    for (int i = 0; i < COUNT_OF(catalogued); i++) {
        Generator *generator = generate(catalogued[i]);
        const Generated *made = generator_result(generator);
        char entry[ENTRY_SIZE];
        describe(catalogued[i], made, entry);
        if (!strstr(catalogue, entry)) {
            fail_msg("not in the catalogue: %sIf that is meant, run test_generator --refresh",
                     entry);
        }

        Error error;
        int ticks = made->proof->inputs.ticks;
        assert_true(solver_accepts(made->level, solver_defaults(), made->proof, &error));
        assert_between(made->level->settings[LEVEL_PAR].number / FIXED_ONE * TICKS_PER_SECOND,
                       ticks * 3 / 2, ticks * 5 / 2);
        assert_int_equal(made->level->rules->number, 2);
        assert_true(assert_proof_spends_nothing(made));
        assert_holding_does_not_win(made->level, 2 * ticks, BUTTON_LEFT);
        assert_holding_does_not_win(made->level, 2 * ticks, BUTTON_RIGHT);
        generator_destroy(generator);
    }
}

SCRATCH_TEST(the_command_writes_a_level_that_stands_alone_with_its_proof)
{
    Outcome made = run_squall(scratch, "generate", "--seed", "1", "--difficulty", "1", "-o",
                              "new/folder/isle.tmj");
    assert_int_equal(made.status, 0);
    assert_string_equal(made.err, "");
    assert_contains(made.out, "route: ");
    assert_int_equal(rename(scratch_path(scratch, "new/folder"), scratch_path(scratch, "moved")),
                     0);

    Outcome checked = run_squall(scratch, "check", "moved/isle.tmj");
    assert_int_equal(checked.status, 0);
    assert_string_equal(checked.err, "");
    Outcome verified = run_squall(scratch, "replay", "moved/isle.tmj.replay", "--verify");
    assert_int_equal(verified.status, 0);
    assert_contains(verified.out, "\"result\":\"won\"");

    Error error;
    Generator *again = generate(catalogued[0]);
    assert_true(generator_write(again, scratch_path(scratch, "again/isle.tmj"), &error));
    assert_string_equal(scratch_read(scratch, "again/isle.tmj"),
                        scratch_read(scratch, "moved/isle.tmj"));
    assert_string_equal(scratch_read(scratch, "again/isle.tmj.replay"),
                        scratch_read(scratch, "moved/isle.tmj.replay"));

    scratch_write(scratch, "file", "");
    assert_false(generator_write(again, scratch_path(scratch, "file/isle.tmj"), &error));
    assert_contains(error.text, "file");
    generator_destroy(again);
}

SCRATCH_TEST(bad_usage_is_named_and_writes_nothing)
{
    static const char *const cases[][2] = {
        {"--difficulty", "0"}, {"--difficulty", "6"}, {"--theme", "none"}, {"--theme", "moon"},
        {"--shape", "blob"},   {"--seed", "-1"},      {"--seed", "1.5"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome =
            run_squall(scratch, "generate", "--seed", "1", "-o", "a.tmj", cases[i][0], cases[i][1]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, cases[i][0]);
    }
    assert_false(scratch_exists(scratch, "a.tmj"));
}

static int refresh(void)
{
    char text[COUNT_OF(catalogued) * ENTRY_SIZE] = "";
    for (int i = 0; i < COUNT_OF(catalogued); i++) {
        Generator *generator = generate(catalogued[i]);
        describe(catalogued[i], generator_result(generator), text + strlen(text));
        generator_destroy(generator);
    }
    Error error;
    if (!file_write(CATALOGUE, FILE_TEXT, text, strlen(text), &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

int main(int count, char **arguments)
{
    if (count > 1 && strcmp(arguments[1], "--refresh") == 0) {
        return refresh();
    }
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_catalogued_seeds_give_the_same_proved_levels),
        scratch_unit_test(the_command_writes_a_level_that_stands_alone_with_its_proof),
        scratch_unit_test(bad_usage_is_named_and_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
