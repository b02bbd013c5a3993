#include <stdlib.h>

#include "squall/formats/map_level.h"
#include "squall/formats/script.h"
#include "squall/game/previews.h"
#include "squall/game/rain_dance.h"
#include "squall/game/voyage.h"

#include "support/process.h"
#include "support/rig.h"

enum {
    DODGE_TICKS = 24,
    FORESIGHT_TICKS = 3 * TICKS_PER_SECOND,
    HEART_WORTH = 200, // points
    NO_DODGE = -1,
};

typedef struct {
    Level *level;
    World *world;
    int job; // the place among the barrels of the one being seen to
    Script inputs;
} Round;

static Round round_start_on(int deck, int storm)
{
    char path[FILE_PATH_SIZE];
    path_join(path, SOURCE_DIR "/assets", rain_dance_deck(deck)->level);
    Error error;
    Round round = {.level = map_load_level(path, NULL, &error), .world = world_create()};
    assert_non_null(round.level);
    Variables variables = variables_default();
    variables.values[VARIABLE_STORM] = storm;
    world_start(round.world, round.level, &variables, FROM_START);
    return round;
}

static Round round_start(void)
{
    return round_start_on(0, 0);
}

static void round_free(Round *round)
{
    script_free(&round->inputs);
    level_destroy(round->level);
    free(round->world);
}

static void round_step(Round *round, int32_t buttons)
{
    script_append(&round->inputs, (Input){.buttons = buttons}, 1);
    world_step(round->world, round->level, (Input){.buttons = buttons}, NULL);
}

static int middle_of(const Round *round, int index)
{
    return fixed_floor(box_centre(round->world->actors[index].body.box).x);
}

static int way_to_rain(const Round *round, int barrel)
{
    IndexList rains = round->level->by_kind[KIND_RAIN];
    int nearest = INT32_MAX;
    for (int i = 0; i < rains.count; i++) {
        int way = middle_of(round, rains.items[i]) - middle_of(round, barrel);
        nearest = int_abs(way) < int_abs(nearest) ? way : nearest;
    }
    return nearest;
}

// A plain dancer, who sees to each barrel in turn: tips it if it is full, and then pushes or pulls
// it under the nearest cloud. He never looks where the clouds are going.
static int32_t choose_buttons(Round *round)
{
    const Body *hero = &round->world->heroes[0].body;
    int barrel = round->level->by_kind[KIND_BARREL].items[round->job];
    ActorReport report = actor_describe(round->world, round->level, barrel);
    int way = way_to_rain(round, barrel);
    int gap = middle_of(round, barrel) - fixed_floor(box_centre(hero->box).x);
    bool is_full = report.fill == report.capacity;
    bool is_beside = int_abs(gap) >= 14 && int_abs(gap) <= 16 && hero->grounded &&
                     box_bottom(hero->box) == box_bottom(round->world->actors[barrel].body.box);
    if (!is_full && int_abs(way) <= 8) {
        round->job = (round->job + 1) % DANCE_BARRELS;
        return 0;
    }
    if (is_beside && is_full) {
        return round->world->buttons[0] & BUTTON_USE ? 0 : BUTTON_USE;
    }
    if (is_beside) {
        return (way > 0 ? BUTTON_RIGHT : BUTTON_LEFT) | (way * gap < 0 ? BUTTON_DOWN : 0);
    }
    int heading = int_abs(gap) < 14 ? round->world->heroes[0].facing : gap;
    bool jumps = hero->grounded ? hero->hit_x != 0 && !(round->world->buttons[0] & BUTTON_JUMP)
                                : hero->velocity.y < -PIXELS(3);
    return (heading > 0 ? BUTTON_RIGHT : BUTTON_LEFT) | (jumps ? BUTTON_JUMP : 0);
}

// Holds `dodge` for a moment unless it is NO_DODGE, and otherwise dances.
static void dance_for(Round *round, int32_t dodge, int ticks)
{
    for (int i = 0; i < ticks && !dance_is_over(round->world); i++) {
        round_step(round, dodge != NO_DODGE && i < DODGE_TICKS ? dodge : choose_buttons(round));
    }
}

