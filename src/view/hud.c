#include "hud.h"

#include <math.h>
#include <stdio.h>

#include "gear.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/sim/bottle.h"
#include "squall/sim/crew.h"
#include "squall/sim/stakes.h"
#include "squall/view/crew_look.h"
#include "squall/view/widgets.h"

// In px.
enum {
    MARGIN = 5,
    PANEL_HEIGHT = 22,
    PADDING = 7,
    ICON_WIDTH = 12,
    BOTTLE_TOP = 4,
    MARK_FOOT = 16,
    GROUP_GAP = 6,
    METER_BARS = 7,
    BAR_PITCH = 6,
    METER_WIDTH = 2 * PADDING + ICON_WIDTH + METER_BARS * BAR_PITCH + 1,
    MOST_GEM_ICONS = 5,
    TIMER_WIDTH = 70,
    BOSS_REACH = 480,
};

enum {
    HOP_TICKS = 10,
    NOTICE_TICKS = 150,
};

#define LOUDEST 224.0F // px of ring that fill the meter
#define QUIETING 0.955F

// A pickup's event is its own, and happens where its taker is.
static int whose(const World *world, const Event *event)
{
    return event_is_heros(event) ? event->hero : world_nearest_hero(world, event->position)->number;
}

void hud_tick(Hud *hud, const World *world, const Events *events)
{
    bool is_seen = world->progress.seen != 0;
    hud->seen_notice = is_seen && !hud->was_seen ? NOTICE_TICKS : int_max(hud->seen_notice - 1, 0);
    hud->was_seen = is_seen;
    hud->loudness = hud->loudness > 2 ? hud->loudness * QUIETING : 0;
    for (int i = 0; i < MAX_HEROES; i++) {
        hud->heart_hops[i] = int_max(hud->heart_hops[i] - 1, 0);
        hud->bottle_hops[i] = int_max(hud->bottle_hops[i] - 1, 0);
    }
    hud->coin_hop = int_max(hud->coin_hop - 1, 0);
    hud->gem_hop = int_max(hud->gem_hop - 1, 0);
    for (int i = 0; events && i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type == EVENT_NOISE && event_is_heros(event)) {
            hud->loudness = fmaxf(hud->loudness, pixels_from_fixed(event->value));
        } else if (event->type == EVENT_HURT || event->type == EVENT_HEART) {
            hud->heart_hops[whose(world, event)] = HOP_TICKS;
        } else if (event->type == EVENT_COIN) {
            hud->coin_hop = HOP_TICKS;
        } else if (event->type == EVENT_GEM) {
            hud->gem_hop = HOP_TICKS;
        } else if (event->type == EVENT_BOTTLED || event->type == EVENT_EMPTY) {
            hud->bottle_hops[whose(world, event)] = HOP_TICKS;
        }
    }
}

// Lays things out from left to right in a panel. With no canvas it only measures.
typedef struct {
    Canvas *canvas;
    const Art *art;
    int x, y;
} Row;

static int hop_height(int hop)
{
    return hop * (HOP_TICKS - hop) / 8;
}

static void add_icon(Row *row, const char *clip, int hop)
{
    if (row->canvas) {
        widget_icon_in(row->canvas, row->art, clip,
                       (Rect){row->x, row->y - hop_height(hop), ICON_WIDTH, PANEL_HEIGHT},
                       (Paint){0});
    }
    row->x += ICON_WIDTH;
}

static void add_text(Row *row, const char *text, Color color)
{
    if (row->canvas) {
        int y = row->y + (PANEL_HEIGHT - font_line_height(row->art->text)) / 2;
        widget_label(row->canvas, row->art, text, row->x + 2, y, color);
    }
    row->x += 2 + font_width(row->art->text, text);
}

static void add_count(Row *row, const char *clip, int count, int digits, int hop)
{
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "×%0*d", digits, count);
    row->x += GROUP_GAP;
    add_icon(row, clip, hop);
    add_text(row, text, hop > 0 ? COLOR_FLAME : COLOR_WHITE);
}

static void add_bottle(Row *row, const Hero *hero, int hop)
{
    row->x += GROUP_GAP;
    if (row->canvas) {
        gear_draw_bottle(row->canvas, row->art, hero,
                         point_at(row->x + 1, row->y + BOTTLE_TOP - hop_height(hop)));
    }
    row->x += ICON_WIDTH;
}

