// No level is won, without a death, by a player who knows the way and only mashes buttons.
// With SQUALL_LEVEL set to part of a name, it tries that level alone, and says which strategies get
// from each of its checkpoints to the next.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/catalog/levels.h"
#include "squall/formats/map_level.h"
#include "squall/formats/replay.h"
#include "support/check.h"

enum {
    ON_THE_WAY = PIXELS(72), // he has reached a place on the proof's path when he is this near
    SHORT_CUT_TICKS = 600,   // the most of that path that he can skip
    LEAD = PIXELS(40),       // he makes for the first place that is this far from him
    PATIENCE_TICKS = 420,    // without getting any farther
    MOST_STRETCHES = 32,
};

// Buttons that are held for `held` ticks in every `period`.
typedef struct {
    int32_t buttons;
    int held, period;
} Beat;

typedef struct {
    const char *name;
    Beat beats[3];
} Strategy;

static const Strategy strategies[] = {
    {"run", {{0, 0, 1}}},
    {"hop", {{BUTTON_JUMP, 12, 18}}},
    {"jump", {{BUTTON_JUMP, 38, 40}}},
    {"mash", {{BUTTON_JUMP, 22, 24}, {BUTTON_ATTACK, 3, 7}, {BUTTON_FIRE | BUTTON_USE, 2, 31}}},
    {"slide", {{BUTTON_DOWN, 30, 34}, {BUTTON_JUMP, 20, 68}}},
    {"bottle", {{BUTTON_THROW, 4, 45}, {BUTTON_DOWN, 30, 34}, {BUTTON_JUMP, 20, 51}}},
    {"lob", {{BUTTON_THROW, 14, 45}, {BUTTON_JUMP, 30, 33}}},
    {"swing", {{BUTTON_HOOK, 1, 1}, {BUTTON_JUMP, 24, 36}}},
    {"kick", {{BUTTON_HOOK, 1, 1}, {BUTTON_JUMP, 9, 12}}},
};

typedef struct {
    const Level *level;
    Replay proof;
    World *world;
} Course;

static Fixed distance_to(const Course *course, int tick)
{
    Vec feet = box_feet(course->world->heroes[0].body.box);
    return vec_length(vec_subtract(course->proof.paths[0].poses[tick].feet, feet));
}

// The tick of the proof that he has got to.
static int follow(const Course *course, int reached)
{
    int last = int_min(reached + SHORT_CUT_TICKS, course->proof.paths[0].count - 1);
    int tick = reached;
    while (tick < last && distance_to(course, tick) > ON_THE_WAY) {
        tick++;
    }
    if (tick == last) {
        return reached;
    }
    while (tick < last && distance_to(course, tick) < LEAD) {
        tick++;
    }
    return tick;
}

static Input choose(const Course *course, const Strategy *strategy, int reached)
{
    const Hero *hero = &course->world->heroes[0];
    Vec away = vec_subtract(course->proof.paths[0].poses[reached].feet, box_feet(hero->body.box));
    Input input = {.buttons = away.x < 0 ? BUTTON_LEFT : BUTTON_RIGHT};
    input.buttons |= away.y < -int_abs(away.x) ? BUTTON_UP : 0;
    input.buttons |= hero->body.hit_x != 0 && course->world->tick % 20 < 16 ? BUTTON_JUMP : 0;
    for (int i = 0; i < COUNT_OF(strategy->beats) && strategy->beats[i].period; i++) {
        const Beat *beat = &strategy->beats[i];
        input.buttons |= course->world->tick % beat->period < beat->held ? beat->buttons : 0;
    }
    return input;
}

// Takes over from the proof at one tick. Returns whether he got as far as another, or won.
static bool gets_through(Course *course, const Strategy *strategy, int from, int to)
{
    World *world = course->world;
    int reached = from;
    for (int idle = 0; idle < PATIENCE_TICKS && !world->won && reached < to; idle++) {
        world_step(world, course->level, choose(course, strategy, reached), NULL);
        if (world->progress.deaths > 0) {
            return false;
        }
        int farther = follow(course, reached);
        idle = farther > reached ? 0 : idle;
        reached = farther;
    }
    return world->won || reached >= to;
}

// From the proof's start or from one of its checkpoints, to the next or to its end.
typedef struct {
    int from;
    World *start;
} Stretch;

static int find_stretches(Course *course, Stretch stretches[MOST_STRETCHES])
{
    World *world = course->world;
    int count = 0;
    replay_start(&course->proof, course->level, world);
    do {
        bool is_new = count == 0 ||
                      world->progress.checkpoint != stretches[count - 1].start->progress.checkpoint;
        if (is_new && count < MOST_STRETCHES) {
            stretches[count] = (Stretch){world->tick, world_create()};
            world_copy(stretches[count++].start, world);
        }
    } while (replay_step(&course->proof, course->level, world, NULL));
    return count;
}

static void describe_stretch(Course *course, const Stretch *stretch, int to)
{
    Vec feet = box_feet(stretch->start->heroes[0].body.box);
    print_message(
        "  %d s from cell %d,%d:",
        (to == INT32_MAX ? course->proof.inputs.ticks - stretch->from : to - stretch->from) /
            TICKS_PER_SECOND,
        feet.x / CELL_SIZE, feet.y / CELL_SIZE);
    for (int i = 0; i < COUNT_OF(strategies); i++) {
        world_copy(course->world, stretch->start);
        if (gets_through(course, &strategies[i], stretch->from, to)) {
            const World *end = course->world;
            bool is_hurt = end->heroes[0].hearts < HERO_HEARTS;
            print_message(" %s%s", strategies[i].name,
                          is_hurt              ? " (hurt)"
                          : end->progress.seen ? " (seen)"
                                               : "");
        }
    }
    print_message("\n");
}

static void attack_level(void **state)
{
    const LevelEntry *entry = *state;
    Error error;
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, SOURCE_DIR "/levels/%s.replay", entry->name);
    Level *level = map_load_level(entry->path, NULL, &error);
    Course course = {.level = level};
    if (!level || !replay_load(&course.proof, path, &error)) {
        fail_msg("%s", error.text);
        return;
    }
    course.world = world_create();

    Stretch stretches[MOST_STRETCHES];
    int count = find_stretches(&course, stretches);
    const char *winner = NULL;
    for (int i = 0; i < COUNT_OF(strategies); i++) {
        world_copy(course.world, stretches[0].start);
        winner = gets_through(&course, &strategies[i], 0, INT32_MAX) ? strategies[i].name : winner;
    }
    for (int i = 0; i < count; i++) {
        if (getenv("SQUALL_LEVEL")) {
            describe_stretch(&course, &stretches[i],
                             i + 1 < count ? stretches[i + 1].from : INT32_MAX);
        }
        free(stretches[i].start);
    }
    free(course.world);
    replay_free(&course.proof);
    level_destroy(level);
    if (winner) {
        fail_msg("%s is won by the strategy \"%s\"", entry->name, winner);
    }
}

int main(void)
{
    const char *only = getenv("SQUALL_LEVEL");
    LevelList list = {0};
    level_list_add_folder(&list, SOURCE_DIR "/levels");
    int failures = list.count == 0;
    for (int i = 0; i < list.count; i++) {
        const struct CMUnitTest tests[] = {
            {.name = list.items[i].name,
             .test_func = attack_level,
             .initial_state = &list.items[i]},
        };
        if (!only || strstr(list.items[i].name, only)) {
            failures += cmocka_run_group_tests(tests, NULL, NULL);
        }
    }
    level_list_free(&list);
    return failures != 0;
}
