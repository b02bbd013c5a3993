// The duels with Captain Starch and the Admiral: what beats them, and what must not.
#include <stdlib.h>
#include <string.h>

#include "squall/sim/bottle.h"
#include "support/duellist.h"
#include "support/solving.h"
#include "support/studio.h"
#include "support/watch.h"

// Actors' indices; their object ids are 1 more.
enum {
    BOSS,
    EXIT,
    DOOR,
    SECOND_PHASE_GATE,
};

enum {
    DECK = 256,
    WELL = 200,
    LEDGE = DECK - 96,
    MINUTE = 60 * TICKS_PER_SECOND,
    FAIR_WARNING_TICKS = 30,
};

static const char *const bosses[] = {"captain", "admiral"};

#define EACH_BOSS for (int boss = 0; boss < COUNT_OF(bosses); boss++)

static Stage *arena(int boss, bool mirrored)
{
    Stage *stage = stage_create_under(
        RULES_NEWEST,
        ROWS("", "", "", "", "", "", "", "", "", "", "                                    ----", "",
             "", "", "", "     @", "########################################"),
        mirrored);
    stage_add(stage, bosses[boss], 440, DECK, "target=2 fight=3 phase2=4 range=640");
    stage_add(stage, "exit", 600, DECK, "needs=1");
    stage_add_box(stage, "gate", 32, 0, 16, DECK, "invert=true speed=2000");
    stage_add_box(stage, "gate", 0, 0, 16, 16, "");
    stage_add_box(stage, "rain", WELL - 16, 0, 32, 16, "rate=1");
    for (int x = 216; x <= 456; x += 120) {
        stage_add(stage, "ring", x, 112, "");
    }
    stage_start(stage);
    return stage;
}

static void skip_to_phase(Stage *stage, int phase)
{
    stage_actor(stage, BOSS)->stays_on = phase - 1;
    stage_tick(stage, BUTTON_RESTART);
}

static int toward_boss(const Stage *stage)
{
    return stage_distance(stage, BOSS) > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
}

static int mash(const Stage *stage)
{
    return stage->world->tick % 6 < 3 ? BUTTON_ATTACK : 0;
}

static int chase_and_mash(Stage *stage)
{
    return toward_boss(stage) | mash(stage);
}

static int hop_and_mash(Stage *stage)
{
    return chase_and_mash(stage) | (stage->world->tick % 40 < 30 ? BUTTON_JUMP : 0);
}

static int shoot(Stage *stage)
{
    stage->hero->shots = HERO_MAX_SHOTS;
    stage->hero->facing = int_sign(stage_distance(stage, BOSS)) | 1;
    return mash(stage) ? BUTTON_FIRE : 0;
}

// With a bottle that never runs out.
static int rain_and_mash(Stage *stage)
{
    stage->hero->bottle = BOTTLE_FULL;
    return chase_and_mash(stage) | (stage->world->tick % 120 < 4 ? BUTTON_THROW : 0);
}

static int slide_and_mash(Stage *stage)
{
    bool slides = !stage_report(stage, BOSS).is_open && stage->world->tick % 40 < 28;
    return rain_and_mash(stage) | (slides ? BUTTON_DOWN : 0);
}

static int swing_and_mash(Stage *stage)
{
    int beat = stage->world->tick % 150;
    return chase_and_mash(stage) | (beat < 90 ? BUTTON_HOOK : 0) | (beat < 20 ? BUTTON_JUMP : 0) |
           (beat < 50 ? BUTTON_UP : 0);
}

typedef int Strategy(Stage *stage);

// Plays for three minutes, over as many lives as that takes, and returns the health left to him.
static int health_after(int boss, Strategy *strategy)
{
    Stage *stage = arena(boss, false);
    for (int tick = 0; tick < 3 * MINUTE; tick++) {
        stage_tick(stage, strategy(stage));
    }
    int health = stage_report(stage, BOSS).health;
    assert_true(stage->world->progress.deaths > 0 || stage->world->won);
    stage_destroy(stage);
    return health;
}

TEST(no_mashing_shooting_or_single_trick_beats_him_however_many_hits_it_takes)
{
    Strategy *const strategies[] = {chase_and_mash, hop_and_mash,   shoot,
                                    rain_and_mash,  slide_and_mash, swing_and_mash};
    EACH_BOSS
    {
        for (int i = 0; i < COUNT_OF(strategies); i++) {
            int health = health_after(boss, strategies[i]);
            assert_true(health >= (strategies[i] == shoot ? 9 : 4));
        }
    }
}

