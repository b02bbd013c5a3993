#include <stdio.h>
#include <string.h>

#include "squall/base/rng.h"
#include "squall/formats/autotile.h"
#include "squall/formats/map.h"
#include "support/check.h"

enum {
    COLUMNS = 24,
    ROWS = 18,
    FIRST_GID = 7,
};

static const char *const TILESETS[] = {
    SOURCE_DIR "/assets/tilesets/cove.tsj",
    SOURCE_DIR "/assets/tilesets/fort.tsj",
    SOURCE_DIR "/assets/tilesets/cave.tsj",
};

typedef struct {
    Autotiler *autotiler;
    uint32_t gids[COLUMNS * ROWS];
} Board;

static Board open_board(const char *tileset)
{
    Error error = {0};
    Board board = {.autotiler = autotiler_load(tileset, &error)};
    assert_string_equal(error.text, "");
    return board;
}

static AutotileLayer layer_of(Board *board)
{
    return (AutotileLayer){board->gids, COLUMNS, ROWS, FIRST_GID};
}

static uint32_t gid_at(const Board *board, int column, int row)
{
    return board->gids[row * COLUMNS + column];
}

static bool paint_terrain(Board *board, int column, int row, Terrain terrain)
{
    bool is_put = autotile_put(board->autotiler, layer_of(board), column, row, terrain);
    autotile_refresh(board->autotiler, layer_of(board), (Rect){column, row, 1, 1});
    return is_put;
}

static bool paint(Board *board, int column, int row, Material material)
{
    return paint_terrain(board, column, row, (Terrain){material, SLOPE_NONE});
}

static void paint_area(Board *board, Rect area, Material material)
{
    for (int i = 0; i < area.w * area.h; i++) {
        paint(board, area.x + i % area.w, area.y + i / area.w, material);
    }
}

static Terrain read_cell(Board *board, int column, int row)
{
    return autotile_read(board->autotiler, layer_of(board), column, row);
}

static Slope slope_for(Board *board, int column, int row)
{
    return autotile_suggest_slope(board->autotiler, layer_of(board), column, row);
}

static Terrain random_terrain(Rng *rng)
{
    Terrain terrain = {MATERIAL_GROUND, SLOPE_NONE};
    if (rng_chance(rng, 40)) {
        terrain.material = (Material)rng_range(rng, 0, MATERIAL_COUNT - 1);
    }
    if (material_is_solid(terrain.material) && rng_chance(rng, 20)) {
        terrain.slope = (Slope)rng_range(rng, 0, SLOPE_COUNT - 1);
    }
    return terrain;
}

TEST(every_island_draws_every_material_and_slope)
{
    for (int i = 0; i < COUNT_OF(TILESETS); i++) {
        Board board = open_board(TILESETS[i]);
        for (Material material = MATERIAL_GROUND; material < MATERIAL_COUNT; material++) {
            for (Slope slope = 0; slope < SLOPE_COUNT; slope++) {
                Terrain terrain = {material, slope};
                bool drawn = autotile_put(board.autotiler, layer_of(&board), 1, 1, terrain);
                assert_int_equal(drawn, slope == SLOPE_NONE || material_is_solid(material));
                assert_true(!drawn || read_cell(&board, 1, 1).slope == slope);
            }
        }
        autotiler_destroy(board.autotiler);
    }
}

TEST(painting_changes_only_what_is_in_reach_and_leaves_nothing_stale)
{
    Board board = open_board(TILESETS[0]);
    paint_area(&board, (Rect){0, 3, COLUMNS, ROWS - 3}, MATERIAL_GROUND);
    Rng rng = {1};
    for (int step = 0; step < 400; step++) {
        Board before = board;
        int column = rng_range(&rng, 0, COLUMNS - 1);
        int row = rng_range(&rng, 0, ROWS - 1);
        Terrain terrain = random_terrain(&rng);
        Rect reach = rect_grown((Rect){column, row, 1, 1}, AUTOTILE_REACH);
        assert_true(paint_terrain(&board, column, row, terrain));
        assert_int_equal(read_cell(&board, column, row).slope, terrain.slope);

        for (int i = 0; i < COLUMNS * ROWS; i++) {
            assert_true(rect_contains(reach, i % COLUMNS, i / COLUMNS) ||
                        board.gids[i] == before.gids[i]);
        }
        if (step % 10 == 0) {
            Board whole = board;
            autotile_refresh(whole.autotiler, layer_of(&whole), (Rect){0, 0, COLUMNS, ROWS});
            assert_memory_equal(whole.gids, board.gids, sizeof board.gids);
        }
    }
    autotiler_destroy(board.autotiler);
}