static int foresee(const Round *round, int job, int32_t dodge)
{
    Round trial = {round->level, world_create(), .job = job};
    world_copy(trial.world, round->world);
    dance_for(&trial, dodge, FORESIGHT_TICKS);
    int worth = dance_score(trial.world) + HEART_WORTH * trial.world->heroes[0].hearts;
    script_free(&trial.inputs);
    free(trial.world);
    return worth;
}

// One who has learnt the storm: he knows which barrel will pay best, and when to dodge a ball.
static void dance_well(Round *round)
{
    static const int32_t dodges[] = {NO_DODGE, BUTTON_JUMP, 0};
    int best = -1;
    int best_job = 0;
    int32_t best_dodge = NO_DODGE;
    for (int i = 0; i < COUNT_OF(dodges) * DANCE_BARRELS; i++) {
        int job = (round->job + i) % DANCE_BARRELS;
        int worth = foresee(round, job, dodges[i / DANCE_BARRELS]);
        if (worth > best) {
            best = worth;
            best_job = job;
            best_dodge = dodges[i / DANCE_BARRELS];
        }
    }
    round->job = best_job;
    dance_for(round, best_dodge, FORESIGHT_TICKS / 2);
}

static Round play_round(void (*dancer)(Round *round))
{
    Round round = round_start();
    while (!dance_is_over(round.world)) {
        dancer(&round);
    }
    return round;
}

static void stand_still(Round *round)
{
    round_step(round, 0);
}

static void dance_plainly(Round *round)
{
    round_step(round, choose_buttons(round));
}

TEST(the_top_rank_can_be_reached_but_not_by_standing_still)
{
    Round still = play_round(stand_still);
    Round lively = play_round(dance_well);
    assert_between(dance_score(still.world), 0, DANCE_TOP_RANK / 10);
    assert_between(dance_score(lively.world), DANCE_TOP_RANK, INT32_MAX);
    round_free(&still);
    round_free(&lively);
}

static int score_of(int deck, int storm, const Script *script)
{
    Round round = round_start_on(deck, storm);
    while (!dance_is_over(round.world)) {
        round_step(&round, script_input_at(script, round.world->tick).buttons);
    }
    int score = dance_score(round.world);
    round_free(&round);
    return score;
}

TEST(so_it_is_on_the_other_decks_by_a_recorded_dance)
{
    static const char *const dances[DANCE_DECKS] = {
        [1] = SOURCE_DIR "/tests/app/dances/narrows.input",
        [2] = SOURCE_DIR "/tests/app/dances/dry-dock.input",
    };
    for (int deck = 1; deck < DANCE_DECKS; deck++) {
        Script script = {0};
        assert_between(score_of(deck, 0, &script), 0, DANCE_TOP_RANK / 4);
        assert_true(script_load(&script, dances[deck], &(Error){0}));
        assert_between(score_of(deck, 0, &script), DANCE_TOP_RANK, INT32_MAX);
        script_free(&script);
    }
}

TEST(the_cannons_reach_a_hero_who_stands_still_between_the_outer_barrels)
{
    for (int x = 160; x <= 480; x += 40) {
        Round round = round_start();
        Error error;
        Change warp = {.type = CHANGE_WARP, .place = {PIXELS(x), round.level->start.y}};
        assert_true(world_change(round.world, round.level, warp, &error));
        int hearts = round.world->heroes[0].hearts;
        while (!dance_is_over(round.world) && round.world->heroes[0].hearts == hearts) {
            round_step(&round, 0);
        }
        if (dance_is_over(round.world)) {
            fail_msg("he is safe at x %d", x);
        }
        assert_true(round.world->tick > DANCE_TICKS / 3);
        round_free(&round);
    }
}

