// A level in play. Arguments: `path` is the level's file, or a replay to race on its level, and
// `number` the ScreenId that leaving goes to. A pack's levels always lead back to its chart.
#include "play.h"

#include "gap_tag.h"
#include "race.h"
#include "squall/base/language.h"
#include "squall/catalog/replay_level.h"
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
        return phrase_format(tr("Bonus level"));
    }
    int count = campaign_count_way(campaign, campaign->pack->level_count);
    return count > 1 && campaign_is_on_way(campaign, level)
               ? phrase_format(tr("Level %d of %d"), campaign_count_way(campaign, level + 1), count)
               : (Phrase){0};
}

// They change with the level's hash, which a reload may do at any time.
static RecordKeys keys_of(const Play *play)
{
    uint64_t hash = play->session->level->hash;
    RecordKeys keys = play->level == PACK_NONE ? records_loose_keys(play->session->map->path, hash)
                                               : campaign_keys(&play->campaign, play->level, hash);
    return records_crew_keys(keys, play->session->level, play->session->world->progress.crew);
}

static void load_best_run(App *app, Play *play)
{
    play->rival_crew = play->session->world->progress.crew;
    if (play->has_chosen_rival) {
        return;
    }
    RecordKeys keys = keys_of(play);
    char path[FILE_PATH_SIZE];
    Error error;
    rival_free(&play->rival);
    if (records_find_ghost(&app->profile.save, &keys, &app->paths, path) &&
        !rival_load(&play->rival, path, play->session->level, &error)) {
        messages_print_as(&app->messages, LINE_WARNING, error.text);
    }
}

// A race against a replay begins where the replay does.
static Session *load_against(App *app, const char *replay_path, Rival *rival, Error *error)
{
    char path[FILE_PATH_SIZE];
    Level *level =
        replay_load(&rival->ghost, replay_path, error)
            ? replay_load_level(&rival->ghost, &app->paths, replay_path, path, NULL, error)
            : NULL;
    Session *session = level ? session_load(app_session_host(app), path, error) : NULL;
    level_destroy(level);
    if (!session || !rival_load(rival, replay_path, session->level, error)) {
        session_destroy(session);
        rival_free(rival);
        return NULL;
    }
    session->storm = rival->ghost.variables.values[VARIABLE_STORM];
    session->ignores_restart_key = level_is_dance(session->level);
    session->start_id = rival->ghost.checkpoint_id;
    session_start_over(session);
    return session;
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
    if (play->race && !play->has_split) {
        play->has_split = true;
        race_win_level(play->race, &app->profile, play->result.is_fair);
    }
}

static void join_race(const App *app, Play *play)
{
    play->race = race_screen_race(app);
    play->home = SCREEN_RACE;
    play->caption = phrase_format(tr("Level %d of %d"), play->race->won + 1, play->race->count);
    play->session->is_in_race = true;
}

// A run that is taken up again waits for the player.
static void join_voyage(App *app, Play *play)
{
    play->caption =
        phrase_format(tr("Island %d of %d"), app->profile.voyage.won + 1, VOYAGE_ISLANDS);
    if (landing_begin(&play->landing, &app->profile, play->session)) {
        play->age = CARD_TIME;
        app_push(app, SCREEN_PAUSE, (ScreenArguments){.number = SCREEN_VOYAGE});
    }
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Play *play = state;
    play->has_chosen_rival = replay_is_path(arguments.path);
    play->session = play->has_chosen_rival
                        ? load_against(app, arguments.path, &play->rival, error)
                        : session_load(app_session_host(app), arguments.path, error);
    if (!play->session) {
        return false;
    }
    Campaign *campaign = &play->campaign;
    Warnings warnings = {0};
    play->level = campaign_open_at_level(campaign, &app->paths, &app->profile.save,
                                         play->session->map->path, &warnings);
    messages_warn(&app->messages, &warnings);
    play->home = (ScreenId)arguments.number;
    if (play->level != PACK_NONE) {
        play->home = journey_to_chart(campaign, play->level).screen;
        play->caption = caption_of(campaign, play->level);
    }
    if (arguments.number == SCREEN_RACE) {
        join_race(app, play);
    } else if (arguments.number == SCREEN_VOYAGE) {
        join_voyage(app, play);
    }
    load_best_run(app, play);
    return true;
}

static void leave(App *app, void *state)
{
    Play *play = state;
    landing_leave(&play->landing, &app->profile, play->session);
    session_destroy(play->session);
    rival_free(&play->rival);
    campaign_close(&play->campaign);
}

