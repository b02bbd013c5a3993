// Madam Markup's stall, over the Voyage's chart. Arguments: none.
#include "pieces.h"
#include "squall/app/app.h"
#include "squall/base/language.h"

enum {
    DONE = TRADED_GOODS,
    CHOICE_COUNT,
};

// In px.
enum {
    BOARD_WIDTH = 520, // or more, as its text needs
    WIDEST_BOARD = 612,
    PADDING = 8,
    ROW_PITCH = 34,
    STALL_WIDTH = 190,
    PORTRAIT_SIDE = 64,
    HORIZON = 38,
    GOODS_WIDTH = 42,
    SUPPLIES_HEIGHT = 22,
};

// In ticks.
enum {
    TALKING_TIME = 48,
    SYLLABLE_TIME = 6,
    BLINK_PERIOD = 200,
    BLINK_TIME = 7,
    HOP_TIME = 14,
};

typedef struct {
    Sprites *pieces;
    Texture *calm, *cross; // each has three frames: at rest, speaking and blinking
    MenuItem items[CHOICE_COUNT];
    Menu menu;
    const char *remark;
    bool is_cross;
    int bought; // by the last choice, or NO_ITEM
    int age;    // ticks since she began to speak
} Trader;

static const char *const greetings[VOYAGE_ISLANDS] = {
    TR_NOOP("Fancy meeting you here. I only followed you a little."),
    TR_NOOP("Still alive! I had you down for Tuesday."),
    TR_NOOP("Prices are up. It's the distance, dear. And you."),
    TR_NOOP("Nobody else comes out this far. Do think about that."),
    TR_NOOP("Last chance. I can't sell to the drowned. I've tried."),
};

static const char *const patter[TRADED_GOODS] = {
    [GOODS_STEW] = TR_NOOP("Don't ask which fish. It didn't say."),
    [GOODS_STOUT_HEART] = TR_NOOP("One careful owner. Well, one owner."),
    [GOODS_POWDER] = TR_NOOP("Keep it dry. Yes, I know what you do all day."),
    [GOODS_WAGER] = TR_NOOP("Not a scratch, mind. I shall be counting."),
    [GOODS_NEW_CHARTS] = TR_NOOP("Quite different islands. Same sharks."),
};

static void leave(App *app, void *state)
{
    (void)app;
    Trader *trader = state;
    sprites_destroy(trader->pieces);
    texture_destroy(trader->calm);
    texture_destroy(trader->cross);
}

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)arguments;
    Trader *trader = state;
    if (app->profile.voyage.stage != VOYAGE_AT_SEA) {
        return error_set(error, "the trader is met only between a voyage's islands");
    }
    trader->pieces = pieces_load(&app->art, error);
    trader->calm = art_load_texture(&app->art, "cast/trader/calm.png", error);
    trader->cross = art_load_texture(&app->art, "cast/trader/cross.png", error);
    if (!trader->pieces || !trader->calm || !trader->cross) {
        leave(app, trader);
        return false;
    }
    for (int i = 0; i < CHOICE_COUNT; i++) {
        trader->items[i].label = i == DONE ? TR_NOOP("Done") : "";
    }
    trader->menu = (Menu){trader->items, CHOICE_COUNT, .pitch = ROW_PITCH};
    trader->remark = tr(greetings[app->profile.voyage.won]);
    trader->bought = NO_ITEM;
    return true;
}

static void haggle(App *app, Trader *trader, Goods goods)
{
    VoyageLog *log = &app->profile.voyage;
    bool has_use = voyage_has_use_for(log, goods);
    trader->is_cross = !voyage_buy(log, goods);
    trader->bought = trader->is_cross ? NO_ITEM : (int)goods;
    trader->age = 0;
    if (trader->is_cross) {
        trader->remark = has_use ? tr("That is a price, dear, not a suggestion.")
                                 : tr("You have all you can use. It pains me to say so.");
    } else {
        trader->remark = tr(patter[goods]);
        voyage_keep(&app->profile);
    }
    sounds_play_cue(&app->sounds, trader->is_cross ? CUE_MENU_DENY : CUE_PURCHASE);
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    Trader *trader = state;
    MenuChoice choice = menu_handle(&app->menus, &trader->menu, event);
    if (choice.goes_back || choice.item == DONE) {
        app_pop(app);
    } else if (choice.item != NO_ITEM) {
        haggle(app, trader, (Goods)choice.item);
    }
}

