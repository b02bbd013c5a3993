// What a voyage's island has paid, or cost. It opens over the play screen. Arguments: none.
#include "../play.h"
#include "pieces.h"
#include "squall/app/app.h"
#include "squall/base/language.h"

// In ticks.
enum {
    INPUT_DELAY = 20, // so that a last press of Jump does not close it
    LINE_DELAY = 12,
};

// In px.
enum {
    BOARD_WIDTH = 320,
    PADDING = 8,
    LINE_PITCH = 16,
    TOTAL_HEIGHT = 26,
    SUPPLIES_HEIGHT = 28,
};

enum {
    MOST_LINES = 8
};

typedef struct {
    const Clip *icon;
    Phrase label, figure;
} TakingsLine;

typedef struct {
    const Play *play;
    Sprites *pieces;
    TakingsLine lines[MOST_LINES];
    int line_count;
    MenuItem item;
    Menu menu;
    int age; // ticks
} TakingsScreen;

static void add_line(TakingsScreen *screen, const Clip *icon, Phrase label, Phrase figure)
{
    screen->lines[screen->line_count++] = (TakingsLine){icon, label, figure};
}

static Phrase points(int count)
{
    return count > 0 ? phrase_format("+%d", count) : phrase_format("0");
}

static void list_win(TakingsScreen *screen, const Sprites *icons, const VoyageLog *log)
{
    const VoyageLanding *landing = &screen->play->landing;
    const Takings *takings = &landing->takings;
    const Record *run = &landing->outing.run;
    const Level *level = screen->play->session->level;
    const VoyageLog *before = &landing->before;
    char time[TIME_TEXT_SIZE];
    char par[TIME_TEXT_SIZE];
    add_line(screen, sprites_find(screen->pieces, "goods/star"),
             phrase_format(tr("Island %d of %d won"), before->won + 1, VOYAGE_ISLANDS),
             points(takings->island));
    add_line(screen, sprites_find(icons, "ui/gem"),
             phrase_format(tr("Gems: %d of %d"), run->gems, level->gems.count),
             points(takings->gems));
    add_line(screen, sprites_find(icons, "ui/clock"),
             phrase_format(tr("Time: %s (par %s)"), text_from_ticks(time, run->ticks),
                           text_from_ticks(par, landing->outing.par)),
             points(takings->speed));
    if (level_offers_stealth(level)) {
        add_line(screen, sprites_find(icons, takings->unseen ? "ui/eye_shut" : "ui/eye"),
                 phrase_format(takings->unseen ? tr("Never seen") : tr("You were seen")),
                 points(takings->unseen));
    }
    if (before->has_wager) {
        add_line(screen, pieces_find_goods(screen->pieces, GOODS_WAGER),
                 phrase_format(takings->wager ? tr("The wager is won!") : tr("The wager is lost")),
                 points(takings->wager));
    }
    add_line(screen, sprites_find(icons, "ui/coin"),
             phrase_format(tr("Doubloons for the purse: %d of %d"), run->coins, level->coins.count),
             (Phrase){0});
    Lot prize = voyage_offer(before, before->won, before->legs[before->won].course).prize;
    add_line(screen, pieces_find_goods(screen->pieces, prize.goods),
             phrase_format("%s: %s", goods_name(prize.goods), lot_effect(prize).text),
             takings->idol > 0 ? points(takings->idol) : (Phrase){0});
    if (log->stage == VOYAGE_HOME) {
        add_line(screen, sprites_find(icons, "ui/heart"),
                 phrase_format(tr("Hearts and doubloons brought home")),
                 points(voyage_score(log) - voyage_score(before) - takings->total));
    }
}

