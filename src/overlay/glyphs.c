#include "glyphs.h"

#include <string.h>

#include "squall/base/language.h"

enum {
    MOST_ROWS = 11
};

typedef struct {
    const char *meaning;
    const char *rows[MOST_ROWS + 1]; // '#' is its colour, and any other letter is ink
} GlyphPicture;

// clang-format off
static const GlyphPicture pictures[GLYPH_COUNT] = {
    [GLYPH_ROUTE] = {TR_NOOP("route, a dot a second"), {
        "    ###    ",
        "###########",
        "    ###    "}},
    [GLYPH_JUMP] = {TR_NOOP("jump"), {
        "   #   ",
        "  ###  ",
        " ##### ",
        "#######"}},
    [GLYPH_HOOK] = {TR_NOOP("hook"), {
        "  ###  ",
        " #...# ",
        "#.....#",
        "#.....#",
        "#.....#",
        " #...# ",
        "  ###  "}},
    [GLYPH_RELEASE] = {TR_NOOP("release"), {
        "   #   ",
        "  ###  ",
        " ##### ",
        "#######",
        " ##### ",
        "  ###  ",
        "   #   "}},
    [GLYPH_WINDOW] = {TR_NOOP("its window, if narrow"), {
        "###########",
        "###########"}},
    [GLYPH_TIGHT] = {TR_NOOP("tight"), {
        "     #     ",
        "    ###    ",
        "    #.#    ",
        "   ##.##   ",
        "   ##.##   ",
        "  ###.###  ",
        "  #######  ",
        " ####.#### ",
        "###########"}},
    [GLYPH_WAIT] = {TR_NOOP("waits"), {
        "#######",
        " #...# ",
        " ##### ",
        "  ###  ",
        "   #   ",
        "  #.#  ",
        " #.#.# ",
        " ##### ",
        "#######"}},
    [GLYPH_HURT] = {TR_NOOP("hurt, in so many runs"), {
        " ### ### ",
        "####.####",
        "###.#####",
        "####.####",
        " ####.## ",
        "  ##.##  ",
        "   ###   ",
        "    #    "}},
    [GLYPH_DEATH] = {TR_NOOP("dies"), {
        "  #####  ",
        " ####### ",
        "#########",
        "#..###..#",
        "#..###..#",
        "####.####",
        " ####### ",
        "  #####  ",
        "  #.#.#  "}},
    [GLYPH_LOST] = {TR_NOOP("loses the route"), {
        "##   ##",
        " ## ## ",
        "  ###  ",
        "  ###  ",
        " ## ## ",
        "##   ##"}},
    [GLYPH_FINDING] = {TR_NOOP("finding"), {
        "###########",
        "####...####",
        "####...####",
        "####...####",
        "####...####",
        "###########",
        "####...####",
        "###########",
        "   #####   ",
        "    ###    ",
        "     #     "}},
};
// clang-format on

Color glyph_color(AuditGlyph glyph)
{
    const Color colors[GLYPH_COUNT] = {
        [GLYPH_ROUTE] = COLOR_WHITE,    [GLYPH_JUMP] = COLOR_FOAM,   [GLYPH_HOOK] = COLOR_FOAM,
        [GLYPH_RELEASE] = COLOR_FOAM,   [GLYPH_TIGHT] = COLOR_GOLD,  [GLYPH_WAIT] = COLOR_SKY,
        [GLYPH_HURT] = COLOR_CORAL,     [GLYPH_DEATH] = COLOR_RED,   [GLYPH_LOST] = COLOR_MIST,
        [GLYPH_FINDING] = COLOR_ORCHID, [GLYPH_WINDOW] = COLOR_FOAM,
    };
    return colors[glyph];
}

const char *glyph_meaning(AuditGlyph glyph)
{
    return tr(pictures[glyph].meaning);
}

static void draw_pixels(Canvas *canvas, AuditGlyph glyph, Point centre, bool is_outline)
{
    const char *const *rows = pictures[glyph].rows;
    int height = 1;
    while (rows[height]) {
        height++;
    }
    int left = (int)floorf(centre.x) - (int)strlen(rows[0]) / 2;
    int top = (int)floorf(centre.y) - height / 2;

    Batch batch;
    batch_begin(&batch, canvas, is_outline ? COLOR_INK : glyph_color(glyph), BLEND_OVER);
    for (int y = 0; y < height; y++) {
        for (int x = 0; rows[y][x]; x++) {
            if (is_outline ? rows[y][x] != ' ' : rows[y][x] == '#') {
                Rect pixel = {left + x, top + y, 1, 1};
                batch_quad(&batch, quad_from_rect(rect_grown(pixel, is_outline)));
            }
        }
    }
    batch_end(&batch);
}

void glyph_draw(Canvas *canvas, AuditGlyph glyph, Point centre)
{
    draw_pixels(canvas, glyph, centre, true);
    draw_pixels(canvas, glyph, centre, false);
}
