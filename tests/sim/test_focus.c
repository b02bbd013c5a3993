// Guessing at the next ticks, with only a part of the level in motion.
#include <stdlib.h>

#include "squall/sim/focus.h"
#include "support/stage.h"

enum {
    TICKS = 60
};

TEST(what_is_in_focus_plays_as_ever_and_the_rest_stands_still)
{
    Stage *stage = stage_create(ROWS("                                        ",
                                     "                                        ",
                                     " @                                      ",
                                     "########################################"),
                                false);
    int near = stage_add(stage, "crab", 160, 48, "");
    int far = stage_add(stage, "crab", 560, 48, "");
    stage_add_box(stage, "rain", 500, 0, 100, 16, "rate=120");
    stage_run(stage, "10");
    Box left = stage_actor(stage, far)->body.box;

    World *guess = world_create();
    Focus *focus = memory_allocate(1, sizeof(Focus));
    world_copy(guess, stage->world);
    focus_set(focus, guess, stage->level, (Box){0, 0, PIXELS(300), PIXELS(64)});
    for (int tick = 0; tick < TICKS; tick++) {
        world_step_in_focus(guess, stage->level, (Input){.buttons = BUTTON_RIGHT}, focus);
        stage_tick(stage, BUTTON_RIGHT);
    }

    assert_memory_equal(&guess->heroes[0], stage->hero, sizeof(Hero));
    assert_memory_equal(&guess->actors[near], stage_actor(stage, near), sizeof(Actor));
    assert_int_equal(guess->actors[far].body.box.x, left.x);
    assert_int_not_equal(stage_actor(stage, far)->body.box.x, left.x);
    assert_true(guess->drop_count == 0 && stage->world->drop_count > 0);
    free(focus);
    free(guess);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_in_focus_plays_as_ever_and_the_rest_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
