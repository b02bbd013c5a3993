// Each feature of Tiled's format, in a map of a few pixels whose picture can be read here.
#include <string.h>

#include "support/maps.h"

// Four tiles of 2x2 px. The first has no symmetry, so it shows any flip.
#define SHEET_LETTERS "RGCCMMWW|BYCCMMWW"
#define SHEET_MEMBERS "'name':'sheet','image':'sheet.png','tilewidth':2,'tileheight':2"
#define SHEET "{'firstgid':1," SHEET_MEMBERS "}"
#define ROW_OF(data) "{'type':'tilelayer','data':[" data "]}"

// Cells are 2x2 px, and the tileset is SHEET, unless the text says otherwise.
static const char *write_small(Scratch *scratch, int columns, int rows, MapText text)
{
    maps_write_image(scratch, "sheet.png", SHEET_LETTERS);
    text.columns = columns;
    text.rows = rows;
    text.tile_width = text.tile_width ? text.tile_width : 2;
    text.tile_height = text.tile_height ? text.tile_height : 2;
    text.tilesets = text.tilesets ? text.tilesets : SHEET;
    return maps_write(scratch, text);
}

#define assert_picture(columns, rows, expected, ...)                                        \
    assert_string_equal(                                                                    \
        maps_picture(scratch, write_small(scratch, columns, rows, (MapText){__VA_ARGS__})), \
        expected)

static Color first_pixel(const Map *map, int milliseconds)
{
    Image image = maps_draw(map, milliseconds);
    Color pixel = image.pixels[0];
    image_free(&image);
    return pixel;
}

SCRATCH_TEST(every_encoding_gives_the_same_cells)
{
    static const char *const encodings[] = {
        "'data':[1,0,2147483650,3]",
        "'encoding':'csv','data':[1.0,0,2.14748365e9,3]",
        "'encoding':'base64','data':'AQAAAAAAAAACAACAAwAAAA=='",
        "'encoding':'base64','compression':'','data':'\\n  AQAAAAAAAAACAACAAwAAAA==\\n'",
        "'encoding':'base64','compression':'zlib','data':'eJxjZIAAJgaGBmYgDQACvACH'",
        "'encoding':'base64','compression':'gzip',"
        "'data':'H4sIAAAAAAACA2NkgAAmBoYGZiANAMXCpaMQAAAA'",
        "'encoding':'base64','compression':'zstd',"
        "'data':'KLUv/QRYgQAAAQAAAAAAAAACAACAAwAAAAMHgHw='",
    };
    static const uint32_t cells[] = {1, 0, GID_FLIP_X | 2, 3};

    for (int i = 0; i < COUNT_OF(encodings); i++) {
        MapText text = {.layers = scratch_format(scratch, "{'type':'tilelayer',%s}", encodings[i])};
        OpenMap open = maps_open(scratch, write_small(scratch, 2, 2, text));
        assert_memory_equal(open.map->layers[0].cells, cells, sizeof cells);
        maps_close(&open);
    }
}

SCRATCH_TEST(flips_apply_diagonal_first)
{
    static const char *const pictures[] = {"RG|BY", "RB|GY", "BY|RG", "GY|RB",
                                           "GR|YB", "BR|YG", "YB|GR", "YG|BR"};

    for (uint32_t flips = 0; flips < 8; flips++) {
        assert_picture(1, 1, pictures[flips],
                       .layers = scratch_format(scratch, ROW_OF("%u"), flips << 29 | 1));
    }
    // The bit that turns hexagons may be left over from another orientation.
    assert_picture(1, 1, "RG|BY", .layers = ROW_OF("268435457"));
}

SCRATCH_TEST(an_infinite_map_is_bounded_by_its_chunks)
{
    MapText text = {
        .members = "'infinite':true,",
        .layers = "{'type':'tilelayer','startx':-2,'starty':-1,'chunks':["
                  "{'x':-2,'y':-1,'width':1,'height':1,'data':[2]},"
                  "{'x':0,'y':0,'width':1,'height':1,'data':[3]}]},"
                  "{'type':'tilelayer','chunks':[]}",
        .objects = "{'type':'coin','point':true,'x':0,'y':0}",
    };
    const char *path = write_small(scratch, 30, 20, text);
    assert_string_equal(maps_picture(scratch, path), "CC....|CC....|....MM|....MM");

    OpenMap open = maps_open(scratch, path);
    assert_int_equal(open.map->bounds.x, -4);
    assert_int_equal(box_feet(open.level->placements[0].box).x, PIXELS(32));
    assert_int_equal(box_feet(open.level->placements[0].box).y, PIXELS(16));
    maps_close(&open);
}