static void tick(App *app, void *state)
{
    (void)app;
    Trader *trader = state;
    trader->age++;
}

static int portrait_frame(int age)
{
    if (age < TALKING_TIME) {
        return age / SYLLABLE_TIME % 2 == 0;
    }
    return age % BLINK_PERIOD >= BLINK_PERIOD - BLINK_TIME ? 2 : 0;
}

static void draw_boat(const Trader *trader, Canvas *canvas, Rect window)
{
    draw_rect(canvas, rect_grown(window, 2), COLOR_TAR);
    draw_rect(canvas, window, COLOR_HAZE);
    draw_rect(canvas, (Rect){window.x, window.y, window.w, HORIZON / 2}, COLOR_SKY);
    Rect sea = {window.x, window.y + HORIZON, window.w, window.h - HORIZON};
    draw_rect(canvas, sea, COLOR_LAGOON);
    draw_rect(canvas, (Rect){sea.x, sea.y, sea.w, 2}, COLOR_SEA);
    Rect clip = canvas_clip(canvas, window);
    clip_draw(canvas, sprites_find(trader->pieces, "chart/mist"), 0,
              point_at(window.x + window.w - 2 * PADDING, sea.y - PADDING), (SpriteStyle){0});
    clip_draw(canvas, sprites_find(trader->pieces, "chart/trader"), trader->age,
              point_at(window.x + window.w / 3, sea.y + sea.h * 2 / 3), (SpriteStyle){0});
    canvas_clip(canvas, clip);
}

static void draw_portrait(const Trader *trader, Canvas *canvas, Rect place)
{
    Rect frame = {portrait_frame(trader->age) * PORTRAIT_SIDE, 0, PORTRAIT_SIDE, PORTRAIT_SIDE};
    draw_rect(canvas, rect_grown(place, 2), COLOR_TAR);
    canvas_copy(canvas, trader->is_cross ? trader->cross : trader->calm, frame,
                quad_from_rect(place), (Paint){0});
}

static void draw_stall(const App *app, const Trader *trader, Canvas *canvas, Rect stall)
{
    const Art *art = &app->art;
    Rect face = {stall.x + 2, stall.y + 2, PORTRAIT_SIDE, PORTRAIT_SIDE};
    int beside = PORTRAIT_SIDE + PADDING;
    draw_portrait(trader, canvas, face);
    draw_boat(trader, canvas, (Rect){face.x + beside, face.y, stall.w - 4 - beside, face.h});
    int top = stall.y + PORTRAIT_SIDE + PADDING;
    Rect speech = {stall.x, top, stall.w, stall.y + stall.h - top};
    widget_panel(canvas, art, PANEL_PARCHMENT, speech);
    Rect inside = rect_grown(speech, -PADDING - 2);
    inside.y += font_draw(canvas, art->text, tr("Madam Markup"), inside.x, inside.y,
                          (TextStyle){.color = COLOR_CRIMSON});
    font_draw(canvas, art->text, trader->remark, inside.x, inside.y + 3,
              (TextStyle){COLOR_TAR, .wrap = inside.w});
}

