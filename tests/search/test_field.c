// A field that keeps to the envelope, against one that covers the whole lattice.
#include <string.h>

#include "../../src/search/solver/field.h"
#include "squall/base/rng.h"
#include "support/solving.h"

enum {
    COLUMNS = 40,
    ROW_COUNT = 24,
    PLAIN_TICKS = 400, // within the surroundings that every field covers, so both have it exactly
};

static Stage *random_hills(Rng *rng, int rules, char text[ROW_COUNT][COLUMNS + 1])
{
    const char *rows[ROW_COUNT + 1] = {0};
    for (int row = 0; row < ROW_COUNT; row++) {
        memset(text[row], row == ROW_COUNT - 1 ? '#' : ' ', COLUMNS);
        text[row][COLUMNS] = '\0';
        for (int column = 4; column < COLUMNS - 4 && row > ROW_COUNT / 2; column++) {
            if (row < ROW_COUNT - 1 && rng_chance(rng, 8)) {
                text[row][column] = "###-/\\H^"[rng_range(rng, 0, 7)];
            }
        }
        rows[row] = text[row];
    }
    text[ROW_COUNT - 2][1] = '@';
    Stage *stage = stage_create_under(rules, rows, false);
    stage_add(stage, "exit", (COLUMNS - 2) * CELL_PIXELS, (ROW_COUNT - 1) * CELL_PIXELS, "");
    stage_add_box(stage, "rain", 0, 0, 200, 16, "");
    stage_start(stage);
    return stage;
}

static Hero random_hero(const Hero *start, Rng *rng)
{
    Hero hero = {.body.box = start->body.box};
    hero.body.box.x = rng_range(rng, 0, (COLUMNS - 1) * CELL_SIZE);
    hero.body.box.y = rng_range(rng, 0, (ROW_COUNT - 3) * CELL_SIZE);
    hero.body.velocity.y = rng_range(rng, -PIXELS(6), PIXELS(6));
    return hero;
}

// Returns how many places outside the envelope it compared.
static int compare_fields(const TravelMap *map, const Hero *start, Rng *rng)
{
    TravelMap whole = *map;
    whole.envelope = NULL;
    Box goal = map->level->placements[0].box;
    Field *quick = field_create_touching(map, goal, NULL);
    Field *thorough = field_create_touching(&whole, goal, NULL);

    // What it says before it has grown must not be remembered afterward.
    for (int i = 0; i < 20; i++) {
        Hero hero = random_hero(start, rng);
        field_estimate(quick, &hero, 0);
    }
    field_reach(quick, box_feet(start->body.box));
    field_reach(thorough, box_feet(start->body.box));

    int strays = 0;
    for (int i = 0; i < 2000; i++) {
        Hero hero = random_hero(start, rng);
        int ticks = field_estimate(thorough, &hero, 0);
        if (ticks < PLAIN_TICKS) {
            assert_int_equal(field_estimate(quick, &hero, 0), ticks);
            strays += map->envelope[lattice_spot_at(&map->lattice, box_feet(hero.body.box))] == 0;
        }
    }
    field_destroy(quick);
    field_destroy(thorough);
    return strays;
}

TEST(keeping_to_the_envelope_changes_no_estimate)
{
    Rng rng = {1};
    int strays = 0;
    for (int round = 0; round < 12; round++) {
        char text[ROW_COUNT][COLUMNS + 1];
        Stage *stage = random_hills(&rng, 1 + round % 2, text);
        Roster roster;
        roster_build(&roster, stage->level);
        TravelMap map = travel_map_uncharted(&roster, stage->world, 0);
        travel_map_chart(&map, stage->world);
        strays += compare_fields(&map, stage->hero, &rng);
        travel_map_free(&map);
        roster_free(&roster);
        stage_destroy(stage);
    }
    assert_true(strays > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeping_to_the_envelope_changes_no_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