static void list_loss(TakingsScreen *screen, const Sprites *icons)
{
    const VoyageLanding *landing = &screen->play->landing;
    int purse = landing->before.supplies.doubloons + landing->outing.run.coins;
    add_line(screen, sprites_find(icons, "ui/heart_empty"),
             phrase_format(tr("That was your last heart.")), (Phrase){0});
    add_line(screen, sprites_find(icons, "ui/coin"), phrase_format(tr("Doubloons lost: %d"), purse),
             (Phrase){0});
    add_line(screen, sprites_find(screen->pieces, "goods/star"),
             phrase_format(tr("Islands won: %d of %d"), landing->before.won, VOYAGE_ISLANDS),
             (Phrase){0});
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    TakingsScreen *screen = state;
    screen->play = app_screen_state(app, SCREEN_PLAY);
    if (!screen->play || !screen->play->landing.is_over) {
        return error_set(error, "no island of a voyage has been played");
    }
    screen->pieces = pieces_load(&app->art, error);
    if (!screen->pieces) {
        return false;
    }
    if (app->profile.voyage.stage == VOYAGE_LOST) {
        list_loss(screen, app->art.sprites);
    } else {
        list_win(screen, app->art.sprites, &app->profile.voyage);
    }
    screen->item.label = TR_NOOP("Continue");
    screen->menu = (Menu){&screen->item, 1, .is_row = true};
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    TakingsScreen *screen = state;
    sprites_destroy(screen->pieces);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    TakingsScreen *screen = state;
    if (screen->age < INPUT_DELAY) {
        return;
    }
    MenuChoice choice = menu_handle(&app->menus, &screen->menu, event);
    if (choice.item != NO_ITEM || choice.goes_back) {
        app_travel(app, SCREEN_VOYAGE, (ScreenArguments){.number = VOYAGE_SHOWS_ENDING});
    }
}

// The lines come one after another, and then the score.
static void tick(App *app, void *state)
{
    TakingsScreen *screen = state;
    int last = (screen->line_count + 1) * LINE_DELAY;
    if (screen->age == last) {
        return;
    }
    screen->age++;
    app_wake(app);
    if (screen->age == last && app->profile.voyage.stage != VOYAGE_LOST) {
        sounds_play_cue(&app->sounds, CUE_MEDAL);
    } else if (screen->age % LINE_DELAY == 0) {
        sounds_play_cue(&app->sounds, CUE_MENU_MOVE);
    }
}

static void draw_sheet(const App *app, const TakingsScreen *screen, Canvas *canvas, Rect sheet)
{
    const Art *art = &app->art;
    widget_panel(canvas, art, PANEL_PARCHMENT, sheet);
    Rect line = {sheet.x + 2 * PADDING, sheet.y + PADDING + 2, sheet.w - 4 * PADDING, LINE_PITCH};
    int shown = screen->age / LINE_DELAY;
    for (int i = 0; i < int_min(shown, screen->line_count); i++) {
        const TakingsLine *each = &screen->lines[i];
        pieces_draw_entry(canvas, art, &line, each->icon, each->label.text, each->figure.text);
    }
    if (shown > screen->line_count) {
        Phrase score = phrase_format("%d", voyage_score(&app->profile.voyage));
        draw_rect(canvas, (Rect){line.x, line.y, line.w, 1}, COLOR_TEAK);
        font_draw(canvas, art->title, tr("Score"), line.x, line.y + PADDING / 2, (TextStyle){0});
        font_draw(canvas, art->title, score.text, line.x + line.w, line.y + PADDING / 2,
                  (TextStyle){.align = ALIGN_RIGHT});
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    TakingsScreen *screen = state;
    const VoyageLog *log = &app->profile.voyage;
    Phrase title = session_title(screen->play->session);
    int height = screen->line_count * LINE_PITCH + TOTAL_HEIGHT + 2 * PADDING;
    menu_draw_shade(canvas);
    Rect board = menu_draw_board(&app->menus, canvas,
                                 log->stage == VOYAGE_LOST ? tr("Lost at sea") : title.text,
                                 BOARD_WIDTH, height + SUPPLIES_HEIGHT);
    draw_sheet(app, screen, canvas, (Rect){board.x, board.y, board.w, height});
    int y = board.y + height + PADDING / 2;
    pieces_draw_supplies(canvas, &app->art, screen->pieces, log, point_at(board.x, y), ALIGN_LEFT);
    screen->menu.area = (Rect){board.x + board.w * 2 / 3, y, board.w / 3, MENU_PITCH};
    menu_draw(&app->menus, &screen->menu, canvas);
    menu_draw_footer(&app->menus, canvas, profile_warning(&app->profile, NULL),
                     tr("{accept} Choose"));
}

const Screen takings_screen = {
    .name = "takings",
    .state_size = sizeof(TakingsScreen),
    .is_overlay = true,
    .is_still = true,
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
};
