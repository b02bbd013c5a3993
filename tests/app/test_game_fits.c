// Every screen of the game has room for its text, in every language.
#include <stdlib.h>

#include "../../src/game/screens/race.h"
#include "squall/game/journey.h"
#include "squall/sim/door.h"
#include "support/fit.h"
#include "support/playing.h"

#define LEVELS SOURCE_DIR "/levels/"
#define TWO_HANDS SOURCE_DIR "/assets/packs/two-hands"
#define WATCHED_LEVEL LEVELS "01-castaway.tmj"

enum {
    FIRST_ISLANDS_LEVELS = 5
};

static void draw_badly(App *app, Canvas *canvas)
{
    const Font *font = app->art.text;
    widget_panel(canvas, &app->art, PANEL_WOOD, (Rect){0, 0, 100, 200});
    font_draw(canvas, font, "fits", 10, 10, (TextStyle){0});
    font_draw(canvas, font, "long", 10, 30, (TextStyle){.limit = 10});
    font_draw(canvas, font, "spills", 95, 50, (TextStyle){0});
    font_draw(canvas, font, "one", 10, 70, (TextStyle){0});
    font_draw(canvas, font, "two", 15, 70, (TextStyle){0});
    font_draw(canvas, font, "Donaudampfschiff", 10, 90, (TextStyle){.wrap = 60});
    font_draw(canvas, font, "gone", VIEW_WIDTH - 5, 10, (TextStyle){0});
    font_draw(canvas, font, "under", 10, 150, (TextStyle){0});
    widget_panel(canvas, &app->art, PANEL_WOOD, (Rect){20, 140, 50, 30});
}

SCRATCH_TEST(each_kind_of_misfit_is_noticed)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    fit_look_at(app, draw_badly, NULL);
    char *faults = fit_take_faults();
    assert_null(strstr(faults, "fits"));
    assert_contains(faults, "\"long\" is cut short");
    assert_contains(faults, "\"spills\" crosses the edge");
    assert_contains(faults, "\"two\" runs into one");
    assert_contains(faults, "breaks within a word");
    assert_contains(faults, "\"gone\" is clipped");
    assert_contains(faults, "\"under\" is partly covered");
    free(faults);
    rig_close(app);
}

static void push(App *app, ScreenId screen, const char *path)
{
    app_push(app, screen, (ScreenArguments){.path = path});
    rig_settle(app);
    assert_non_null(app_screen_state(app, screen));
}

// Begins to rebind the action under the cursor, and calls it off.
static void look_at_rebinding(App *app, const char *page)
{
    fit_press(app, "Return");
    fit_await(app, "… 6");
    fit_look(app, phrase_format("rebinding-%s", page).text);
    fit_press(app, "Escape");
}

static void tour_options(App *app)
{
    static const char *const pages[] = {"sound",    "display", "comfort",  "assists",
                                        "keyboard", "pad",     "progress", "language"};
    push(app, SCREEN_OPTIONS, NULL);
    for (int i = 0; i < COUNT_OF(pages); i++) {
        fit_press(app, "Return");
        if (i == 4 || i == 5) {
            look_at_rebinding(app, pages[i]);
            fit_press(app, "Down*10");
        }
        fit_look_after(app, "Down*6", pages[i]);
        fit_press(app, "Escape Down");
    }
    fit_look_after(app, "Down Up*3 Return Return Down", "erase");
}

static void tour_menus(App *app)
{
    fit_open(app, SCREEN_TITLE, NULL, 0);
    fit_look_after(app, "Down*10", "title");
    SDL_Joystick *pad = rig_plug_pad();
    tour_options(app);
    fit_open(app, SCREEN_TITLE, NULL, 0);
    push(app, SCREEN_MAP_PAD, NULL);
    fit_look(app, "map-pad");
    rig_unplug_pad(pad);

    fit_open(app, SCREEN_MY_LEVELS, NULL, 0);
    fit_look_after(app, "Right*3", "no-levels");
    fit_open(app, SCREEN_OLD_ISLANDS, NULL, 0);
    fit_look(app, "old-islands");
    fit_open(app, SCREEN_REPLAYS, NULL, 0);
    fit_look(app, "no-replays");
    push(app, SCREEN_KEEP, TWO_HANDS);
    fit_look_after(app, "Down*2", "keep");
    fit_open(app, SCREEN_LEVEL_LIST, TWO_HANDS, 0);
    fit_await(app, tr_context(LEVEL_CONTEXT, "Tow Rope"));
    fit_look_after(app, "Down*5", "level-list");
}

