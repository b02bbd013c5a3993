// Importing the maker's own tilesets, backdrops, tunes, sprites and portraits.
#include <string.h>

#include "../../src/editor/picture_imports.h"
#include "squall/edit/tileset_draft.h"
#include "squall/formats/json.h"
#include "support/desk.h"
#include "support/maps.h"

static const char *import(Scratch *scratch, App *app, const char *what, const char *path)
{
    return rig_execute(app,
                       scratch_format(scratch, "import %s %s", what, scratch_path(scratch, path)));
}

static const char *setting(App *app, LevelProperty row)
{
    return level_setting(desk_document(app), row).text;
}

// Any small recording will do.
static const char *write_tune(Scratch *scratch, const char *sound, const char *name)
{
    return scratch_copy(scratch, scratch_format(scratch, GAME_ASSETS "/sounds/%s.ogg", sound),
                        name);
}

SCRATCH_TEST(a_bare_picture_is_cut_up_marked_and_played_on)
{
    // Four tiles of 2 px, with a margin and a spacing of 1.
    const char *picture = maps_write_image(
        scratch, "from/rocks.png", ".............|.RR.GG.BB.CC.|.RR.GG.BB.CC.|.............");
    Document *document = editing_open(COVE_TEMPLATE);
    storage_redirect(document, scratch_path(scratch, "here/a.tmj"), "");
    TilesetDraft *draft = NULL;
    Error refusal;
    assert_done(draft = tileset_draft_open(picture, &error));
    assert_false(tileset_draft_cut(draft, (TileGrid){9, 9, 0, 0}, &refusal));
    assert_contains(refusal.text, "not one whole tile");
    assert_done(tileset_draft_cut(draft, (TileGrid){2, 2, 1, 1}, &error));
    memcpy(draft->uses, (const TileUse[]){TILE_SOLID, TILE_ONEWAY, TILE_RISE, TILE_SCENERY},
           4 * sizeof(TileUse));
    uint32_t first = 0;
    assert_done(first = tileset_draft_apply(draft, document, &error));
    tileset_draft_destroy(draft);
    for (int i = 0; i < 4; i++) {
        assert_done(paint_cell(document, layer_topmost_solid(document), (Cell){2 * i, 0},
                               first + (uint32_t)i, &error));
    }

    // Marking it again makes another file, so that Undo has the first to go back to.
    assert_done(draft =
                    tileset_draft_of(document, document_map(document)->tileset_count - 1, &error));
    assert_int_equal(draft->uses[2], TILE_RISE);
    draft->uses[0] = TILE_LADDER;
    assert_done(tileset_draft_apply(draft, document, &error));
    tileset_draft_destroy(draft);
    assert_string_equal(scratch_list(scratch, "here/tilesets"), "rocks-2.tsj rocks.png rocks.tsj ");
    const char *const marks[] = {"H.", "#."};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        assert_done(storage_save(document, storage_path(document), false, &error));
        OpenMap saved = maps_open(scratch, storage_path(document));
        const Grid *grid = &saved.level->grid;
        assert_memory_equal(maps_marks(scratch, saved.level), marks[i], 2);
        assert_true(grid_contains(grid, (Vec){PIXELS(78), PIXELS(10)}, MARK_SOLID));
        assert_false(grid_contains(grid, (Vec){PIXELS(66), PIXELS(6)}, MARK_SOLID));
        assert_false(grid_contains(grid, (Vec){PIXELS(104), PIXELS(14)}, MARK_SOLID));
        maps_close(&saved);
        assert_done(document_undo(document, &error));
    }
    document_destroy(document);
}

SCRATCH_TEST(a_dropped_tsx_gives_the_brush_solid_ground)
{
    maps_write_image(scratch, "from/art/moss.png", "GG|GG");
    const char *tileset = maps_write_text(
        scratch, "from/moss.tsx",
        "<tileset name='Moss' tilewidth='1' tileheight='1'><image source='art/moss.png'/><wangsets>"
        "<wangset name='Bank' type='corner'><wangcolor name='Moss' color='#00ff00' tile='-1'/>"
        "<wangtile tileid='3' wangid='0,1,0,1,0,1,0,1'/></wangset></wangsets></tileset>");
    App *app = desk_open_new(scratch);
    rig_drop_file(app, tileset);
    assert_contains(rig_execute(app, "status"), "\"popup\":\"tileset\"");
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    rig_click(app, 124 + 5 * 16, -13 + 5 * 16);
    rig_execute(app, "save");
    rig_close(app);

    OpenMap saved = maps_open(scratch, scratch_path(scratch, "new.tmj"));
    assert_true(grid_contains(&saved.level->grid, (Vec){PIXELS(104), PIXELS(104)}, MARK_SOLID));
    assert_contains(scratch_read(scratch, "new.tmj"), "\"tilesets/moss.tsj\"");
    assert_contains(scratch_read(scratch, "tilesets/moss.tsj"), "\"moss.png\"");
    maps_close(&saved);
}

