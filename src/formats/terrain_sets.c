#include "squall/formats/terrain_sets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/formats/json.h"
#include "squall/formats/map.h"

enum {
    FLIP_COUNT = 8, // every way of turning and mirroring a square
    FLIP_SHIFT = 29,
    SET_LIMIT = 256,       // in a tileset
    WANG_TILE_LIMIT = 8192 // in a set
};

static const int8_t ways[WANG_POINTS][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                            {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

int wang_across(int point)
{
    return ways[point][0];
}

int wang_down(int point)
{
    return ways[point][1];
}

static WangId flipped(WangId plain, uint32_t flags)
{
    WangId result = {{0}};
    bool swaps = (flags & GID_FLIP_DIAGONAL) != 0;
    for (int to = 0; to < WANG_POINTS; to++) {
        int across = flags & GID_FLIP_X ? -wang_across(to) : wang_across(to);
        int down = flags & GID_FLIP_Y ? -wang_down(to) : wang_down(to);
        for (int from = 0; from < WANG_POINTS; from++) {
            if (ways[from][swaps] == across && ways[from][!swaps] == down) {
                result.at[to] = plain.at[from];
            }
        }
    }
    return result;
}

static int compare_tiles(const void *a, const void *b)
{
    return int_sign((int64_t)((const WangTile *)a)->id - ((const WangTile *)b)->id);
}

static WangTile *find_tile(const WangSet *set, uint32_t id)
{
    WangTile key = {.id = id & GID_TILE};
    return bsearch(&key, set->tiles, (size_t)set->plain_count, sizeof key, compare_tiles);
}

bool wang_set_find(const WangSet *set, uint32_t id, WangId *points)
{
    const WangTile *tile = find_tile(set, id);
    if (tile) {
        *points = id == tile->id ? tile->points : flipped(tile->points, id);
    }
    return tile != NULL;
}

// Or -1, unless it is a whole number from 0 to `most`.
static int whole(const cJSON *number, int most)
{
    double value = cJSON_IsNumber(number) ? number->valuedouble : -1;
    return value >= 0 && value <= most && value == floor(value) ? (int)value : -1;
}

static double probability_of(const cJSON *owner)
{
    const double most = 1e6;
    const cJSON *number = json_member(owner, "probability");
    return cJSON_IsNumber(number) ? fmin(fmax(number->valuedouble, 0), most) : 1;
}

// Before Tiled 1.2, a tile's id was its key.
static int id_of_tile(const cJSON *tile)
{
    long key = tile->string ? strtol(tile->string, NULL, 10) : -1;
    return key >= 0 && key <= (long)GID_TILE ? (int)key : whole(json_member(tile, "id"), GID_TILE);
}

static const cJSON *first_tile(const cJSON *tileset)
{
    const cJSON *tiles = json_member(tileset, "tiles");
    return tiles ? tiles->child : NULL;
}

typedef struct {
    const cJSON *tileset;
    Arena *arena;
    WangSet set;
    int capacity; // of tiles, before they are flipped
    double probabilities[WANG_TERRAIN_LIMIT + 1];
} SetReader;

static void begin_set(SetReader *reader, const char *name, const cJSON *tiles)
{
    reader->capacity = int_min(cJSON_GetArraySize(tiles), WANG_TILE_LIMIT);
    reader->probabilities[0] = 1;
    reader->set = (WangSet){
        arena_copy_text(reader->arena, name),
        .terrains = arena_allocate(reader->arena, WANG_TERRAIN_LIMIT, sizeof(WangTerrain)),
        .tiles = arena_allocate(reader->arena, (size_t)reader->capacity * FLIP_COUNT + 1,
                                sizeof(WangTile))};
}

static void add_terrains(SetReader *reader, const cJSON *first)
{
    WangSet *set = &reader->set;
    for (; first && set->terrain_count < WANG_TERRAIN_LIMIT; first = first->next) {
        const char *name = json_text(first, "name");
        set->terrains[set->terrain_count++] =
            (WangTerrain){arena_copy_text(reader->arena, name[0] ? name : set->name),
                          .sample = (uint32_t)whole(json_member(first, "tile"), GID_TILE)};
        reader->probabilities[set->terrain_count] = probability_of(first);
    }
}

// A tile with no terrain at all is in no set, as in Tiled.
static void add_tile(SetReader *reader, int id, const int terrains[WANG_POINTS])
{
    WangSet *set = &reader->set;
    WangTile tile = {(uint32_t)id, .weight = 1};
    bool has_terrain = false;
    for (int point = 0; point < WANG_POINTS; point++) {
        if (terrains[point] > 0 && terrains[point] <= set->terrain_count) {
            tile.points.at[point] = (uint8_t)terrains[point];
            tile.weight *= reader->probabilities[terrains[point]];
            has_terrain = true;
            *(point % 2 ? &set->has_corners : &set->has_edges) = true;
        }
    }
    if (has_terrain && id >= 0 && set->plain_count < reader->capacity) {
        set->tiles[set->plain_count++] = tile;
    }
}

// Turning alone never mirrors, and with a flip it gives all eight.
static bool allows_flips(const cJSON *allowed, uint32_t flags)
{
    bool x = (flags & GID_FLIP_X) != 0;
    bool y = (flags & GID_FLIP_Y) != 0;
    bool diagonal = (flags & GID_FLIP_DIAGONAL) != 0;
    bool allows_x = cJSON_IsTrue(json_member(allowed, "hflip"));
    bool allows_y = cJSON_IsTrue(json_member(allowed, "vflip"));
    if (cJSON_IsTrue(json_member(allowed, "rotate"))) {
        return allows_x || allows_y || (x + y + diagonal) % 2 == 0;
    }
    return !diagonal && (allows_x || !x) && (allows_y || !y);
}

// Unless the file names one: the tile that shows most of it, and of those the likeliest.
static void choose_sample(WangSet *set, int terrain)
{
    WangTerrain *entry = &set->terrains[terrain - 1];
    const WangTile *best = NULL;
    int most = 1;
    for (const WangTile *tile = set->tiles; tile < set->tiles + set->plain_count; tile++) {
        int count = 0;
        for (int point = 0; point < WANG_POINTS; point++) {
            count += tile->points.at[point] == terrain;
        }
        if (count > most || (count == most && (!best || tile->weight > best->weight))) {
            best = tile;
            most = count;
        }
    }
    entry->is_used = best != NULL;
    if (best && (entry->sample > GID_TILE || !find_tile(set, entry->sample))) {
        entry->sample = best->id;
    }
}

static WangSet finish_set(SetReader *reader)
{
    WangSet *set = &reader->set;
    qsort(set->tiles, (size_t)set->plain_count, sizeof(WangTile), compare_tiles);
    for (const cJSON *node = first_tile(reader->tileset); node; node = node->next) {
        WangTile *tile = id_of_tile(node) < 0 ? NULL : find_tile(set, (uint32_t)id_of_tile(node));
        if (tile) {
            tile->weight *= probability_of(node);
        }
    }
    const cJSON *allowed = json_member(reader->tileset, "transformations");
    bool are_spare = cJSON_IsTrue(json_member(allowed, "preferuntransformed"));
    set->tile_count = set->plain_count;
    for (uint32_t way = 1; way < FLIP_COUNT; way++) {
        uint32_t flags = way << FLIP_SHIFT;
        for (int i = 0; allows_flips(allowed, flags) && i < set->plain_count; i++) {
            WangTile plain = set->tiles[i];
            set->tiles[set->tile_count++] =
                (WangTile){plain.id | flags, flipped(plain.points, flags), plain.weight, are_spare};
        }
    }
    for (int terrain = 1; terrain <= set->terrain_count; terrain++) {
        choose_sample(set, terrain);
    }
    return *set;
}

// Before Tiled 1.5, XML packed it into hexadecimal digits, the last being the top edge.
static void read_wang_id(const cJSON *json, int terrains[WANG_POINTS])
{
    unsigned long packed = cJSON_IsString(json) ? strtoul(json->valuestring, NULL, 16) : 0;
    const cJSON *number = cJSON_IsArray(json) ? json->child : NULL;
    for (int point = 0; point < WANG_POINTS; point++, packed >>= 4U) {
        terrains[point] = number ? whole(number, WANG_TERRAIN_LIMIT) : (int)(packed & 0xfU);
        number = number ? number->next : NULL;
    }
}

static WangSet read_set(SetReader *reader, const cJSON *json)
{
    // Before Tiled 1.5, edges and corners each had terrains of their own.
    bool is_old = !json_member(json, "colors");
    begin_set(reader, json_text(json, "name"), json_member(json, "wangtiles"));
    add_terrains(reader, json_first(json, is_old ? "edgecolors" : "colors"));
    int corners_from = is_old ? reader->set.terrain_count : 0;
    add_terrains(reader, is_old ? json_first(json, "cornercolors") : NULL);

    const char *type = json_text(json, "type");
    for (const cJSON *tile = json_first(json, "wangtiles"); tile; tile = tile->next) {
        int terrains[WANG_POINTS];
        read_wang_id(json_member(tile, "wangid"), terrains);
        for (int point = 0; point < WANG_POINTS; point++) {
            terrains[point] += point % 2 && terrains[point] > 0 ? corners_from : 0;
            terrains[point] *= strcmp(type, point % 2 ? "edge" : "corner") != 0;
        }
        bool is_flipped = cJSON_IsTrue(json_member(tile, "hflip")) ||
                          cJSON_IsTrue(json_member(tile, "vflip")) ||
                          cJSON_IsTrue(json_member(tile, "dflip"));
        add_tile(reader, is_flipped ? -1 : whole(json_member(tile, "tileid"), GID_TILE), terrains);
    }
    return finish_set(reader);
}

// Before Tiled 1.5, a tileset had one list of terrains, and each tile named its four corners.
static WangSet read_old_terrains(SetReader *reader)
{
    static const int corners[] = {7, 1, 5, 3};
    const cJSON *tileset = reader->tileset;
    begin_set(reader, json_text(tileset, "name"), json_member(tileset, "tiles"));
    add_terrains(reader, json_first(tileset, "terrains"));
    for (const cJSON *tile = first_tile(tileset); tile; tile = tile->next) {
        int terrains[WANG_POINTS] = {0};
        const cJSON *number = json_first(tile, "terrain");
        for (int i = 0; number && i < COUNT_OF(corners); i++, number = number->next) {
            terrains[corners[i]] = whole(number, WANG_TERRAIN_LIMIT) + 1;
        }
        add_tile(reader, id_of_tile(tile), terrains);
    }
    return finish_set(reader);
}

WangSets wang_sets_read(const cJSON *tileset, Arena *arena)
{
    SetReader reader = {.tileset = tileset, .arena = arena};
    int count = int_min(cJSON_GetArraySize(json_member(tileset, "wangsets")), SET_LIMIT);
    WangSets sets = {.items = arena_allocate(arena, (size_t)count + 1, sizeof(WangSet))};
    for (const cJSON *json = json_first(tileset, "wangsets"); json && sets.count < count;
         json = json->next) {
        sets.items[sets.count++] = read_set(&reader, json);
    }
    if (json_first(tileset, "terrains")) {
        sets.items[sets.count++] = read_old_terrains(&reader);
    }
    return sets;
}
