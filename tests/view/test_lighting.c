// A level's light, glows, backdrops and changes of sky, and the cones and fog that lie over them.
#include "squall/platform/display.h"
#include "squall/view/backdrop.h"
#include "squall/view/draw.h"
#include "squall/view/scenery.h"
#include "squall/view/senses.h"
#include "support/maps.h"
#include "support/process.h"
#include "support/studio.h"

#define OPEN_ROW "........................................\n"
#define ROCK_ROW "########################################\n"
#define SEVEN(row) row row row row row row row

static const Rect whole_view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};
static const Rect sky = {0, 60, VIEW_WIDTH, 60};
static const Rect rock = {0, 300, VIEW_WIDTH, 40};

// One screen, whose floor is at y = 240.
static Studio *open_room(const char *statements)
{
    char text[2 * PHRASE_SIZE] = "dressing 0\nmap\n" SEVEN(
        OPEN_ROW OPEN_ROW) "..@.....................................\n" SEVEN(ROCK_ROW) ROCK_ROW
        "end\n";
    text_append(text, sizeof text, "%s\n", statements);
    return studio_open(text);
}

static Image picture_of(const char *statements)
{
    Studio *studio = open_room(statements);
    Image image = image_create(VIEW_WIDTH, VIEW_HEIGHT);
    level_view_render(studio->view, whole_view, &image);
    studio_close(studio);
    return image;
}

// The mean of red less blue.
static int warmth(const Image *image, Rect area)
{
    int sum = 0;
    for (int i = 0; i < area.w * area.h; i++) {
        Color pixel = pixel_at(image, area.x + i % area.w, area.y + i / area.w);
        sum += pixel.red - pixel.blue;
    }
    return sum / (area.w * area.h);
}

TEST(a_light_grades_the_scenery_and_not_the_hero)
{
    Image plain = picture_of("rules 2\nlight none");
    Image night = picture_of("rules 2\nlight night");
    Image dusk = picture_of("rules 2\nbackdrop cove_sunset");
    Image dusk_unlit = picture_of("rules 2\nbackdrop cove_sunset\nlight none");
    Image released = picture_of("rules 1");
    assert_true(warmth(&night, rock) < warmth(&plain, rock) - 10);
    assert_true(warmth(&dusk, rock) > warmth(&plain, rock) + 10);
    assert_int_equal(count_differences(&plain, &dusk_unlit, rock), 0);
    assert_int_equal(count_differences(&plain, &released, whole_view), 0);
    assert_int_equal(count_differences(&plain, &night, (Rect){38, 218, 4, 12}), 0);
    Image *const all[] = {&plain, &night, &dusk, &dusk_unlit, &released};
    for (int i = 0; i < COUNT_OF(all); i++) {
        image_free(all[i]);
    }
}

TEST(a_light_of_format_1_is_read_whole)
{
    Light light;
    Error error;
    assert_true(light_load(&light, SOURCE_DIR "/tests/formats/samples/light-1.json", &error));
    Color low[] = {{255, 255, 255, 255}, {9, 9, 9, 0}};
    Color high = low[0];
    light_grade(&light, low, COUNT_OF(low), 0);
    light_grade(&light, &high, 1, 1);
    assert_true(pixels_equal(low[0], (Color){255, 0, 0, 255}) && low[1].green == 9);
    assert_true(pixels_equal(high, (Color){0, 0, 255, 255}));
    assert_true(light.dull == 0 && light.vivid == LIGHT_WHOLE && light.glow == LIGHT_WHOLE / 2);
}

TEST(all_of_the_games_lights_and_backdrops_load)
{
    AssetSearch search = asset_search(NULL, SOURCE_DIR "/assets");
    for (AssetKind kind = ASSET_BACKDROP; kind <= ASSET_LIGHT; kind++) {
        Listing names = asset_names(&search, kind);
        assert_true(names.count > 10);
        for (int i = 0; i < names.count; i++) {
            char path[FILE_PATH_SIZE];
            Light light;
            Error error = {""};
            asset_find(&search, kind, names.names[i], path, &error);
            if (kind == ASSET_LIGHT) {
                light_load(&light, path, &error);
            } else {
                backdrop_destroy(backdrop_load(&search, path, &error));
            }
            assert_string_equal(error.text, "");
        }
        listing_free(&names);
    }
}

TEST(a_lamp_warms_the_rock_near_it_only_under_rules_2)
{
    const Rect near = {20 * CELL_PIXELS + 26, 244, 16, 8};
    for (int rules = 1; rules <= 2; rules++) {
        Image dark = picture_of(phrase_format("rules %d\ntheme cave", rules).text);
        Image lit =
            picture_of(phrase_format("rules %d\ntheme cave\nprop lamp_post 20,14", rules).text);
        assert_int_equal(warmth(&lit, near) > warmth(&dark, near) + 10, rules == 2);
        assert_int_equal(count_differences(&lit, &dark, rock), 0);
        image_free(&dark);
        image_free(&lit);
    }
}