static void open_pause(App *app, const Play *play)
{
    app_push(app, SCREEN_PAUSE, (ScreenArguments){.number = (int)play->home});
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Play *play = state;
    if (!session_handle_event(play->session, event) && event->gesture.pauses) {
        open_pause(app, play);
    }
}

// A round of Rain Dance has no exit, so a race against one stops with its score on the screen.
static void follow_round(App *app, Play *play)
{
    const Session *session = play->session;
    bool was_over = play->is_round_over;
    play->is_round_over =
        play->has_chosen_rival && level_is_dance(session->level) && dance_is_over(session->world);
    if (play->is_round_over && !was_over) {
        open_pause(app, play);
    }
}

static void tick(App *app, void *state)
{
    Play *play = state;
    Session *session = play->session;
    play->age++;
    session_tick(session);
    if (play->landing.is_active) {
        if (landing_follow(&play->landing, &app->profile, session)) {
            app_push(app, SCREEN_TAKINGS, (ScreenArguments){0});
        }
        return;
    }
    rival_follow(&play->rival, session->level, session->world);
    follow_round(app, play);
    if (play->race && !play->has_split) {
        race_note_crew(play->race, &app->profile.save, session->world->progress.crew);
        race_follow(play->race, session->world->tick);
    }

    // Progress is saved at the moment of winning, without waiting for the results.
    if (session->world->won && !play->is_won) {
        finish(app, play);
    } else if (!session->world->won &&
               (play->is_won || play->rival_crew != session->world->progress.crew)) {
        load_best_run(app, play);
    }
    play->is_won = session->world->won;
    if (!play->is_won || session->run.victory_age < VICTORY_TIME || session->time.is_paused) {
        return;
    }
    if (play->race) {
        race_screen_go_on(app);
    } else {
        app_push(app, SCREEN_RESULTS, (ScreenArguments){0});
    }
}

static void update(App *app, void *state)
{
    Play *play = state;
    const Replay *ghost = &play->rival.ghost;
    bool is_wanted = play->has_chosen_rival || app->profile.settings.values[SETTING_GHOST];
    play->session->presenter.ghost = is_wanted && ghost->paths[0].count > 0 ? ghost : NULL;
    session_update(play->session, app->now);
}

// The level's name drops in from the top, and goes back up. Play never waits for it.
static void draw_title_card(Canvas *canvas, const Art *art, const char *title, const char *caption,
                            int top, float age)
{
    float from_an_end = age < CARD_TIME / 2.0F ? age : CARD_TIME - age;
    float hidden = from_an_end < CARD_SLIDE ? 1 - from_an_end / CARD_SLIDE : 0;

    int middle = canvas_bounds(canvas).w / 2;
    int width = int_min(font_width(art->title, title), middle);
    Rect card = {.w = width + 4 * CARD_PADDING,
                 .h = font_line_height(art->title) + 2 * CARD_PADDING};
    card.x = middle - card.w / 2;
    card.y = top - (int)(hidden * hidden * (float)(top + 2 * card.h));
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

// At the exit, a race's gap is to its best split, and any other level's is to the ghost.
static bool find_gap(const Play *play, int *gap)
{
    const Session *session = play->session;
    const Replay *ghost = session->presenter.ghost;
    if (play->has_split) {
        return race_gap(play->race, play->race->won - 1, gap);
    }
    if (ghost && play->is_won) {
        *gap = session->world->tick - ghost->inputs.ticks;
        return ghost->won && ghost->level_hash == session->level->hash;
    }
    return ghost && rival_gap(&play->rival, session->world, gap);
}

// Returns how many rows of tags there are, with the timer.
static int draw_times(const App *app, const Play *play, Canvas *canvas)
{
    int row = app->view_options.timer;
    if (play->race) {
        char time[TIME_TEXT_SIZE];
        Phrase clock = phrase_format(tr("Race %s"), text_from_ticks(time, race_clock(play->race)));
        gap_tag_draw(canvas, &app->art, row++, clock.text, COLOR_WHITE);
    }
    int gap = 0;
    if (find_gap(play, &gap)) {
        Phrase tag = phrase_format(gap <= 0 ? tr("Ahead %s") : tr("Behind %s"), gap_text(gap).text);
        gap_tag_draw(canvas, &app->art, row++, tag.text, gap_color(gap));
    }
    return row;
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    Play *play = state;
    session_draw(play->session, canvas, blend);
    rain_dance_draw_tally(play->session, canvas);
    int top = int_max(CARD_TOP, gap_tag_top(draw_times(app, play, canvas)));

    Phrase title = session_title(play->session);
    if (play->age < CARD_TIME && title.text[0] && app_is_on_top(app, play)) {
        draw_title_card(canvas, &app->art, title.text, play->caption.text, top,
                        (float)play->age + blend);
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