TEST(there_is_nowhere_to_stand_in_any_phase)
{
    static const int places[][2] = {{80, DECK},  {WELL, DECK}, {340, DECK},
                                    {634, DECK}, {620, LEDGE}, {336, 150}};
    EACH_BOSS
    {
        for (int trial = 0; trial < 3 * COUNT_OF(places); trial++) {
            const int *place = places[trial / 3];
            Stage *stage = arena(boss, trial % 2);
            skip_to_phase(stage, 1 + trial % 3);
            stage_run(stage, "2");
            for (int tick = 0; tick < MINUTE && stage->counts[EVENT_DEATH] == 0; tick++) {
                if (tick == 0 || stage->hero->invulnerable == 1) {
                    stage_warp(stage, place[0], place[1]);
                }
                stage_tick(stage, mash(stage) | (place[1] < LEDGE ? BUTTON_HOOK : 0));
            }
            if (stage->counts[EVENT_DEATH] == 0 || stage->counts[EVENT_STAGE] != 1) {
                fail_msg("the %s cannot beat a hero at %d,%d in phase %d", bosses[boss], place[0],
                         place[1], 1 + trial % 3);
            }
            stage_destroy(stage);
        }
    }
}

enum {
    SQUARE_SHIFT = FIXED_SHIFT + 2,
    COLUMNS = 160,
    LINES = 64,
};

// The latest run of ticks for which each square of 4 px lay in a drawn threat.
typedef struct {
    int since[COLUMNS][LINES], until[COLUMNS][LINES];
    int last_aim;
} Warned;

static void note_threats(Warned *warned, const Stage *stage)
{
    int now = stage->world->tick;
    for (int index = 0; index < stage->world->actor_count; index++) {
        ActorReport report = stage_report(stage, index);
        Box box = report.threat;
        warned->last_aim = report.is_aiming ? now : warned->last_aim;
        for (int x = int_max(box.x >> SQUARE_SHIFT, 0);
             box.w > 0 && x <= box_right(box) >> SQUARE_SHIFT && x < COLUMNS; x++) {
            for (int y = box.y >> SQUARE_SHIFT; y <= box_bottom(box) >> SQUARE_SHIFT && y < LINES;
                 y++) {
                warned->since[x][y] = warned->until[x][y] < now - 1 ? now : warned->since[x][y];
                warned->until[x][y] = now;
            }
        }
    }
}

static bool was_warned(const Warned *warned, const Stage *stage)
{
    int now = stage->world->tick;
    Box box = stage->hero->body.box;
    for (int x = box.x >> SQUARE_SHIFT; x <= box_right(box) >> SQUARE_SHIFT && x < COLUMNS; x++) {
        for (int y = box.y >> SQUARE_SHIFT; y <= box_bottom(box) >> SQUARE_SHIFT && y < LINES;
             y++) {
            if (warned->until[x][y] >= now - 1 && now - warned->since[x][y] >= FAIR_WARNING_TICKS) {
                return true;
            }
        }
    }
    for (int i = 0; i < stage->events.count; i++) {
        if (stage->events.items[i].type == EVENT_IMPACT) {
            return now - warned->last_aim < 3 * TICKS_PER_SECOND;
        }
    }
    return false;
}

TEST(every_blow_lands_where_a_threat_was_drawn_for_half_a_second)
{
    static Warned warned;
    EACH_BOSS
    {
        for (int phase = 1; phase <= 3; phase++) {
            Stage *stage = arena(boss, phase == 2);
            Rng rng = {(uint64_t)phase};
            int buttons = 0;
            warned = (Warned){0};
            skip_to_phase(stage, phase);
            for (int tick = 0; tick < 3 * MINUTE; tick++) {
                buttons = tick % 16
                              ? buttons
                              : (int)rng_next(&rng) & ~BUTTON_RESTART & ((1 << BUTTON_COUNT) - 1);
                stage->hero->hearts = HERO_HEARTS;
                stage_tick(stage, buttons);
                if (stage->hero->hearts < HERO_HEARTS && !was_warned(&warned, stage)) {
                    fail_msg("the %s hurt him unannounced, in \"%s\"", bosses[boss],
                             stage_state(stage, BOSS));
                }
                note_threats(&warned, stage);
            }
            assert_true(stage->counts[EVENT_HURT] >= 10);
            stage_destroy(stage);
        }
    }
}