TEST(rock_darkens_with_depth_and_repeats_across)
{
    Board board = open_board(TILESETS[0]);
    paint_area(&board, (Rect){0, 2, COLUMNS, ROWS - 2}, MATERIAL_GROUND);

    // Rows four apart are at the same place in the pattern, so only their shade can differ.
    for (int row = 2; row < 5; row++) {
        assert_int_not_equal(gid_at(&board, 0, row), gid_at(&board, 0, row + 4));
    }
    assert_int_equal(gid_at(&board, 0, 5), gid_at(&board, 0, 9));
    assert_int_equal(gid_at(&board, 0, 2), gid_at(&board, 6, 2));
    assert_int_not_equal(gid_at(&board, 0, 2), gid_at(&board, 1, 2));
    autotiler_destroy(board.autotiler);
}

TEST(the_slope_brush_leans_on_what_is_there)
{
    Board board = open_board(TILESETS[1]);
    paint_area(&board, (Rect){0, 12, COLUMNS, 2}, MATERIAL_GROUND);
    paint_area(&board, (Rect){0, 2, COLUMNS, 2}, MATERIAL_GROUND);
    paint_area(&board, (Rect){5, 4, 2, 8}, MATERIAL_GROUND);

    assert_int_equal(slope_for(&board, 4, 11), SLOPE_RISE);
    assert_int_equal(slope_for(&board, 7, 11), SLOPE_FALL);
    assert_int_equal(slope_for(&board, 4, 4), SLOPE_CEILING_FALL);
    assert_int_equal(slope_for(&board, 7, 4), SLOPE_CEILING_RISE);
    autotiler_destroy(board.autotiler);
}

TEST(foreign_tiles_and_cells_outside_are_left_alone)
{
    Board board = open_board(TILESETS[2]);
    uint32_t past_the_end = FIRST_GID + (uint32_t)autotiler_tile_count(board.autotiler);
    const uint32_t foreign[] = {FIRST_GID - 1, past_the_end, FIRST_GID | GID_FLIP_X};
    memcpy(board.gids, foreign, sizeof foreign);

    paint_area(&board, (Rect){0, 1, 3, 1}, MATERIAL_GROUND);
    assert_memory_equal(board.gids, foreign, sizeof foreign);
    assert_false(paint(&board, -1, 0, MATERIAL_GROUND));
    assert_false(paint(&board, 0, ROWS, MATERIAL_GROUND));
    autotiler_destroy(board.autotiler);
}

// A tileset with these rules for its ground, and one tile with this property.
static void assert_refused(const char *rules, const char *name, const char *value,
                           const char *cause)
{
    char text[512];
    snprintf(text, sizeof text,
             "{\"tilecount\":4,\"properties\":[{\"name\":\"material ground\",\"value\":\"%s\"}],"
             "\"tiles\":[{\"id\":2,\"properties\":[{\"name\":\"%s\",\"value\":%s},"
             "{\"name\":\"material\",\"value\":\"ground\"}]}]}",
             rules, name, value);
    cJSON *tileset = cJSON_Parse(text);
    Error error = {0};
    assert_null(autotiler_create(tileset, &error));
    assert_contains(error.text, cause);
    cJSON_Delete(tileset);
}

TEST(faulty_rules_are_refused_with_their_place)
{
    assert_refused("", "run", "1", "no \"material\" properties");
    assert_refused("repeat=0x1", "run", "1", "property \"material ground\": expected repeat=");
    assert_refused("repeat=1x1", "run", "3", "tile 2: its run does not lie within");
    assert_refused("repeat=2x1", "fits", "\"shape=full\"", "repeats every 2x1");
    assert_refused("repeat=1x1", "fits", "\"open=10\"", "tile 2: \"open=10\" is not a condition");
    assert_refused("repeat=1x1", "material", "\"lava\"", "no material \"lava\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_island_draws_every_material_and_slope),
        cmocka_unit_test(painting_changes_only_what_is_in_reach_and_leaves_nothing_stale),
        cmocka_unit_test(rock_darkens_with_depth_and_repeats_across),
        cmocka_unit_test(the_slope_brush_leans_on_what_is_there),
        cmocka_unit_test(foreign_tiles_and_cells_outside_are_left_alone),
        cmocka_unit_test(faulty_rules_are_refused_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
