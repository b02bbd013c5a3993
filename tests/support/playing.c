#include "support/playing.h"

#include <string.h>

void playing_press(App *app, SDL_Scancode key, const char *expected_screen)
{
    rig_tap(app, key);
    rig_settle(app);
    assert_string_equal(rig_screen_name(app), expected_screen);
}

const char *playing_write_dash(Scratch *scratch, const char *name, const char *row)
{
    char *air = scratch_format(scratch, "%s", row);
    char *ground = scratch_format(scratch, "%s", row);
    memset(air, '.', strlen(row));
    memset(ground, '%', strlen(row));
    const char *sketch = scratch_write(
        scratch, "dash.txt",
        scratch_format(scratch,
                       "par 3\nmap\n%s\n%s\n%s\n%s\nend\nkey g guard patrol=0 facing=right\n", air,
                       air, row, ground));
    const char *level = scratch_write(scratch, name, "");
    assert_int_equal(run_squall(scratch, "sketch", sketch, "-o", level).status, 0);
    return level;
}

Record playing_dash(App *app, int delay)
{
    rig_unseen_ticks(app, delay);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(app, 1);
    rig_unseen_ticks(app, MOST_TICKS);
    rig_key(SDL_SCANCODE_RIGHT, false);
    assert_string_equal(rig_screen_name(app), "results");
    rig_unseen_ticks(app, TICKS_PER_SECOND);
    return playing_best(app);
}

Record playing_best(const App *app)
{
    const Session *session = app_session(app);
    const Save *save = &app->profile.save;
    Campaign campaign;
    int level = campaign_open_at_level(&campaign, &app->paths, save, session->map->path, NULL);
    RecordKeys keys = level == PACK_NONE
                          ? records_loose_keys(session->map->path, session->level->hash)
                          : campaign_keys(&campaign, level, session->level->hash);
    campaign_close(&campaign);
    return records_best(save, &keys);
}

static void write_stand_in(Scratch *scratch)
{
    const char *model = playing_write_dash(scratch, "stand-in/model.tmj",
                                           ".@GGG$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$.X.");
    scratch_copy(scratch, SOURCE_DIR "/tests/campaign/stand-in/pack.json", "stand-in/pack.json");
    Error error;
    Pack *pack = pack_read(scratch_path(scratch, "stand-in"), NULL, &error);
    assert_non_null(pack);
    for (int i = 0; i < pack->level_count; i++) {
        scratch_copy(scratch, model, scratch_format(scratch, "stand-in/%s", pack->levels[i].file));
    }
    pack_destroy(pack);
}

App *playing_open_stand_in(Scratch *scratch)
{
    if (!scratch_exists(scratch, "stand-in/pack.json")) {
        write_stand_in(scratch);
    }
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    char folder[FILE_PATH_SIZE];
    path_follow_links(folder, scratch_path(scratch, "stand-in"));
    text_copy(app->paths.levels, sizeof app->paths.levels, folder);
    app_switch(app, SCREEN_TITLE, (ScreenArguments){0});
    rig_settle(app);
    return app;
}

Campaign playing_campaign(const App *app, const char *path)
{
    Campaign campaign;
    Error error;
    if (!campaign_open(&campaign, &app->paths, &app->profile.save, path, &error)) {
        fail_msg("%s", error.text);
    }
    return campaign;
}