static void add_hearts(Row *row, const Hud *hud, const Level *level, const Hero *hero)
{
    for (int i = 0; i < level_hearts(level); i++) {
        add_icon(row, i < hero->hearts ? "ui/heart" : "ui/heart_empty",
                 hud->heart_hops[hero->number]);
        row->x -= level_hearts(level) == HERO_MAX_HEARTS; // so that four players' panels fit
    }
}

static void add_gear(Row *row, const Hud *hud, const Level *level, const Hero *hero)
{
    if (hero->shots > 0 || level->settings[LEVEL_SHOTS].number > 0) {
        add_count(row, hero->shots > 0 ? "ui/shot" : "ui/shot_empty", hero->shots, 1, 0);
    }
    if (bottle_is_allowed(level)) {
        add_bottle(row, hero, hud->bottle_hops[hero->number]);
    }
}

static void add_treasure(Row *row, const Hud *hud, const Scene *scene)
{
    const World *world = scene->world;
    add_count(row, "ui/coin",
              scene->level->settings[LEVEL_DOUBLOONS].number + world->progress.coins, 2,
              hud->coin_hop);

    int gems = scene->level->gems.count;
    if (gems > MOST_GEM_ICONS) {
        add_count(row, "ui/gem", world->progress.gems, 1, hud->gem_hop);
    } else if (gems > 0) {
        row->x += GROUP_GAP;
        for (int i = 0; i < gems; i++) {
            add_icon(row, i < world->progress.gems ? "ui/gem" : "ui/gem_empty",
                     i == world->progress.gems - 1 ? hud->gem_hop : 0);
        }
    }
}

static void add_belongings(Row *row, const Hud *hud, const Scene *scene)
{
    if (world_has_crew(scene->world)) {
        row->x -= GROUP_GAP;
        add_treasure(row, hud, scene);
        return;
    }
    add_hearts(row, hud, scene->level, crew_first(scene->world));
    add_treasure(row, hud, scene);
    add_gear(row, hud, scene->level, crew_first(scene->world));
}

static void add_player(Row *row, const Hud *hud, const Level *level, const Hero *hero)
{
    if (row->canvas) {
        crew_draw_mark(row->canvas, row->art, hero->number,
                       point_at(row->x + ICON_WIDTH / 2 - 1, row->y + MARK_FOOT));
    }
    row->x += ICON_WIDTH + 2;
    add_hearts(row, hud, level, hero);
    add_gear(row, hud, level, hero);
}

static Row open_panel_at(const Drawing *drawing, int x, int y, int width)
{
    widget_panel(drawing->canvas, drawing->art, PANEL_WOOD, (Rect){x, y, width, PANEL_HEIGHT});
    return (Row){drawing->canvas, drawing->art, x + PADDING, y};
}

static Row open_panel(const Drawing *drawing, int x, int width)
{
    return open_panel_at(drawing, x, MARGIN, width);
}

// From corner to corner. One who leaves keeps his place.
static void draw_players(const Hud *hud, const Drawing *drawing)
{
    const Scene *scene = drawing->scene;
    Rect view = canvas_bounds(drawing->canvas);
    for (int i = 0; i < scene->world->hero_count; i++) {
        const Hero *hero = &scene->world->heroes[i];
        if (hero_is_aboard(hero)) {
            Row row = {.art = drawing->art, .x = 2 * PADDING};
            add_player(&row, hud, scene->level, hero);
            int x = MARGIN + (view.w - 2 * MARGIN - row.x) * i / (scene->world->hero_count - 1);
            row = open_panel_at(drawing, x, view.h - hud->footer - MARGIN - PANEL_HEIGHT, row.x);
            add_player(&row, hud, scene->level, hero);
        }
    }
}

// An eye that is shut until he has been seen. As it opens, a word says why.
static void add_secrecy(Row *row, const Hud *hud)
{
    if (hud->seen_notice > 0) {
        add_text(row, tr("Seen!"), COLOR_CORAL);
        row->x += GROUP_GAP / 2;
    }
    int hop = int_max(hud->seen_notice - (NOTICE_TICKS - HOP_TICKS), 0);
    add_icon(row, hud->was_seen ? "ui/eye" : "ui/eye_shut", hop);
}

