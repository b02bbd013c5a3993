// Any pack, through the same screens as the campaign.
#include <stdio.h>
#include <string.h>

#include "support/playing.h"

// Levels one, two and gem, with `members` added to its pack.json. Returns its folder.
static const char *write_pack(Scratch *scratch, const char *folder, const char *members)
{
    const char *one =
        playing_write_dash(scratch, scratch_format(scratch, "%s/1-one.tmj", folder), ".@.G..X.");
    scratch_copy(scratch, one, scratch_format(scratch, "%s/2-two.tmj", folder));
    scratch_copy(scratch, one, scratch_format(scratch, "%s/gem.tmj", folder));
    scratch_write(scratch, scratch_format(scratch, "%s/pack.json", folder),
                  scratch_format(scratch,
                                 "{\"format\": 1, \"title\": \"The Reef\", %s, \"levels\": "
                                 "[\"1-one.tmj\", \"gem.tmj\", \"2-two.tmj\"]}",
                                 members));
    return scratch_path(scratch, folder);
}

#define REEF                                                                                    \
    "\"id\": \"reef\", \"author\": \"Ann\", "                                                   \
    "\"islands\": [{\"title\": \"Reef\", \"levels\": [\"one\", \"two\"], \"bonus\": {\"gem\": " \
    "2}}]"

static void assert_playing(const App *app, const char *name)
{
    assert_string_equal(rig_screen_name(app), "play");
    assert_string_equal(app_session(app)->name, name);
}

SCRATCH_TEST(levels_chain_through_their_pages_to_the_ending_and_gems_open_the_bonus)
{
    const char *pack = write_pack(
        scratch, "reef",
        REEF
        ", \"story\": {\"opening\": [{\"text\": \"%s%n\"}], \"ending\": [{\"text\": \"End.\"}],"
        "\"after\": {\"one\": [{\"text\": \"After.\", \"image\": \"gone.png\"}]},"
        "\"before\": {\"two\": [{\"image\": \"pictures/logo.png\"}]}}");
    App *app = rig_open(scratch, SCREEN_OPEN_PACK, pack);
    assert_string_equal(rig_screen_name(app), "opening");
    playing_press(app, SDL_SCANCODE_ESCAPE, "play");
    playing_dash(app, 0);
    playing_press(app, SDL_SCANCODE_RETURN, "story");
    assert_contains(rig_last_line(app), "gone.png");
    playing_press(app, SDL_SCANCODE_ESCAPE, "story");
    playing_press(app, SDL_SCANCODE_ESCAPE, "play");
    assert_playing(app, "2-two");

    rig_drop_file(app, pack);
    rig_tap(app, SDL_SCANCODE_UP);
    playing_press(app, SDL_SCANCODE_RETURN, "level_list"); // one gem is not enough
    rig_tap(app, SDL_SCANCODE_DOWN);
    playing_press(app, SDL_SCANCODE_RETURN, "play"); // its page is not shown twice
    playing_dash(app, 0);
    playing_press(app, SDL_SCANCODE_RETURN, "ending");
    playing_press(app, SDL_SCANCODE_ESCAPE, "credits");
    playing_press(app, SDL_SCANCODE_RETURN, "title");

    rig_drop_file(app, scratch_path(scratch, "reef/pack.json"));
    rig_tap(app, SDL_SCANCODE_UP);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    assert_playing(app, "gem");
    playing_dash(app, 0);
    playing_press(app, SDL_SCANCODE_RETURN, "level_list");
    rig_close(app);
}

SCRATCH_TEST(a_long_page_is_shown_a_few_lines_at_a_time)
{
    const char *text = "";
    for (int line = 0; line < 7; line++) {
        text = scratch_format(scratch, "%sLine %d.\\n", text, line);
    }
    const char *pack = write_pack(
        scratch, "reef",
        scratch_format(scratch,
                       "%s, \"story\": {\"opening\": [{\"image\": \"pictures/logo.png\", "
                       "\"text\": \"%s\"}]}",
                       REEF, text));
    App *app = rig_open(scratch, SCREEN_OPEN_PACK, pack);
    for (int press = 1; press < 6; press++) { // one to write three lines, and one to go on
        playing_press(app, SDL_SCANCODE_RETURN, "opening");
    }
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    rig_close(app);
}

SCRATCH_TEST(records_are_a_packs_own_whatever_id_it_takes_and_outlast_an_edit)
{
    App *app = rig_open(scratch, SCREEN_OPEN_PACK, write_pack(scratch, "reef", REEF));
    int ticks = playing_dash(app, 0).ticks;
    rig_drop_file(app, write_pack(scratch, "twin", "\"id\": \"reef\", \"author\": \"Bob\""));
    assert_false(playing_best(app).is_done);
    rig_drop_file(app, write_pack(scratch, "fake",
                                  "\"id\": \"campaign\", \"author\": \"The Squall project\""));
    playing_dash(app, 0);
    assert_null(strstr(scratch_read(scratch, USER_FOLDER "/save.json"), "\"campaign/"));

    rig_drop_file(app, playing_write_dash(scratch, "reef/1-one.tmj", ".@.G........X."));
    assert_true(playing_best(app).medals[MEDAL_GEMS]);
    assert_int_equal(playing_best(app).ticks, 0);
    assert_true(playing_dash(app, 0).ticks > ticks);
    rig_close(app);
}

