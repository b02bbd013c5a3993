// What the campaign owes the player as a whole, measured on its proofs.
#include <stdio.h>
#include <stdlib.h>

#include "squall/catalog/levels.h"
#include "squall/formats/map_level.h"
#include "squall/formats/replay.h"
#include "support/check.h"

enum {
    LEVELS = 28,
    LEAST_TICKS = 22 * 60 * TICKS_PER_SECOND,
    LEAST_TALL = 4,
    LEAST_ROUNDABOUT = 7,
    LEAST_HEISTS = 4,
    LEAST_USES = 10, // of each move
};

typedef struct {
    int ticks, waiting;
    Fixed rightward, leftward; // travelled
    bool slides, hooks, throws, steals;
} Tour;

static Tour take_tour(const Level *level, const Replay *proof)
{
    Tour tour = {0};
    Events events;
    World *world = world_create();
    replay_start(proof, level, world);
    const Hero *hero = &world->heroes[0];
    for (Vec before = box_feet(hero->body.box); replay_step(proof, level, world, &events);) {
        Vec step = vec_subtract(box_feet(hero->body.box), before);
        before = box_feet(hero->body.box);
        tour.ticks++;
        tour.waiting += (hero->body.grounded && hero->body.velocity.x == 0) ||
                        hero->animation == ANIMATION_PUSH || hero->animation == ANIMATION_HIDE;
        tour.rightward += int_max(step.x, 0);
        tour.leftward += int_max(-step.x, 0);
        for (int i = 0; i < events.count; i++) {
            EventType type = events.items[i].type;
            tour.slides |= type == EVENT_SKID;
            tour.hooks |= type == EVENT_HOOK;
            tour.throws |= type == EVENT_THROW || type == EVENT_UNCORK;
            tour.steals |= type == EVENT_PRIZE;
        }
    }
    free(world);
    return tour;
}

TEST(it_is_long_and_varied_with_little_waiting)
{
    LevelList list = {0};
    level_list_add_folder(&list, SOURCE_DIR "/levels");
    assert_int_equal(list.count, LEVELS);
    int ticks = 0, tall = 0, roundabout = 0, heists = 0, slides = 0, hooks = 0, throws = 0;
    for (int i = 0; i < list.count; i++) {
        char path[FILE_PATH_SIZE];
        snprintf(path, sizeof path, SOURCE_DIR "/levels/%s.replay", list.items[i].name);
        Error error;
        Replay proof = {0};
        Level *level = map_load_level(list.items[i].path, NULL, &error);
        if (!level || !replay_load(&proof, path, &error)) {
            fail_msg("%s", error.text);
            return;
        }
        Tour tour = take_tour(level, &proof);
        if (4 * tour.waiting > tour.ticks) {
            fail_msg("%s waits for %d of %d ticks", list.items[i].name, tour.waiting, tour.ticks);
        }
        ticks += tour.ticks;
        tall += 10 * level->grid.rows >= 9 * level->grid.columns;
        roundabout += 2 * tour.leftward >= tour.rightward;
        heists += tour.steals;
        slides += tour.slides;
        hooks += tour.hooks;
        throws += tour.throws;
        replay_free(&proof);
        level_destroy(level);
    }
    level_list_free(&list);
    print_message("%.1f minutes; %d tall, %d roundabout, %d heists; slide %d, hook %d, throw %d\n",
                  ticks / 3600.0, tall, roundabout, heists, slides, hooks, throws);
    assert_between(ticks, LEAST_TICKS, INT32_MAX);
    assert_between(tall, LEAST_TALL, LEVELS);
    assert_between(roundabout, LEAST_ROUNDABOUT, LEVELS);
    assert_between(heists, LEAST_HEISTS, LEVELS);
    assert_between(int_min(slides, int_min(hooks, throws)), LEAST_USES, LEVELS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_is_long_and_varied_with_little_waiting)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