TEST(drops_score_by_the_barrels_catching_and_poured_water_scores_nothing)
{
    Round round = round_start();
    World *world = round.world;
    const int *barrels = round.level->by_kind[KIND_BARREL].items;
    const Vec places[DANCE_BARRELS] = {{PIXELS(100), 0}, {PIXELS(200), 0}, {PIXELS(300), 0}};
    for (int i = 0; i < DANCE_BARRELS; i++) {
        dance_note_catch(world, round.level, barrels[i], places[i]);
    }
    assert_int_equal(dance_score(world), 1 + 2 + 3);
    dance_note_tip(world, round.level, barrels[0], places[1], false);
    dance_note_catch(world, round.level, barrels[1], places[1]);
    assert_int_equal(dance_score(world), 6);
    dance_note_catch(world, round.level, barrels[2], places[2]);
    assert_int_equal(dance_score(world), 9);

    dance_note_tip(world, round.level, barrels[2], places[2], true);
    assert_int_equal(dance_score(world), 9 + 2 * DANCE_TIP_POINTS);
    dance_note_smash(world, round.level, barrels[1]);
    dance_note_tip(world, round.level, barrels[1], places[1], true);
    assert_int_equal(dance_score(world), 9 + 2 * DANCE_TIP_POINTS);
    round_free(&round);
}

static App *begin_dancing(Scratch *scratch, const Script *pilot)
{
    App *app = rig_open(scratch, SCREEN_RAIN_DANCE, NULL);
    app_session(app)->pilot = pilot;
    rig_tap(app, SDL_SCANCODE_RETURN);
    return app;
}

SCRATCH_TEST(the_screen_gives_the_same_score_for_the_same_input_and_saves_the_best)
{
    Round round = play_round(dance_plainly);
    App *app = begin_dancing(scratch, &round.inputs);
    rig_unseen_ticks(app, DANCE_TICKS + 5 * TICKS_PER_SECOND);
    rig_close(app);

    Save save = {0};
    save_read(&save, scratch_path(scratch, USER_FOLDER), NULL);
    assert_int_equal(save_find(&save, rain_dance_key(0, 0).text).score, dance_score(round.world));
    save_free(&save);
    round_free(&round);
}

SCRATCH_TEST(the_days_storm_has_its_own_showers_and_record_and_its_replay_verifies)
{
    App *app = rig_open(scratch, SCREEN_RAIN_DANCE, NULL);
    const SDL_Scancode keys[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                 SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN,  SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(app, keys[i]);
    }
    int storm = app_session(app)->storm;
    assert_between(storm, 20000101, voyage_today());
    rig_unseen_ticks(app, DANCE_TICKS + 5 * TICKS_PER_SECOND);

    const Script stillness = {0};
    int score = save_find(&app->profile.save, rain_dance_key(1, storm).text).score;
    assert_int_equal(score, score_of(1, storm, &stillness));
    assert_int_equal(save_find(&app->profile.save, rain_dance_key(1, 0).text).score, 0);
    assert_int_not_equal(score_of(1, 20260101, &stillness), score_of(1, 20260102, &stillness));

    const char *path = scratch_path(scratch, "day.replay");
    Error error;
    assert_true(session_save_run(app_session(app), path, &error));
    assert_int_equal(run_squall(scratch, "replay", path, "--verify").status, 0);
    rig_close(app);
}

static FilePreview preview_run(Scratch *scratch, App *app, const char *name)
{
    const char *path = scratch_path(scratch, name);
    assert_true(session_save_run(app_session(app), path, &(Error){0}));
    Previews *previews = previews_create(&app->paths, PREVIEW_FACTS);
    while (!previews_find(previews, path)) {
        previews_update(previews);
        SDL_Delay(1);
    }
    FilePreview preview = *previews_find(previews, path);
    previews_destroy(previews);
    return preview;
}

