// The characters of a sketch's maps that draw terrain, and what their neighbours make of them.
#include <stdlib.h>
#include <string.h>

#include "outline.h"
#include "source.h"

// In the order of Material.
static const char material_marks[MATERIAL_COUNT + 1] = ".#%&*=|+^~:;";

typedef struct {
    const Source *source;
    Sketch *sketch;
    char *marks; // every room's characters, in their places in the level
} TerrainParser;

static bool is_slope(char mark)
{
    return mark == '/' || mark == '\\';
}

static Material material_of(char mark)
{
    const char *found = mark ? strchr(material_marks, mark) : NULL;
    return found ? (Material)(found - material_marks) : MATERIAL_NONE;
}

bool mark_is_terrain(char mark)
{
    return mark == '.' || is_slope(mark) || material_of(mark) != MATERIAL_NONE;
}

// Outside the level it is 0.
static char mark_at(const TerrainParser *drawing, int column, int row)
{
    const Sketch *sketch = drawing->sketch;
    bool inside = column >= 0 && column < sketch->columns && row >= 0 && row < sketch->rows;
    return (char)(inside ? drawing->marks[row * sketch->columns + column] : '\0');
}

static Material block_at(const TerrainParser *drawing, int column, int row)
{
    Terrain terrain = sketch_at(drawing->sketch, column, row).terrain;
    return terrain_is_block(terrain) ? terrain.material : MATERIAL_NONE;
}

static void draw_room(TerrainParser *drawing, const SourceRoom *room)
{
    for (int y = 0; y < room->area.h; y++) {
        for (int x = 0; x < room->area.w; x++) {
            int column = room->area.x + x;
            int row = room->area.y + y;
            char mark = room->rows[y][x];
            drawing->marks[row * drawing->sketch->columns + column] = mark;
            if (material_of(mark) != MATERIAL_NONE) {
                sketch_put(drawing->sketch, column, row, (Terrain){material_of(mark), SLOPE_NONE});
            }
        }
    }
}

static bool read_material(const Source *source, SourceWord word, Material *material)
{
    *material = material_find(word.text);
    return strcmp(material_name(*material), word.text) == 0 ||
           source_fail(source, word, "unknown material \"%s\"", word.text);
}

// A `land` is closed along the bottom of the level. A `hollow` is air, before a back wall.
static bool draw_outline(TerrainParser *drawing, const Statement *statement)
{
    const Source *source = drawing->source;
    const SourceWord *words = statement->words;
    bool is_land = statement_is(statement, "land");
    bool is_hollow = statement_is(statement, "hollow");
    int count = statement->count - 2;
    if (count < 3 - is_land) {
        return source_fail(source, words[0], "expected: %s MATERIAL and %d or more of COLUMN,ROW",
                           words[0].text, 3 - is_land);
    }
    Material material;
    if (!read_material(source, words[1], &material)) {
        return false;
    }
    if (is_hollow && material && !material_is_back_wall(material)) {
        return source_fail(source, words[1], "behind a hollow is a wall, boards or air");
    }

    Vec corners[MAX_WORDS];
    for (int i = 0; i < count; i++) {
        if (!source_corner(source, statement, words[2 + i], &corners[i])) {
            return false;
        }
    }
    if (is_land) {
        corners[count] = (Vec){corners[count - 1].x, drawing->sketch->rows};
        corners[count + 1] = (Vec){corners[0].x, drawing->sketch->rows};
        count += 2;
    }
    if (is_hollow && material) {
        outline_draw(drawing->sketch, corners, count, MATERIAL_NONE);
    }
    outline_draw(drawing->sketch, corners, count, material);
    return true;
}

static bool draw_fill(TerrainParser *drawing, const Statement *statement)
{
    const Source *source = drawing->source;
    const SourceWord *words = statement->words;
    if (statement->count != 4) {
        return source_fail(source, words[0], "expected: fill MATERIAL COLUMN,ROW COLUMNSxROWS");
    }
    Material material;
    Rect area;
    if (!read_material(source, words[1], &material) ||
        !source_area(source, statement, words[2], &words[3], &area)) {
        return false;
    }
    sketch_fill(drawing->sketch, area, material);
    return true;
}

