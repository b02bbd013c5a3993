// Bubbles: what they say, in what order, and where they go.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/view/passage.h"
#include "squall/base/rng.h"
#include "squall/sim/talker.h"
#include "support/studio.h"

#define AIR "............................................................\n"

// The hero's feet are at 168, 256, and cells 0,15 to 59,15 are on the ground.
static Studio *open_beach(const char *statements)
{
    char text[8192];
    snprintf(
        text, sizeof text,
        "rules 2\ndressing 0\nmap\n" AIR AIR AIR AIR AIR AIR AIR AIR AIR AIR AIR AIR AIR AIR AIR
        "..........@................................................X\n"
        "############################################################\nend\n%s",
        statements);
    return studio_open(text);
}

static Dialogue *dialogue_of(const Studio *studio)
{
    return level_view_dialogue(studio->view);
}

// The object id of the talker whose bubble is up, or 0.
static int talking(const Studio *studio)
{
    int index = dialogue_talker(dialogue_of(studio));
    return index == NOBODY ? 0 : studio->level->placements[index].id;
}

static Rect hero_on_canvas(Studio *studio)
{
    studio_draw(studio);
    Quad box = lens_box(level_view_lens(studio->view), studio->world->heroes[0].body.box);
    return (Rect){(int)box.x, (int)box.y, (int)box.w, (int)box.h};
}

// All its letters, less the spaces, with stressed ones in brackets.
static Phrase set_in_pages(const Art *art, const char *text, int width, int *pages)
{
    static Passage passage;
    Phrase set = {""};
    PassageRest rest = {text, text + strlen(text), false};
    for (*pages = 0; rest.next < rest.end; ++*pages) {
        passage_set(&passage, &rest, (PassageFrame){art, .width = width, .rows = 3});
        assert_true(passage.width <= width && passage.height <= 40 && *pages < 1000);
        for (int i = 0; i < passage.count; i++) {
            const Letter *letter = &passage.letters[i];
            if (letter->text[0] != ' ') {
                text_append(set.text, sizeof set.text, letter->is_stressed ? "[%s]" : "%s",
                            letter->text);
            }
        }
    }
    return set;
}

TEST(pages_hold_every_letter_once_whatever_the_text)
{
    static const char *const pieces[] = {"a",  "word ", "é", "Stop. ",
                                         "  ", "%s",    "—", "WWWWWWWWWWWW"};
    Studio *studio = open_beach("");
    Rng rng = {1};
    int most = 0;
    for (int round = 0; round < 200; round++) {
        char text[PHRASE_SIZE] = "";
        char bare[PHRASE_SIZE] = "";
        for (int count = rng_range(&rng, 1, 80); count > 0; count--) {
            const char *piece = pieces[rng_range(&rng, 0, COUNT_OF(pieces) - 1)];
            text_append(text, sizeof text, "%s", piece);
            text_append(bare, sizeof bare, "%.*s", (int)strcspn(piece, " "), piece);
        }
        int pages;
        assert_string_equal(set_in_pages(&studio->art, text, rng_range(&rng, 20, 300), &pages).text,
                            bare);
        most = int_max(most, pages);
    }
    assert_true(most > 10);
    studio_close(studio);
}

TEST(stars_stress_words_but_leave_sums_alone)
{
    Studio *studio = open_beach("");
    int pages;
    assert_string_equal(set_in_pages(&studio->art, "So *we t*.", 200, &pages).text, "So[w][e][t].");
    assert_string_equal(set_in_pages(&studio->art, "2 * 3 * 4 *x {", 200, &pages).text, "2*3*4*x{");
    studio_close(studio);
}

TEST(talkers_take_turns_and_each_ends_by_itself)
{
    Studio *studio = open_beach("actor talker 14,15 id=1 who=kit near=40 text=Second\n"
                                "actor talker 10,15 id=2 who=biscuit near=40\n> One.\n> Two.\n");
    studio_run(studio, BUTTON_RIGHT, 30);
    int order[3] = {0};
    int turns = 0;
    for (int tick = 0, last = 0; tick < 600; tick++, studio_run(studio, 0, 1)) {
        if (talking(studio) != last) {
            assert_true(turns < COUNT_OF(order));
            order[turns++] = last = talking(studio);
        }
    }
    assert_memory_equal(order, ((int[]){2, 1, 0}), sizeof order);
    assert_int_equal(talking(studio), 0);
    studio_close(studio);
}

TEST(use_asks_and_then_moves_on_and_walking_away_ends_it)
{
    Studio *studio =
        open_beach("actor talker 11,15 id=1 who=tolly\n> One moment.\n> Two moments.\n");
    for (int press = 0; press < 5; press++) { // to ask, and then twice for each line
        studio_run(studio, BUTTON_USE, 1);
        studio_run(studio, 0, 8);
        assert_int_equal(talking(studio), press < 4);
    }
    studio_run(studio, BUTTON_USE, 1);
    assert_int_equal(talking(studio), 1);
    studio_run(studio, BUTTON_RIGHT, 75);
    assert_int_equal(talking(studio), 0);
    studio_close(studio);
}