TEST(a_person_wins_unhurt_and_is_attacked_before_every_wound)
{
    Studio *studio = studio_open("map\n@\n#\nend\n");
    EACH_BOSS
    {
        Stage *stage = arena(boss, false);
        Duellist player =
            duellist_create(stage->world, stage->level, BOSS, (Vec){PIXELS(WELL), PIXELS(DECK)}, 0);
        ActorReport report = stage_report(stage, BOSS);
        bool has_attacked = false;
        while (report.health > 0 && stage->world->tick < 5 * MINUTE) {
            int health = report.health;
            int shells = stage->counts[EVENT_WHISTLE];
            stage_tick(stage, duellist_choose(&player));
            report = stage_report(stage, BOSS);
            assert_true(report.health == health || (report.health == health - 1 && has_attacked));
            has_attacked = report.health == health &&
                           (has_attacked || report.threat.w > 0 || report.is_aiming ||
                            stage->counts[EVENT_WHISTLE] > shells);
            assert_non_null(sprites_find_in(studio->art.sprites, bosses[boss], report.clip));
        }
        assert_int_equal(report.health, 0);
        assert_int_equal(stage->counts[EVENT_HURT], 0);
        duellist_destroy(&player);
        stage_destroy(stage);
    }
    studio_close(studio);
}

TEST(he_powers_each_phase_and_starts_again_from_the_one_reached)
{
    EACH_BOSS
    {
        Stage *stage = arena(boss, false);
        assert_int_equal(stage_report(stage, BOSS).stage, 0);
        SolverOptions options = solving_options();
        options.max_nodes = 10 * NODE_BUDGET;
        Replay route = {0};
        Error error;
        assert_true(solver_solve(stage->level, options, &route, &error));

        const Actor *actors = stage->world->actors;
        World *midway = world_create();
        for (int tick = 0; tick < route.inputs.ticks; tick++) {
            stage_tick(stage, script_input_at(&route.inputs, tick).buttons);
            ActorReport report = stage_report(stage, BOSS);
            assert_int_equal(actors[DOOR].power, report.stage > 0);
            assert_int_equal(actors[SECOND_PHASE_GATE].power, report.stage == 2);
            assert_int_equal(actors[EXIT].power, report.health == 0);
            if (report.health == 5) {
                world_copy(midway, stage->world);
            }
        }
        assert_true(stage->world->won);
        assert_int_equal(stage->counts[EVENT_HURT], 0);

        world_copy(stage->world, midway);
        stage_tick(stage, BUTTON_RESTART);
        stage_run(stage, "2");
        assert_int_equal(stage_report(stage, BOSS).health, 6);
        assert_int_equal(actors[SECOND_PHASE_GATE].power, 1);
        free(midway);
        replay_free(&route);
        stage_destroy(stage);
    }
}

TEST(he_fights_whichever_of_a_crew_is_left)
{
    EACH_BOSS
    {
        Stage *stage = arena(boss, false);
        stage_set_crew(stage, MAX_HEROES);
        for (int i = 1; i < MAX_HEROES; i++) {
            stage->world->heroes[i].body.box.x += PIXELS(150) * i;
        }
        while (stage->world->progress.deaths < MAX_HEROES && stage->world->tick < 3 * MINUTE) {
            stage_tick(stage, 0);
        }
        assert_int_equal(stage->world->progress.deaths, MAX_HEROES);
        stage_destroy(stage);
    }
}

TEST(a_phase_cannot_be_linked_to_what_takes_no_power)
{
    Stage *stage = stage_yard(40, false);
    stage_add(stage, "captain", 400, YARD_FLOOR, "phase3=2");
    stage_add(stage, "coin", 100, YARD_FLOOR, "");
    Error error;
    assert_false(stage_try_start(stage, NULL, &error));
    assert_non_null(strstr(error.text, "\"phase3\" links to object 2 (coin)"));
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mashing_shooting_or_single_trick_beats_him_however_many_hits_it_takes),
        cmocka_unit_test(there_is_nowhere_to_stand_in_any_phase),
        cmocka_unit_test(every_blow_lands_where_a_threat_was_drawn_for_half_a_second),
        cmocka_unit_test(a_person_wins_unhurt_and_is_attacked_before_every_wound),
        cmocka_unit_test(he_powers_each_phase_and_starts_again_from_the_one_reached),
        cmocka_unit_test(he_fights_whichever_of_a_crew_is_left),
        cmocka_unit_test(a_phase_cannot_be_linked_to_what_takes_no_power),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