static void draw_scenery(Studio *studio, Scenery *scenery)
{
    draw_clear(studio->canvas, COLOR_INK);
    scenery_draw(scenery, studio->canvas, (Lens){.zoom = 1}, SCENERY_BEHIND, 0);
}

static int count_unlike_a_fresh_bake(Studio *studio, Scenery *scenery)
{
    Image rendered = image_create(VIEW_WIDTH, VIEW_HEIGHT);
    Canvas *canvas = canvas_create(&rendered);
    Scenery *fresh = scenery_create(studio->map, NULL);
    Light light = light_plain();
    scenery_set_light(fresh, &light);
    draw_clear(canvas, COLOR_INK);
    scenery_draw(fresh, canvas, (Lens){.zoom = 1}, SCENERY_BEHIND, 0);
    draw_scenery(studio, scenery);
    int count = count_differences(&rendered, &studio->image, whole_view);
    scenery_destroy(fresh);
    canvas_destroy(canvas);
    image_free(&rendered);
    return count;
}

TEST(a_glow_goes_and_comes_with_its_prop_as_cells_are_edited)
{
    Studio *studio = open_room("rules 2\ntheme cave\nprop lamp_post 20,14");
    Scenery *scenery = scenery_create(studio->map, NULL);
    Light light = light_plain();
    scenery_set_light(scenery, &light);
    draw_scenery(studio, scenery);
    int layer = 0;
    while (studio->map->layers[layer].filled_count != 1) {
        layer++;
    }
    int column = 0;
    while (column < 40 && map_cell(&studio->map->layers[layer], column, 14) == 0) {
        column++;
    }
    uint32_t lamp = map_cell(&studio->map->layers[layer], column, 14);
    const struct {
        int column;
        uint32_t gid;
    } edits[] = {{column, 0}, {column + 2, lamp}};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        assert_true(lamp != 0 &&
                    map_set_cell(studio->map, layer, edits[i].column, 14, edits[i].gid));
        scenery_touch(scenery, layer, (Rect){edits[i].column, 14, 1, 1});
        assert_int_equal(count_unlike_a_fresh_bake(studio, scenery), 0);
    }
    scenery_destroy(scenery);
    studio_close(studio);
}

// Its halo spreads into air that had no pixels, where a fade has otherwise nothing to bake.
TEST(a_lamp_that_fades_in_gets_its_whole_halo)
{
    Studio *studio = open_room("rules 2\ntheme cave\nprop lamp_post 20,14");
    Scenery *scenery = scenery_create(studio->map, NULL);
    Light light = light_plain();
    light.glow = 0;
    scenery_set_light(scenery, &light);
    draw_scenery(studio, scenery);
    light = light_plain();
    scenery_shift_light(scenery, &light);
    for (int frame = 0; frame < 4; frame++) {
        draw_scenery(studio, scenery);
    }
    assert_int_equal(count_unlike_a_fresh_bake(studio, scenery), 0);
    scenery_destroy(scenery);
    studio_close(studio);
}

TEST(a_powered_sky_fades_in_with_its_light_and_weather)
{
    Studio *studio =
        open_room("rules 2\nactor lever 2,14 target=dusk\n"
                  "actor sky 9,1 label=dusk backdrop=cove_sunset weather=rain fade=40");
    int skies[3];
    int rocks[3];
    for (int i = 0; i < 3; i++) {
        studio_run(studio, i == 1 ? BUTTON_USE : 0, 22);
        for (int frame = 0; frame < 4; frame++) {
            studio_draw(studio);
        }
        skies[i] = warmth(&studio->image, sky);
        rocks[i] = warmth(&studio->image, rock);
        assert_int_equal(level_view_is_stormy(studio->view, studio->world), i > 0);
    }
    assert_between(skies[1], skies[0] + 40, skies[2] - 40);
    assert_between(rocks[1], rocks[0] + 4, rocks[2] - 4);
    assert_false(level_view_theme(studio->view)->has_lightning);
    studio_close(studio);
}

static Color backdrop_at(Scratch *scratch, const char *members, BackdropView view, int y)
{
    const char *path = maps_write_text(
        scratch, "b.json",
        scratch_format(scratch,
                       "{'top':'#000000','bottom':'#000000','layers':[{'image':'b.png',%s}]}",
                       members));
    AssetSearch search = asset_search(path, SOURCE_DIR "/assets");
    Error error;
    Backdrop *backdrop = backdrop_load(&search, path, &error);
    assert_non_null(backdrop);
    Image image = image_create(16, VIEW_HEIGHT);
    Canvas *canvas = canvas_create(&image);
    backdrop_draw(backdrop, canvas, view);
    Color color = pixel_at(&image, 0, y);
    backdrop_destroy(backdrop);
    canvas_destroy(canvas);
    image_free(&image);
    return color;
}

