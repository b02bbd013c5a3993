// A level in play. Arguments: `path` is the level's file, and `number` the ScreenId that leaving
// goes to. A pack's levels always lead back to its chart.
#include "play.h"

#include "squall/game/journey.h"
#include "squall/game/rain_dance.h"

// In ticks.
enum {
    CARD_SLIDE = 18,
    CARD_TIME = 170,
    VICTORY_TIME = 80,
};

// In pixels.
enum {
    CARD_TOP = 44,
    CARD_PADDING = 8,
};

static Phrase caption_of(const Campaign *campaign, int level)
{
    if (campaign->pack->levels[level].is_bonus) {
        return phrase_format("Bonus level");
    }
    int count = campaign_count_way(campaign, campaign->pack->level_count);
    return count > 1 && campaign_is_on_way(campaign, level)
               ? phrase_format("Level %d of %d", campaign_count_way(campaign, level + 1), count)
               : (Phrase){0};
}

// They change with the level's hash, which a reload may do at any time.
static RecordKeys keys_of(const Play *play)
{
    uint64_t hash = play->session->level->hash;
    return play->level == PACK_NONE ? records_loose_keys(play->session->map->path, hash)
                                    : campaign_keys(&play->campaign, play->level, hash);
}

static void load_ghost(const App *app, Play *play)
{
    RecordKeys keys = keys_of(play);
    records_load_ghost(&app->profile.save, &keys, play->session, &play->ghost);
}

// The next level is noted as open, so that it stays so if the pack gains a level in between.
static void finish(App *app, Play *play)
{
    const Campaign *campaign = &play->campaign;
    bool is_on_way = play->level != PACK_NONE && campaign_is_on_way(campaign, play->level);
    int next = is_on_way ? campaign_next(campaign, play->level) : PACK_NONE;
    if (next != PACK_NONE) {
        save_improve(&app->profile.save, campaign_keys(campaign, next, 0).level.text,
                     (Record){.is_open = true});
    }
    RecordKeys keys = keys_of(play);
    play->result = records_finish(&app->profile, &keys, play->session);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Play *play = state;
    play->session = session_load(app_session_host(app), arguments.path, error);
    if (!play->session) {
        return false;
    }
    Campaign *campaign = &play->campaign;
    Warnings warnings = {0};
    play->level = campaign_open_at_level(campaign, &app->paths, &app->profile.save, arguments.path,
                                         &warnings);
    messages_warn(&app->messages, &warnings);
    play->home = (ScreenId)arguments.number;
    if (play->level != PACK_NONE) {
        play->home = journey_to_chart(campaign, play->level).screen;
        play->caption = caption_of(campaign, play->level);
    }
    load_ghost(app, play);
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    Play *play = state;
    session_destroy(play->session);
    replay_free(&play->ghost);
    campaign_close(&play->campaign);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Play *play = state;
    if (!session_handle_event(play->session, event) && event->gesture.pauses) {
        app_push(app, SCREEN_PAUSE, (ScreenArguments){.number = (int)play->home});
    }
}

static void tick(App *app, void *state)
{
    Play *play = state;
    Session *session = play->session;
    play->age++;
    session_tick(session);

    // Progress is saved at the moment of winning, without waiting for the results.
    if (session->world->won && !play->is_won) {
        finish(app, play);
    } else if (!session->world->won && play->is_won) {
        load_ghost(app, play);
    }
    play->is_won = session->world->won;
    if (play->is_won && session->run.victory_age >= VICTORY_TIME && !session->time.is_paused) {
        app_push(app, SCREEN_RESULTS, (ScreenArguments){0});
    }
}

static void update(App *app, void *state)
{
    Play *play = state;
    bool shows_ghost = app->profile.settings.values[SETTING_GHOST] && play->ghost.pose_count > 0;
    play->session->presenter.ghost = shows_ghost ? &play->ghost : NULL;
    session_update(play->session, app->now);
}

// The level's name drops in from the top, and goes back up. Play never waits for it.
static void draw_title_card(Canvas *canvas, const Art *art, const char *title, const char *caption,
                            float age)
{
    float from_an_end = age < CARD_TIME / 2.0F ? age : CARD_TIME - age;
    float hidden = from_an_end < CARD_SLIDE ? 1 - from_an_end / CARD_SLIDE : 0;

    int middle = canvas_bounds(canvas).w / 2;
    int width = int_min(font_width(art->title, title), middle);
    Rect card = {.w = width + 4 * CARD_PADDING,
                 .h = font_line_height(art->title) + 2 * CARD_PADDING};
    card.x = middle - card.w / 2;
    card.y = CARD_TOP - (int)(hidden * hidden * (float)(CARD_TOP + 2 * card.h));
    widget_panel(canvas, art, PANEL_WOOD, card);
    font_draw(canvas, art->title, title, middle, card.y + CARD_PADDING,
              (TextStyle){.align = ALIGN_CENTRE, .limit = middle});
    if (caption[0]) {
        Rect tag = rect_grown(font_measure(art->text, caption, 0), CARD_PADDING / 2);
        tag = (Rect){middle - tag.w / 2 - CARD_PADDING / 2, card.y + card.h - CARD_PADDING / 2,
                     tag.w + CARD_PADDING, tag.h};
        widget_button(canvas, art, tag, caption, WIDGET_HOT);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    Play *play = state;
    session_draw(play->session, canvas, blend);
    rain_dance_draw_tally(play->session, canvas);

    const char *title = play->session->level->settings[LEVEL_TITLE].text;
    if (play->age < CARD_TIME && title[0] && app_top_screen(app)->state == play) {
        draw_title_card(canvas, &app->art, title, play->caption.text, (float)play->age + blend);
    }
}

static Session *session_of(void *state)
{
    Play *play = state;
    return play->session;
}

const Screen play_screen = {
    .name = "play",
    .state_size = sizeof(Play),
    .hides_pointer = true,
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .update = update,
    .draw = draw,
    .session = session_of,
};
