// A released save, when the campaign's levels have given way to successors with new levels between.
#include "squall/formats/map_level.h"
#include "squall/game/hub.h"
#include "support/playing.h"

// Release 1.0 wrote both: a time and a ghost for level 1, and then levels 2 to 4 done.
#define OLD_SAVE SOURCE_DIR "/tests/formats/saves/save-1-four-done.json"
#define OLD_GHOST SOURCE_DIR "/tests/campaign/user-1.0/ghosts/01-castaway.replay"
#define GHOST USER_FOLDER "/ghosts/01-castaway.replay"

enum {
    OLD_TICKS = 2641
};

static App *open_old_save(Scratch *scratch)
{
    scratch_copy(scratch, OLD_SAVE, USER_FOLDER "/save.json");
    scratch_copy(scratch, OLD_GHOST, GHOST);
    return playing_open_stand_in(scratch);
}

SCRATCH_TEST(its_levels_medals_and_modes_are_kept_and_all_that_was_open_still_is)
{
    App *app = open_old_save(scratch);
    for (int run = 0; run < 2; run++) {
        Campaign campaign = playing_campaign(app, "");
        bool is_open[PACK_LEVEL_LIMIT];
        campaign_find_open(&campaign, is_open);
        for (int i = 0; i < campaign.pack->level_count; i++) {
            assert_int_equal(campaign_record(&campaign, i).is_done, i < 4);
            assert_int_equal(is_open[i], i <= pack_find_level(campaign.pack, "night-watch"));
        }
        assert_string_equal(campaign.pack->levels[campaign_current(&campaign)].key, "cloudburst");
        assert_true(campaign_record(&campaign, 0).medals[MEDAL_TIME]);
        assert_true(hub_is_built(&campaign, "voyage") && hub_is_built(&campaign, "rain-dance"));
        assert_int_equal(app->profile.notices.count, 0);
        campaign_close(&campaign);

        profile_record(&app->profile, "anything", (Record){.is_done = true});
        assert_contains(scratch_read(scratch, USER_FOLDER "/save.json"), "\"format\": 2");
        rig_close(app);
        app = playing_open_stand_in(scratch);
    }
    rig_tap(app, SDL_SCANCODE_RIGHT);
    rig_tap(app, SDL_SCANCODE_RIGHT);
    playing_press(app, SDL_SCANCODE_RETURN, "voyage");
    rig_close(app);
}

SCRATCH_TEST(an_old_time_is_neither_raced_nor_replaced_and_its_ghost_can_be_watched)
{
    App *app = open_old_save(scratch);
    rig_execute(app, "load castaway");
    rig_frames(app, 1);
    assert_int_equal(playing_best(app).ticks, 0);
    assert_null(app_session(app)->presenter.ghost);
    int new_ticks = playing_dash(app, 0).ticks;
    assert_in_range(new_ticks, 1, OLD_TICKS - 1);
    assert_string_equal(scratch_read(scratch, GHOST), scratch_read(scratch, OLD_GHOST));

    app_switch(app, SCREEN_CHART, (ScreenArguments){.path = app_session(app)->map->path});
    rig_settle(app);
    rig_tap(app, SDL_SCANCODE_DOWN);
    playing_press(app, SDL_SCANCODE_RETURN, "times");
    const int expected[] = {new_ticks, OLD_TICKS};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        playing_press(app, SDL_SCANCODE_RETURN, "replay");
        const Session *session = app_session(app);
        assert_contains(session->map->path, i == 0 ? "stand-in/" : "released/1.0/01-castaway.tmj");
        assert_int_equal(session->run.mode, RUN_WATCHED);
        assert_int_equal(session->run.replay.inputs.ticks, expected[i]);
        playing_press(app, SDL_SCANCODE_ESCAPE, "times");
        rig_tap(app, SDL_SCANCODE_DOWN);
    }
    rig_close(app);
}

SCRATCH_TEST(each_released_time_belongs_to_its_released_level_and_opens_what_came_next)
{
    LevelList released = {0};
    level_list_add_folder(&released, SOURCE_DIR "/assets/released/1.0");
    App *app = playing_open_stand_in(scratch);
    Campaign campaign = playing_campaign(app, "");
    int last = released.count - 2; // Rain Dance's deck comes after the campaign
    for (int i = 0; i <= last; i++) {
        const LevelEntry *old = &released.items[i];
        scratch_write(scratch, "old/save.json",
                      scratch_format(scratch,
                                     "{\"format\": 1, \"records\": {\"%s\": {\"done\": true, "
                                     "\"ticks\": 999, \"gems\": 2, \"never_seen\": true}}}",
                                     old->name));
        save_free(&app->profile.save);
        save_read(&app->profile.save, scratch_path(scratch, "old"), NULL);
        Error error;
        Level *level = map_load_level(old->path, NULL, &error);
        RecordKeys keys = campaign_keys(
            &campaign, pack_find_level(campaign.pack, levels_without_number(old->name)),
            level->hash);
        Record record = records_best(campaign.save, &keys);
        assert_true(record.is_done && record.medals[MEDAL_UNSEEN]);
        assert_int_equal(record.ticks, 999);
        assert_int_equal(record.gems, 2);
        assert_string_equal(save_ghost_name(keys.time.text).text,
                            scratch_format(scratch, "ghosts/%s.replay", old->name));
        assert_string_equal(campaign.pack->levels[campaign_frontier(&campaign)].key,
                            levels_without_number(released.items[int_min(i + 1, last)].name));
        level_destroy(level);
    }
    campaign_close(&campaign);
    level_list_free(&released);
    rig_close(app);
}

SCRATCH_TEST(one_who_has_sailed_and_won_nothing_keeps_voyage)
{
    scratch_write(scratch, USER_FOLDER "/voyages/voyage-00000001-1.tmj", "");
    App *app = playing_open_stand_in(scratch);
    rig_tap(app, SDL_SCANCODE_RIGHT);
    rig_tap(app, SDL_SCANCODE_RIGHT);
    playing_press(app, SDL_SCANCODE_RETURN, "voyage");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(its_levels_medals_and_modes_are_kept_and_all_that_was_open_still_is),
        scratch_unit_test(an_old_time_is_neither_raced_nor_replaced_and_its_ghost_can_be_watched),
        scratch_unit_test(
            each_released_time_belongs_to_its_released_level_and_opens_what_came_next),
        scratch_unit_test(one_who_has_sailed_and_won_nothing_keeps_voyage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
