// Shells: whom they catch, who outruns them, and what they break.
#include "squall/view/palette.h"
#include "support/auditing.h"
#include "support/studio.h"
#include "support/watch.h"

static Stage *range(bool mirrored, const char *properties)
{
    Stage *stage = stage_yard(40, mirrored);
    stage_add_box(stage, "bombard", 0, 0, YARD_WIDTH, YARD_FLOOR, properties);
    return stage;
}

MIRRORED_TEST(a_dawdler_is_hit_where_he_was_warned_but_not_as_he_respawns)
{
    Stage *stage = range(mirrored, "");
    assert_int_equal(stage_until(stage, 0, EVENT_WHISTLE, 400), 180);
    Box threat = stage_report(stage, stage->level->placement_count).threat;
    assert_true(box_overlaps(threat, stage->hero->body.box));
    assert_int_equal(stage_until(stage, 0, EVENT_HURT, 400), 54);
    stage_destroy(stage);
}

MIRRORED_TEST(a_plain_run_is_hit_and_a_wet_slide_outruns_it)
{
    for (int slides = 0; slides <= 1; slides++) {
        Stage *stage = range(mirrored, "salvo=3");
        stage_add_box(stage, "rain", 0, 0, YARD_WIDTH, 16, "");
        stage_run(stage, slides ? "8 right\n280 right down" : "288 right");
        assert_true(stage->counts[EVENT_BLAST] >= 6);
        assert_int_equal(stage->counts[EVENT_HURT] > 0, !slides);
        stage_destroy(stage);
    }
}

TEST(a_roof_takes_the_shell_and_a_plank_takes_only_one)
{
    for (int is_rotten = 0; is_rotten <= 1; is_rotten++) {
        Stage *stage = range(false, "");
        stage_add_box(stage, is_rotten ? "plank" : "platform", 8, YARD_FLOOR - 64, 64, 8,
                      is_rotten ? "returns=0" : "");
        stage_until(stage, 0, EVENT_BLAST, 400);
        assert_int_equal(stage->counts[EVENT_CRUMBLE], is_rotten);
        assert_int_equal(stage->counts[EVENT_NOISE] > 0, true);
        assert_int_equal(stage->counts[EVENT_HURT], 0);
        stage_until(stage, 0, EVENT_BLAST, 400);
        assert_int_equal(stage->counts[EVENT_HURT], is_rotten);
        stage_destroy(stage);
    }
}

TEST(a_set_piece_waits_for_its_switch_and_hits_each_spot_once)
{
    Studio *studio = studio_open("rules 2\nmap\n"
                                 "....................\n"
                                 "....................\n"
                                 "....................\n"
                                 "@l......b.......b...\n"
                                 "####################\nend\n"
                                 "key l lever target=guns\nkey b barrel returns=0\n"
                                 "path spots 8.5,1 16.5,1\n"
                                 "actor bombard 4,0 16x4 label=guns spots=spots period=20\n");
    int counts[EVENT_TYPE_COUNT] = {0};
    for (int tick = 0; tick < 700; tick++) {
        assert_true(tick > 300 || counts[EVENT_WHISTLE] == 0);
        studio_run(studio, tick == 300 ? BUTTON_ATTACK : 0, 1);
        for (int i = 0; i < studio->events.count; i++) {
            counts[studio->events.items[i].type]++;
        }
    }
    assert_int_equal(counts[EVENT_BLAST], 2);
    assert_int_equal(counts[EVENT_SMASH], 2);
    studio_close(studio);
}

TEST(the_whole_of_a_coming_blast_is_drawn)
{
    Studio *studio = studio_open("rules 2\nroom 40x20\nland ground 0,16 40,16\nactor player 20,15\n"
                                 "actor bombard 0,0 40x20\n");
    while (studio->world->actor_count == studio->level->placement_count) {
        studio_run(studio, 0, 1);
    }
    studio_draw(studio);
    Box threat =
        actor_describe(studio->world, studio->level, studio->level->placement_count).threat;
    Quad area = lens_box(level_view_lens(studio->view), threat);
    for (int side = 0; side <= 1; side++) {
        Rect corner = {(int)area.x + side * (int)area.w - 2, (int)area.y - 2, 4, 4};
        assert_true(count_color(&studio->image, corner, COLOR_FLAME) > 0);
    }
    studio_close(studio);
}

TEST(the_solver_crosses_unhurt_and_the_audit_is_content)
{
    Stage *stage = range(false, "period=50");
    stage_add(stage, "checkpoint", 600, YARD_FLOOR, "");
    stage_add(stage, "exit", 1240, YARD_FLOOR, "");
    Audit audit = auditing_run(stage, auditing_options());
    assert_int_equal(audit.finding_count, 0);
    audit_free(&audit);
    solving_win_by(stage, EVENT_BLAST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dawdler_is_hit_where_he_was_warned_but_not_as_he_respawns),
        cmocka_unit_test(a_plain_run_is_hit_and_a_wet_slide_outruns_it),
        cmocka_unit_test(a_roof_takes_the_shell_and_a_plank_takes_only_one),
        cmocka_unit_test(a_set_piece_waits_for_its_switch_and_hits_each_spot_once),
        cmocka_unit_test(the_whole_of_a_coming_blast_is_drawn),
        cmocka_unit_test(the_solver_crosses_unhurt_and_the_audit_is_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