SCRATCH_TEST(the_menus_fit)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    fit_in_each_language(app, tour_menus);
    rig_close(app);
}

static void tour_galleries(App *app)
{
    fit_open(app, SCREEN_MY_LEVELS, NULL, 0);
    fit_await(app, "0:03");
    fit_look_after(app, "Right*3", "my-levels");
    fit_look_after(app, "Return", "rename");
    fit_open(app, SCREEN_REPLAYS, NULL, 0);
    fit_await(app, tr_context(LEVEL_CONTEXT, "Castaway"));
    fit_look_after(app, "Down Right*2", "replays");
}

SCRATCH_TEST(the_galleries_fit)
{
    playing_write_dash(scratch, USER_FOLDER "/levels/dash.tmj", ".@.G.X.");
    scratch_copy(scratch, LEVELS "01-castaway.replay",
                 USER_FOLDER "/replays/2026-12-25-135547-castaway-won.replay");
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    fit_in_each_language(app, tour_galleries);
    rig_close(app);
}

static void read_story(App *app, const Campaign *campaign, StoryPart part, int level)
{
    static const ScreenId screens[] = {SCREEN_OPENING, SCREEN_STORY, SCREEN_STORY, SCREEN_ENDING};
    char path[FILE_PATH_SIZE];
    int pages = journey_story(campaign, part, level)->count;
    if (pages > 0) {
        fit_open(app, screens[part], campaign_level_path(campaign, level, path), (int)part);
    }
    for (int page = 0; page < pages; page++) {
        rig_unseen_ticks(app, 3 * TICKS_PER_SECOND);
        fit_look(app, phrase_format("story-%d-%d-%d", part, level, page).text);
        if (page + 1 < pages) {
            fit_press(app, "Return");
        }
    }
}

static void tour_campaign(App *app)
{
    Campaign campaign = playing_campaign(app, "");
    read_story(app, &campaign, STORY_OPENING, 0);
    read_story(app, &campaign, STORY_ENDING, 0);
    for (int level = 0; level < campaign.pack->level_count; level++) {
        read_story(app, &campaign, STORY_BEFORE, level);
        read_story(app, &campaign, STORY_AFTER, level);
    }
    campaign_close(&campaign);
    fit_open(app, SCREEN_CHART, WATCHED_LEVEL, 0);
    fit_await(app, "1:39");
    fit_look(app, "chart");
    fit_press(app, "Up");
    fit_await(app, tr_context(LEVEL_CONTEXT, "Spindrift"));
    fit_look(app, "chart-locked");

    fit_open(app, SCREEN_TIMES, WATCHED_LEVEL, 0);
    fit_look_after(app, "Down*3", "times");
    fit_open(app, SCREEN_CREDITS, NULL, 0);
    fit_let_text_scroll(true);
    for (int i = 0; i < 3; i++) {
        fit_look(app, phrase_format("credits-%d", i).text);
        rig_unseen_ticks(app, 8 * TICKS_PER_SECOND);
    }
    fit_let_text_scroll(false);
}

static void win_first_island(App *app)
{
    Campaign campaign = playing_campaign(app, "");
    Record best = {true, {true, true, true, true}, 99 * TICKS_PER_SECOND, .coins = 20};
    for (int level = 0; level < FIRST_ISLANDS_LEVELS; level++) {
        RecordKeys keys = campaign_keys(&campaign, level, 1);
        save_improve(&app->profile.save, keys.level.text, best);
        save_improve(&app->profile.save, keys.time.text, best);
    }
    campaign_close(&campaign);
}

SCRATCH_TEST(the_campaign_fits)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    win_first_island(app);
    fit_in_each_language(app, tour_campaign);
    rig_close(app);
}

static void warp_to(App *app, KindId kind, int nth)
{
    const Level *level = app_session(app)->level;
    Vec feet = box_feet(level->placements[level->by_kind[kind].items[nth]].box);
    rig_execute(
        app, phrase_format("warp %d %d", feet.x / FIXED_ONE - 6, (feet.y - HERO_HEIGHT) / FIXED_ONE)
                 .text);
    rig_ticks(app, TICKS_PER_SECOND / 2);
}

