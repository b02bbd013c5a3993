// Maps saved as .tmx. twins/everything.tmj is Tiled's own export of twins/everything.tmx.
#include <stdlib.h>
#include <string.h>

#include "squall/formats/layer_data.h"
#include "squall/formats/tiled_file.h"
#include "support/maps.h"

#define TWIN SOURCE_DIR "/tests/formats/twins/everything"
#define MAP_START "<map width='3' height='2' tilewidth='16' tileheight='16'"
#define SHEET                                                 \
    "<tileset firstgid='1' tilewidth='16' tileheight='16'>"   \
    "<image source='tiles.png'/><tile id='0' class='solid'/>" \
    "<tile id='1' type='ladder'/></tileset>"
#define LAYER(data) "<layer name='rock' width='3' height='2'>" data "</layer>"

// `body` begins on line 2.
static const char *write_map(Scratch *scratch, const char *attributes, const char *body)
{
    scratch_copy(scratch, SOURCE_DIR "/tests/formats/twins/tiles.png", "tiles.png");
    return maps_write_text(
        scratch, "map.tmx",
        scratch_format(scratch, MAP_START " %s>" SHEET "\n%s</map>", attributes, body));
}

static cJSON *read_tree(const char *path)
{
    Error error;
    cJSON *tree = tiled_file_read(path, &error);
    if (!tree) {
        fail_msg("%s", error.text);
    }
    return tree;
}

// Both as it is read to be played, and as it is read to be edited and then saved.
static void assert_marks(Scratch *scratch, const char *path, const char *marks)
{
    cJSON *tree = read_tree(path);
    char *text = json_print(tree);
    const char *paths[] = {path, scratch_write(scratch, "saved.tmj", text)};
    free(text);
    cJSON_Delete(tree);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        OpenMap open = maps_open(scratch, paths[i]);
        assert_string_equal(maps_marks(scratch, open.level), marks);
        maps_close(&open);
    }
}

// Tiled also writes a few members that say nothing, and leaves out one that we add.
static void assert_same_tree(const cJSON *ours, const cJSON *tileds, const char *name)
{
    if (!ours) {
        bool is_blank = cJSON_IsString(tileds) && !tileds->valuestring[0];
        if (!is_blank && !strstr("compressionlevel draworder", name)) {
            fail_msg("\"%s\" is missing", name);
        }
    } else if (cJSON_IsObject(tileds)) {
        for (const cJSON *member = tileds->child; member; member = member->next) {
            assert_same_tree(json_member(ours, member->string), member, member->string);
        }
    } else if (cJSON_IsArray(tileds)) {
        assert_int_equal(cJSON_GetArraySize(ours), cJSON_GetArraySize(tileds));
        for (const cJSON *a = ours->child, *b = tileds->child; a && b; a = a->next, b = b->next) {
            assert_same_tree(a, b, name);
        }
    } else if (!cJSON_Compare(ours, tileds, true)) {
        fail_msg("\"%s\" differs", name);
    }
}

TEST(the_tree_is_the_one_that_tiled_exports)
{
    cJSON *ours = read_tree(TWIN ".tmx");
    cJSON *tileds = read_tree(TWIN ".tmj");
    assert_same_tree(ours, tileds, "the map");
    cJSON_Delete(ours);
    cJSON_Delete(tileds);
}

SCRATCH_TEST(it_is_the_same_level_and_picture_as_its_twin)
{
    OpenMap xml = maps_open(scratch, TWIN ".tmx");
    OpenMap json = maps_open(scratch, TWIN ".tmj");
    assert_int_equal(xml.level->hash, json.level->hash);
    assert_int_equal(xml.level->by_kind[KIND_PLATFORM].count, 1);
    Image a = maps_draw(xml.map, 120);
    Image b = maps_draw(json.map, 120);
    assert_memory_equal(a.pixels, b.pixels, (size_t)(a.width * a.height) * sizeof(Color));
    image_free(&a);
    image_free(&b);
    maps_close(&xml);
    maps_close(&json);
}

static const char *encode(Scratch *scratch, const char *compression)
{
    static const uint32_t cells[] = {0, 2, 0, 1, 1 | GID_FLIP_X, 0};

    cJSON *layer = cJSON_CreateObject();
    cJSON_AddStringToObject(layer, "encoding", "base64");
    cJSON_AddStringToObject(layer, "compression", compression);
    cJSON *data = layer_data_encode(layer, cells, COUNT_OF(cells));
    const char *text = scratch_format(scratch, "\n  %s\n ", data->valuestring);
    cJSON_Delete(data);
    cJSON_Delete(layer);
    return text;
}