SCRATCH_TEST(the_list_of_replays_gives_the_score_of_a_round_that_was_finished)
{
    Round round = play_round(dance_plainly);
    App *app = begin_dancing(scratch, &round.inputs);
    rig_unseen_ticks(app, 10 * TICKS_PER_SECOND);
    assert_false(preview_run(scratch, app, "left.replay").is_scored);
    rig_unseen_ticks(app, 2 * DANCE_TICKS);
    FilePreview finished = preview_run(scratch, app, "finished.replay");
    assert_true(finished.is_scored && finished.score > 0);
    assert_int_equal(finished.score, dance_score(round.world));
    rig_close(app);
    round_free(&round);
}

SCRATCH_TEST(rewinding_takes_the_score_back_too)
{
    Round round = play_round(dance_plainly);
    App *app = begin_dancing(scratch, &round.inputs);
    Session *session = app_session(app);
    rig_unseen_ticks(app, 10 * TICKS_PER_SECOND);
    int tick = session->world->tick;
    int score = dance_score(session->world);
    rig_unseen_ticks(app, 10 * TICKS_PER_SECOND);
    assert_between(score, 1, dance_score(session->world) - 1);
    session_seek(session, tick);
    assert_int_equal(dance_score(session->world), score);
    rig_close(app);
    round_free(&round);
}

SCRATCH_TEST(the_pause_menu_offers_no_checkpoint_nor_does_the_restart_key)
{
    Round round = play_round(dance_plainly);
    App *app = begin_dancing(scratch, &round.inputs);
    Session *session = app_session(app);
    rig_unseen_ticks(app, 10 * TICKS_PER_SECOND);
    assert_true(dance_score(session->world) > 0);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_tap(app, SDL_SCANCODE_DOWN);
    rig_tap(app, SDL_SCANCODE_DOWN);
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_string_equal(rig_screen_name(app), "options"); // after Resume and Start over
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_tap(app, SDL_SCANCODE_ESCAPE);

    session->pilot = NULL;
    rig_tap(app, SDL_SCANCODE_BACKSPACE);
    rig_unseen_ticks(app, 10);
    assert_int_equal(session->world->clock, session->world->tick); // he has not respawned
    assert_int_equal(save_find(&app->profile.save, rain_dance_key(0, 0).text).score, 0);
    rig_close(app);
    round_free(&round);
}

SCRATCH_TEST(a_race_against_a_round_has_no_restart_key_and_stops_when_the_round_does)
{
    App *app = begin_dancing(scratch, NULL);
    rig_unseen_ticks(app, TICKS_PER_SECOND);
    const char *path = scratch_path(scratch, "round.replay");
    Error error;
    assert_true(session_save_run(app_session(app), path, &error));
    rig_close(app);

    app = rig_open(scratch, SCREEN_PLAY, path);
    const World *world = app_session(app)->world;
    rig_unseen_ticks(app, 10);
    rig_tap(app, SDL_SCANCODE_BACKSPACE);
    rig_unseen_ticks(app, 10);
    assert_int_equal(world->clock, world->tick);
    rig_unseen_ticks(app, DANCE_TICKS);
    rig_settle(app);
    assert_true(dance_is_over(world));
    assert_string_equal(rig_screen_name(app), "pause");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_rank_can_be_reached_but_not_by_standing_still),
        cmocka_unit_test(so_it_is_on_the_other_decks_by_a_recorded_dance),
        cmocka_unit_test(the_cannons_reach_a_hero_who_stands_still_between_the_outer_barrels),
        cmocka_unit_test(drops_score_by_the_barrels_catching_and_poured_water_scores_nothing),
        scratch_unit_test(the_screen_gives_the_same_score_for_the_same_input_and_saves_the_best),
        scratch_unit_test(the_days_storm_has_its_own_showers_and_record_and_its_replay_verifies),
        scratch_unit_test(the_list_of_replays_gives_the_score_of_a_round_that_was_finished),
        scratch_unit_test(rewinding_takes_the_score_back_too),
        scratch_unit_test(the_pause_menu_offers_no_checkpoint_nor_does_the_restart_key),
        scratch_unit_test(a_race_against_a_round_has_no_restart_key_and_stops_when_the_round_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
