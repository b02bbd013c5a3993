#include "glows.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "layer_reach.h"

enum {
    MOST_GLOWS = 4096,
    MOST_OVERLAPPING = 24, // on one piece of a row, so that no map can make baking slow
    PIECE = 128,           // px of a row that are lit together
    USUAL_RADIUS = 40,     // px
    LARGEST_RADIUS = 192,
    // A pixel this bright, this near the middle, is the lamp itself, and keeps its own colour.
    SOURCE_BRIGHTNESS = 132,
    LIFT = 9,       // of brightness, so that even black takes a little colour
    GAIN = 560,     // of LIGHT_WHOLE: how much brighter than the pixel a fully lit one is
    OWN_SHARE = 72, // of LIGHT_WHOLE: how much of the unlit colour shows in it
};

#define SEAM 1.2 // px each side of a band's edge that are chequered

// From the middle outward.
static const struct {
    double reach; // as a fraction of the radius
    int strength; // of LIGHT_WHOLE
    int halo;     // an alpha
} bands[GLOW_BANDS] = {{0.42, 236, 58}, {0.7, 176, 34}, {1, 92, 16}};

void glows_free(Glows *glows)
{
    free(glows->items);
    *glows = (Glows){0};
}

static double number_of(const MapTile *tile, const char *name, double fallback)
{
    const cJSON *value = map_property(&tile->properties, name);
    return cJSON_IsNumber(value) ? value->valuedouble : fallback;
}

static bool glow_color(const MapTile *tile, Color *color)
{
    const cJSON *value = map_property(&tile->properties, "glow");
    return cJSON_IsString(value) && color_parse(value->valuestring, color);
}

// Its weaker channels fall away, so that gold fades through red to the night's blue, and not
// through grey.
static Color deepened(Color color, Color by)
{
    int most = int_max(int_max(by.red, by.green), int_max(by.blue, 1));
    return (Color){(uint8_t)(color.red * by.red / most), (uint8_t)(color.green * by.green / most),
                   (uint8_t)(color.blue * by.blue / most), color.alpha};
}

// `area` is where the tile is drawn.
static void add_glow(Glows *glows, const Map *map, uint32_t gid, MapArea area, Glow glow)
{
    MapTile tile;
    if (glows->count == MOST_GLOWS || !map_tile(map, gid, &tile) ||
        !glow_color(&tile, &glow.colors[0]) || rect_is_empty(tile.source)) {
        return;
    }
    for (int band = 1; band < GLOW_BANDS; band++) {
        glow.colors[band] = deepened(glow.colors[band - 1], glow.colors[0]);
    }
    double across = number_of(&tile, "glow_x", tile.source.w / 2.0) / tile.source.w;
    double down = number_of(&tile, "glow_y", tile.source.h / 2.0) / tile.source.h;
    across = fmin(fmax(gid & GID_FLIP_X ? 1 - across : across, 0), 1);
    down = fmin(fmax(gid & GID_FLIP_Y ? 1 - down : down, 0), 1);
    glow.centre = (MapPoint){area.x + across * area.w, area.y + down * area.h};
    glow.radius =
        fmin(fmax(number_of(&tile, "glow_radius", USUAL_RADIUS), 1), LARGEST_RADIUS / map->scale);
    glows->items = memory_grow(glows->items, &glows->capacity, glows->count + 1, sizeof glow);
    glows->items[glows->count++] = glow;
}

static bool can_glow(const MapLayer *layer)
{
    return layer->visible && layer->parallax.x == 1 && layer->parallax.y == 1;
}

// The gids from `first` to `last` hold all that glow. There are none if `first` is the greater.
typedef struct {
    uint32_t first, last;
} GlowingGids;

static GlowingGids find_glowing_gids(const Map *map)
{
    GlowingGids gids = {UINT32_MAX, 0};
    for (const MapTileset *set = map->tilesets; set < map->tilesets + map->tileset_count; set++) {
        for (int i = 0; i < set->tile_count; i++) {
            Color color;
            if (glow_color(&set->tiles[i], &color)) {
                gids.last = set->first_gid + set->tiles[i].id;
                gids.first = gids.first < gids.last ? gids.first : gids.last;
            }
        }
    }
    return gids;
}

