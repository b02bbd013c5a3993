#include "offer_card.h"

#include "squall/base/language.h"
#include "squall/formats/wording.h"

// In px.
enum {
    PADDING = 9,
    MAP_WIDTH = 132,
    MAP_HEIGHT = 62,
    MAP_TOP = 30,
    SKULL_PITCH = 12,
    PRIZE_HEIGHT = 27,
    DASH_LENGTH = 2,
    CROSS_REACH = 2,
};

enum {
    DEEP_WATER = 2 // cells
};

static Color ink_for(SketchCell cell)
{
    switch (cell.terrain.material) {
    case MATERIAL_NONE:
        return cell.wall == MATERIAL_NONE ? (Color){0} : COLOR_SAND;
    case MATERIAL_WATER:
        return COLOR_LAGOON;
    case MATERIAL_SPIKES:
        return COLOR_WINE;
    default:
        return material_is_solid(cell.terrain.material) ? COLOR_PINE : COLOR_TEAK;
    }
}

static void plot(Image *map, int x, int y, Color color)
{
    if (rect_contains((Rect){0, 0, map->width, map->height}, x, y)) {
        map->pixels[y * map->width + x] = color;
    }
}

// The proof's way, in dashes, with a cross at its end. `scale` is the level's units to a pixel.
static void plot_way(Image *map, const Replay *proof, Fixed scale)
{
    Vec last = {-1, -1};
    int length = 0;
    for (int i = 0; i < proof->paths[0].count; i++) {
        Vec feet = proof->paths[0].poses[i].feet;
        Vec at = {feet.x / scale, (feet.y - HERO_HEIGHT) / scale};
        if (at.x != last.x || at.y != last.y) {
            last = at;
            if (length++ / DASH_LENGTH % 2 == 0) {
                plot(map, at.x, at.y, COLOR_CRIMSON);
            }
        }
    }
    for (int i = -CROSS_REACH; i <= CROSS_REACH; i++) {
        for (int thickness = 0; thickness < 2; thickness++) {
            plot(map, last.x + i + thickness, last.y + i, COLOR_WINE);
            plot(map, last.x + i + thickness, last.y - i, COLOR_WINE);
        }
    }
}

static Texture *draw_map(const Generated *island)
{
    const Fixed cell = PIXELS(SKETCH_CELL);
    Fixed scale = (Fixed)int_max((int)divide_up(island->columns * cell, MAP_WIDTH),
                                 (int)divide_up(island->rows * cell, MAP_HEIGHT));
    Image map = image_create(island->columns * cell / scale, island->rows * cell / scale);
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            int column = x * scale / cell;
            SketchCell here = sketch_at(island->sketch, column, y * scale / cell);
            SketchCell above = sketch_at(island->sketch, column, (y - 1) * scale / cell);
            bool is_surface = material_is_solid(here.terrain.material) &&
                              !material_is_solid(above.terrain.material);
            plot(&map, x, y, is_surface ? COLOR_MAHOGANY : ink_for(here));
        }
    }
    plot_way(&map, island->proof, scale);
    return texture_from_image(map);
}

static const char *describe_shape(IslandShape shape)
{
    static const char *const words[SHAPE_COUNT] = {[SHAPE_STRIP] = TR_NOOP("A long march"),
                                                   [SHAPE_TOWER] = TR_NOOP("A high climb"),
                                                   [SHAPE_PIT] = TR_NOOP("A deep drop"),
                                                   [SHAPE_HEIST] = TR_NOOP("A heist")};
    return tr(words[shape]);
}

static bool is_deadly(const Sketch *sketch, int column, int row)
{
    Material material = sketch_at(sketch, column, row).terrain.material;
    return material == MATERIAL_SPIKES ||
           (material == MATERIAL_WATER &&
            sketch_at(sketch, column, row - DEEP_WATER).terrain.material == MATERIAL_WATER);
}

// Stretches of spikes or deep water. Each is counted at its top left.
static int count_pits(const Sketch *sketch)
{
    int count = 0;
    for (int column = 1; column < sketch->columns; column++) {
        for (int row = 0; row < sketch->rows; row++) {
            bool begins = is_deadly(sketch, column, row) && !is_deadly(sketch, column, row - 1);
            for (int near = -1; begins && near <= 1; near++) {
                begins = !is_deadly(sketch, column - 1, row + near);
            }
            count += begins;
        }
    }
    return count;
}

static Phrase describe_dangers(const Generated *island)
{
    const Level *level = island->level;
    int watchers = 0;
    for (int i = 0; i < level->placement_count; i++) {
        watchers += kind_has(level->placements[i].kind, TRAIT_WATCHER);
    }
    int guns = level->by_kind[KIND_CANNON].count + level->by_kind[KIND_BOMBARD].count;
    return phrase_format(tr("Watch %d   Guns %d   Pits %d"), watchers, guns,
                         count_pits(island->sketch));
}

// The worst that there is, or "".
static const char *describe_peril(const Level *level)
{
    if (level->by_kind[KIND_FLOOD].count > 0) {
        return tr("Beware of the flood!");
    }
    if (level->settings[LEVEL_FOG].number) {
        return tr("Beware of the fog!");
    }
    if (level->by_kind[KIND_BOMBARD].count > 0) {
        return tr("Beware of falling shells!");
    }
    return level->by_kind[KIND_ALARM].count > 0 ? tr("Beware of the alarm!") : "";
}

void offer_card_free(OfferCard *card)
{
    survey_destroy(card->survey);
    texture_destroy(card->map);
    *card = (OfferCard){0};
}

