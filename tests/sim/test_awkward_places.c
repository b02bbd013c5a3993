// Actors in cramped, sloped, wet and half-supported places; and what holds at a start or a respawn.
#include <string.h>

#include "squall/base/rng.h"
#include "support/stage.h"

enum {
    COLUMNS = 16,
    LINES = 12,
    FIRST_COLUMN = 5, // the hero waits left of this, behind a wall
    SEEDS = 120,
    SEED_STRIDE = 34, // fixed, so that a new kind leaves the places of the others as they were
    SETTLING_TICKS = 420,
    WATCHED_TICKS = 300,
    FLICKER_TICKS = 8, // turning or changing state twice within this is a flicker
};

// When something about a body last changed, and to what.
typedef struct {
    int value, tick;
} Trend;

typedef struct {
    Trend facing, state, across, down;
    Vec feet;
} Habits;

static bool flickers(Trend *trend, int value, int tick)
{
    if (value == 0 || value == trend->value) {
        return false;
    }
    bool is_too_soon = trend->tick > 0 && tick - trend->tick < FLICKER_TICKS;
    *trend = (Trend){value, trend->value == 0 ? 0 : tick};
    return is_too_soon;
}

// What keeps time by design: guns and what they fire, rain, a flood, a watcher's steps and snores,
// and a lift that a crab walks on and off.
static bool may_repeat(const Event *event, bool has_walker)
{
    return actor_kind(event->kind)->line_of_fire || kind_has(event->kind, TRAIT_SPAWNED) ||
           event->type == EVENT_DRIP || (event->type == EVENT_CREAK && has_walker) ||
           event->type == EVENT_SNORE || event->type == EVENT_SURGE ||
           (event->type == EVENT_NOISE && kind_has(event->kind, TRAIT_WATCHER));
}

static void expect_calm(Stage *stage, const char *what)
{
    bool has_walker = stage->level->by_kind[KIND_CRAB].count > 0;
    Habits habits[4] = {0};
    int counts[EVENT_TYPE_COUNT] = {0};
    for (int tick = -SETTLING_TICKS; tick < WATCHED_TICKS; tick++) {
        stage_tick(stage, 0);
        for (int i = 0; tick > 0 && i < stage->events.count; i++) {
            const Event *event = &stage->events.items[i];
            if (!may_repeat(event, has_walker) && ++counts[event->type] > 1) {
                fail_msg("%s: \"%s\" repeats", what, event_name(event->type));
            }
        }
        for (int index = 0; index < stage->level->placement_count; index++) {
            const Actor *actor = stage_actor(stage, index);
            Habits *own = &habits[index];
            Vec feet = box_feet(actor->body.box);
            Vec moved = vec_subtract(feet, own->feet);
            own->feet = feet;

            // A walker goes up and down with the ground.
            int descent = moved.x == 0 ? int_sign(moved.y) : 0;
            if (tick > 0 && (flickers(&own->facing, actor->facing, tick) ||
                             flickers(&own->state, actor->state + 1, tick) ||
                             flickers(&own->across, int_sign(moved.x), tick) ||
                             (flickers(&own->down, descent, tick)))) {
                fail_msg("%s: the %s flickers", what, actor_kind(actor->kind)->name);
            }
        }
    }
}

static Stage *awkward_stage(Rng *rng)
{
    static const char shapes[] = "######~~~--//\\\\1234_|^79";
    char cells[LINES][COLUMNS + 1] = {0};
    const char *rows[LINES + 1] = {0};
    int clutter = rng_range(rng, 15, 60);
    for (int row = 0; row < LINES; row++) {
        memcpy(cells[row], row == 5 ? "# @ #" : row == 4 ? "#   #" : "#####", FIRST_COLUMN);
        for (int column = FIRST_COLUMN; column < COLUMNS; column++) {
            char shape = shapes[rng_range(rng, 0, (int)sizeof shapes - 2)];
            cells[row][column] = (char)(rng_chance(rng, row > 8 ? 85 : clutter) ? shape : ' ');
        }
        rows[row] = cells[row];
    }
    return stage_create_under(2, rows, rng_chance(rng, 50));
}