SCRATCH_TEST(a_packs_file_on_the_command_line_begins_with_its_story)
{
    const char *members = REEF ", \"story\": {\"opening\": [{\"text\": \"Once.\"}]}";
    const char *pack = write_pack(scratch, "reef", members);
    assert_int_equal(run_squall(scratch, "pack", pack, "-o", "reef.squall").status, 0);
    assert_contains(run_squall(scratch, "reef.squall", "--exec", "status; quit").out,
                    "\"screen\":\"opening\"");
    assert_contains(run_squall(scratch, "reef.squall/two", "--exec", "status; quit").out,
                    "\"level\":\"2-two\"");
}

SCRATCH_TEST(a_packs_file_plays_when_dropped_and_is_offered_for_keeping)
{
    const char *pack = write_pack(scratch, "reef", REEF);
    assert_int_equal(run_squall(scratch, "pack", pack, "-o", "reef.squall").status, 0);
    const char *file = scratch_path(scratch, "reef.squall");
    Outcome outcome = run_squall(scratch, file, "--exec", "status; quit");
    assert_contains(outcome.out, "\"screen\":\"play\"");

    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    rig_drop_file(app, scratch_write(scratch, "bad.squall", "PK not a zip"));
    assert_string_equal(rig_screen_name(app), "options");
    assert_contains(rig_last_line(app), "bad.squall");
    rig_drop_file(app, file);
    assert_playing(app, "1-one");
    int ticks = playing_dash(app, 0).ticks;
    rig_drop_file(app, file);
    playing_press(app, SDL_SCANCODE_ESCAPE, "keep");
    playing_press(app, SDL_SCANCODE_ESCAPE, "title");
    assert_false(scratch_exists(scratch, USER_FOLDER "/packs/reef"));

    rig_drop_file(app, file);
    playing_press(app, SDL_SCANCODE_ESCAPE, "keep");
    playing_press(app, SDL_SCANCODE_RETURN, "my_levels");
    assert_int_equal(remove(file), 0);
    rig_tap(app, SDL_SCANCODE_RETURN);
    playing_press(app, SDL_SCANCODE_RETURN, "level_list");
    rig_tap(app, SDL_SCANCODE_HOME);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    assert_contains(app_session(app)->map->path, "/packs/reef/");
    assert_int_equal(playing_best(app).ticks, ticks);
    rig_close(app);
}

static void chart_to(App *app, SDL_Joystick *pad, const char *presses, const char *level)
{
    app_switch(app, SCREEN_CHART, (ScreenArguments){0});
    rig_work_pad(app, pad, "");
    rig_work_pad(app, pad, presses);
    assert_string_equal(app_session(app) ? app_session(app)->name : "nowhere", level);
}

SCRATCH_TEST(a_pad_reaches_every_open_spot_on_a_chart_and_no_other)
{
    App *app = playing_open_stand_in(scratch);
    SDL_Joystick *pad = rig_plug_pad();
    Campaign campaign = playing_campaign(app, "");
    for (int i = 0; i < 6; i++) {
        save_improve(&app->profile.save, campaign_keys(&campaign, i, 0).level.text,
                     (Record){.is_done = true, .gems = 1});
    }
    campaign_close(&campaign);
    chart_to(app, pad, "rrA", "07-creaking-boards");
    chart_to(app, pad, "llllllA", "01-castaway");
    chart_to(app, pad, "lllllllA", "harbour");
    chart_to(app, pad, "llllluA", "21-spindrift");
    chart_to(app, pad, "lllllurA", "nowhere"); // it takes ten gems
    chart_to(app, pad, "uA", "nowhere");       // the cove's gems are no use at the fort
    chart_to(app, pad, "urrrrrrllllA", "21-spindrift");
    rig_unplug_pad(pad);
    rig_close(app);
}

SCRATCH_TEST(a_chart_with_no_picture_or_spots_and_an_empty_pack_still_open)
{
    App *app = rig_open(scratch, SCREEN_CHART,
                        write_pack(scratch, "reef", REEF ", \"chart\": {\"image\": \"gone.png\"}"));
    assert_contains(app->messages.lines[0].text, "gone.png");
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    rig_drop_file(app, scratch_write(scratch, "empty/pack.json",
                                     "{\"format\": 1, \"id\": \"none\", \"levels\": []}"));
    playing_press(app, SDL_SCANCODE_RETURN, "level_list");
    playing_press(app, SDL_SCANCODE_ESCAPE, "title");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(levels_chain_through_their_pages_to_the_ending_and_gems_open_the_bonus),
        scratch_unit_test(a_long_page_is_shown_a_few_lines_at_a_time),
        scratch_unit_test(records_are_a_packs_own_whatever_id_it_takes_and_outlast_an_edit),
        scratch_unit_test(a_packs_file_on_the_command_line_begins_with_its_story),
        scratch_unit_test(a_packs_file_plays_when_dropped_and_is_offered_for_keeping),
        scratch_unit_test(a_pad_reaches_every_open_spot_on_a_chart_and_no_other),
        scratch_unit_test(a_chart_with_no_picture_or_spots_and_an_empty_pack_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
