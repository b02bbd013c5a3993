#include "voyage_chart.h"

#include "../chart_sheet.h"

// In px of the picture.
enum {
    FIRST_LEG_X = 172,
    LEG_PITCH = 98,
    SAFE_Y = 90,
    BOLD_Y = 170,
    LANE_Y = 142, // between the two, where the ship waits
    STAGGER = 4,
    ISLE_REACH = 38,
    ISLE_HEIGHT = 48,
    BEACH = 14, // below an isle's spot
    DOT_PITCH = 7,
    MIST_DRIFT = 30,
};

enum {
    MIST_TICKS = 50
};

#define SHIP_SPEED 1.6F // px a tick

static Point isle_spot(int leg, VoyageCourse course)
{
    int stagger = leg % 2 ? STAGGER : -STAGGER;
    return point_at(FIRST_LEG_X + leg * LEG_PITCH + (course == COURSE_SAFE ? -stagger : stagger),
                    (course == COURSE_SAFE ? SAFE_Y : BOLD_Y) + stagger / 2);
}

static Point beach_of(int leg, VoyageCourse course)
{
    return point_moved(isle_spot(leg, course), 0, BEACH);
}

static Point anchorage_before(int leg)
{
    return point_at(FIRST_LEG_X + leg * LEG_PITCH - LEG_PITCH / 2, LANE_Y);
}

static Point last_beach(const VoyageLog *log)
{
    int leg = log->won < VOYAGE_ISLANDS && log->legs[log->won].course ? log->won : log->won - 1;
    return leg < 0 ? anchorage_before(0) : beach_of(leg, log->legs[leg].course);
}

bool voyage_chart_open(VoyageChart *chart, const Art *art, const VoyageLog *log, Error *error)
{
    *chart = (VoyageChart){.picture = art_load_texture(art, "pictures/voyage.png", error),
                           .ship = last_beach(log)};
    chart->pieces = chart->picture ? pieces_load(art, error) : NULL;
    if (!chart->pieces) {
        texture_destroy(chart->picture);
    }
    return chart->pieces != NULL;
}

void voyage_chart_close(VoyageChart *chart)
{
    texture_destroy(chart->picture);
    sprites_destroy(chart->pieces);
}

void voyage_chart_return(VoyageChart *chart)
{
    chart->ship = anchorage_before(0);
}

bool voyage_chart_tick(VoyageChart *chart, const VoyageLog *log, VoyageCourse course)
{
    chart->age++;
    chart->mist_ticks = int_min(chart->mist_ticks + 1, MIST_TICKS);
    if (log->stage == VOYAGE_LOST) {
        return true;
    }
    int leg = log->stage == VOYAGE_HOME ? 0 : log->won;
    Point goal = course == COURSE_NONE ? anchorage_before(leg) : beach_of(leg, course);
    float way = point_distance(chart->ship, goal);
    chart->ship = way > SHIP_SPEED ? point_between(chart->ship, goal, SHIP_SPEED / way) : goal;
    return way <= SHIP_SPEED;
}

static Point on_canvas(const VoyageChart *chart, Point spot)
{
    return point_at(chart->area.x + (int)lroundf(spot.x), chart->area.y + (int)lroundf(spot.y));
}

VoyageCourse voyage_chart_course_at(const VoyageChart *chart, const VoyageLog *log, Point pointer)
{
    for (VoyageCourse course = COURSE_SAFE; course <= COURSE_BOLD; course++) {
        Point at = on_canvas(chart, isle_spot(log->won, course));
        Rect isle = {(int)at.x - ISLE_REACH, (int)at.y - ISLE_HEIGHT, 2 * ISLE_REACH,
                     ISLE_HEIGHT + BEACH};
        if (point_is_in(pointer, isle)) {
            return course;
        }
    }
    return COURSE_NONE;
}

// `phase` moves the dots along, from 0 to 1.
static void draw_wake(const VoyageChart *chart, Canvas *canvas, Point from, Point to, float phase,
                      Color color)
{
    int dots = (int)(point_distance(from, to) / DOT_PITCH);
    for (int dot = 0; dot < dots; dot++) {
        Point at = on_canvas(chart, point_between(from, to, ((float)dot + phase) / (float)dots));
        Rect mark = {(int)at.x - 1, (int)at.y - 1, 2, 2};
        draw_rect(canvas, rect_moved(mark, 0, 1), COLOR_DEEP_SEA);
        draw_rect(canvas, mark, color);
    }
}