SCRATCH_TEST(an_import_takes_no_other_files_place_or_name)
{
    App *app = desk_open_new(scratch);
    import(scratch, app, "tune", write_tune(scratch, "coin", "a/Jig.OGG"));
    import(scratch, app, "tune", write_tune(scratch, "jump", "b/jig.ogg"));
    assert_string_equal(setting(app, LEVEL_MUSIC), "jig-2");
    rig_execute(app, "undo");
    assert_string_equal(setting(app, LEVEL_MUSIC), "jig");
    import(scratch, app, "tune", "b/jig.ogg");
    import(scratch, app, "tune", write_tune(scratch, "jump", "b/cove.ogg"));
    import(scratch, app, "tune", write_tune(scratch, "jump", "b/none.ogg"));
    assert_string_equal(scratch_list(scratch, "music"), "cove-2.ogg jig-2.ogg jig.ogg none-2.ogg ");

    scratch_write(scratch, "b/song.ogg", "ID3, and not a word of Vorbis in all of this file");
    assert_contains(import(scratch, app, "tune", "b/song.ogg"), "song.ogg: it is not Ogg Vorbis");
    scratch_write(scratch, "b/notes.txt", "private");
    maps_write_text(scratch, "b/bad.tsj", "{'image':'notes.txt','tilewidth':1,'tileheight':1}");
    assert_contains(import(scratch, app, "tileset", "b/bad.tsj"), "notes.txt");
    scratch_link(scratch, scratch_path(scratch, "a"), "ambience");
    assert_contains(import(scratch, app, "ambience", "b/jig.ogg"), "link");
    assert_string_equal(scratch_list(scratch, "a"), "Jig.OGG ");
    assert_false(scratch_exists(scratch, "tilesets"));
    assert_string_equal(setting(app, LEVEL_MUSIC), "none-2");
    rig_close(app);
}

static int count_layers(Scratch *scratch, const char *path)
{
    cJSON *backdrop = NULL;
    assert_done(backdrop = json_read_file(scratch_path(scratch, path), &error));
    int count = cJSON_GetArraySize(json_member(backdrop, "layers"));
    cJSON_Delete(backdrop);
    return count;
}

SCRATCH_TEST(a_picture_becomes_a_sky_or_a_layer_before_it)
{
    App *app = desk_open_new(scratch);
    import(scratch, app, "backdrop", maps_write_image(scratch, "from/hills.png", "..|GG"));
    assert_int_equal(count_layers(scratch, "backdrops/hills.json"),
                     count_layers(scratch, GAME_ASSETS "/backdrops/cove.json") + 1);
    import(scratch, app, "backdrop",
           maps_write_image(scratch, "from/sky.png", maps_repeat(scratch, "BB|", 719, "BB")));
    assert_int_equal(count_layers(scratch, "backdrops/sky.json"), 1);
    assert_contains(scratch_read(scratch, "backdrops/sky.json"), "\"y\": 0");
    assert_string_equal(setting(app, LEVEL_BACKDROP), "sky");
    assert_contains(rig_execute(app, "status"), "\"problems\":0");
    rig_close(app);
}

SCRATCH_TEST(a_sprite_and_a_portrait_go_to_the_selected_actor_and_follow_the_level)
{
    App *app = desk_open_new(scratch);
    Document *document = desk_document(app);
    rig_execute(app, "place crab 200 272; place talker 152 272");
    desk_press(app, SDL_SCANCODE_V, KMOD_NONE);
    rig_click(app, 316, 246);
    import(scratch, app, "sprite", maps_write_image(scratch, "from/imp.png", "RRGGBB|......"));
    assert_contains(scratch_read(scratch, "sprites/imp.json"), "[4, 0, 2, 2, 1, 1]");
    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    rig_click(app, 268, 240);
    import(scratch, app, "portrait", maps_write_image(scratch, "from/bosun.png", "YY|YY"));
    AssetSearch search = document_search(document);
    char path[FILE_PATH_SIZE];
    const char *face = maps_write_image(scratch, "from/red.png", "RR|RR");
    assert_done(picture_import_portrait(&search, face, "Bosun (cross)", path, &error));
    assert_contains(scratch_read(scratch, "cast/bosun.json"), "\"cross\": \"portraits/red.png\"");
    assert_contains(editing_text(scratch, document), "\"imp\"");
    assert_contains(editing_text(scratch, document), "\"bosun\"");

    rig_execute(app, scratch_format(scratch, "save %s", scratch_path(scratch, "far/a.tmj")));
    assert_string_equal(scratch_list(scratch, "far/sprites"), "imp.json imp.png ");
    assert_string_equal(scratch_list(scratch, "far/cast"), "bosun.json portraits ");
    rig_close(app);
}

SCRATCH_TEST(saving_tells_of_a_picture_that_it_took_from_outside_the_levels_folder)
{
    maps_write_image(scratch, "holiday.png", "RG");
    MapText text = {.layers =
                        scratch_format(scratch, "%s,{'type':'imagelayer','image':'../holiday.png'}",
                                       maps_layer(scratch, "'name':'ground'", FLOOR_ROWS))};
    scratch_copy(scratch, maps_write(scratch, text), "gift/a.tmj");
    scratch_copy(scratch, scratch_path(scratch, "sheet.png"), "gift/sheet.png");
    App *app = rig_open(scratch, SCREEN_EDITOR, scratch_path(scratch, "gift/a.tmj"));
    const char *said =
        rig_execute(app, scratch_format(scratch, "save %s", scratch_path(scratch, "mine/a.tmj")));
    assert_contains(said, "holiday.png into squall-tiles, though it is outside the level's folder");
    assert_int_equal(storage_notices(desk_document(app))->count, 1);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_bare_picture_is_cut_up_marked_and_played_on),
        scratch_unit_test(a_dropped_tsx_gives_the_brush_solid_ground),
        scratch_unit_test(an_import_takes_no_other_files_place_or_name),
        scratch_unit_test(a_picture_becomes_a_sky_or_a_layer_before_it),
        scratch_unit_test(a_sprite_and_a_portrait_go_to_the_selected_actor_and_follow_the_level),
        scratch_unit_test(saving_tells_of_a_picture_that_it_took_from_outside_the_levels_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
