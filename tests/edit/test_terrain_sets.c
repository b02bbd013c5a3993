// The brush with the terrain sets that Tiled keeps in a tileset.
#include <string.h>

#include "squall/base/rng.h"
#include "support/editing.h"
#include "support/maps.h"

enum {
    SIDE = 12, // cells
    CORNERS = 0xaa,
    EDGES = 0x55,
};

// A sheet of 256 tiles, in which a tile's id says, bit by bit, which of its points have terrain.
static Document *open_with(Scratch *scratch, const char *members)
{
    const char *row = maps_repeat(scratch, "W", 16, "|");
    maps_write_image(scratch, "wang.png",
                     maps_repeat(scratch, row, 15, maps_repeat(scratch, "W", 16, "")));
    const char *cells = maps_repeat(scratch, maps_repeat(scratch, ".", SIDE, "|"), SIDE - 1,
                                    maps_repeat(scratch, ".", SIDE, ""));
    MapText text = {SIDE, SIDE, .layers = maps_layer(scratch, "'name':'ground'", cells)};
    text.tilesets = scratch_format(
        scratch, "{'firstgid':1,'name':'w','image':'wang.png','tilewidth':1,'tileheight':1,%s}",
        members);
    return editing_open(maps_write(scratch, text));
}

// `zero` is the terrain of the points whose bits are clear.
static const char *wang_tile(Scratch *scratch, int id, int bits, int points, int zero)
{
    const char *numbers = "";
    for (int point = 0; point < WANG_POINTS; point++) {
        numbers = scratch_format(scratch, "%s%s%d", numbers, point ? "," : "",
                                 bits >> point & 1 ? 1 : (points >> point & 1) * zero);
    }
    return scratch_format(scratch, "{'tileid':%d,'wangid':[%s]}", id, numbers);
}

static const char *wang_set(Scratch *scratch, const char *type, const char *tiles)
{
    return scratch_format(scratch,
                          "'wangsets':[{'name':'s','type':'%s','colors':[{'name':'rock'},"
                          "{'name':'moss'}],'wangtiles':[%s]}]",
                          type, tiles);
}

static const char *whole_set(Scratch *scratch, const char *type, int points, int zero)
{
    const char *tiles = wang_tile(scratch, 0, 0, points, zero);
    for (int bits = 1; bits < 256; bits++) {
        if ((bits & ~points) == 0) {
            tiles = scratch_format(scratch, "%s,%s", tiles,
                                   wang_tile(scratch, bits, bits, points, zero));
        }
    }
    return wang_set(scratch, type, tiles);
}

static void paint(Document *document, int brush, Rect area)
{
    Stroke stroke = {document, 0, .ink = {.gid = brush != 0, .brush = brush}};
    stroke_begin(&stroke, "Paint");
    stroke_area(&stroke, area);
    assert_done(stroke_end(&stroke, &error));
}

static uint32_t gid_at(const Document *document, int column, int row)
{
    return map_cell(&document_map(document)->layers[0], int_clamp(column, 0, SIDE - 1),
                    int_clamp(row, 0, SIDE - 1));
}

// The points that a cell shares only with filled cells.
static uint32_t inner_points(const Document *document, int column, int row)
{
    uint32_t bits = 0;
    for (int point = 0; point < WANG_POINTS; point++) {
        int x = column + wang_across(point);
        int y = row + wang_down(point);
        bits |= (uint32_t)(gid_at(document, x, y) && gid_at(document, x, row) &&
                           gid_at(document, column, y))
                << point;
    }
    return bits;
}

SCRATCH_TEST(every_tile_fits_its_neighbours_after_any_painting_and_erasing)
{
    const struct {
        const char *type;
        uint32_t points;
    } sets[] = {{"corner", CORNERS}, {"edge", EDGES}, {"mixed", CORNERS | EDGES}};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        Document *document =
            open_with(scratch, whole_set(scratch, sets[i].type, (int)sets[i].points, 0));
        const char *empty = editing_text(scratch, document);
        Rng rng = {7};
        for (int stroke = 0; stroke < 150; stroke++) {
            Rect area = {.x = rng_range(&rng, 0, SIDE - 2)};
            area.y = rng_range(&rng, 0, SIDE - 2);
            area.w = rng_range(&rng, 1, 4);
            area.h = rng_range(&rng, 1, 3);
            int brush = rng_chance(&rng, 60);
            paint(document, brush, area);
            assert_int_equal(gid_at(document, area.x, area.y) != 0, brush);
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                uint32_t gid = gid_at(document, cell % SIDE, cell / SIDE);
                uint32_t wanted = inner_points(document, cell % SIDE, cell / SIDE) & sets[i].points;
                // Tiled keeps no tile that has no terrain at all, so a lone cell takes the nearest.
                assert_true(gid == 0 || gid == wanted + 1 || (wanted == 0 && i > 0));
            }
        }
        while (document_undo_name(document)) {
            assert_done(document_undo(document, &error));
        }
        assert_string_equal(editing_text(scratch, document), empty);
        document_destroy(document);
    }
}