SCRATCH_TEST(a_backdrop_serves_a_level_of_any_height)
{
    maps_write_image(scratch, "b.png",
                     maps_repeat(scratch, "RRRRRRRRRRRRRRRR|", 15, "RRRRRRRRRRRRRRRR"));
    for (int span = 2000; span <= 60000; span += 58000) {
        BackdropView top = {.height = (float)span, .span = (float)span};
        assert_int_equal(backdrop_at(scratch, "'y':-200,'climb':200", top, 8).red, 255);
        assert_int_equal(backdrop_at(scratch, "'y':-200,'climb':200", top, 24).red, 0);
        assert_int_equal(backdrop_at(scratch, "'y':200,'parallax':[0,0.05]", top, 268).red, 255);
        assert_int_equal(backdrop_at(scratch, "'repeat_y':true,'parallax':[0,0.5]", top, 123).red,
                         255);
    }
}

SCRATCH_TEST(check_names_a_faulty_light_or_backdrop)
{
    static const char *const cases[][3] = {
        {"lights/own.json", "{'ramp':['#000000']}", "own.json: \"ramp\" must list from 2 to 16"},
        {"lights/own.json", "{'ramp':['#000000','red']}", "own.json: \"ramp\" must be a list of"},
        {"backdrops/own.json",
         "{'top':'#000000','bottom':'#000000','layers':[{'image':'own.json'}]}",
         "own.json: layer 1: "},
        {"backdrops/own.json",
         "{'top':'#000000','bottom':'#000000','layers':[{'image':'cove_sky.png','parallax':[1e99,0]"
         "}]}",
         "\"parallax\" must be two numbers"},
    };
    maps_write_text(scratch, "backdrops/own.json",
                    "{'top':'#000000','bottom':'#000000','layers':[]}");
    const char *level =
        maps_write(scratch, (MapText){.members = "'properties':{'rules':2,'backdrop':'own'},"});
    assert_int_equal(run_squall(scratch, "check", level).status, 0);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        maps_write_text(scratch, cases[i][0], cases[i][1]);
        Outcome outcome = run_squall(scratch, "check", level);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, cases[i][2]);
    }
}

static Color lit_by(const char *guards)
{
    Studio *studio = open_room(phrase_format("rules 2\n%s", guards).text);
    Scene scene;
    Drawing drawing = studio_drawing(studio, &scene);
    draw_clear(studio->canvas, COLOR_NIGHT);
    senses_draw_light(&drawing);
    Color color = pixel_at(&studio->image, 30 * CELL_PIXELS - 104, 216);
    studio_close(studio);
    return color;
}

TEST(cones_that_overlap_are_no_brighter_than_one)
{
    Color one = lit_by("actor guard 30,14");
    assert_false(pixels_equal(one, COLOR_NIGHT));
    assert_true(pixels_equal(
        one, lit_by("actor guard 30,14\nactor guard 31,14\nactor guard 31,14 nudge=-8,0")));
}

// How many pixels the fog changes at a column behind a wall; or -1 if all there is dark.
static int count_fogged(const char *statements, int column)
{
    Image pictures[2];
    for (int fog = 0; fog < 2; fog++) {
        Studio *studio = open_room(
            phrase_format("rules 2\nfog %d\nfill ground 10,0 6x15\n%s", fog, statements).text);
        studio_run(studio, 0, 30);
        pictures[fog] = studio_snapshot(studio);
        studio_close(studio);
    }
    Rect place = {column * CELL_PIXELS, 220, CELL_PIXELS, 12};
    Color brightest = {0};
    for (int i = 0; i < place.w * place.h; i++) {
        Color pixel = pixel_at(&pictures[1], place.x + i % place.w, place.y + i / place.w);
        brightest = color_brightness(pixel) > color_brightness(brightest) ? pixel : brightest;
    }
    int count = color_brightness(brightest) < 40
                    ? -1
                    : count_differences(&pictures[0], &pictures[1], place);
    image_free(&pictures[0]);
    image_free(&pictures[1]);
    return count;
}

TEST(fog_hides_no_puzzle)
{
    assert_int_equal(count_fogged("actor guard 25,14 patrol=0", 25), -1);
    assert_int_equal(count_fogged("actor guard 25,14 patrol=0\nactor view 0,0 40x23", 25), 0);
    assert_true(count_fogged("actor lever 25,14 target=a\nactor gate 35,14 label=a", 25) >= 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_grades_the_scenery_and_not_the_hero),
        cmocka_unit_test(a_light_of_format_1_is_read_whole),
        cmocka_unit_test(all_of_the_games_lights_and_backdrops_load),
        cmocka_unit_test(a_lamp_warms_the_rock_near_it_only_under_rules_2),
        cmocka_unit_test(a_glow_goes_and_comes_with_its_prop_as_cells_are_edited),
        cmocka_unit_test(a_lamp_that_fades_in_gets_its_whole_halo),
        cmocka_unit_test(a_powered_sky_fades_in_with_its_light_and_weather),
        scratch_unit_test(a_backdrop_serves_a_level_of_any_height),
        scratch_unit_test(check_names_a_faulty_light_or_backdrop),
        cmocka_unit_test(cones_that_overlap_are_no_brighter_than_one),
        cmocka_unit_test(fog_hides_no_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