// A slope is a floor if it rests on a block and a ceiling if it hangs from one; with both or
// neither, its tall side is against the block beside it. It is made of that block's material.
static bool draw_slope(TerrainParser *drawing, int column, int row, SourceWord at)
{
    char mark = mark_at(drawing, column, row);
    bool rises = mark == '/';
    int uphill = rises ? 1 : -1;
    bool is_low = mark_at(drawing, column + uphill, row) == mark;
    bool is_high = mark_at(drawing, column - uphill, row) == mark;

    Material below = block_at(drawing, column, row + 1);
    Material above = block_at(drawing, column, row - 1);
    Material floor = below;
    Material ceiling = above;
    if (!below == !above) {
        Material beside = block_at(drawing, column + uphill * (1 + is_low), row);
        floor = beside && below ? below : beside;
        ceiling = above ? above : block_at(drawing, column - uphill, row);
    }

    Terrain terrain = {floor, rises ? SLOPE_RISE : SLOPE_FALL};
    if (!floor && !ceiling) {
        return source_fail(drawing->source, at, "this slope has nothing solid to lean on");
    }
    if ((is_low && is_high) || (!floor && (is_low || is_high))) {
        return source_fail(drawing->source, at,
                           "a slope is one cell long, or two for a gentle floor");
    }
    if (!floor) {
        terrain = (Terrain){ceiling, rises ? SLOPE_CEILING_RISE : SLOPE_CEILING_FALL};
    } else if (is_low) {
        terrain.slope = rises ? SLOPE_RISE_LOW : SLOPE_FALL_LOW;
    } else if (is_high) {
        terrain.slope = rises ? SLOPE_RISE_HIGH : SLOPE_FALL_HIGH;
    }
    sketch_put(drawing->sketch, column, row, terrain);
    return true;
}

// Whether what is drawn in a cell hides what the designer meant to be behind it.
static bool hides_wall(char mark)
{
    Material material = material_of(mark);
    return mark && mark != '.' && !is_slope(mark) && !material_is_solid(material) &&
           !material_is_back_wall(material);
}

// The back wall that a line through the cell meets, unless either end of it is open air.
static Material wall_along(const TerrainParser *drawing, int column, int row, int across, int down)
{
    Material wall = MATERIAL_NONE;
    for (int direction = -1; direction <= 1; direction += 2) {
        int step = direction;
        while (hides_wall(mark_at(drawing, column + step * across, row + step * down))) {
            step += direction;
        }
        char end = mark_at(drawing, column + step * across, row + step * down);
        if (end == '.') {
            return MATERIAL_NONE;
        }
        wall = material_is_back_wall(material_of(end)) ? material_of(end) : wall;
    }
    return wall;
}

static void continue_wall(TerrainParser *drawing, int column, int row)
{
    Material wall = wall_along(drawing, column, row, 1, 0);
    wall = wall ? wall : wall_along(drawing, column, row, 0, 1);
    if (wall && sketch_at(drawing->sketch, column, row).wall == MATERIAL_NONE) {
        sketch_put(drawing->sketch, column, row, (Terrain){wall, SLOPE_NONE});
    }
}

static bool finish_room(TerrainParser *drawing, const SourceRoom *room)
{
    for (int y = 0; y < room->area.h; y++) {
        for (int x = 0; x < room->area.w; x++) {
            int column = room->area.x + x;
            int row = room->area.y + y;
            char mark = room->rows[y][x];
            if (hides_wall(mark)) {
                continue_wall(drawing, column, row);
            } else if (is_slope(mark) &&
                       !draw_slope(drawing, column, row, source_cell(room, x, y))) {
                return false;
            }
        }
    }
    return true;
}

bool source_draw_terrain(const Source *source, Sketch *sketch)
{
    size_t cells = (size_t)sketch->columns * (size_t)sketch->rows;
    TerrainParser drawing = {source, sketch, memory_allocate(cells, 1)};
    memset(drawing.marks, '.', cells);

    bool ok = true;
    for (int i = 0; ok && i < source->statement_count; i++) {
        const Statement *statement = &source->statements[i];
        if (statement_is(statement, "map")) {
            draw_room(&drawing, statement->room);
        } else if (statement_is(statement, "fill")) {
            ok = draw_fill(&drawing, statement);
        } else if (statement_is(statement, "land") || statement_is(statement, "shape") ||
                   statement_is(statement, "hollow")) {
            ok = draw_outline(&drawing, statement);
        }
    }
    for (int i = 0; ok && i < source->room_count; i++) {
        ok = finish_room(&drawing, source->rooms[i]);
    }
    free(drawing.marks);
    return ok;
}
