// Actors' pictures, the player's options, and what is drawn over the level.
#include <stdio.h>
#include <string.h>

#include "../../src/sim/boss/admiral.h"
#include "squall/platform/display.h"
#include "squall/view/actors.h"
#include "support/snapshot.h"
#include "support/studio.h"

static const Color blank = {255, 0, 255, 255};
static const Rect whole_view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};

// Wider than the view, with the hero in the middle and an actor `a` beside him.
static Studio *open_yard(const char *statements)
{
    char text[1024];
    snprintf(text, sizeof text,
             "map\n"
             "............................................................\n"
             "............................................................\n"
             "............................................................\n"
             "..............................@a............................\n"
             "############################################################\n"
             "end\n%s\n",
             statements);
    return studio_open(text);
}

// Against a picture taken earlier, which it frees.
static int changes_since(Studio *studio, Image before)
{
    studio_draw(studio);
    int count = count_differences(&before, &studio->image, whole_view);
    image_free(&before);
    return count;
}

TEST(every_kind_has_a_picture_for_the_editor)
{
    Studio *studio = open_yard("key a coin");
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        const ActorKind *row = actor_kind(kind);
        draw_clear(studio->canvas, blank);
        Box box = {PIXELS(100), PIXELS(100), PIXELS(row->width), PIXELS(row->height)};
        actor_draw_kind(studio->canvas, &studio->art, (Lens){.zoom = 1}, kind, box, (Paint){0});
        if (count_color(&studio->image, (Rect){80, 80, 120, 120}, blank) == 120 * 120) {
            fail_msg("a %s draws nothing", row->name);
        }
    }
    studio_close(studio);
}

static void assert_shows_in_every_state(Studio *studio, int index)
{
    Actor *actor = &studio->world->actors[index];
    const ActorKind *kind = actor_kind(actor->kind);
    const Rect near = {0, 0, 128, 128};
    actor->gone = false;
    for (int state = 0; kind->states != NULL && kind->states[state] != NULL; state++) {
        actor->state = state;
        Scene scene;
        Drawing drawing = studio_drawing(studio, &scene);
        draw_rect(studio->canvas, near, blank);
        for (Depth depth = DEPTH_FURNITURE; depth < DEPTH_END; depth++) {
            actors_draw(&drawing, depth);
        }
        bool shows = count_color(&studio->image, near, blank) < near.w * near.h;
        if (shows == (strcmp(kind->states[state], "fallen") == 0 && actor->kind == KIND_PLANK)) {
            fail_msg("a %s that is \"%s\" is drawn wrongly", kind->name, kind->states[state]);
        }
    }
    actor->gone = true;
}

TEST(every_state_of_every_kind_has_a_picture_but_a_fallen_plank)
{
    char statements[768] = "key a coin\n";
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        const ActorKind *row = actor_kind(kind);
        if (row->states != NULL && !(row->traits & (TRAIT_SPAWNED | TRAIT_UNSEEN))) {
            size_t length = strlen(statements);
            snprintf(statements + length, sizeof statements - length, "actor %s 3,3\n", row->name);
        }
    }
    Studio *studio = open_yard(statements);
    for (int i = 0; i < studio->world->actor_count; i++) {
        studio->world->actors[i].gone = true;
    }
    for (int i = 0; i < studio->world->actor_count; i++) {
        assert_shows_in_every_state(studio, i);
    }
    for (int animation = 0; animation < ANIMATION_COUNT; animation++) {
        const Clip *clip =
            sprites_find_in(studio->art.sprites, "player", hero_animation_name(animation));
        // A barrel shows his eyes.
        assert_int_equal(clip != NULL,
                         animation != ANIMATION_HIDE && animation != ANIMATION_ASHORE);
    }
    studio_close(studio);
}

TEST(a_barrels_glass_rises_with_its_water)
{
    const int fills[] = {0, 1, 20, 39};
    int last = -1;
    for (int i = 0; i < COUNT_OF(fills); i++) {
        char statement[32];
        snprintf(statement, sizeof statement, "key a barrel fill=%d", fills[i]);
        Studio *studio = open_yard(statement);
        Scene scene;
        Drawing drawing = studio_drawing(studio, &scene);
        actors_draw(&drawing, DEPTH_THINGS);
        int water = count_color(&studio->image, whole_view, COLOR_LAGOON) +
                    count_color(&studio->image, whole_view, COLOR_FOAM);
        assert_true(water > last && (water == 0) == (fills[i] == 0));
        last = water;
        studio_close(studio);
    }
}