SCRATCH_TEST(cells_may_be_in_any_encoding_whole_or_in_chunks)
{
    const char *const forms[][2] = {
        {"",
         "<tile/> <tile gid='2'/><tile gid='0'/><tile gid='1'/><tile gid='2147483649'/><tile/>"},
        {"encoding='csv'", "\r\n0,2,0,\r\n1,2147483649,0\r\n"},
        {"encoding='csv'", "0, 2, <!-- the floor --> 0, <![CDATA[1,]]>1,0,"},
        {"encoding='base64'", encode(scratch, "")},
        {"encoding='base64' compression='zlib'", encode(scratch, "zlib")},
        {"encoding='base64' compression='gzip'", encode(scratch, "gzip")},
        {"encoding='base64' compression='zstd'", encode(scratch, "zstd")},
    };

    for (int i = 0; i < COUNT_OF(forms); i++) {
        const char *cells = forms[i][1];
        const char *whole =
            scratch_format(scratch, LAYER("<data %s>%s</data>"), forms[i][0], cells);
        assert_marks(scratch, write_map(scratch, "", whole), ".H.|##.");

        const char *chunks =
            scratch_format(scratch,
                           LAYER("<data %s> <chunk x='-3' y='-2' width='3' height='2'>%s</chunk> "
                                 "<chunk x='0' y='-2' width='3' height='2'>%s</chunk> </data>")
                               LAYER("<data encoding='csv'/>"),
                           forms[i][0], cells, cells);
        assert_marks(scratch, write_map(scratch, "infinite='1'", chunks), ".H..H.|##.##.");
    }
}

SCRATCH_TEST(a_template_gives_what_its_object_leaves_out)
{
    maps_write_text(scratch, "block.tx",
                    "<template><object type='solid' width='32' height='16'/></template>");
    const char *path = write_map(
        scratch, "", "<objectgroup><object template='block.tx' x='16' y='16'/></objectgroup>");
    assert_marks(scratch, path, "...|.##");
}

SCRATCH_TEST(classes_lists_and_old_forms_take_their_shape_in_json)
{
    cJSON *tree = read_tree(
        write_map(scratch, "",
                  "<properties><property name='hold' type='class' propertytype='Hold'><properties>"
                  "<property name='rum' type='int' value='3'/><property name='crew' type='list'>"
                  "<item value='Anne'/><item type='list'><item type='bool' value='true'/></item>"
                  "</property></properties></property></properties>"
                  "<imagelayer x='5' y='-6'/><novelty><layer/></novelty>"));
    char *text = cJSON_PrintUnformatted(json_member(json_first(tree, "properties"), "value"));
    assert_string_equal(text,
                        "{\"rum\":3,\"crew\":[{\"value\":\"Anne\",\"type\":\"string\"},"
                        "{\"type\":\"list\",\"value\":[{\"type\":\"bool\",\"value\":true}]}]}");
    const cJSON *layer = json_first(tree, "layers");
    assert_true(json_number(layer, "offsetx") == 5 && json_number(layer, "offsety") == -6);
    assert_null(layer->next);
    free(text);
    cJSON_Delete(tree);
}