static void add_cells(Glows *glows, const Map *map, int index, Rect cells, GlowingGids gids)
{
    const MapLayer *layer = &map->layers[index];
    cells = rect_intersection(cells, layer->extent);
    for (int row = cells.y; layer->cells && row < cells.y + cells.h; row++) {
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            uint32_t gid = map_cell(layer, column, row);
            if (gid != 0 && (gid & GID_TILE) >= gids.first && (gid & GID_TILE) <= gids.last) {
                add_glow(glows, map, gid, map_cell_area(map, layer, column, row, gid),
                         (Glow){.layer = index, .column = column, .row = row});
            }
        }
    }
}

void glows_find(Glows *glows, const Map *map)
{
    GlowingGids gids = find_glowing_gids(map);
    glows->count = 0;
    for (int index = 0; index < map->layer_count && gids.first <= gids.last; index++) {
        const MapLayer *layer = &map->layers[index];
        if (!can_glow(layer)) {
            continue;
        }
        add_cells(glows, map, index, layer->extent, gids);
        for (int i = 0; i < layer->object_count; i++) {
            MapArea area = map_object_bounds(&layer->objects[i]);
            area = (MapArea){area.x + layer->offset.x, area.y + layer->offset.y, area.w, area.h};
            if (layer->objects[i].is_decoration) {
                add_glow(glows, map, layer->objects[i].gid, area, (Glow){.layer = index});
            }
        }
    }
}

static Rect reach_of(const Glow *glow)
{
    double radius = glow->radius + SEAM;
    return rect_around(
        (MapArea){glow->centre.x - radius, glow->centre.y - radius, 2 * radius, 2 * radius}, 1);
}

Rect glows_update(Glows *glows, const Map *map, int layer, Rect cells)
{
    Rect changed = {0};
    int kept = 0;
    for (int i = 0; i < glows->count; i++) {
        const Glow *glow = &glows->items[i];
        if (glow->layer == layer && rect_contains(cells, glow->column, glow->row)) {
            changed = rect_union(changed, reach_of(glow));
        } else {
            glows->items[kept++] = *glow;
        }
    }
    glows->count = kept;
    if (can_glow(&map->layers[layer])) {
        add_cells(glows, map, layer, cells, (GlowingGids){0, GID_TILE});
    }
    for (int i = kept; i < glows->count; i++) {
        changed = rect_union(changed, reach_of(&glows->items[i]));
    }
    return changed;
}

static uint8_t lit_channel(int own, int light, int brightness)
{
    int lit = (own * OWN_SHARE + light * (brightness + LIFT) * GAIN / UINT8_MAX) / LIGHT_WHOLE;
    return (uint8_t)int_min(lit, UINT8_MAX);
}

// The colour of a pixel in the full light of a glow.
static Color fully_lit(Color unlit, Color light)
{
    int brightness = color_brightness(unlit);
    return (Color){lit_channel(unlit.red, light.red, brightness),
                   lit_channel(unlit.green, light.green, brightness),
                   lit_channel(unlit.blue, light.blue, brightness), unlit.alpha};
}

// A piece of a row of an image, with the strongest glow on each pixel. Glows do not add up, so a
// row of windows is no brighter than one.
typedef struct {
    int x, y, count;
    uint8_t bands[PIECE]; // GLOW_BANDS for none
    Color colors[PIECE];
} LitPiece;

static bool shine_on(LitPiece *piece, const Glow *glow, GlowSheet sheet)
{
    double x = (glow->centre.x - sheet.corner.x) * sheet.scale - piece->x - 0.5;
    double down = (glow->centre.y - sheet.corner.y) * sheet.scale - piece->y - 0.5;
    double radius = glow->radius * sheet.scale;
    double outer = radius + SEAM;
    if (fabs(down) > outer || x + outer < 0 || x - outer > piece->count) {
        return false;
    }
    // Counted from the glow, so that pieces which are lit apart agree.
    int parity = (int)floor(x) + (int)floor(down);
    for (int i = (int)fmax(x - outer, 0); i < piece->count && i <= x + outer; i++) {
        double distance = sqrt((i - x) * (i - x) + down * down) + ((i + parity) & 1 ? SEAM : -SEAM);
        int band = 0;
        for (int edge = 0; edge < GLOW_BANDS; edge++) {
            band += distance > bands[edge].reach * radius;
        }
        if (band < piece->bands[i]) {
            piece->bands[i] = (uint8_t)band;
            piece->colors[i] = glow->colors[band];
        }
    }
    return true;
}

