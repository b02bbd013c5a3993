#include "chart_sheet.h"

#include <math.h>

// In px.
enum {
    SPOT_SIDE = 13,
    SPOT_REACH = 14,
    SPARE_PITCH = 22, // between spots that the pack does not place
    PIP_PITCH = 5,
    DOT_PITCH = 6,
    LABEL_DROP = 16, // below an island's lowest spot
    LABEL_PADDING = 6,
    BOARD_PITCH = 24, // of the table under the chart
    GULL_HEIGHT = 76,
    GULL_SWOOP = 16,
    SCROLL_EDGE = 24,
    SCROLL_SPEED = 4, // a tick
    CARD_ROOM = 70,   // that a tall chart scrolls by, to bring its foot clear of the card
};

#define WALK_SPEED 1.7F // px a tick, for each stop still to go

static Rect picture_bounds(const ChartSheet *sheet)
{
    return sheet->picture ? texture_bounds(sheet->picture) : (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT};
}

// One that the pack has not placed goes beside the one before it, in rows.
static Point spare_spot(const ChartSheet *sheet)
{
    Rect bounds = picture_bounds(sheet);
    Point last = sheet->count > 0 ? sheet->stops[sheet->count - 1].spot
                                  : point_at(SPARE_PITCH, bounds.h / 3);
    bool wraps = last.x + 2 * SPARE_PITCH > (float)bounds.w;
    return wraps ? (Point){2 * SPARE_PITCH, last.y + SPARE_PITCH}
                 : point_moved(last, SPARE_PITCH, 0);
}

static void add_stop(ChartSheet *sheet, ChartStop stop, bool has_spot)
{
    Rect bounds = picture_bounds(sheet);
    Point spot = has_spot ? stop.spot : spare_spot(sheet);
    stop.spot = (Point){fminf(spot.x, (float)bounds.w), fminf(spot.y, (float)bounds.h)};
    sheet->stops[sheet->count++] = stop;
}

static void add_line(ChartSheet *sheet, ChartLine line, const bool *is_open)
{
    const Campaign *campaign = sheet->campaign;
    for (int i = 0; i < campaign->pack->level_count; i++) {
        const PackLevel *level = &campaign->pack->levels[i];
        if (level->is_bonus == (line == CHART_BONUS) && !campaign_is_hub(campaign, i)) {
            bool is_in_reach =
                is_open[i] || (level->is_bonus && campaign_has_reached(campaign, level->island));
            add_stop(sheet,
                     (ChartStop){i, level->island, line, point_at(level->spot_x, level->spot_y),
                                 is_open[i], is_in_reach, campaign_record(campaign, i)},
                     level->has_spot);
        }
    }
}

void chart_sheet_open(ChartSheet *sheet, const Campaign *campaign, Warnings *warnings)
{
    const Pack *pack = campaign->pack;
    char path[FILE_PATH_SIZE];
    Error error;
    sheet->campaign = campaign;
    sheet->picture = texture_load(campaign_find_file(campaign, pack->chart_image, path), &error);
    if (!sheet->picture) {
        warnings_add(warnings, "%s", error.text);
    }
    if (campaign_hub_is_open(campaign)) {
        add_stop(sheet,
                 (ChartStop){PACK_NONE, PACK_NONE, CHART_WAY, point_at(pack->hub_x, pack->hub_y),
                             .is_open = true, .is_in_reach = true},
                 pack->has_hub_spot);
    }
    bool is_open[PACK_LEVEL_LIMIT];
    campaign_find_open(campaign, is_open);
    add_line(sheet, CHART_WAY, is_open);
    add_line(sheet, CHART_BONUS, is_open);
}

void chart_sheet_close(ChartSheet *sheet)
{
    texture_destroy(sheet->picture);
}

int chart_sheet_stop_of(const ChartSheet *sheet, int level)
{
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->stops[i].level == level && sheet->stops[i].is_in_reach) {
            return i;
        }
    }
    return NO_STOP;
}

int chart_sheet_step(const ChartSheet *sheet, int direction)
{
    for (int i = sheet->cursor + direction; i >= 0 && i < sheet->count; i += direction) {
        if (sheet->stops[i].line == sheet->stops[sheet->cursor].line &&
            sheet->stops[i].is_in_reach) {
            return i;
        }
    }
    return NO_STOP;
}

// The same island comes first, however the spots lie.
int chart_sheet_nearest(const ChartSheet *sheet, ChartLine line)
{
    const ChartStop *here = &sheet->stops[sheet->cursor];
    Rect bounds = picture_bounds(sheet);
    int nearest = NO_STOP;
    float least = INFINITY;
    for (int i = 0; i < sheet->count; i++) {
        const ChartStop *stop = &sheet->stops[i];
        float way = point_distance(stop->spot, here->spot) +
                    (float)(stop->island == here->island ? 0 : bounds.w + bounds.h);
        if (stop->line == line && stop->is_in_reach && way < least) {
            nearest = i;
            least = way;
        }
    }
    return nearest;
}