TEST(a_lift_shows_its_load)
{
    Studio *studio = open_yard("key a lift");
    World *world = studio->world;
    Scene scene;
    Drawing drawing = studio_drawing(studio, &scene);
    actors_draw(&drawing, DEPTH_FURNITURE);
    int plain = count_color(&studio->image, whole_view, COLOR_NIGHT);

    world->heroes[0].body.box = box_moved(world->heroes[0].body.box, (Vec){CELL_SIZE, -CELL_SIZE});
    studio_run(studio, 0, 20);
    drawing = studio_drawing(studio, &scene);
    actors_draw(&drawing, DEPTH_FURNITURE);
    assert_true(count_color(&studio->image, whole_view, COLOR_NIGHT) > plain + 50);
    studio_close(studio);
}

TEST(the_admirals_second_phase_is_dark_but_for_a_pool_round_the_hero)
{
    Studio *studio = open_yard("key a admiral");
    Image lit = studio_snapshot(studio);
    int admiral = studio->level->by_kind[KIND_ADMIRAL].items[0];
    studio->world->actors[admiral].memory[ADMIRAL_PHASE] = PHASE_SOUND;
    level_view_reset(studio->view, studio->world);
    studio_draw(studio);
    assert_true(pixel_at(&studio->image, 20, 100).blue < pixel_at(&lit, 20, 100).blue * 2 / 3);

    Point hero =
        lens_vec(level_view_lens(studio->view), box_centre(studio->world->heroes[0].body.box));
    Rect near = {(int)hero.x - 30, (int)hero.y - 20, 30, 20};
    assert_int_equal(count_differences(&lit, &studio->image, near), 0);
    image_free(&lit);
    studio_close(studio);
}

static const char *fixed_name(const void *context, const char *action)
{
    (void)action;
    return context;
}

static int changes_on_rebinding(const char *statements)
{
    Studio *studio = open_yard(statements);
    studio_run(studio, 0, 20);
    level_view_options(studio->view)->buttons = (ButtonNames){fixed_name, "E"};
    Image before = studio_snapshot(studio);
    level_view_options(studio->view)->buttons.context = "pad_y";
    int count = changes_since(studio, before);
    studio_close(studio);
    return count;
}

TEST(signs_and_the_hint_for_use_show_the_players_own_buttons)
{
    assert_true(changes_on_rebinding("key a sign text=\"Press {jump}.\"") > 0);
    assert_int_equal(changes_on_rebinding("key a sign text=\"Press on.\""), 0);
    assert_true(changes_on_rebinding("key a lever") > 0);
    assert_int_equal(changes_on_rebinding("key a lever nudge=16,0"), 0);
    assert_int_equal(changes_on_rebinding("key a barrel size=12x12"), 0); // too small to hide in
}

TEST(a_shot_shakes_the_view_unless_shaking_is_off)
{
    for (int off = 0; off <= 1; off++) {
        Studio *studio = open_yard("key a coin");
        level_view_options(studio->view)->no_shake = off;
        studio_draw(studio);
        float rest = level_view_lens(studio->view).origin.x;
        bool moved = false;
        for (int tick = 0; tick < 5; tick++) {
            studio_run(studio, BUTTON_FIRE, 1);
            studio_draw(studio);
            moved |= level_view_lens(studio->view).origin.x != rest;
        }
        assert_int_equal(moved, !off);
        studio_close(studio);
    }
}