static void draw_price(const App *app, Canvas *canvas, Goods goods, Rect row)
{
    const Art *art = &app->art;
    const VoyageLog *log = &app->profile.voyage;
    int right = row.x + row.w - PADDING;
    int y = row.y + (row.h - 2 * font_line_height(art->text)) / 2;
    int price = voyage_price(log, goods);
    Phrase figure = phrase_format("%d", price);
    const char *note = voyage_is_bargain(log, goods) ? tr("Bargain!") : "";
    note = price > log->supplies.doubloons ? tr("Too dear") : note;
    note = voyage_has_use_for(log, goods) ? note : tr("No need");

    TextStyle style = {COLOR_WHITE, ALIGN_RIGHT, .shadow = true};
    font_draw(canvas, art->text, figure.text, right, y, style);
    int width = font_width(art->text, figure.text);
    widget_icon_in(canvas, art, "ui/coin",
                   (Rect){right - width - PADDING, y, 0, font_line_height(art->text)}, (Paint){0});
    style.color = COLOR_FLAME;
    font_draw(canvas, art->text, note, right - width - 2 * PADDING - 2, y, style);
}

static void draw_goods(const App *app, const Trader *trader, Canvas *canvas, Goods goods)
{
    const Art *art = &app->art;
    Rect row = menu_item_area(&app->menus, &trader->menu, (int)goods);
    int since = trader->bought == (int)goods ? int_min(trader->age, HOP_TIME) : 0;
    int hop = since * (HOP_TIME - since) / PADDING;
    pieces_draw_goods(canvas, trader->pieces, goods,
                      point_at(row.x + GOODS_WIDTH / 2, row.y + row.h / 2 - hop), 2);

    int y = row.y + (row.h - 2 * font_line_height(art->text)) / 2;
    bool is_hot = trader->menu.cursor == (int)goods;
    TextStyle style = {is_hot ? COLOR_FLAME : COLOR_WHITE, .shadow = true,
                       .limit = row.w - GOODS_WIDTH - PADDING};
    y += font_draw(canvas, art->text, goods_name(goods), row.x + GOODS_WIDTH, y, style);
    style.color = COLOR_PEARL;
    font_draw(canvas, art->text, lot_effect(voyage_stock(goods)).text, row.x + GOODS_WIDTH, y,
              style);
    draw_price(app, canvas, goods, row);
}

static int board_width(const Art *art)
{
    int width = BOARD_WIDTH;
    for (int goods = 0; goods < TRADED_GOODS; goods++) {
        int effect = font_width(art->text, lot_effect(voyage_stock((Goods)goods)).text);
        width = int_max(width, STALL_WIDTH + GOODS_WIDTH + effect + 2 * PADDING);
    }
    return int_min(width, WIDEST_BOARD);
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)blend;
    Trader *trader = state;
    menu_draw_shade(canvas);
    Rect board = menu_draw_board(&app->menus, canvas, tr("Trader"), board_width(&app->art),
                                 CHOICE_COUNT * ROW_PITCH);
    int stall_height = board.h - SUPPLIES_HEIGHT - PADDING;
    draw_stall(app, trader, canvas, (Rect){board.x, board.y, STALL_WIDTH, stall_height});
    pieces_draw_supplies(canvas, &app->art, trader->pieces, &app->profile.voyage,
                         point_at(board.x + STALL_WIDTH / 2, board.y + stall_height + PADDING / 2),
                         ALIGN_CENTRE);

    int left = STALL_WIDTH + PADDING;
    trader->menu.area = (Rect){board.x + left, board.y, board.w - left, board.h};
    menu_draw(&app->menus, &trader->menu, canvas);
    for (int goods = 0; goods < TRADED_GOODS; goods++) {
        draw_goods(app, trader, canvas, (Goods)goods);
    }
    Phrase help = phrase_format(tr_plural("Each doubloon that you bring home is worth %d point.",
                                          "Each doubloon that you bring home is worth %d points.",
                                          POINTS_PER_DOUBLOON),
                                POINTS_PER_DOUBLOON);
    menu_draw_footer(&app->menus, canvas, help.text, tr("{accept} Buy   {back} Back"));
}

const Screen trader_screen = {
    .name = "trader",
    .state_size = sizeof(Trader),
    .is_overlay = true,
    .enter = enter,
    .leave = leave,
    .event = handle_event,
    .tick = tick,
    .draw = draw,
};