static Point on_canvas(const ChartSheet *sheet, Point spot)
{
    return point_moved(sheet->corner, roundf(spot.x), roundf(spot.y));
}

int chart_sheet_stop_under(const ChartSheet *sheet, Point pointer)
{
    int nearest = NO_STOP;
    float least = SPOT_REACH;
    for (int i = 0; i < sheet->count; i++) {
        float way = point_distance(pointer, on_canvas(sheet, sheet->stops[i].spot));
        if (way <= least) {
            nearest = i;
            least = way;
        }
    }
    return nearest;
}

void chart_sheet_place(ChartSheet *sheet, int stop)
{
    sheet->cursor = sheet->from = sheet->to = stop;
    sheet->focus = sheet->stops[stop].spot;
}

static Point hero_spot(const ChartSheet *sheet)
{
    return point_between(sheet->stops[sheet->from].spot, sheet->stops[sheet->to].spot,
                         sheet->along);
}

// He keeps to the way while he is on it, and sails straight to and from anywhere else.
static void travel(ChartSheet *sheet)
{
    bool keeps_to_way = sheet->stops[sheet->from].line == CHART_WAY &&
                        sheet->stops[sheet->cursor].line == CHART_WAY;
    int to_go = sheet->cursor - sheet->from;
    if (sheet->to == sheet->from) {
        sheet->to = keeps_to_way ? sheet->from + int_clamp(to_go, -1, 1) : sheet->cursor;
    }
    float length = point_distance(sheet->stops[sheet->from].spot, sheet->stops[sheet->to].spot);
    float haste = keeps_to_way ? fmaxf(fabsf((float)to_go), 1) : 2;
    sheet->along += WALK_SPEED * haste / fmaxf(length, 1);
    if (sheet->along >= 1) {
        sheet->from = sheet->to;
        sheet->along = 0;
    }
}

static float scroll_of(float pointer, int length)
{
    return (float)(SCROLL_SPEED *
                   ((pointer > (float)(length - SCROLL_EDGE)) - (pointer < SCROLL_EDGE)));
}

void chart_sheet_tick(ChartSheet *sheet, const Point *pointer, Rect bounds)
{
    sheet->age++;
    travel(sheet);
    if (pointer) {
        sheet->focus = point_moved(sheet->focus, scroll_of(pointer->x, bounds.w),
                                   scroll_of(pointer->y, bounds.h));
    } else {
        sheet->focus = point_between(sheet->focus, hero_spot(sheet), 0.1F);
    }
}

// Where one side of the picture starts on the canvas. It keeps `focus` to what can be shown.
static float frame_side(float *focus, int length, int room, int extra)
{
    float half = (float)room / 2;
    *focus = length <= room ? (float)length / 2
                            : float_clamp(*focus, half, (float)(length + extra) - half);
    return floorf(half - *focus);
}

void chart_sheet_draw_table(Canvas *canvas)
{
    Rect bounds = canvas_bounds(canvas);
    draw_clear(canvas, COLOR_MAHOGANY);
    for (int y = 0; y < bounds.h; y += BOARD_PITCH) {
        draw_rect(canvas, (Rect){0, y, bounds.w, 1}, COLOR_TAR);
        draw_rect(canvas, (Rect){0, y + 1, bounds.w, 1}, COLOR_TEAK);
    }
}

// The part that is not yet open is faint.
static void draw_route(const ChartSheet *sheet, Canvas *canvas)
{
    for (int i = 1; i < sheet->count && sheet->stops[i].line == CHART_WAY; i++) {
        Point from = sheet->stops[i - 1].spot;
        Point to = sheet->stops[i].spot;
        float opacity = sheet->stops[i].is_open ? 1 : 0.4F;
        int dots = (int)(point_distance(from, to) / DOT_PITCH);
        for (int dot = 1; dot < dots; dot++) {
            Point at = on_canvas(sheet, point_between(from, to, (float)dot / (float)dots));
            Rect mark = {(int)at.x - 1, (int)at.y - 1, 2, 2};
            draw_rect(canvas, rect_moved(mark, 0, 1), color_faded(COLOR_MAHOGANY, opacity));
            draw_rect(canvas, mark, color_faded(COLOR_WHITE, opacity));
        }
    }
}

