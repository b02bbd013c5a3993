#include "rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"
#include "tile_properties.h"

enum {
    ANY = -1,
    MAX_TILES = 1 << 16,
    MAX_REPEAT = 64,  // cells
    SHAPE_WEIGHT = 8, // outweighs all four sides: a slope's cap matters more than an outline
};

// A run of tiles, one for each place in the pattern, and the cells that it fits.
typedef struct {
    Facts wanted;
    int weight; // how particular it is
    int first_tile;
} Piece;

typedef struct {
    int columns, rows; // of its pattern; 0 if the tileset lacks the material
    bool joins_self, joins_solid, joins_walls;
    unsigned kin; // a bit for each material with which it shares tiles
    Piece *pieces;
    int piece_count, piece_capacity;
} MaterialRules;

struct Autotiler {
    MaterialRules materials[MATERIAL_COUNT];
    Terrain *terrain_of_tile;
    int tile_count;
};

static bool parse_slope(const char *name, int *slope)
{
    static const char *const names[SLOPE_COUNT] = {
        "full",      "rise",     "fall",         "rise_low",     "rise_high",
        "fall_high", "fall_low", "ceiling_rise", "ceiling_fall",
    };
    for (int i = 0; i < SLOPE_COUNT; i++) {
        if (strcmp(name, names[i]) == 0) {
            *slope = i;
            return true;
        }
    }
    return false;
}

// Exactly `count` digits, where '*' means any.
static bool parse_digits(const char *text, size_t count, int *digits)
{
    if (strlen(text) != count || strspn(text, "012*") != count) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        digits[i] = text[i] == '*' ? ANY : text[i] - '0';
    }
    return true;
}

// What follows "NAME=" in `word`, or NULL if it sets something else.
static const char *value_for(const char *word, const char *name)
{
    const char *rest = text_after(word, name);
    return rest && *rest == '=' ? rest + 1 : NULL;
}

static bool parse_condition(const char *word, Facts *wanted)
{
    static const struct {
        const char *name;
        int fact;
        size_t digits; // 0 for a slope's name
    } conditions[] = {
        {"shape", FACT_SHAPE, 0}, {"above", FACT_ABOVE, 0}, {"depth", FACT_DEPTH, 1},
        {"open", FACT_OPEN, 4},   {"shade", FACT_SHADE, 4},
    };
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        const char *value = value_for(word, conditions[i].name);
        int *facts = &wanted->of[conditions[i].fact];
        if (value) {
            return conditions[i].digits > 0 ? parse_digits(value, conditions[i].digits, facts)
                                            : parse_slope(value, facts);
        }
    }
    return false;
}

static bool parse_piece(const char *fits, Piece *piece, Error *error)
{
    for (int i = 0; i < FACT_COUNT; i++) {
        piece->wanted.of[i] = i == FACT_SHAPE ? SLOPE_NONE : ANY;
    }

    char word[WORD_SIZE];
    while (next_word(&fits, word)) {
        if (!parse_condition(word, &piece->wanted)) {
            return error_set(error, "\"%s\" is not a condition that \"fits\" can hold", word);
        }
    }

    for (int i = 0; i < FACT_COUNT; i++) {
        if (piece->wanted.of[i] != ANY) {
            piece->weight += i == FACT_ABOVE ? SHAPE_WEIGHT : 1;
        }
    }
    return true;
}

static bool parse_repeat(const char *text, MaterialRules *rules)
{
    char *end = NULL;
    long columns = strtol(text, &end, 10);
    long rows = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || columns < 1 || columns > MAX_REPEAT || rows < 1 || rows > MAX_REPEAT) {
        return false;
    }
    rules->columns = (int)columns;
    rules->rows = (int)rows;
    return true;
}

static bool read_material(MaterialRules *rules, const char *text, Error *error)
{
    rules->columns = 1;
    rules->rows = 1;

    char word[WORD_SIZE];
    while (next_word(&text, word)) {
        const char *repeat = value_for(word, "repeat");
        const char *joins = value_for(word, "joins");
        if (joins) {
            rules->joins_self = strstr(joins, "self") != NULL;
            rules->joins_solid = strstr(joins, "solid") != NULL;
            rules->joins_walls = strstr(joins, "walls") != NULL;
        } else if (!repeat || !parse_repeat(repeat, rules)) {
            return error_set(error, "expected repeat=COLUMNSxROWS or joins=..., not \"%s\"", word);
        }
    }
    return true;
}

static bool read_materials(Autotiler *autotiler, const cJSON *tileset, Error *error)
{
    bool found = false;
    for (Material material = MATERIAL_GROUND; material < MATERIAL_COUNT; material++) {
        char name[WORD_SIZE];
        snprintf(name, sizeof name, "material %s", material_name(material));
        const char *text = tile_property_text(tileset, name);
        if (*text && !read_material(&autotiler->materials[material], text, error)) {
            return error_locate(error, "property \"%s\"", name);
        }
        found = found || *text;
    }
    return found || error_set(error, "the tileset has no \"material\" properties to autotile by");
}

static bool add_piece(MaterialRules *rules, Piece piece, int run, Error *error)
{
    if (run != rules->columns * rules->rows) {
        return error_set(error, "its run has %d tiles, but the material repeats every %dx%d", run,
                         rules->columns, rules->rows);
    }
    rules->pieces =
        memory_grow(rules->pieces, &rules->piece_capacity, rules->piece_count + 1, sizeof piece);
    rules->pieces[rules->piece_count++] = piece;
    return true;
}

