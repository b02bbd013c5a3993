// What the screen shows of a crew.
#include "squall/platform/display.h"
#include "squall/sim/crew.h"
#include "squall/view/camera.h"
#include "squall/view/crew_look.h"
#include "support/random_crew.h"
#include "support/studio.h"

enum {
    SEEDS = 10,
    TICKS = 1500,
    FASTEST_PAN = PIXELS(20), // a tick
};

static const Rect whole_view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};

static bool is_in_level(const Studio *studio, Vec point)
{
    return point.y < studio->level->grid.height;
}

static void assert_shows_all_that_counts(const Studio *studio, Box shown)
{
    const World *world = studio->world;
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        Vec middle = box_centre(hero->body.box);
        if (!hero_is_in_play(hero) || !is_in_level(studio, middle)) {
            continue;
        }
        assert_true(box_contains(shown, middle));
        for (int index = 0; index < world->actor_count; index++) {
            Box box = world->actors[index].body.box;
            Vec eye = {box_centre(box).x, box.y};
            Vec apart = vec_subtract(eye, middle);
            bool could_see = kind_has(world->actors[index].kind, TRAIT_WATCHER) &&
                             !actor_is_down(&world->actors[index]) &&
                             int_abs(apart.x) <= PIXELS(CAMERA_SHOWS_ACROSS) &&
                             int_abs(apart.y) <= PIXELS(CAMERA_SHOWS_DOWN) &&
                             !crew_is_beyond(world, eye);
            assert_true(!could_see || box_contains(shown, eye));
        }
    }
}

TEST(the_camera_shows_every_hero_and_whoever_could_see_one_and_pans_gently)
{
    Studio *studio = studio_open(random_crew_yard);
    World *world = studio->world;
    Fixed widest = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        Rng rng = {(uint64_t)seed};
        Input inputs[MAX_HEROES] = {0};
        Camera camera;
        world_start(world, studio->level, NULL, FROM_START);
        world_set_crew(world, studio->level, ALL_HEROES);
        while (world->tick < TICKS) {
            Hero all = crew_stand_in(world);
            if (world->clock == 0) {
                camera_cut(&camera, world, studio->level, &all, (Point){VIEW_WIDTH, VIEW_HEIGHT});
            }
            camera_tick(&camera, world, &all);
            assert_shows_all_that_counts(studio, camera_area(&camera));
            Vec pan = vec_subtract(vec_from_point(camera.centre), vec_from_point(camera.previous));
            assert_in_range(int_max(int_abs(pan.x), int_abs(pan.y)), 0, FASTEST_PAN);
            Box bounds = {0};
            widest = crew_find_bounds(world, &bounds) ? int_max(widest, bounds.w) : widest;
            random_crew_press(&rng, inputs);
            world_step_crew(world, studio->level, inputs, NULL);
        }
    }
    assert_true(widest > CREW_SPREAD_ACROSS - PIXELS(8));
    studio_close(studio);
}

static void put(Studio *studio, int number, int x)
{
    studio->world->heroes[number].body.box.x = PIXELS(x);
}

static Studio *open_with_crew(const char *sketch, unsigned aboard)
{
    Studio *studio = studio_open(sketch);
    world_set_crew(studio->world, studio->level, aboard);
    return studio;
}

static void show(Studio *studio)
{
    world_copy(studio->previous, studio->world);
    level_view_reset(studio->view, studio->world);
    studio_draw(studio);
}

// On the canvas.
static Rect area_over(const Studio *studio, int number, int rise, int height)
{
    Point feet =
        lens_vec(level_view_lens(studio->view), box_feet(studio->world->heroes[number].body.box));
    return (Rect){(int)feet.x - 8, (int)feet.y - rise - height, 16, height};
}

TEST(each_hero_has_his_own_coat_mark_and_hearts)
{
    Studio *studio = open_with_crew(
        "rules 2\ndressing 0\nroom 40x22\nland ground 0,16 40,16\nactor player 20,15\n",
        ALL_HEROES);
    for (int i = 0; i < MAX_HEROES; i++) {
        put(studio, i, 200 + 60 * i);
    }
    show(studio);
    for (int i = 0; i < MAX_HEROES; i++) {
        Color bandana = i == 0 ? COLOR_RED : crew_color(i);
        assert_true(count_color(&studio->image, area_over(studio, i, 0, 28), bandana) > 8);
        assert_true(count_color(&studio->image, area_over(studio, i, 31, 11), crew_color(i)) > 8);
    }
    for (int i = 0; i < MAX_HEROES; i++) {
        Image before = studio_snapshot(studio);
        studio->world->heroes[i].hearts--;
        studio_draw(studio);
        Rect quarter = {i * VIEW_WIDTH / MAX_HEROES, 0, VIEW_WIDTH / MAX_HEROES, VIEW_HEIGHT};
        int changed = count_differences(&before, &studio->image, quarter);
        assert_true(changed > 0);
        assert_int_equal(changed, count_differences(&before, &studio->image, whole_view));
        image_free(&before);
    }
    studio_close(studio);
}

TEST(a_view_is_framed_for_a_crew_as_for_one_hero)
{
    Point origins[2];
    for (int i = 0; i < 2; i++) {
        Studio *studio = open_with_crew("rules 2\nroom 80x50\nland ground 0,30 80,30\n"
                                        "actor player 24,29\nactor view 20,10 38x22\n",
                                        i == 0 ? FIRST_HERO_ALONE : ALL_HEROES);
        show(studio);
        origins[i] = level_view_lens(studio->view).origin;
        studio_close(studio);
    }
    assert_memory_equal(&origins[0], &origins[1], sizeof origins[0]);
}

TEST(fog_lifts_round_each_hero)
{
    static const char sketch[] = "rules 2\nfog true\ndressing 0\nroom 40x22\n"
                                 "land ground 0,16 40,16\nfill ground 18,0 4x16\n"
                                 "actor player 5,15\nactor crab 28,15\n";
    const Rect crab = {28 * 16 - 8, 15 * 16 + 8, 32, 16};
    int reds[2];
    for (int is_beside = 0; is_beside < 2; is_beside++) {
        Studio *studio = open_with_crew(sketch, 3);
        put(studio, 1, is_beside ? 540 : 120);
        show(studio);
        reds[is_beside] = count_color(&studio->image, crab, COLOR_RED);
        studio_close(studio);
    }
    assert_int_equal(reds[0], 0);
    assert_true(reds[1] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_shows_every_hero_and_whoever_could_see_one_and_pans_gently),
        cmocka_unit_test(each_hero_has_his_own_coat_mark_and_hearts),
        cmocka_unit_test(a_view_is_framed_for_a_crew_as_for_one_hero),
        cmocka_unit_test(fog_lifts_round_each_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
