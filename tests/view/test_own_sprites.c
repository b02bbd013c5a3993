// Enemies drawn from a level's own atlas, or in another colour.
#include "squall/platform/image.h"
#include "support/maps.h"
#include "support/process.h"
#include "support/studio.h"

#define RED "[0,0,4,4,2,4]"
#define GREEN "[4,0,4,4,2,4]"

static const Color red = {255, 0, 0, 255};
static const Color green = {0, 255, 0, 255};

static const char *write_level(Scratch *scratch, const char *kind, const char *properties)
{
    MapText text = {
        .members = "'properties':{'rules':2,'backdrop':'none'},",
        .tiles = "{'id':0,'type':'solid'}",
        .layers = maps_layer(scratch, "'visible':false,'class':'solid'", FLOOR_ROWS),
        .objects = scratch_format(
            scratch,
            PLAYER_OBJECT
            ",{'id':2,'type':'%s','point':true,'x':64,'y':64,'properties':{'patrol':0,%s}}",
            kind, properties),
    };
    return maps_write(scratch, text);
}

static void write_atlas(Scratch *scratch, const char *clips)
{
    maps_write_text(scratch, "sprites/imp.json",
                    scratch_format(scratch, "{'format':1,'image':'imp.png','clips':{%s}}", clips));
    maps_write_image(scratch, "sprites/imp.png", maps_repeat(scratch, "RRRRGGGG|", 3, "RRRRGGGG"));
}

static Image render(Scratch *scratch, const char *level)
{
    Image image;
    Error error;
    assert_int_equal(run_squall(scratch, "render", level, "-o", "out.png").status, 0);
    assert_true(image_load(scratch_path(scratch, "out.png"), &image, &error));
    return image;
}

SCRATCH_TEST(the_most_particular_clip_shows_and_any_will_stand_in)
{
    static const char *const atlases[] = {
        "'guard/idle':{'frames':[" GREEN "]},'idle':{'frames':[" RED "]}",
        "'idle':{'frames':[" GREEN "]},'crab/idle':{'frames':[" RED "]}",
        "'walk':{'frames':[" GREEN "]},'bow':{'frames':[" RED "]}",
        "'wobble':{'frames':[" GREEN "]},'crab/idle':{'frames':[" RED "]}",
    };
    for (int i = 0; i < COUNT_OF(atlases); i++) {
        write_atlas(scratch, atlases[i]);
        Image image =
            render(scratch, write_level(scratch, "guard",
                                        i % 2 ? "'sprite':'imp'" : "'sprite':'sprites/imp.json'"));
        assert_int_equal(count_color(&image, (Rect){62, 60, 4, 4}, green), 16);
        assert_int_equal(count_color(&image, (Rect){0, 0, image.width, image.height}, red), 0);
        image_free(&image);
    }
}

SCRATCH_TEST(a_faulty_atlas_fails_the_check_and_plays_as_the_kind)
{
    static const char *const cases[][3] = {
        {"'idle':{'frames':[[6,0,4,4,2,4]]}", "'sprite':'imp'",
         "imp.json: clip \"idle\": a frame is empty or lies outside"},
        {"'crab/idle':{'frames':[" RED "]}", "'sprite':'imp'", "it has no clip for a guard"},
        {"'idle':7", "'sprite':'imp'", "clip \"idle\": it has no frames"},
        {"", "'sprite':'ipm'", "there is no sprite called \"ipm\""},
        {"", "'tint':'teal'", "\"tint\" must be a colour"},
    };
    Image usual = render(scratch, write_level(scratch, "guard", "'sprite':''"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_atlas(scratch, cases[i][0]);
        const char *level = write_level(scratch, "guard", cases[i][1]);
        Outcome outcome = run_squall(scratch, "check", level);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, MAP_NAME ": object 2 (guard): ");
        assert_contains(outcome.err, cases[i][2]);
        Image image = render(scratch, level);
        assert_int_equal(count_differences(&image, &usual, (Rect){0, 0, image.width, image.height}),
                         0);
        image_free(&image);
    }
    image_free(&usual);
}

SCRATCH_TEST(a_tint_dyes_the_coat_and_leaves_the_face)
{
    static const Color skin = {255, 208, 166, 255};
    static const char *const kinds[] = {"guard", "musketeer", "hound", "crab", "gull"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Image usual = render(scratch, write_level(scratch, kinds[i], "'tint':''"));
        Image dyed = render(scratch, write_level(scratch, kinds[i], "'tint':'#c020e0'"));
        Rect body = {48, 48, 32, 16};
        Rect all = {32, 0, 64, 64};
        assert_true(count_differences(&usual, &dyed, body) > 20);
        assert_true(i > 1 || count_color(&usual, all, skin) > 0);
        assert_true(i > 1 || count_color(&usual, all, skin) == count_color(&dyed, all, skin));
        image_free(&usual);
        image_free(&dyed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_most_particular_clip_shows_and_any_will_stand_in),
        scratch_unit_test(a_faulty_atlas_fails_the_check_and_plays_as_the_kind),
        scratch_unit_test(a_tint_dyes_the_coat_and_leaves_the_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