TEST(gossip_breaks_off_when_a_guard_is_disturbed)
{
    Studio *studio =
        open_beach("actor guard 18,15 facing=right patrol=0 label=sentry\n"
                   "actor talker 18,10 id=1 speaker=sentry\n> One.\n> Two.\n> Three.\n");
    studio_run(studio, 0, 60);
    assert_int_equal(talking(studio), 1);
    studio_run(studio, BUTTON_RIGHT, 40);
    assert_int_equal(talking(studio), 0);
    studio_close(studio);
}

TEST(a_bubble_keeps_clear_of_the_hero_and_of_threats)
{
    static const char *const speakers[] = {"kit", "biscuit", "tolly"};
    for (int i = 0; i < COUNT_OF(speakers); i++) {
        Phrase statements = phrase_format(
            "actor gull 11,12 patrol=0 dives=false\nactor talker 11,15 who=%s near=40\n"
            "> This line is long enough to fill two whole rows of a bubble.\n",
            speakers[i]);
        Studio *studio = open_beach(statements.text);
        studio_run(studio, 0, 80);
        Rect bubble = dialogue_click_area(dialogue_of(studio));
        assert_true(rect_is_empty(rect_intersection(bubble, hero_on_canvas(studio))));
        Quad gull = lens_box(level_view_lens(studio->view), studio->world->actors[0].body.box);
        assert_true(rect_is_empty(
            rect_intersection(bubble, (Rect){(int)gull.x, (int)gull.y, (int)gull.w, (int)gull.h})));
        assert_true(count_color(&studio->image, bubble, COLOR_WHITE) > bubble.w * bubble.h / 2);
        studio_close(studio);
    }
}

TEST(a_speaker_out_of_sight_is_shown_at_his_side_of_the_screen)
{
    Studio *studio = open_beach("actor talker 55,15 who=tolly invert=true text=Coo-ee!\n");
    studio_run(studio, 0, 40);
    studio_draw(studio);
    Rect bubble = dialogue_click_area(dialogue_of(studio));
    assert_between(bubble.x + bubble.w, 630, 640);
    const Color her_skin = {167, 101, 63, 255};
    assert_true(count_color(&studio->image, bubble, her_skin) > 200);
    studio_close(studio);
}

TEST(going_back_in_time_unsays_what_came_later)
{
    Studio *studio = open_beach("actor talker 16,15 id=1 who=kit near=40 text=Hm.\n");
    World *before = world_create();
    World *during = world_create();
    world_copy(before, studio->world);
    studio_run(studio, BUTTON_RIGHT, 40);
    world_copy(during, studio->world);
    studio_run(studio, 0, 200);
    assert_int_equal(talking(studio), 0);

    for (int i = 0; i < 2; i++) {
        world_copy(studio->world, i == 0 ? during : before);
        level_view_reset(studio->view, studio->world);
        studio_run(studio, 0, 1);
        assert_int_equal(talking(studio), i == 0);
    }
    studio_run(studio, BUTTON_RIGHT, 40);
    assert_int_equal(talking(studio), 1);
    free(before);
    free(during);
    studio_close(studio);
}

TEST(with_dialogue_off_only_those_who_are_asked_speak)
{
    Studio *studio = open_beach("actor talker 10,15 id=1 who=kit near=40 scene=true text=Hm.\n"
                                "actor talker 11,15 id=2 who=tolly text=Yes?\n");
    level_view_options(studio->view)->dialogue = DIALOGUE_NONE;
    studio_run(studio, 0, 5);
    assert_int_equal(talking(studio), 0);
    studio_run(studio, BUTTON_USE, 1);
    assert_int_equal(talking(studio), 2);
    studio_close(studio);
}

TEST(a_scene_waits_for_him_to_land)
{
    Studio *studio = open_beach("actor trigger 12,8 1x8 target=nan\n"
                                "actor talker 20,15 label=nan who=tolly scene=true text=Oi.\n");
    studio_run(studio, BUTTON_RIGHT | BUTTON_JUMP, 22);
    assert_true(studio->world->actors[talkers_in(studio->level).items[0]].stays_on);
    assert_false(studio->world->heroes[0].body.grounded);
    while (!studio->world->heroes[0].body.grounded) {
        assert_false(dialogue_holds_play(dialogue_of(studio)));
        studio_run(studio, 0, 1);
    }
    assert_true(dialogue_holds_play(dialogue_of(studio)));
    studio_close(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_hold_every_letter_once_whatever_the_text),
        cmocka_unit_test(stars_stress_words_but_leave_sums_alone),
        cmocka_unit_test(talkers_take_turns_and_each_ends_by_itself),
        cmocka_unit_test(use_asks_and_then_moves_on_and_walking_away_ends_it),
        cmocka_unit_test(gossip_breaks_off_when_a_guard_is_disturbed),
        cmocka_unit_test(a_bubble_keeps_clear_of_the_hero_and_of_threats),
        cmocka_unit_test(a_speaker_out_of_sight_is_shown_at_his_side_of_the_screen),
        cmocka_unit_test(going_back_in_time_unsays_what_came_later),
        cmocka_unit_test(with_dialogue_off_only_those_who_are_asked_speak),
        cmocka_unit_test(a_scene_waits_for_him_to_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