TEST(every_kind_comes_to_rest_or_to_a_steady_patrol)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const ActorKind *definition = actor_kind(kind);
        bool moves = definition->step && !kind_has(kind, TRAIT_SPAWNED | TRAIT_FIXTURE);
        for (int seed = 0; seed < (moves ? SEEDS : SEEDS / 20) && !kind_has(kind, TRAIT_SPAWNED);
             seed++) {
            Rng rng = {(uint64_t)(seed * SEED_STRIDE + kind)};
            Stage *stage = awkward_stage(&rng);
            int x = rng_range(&rng, (FIRST_COLUMN + 3) * 16, (COLUMNS - 2) * 16);
            int y = rng_range(&rng, 4, 9) * 16 + (rng_chance(&rng, 50) ? 8 : 0);
            stage_add(stage, definition->name, x, y, "");
            if (kind_has(kind, TRAIT_SOLID | TRAIT_FIXTURE) && !definition->line_of_fire) {
                stage_add(stage, seed % 2 ? "barrel" : "crab", x + rng_range(&rng, -28, 28), y - 8,
                          "");
            }
            Error no_room;
            if (stage_try_start(stage, NULL, &no_room)) {
                expect_calm(stage, phrase_format("%s, seed %d", definition->name, seed).text);
            }
            stage_destroy(stage);
        }
    }
}

TEST(a_lift_is_still_under_a_hero_who_is_half_on_a_ledge)
{
    for (int round = 0; round < 6; round++) {
        Stage *stage = stage_create_under(
            2, ROWS("", "", "         @", "", "         ####", "", "", "", "################"),
            round % 2);
        const int heights[] = {64, 53, 40}; // level with the ledge, and above it
        stage_add_box(stage, "lift", 96, heights[round / 2], 48, 8, "travel=48");
        stage_run(stage, "1");
        stage->hero->body.box.x -= stage->side * PIXELS(6);
        stage->hero->body.box.y = PIXELS(0);
        expect_calm(stage, "lift");
        assert_string_equal(stage_state(stage, 0), "still");

        // It sinks as soon as he is wholly on it.
        stage_run(stage, "8 left\n90");
        assert_int_equal(stage_actor(stage, 0)->body.box.y, PIXELS(heights[round / 2] + 48));
        stage_destroy(stage);
    }
}

TEST(spikes_and_deep_water_defeat_creatures_and_shallows_do_not)
{
    const char *const kinds[] = {"crab", "gull", "guard", "hound", "musketeer", "admiral"};
    for (int i = 0; i < 3 * COUNT_OF(kinds); i++) {
        Stage *stage = stage_create_under(
            2, ROWS("   #~~~#   #   #", "   #~~~#   #   #", " @ #~~~#^^^#~~~#", "################"),
            false);
        bool is_shallow = i % 3 == 2;
        stage_add(stage, kinds[i / 3], 88 + i % 3 * 64, 48, "");
        stage_run(stage, "60");
        assert_int_equal(stage->counts[EVENT_DEFEAT], !is_shallow);
        stage_destroy(stage);
    }
}

TEST(only_feet_fire_a_spring_and_only_with_room_to_fly)
{
    Stage *stage = stage_create_under(
        2, ROWS("", "", "", "", "", "---    ####", "", "", " @     ####", "###########"), false);
    stage_add(stage, "spring", 24, 80, "");
    stage_run(stage, "60 jump");
    assert_int_equal(stage->counts[EVENT_SPRING], 0);
    stage_destroy(stage);

    for (int roofed = 0; roofed < 2; roofed++) {
        stage = stage_create_under(2, ROWS(roofed ? "######" : "", "", "@", "######"), false);
        stage_add(stage, "spring", 40, 48, "");
        stage_run(stage, "20 right");
        assert_int_equal(stage->counts[EVENT_SPRING], !roofed);
        stage_destroy(stage);
    }
}

// His jump takes his feet into the spring from below, but not over its top.
TEST(a_spring_waits_for_rising_feet_to_land)
{
    for (int has_ledge = 0; has_ledge < 2; has_ledge++) {
        Stage *stage = stage_create_under(
            2, ROWS("", "", "", "", "", has_ledge ? "---" : "", "", " @", "######"), false);
        stage_add(stage, "spring", 24, 80, "");
        stage_run(stage, "18 jump");
        assert_int_equal(stage->counts[EVENT_SPRING], 0);
        stage_run(stage, "12 jump");
        assert_int_equal(stage->counts[EVENT_SPRING], has_ledge);
        stage_destroy(stage);
    }
}