SCRATCH_TEST(one_terrain_is_painted_over_another)
{
    Document *document = open_with(scratch, whole_set(scratch, "corner", CORNERS, 2));
    paint(document, 2, (Rect){0, 0, SIDE, SIDE});
    paint(document, 1, (Rect){5, 5, 1, 1});
    assert_int_equal(gid_at(document, 6, 6), CORNERS + 1);
    assert_int_equal(gid_at(document, 4, 4), (1 << 3) + 1);
    assert_int_equal(gid_at(document, 3, 4), 1);
    assert_int_equal(paint_pick(document, 0, (Cell){3, 4}).brush, 2);
    document_destroy(document);

    // A road joins only itself.
    document = open_with(scratch, whole_set(scratch, "edge", EDGES, 2));
    paint(document, 2, (Rect){0, 0, SIDE, SIDE});
    Stroke stroke = {document, 0, .ink = {.gid = 1, .brush = 1}};
    stroke_begin(&stroke, "Paint");
    stroke_line(&stroke, (Cell){2, 5}, (Cell){6, 5}, 1);
    assert_done(stroke_end(&stroke, &error));
    assert_int_equal(gid_at(document, 2, 5), (1 << 2) + 1);
    assert_int_equal(gid_at(document, 4, 5), (1 << 2 | 1 << 6) + 1);
    assert_int_equal(gid_at(document, 4, 4), 1);
    document_destroy(document);
}

SCRATCH_TEST(tiles_are_flipped_only_as_the_tileset_allows)
{
    // The only tile has terrain at its bottom right. These are for the other corners of a square.
    const struct {
        const char *allowed;
        uint32_t top_right, bottom_left, bottom_right;
    } cases[] = {
        {"'hflip':false", 0, 0, 0},
        {"'hflip':true,'vflip':true", GID_FLIP_X, GID_FLIP_Y, GID_FLIP_X | GID_FLIP_Y},
        {"'rotate':true", GID_FLIP_DIAGONAL | GID_FLIP_X, GID_FLIP_DIAGONAL | GID_FLIP_Y,
         GID_FLIP_X | GID_FLIP_Y},
    };
    const char *set = wang_set(scratch, "corner", wang_tile(scratch, 4, 1 << 3, CORNERS, 0));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Document *document = open_with(
            scratch, scratch_format(scratch, "'transformations':{%s},%s", cases[i].allowed, set));
        paint(document, 1, (Rect){4, 4, 2, 2});
        assert_int_equal(gid_at(document, 4, 4), 5);
        assert_int_equal(gid_at(document, 5, 4), 5 | cases[i].top_right);
        assert_int_equal(gid_at(document, 4, 5), 5 | cases[i].bottom_left);
        assert_int_equal(gid_at(document, 5, 5), 5 | cases[i].bottom_right);
        document_destroy(document);
    }
}

SCRATCH_TEST(tiles_are_chosen_by_their_probabilities)
{
    const char *tiles = scratch_format(
        scratch, "%s,%s,%s", wang_tile(scratch, 0, CORNERS, CORNERS, 0),
        wang_tile(scratch, 1, CORNERS, CORNERS, 0), wang_tile(scratch, 2, CORNERS, CORNERS, 0));
    Document *document = open_with(
        scratch, scratch_format(scratch,
                                "'transformations':{'hflip':true,'preferuntransformed':true},"
                                "'tiles':[{'id':1,'probability':0.2},{'id':2,'probability':0}],%s",
                                wang_set(scratch, "corner", tiles)));
    paint(document, 1, (Rect){0, 0, SIDE, SIDE});
    int rare = 0;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        assert_in_range(gid_at(document, cell % SIDE, cell / SIDE), 1, 2);
        rare += gid_at(document, cell % SIDE, cell / SIDE) == 2;
    }
    assert_in_range(rare, 12, 36); // a sixth of 144
    document_destroy(document);
}

SCRATCH_TEST(the_older_forms_are_read_and_faulty_tiles_left_out)
{
    const char *const forms[] = {
        "'terrains':[{'name':'rock','tile':-1}],'tiles':{'9':{'terrain':[-1,-1,-1,0]},"
        "'8':{'terrain':[0,0,0,0]},'7':{'terrain':[5,'x']}}",
        "'wangsets':[{'name':'s','cornercolors':[{'name':'rock'}],'edgecolors':[],'wangtiles':["
        "{'tileid':8,'wangid':'0x10101010'},{'tileid':9,'wangid':'0x1000'},"
        "{'tileid':999,'wangid':[0,0,0,1,0,0,0,0]},{'tileid':-4},7]},null]",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Document *document = open_with(scratch, forms[i]);
        int count = 0;
        assert_string_equal(document_brushes(document, &count)->name, "rock");
        assert_int_equal(count, 1);
        paint(document, 1, (Rect){4, 4, 3, 3});
        assert_int_equal(gid_at(document, 4, 4), 10);
        assert_int_equal(gid_at(document, 5, 5), 9);
        document_destroy(document);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(every_tile_fits_its_neighbours_after_any_painting_and_erasing),
        scratch_unit_test(one_terrain_is_painted_over_another),
        scratch_unit_test(tiles_are_flipped_only_as_the_tileset_allows),
        scratch_unit_test(tiles_are_chosen_by_their_probabilities),
        scratch_unit_test(the_older_forms_are_read_and_faulty_tiles_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