void offer_card_update(OfferCard *card, IslandOffer offer, const Paths *paths, Messages *messages)
{
    if (!survey_is_of(card->survey, offer.recipe)) {
        offer_card_free(card);
        card->offer = offer;
        card->survey = survey_begin(paths->assets, offer.recipe);
    }
    Error error;
    if (!survey_update(card->survey, &error)) {
        messages_report(messages, &error);
    }
    if (!card->map && survey_island(card->survey)) {
        card->map = draw_map(survey_island(card->survey));
        card->dangers = describe_dangers(survey_island(card->survey));
    }
}

static void draw_skulls(Canvas *canvas, const Art *art, int difficulty, int right, int y)
{
    for (int i = 0; i < DIFFICULTY_HARDEST; i++) {
        Rect place = {right - (DIFFICULTY_HARDEST - i) * SKULL_PITCH, y, SKULL_PITCH, SKULL_PITCH};
        if (i < difficulty) {
            widget_icon_in(canvas, art, "ui/skull", place, (Paint){0});
        } else {
            draw_rect(canvas, rect_grown(place, 1 - SKULL_PITCH / 2), COLOR_PINE);
        }
    }
}

// They rise towards the title if they need more room than the column has.
static void draw_facts(const OfferCard *card, Canvas *canvas, const Art *art, Rect column)
{
    const Generated *island = survey_island(card->survey);
    const char *peril = island ? describe_peril(island->level) : "";
    Phrase facts = phrase_format("%s\n%s", describe_shape(card->offer.recipe.shape),
                                 island ? card->dangers.text : "");
    int height = font_measure(art->text, facts.text, column.w).h +
                 (peril[0] ? font_line_height(art->text) : 0);
    int y = column.y - int_max(height - column.h, 0);
    y += font_draw(canvas, art->text, facts.text, column.x, y,
                   (TextStyle){COLOR_TAR, .wrap = column.w});
    font_draw(canvas, art->text, peril, column.x, y, (TextStyle){COLOR_CRIMSON, .limit = column.w});
}

static void draw_prize(Lot prize, Canvas *canvas, const Art *art, const Sprites *pieces, Rect area)
{
    const int indent = 23;
    widget_panel(canvas, art, PANEL_SLATE, area);
    pieces_draw_goods(canvas, pieces, prize.goods, point_at(area.x + 12, area.y + area.h / 2), 1);
    TextStyle style = {COLOR_FLAME, .limit = area.w - indent - 2};
    int y = area.y + (area.h - 2 * font_line_height(art->text)) / 2;
    y += font_draw(canvas, art->text, goods_name(prize.goods), area.x + indent, y, style);
    style.color = COLOR_WHITE;
    font_draw(canvas, art->text, lot_effect(prize).text, area.x + indent, y, style);
}

static void draw_worth(const OfferCard *card, Canvas *canvas, const Art *art, Rect map)
{
    const Generated *island = survey_island(card->survey);
    Phrase worth = phrase_format(tr("%d points, %d doubloons"), card->offer.points,
                                 island->level->coins.count);
    font_draw(canvas, art->text, worth.text, map.x + map.w / 2, map.y + map.h + 3,
              (TextStyle){COLOR_MAHOGANY, ALIGN_CENTRE, .limit = map.w + PADDING});
}

void offer_card_draw(const OfferCard *card, Canvas *canvas, const Art *art, const Sprites *pieces,
                     Rect area, WidgetState state, int age)
{
    draw_rect(canvas, rect_moved(area, 2, 3), color_faded(COLOR_INK, 0.35F));
    widget_panel(canvas, art, PANEL_PARCHMENT, area);
    Rect map = {area.x + PADDING, area.y + MAP_TOP, MAP_WIDTH, MAP_HEIGHT};
    draw_frame(canvas, quad_from_rect(rect_grown(map, 1)), COLOR_PINE);
    int right = area.x + area.w - PADDING;
    if (card->map) {
        Rect size = texture_bounds(card->map);
        draw_texture(canvas, card->map, map.x + (map.w - size.w) / 2, map.y + map.h - size.h);
        Phrase name = wording_title(&GAMES_WORDING, survey_island(card->survey)->title);
        font_draw(canvas, art->title, name.text, map.x, area.y + 4,
                  (TextStyle){.limit = right - map.x - DIFFICULTY_HARDEST * SKULL_PITCH});
        draw_worth(card, canvas, art, map);
    } else {
        bool has_failed = survey_has_failed(card->survey);
        Color ink = color_faded(COLOR_TEAK, has_failed ? 1 : 0.7F + 0.3F * sinf((float)age / 9));
        font_draw(canvas, art->text, has_failed ? tr("It cannot be charted.") : tr("Charting…"),
                  map.x + map.w / 2, map.y + (map.h - font_line_height(art->text)) / 2,
                  (TextStyle){ink, .align = ALIGN_CENTRE});
    }

    int left = map.x + map.w + PADDING;
    int foot = area.y + area.h - PADDING;
    draw_skulls(canvas, art, card->offer.recipe.difficulty, right, area.y + PADDING);
    Rect prize = {left - 5, foot - PRIZE_HEIGHT - 4, right - left + 9, PRIZE_HEIGHT + 4};
    draw_facts(card, canvas, art, (Rect){left, map.y, right - left, prize.y - map.y});
    draw_prize(card->offer.prize, canvas, art, pieces, prize);

    if (state == WIDGET_HOT) {
        draw_frame(canvas, quad_from_rect(rect_grown(area, 1)), COLOR_FLAME);
        draw_frame(canvas, quad_from_rect(rect_grown(area, 2)), COLOR_FLAME);
    } else {
        draw_rect(canvas, area, color_faded(COLOR_INK, state == WIDGET_DISABLED ? 0.6F : 0.12F));
    }
}