SCRATCH_TEST(tilesets_may_be_files_of_json_or_xml_whatever_they_are_called)
{
    maps_write_text(scratch, "sets/json.tsx",
                    "{'type':'tileset','image':'../sheet.png','tilewidth':2,'tileheight':2}");
    maps_write_text(scratch, "sets/xml.json",
                    "<?xml version='1.0'?><!DOCTYPE tileset SYSTEM 'tileset.dtd'>"
                    "<tileset name='xml' tilewidth='2' tileheight='2'>"
                    "<image source='../sheet.png' trans='ff0000'/><wangsets><wangset/></wangsets>"
                    "<tile id='1'><animation><frame tileid='3' duration='9'/></animation></tile>"
                    "</tileset>");
    assert_picture(3, 1, "RG.GWW|BYBYWW", .layers = ROW_OF("1,20,21"),
                   .tilesets = "{'firstgid':20,'source':'sets/xml.json'},"
                               "{'firstgid':1,'source':'sets/json.tsx'}");
}

SCRATCH_TEST(every_generation_of_tileset_says_the_same)
{
    static const char *const generations[] = {
        "{" SHEET_MEMBERS
        ",'tiles':{'1':{'type':'ladder'}},'tileproperties':{'0':{'solid':'true'}}}",
        "{" SHEET_MEMBERS ",'tiles':[{'id':1,'class':'ladder'},"
        "{'id':0,'properties':[{'name':'solid','type':'bool','value':true}]}]}",
        "<tileset tilewidth='2' tileheight='2'><image source='sheet.png'/>"
        "<tile id='0'><properties><property name='solid' type='bool' value='true'/></properties>"
        "</tile><tile id='1' type='ladder'/></tileset>",
    };

    for (int i = 0; i < COUNT_OF(generations); i++) {
        maps_write_text(scratch, "set", generations[i]);
        MapText text = {.tilesets = "{'firstgid':1,'source':'set'}",
                        .layers = maps_layer(scratch, "", "...|...|123")};
        OpenMap open = maps_open(scratch, write_small(scratch, 3, 3, text));
        assert_string_equal(maps_marks(scratch, open.level), "...|...|#H.");
        maps_close(&open);
    }
}

SCRATCH_TEST(a_sheet_has_margin_spacing_and_a_clear_colour)
{
    maps_write_image(scratch, "spaced.png",
                     "KKKKKKK|KRRKGMK|KRRKMGK|KKKKKKK|KBBKYYK|KBBKYYK|KKKKKKK");
    assert_picture(3, 1, "YYG.BB|YY.GBB", .layers = ROW_OF("4,2,3"),
                   .tilesets = "{'firstgid':1,'image':'spaced.png','tilewidth':2,'tileheight':2,"
                               "'margin':1,'spacing':1,'transparentcolor':'#ff00ff'}");
}

SCRATCH_TEST(tiles_stand_on_the_bottom_left_of_their_cells_plus_the_offset)
{
    maps_write_image(scratch, "tall.png", "RG|BB|YY");
    const char *tall = "{'firstgid':1,'image':'tall.png','tilewidth':2,'tileheight':3}";
    const char *moved = "{'firstgid':1," SHEET_MEMBERS ",'tileoffset':{'x':1,'y':-1}}";

    assert_picture(2, 2, "....|RG..|BB..|YY..", .tilesets = tall, .layers = ROW_OF("0,0,1,0"));
    assert_picture(2, 2, "....|....|RBY.|GBY.", .tilesets = tall,
                   .layers = ROW_OF("0,0,536870913,0"));
    assert_picture(2, 2, "....|.RG.|.BY.|....", .tilesets = moved, .layers = ROW_OF("0,0,1,0"));
    assert_picture(2, 1, "......|RG.CC.|BY.CC.", .tile_width = 3, .tile_height = 3,
                   .layers = ROW_OF("1,2"));
}

SCRATCH_TEST(the_render_order_decides_which_large_tile_is_on_top)
{
    static const char *const orders[][2] = {{"right-down", "MW|MW"},
                                            {"right-up", "BC|MW"},
                                            {"left-down", "MM|MM"},
                                            {"left-up", "BY|MM"}};

    for (int i = 0; i < COUNT_OF(orders); i++) {
        assert_picture(2, 2, orders[i][1], .tile_width = 1, .tile_height = 1,
                       .members = scratch_format(scratch, "'renderorder':'%s',", orders[i][0]),
                       .layers = ROW_OF("1,2,3,4"));
    }
}

SCRATCH_TEST(a_collection_has_gaps_and_parts_of_images)
{
    maps_write_image(scratch, "dot.png", "K");
    assert_picture(2, 1, "..GC|K.YC", .layers = ROW_OF("1,8"),
                   .tilesets = "{'firstgid':1,'tiles':[{'id':0,'image':'dot.png'},"
                               "{'id':7,'image':'sheet.png','x':1,'y':0,'width':2,'height':2}]}");
}