SCRATCH_TEST(each_fault_is_placed_by_line_and_column)
{
    static const char *const faults[][2] = {
        {"<layer></group>", "map.tmx:2:10: bad XML: mismatched tag"},
        {"<layer name='&nbsp;'/>", "map.tmx:2:1: bad XML: undefined entity"},
        {LAYER("<data encoding='csv'>\n1,1,1,\n1,-1,1</data>"), "map.tmx:4:3: a cell must be"},
        {LAYER("<data encoding='csv'>\n1,1,1\n1,1,1</data>"), "map.tmx:4:1: expected a comma"},
        {LAYER("<data encoding='csv'>\n4294967296</data>"), "map.tmx:3:10: the tile id is past"},
        {LAYER("<data>\n <tile gid='one'/></data>"), "map.tmx:3:2: a cell must be"},
        {" " LAYER("<data encoding='csv'>1,1</data>"),
         "map.tmx:2:2: layer \"rock\": \"data\" has the wrong length: 2 cells"},
        {LAYER("<data encoding='hex'>00</data>"), "map.tmx:2:1: layer \"rock\": \"encoding\" must"},
        {LAYER("<data encoding='csv'>\n  <chunk x='2' width='1' height='2'>1</chunk></data>"),
         "map.tmx:3:3: layer \"rock\": chunk at 2,0: "},
        {"<group>\n <layer visible='maybe'/></group>", "map.tmx:3:2: layer 1: \"visible\" must"},
        {"<objectgroup>\n\n <object id='7' x='1,5'/></objectgroup>",
         "map.tmx:4:2: layer 1: object 7: \"x\" must be a number"},
        {"<objectgroup>\n<object><polygon points='0,0 4'/></object></objectgroup>",
         "map.tmx:3:1: layer 1: object number 1 in the layer: point 2: "},
        {"\n<tileset firstgid='20' source='lost.tsx'/>", "map.tmx:3:1: tileset \"lost.tsx\": the"},
        {"<tileset firstgid='20' source='bad.tsx'/>", "map.tmx:2:1: tileset \"bad.tsx\": "},
        {"<tileset firstgid='20' source='bad.tsx'/>", "bad.tsx:2:2: \"tiles\": \"id\" must be"},
    };

    maps_write_text(scratch, "bad.tsx", "<tileset>\n <tile id='-1'/></tileset>");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_contains(maps_refusal(scratch, write_map(scratch, "", faults[i][0])), faults[i][1]);
    }
    assert_contains(maps_refusal(scratch, write_map(scratch, "orientation='isometric'", "")),
                    "map.tmx:1:1: the map's orientation");
    assert_contains(maps_refusal(scratch, maps_write_text(scratch, "page.tmx", "\n<html/>")),
                    "page.tmx:2:1: not a Tiled map: its type is \"html\"");
}

SCRATCH_TEST(a_map_cut_short_anywhere_is_refused)
{
    const char *text = scratch_read(scratch, TWIN ".tmx");
    for (int size = (int)strlen(text) - 2; size > 0; size -= 7) {
        const char *path =
            scratch_write(scratch, "cut.tmx", scratch_format(scratch, "%.*s", size, text));
        assert_contains(maps_refusal(scratch, path), "bad XML");
    }
}

SCRATCH_TEST(bombs_and_deep_nesting_are_refused)
{
    static const char *const definitions[] = {
        "<!ENTITY a 'aaaaaaaa'><!ENTITY b '&a;&a;&a;&a;'><!ENTITY c '&b;&b;&b;&b;'>",
        "<!ENTITY c SYSTEM 'secret.txt'>",
        "<!ENTITY % c SYSTEM 'secret.txt'>%c;",
        "<!ATTLIST layer name CDATA 'aaaaaaaa'>",
    };
    for (int i = 0; i < COUNT_OF(definitions); i++) {
        const char *text =
            scratch_format(scratch, "<!DOCTYPE map [%s]><map>&c;</map>", definitions[i]);
        assert_contains(maps_refusal(scratch, maps_write_text(scratch, "bomb.tmx", text)),
                        "a DOCTYPE with entities");
    }

    const char *attributes = "";
    for (int i = 0; i < 61; i++) {
        attributes = scratch_format(scratch, "%s a%d=''", attributes, i);
    }
    const char *const floods[][3] = {
        {attributes, "", "64 attributes"},
        {"", maps_repeat(scratch, "<group>", 33, maps_repeat(scratch, "</group>", 33, "")),
         "groups 32 deep"},
        {"", maps_repeat(scratch, "<group>", 100000, ""), "elements 200 deep"},
        {"", maps_repeat(scratch, "<unknown>", 100000, ""), "elements 200 deep"},
        {"", maps_repeat(scratch, "<properties><property type='class'>", 1000, ""), "200 deep"},
        {"", maps_repeat(scratch, "<a/>", 1100000, ""), "2097152 elements and attributes"},
        {"",
         scratch_format(scratch, "<objectgroup><object><polygon points='%s",
                        maps_repeat(scratch, "1 ", 700000, "'/>")),
         "2097152 elements and attributes"},
    };
    for (int i = 0; i < COUNT_OF(floods); i++) {
        assert_contains(maps_refusal(scratch, write_map(scratch, floods[i][0], floods[i][1])),
                        floods[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_is_the_one_that_tiled_exports),
        scratch_unit_test(it_is_the_same_level_and_picture_as_its_twin),
        scratch_unit_test(cells_may_be_in_any_encoding_whole_or_in_chunks),
        scratch_unit_test(a_template_gives_what_its_object_leaves_out),
        scratch_unit_test(classes_lists_and_old_forms_take_their_shape_in_json),
        scratch_unit_test(each_fault_is_placed_by_line_and_column),
        scratch_unit_test(a_map_cut_short_anywhere_is_refused),
        scratch_unit_test(bombs_and_deep_nesting_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