TEST(a_blade_passes_what_it_can_do_no_more_to)
{
    const char *const targets[][2] = {
        {"lantern", ""}, {"lever", "once=true"}, {"crab", "patrol=0"}};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        Stage *stage = stage_create_under(2, ROWS("", "@", "######"), false);
        stage_add(stage, targets[i][0], 28, 32, targets[i][1]);
        stage_run(stage, "1 attack\n17\n1 attack\n17");
        assert_int_equal(stage->counts[EVENT_SWING], 2);
        assert_int_equal(stage->counts[EVENT_HIT], 1);
        stage_destroy(stage);
    }
}

TEST(the_order_of_objects_decides_nothing_at_the_start)
{
    const char *const machines[][2] = {{"gate", "open"}, {"rain", "stopped"}};
    for (int round = 0; round < 4; round++) {
        bool is_machine_first = round % 2;
        Stage *stage = stage_create_under(2, ROWS("", "", "", "@", "############"), false);
        if (!is_machine_first) {
            stage_add(stage, "lantern", 60, 40, "target=2");
        }
        int machine = stage_add(stage, machines[round / 2][0], 140, 64, "");
        if (is_machine_first) {
            stage_add(stage, "lantern", 60, 40, "target=1");
        }
        stage_start(stage);
        assert_string_equal(stage_state(stage, machine), machines[round / 2][1]);
        stage_destroy(stage);
    }
}

TEST(a_once_switch_thrown_before_a_checkpoint_stays_thrown)
{
    const struct {
        const char *kind, *properties;
        int rules, checkpoint_x;
        const char *gate;
    } cases[] = {
        {"lever", "once=true target=1", 2, 120, "open"},
        {"plate", "once=true target=1", 2, 120, "open"},
        {"lever", "target=1", 2, 120, "closed"},
        {"lever", "once=true target=1", 2, 8, "closed"}, // thrown after it
        {"lever", "once=true target=1", 1, 120, "closed"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage =
            stage_create_under(cases[i].rules, ROWS("", "", "", "@", "##################"), false);
        int gate = stage_add(stage, "gate", 250, 64, "");
        stage_add(stage, cases[i].kind, 50, 64, cases[i].properties);
        stage_add(stage, "checkpoint", cases[i].checkpoint_x, 64, "");
        stage_run(stage, "16 right\n1 use\n50 right");
        assert_string_equal(stage_state(stage, gate), "open");
        for (int death = 0; death < 2; death++) {
            stage_run(stage, "1\n1 restart");
            assert_string_equal(stage_state(stage, gate), cases[i].gate);
        }
        world_start(stage->world, stage->level, NULL, FROM_START);
        assert_string_equal(stage_state(stage, gate), "closed");
        stage_destroy(stage);
    }
}

TEST(a_deadly_checkpoint_or_start_is_warned_of)
{
    Stage *stage = stage_create(ROWS("                    ", "  @     ~~~         ",
                                     "    ^^^ ~~~         ", "##  #######   #   ##"),
                                false);
    stage_add(stage, "checkpoint", 88, 20, "");
    stage_add(stage, "checkpoint", 152, 48, "");
    stage_add(stage, "checkpoint", 200, 48, "");
    stage_add(stage, "checkpoint", 264, 40, "");
    stage_add(stage, "checkpoint", 304, 48, "");
    stage_add_box(stage, "platform", 240, 48, 48, 8, "");

    static Warnings warnings;
    Error error;
    assert_true(stage_try_start(stage, &warnings, &error));
    assert_int_equal(warnings.count, 4);
    assert_contains(warnings.items[0].text, "the start is over a pit");
    assert_contains(warnings.items[1].text, "object 1 (checkpoint) is on spikes");
    assert_contains(warnings.items[2].text, "object 2 (checkpoint) is in deep water");
    assert_contains(warnings.items[3].text, "object 3 (checkpoint) is over a pit");
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_comes_to_rest_or_to_a_steady_patrol),
        cmocka_unit_test(a_lift_is_still_under_a_hero_who_is_half_on_a_ledge),
        cmocka_unit_test(spikes_and_deep_water_defeat_creatures_and_shallows_do_not),
        cmocka_unit_test(only_feet_fire_a_spring_and_only_with_room_to_fly),
        cmocka_unit_test(a_spring_waits_for_rising_feet_to_land),
        cmocka_unit_test(a_blade_passes_what_it_can_do_no_more_to),
        cmocka_unit_test(the_order_of_objects_decides_nothing_at_the_start),
        cmocka_unit_test(a_once_switch_thrown_before_a_checkpoint_stays_thrown),
        cmocka_unit_test(a_deadly_checkpoint_or_start_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