// Under the middle of its stretch of the way.
static void draw_island_name(const ChartSheet *sheet, Canvas *canvas, const Art *art, int island)
{
    Rect stretch = {0};
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->stops[i].island == island && sheet->stops[i].line == CHART_WAY) {
            Point at = on_canvas(sheet, sheet->stops[i].spot);
            stretch = rect_union(stretch, (Rect){(int)at.x, (int)at.y, 1, 1});
        }
    }
    const char *title =
        wording_show(&sheet->campaign->wording, sheet->campaign->pack->islands[island].title);
    if (rect_is_empty(stretch) || !title[0]) {
        return;
    }
    int width = int_min(font_width(art->text, title), VIEW_WIDTH / 4);
    int middle = stretch.x + stretch.w / 2;
    Rect words = {middle - width / 2, stretch.y + stretch.h + LABEL_DROP, width,
                  font_line_height(art->text)};
    widget_panel(canvas, art, PANEL_PARCHMENT,
                 rect_padded(words, LABEL_PADDING, LABEL_PADDING / 2));
    font_draw(canvas, art->text, title, middle, words.y,
              (TextStyle){COLOR_MAHOGANY, ALIGN_CENTRE, .limit = width});
}

static const char *clip_of(const ChartStop *stop)
{
    if (stop->level == PACK_NONE) {
        return "ui/spot_home";
    }
    if (stop->record.is_done) {
        return "ui/spot_done";
    }
    if (stop->line == CHART_BONUS) {
        return stop->is_open ? "ui/spot_bonus" : "ui/spot_bonus_locked";
    }
    return stop->is_open ? "ui/spot" : "ui/spot_locked";
}

// A gold stud under it for each medal.
static void draw_stop(const ChartSheet *sheet, Canvas *canvas, const Art *art, int index)
{
    const ChartStop *stop = &sheet->stops[index];
    Point spot = on_canvas(sheet, stop->spot);
    Rect area = {(int)spot.x - SPOT_SIDE / 2, (int)spot.y - SPOT_SIDE / 2, SPOT_SIDE, SPOT_SIDE};
    widget_icon_in(canvas, art, clip_of(stop), area, (Paint){0});
    int medals = records_count_medals(stop->record);
    for (int i = 0; i < medals; i++) {
        Rect pip = {(int)spot.x + i * PIP_PITCH - medals * PIP_PITCH / 2 + 1, area.y + area.h + 2,
                    3, 3};
        draw_rect(canvas, rect_grown(pip, 1), COLOR_INK);
        draw_rect(canvas, pip, COLOR_GOLD);
    }
}

// He runs about an island, and takes a boat to anywhere else.
static void draw_hero(const ChartSheet *sheet, Canvas *canvas, const Art *art)
{
    const ChartStop *from = &sheet->stops[sheet->from];
    const ChartStop *to = &sheet->stops[sheet->to];
    Point at = on_canvas(sheet, hero_spot(sheet));
    SpriteStyle style = {.paint.flipped = to->spot.x < from->spot.x};
    if (from->island != to->island || from->line == CHART_BONUS || to->line == CHART_BONUS) {
        widget_icon_in(canvas, art, "ui/ship", (Rect){(int)at.x, (int)at.y - SPOT_SIDE, 0, 0},
                       style.paint);
    } else {
        bool runs = sheet->from != sheet->cursor || from != to;
        clip_draw(canvas, sprites_find(art->sprites, runs ? "player/run" : "player/idle"),
                  sheet->age, point_moved(at, 0, -2), style);
    }
}

static void draw_gull(const ChartSheet *sheet, Canvas *canvas, const Art *art)
{
    Rect bounds = canvas_bounds(canvas);
    Point gull = point_at(sheet->age / 2 % (2 * bounds.w) - GULL_SWOOP,
                          (bounds.h - VIEW_HEIGHT) / 2 + GULL_HEIGHT +
                              (int)(GULL_SWOOP * sinf((float)sheet->age / 90)));
    clip_draw(canvas, sprites_find(art->sprites, "gull/fly"), sheet->age, gull, (SpriteStyle){0});
}

void chart_sheet_draw(ChartSheet *sheet, Canvas *canvas, const Art *art)
{
    Rect bounds = canvas_bounds(canvas);
    Rect picture = picture_bounds(sheet);
    sheet->corner = (Point){frame_side(&sheet->focus.x, picture.w, bounds.w, 0),
                            frame_side(&sheet->focus.y, picture.h, bounds.h, CARD_ROOM)};
    picture = rect_moved(picture, (int)sheet->corner.x, (int)sheet->corner.y);
    chart_sheet_draw_table(canvas);
    if (sheet->picture) {
        draw_texture(canvas, sheet->picture, picture.x, picture.y);
    } else {
        draw_rect(canvas, picture, COLOR_SEA);
    }
    draw_route(sheet, canvas);
    for (int i = 0; i < sheet->campaign->pack->island_count; i++) {
        draw_island_name(sheet, canvas, art, i);
    }
    for (int i = 0; i < sheet->count; i++) {
        draw_stop(sheet, canvas, art, i);
    }
    draw_hero(sheet, canvas, art);
    draw_gull(sheet, canvas, art);
}