SCRATCH_TEST(tiles_may_be_fitted_to_the_grid)
{
    assert_picture(1, 1, "RRGG|BBYY", .tile_width = 4, .layers = ROW_OF("1"),
                   .tilesets = "{'firstgid':1," SHEET_MEMBERS ",'tilerendersize':'grid'}");
    assert_picture(1, 1, ".RG.|.BY.", .tile_width = 4, .layers = ROW_OF("1"),
                   .tilesets = "{'firstgid':1," SHEET_MEMBERS
                               ",'tilerendersize':'grid','fillmode':'preserve-aspect-fit'}");
}

SCRATCH_TEST(groups_add_offsets_and_hide_their_layers)
{
    assert_picture(2, 2, "....|..RG|..BY|....",
                   .layers = "{'type':'group','offsetx':1,'offsety':1,'layers':["
                             "{'type':'tilelayer','offsetx':1,'data':[1,0,0,0]}]},"
                             "{'type':'group','visible':false,'layers':[" ROW_OF("2,2,2,2") "]}");
}

SCRATCH_TEST(groups_multiply_opacity_tint_and_parallax)
{
    MapText text = {
        .members = "'parallaxoriginx':7,",
        .layers = "{'type':'group','opacity':0.5,'tintcolor':'#ff8000','parallaxx':0.5,'layers':["
                  "{'type':'tilelayer','opacity':0.8,'tintcolor':'#8080ffff','parallaxx':0.5,"
                  "'parallaxy':2,'data':[4]}]}",
    };
    OpenMap open = maps_open(scratch, write_small(scratch, 1, 1, text));
    Color pixel = first_pixel(open.map, 0);
    assert_memory_equal(&pixel, (&(Color){128, 128, 0, 51}), sizeof pixel);
    assert_true(open.map->layers[0].parallax.x == 0.25 && open.map->layers[0].parallax.y == 2);
    assert_true(open.map->parallax_origin.x == 7);
    maps_close(&open);
}

SCRATCH_TEST(image_layers_repeat_and_ignore_x_and_y)
{
    static const char *const layers[][2] = {
        {"'x':3,'y':1", "RG..|BY..|....|...."},
        {"'repeatx':true,'offsetx':1,'offsety':1", "....|GRGR|YBYB|...."},
        {"'repeaty':true,'offsetx':1,'offsety':-5", ".BY.|.RG.|.BY.|.RG."},
        {"'repeatx':true,'repeaty':true,'transparentcolor':'#00ff00'", "R.R.|BYBY|R.R.|BYBY"},
    };

    maps_write_image(scratch, "sky.png", "RG|BY");
    for (int i = 0; i < COUNT_OF(layers); i++) {
        assert_picture(2, 2, layers[i][1],
                       .layers = scratch_format(
                           scratch, "{'type':'imagelayer','image':'sky.png',%s}", layers[i][0]));
    }
}

SCRATCH_TEST(an_animation_may_begin_on_another_tile_and_loops)
{
    MapText text = {
        .tilesets = "{'firstgid':1," SHEET_MEMBERS ",'tiles':[{'id':0,'animation':["
                    "{'tileid':1,'duration':100},{'tileid':2,'duration':50}]}]}",
        .layers = ROW_OF("1"),
    };
    static const int reds[][2] = {{0, 0}, {99, 0}, {100, 255}, {149, 255}, {150, 0}};

    const char *path = write_small(scratch, 1, 1, text);
    assert_string_equal(maps_picture(scratch, path), "CC|CC");
    OpenMap open = maps_open(scratch, path);
    for (int i = 0; i < COUNT_OF(reds); i++) {
        assert_int_equal(first_pixel(open.map, reds[i][0]).red, reds[i][1]);
    }
    maps_close(&open);
}

SCRATCH_TEST(tile_objects_are_drawn_stretched_turned_and_aligned)
{
    assert_picture(2, 2, "....|.RG.|.BY.|....", .objects = "{'gid':1,'type':'shrub','x':1,'y':3}");
    assert_picture(2, 1, "GGRR|YYBB", .objects = "{'gid':2147483649,'y':2,'width':4,'height':2}");
    assert_picture(2, 1, ".BR.|.YG.", .objects = "{'gid':1,'x':1,'y':0,'rotation':90}");
    assert_picture(2, 2, "....|.RG.|.BY.|....", .objects = "{'gid':1,'x':2,'y':2}",
                   .tilesets = "{'firstgid':1," SHEET_MEMBERS ",'objectalignment':'center'}");
    assert_picture(1, 2, "MM|CC|CC|..", .objects = "{'gid':2,'y':3},{'gid':3,'y':2}");
    assert_picture(1, 1, "..|..",
                   .objects = "{'gid':1,'y':2,'visible':false},{'gid':1,'y':2,'type':'coin'}");
}

