#include "offer_card.h"

#include "squall/base/language.h"
#include "squall/formats/wording.h"

// In px.
enum {
    PADDING = 9,
    MAP_TOP = 30,
    SKULL_PITCH = 12,
    PRIZE_HEIGHT = 27,
};

static const char *describe_shape(IslandShape shape)
{
    static const char *const words[SHAPE_COUNT] = {[SHAPE_STRIP] = TR_NOOP("A long march"),
                                                   [SHAPE_TOWER] = TR_NOOP("A high climb"),
                                                   [SHAPE_PIT] = TR_NOOP("A deep drop"),
                                                   [SHAPE_HEIST] = TR_NOOP("A heist")};
    return tr(words[shape]);
}

void offer_card_free(OfferCard *card)
{
    survey_destroy(card->survey);
    *card = (OfferCard){0};
}

void offer_card_update(OfferCard *card, IslandOffer offer, const Paths *paths, Messages *messages)
{
    if (!survey_is_of(card->survey, offer.recipe)) {
        offer_card_free(card);
        card->offer = offer;
        card->survey = survey_begin(paths, offer.recipe);
    }
    Error error;
    if (!survey_update(card->survey, &error)) {
        messages_report(messages, &error);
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
    const IslandReport *island = survey_island(card->survey);
    const char *peril = island && island->peril ? tr(island->peril) : "";
    Phrase dangers = island ? phrase_format(tr("Watch %d   Guns %d   Pits %d"), island->watchers,
                                            island->guns, island->pits)
                            : (Phrase){""};
    Phrase facts = phrase_format("%s\n%s", describe_shape(card->offer.recipe.shape), dangers.text);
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
    int room = area.w - indent - 2;
    int y = area.y + (area.h - 2 * font_line_height(art->text)) / 2;
    Phrase effect = lot_effect(prize);
    if (font_width(art->text, effect.text) <= room) { // or else its picture must do for its name
        y += font_draw(canvas, art->text, goods_name(prize.goods), area.x + indent, y,
                       (TextStyle){COLOR_FLAME, .limit = room});
    }
    font_draw(canvas, art->text, effect.text, area.x + indent, y,
              (TextStyle){COLOR_WHITE, .wrap = room});
}

// In the plain font, if it is too long for the large one.
static void draw_name(const IslandReport *island, Canvas *canvas, const Art *art, Rect area)
{
    Phrase name = wording_title(&GAMES_WORDING, island->title.text);
    bool is_large = font_width(art->title, name.text) <= area.w;
    const Font *font = is_large ? art->title : art->text;
    font_draw(canvas, font, name.text, area.x, area.y + (area.h - font_line_height(font)) / 2,
              (TextStyle){is_large ? (Color){0} : COLOR_MAHOGANY, .limit = area.w});
}

static void draw_worth(const OfferCard *card, Canvas *canvas, const Art *art, Rect map)
{
    const IslandReport *island = survey_island(card->survey);
    Phrase worth = phrase_format(tr("%d points, %d doubloons"), card->offer.points, island->coins);
    font_draw(canvas, art->text, worth.text, map.x + map.w / 2, map.y + map.h + 3,
              (TextStyle){COLOR_MAHOGANY, ALIGN_CENTRE, .limit = map.w + PADDING});
}

void offer_card_draw(const OfferCard *card, Canvas *canvas, const Art *art, const Sprites *pieces,
                     Rect area, WidgetState state, int age)
{
    draw_rect(canvas, rect_moved(area, 2, 3), color_faded(COLOR_INK, 0.35F));
    widget_panel(canvas, art, PANEL_PARCHMENT, area);
    Rect map = {area.x + PADDING, area.y + MAP_TOP, ISLAND_MAP_WIDTH, ISLAND_MAP_HEIGHT};
    draw_frame(canvas, quad_from_rect(rect_grown(map, 1)), COLOR_PINE);
    int right = area.x + area.w - PADDING;
    Texture *picture = survey_map(card->survey);
    if (picture) {
        Rect size = texture_bounds(picture);
        draw_texture(canvas, picture, map.x + (map.w - size.w) / 2, map.y + map.h - size.h);
        draw_name(survey_island(card->survey), canvas, art,
                  (Rect){map.x, area.y + 4, right - map.x - DIFFICULTY_HARDEST * SKULL_PITCH,
                         font_line_height(art->title)});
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