// A run without "fits" is known to be of its material, but is never chosen.
static bool read_run(Autotiler *autotiler, const cJSON *tile, int id, Error *error)
{
    const char *names = tile_property_text(tile, "material");
    const char *fits = tile_property_text(tile, "fits");
    int run = tile_property_number(tile, "run", 1);
    Piece piece = {.first_tile = id};
    if (id < 0 || run < 1 || run > autotiler->tile_count - id) {
        return error_set(error, "its run does not lie within the tileset");
    }
    if (!parse_piece(fits, &piece, error)) {
        return false;
    }

    Terrain terrain = {.slope = (Slope)piece.wanted.of[FACT_SHAPE]};
    char name[WORD_SIZE];
    while (next_word(&names, name)) {
        Material material = material_find(name);
        MaterialRules *rules = &autotiler->materials[material];
        if (rules->columns == 0) {
            return error_set(error, "the tileset has no material \"%s\"", name);
        }
        if (*fits && !add_piece(rules, piece, run, error)) {
            return false;
        }
        if (terrain.material == MATERIAL_NONE) {
            terrain.material = material;
        } else {
            rules->kin |= 1U << terrain.material;
            autotiler->materials[terrain.material].kin |= 1U << material;
        }
    }

    for (int i = 0; i < run; i++) {
        autotiler->terrain_of_tile[id + i] = terrain;
    }
    return true;
}

static bool read_tiles(Autotiler *autotiler, const cJSON *tileset, Error *error)
{
    int count = tile_field_number(tileset, "tilecount", 0);
    if (count < 1 || count > MAX_TILES) {
        return error_set(error, "\"tilecount\" must be from 1 to %d", MAX_TILES);
    }
    autotiler->tile_count = count;
    autotiler->terrain_of_tile = memory_allocate((size_t)count, sizeof(Terrain));

    for (const cJSON *tile = json_first(tileset, "tiles"); tile; tile = tile->next) {
        int id = tile_field_number(tile, "id", -1);
        if (*tile_property_text(tile, "material") && !read_run(autotiler, tile, id, error)) {
            return error_locate(error, "tile %d", id);
        }
    }
    return true;
}

Autotiler *autotiler_create(const cJSON *tileset, Error *error)
{
    Autotiler *autotiler = memory_allocate(1, sizeof *autotiler);
    if (!read_materials(autotiler, tileset, error) || !read_tiles(autotiler, tileset, error)) {
        autotiler_destroy(autotiler);
        return NULL;
    }
    return autotiler;
}

Autotiler *autotiler_load(const char *path, Error *error)
{
    cJSON *tileset = json_read_file(path, error);
    if (!tileset) {
        return NULL;
    }
    Autotiler *autotiler = autotiler_create(tileset, error);
    if (!autotiler) {
        error_locate(error, "%s", path);
    }
    cJSON_Delete(tileset);
    return autotiler;
}

void autotiler_destroy(Autotiler *autotiler)
{
    if (!autotiler) {
        return;
    }
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        free(autotiler->materials[i].pieces);
    }
    free(autotiler->terrain_of_tile);
    free(autotiler);
}

int autotiler_tile_count(const Autotiler *autotiler)
{
    return autotiler->tile_count;
}

int autotiler_sample(const Autotiler *autotiler, Terrain terrain)
{
    Facts facts = {{[FACT_SHAPE] = (int)terrain.slope, [FACT_OPEN + SIDE_NORTH] = 1}};
    return rules_choose(autotiler, terrain.material, &facts, 0, 0);
}

bool rules_join(const Autotiler *autotiler, Material material, Material neighbour)
{
    const MaterialRules *rules = &autotiler->materials[material];
    return (rules->joins_self && neighbour == material) ||
           (rules->joins_solid && material_is_solid(neighbour)) ||
           (rules->joins_walls && material_is_back_wall(neighbour));
}

bool rules_are_kin(const Autotiler *autotiler, Material a, Material b)
{
    return (autotiler->materials[a].kin >> b) & 1U;
}

static bool piece_fits(const Piece *piece, const Facts *facts)
{
    for (int i = 0; i < FACT_COUNT; i++) {
        if (piece->wanted.of[i] != ANY && piece->wanted.of[i] != facts->of[i]) {
            return false;
        }
    }
    return true;
}

int rules_choose(const Autotiler *autotiler, Material material, const Facts *facts, int column,
                 int row)
{
    const MaterialRules *rules = &autotiler->materials[material];
    const Piece *best = NULL;
    for (int i = 0; i < rules->piece_count; i++) {
        const Piece *piece = &rules->pieces[i];
        if ((!best || piece->weight > best->weight) && piece_fits(piece, facts)) {
            best = piece;
        }
    }
    if (!best) {
        return -1;
    }
    return best->first_tile + row % rules->rows * rules->columns + column % rules->columns;
}

Terrain rules_terrain(const Autotiler *autotiler, uint32_t tile)
{
    return tile < (uint32_t)autotiler->tile_count ? autotiler->terrain_of_tile[tile] : (Terrain){0};
}
