// What a won level has earned. It opens over the play screen. Arguments: none.
#include <stdio.h>

#include "play.h"
#include "squall/app/app.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/game/journey.h"

enum {
    CONTINUE,
    AGAIN,
    CHOICE_COUNT,
};

// In ticks.
enum {
    INPUT_DELAY = 15, // so that a last press of Jump does not close it
    MEDAL_DELAY = 22,
    MEDAL_DROP = 8,
};

// In px.
enum {
    BOARD_WIDTH = 360,
    BOARD_HEIGHT = 184,
    LINE_PITCH = 15,
    ICON_WIDTH = 16,
    PADDING = 8,
    MEDALS_TOP = 84,
    MEDAL_SCALE = 2,
    MEDAL_WIDTH = 15 * MEDAL_SCALE,
    MEDAL_HEIGHT = 18 * MEDAL_SCALE,
    MEDAL_PITCH = 88,
};

enum {
    LINE_SIZE = 160
};

typedef struct {
    Play *play;
    Menu menu;
    int age; // ticks
} Results;

static const MenuItem items[CHOICE_COUNT] = {
    [CONTINUE] = {.label = TR_NOOP("Continue")},
    [AGAIN] = {.label = TR_NOOP("Try again")},
};

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    Results *results = state;
    results->play = app_screen_state(app, SCREEN_PLAY);
    if (!results->play) {
        return error_set(error, "no level has been played");
    }
    results->menu = (Menu){items, CHOICE_COUNT, .is_row = true};
    return true;
}

static void go_on(App *app, const Play *play)
{
    if (play->level != PACK_NONE) {
        app_go(app, journey_after_win(&play->campaign, play->level));
    } else {
        app_return(app, play->home, (ScreenArguments){.path = play->session->map->path});
    }
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Results *results = state;
    if (results->age < INPUT_DELAY) {
        return;
    }
    MenuChoice choice = menu_handle(&app->menus, &results->menu, event);
    if (choice.item == CONTINUE || choice.goes_back) {
        go_on(app, results->play);
    } else if (choice.item == AGAIN) {
        session_start_over(results->play->session);
        app_pop(app);
    }
}

static bool wins(const Results *results, int medal)
{
    return results->play->result.is_fair && results->play->result.run.medals[medal];
}

// The medals won come down one after another.
static int landing_age(const Results *results, int medal)
{
    int age = MEDAL_DELAY;
    for (int earlier = 0; earlier < medal; earlier++) {
        age += wins(results, earlier) ? MEDAL_DELAY : 0;
    }
    return age;
}

static void tick(App *app, void *state)
{
    Results *results = state;
    if (results->age > MEDAL_COUNT * MEDAL_DELAY + TICKS_PER_SECOND) {
        return;
    }
    results->age++;
    app_wake(app);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        if (wins(results, medal) && results->age == landing_age(results, medal)) {
            sounds_play_cue(&app->sounds, CUE_MEDAL);
        }
    }
}

static void draw_line_of(const Art *art, Canvas *canvas, Rect *line, const char *icon,
                         const char *label, const char *value)
{
    TextStyle style = {.color = COLOR_TAR};
    widget_icon(canvas, art, icon, line->x, line->y);
    font_draw(canvas, art->text, label, line->x + ICON_WIDTH, line->y, style);
    style.align = ALIGN_RIGHT;
    font_draw(canvas, art->text, value, line->x + line->w, line->y, style);
    line->y += LINE_PITCH;
}

static void label_time(const RunResult *result, char label[LINE_SIZE])
{
    char time[TIME_TEXT_SIZE];
    int best = result->before.ticks;
    if (best == 0 || !result->is_fair) {
        snprintf(label, LINE_SIZE, tr("Time"));
    } else if (result->run.ticks < best) {
        snprintf(label, LINE_SIZE, tr("Time: a new best, by %s!"),
                 text_from_ticks(time, best - result->run.ticks));
    } else {
        snprintf(label, LINE_SIZE, tr("Time (best %s)"), text_from_ticks(time, best));
    }
}

static const char *share(char text[LINE_SIZE], int found, int total)
{
    snprintf(text, LINE_SIZE, tr("%d of %d"), found, total);
    return total > 0 ? text : tr("None here");
}

static bool tallies_stealth(const Level *level)
{
    return level->rules->tallies_stealth && (level->placed_traits & TRAIT_WATCHER);
}

// In px, beyond the lines that every level has.
static int stealth_height(const Results *results)
{
    return tallies_stealth(results->play->session->level) ? 2 * LINE_PITCH : 0;
}