static void lay_on(const LitPiece *piece, const Light *light, bool has_halos, const Color *unlit,
                   Color *pixels)
{
    for (int i = 0; i < piece->count; i++) {
        int band = piece->bands[i];
        if (band == GLOW_BANDS) {
            continue;
        }
        int strength = int_min(bands[band].strength * light->glow / LIGHT_WHOLE, LIGHT_WHOLE);
        if (band == 0 && color_brightness(unlit[i]) >= SOURCE_BRIGHTNESS && unlit[i].alpha != 0) {
            pixels[i] = color_toward(pixels[i], unlit[i], strength);
        } else if (unlit[i].alpha != 0) {
            pixels[i] = color_toward(pixels[i], fully_lit(unlit[i], piece->colors[i]), strength);
        }
        if (has_halos && unlit[i].alpha != UINT8_MAX) {
            Color halo = piece->colors[i];
            halo.alpha = (uint8_t)(bands[band].halo * light->glow / LIGHT_WHOLE);
            pixels[i] = pixel_over(pixels[i], halo);
        }
    }
}

// Writes those that can reach the area, and returns how many.
static int gather(const Glows *glows, Rect area, const Glow *near[MOST_OVERLAPPING])
{
    int count = 0;
    for (int i = 0; i < glows->count && count < MOST_OVERLAPPING; i++) {
        const Glow *glow = &glows->items[i];
        double reach = glow->radius + SEAM;
        if (glow->centre.x + reach >= area.x && glow->centre.x - reach <= area.x + area.w &&
            glow->centre.y + reach >= area.y && glow->centre.y - reach <= area.y + area.h) {
            near[count++] = glow;
        }
    }
    return count;
}

static void light_square(const Glows *glows, const Light *light, const Map *map, GlowSheet sheet,
                         Image *image, Rect square)
{
    const Glow *near[MOST_OVERLAPPING];
    MapArea area = {sheet.corner.x + square.x / sheet.scale,
                    sheet.corner.y + square.y / sheet.scale, square.w / sheet.scale,
                    square.h / sheet.scale};
    int count = light->glow > 0 ? gather(glows, rect_around(area, 1), near) : 0;
    for (int y = square.y; y < square.y + square.h; y++) {
        Color *pixels = &image->pixels[(size_t)y * (size_t)image->width + (size_t)square.x];
        LitPiece piece;
        piece.x = square.x;
        piece.y = y;
        piece.count = square.w;
        memset(piece.bands, GLOW_BANDS, sizeof piece.bands);
        bool is_lit = false;
        for (int i = 0; i < count; i++) {
            is_lit |= shine_on(&piece, near[i], sheet);
        }
        Color unlit[PIECE];
        memcpy(unlit, pixels, (size_t)square.w * sizeof *unlit);
        double depth = (sheet.corner.y + y / sheet.scale - map->bounds.y) / map->bounds.h;
        light_grade(light, pixels, square.w, (float)(1 - depth));
        if (is_lit) {
            lay_on(&piece, light, sheet.has_halos, unlit, pixels);
        }
    }
}

void glows_light(const Glows *glows, const Light *light, const Map *map, GlowSheet sheet,
                 Image *image)
{
    Rect all = {0, 0, image->width, image->height};
    for (int y = 0; y < all.h; y += PIECE) {
        for (int x = 0; x < all.w; x += PIECE) {
            light_square(glows, light, map, sheet, image,
                         rect_intersection((Rect){x, y, PIECE, PIECE}, all));
        }
    }
}