static void draw_way(const VoyageChart *chart, Canvas *canvas, const VoyageLog *log,
                     VoyageCourse considered)
{
    for (int leg = 0; leg < VOYAGE_ISLANDS && log->legs[leg].course; leg++) {
        Point beach = beach_of(leg, log->legs[leg].course);
        draw_wake(chart, canvas, anchorage_before(leg), beach, 0, COLOR_WHITE);
        if (leg < log->won && leg + 1 < VOYAGE_ISLANDS) {
            draw_wake(chart, canvas, beach, anchorage_before(leg + 1), 0, COLOR_WHITE);
        }
    }
    if (log->stage == VOYAGE_AT_SEA && considered != COURSE_NONE) {
        const int period = 24;
        draw_wake(chart, canvas, anchorage_before(log->won), beach_of(log->won, considered),
                  (float)(chart->age % period) / (float)period, COLOR_FLAME);
    }
}

// Those that were passed by fade into the sea.
static void draw_isle(const VoyageChart *chart, Canvas *canvas, const VoyageLog *log, int leg,
                      VoyageCourse course, bool is_considered)
{
    Recipe recipe = voyage_offer(log, leg, course).recipe;
    Phrase name = phrase_format("isle/%s_%s", recipe.theme, island_shape_name(recipe.shape));
    const Clip *isle = sprites_find(chart->pieces, name.text);
    Point at = on_canvas(chart, isle_spot(leg, course));
    VoyageCourse taken = log->legs[leg].course;
    if (taken != COURSE_NONE && taken != course) {
        clip_draw(canvas, isle, 0, at,
                  (SpriteStyle){{.tint = COLOR_DEEP_SEA, .fade = 0.5F}, .look = SPRITE_SILHOUETTE});
        return;
    }
    for (int side = 0; is_considered && side < 4; side++) {
        int step = side % 2 ? 2 : -2;
        clip_draw(canvas, isle, 0,
                  point_moved(at, (float)(side < 2 ? step : 0), (float)(side < 2 ? 0 : step)),
                  (SpriteStyle){{.tint = COLOR_FLAME}, .look = SPRITE_SILHOUETTE});
    }
    clip_draw(canvas, isle, 0, at, (SpriteStyle){0});
}

// `lifted` runs from 0 to 1.
static void draw_mist(const VoyageChart *chart, Canvas *canvas, int leg, VoyageCourse course,
                      float lifted)
{
    int which = 3 * leg + (int)course;
    float sway = 3 * sinf((float)chart->age / 70 + (float)which);
    Point spot = point_moved(isle_spot(leg, course), sway + lifted * MIST_DRIFT, 0);
    clip_draw(canvas, sprites_find(chart->pieces, "chart/mist"), which, on_canvas(chart, spot),
              (SpriteStyle){.paint = {.flipped = leg % 2, .fade = lifted}});
}

static void draw_points(const VoyageChart *chart, Canvas *canvas, const Art *art, int leg,
                        const VoyageLeg *sailed)
{
    Phrase points = phrase_format("%d", sailed->points);
    Point at = on_canvas(chart, beach_of(leg, sailed->course));
    int width = font_width(art->text, points.text);
    Rect words = {(int)at.x - width / 2, (int)at.y - 3, width, font_line_height(art->text)};
    widget_panel(canvas, art, PANEL_PARCHMENT, rect_padded(words, 7, 3));
    font_draw(canvas, art->text, points.text, words.x, words.y, (TextStyle){.color = COLOR_TAR});
}

void voyage_chart_draw(VoyageChart *chart, Canvas *canvas, const Art *art, const VoyageLog *log,
                       VoyageCourse considered)
{
    Rect bounds = canvas_bounds(canvas);
    Rect picture = texture_bounds(chart->picture);
    chart->area = rect_moved(picture, (bounds.w - picture.w) / 2, (bounds.h - picture.h) / 2);
    chart_sheet_draw_table(canvas);
    draw_texture(canvas, chart->picture, chart->area.x, chart->area.y);
    draw_way(chart, canvas, log, considered);

    int charted = log->stage == VOYAGE_NONE ? 0 : log->won + 1;
    float lifted = log->stage == VOYAGE_AT_SEA ? (float)chart->mist_ticks / MIST_TICKS : 1;
    for (int leg = 0; leg < VOYAGE_ISLANDS; leg++) {
        for (VoyageCourse course = COURSE_SAFE; course <= COURSE_BOLD; course++) {
            if (leg < charted) {
                draw_isle(chart, canvas, log, leg, course, leg == log->won && course == considered);
            }
            if (leg >= charted || (leg == log->won && lifted < 1)) {
                draw_mist(chart, canvas, leg, course, leg < charted ? lifted : 0);
            }
        }
        if (leg < log->won) {
            draw_points(chart, canvas, art, leg, &log->legs[leg]);
        }
    }

    bool is_afloat = log->stage != VOYAGE_LOST;
    float swell = is_afloat ? sinf((float)chart->age / 22) : 0;
    clip_draw(canvas, sprites_find(chart->pieces, is_afloat ? "chart/ship" : "chart/wreck"),
              chart->age, on_canvas(chart, point_moved(chart->ship, 0, 6 + swell)),
              (SpriteStyle){.paint.flipped = log->stage == VOYAGE_HOME});
}
