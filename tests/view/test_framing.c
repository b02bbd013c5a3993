// The camera in view zones, in tall levels, and in those that run to the left.
#include <stdlib.h>
#include <string.h>

#include "squall/platform/display.h"
#include "squall/view/camera.h"
#include "support/studio.h"

typedef struct {
    Studio *studio;
    Camera camera;
    float jerk; // the greatest change in its speed, in px a tick, from one tick to the next
    float speed;
} Take;

// 150 cells by 120, with a floor at row 60 up to column 109, and another at the bottom.
static Take open_take(int hero_column, const char *statements)
{
    TextBuilder text = {0};
    text_add(&text, "rules 2\ndressing 0\nmap\n");
    for (int row = 0; row < 120; row++) {
        char cells[151] = "";
        memset(cells, row == 119 ? '#' : '.', 150);
        memset(cells, '#', row == 60 ? 110 : 0);
        cells[hero_column] = row == 59 ? '@' : cells[hero_column];
        text_add_format(&text, "%s\n", cells);
    }
    text_add_format(&text, "end\n%s", statements);
    Take take = {.studio = studio_open(text.text)};
    free(text.text);
    camera_cut(&take.camera, take.studio->world, take.studio->level, &take.studio->world->heroes[0],
               (Point){VIEW_WIDTH, VIEW_HEIGHT});
    return take;
}

static bool shows(const Take *take, Box box)
{
    Box area = camera_area(&take->camera);
    return box_contains(area, (Vec){box.x, box.y}) &&
           box_contains(area, (Vec){box_right(box), box_bottom(box)});
}

static void play(Take *take, int buttons, int ticks)
{
    World *world = take->studio->world;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, take->studio->level, (Input){.buttons = buttons}, NULL);
        camera_tick(&take->camera, world, &world->heroes[0]);
        float speed = hypotf(take->camera.centre.x - take->camera.previous.x,
                             take->camera.centre.y - take->camera.previous.y);
        take->jerk = fmaxf(take->jerk, fabsf(speed - take->speed));
        take->speed = speed;
        assert_true(shows(take, box_grown(world->heroes[0].body.box, PIXELS(16), PIXELS(16))));
    }
}

static void assert_centred_on(const Take *take, float column, float row)
{
    assert_float_equal(take->camera.centre.x, column * CELL_PIXELS, 0.1);
    assert_float_equal(take->camera.centre.y, row * CELL_PIXELS, 0.1);
}

static float lead_down(const Take *take)
{
    return take->camera.centre.y -
           pixels_from_fixed(box_centre(take->studio->world->heroes[0].body.box).y);
}

TEST(a_small_zone_is_eased_into_held_through_a_jump_and_left)
{
    Take take = open_take(30, "actor view 34,56 30x4\n");
    play(&take, BUTTON_RIGHT, 50);
    play(&take, 0, 120);
    assert_centred_on(&take, 49, 58);
    for (int tick = 0; tick < 60; tick++) {
        play(&take, BUTTON_JUMP | BUTTON_RIGHT, 1);
        assert_centred_on(&take, 49, 58);
    }
    play(&take, BUTTON_RIGHT, 240);
    assert_true(take.camera.centre.x > pixels_from_fixed(take.studio->world->heroes[0].body.box.x));
    assert_true(take.jerk < 1.5F);
    studio_close(take.studio);
}

TEST(the_smaller_of_two_zones_wins_and_a_large_one_bounds_the_view)
{
    Take take = open_take(33, "actor view 30,42 60x20\nactor view 50,50 10x10\n");
    assert_centred_on(&take, 50, 52);
    play(&take, BUTTON_RIGHT, 140);
    play(&take, 0, 200);
    assert_centred_on(&take, 55, 55);
    play(&take, BUTTON_RIGHT, 190);
    play(&take, 0, 200);
    assert_centred_on(&take, 70, 52);
    assert_true(take.jerk < 1.5F);
    studio_close(take.studio);
}

TEST(a_zone_never_hides_a_watcher_who_could_see_him)
{
    Take take =
        open_take(50, "actor view 30,44 38x18\nactor guard 22,59 facing=left patrol=0 sight=224\n");
    const World *world = take.studio->world;
    assert_centred_on(&take, 49, 53);
    int near_ticks = 0;
    for (int tick = 0; tick < 320; tick++) {
        play(&take, BUTTON_LEFT | BUTTON_SNEAK, 1);
        if (world->heroes[0].body.box.x - world->actors[0].body.box.x <= PIXELS(218)) {
            assert_true(shows(&take, world->actors[0].body.box));
            near_ticks++;
        }
    }
    assert_true(near_ticks > 10 && take.jerk < 1.5F);
    studio_close(take.studio);
}

TEST(it_looks_up_in_a_climb_and_well_down_in_a_long_fall)
{
    Take climb = open_take(50, "fill ladder 50,20 1x39\n");
    float at_rest = lead_down(&climb);
    play(&climb, BUTTON_JUMP | BUTTON_UP, 10);
    play(&climb, BUTTON_UP, 200);
    assert_true(lead_down(&climb) < at_rest - 15);
    studio_close(climb.studio);

    Take fall = open_take(108, "");
    play(&fall, BUTTON_RIGHT, 90);
    assert_false(fall.studio->world->heroes[0].body.grounded);
    assert_true(lead_down(&fall) > 40);
    studio_close(fall.studio);
}

TEST(it_starts_by_looking_toward_the_exit)
{
    for (int side = -1; side <= 1; side += 2) {
        Take take = open_take(50, side < 0 ? "actor exit 5,59\n" : "actor exit 100,59\n");
        play(&take, 0, 30);
        assert_true((take.camera.centre.x - 50.5F * CELL_PIXELS) * (float)side > 30);
        studio_close(take.studio);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_zone_is_eased_into_held_through_a_jump_and_left),
        cmocka_unit_test(the_smaller_of_two_zones_wins_and_a_large_one_bounds_the_view),
        cmocka_unit_test(a_zone_never_hides_a_watcher_who_could_see_him),
        cmocka_unit_test(it_looks_up_in_a_climb_and_well_down_in_a_long_fall),
        cmocka_unit_test(it_starts_by_looking_toward_the_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