TEST(lightning_flashes_before_thunder_unless_flashes_are_off)
{
    Studio *studio = open_yard("key a coin\ntheme fort");
    ViewOptions *options = level_view_options(studio->view);
    const Rect ground = {0, VIEW_HEIGHT - 8, VIEW_WIDTH, 8};
    Image calm = studio_snapshot(studio);
    for (int tick = 0; !level_view_thunders(studio->view); tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        studio_run(studio, 0, 1);
    }
    studio_draw(studio);
    assert_true(count_differences(&calm, &studio->image, ground) > ground.w * ground.h / 2);
    options->no_flashes = true;
    studio_draw(studio);
    assert_int_equal(count_differences(&calm, &studio->image, ground), 0);
    image_free(&calm);
    studio_close(studio);
}

TEST(drawing_changes_nothing_and_the_debug_view_comes_and_goes)
{
    Studio *studio = open_yard("key a guard\ntheme fort\nfog true");
    studio_run(studio, BUTTON_LEFT, 40);
    uint64_t hash = snapshot_hash(studio->world);
    Image plain = studio_snapshot(studio);
    level_view_options(studio->view)->debug = true;
    studio_draw(studio);
    assert_true(count_color(&studio->image, whole_view, COLOR_LEAF) >= 2 * 20); // the hero's box
    level_view_options(studio->view)->debug = false;
    assert_int_equal(changes_since(studio, plain), 0);
    assert_true(snapshot_hash(studio->world) == hash);
    studio_close(studio);
}

TEST(the_hero_is_drawn_between_ticks_but_not_across_a_leap)
{
    Studio *studio = open_yard("key a coin");
    studio_run(studio, BUTTON_RIGHT, 30);
    Scene scene;
    Drawing drawing = studio_drawing(studio, &scene);
    drawing.previous = studio->previous;
    drawing.blend = 0.5F;
    Fixed now = studio->world->heroes[0].body.box.x;
    Fixed before = studio->previous->heroes[0].body.box.x;
    assert_true(now > before);
    assert_true(drawing_position(&drawing, HERO).x == pixels_from_fixed(now + before) / 2);

    studio->previous->heroes[0].body.box.x -= PIXELS(300);
    assert_true(drawing_position(&drawing, HERO).x == pixels_from_fixed(now));
    studio_close(studio);
}

#define ROCKY_ROOM                                                                         \
    "rules 2\ndressing 0\nweather clear\nroom 40x23\nland ground 0,20 20,20 20,10 40,10\n" \
    "actor player 30,9\nactor exit 38,9\n"

TEST(floods_and_winds_are_not_drawn_over_rock)
{
    static const char *const levels[] = {ROCKY_ROOM "actor flood 0,12 40x11 depth=176\n",
                                         ROCKY_ROOM "actor wind 0,12 40x11\n"};
    Studio *plain = studio_open(ROCKY_ROOM);
    studio_run(plain, 0, 20);
    studio_draw(plain);
    Quad rock = lens_box(level_view_lens(plain->view),
                         (Box){PIXELS(328), PIXELS(192), PIXELS(200), PIXELS(48)});
    Rect inside = {(int)rock.x, (int)rock.y, (int)rock.w, (int)rock.h};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Studio *studio = studio_open(levels[i]);
        studio_run(studio, 0, 20);
        studio_draw(studio);
        assert_int_equal(count_differences(&plain->image, &studio->image, inside), 0);
        assert_true(count_differences(&plain->image, &studio->image, rect_moved(inside, -216, 0)));
        studio_close(studio);
    }
    studio_close(plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_has_a_picture_for_the_editor),
        cmocka_unit_test(every_state_of_every_kind_has_a_picture_but_a_fallen_plank),
        cmocka_unit_test(a_barrels_glass_rises_with_its_water),
        cmocka_unit_test(a_lift_shows_its_load),
        cmocka_unit_test(the_admirals_second_phase_is_dark_but_for_a_pool_round_the_hero),
        cmocka_unit_test(signs_and_the_hint_for_use_show_the_players_own_buttons),
        cmocka_unit_test(a_shot_shakes_the_view_unless_shaking_is_off),
        cmocka_unit_test(lightning_flashes_before_thunder_unless_flashes_are_off),
        cmocka_unit_test(floods_and_winds_are_not_drawn_over_rock),
        cmocka_unit_test(drawing_changes_nothing_and_the_debug_view_comes_and_goes),
        cmocka_unit_test(the_hero_is_drawn_between_ticks_but_not_across_a_leap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