static void draw_figures(const Art *art, const Results *results, Canvas *canvas, Rect board)
{
    const Session *session = results->play->session;
    const Progress *progress = &session->world->progress;
    Rect sheet = {board.x, board.y, board.w,
                  4 * LINE_PITCH + 2 * PADDING - 2 + stealth_height(results)};
    widget_panel(canvas, art, PANEL_PARCHMENT, sheet);
    Rect line = rect_moved(rect_grown(sheet, -2 * PADDING), 0, -PADDING);

    char label[LINE_SIZE];
    char value[LINE_SIZE];
    label_time(&results->play->result, label);
    draw_line_of(art, canvas, &line, "ui/clock", label,
                 text_from_ticks(value, results->play->result.run.ticks));
    draw_line_of(art, canvas, &line, "ui/gem", tr("Gems"),
                 share(value, progress->gems, results->play->result.prizes.gems));
    draw_line_of(art, canvas, &line, "ui/coin", tr("Doubloons"),
                 share(value, progress->coins, session->level->coins.count));
    snprintf(value, sizeof value, "%d", progress->deaths);
    draw_line_of(art, canvas, &line, "ui/skull", tr("Mishaps"), value);
    if (tallies_stealth(session->level)) {
        snprintf(value, sizeof value, "%d", progress->alerts);
        draw_line_of(art, canvas, &line, "ui/eye", tr("Alerts"), value);
        snprintf(value, sizeof value, "%d", progress->knockouts);
        draw_line_of(art, canvas, &line, "ui/eye_shut", tr("Knockouts"), value);
    }
}

static Phrase label_of(Medal medal, Prizes prizes)
{
    char time[TIME_TEXT_SIZE];
    switch (medal) {
    case MEDAL_GEMS:
        return phrase_format(tr("All gems"));
    case MEDAL_UNSEEN:
        return phrase_format(tr("Never seen"));
    case MEDAL_TIME:
        return phrase_format(tr("Par %s"), text_from_ticks(time, prizes.par));
    default:
        return phrase_format(tr("Captain %s"), text_from_ticks(time, prizes.captain));
    }
}

static void draw_medal(const Art *art, const Results *results, Canvas *canvas, Medal medal,
                       int middle, int top)
{
    int since = results->age - landing_age(results, (int)medal);
    bool was_held = results->play->result.before.medals[medal];
    bool is_won = wins(results, (int)medal);
    int left = middle - MEDAL_WIDTH / 2;
    records_draw_medal(canvas, art, medal, was_held, left, top, MEDAL_SCALE);
    if (is_won && since > -MEDAL_DROP) {
        int height = since < 0 ? since * since / 2 : 0;
        records_draw_medal(canvas, art, medal, true, left, top - height, MEDAL_SCALE);
    }
    const Clip *sparkle = sprites_find(art->sprites, "effect/sparkle");
    if (is_won && sparkle && since >= 0 && since < clip_duration(sparkle)) {
        clip_draw(canvas, sparkle, since, point_at(left + MEDAL_WIDTH, top + MEDAL_HEIGHT / 3),
                  (SpriteStyle){.scale_x = MEDAL_SCALE, .scale_y = MEDAL_SCALE});
    }

    const char *state = is_won && since >= 0 ? tr("Won!") : "";
    TextStyle style = {COLOR_WHITE, ALIGN_CENTRE, .shadow = true, .wrap = MEDAL_PITCH};
    int y = top + MEDAL_HEIGHT + 3;
    y += font_draw(canvas, art->text, label_of(medal, results->play->result.prizes).text, middle, y,
                   style);
    style.color = is_won ? COLOR_FLAME : COLOR_PINE;
    font_draw(canvas, art->text,
              is_won     ? state
              : was_held ? tr("Won before")
                         : tr("Not yet"),
              middle, y, style);
}

static void draw_medals(const Art *art, const Results *results, Canvas *canvas, Rect board)
{
    int count = 0;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        count += results->play->result.prizes.medals[medal];
    }
    int middle = board.x + board.w / 2 - (count - 1) * MEDAL_PITCH / 2;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (results->play->result.prizes.medals[medal]) {
            draw_medal(art, results, canvas, medal, middle,
                       board.y + MEDALS_TOP + stealth_height(results));
            middle += MEDAL_PITCH;
        }
    }
}

static const char *remark(const Play *play)
{
    return play->result.is_fair
               ? NULL
               : tr("The console, --set or the time tools were used, so this sets no records.");
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Results *results = state;
    const Session *session = results->play->session;
    Phrase title = session_title(session);
    const bool *offers = results->play->result.prizes.medals;
    bool has_medals =
        offers[MEDAL_GEMS] || offers[MEDAL_UNSEEN] || offers[MEDAL_TIME] || offers[MEDAL_CAPTAIN];

    menu_draw_shade(canvas);
    Rect board = menu_draw_board(
        &app->menus, canvas, title.text[0] ? title.text : session->name, BOARD_WIDTH,
        (has_medals ? BOARD_HEIGHT : MEDALS_TOP + MENU_PITCH) + stealth_height(results));
    draw_figures(&app->art, results, canvas, board);
    draw_medals(&app->art, results, canvas, board);
    results->menu.area = (Rect){board.x, board.y + board.h - MENU_PITCH - 2, board.w, MENU_PITCH};
    menu_draw(&app->menus, &results->menu, canvas);
    menu_draw_footer(&app->menus, canvas, profile_warning(&app->profile, remark(results->play)),
                     tr("{accept} Choose"));
}

const Screen results_screen = {
    .name = "results",
    .state_size = sizeof(Results),
    .is_overlay = true,
    .is_still = true,
    .enter = enter,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
};