static void tour_harbour(App *app)
{
    for (int door = 0; door < app_session(app)->level->by_kind[KIND_DOOR].count; door++) {
        warp_to(app, KIND_DOOR, door);
        fit_look(app, phrase_format("door-%d", door).text);
    }
    push(app, SCREEN_OUTFITS, NULL);
    fit_look_after(app, "Down*8", "outfits");
    fit_press(app, "Escape");
    const Level *level = app_session(app)->level;
    for (int i = 0; i < level->by_kind[KIND_DOOR].count; i++) {
        Door door = door_at(level, i);
        if (door.choices[0]) {
            push(app, SCREEN_TUNES, door.choices);
            fit_look_after(app, "Down*10", "tunes");
            fit_press(app, "Escape");
        }
    }
}

SCRATCH_TEST(the_harbour_fits)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    win_first_island(app);
    app->view_options.dialogue = DIALOGUE_NONE;
    fit_open(app, SCREEN_HUB, NULL, 0);
    fit_let_text_scroll(true); // the far doors' prices
    fit_in_each_language(app, tour_harbour);
    fit_let_text_scroll(false);
    rig_close(app);
}

static void tour_level(App *app)
{
    fit_open(app, SCREEN_PLAY, WATCHED_LEVEL, SCREEN_TITLE);
    fit_look(app, "title-card");
    rig_unseen_ticks(app, 3 * TICKS_PER_SECOND);
    rig_key(SDL_SCANCODE_BACKSPACE, true);
    rig_ticks(app, TICKS_PER_SECOND / 2);
    fit_look(app, "start-over");
    rig_key(SDL_SCANCODE_BACKSPACE, false);
    rig_execute(app, "pause on");
    fit_look(app, "time-tools");
    fit_look_after(app, "F7 Escape Down*7", "pause");
    fit_press(app, "Escape");
    warp_to(app, KIND_SIGN, 0);
    fit_look(app, "sign");
    warp_to(app, KIND_EXIT, 0);
    rig_unseen_ticks(app, 10 * TICKS_PER_SECOND);
    assert_string_equal(rig_screen_name(app), "results");
    rig_unseen_ticks(app, 3 * TICKS_PER_SECOND);
    fit_look(app, "results");
}

SCRATCH_TEST(a_level_fits_from_its_title_to_its_results)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    fit_in_each_language(app, tour_level);
    rig_close(app);
}

SCRATCH_TEST(the_replay_viewer_fits_round_a_duel)
{
    App *app = rig_open(scratch, SCREEN_REPLAY, LEVELS "10-captain-starch.captain.replay");
    rig_unseen_ticks(app, 15 * TICKS_PER_SECOND);
    fit_in_each_language_as_it_is(app, "replay");
    rig_close(app);
}

SCRATCH_TEST(the_word_that_he_is_seen_fits_beside_the_timer)
{
    App *app = rig_open(scratch, SCREEN_PLAY, LEVELS "06-night-watch.tmj");
    app->view_options.timer = true;
    rig_unseen_ticks(app, 3 * TICKS_PER_SECOND);
    app_session(app)->world->progress.seen = 1;
    fit_await(app, "Seen!");
    fit_in_each_language_as_it_is(app, "seen");
    rig_close(app);
}

SCRATCH_TEST(a_scene_fits)
{
    scratch_write(scratch, "talk.txt",
                  "rules 2\nmap\n........\n........\n.@.....X\n########\nend\n"
                  "actor talker 3,2 who=starch near=40 scene=true\n> Halt.\n");
    assert_int_equal(run_squall(scratch, "sketch", "talk.txt", "-o", "talk.tmj").status, 0);
    App *app = rig_open(scratch, SCREEN_PLAY, scratch_path(scratch, "talk.tmj"));
    rig_ticks(app, 2 * TICKS_PER_SECOND);
    fit_await(app, "Captain Starch");
    fit_in_each_language_as_it_is(app, "scene");
    rig_close(app);
}