SCRATCH_TEST(a_template_gives_what_its_object_leaves_out)
{
    maps_write_text(
        scratch, "kit/guard.tx",
        "<template><object type='guard' width='2' height='2'><properties>"
        "<property name='patrol' type='int' value='20'/>"
        "<property name='sight' type='int' value='30'/></properties></object></template>");
    MapText text = {.objects = "{'id':5,'template':'kit/guard.tx','x':2,'y':2,"
                               "'properties':[{'name':'sight','value':99}]}"};
    OpenMap open = maps_open(scratch, write_small(scratch, 6, 5, text));
    const Placement *guard = &open.level->placements[0];
    assert_int_equal(guard->kind, KIND_GUARD);
    assert_int_equal(guard->id, 5);
    assert_int_equal(box_feet(guard->box).x, PIXELS(24));
    assert_int_equal(placement_value(guard, "patrol").number, PIXELS(20));
    assert_int_equal(placement_value(guard, "sight").number, PIXELS(99));
    maps_close(&open);
}

SCRATCH_TEST(a_templates_tile_is_from_its_own_tileset)
{
    maps_write_image(scratch, "kit/own.png", "KKYY|KKYY");
    maps_write_text(scratch, "kit/own.tsj", "{'image':'own.png','tilewidth':2,'tileheight':2}");
    maps_write_text(scratch, "kit/bush.tj",
                    "{'type':'template','tileset':{'firstgid':1,'source':'own.tsj'},"
                    "'object':{'gid':2}}");
    const char *bush = "{'template':'kit/bush.tj','y':2}";

    assert_picture(1, 1, "YY|YY", .objects = bush);
    assert_picture(1, 1, "YY|YY", .objects = bush,
                   .tilesets = SHEET ",{'firstgid':9,'source':'kit/own.tsj'}");
}

SCRATCH_TEST(what_cannot_be_honoured_gets_a_warning)
{
    MapText text = {.layers = "{'type':'tilelayer','name':'glow','mode':'add','data':[1]}",
                    .objects = "{'text':{'text':'Ahoy'},'width':9,'height':9}"};
    OpenMap open = maps_open(scratch, write_small(scratch, 1, 1, text));
    assert_contains(open.warnings, "layer \"glow\": the blend mode \"add\" is not supported");
    assert_contains(open.warnings, "layer \"things\": text objects are not drawn");
    maps_close(&open);
}

SCRATCH_TEST(a_missing_image_is_named_and_has_a_stand_in)
{
    MapText text = {.tilesets = "{'firstgid':1,'image':'lost.png','tilewidth':2,'tileheight':2}",
                    .layers = ROW_OF("0,7")};
    const char *path = write_small(scratch, 2, 1, text);
    OpenMap open = maps_open(scratch, path);
    assert_contains(open.warnings, "image \"lost.png\"");
    assert_string_equal(maps_picture(scratch, path), "..MM|..MM");
    maps_close(&open);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(every_encoding_gives_the_same_cells),
        scratch_unit_test(flips_apply_diagonal_first),
        scratch_unit_test(an_infinite_map_is_bounded_by_its_chunks),
        scratch_unit_test(tilesets_may_be_files_of_json_or_xml_whatever_they_are_called),
        scratch_unit_test(every_generation_of_tileset_says_the_same),
        scratch_unit_test(a_sheet_has_margin_spacing_and_a_clear_colour),
        scratch_unit_test(tiles_stand_on_the_bottom_left_of_their_cells_plus_the_offset),
        scratch_unit_test(the_render_order_decides_which_large_tile_is_on_top),
        scratch_unit_test(a_collection_has_gaps_and_parts_of_images),
        scratch_unit_test(tiles_may_be_fitted_to_the_grid),
        scratch_unit_test(groups_add_offsets_and_hide_their_layers),
        scratch_unit_test(groups_multiply_opacity_tint_and_parallax),
        scratch_unit_test(image_layers_repeat_and_ignore_x_and_y),
        scratch_unit_test(an_animation_may_begin_on_another_tile_and_loops),
        scratch_unit_test(tile_objects_are_drawn_stretched_turned_and_aligned),
        scratch_unit_test(a_template_gives_what_its_object_leaves_out),
        scratch_unit_test(a_templates_tile_is_from_its_own_tileset),
        scratch_unit_test(what_cannot_be_honoured_gets_a_warning),
        scratch_unit_test(a_missing_image_is_named_and_has_a_stand_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