// The bars rise as well as change colour. A square root spreads out the quiet noises.
static void draw_noise_meter(const Hud *hud, const Drawing *drawing)
{
    const Color colors[METER_BARS] = {COLOR_SHALLOWS, COLOR_SHALLOWS, COLOR_SHALLOWS, COLOR_GOLD,
                                      COLOR_GOLD,     COLOR_RED,      COLOR_RED};
    Row row =
        open_panel(drawing, canvas_bounds(drawing->canvas).w - MARGIN - METER_WIDTH, METER_WIDTH);
    add_icon(&row, "ui/bell", 0);

    int lit = (int)lroundf(sqrtf(hud->loudness / LOUDEST) * METER_BARS);
    for (int i = 0; i < METER_BARS; i++) {
        Rect bar = {row.x + 2 + i * BAR_PITCH, MARGIN + 12 - i, BAR_PITCH - 2, 4 + i};
        draw_rect(drawing->canvas, rect_grown(bar, 1), COLOR_INK);
        draw_rect(drawing->canvas, bar, i < lit ? colors[i] : COLOR_SHADE);
    }
}

static void draw_timer(const Drawing *drawing)
{
    char text[TIME_TEXT_SIZE];
    text_from_ticks(text, drawing->scene->world->tick);
    int width =
        int_max(TIMER_WIDTH, 2 * PADDING + ICON_WIDTH + 2 + font_width(drawing->art->text, text));
    Row row = open_panel(drawing, (canvas_bounds(drawing->canvas).w - width) / 2, width);
    add_icon(&row, "ui/clock", 0);
    add_text(&row, text, COLOR_WHITE);
}

static void draw_boss(const Hud *hud, const Drawing *drawing, int index)
{
    const Scene *scene = drawing->scene;
    const char *title = tr(actor_kind(scene->world->actors[index].kind)->look.title);
    ActorReport boss = actor_describe(scene->world, scene->level, index);
    Vec apart = vec_subtract(box_centre(scene->world->actors[index].body.box),
                             box_centre(crew_leader(scene->world)->body.box));
    bool is_met = boss.stage_count > 0 ? boss.stage > 0 : vec_length(apart) <= PIXELS(BOSS_REACH);
    if (boss.health <= 0 || !is_met) {
        return;
    }

    // His hearts stand in a group for each stage.
    int groups = int_max(boss.stage_count, 1);
    int hearts_x = PADDING + 1 + font_width(drawing->art->text, title) + GROUP_GAP;
    int width = hearts_x + boss.full_health * ICON_WIDTH + (groups - 1) * GROUP_GAP + PADDING;
    Rect view = canvas_bounds(drawing->canvas);
    Rect panel = {(view.w - width) / 2, view.h - MARGIN - PANEL_HEIGHT, width, PANEL_HEIGHT};
    panel.y -= hud->footer + (world_has_crew(scene->world) ? PANEL_HEIGHT + 2 : 0);
    widget_panel(drawing->canvas, drawing->art, PANEL_WOOD, panel);
    widget_label(drawing->canvas, drawing->art, title, panel.x + PADDING + 1,
                 panel.y + (PANEL_HEIGHT - font_line_height(drawing->art->text)) / 2, COLOR_SAND);
    for (int i = 0; i < boss.full_health; i++) {
        int group = ((i + 1) * groups - 1) / boss.full_health;
        Rect place = {panel.x + hearts_x + i * ICON_WIDTH + group * GROUP_GAP, panel.y, ICON_WIDTH,
                      PANEL_HEIGHT};
        widget_icon_in(drawing->canvas, drawing->art,
                       i < boss.health ? "ui/heart" : "ui/heart_empty", place, (Paint){0});
    }
}

void hud_draw(const Hud *hud, const Drawing *drawing, int boss, bool with_timer)
{
    Row measure = {.art = drawing->art};
    add_belongings(&measure, hud, drawing->scene);
    Row row = open_panel(drawing, MARGIN, measure.x + 2 * PADDING);
    add_belongings(&row, hud, drawing->scene);
    if (world_has_crew(drawing->scene->world)) {
        draw_players(hud, drawing);
    }

    draw_noise_meter(hud, drawing);
    if (drawing->scene->level->rules->shows_what_counts && drawing_has_watchers(drawing) &&
        !(drawing->scene->level->placed_traits & TRAIT_BOSS)) {
        measure.x = 2 * PADDING;
        add_secrecy(&measure, hud);
        int right = canvas_bounds(drawing->canvas).w - MARGIN - METER_WIDTH - GROUP_GAP / 2;
        row = open_panel(drawing, right - measure.x, measure.x);
        add_secrecy(&row, hud);
    }
    if (with_timer) {
        draw_timer(drawing);
    }
    if (boss != NOBODY) {
        draw_boss(hud, drawing, boss);
    }
}