static void tour_race(App *app)
{
    fit_open(app, SCREEN_RACE, NULL, 0);
    fit_await(app, tr_context(LEVEL_CONTEXT, "Cloudburst"));
    fit_look_after(app, "Down*3", "race");

    Race *race = race_screen_race(app);
    for (race->won = 0; race->won < race->count; race->won++) {
        race->banked += 5 * 60 * TICKS_PER_SECOND;
        race->splits[race->won] = race->banked;
        race->best[race->won] = race->banked - 99 * TICKS_PER_SECOND;
    }
    race->is_fair = true;
    fit_look(app, "race-finished");
    race->best[race->count - 1] = race->banked + 1;
    fit_look(app, "race-best");
    race->is_fair = false;
    fit_look(app, "race-unfair");
}

SCRATCH_TEST(a_race_fits)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    win_first_island(app);
    fit_in_each_language(app, tour_race);
    app->view_options.timer = true;
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    rig_ticks(app, TICKS_PER_SECOND / 2);
    fit_in_each_language_as_it_is(app, "racing");
    rig_close(app);
}

static void tour_crew(App *app)
{
    fit_open(app, SCREEN_PLAY, TWO_HANDS "/1-leg-up.tmj", SCREEN_TITLE);
    fit_look(app, "crew-needed");
    rig_unseen_ticks(app, 3 * TICKS_PER_SECOND);
    fit_look_after(app, "Right F1", "crew-keys");
    SDL_Joystick *pad = rig_plug_pad();
    rig_frames(app, 1);
    rig_work_pad(app, pad, "S");
    rig_unplug_pad(pad);
    rig_frames(app, 2);
    fit_look_after(app, "Down*8", "unplugged");
    push(app, SCREEN_CREW, NULL);
    fit_look_after(app, "Down*6", "crew");
    fit_press(app, "Escape");
    push(app, SCREEN_CREW, NULL);
    fit_press(app, "Down*2 Return");
    look_at_rebinding(app, "crew");
    fit_press(app, "Escape");
    for (int seat = 1; seat < MAX_SEATS; seat++) {
        app_drop_out(app, seat);
    }
    fit_look_after(app, "Down*6", "crew-alone");
}

SCRATCH_TEST(the_crews_screens_fit)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    fit_in_each_language(app, tour_crew);
    rig_close(app);
}

SCRATCH_TEST(the_note_that_a_level_has_one_hero_fits)
{
    scratch_write(scratch, "old.txt", "rules 1\nmap\n........\n.@.....X\n########\nend\n");
    assert_int_equal(run_squall(scratch, "sketch", "old.txt", "-o", "old.tmj").status, 0);
    App *app = rig_open(scratch, SCREEN_CREW, NULL);
    fit_press(app, "Return");
    fit_open(app, SCREEN_PLAY, scratch_path(scratch, "old.tmj"), SCREEN_TITLE);
    fit_await(app, "This level has one hero");
    fit_in_each_language_as_it_is(app, "one-hero");
    rig_close(app);
}

static void tour_dance(App *app)
{
    fit_look_after(app, "Down*2 Right*3 Down Right*2 Down", "dance");
}

SCRATCH_TEST(rain_dance_fits)
{
    App *app = rig_open(scratch, SCREEN_RAIN_DANCE, NULL);
    fit_in_each_language(app, tour_dance);
    fit_press(app, "Return");
    rig_ticks(app, TICKS_PER_SECOND);
    fit_in_each_language_as_it_is(app, "dancing");
    rig_unseen_ticks(app, 100 * TICKS_PER_SECOND);
    fit_in_each_language_as_it_is(app, "danced");
    rig_close(app);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(each_kind_of_misfit_is_noticed),
        scratch_unit_test(the_menus_fit),
        scratch_unit_test(the_galleries_fit),
        scratch_unit_test(the_campaign_fits),
        scratch_unit_test(the_harbour_fits),
        scratch_unit_test(a_level_fits_from_its_title_to_its_results),
        scratch_unit_test(the_replay_viewer_fits_round_a_duel),
        scratch_unit_test(the_word_that_he_is_seen_fits_beside_the_timer),
        scratch_unit_test(a_scene_fits),
        scratch_unit_test(a_race_fits),
        scratch_unit_test(the_crews_screens_fit),
        scratch_unit_test(the_note_that_a_level_has_one_hero_fits),
        scratch_unit_test(rain_dance_fits),
    };
    cmocka_set_test_filter(count > 1 ? arguments[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
