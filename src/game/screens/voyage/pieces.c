#include "pieces.h"

#include "squall/base/language.h"

// In px.
enum {
    MARGIN = 5,
    PANEL_HEIGHT = 22,
    TAG_PADDING = 8,
    PADDING = 7,
    ICON_WIDTH = 12,
    GROUP_GAP = 6,
    ENTRY_INDENT = 19,
};

static const struct {
    const char *clip, *name;
} catalogue[GOODS_COUNT] = {
    [GOODS_STEW] = {"goods/stew", TR_NOOP("Fish stew")},
    [GOODS_STOUT_HEART] = {"goods/stout_heart", TR_NOOP("A stout heart")},
    [GOODS_POWDER] = {"goods/powder_keg", TR_NOOP("Powder")},
    [GOODS_WAGER] = {"goods/wager", TR_NOOP("A wager")},
    [GOODS_NEW_CHARTS] = {"goods/new_charts", TR_NOOP("New charts")},
    [GOODS_CHEST] = {"goods/chest", TR_NOOP("A sea chest")},
    [GOODS_IDOL] = {"goods/idol", TR_NOOP("A gold idol")},
};

Sprites *pieces_load(const Art *art, Error *error)
{
    char path[FILE_PATH_SIZE];
    AssetSearch search = asset_search(NULL, art->folder);
    path_join(path, search.game, "pictures/voyage_pieces.json");
    return sprites_load_atlas(&search, path, error);
}

const Clip *pieces_find_goods(const Sprites *pieces, Goods goods)
{
    return sprites_find(pieces, catalogue[goods].clip);
}

void pieces_draw_goods(Canvas *canvas, const Sprites *pieces, Goods goods, Point middle,
                       float scale)
{
    clip_draw(canvas, pieces_find_goods(pieces, goods), 0, middle,
              (SpriteStyle){.scale_x = scale, .scale_y = scale});
}

const char *goods_name(Goods goods)
{
    return tr(catalogue[goods].name);
}

Phrase lot_effect(Lot lot)
{
    switch (lot.goods) {
    case GOODS_STEW:
        return phrase_format(tr_plural("Gives back %d heart.", "Gives back %d hearts.", lot.amount),
                             lot.amount);
    case GOODS_STOUT_HEART:
        return phrase_format(tr("One more heart, for good."));
    case GOODS_POWDER:
        return phrase_format(tr_plural("Loads %d more shot.", "Loads %d more shots.", lot.amount),
                             lot.amount);
    case GOODS_WAGER:
        return phrase_format(tr("Win the next island unhurt, and it pays double."));
    case GOODS_NEW_CHARTS:
        return phrase_format(tr("Two other islands to choose from."));
    case GOODS_CHEST:
        return phrase_format(tr_plural("Holds %d doubloon.", "Holds %d doubloons.", lot.amount),
                             lot.amount);
    default:
        return phrase_format(tr_plural("Worth %d point.", "Worth %d points.", lot.amount),
                             lot.amount);
    }
}

static void add_icon(Canvas *canvas, const Art *art, Rect *place, const char *clip)
{
    widget_icon_in(canvas, art, clip, *place, (Paint){0});
    place->x += ICON_WIDTH;
}

static void add_count(Canvas *canvas, const Art *art, Rect *place, const char *clip,
                      const char *count)
{
    place->x += GROUP_GAP;
    add_icon(canvas, art, place, clip);
    widget_label(canvas, art, count, place->x + 2,
                 place->y + (place->h - font_line_height(art->text)) / 2, COLOR_WHITE);
    place->x += 2 + font_width(art->text, count);
}

void pieces_draw_supplies(Canvas *canvas, const Art *art, const Sprites *pieces,
                          const VoyageLog *log, Point top, Align align)
{
    const Supplies *supplies = &log->supplies;
    Phrase coins = phrase_format("×%02d", supplies->doubloons);
    Phrase shots = phrase_format("×%d", supplies->shots);
    int groups = 2 + log->has_wager;
    int width = 2 * PADDING + supplies->max_hearts * ICON_WIDTH +
                groups * (GROUP_GAP + ICON_WIDTH + 2) + font_width(art->text, coins.text) +
                font_width(art->text, shots.text);
    Rect panel = {text_aligned((int)top.x, width, align), (int)top.y, width, PANEL_HEIGHT};
    widget_panel(canvas, art, PANEL_WOOD, panel);

    Rect place = {panel.x + PADDING, panel.y, ICON_WIDTH, PANEL_HEIGHT};
    for (int i = 0; i < supplies->max_hearts; i++) {
        add_icon(canvas, art, &place, i < supplies->hearts ? "ui/heart" : "ui/heart_empty");
    }
    add_count(canvas, art, &place, "ui/coin", coins.text);
    add_count(canvas, art, &place, supplies->shots > 0 ? "ui/shot" : "ui/shot_empty", shots.text);
    if (log->has_wager) {
        pieces_draw_goods(canvas, pieces, GOODS_WAGER,
                          point_at(place.x + GROUP_GAP + ICON_WIDTH / 2, panel.y + panel.h / 2), 1);
    }
}

static void draw_tag(Canvas *canvas, const Art *art, const char *text, Point top, Align align)
{
    int width = font_width(art->text, text) + 2 * TAG_PADDING;
    Rect tag = {text_aligned((int)top.x, width, align), (int)top.y, width, PANEL_HEIGHT};
    widget_panel(canvas, art, PANEL_WOOD, tag);
    widget_label(canvas, art, text, tag.x + TAG_PADDING,
                 tag.y + (tag.h - font_line_height(art->text)) / 2, COLOR_WHITE);
}

void pieces_draw_standing(Canvas *canvas, const Art *art, const Sprites *pieces,
                          const VoyageLog *log, Rect area)
{
    int top = area.y + MARGIN;
    Phrase place =
        phrase_format(tr("Voyage %d, island %d of %d"), log->number, log->won + 1, VOYAGE_ISLANDS);
    pieces_draw_supplies(canvas, art, pieces, log, point_at(area.x + MARGIN, top), ALIGN_LEFT);
    draw_tag(canvas, art, place.text, point_at(area.x + area.w / 2, top), ALIGN_CENTRE);
    draw_tag(canvas, art, phrase_format(tr("Score %d"), voyage_score(log)).text,
             point_at(area.x + area.w - MARGIN, top), ALIGN_RIGHT);
}

void pieces_draw_entry(Canvas *canvas, const Art *art, Rect *line, const Clip *icon,
                       const char *label, const char *figure)
{
    if (icon) {
        const SpriteFrame *frame = clip_frame(icon, 0);
        int height = font_line_height(art->text);
        Point at = point_at(line->x + (ICON_WIDTH - frame->source.w) / 2 + frame->pivot_x,
                            line->y + (height - frame->source.h) / 2 + frame->pivot_y);
        clip_draw(canvas, icon, 0, at, (SpriteStyle){0});
    }
    int room = line->w - ENTRY_INDENT - font_width(art->text, figure);
    font_draw(canvas, art->text, label, line->x + ENTRY_INDENT, line->y,
              (TextStyle){COLOR_TAR, .limit = room});
    font_draw(canvas, art->text, figure, line->x + line->w, line->y,
              (TextStyle){COLOR_TAR, .align = ALIGN_RIGHT});
    line->y += line->h;
}
