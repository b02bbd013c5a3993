#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/rng.h"
#include "squall/base/text.h"
#include "squall/platform/display.h"
#include "squall/view/camera.h"
#include "support/stage.h"
#include "support/studio.h"

enum {
    COLUMNS = 200,
    ROW_COUNT = 80,
    FRAMES_A_TICK = 3,
};

static const Point view = {VIEW_WIDTH, VIEW_HEIGHT};

// The hero starts on a high shelf that runs `shelf` columns from the left wall.
static Stage *cliff(int shelf)
{
    char cells[ROW_COUNT][COLUMNS + 1] = {{0}};
    const char *rows[ROW_COUNT + 1] = {NULL};
    for (int row = 0; row < ROW_COUNT; row++) {
        memset(cells[row], row == ROW_COUNT - 1 ? '#' : ' ', COLUMNS);
        rows[row] = cells[row];
    }
    memset(cells[20], '#', (size_t)shelf);
    cells[19][30] = '@';
    Stage *stage = stage_create(rows, false);
    stage_start(stage);
    return stage;
}

typedef struct {
    Stage *stage;
    Camera camera;
    float density;
    Point hero[FRAMES_A_TICK];   // his box's top left in each frame of the last tick
    Point origin[FRAMES_A_TICK]; // and the view's
} Film;

static Film film_start(Stage *stage, float density)
{
    Film film = {.stage = stage, .density = density};
    camera_cut(&film.camera, stage->world, stage->level, stage->hero, view);
    return film;
}

static void film_tick(Film *film, int buttons)
{
    const Box *box = &film->stage->hero->body.box;
    Point before = point_from_vec((Vec){box->x, box->y});
    stage_tick(film->stage, buttons);
    camera_tick(&film->camera, film->stage->world, film->stage->hero);
    for (int i = 0; i < FRAMES_A_TICK; i++) {
        float blend = (float)(i + 1) / FRAMES_A_TICK;
        film->hero[i] = point_between(before, point_from_vec((Vec){box->x, box->y}), blend);
        film->origin[i] = camera_lens(&film->camera, blend, film->hero[i], film->density).origin;
    }
}

static void assert_sight_range_shows(const Film *film, int frame)
{
    Point origin = film->origin[frame];
    Point centre = point_moved(film->hero[frame], pixels_from_fixed(HERO_WIDTH) / 2,
                               pixels_from_fixed(HERO_HEIGHT) / 2);
    assert_true(origin.x <= fmaxf(centre.x - CAMERA_SHOWS_ACROSS, 0));
    assert_true(origin.y <= fmaxf(centre.y - CAMERA_SHOWS_DOWN, 0));
    assert_true(origin.x + view.x >= fminf(centre.x + CAMERA_SHOWS_ACROSS, COLUMNS * CELL_PIXELS));
    assert_true(origin.y + view.y >= fminf(centre.y + CAMERA_SHOWS_DOWN, ROW_COUNT * CELL_PIXELS));
}

TEST(a_watchers_whole_range_always_shows_round_the_hero)
{
    const char *const speeds[] = {"150", "600", "3840"};
    const int moves[] = {BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_JUMP,
                         BUTTON_LEFT,  BUTTON_LEFT | BUTTON_JUMP,
                         BUTTON_UP,    BUTTON_DOWN,
                         BUTTON_RIGHT};
    Rng rng = {0};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        Stage *stage = cliff(40);
        stage_set(stage, "run_speed", speeds[i]);
        stage_set(stage, "max_fall", speeds[i]);
        Film film = film_start(stage, 1);
        for (int move = 0; move < 60; move++) {
            int buttons = moves[rng_range(&rng, 0, COUNT_OF(moves) - 1)];
            camera_shake(&film.camera, (float)rng_range(&rng, 0, 9));
            for (int ticks = rng_range(&rng, 5, 90); ticks > 0; ticks--) {
                film_tick(&film, buttons);
                for (int frame = 0; frame < FRAMES_A_TICK; frame++) {
                    assert_sight_range_shows(&film, frame);
                }
            }
        }
        assert_true(stage->hero->body.box.y > PIXELS(21 * CELL_PIXELS)); // he did take the fall
        stage_destroy(stage);
    }
}

TEST(neither_the_ground_nor_the_hero_trembles_in_a_run)
{
    const float densities[] = {1, 2, 1.564F};
    for (int i = 0; i < COUNT_OF(densities); i++) {
        Stage *stage = cliff(COLUMNS);
        Film film = film_start(stage, densities[i]);
        Point last = {0};
        int last_gap = 0;
        for (int tick = 0; tick < 500; tick++) {
            film_tick(&film, tick < 400 ? BUTTON_RIGHT : 0);
            for (int frame = 0; frame < FRAMES_A_TICK; frame++) {
                Point origin = film.origin[frame];
                assert_true(origin.x >= last.x && (tick == 0 || origin.y == last.y));
                int gap = (int)floorf(film.hero[frame].x * film.density + 0.5F) -
                          (int)lroundf(origin.x * film.density);
                if (tick > 150 && tick < 400) {
                    assert_int_equal(gap, last_gap);
                }
                last = origin;
                last_gap = gap;
            }
        }
        stage_destroy(stage);
    }
}

TEST(it_looks_ahead_comes_to_a_dead_stop_and_ignores_a_jump)
{
    Stage *stage = cliff(COLUMNS);
    Film film = film_start(stage, 2);
    for (int tick = 0; tick < 240; tick++) {
        film_tick(&film, tick < 120 ? BUTTON_RIGHT : 0);
    }
    Point rest = film.origin[0];
    assert_true(rest.x + view.x / 2 > film.hero[0].x + 40);
    for (int tick = 0; tick < 90; tick++) {
        film_tick(&film, BUTTON_JUMP);
        assert_true(film.origin[0].x == rest.x && film.origin[0].y == rest.y);
    }
    assert_int_equal(stage->counts[EVENT_JUMP], 1);
    stage_destroy(stage);
}

// Open air, with a long slope under rain from the top left corner if `is_hill`.
static Studio *open_country(bool is_hill, const char *statements)
{
    TextBuilder text = {0};
    text_add(&text, "rules 2\ndressing 0\nmap\n");
    for (int row = 0; row < ROW_COUNT; row++) {
        char cells[COLUMNS + 1] = {0};
        int ground = is_hill ? int_clamp(row + 30, 0, COLUMNS) : 0;
        memset(cells, row >= ROW_COUNT - 20 ? '#' : '.', COLUMNS);
        if (is_hill && row >= 10 && row < ROW_COUNT - 20) {
            memset(cells, '#', (size_t)ground);
            cells[ground] = '\\';
        }
        cells[34] = row == (is_hill ? 9 : 38) ? '@' : cells[34];
        text_add_format(&text, "%s\n", cells);
    }
    text_add_format(&text, "end\n%s\n", statements);
    Studio *studio = studio_open(text.text);
    free(text.text);
    return studio;
}

// Holds buttons for a tick, and gives how far the view's centre then is from the hero's.
static Point lead_after(Studio *studio, Camera *camera, int buttons)
{
    const Hero *hero = &studio->world->heroes[0];
    world_step(studio->world, studio->level, (Input){.buttons = buttons}, NULL);
    camera_tick(camera, studio->world, hero);
    Point centre = point_from_vec(box_centre(hero->body.box));
    Point lead = {camera->centre.x - centre.x, camera->centre.y - centre.y};
    assert_true(fabsf(lead.x) <= view.x / 2 - CAMERA_SHOWS_ACROSS);
    assert_true(fabsf(lead.y) <= view.y / 2 - CAMERA_SHOWS_DOWN);
    return lead;
}

TEST(it_looks_far_ahead_of_a_slide_and_down_the_hill)
{
    Studio *studio = open_country(true, "actor rain 30,0 170x1");
    const Hero *hero = &studio->world->heroes[0];
    Camera camera;
    camera_cut(&camera, studio->world, studio->level, hero, view);
    for (int tick = 0; tick < 260; tick++) {
        Point lead = lead_after(studio, &camera, BUTTON_RIGHT | (tick > 20 ? BUTTON_DOWN : 0));
        if (tick == 140) {
            assert_true(lead.x > 75 && lead.y > 30);
        } else if (tick > 240) {
            assert_true(hero->body.velocity.x > PIXELS_PER_SECOND(400) && lead.x > 75);
        }
    }
    studio_close(studio);
}

TEST(it_steadies_a_swing_and_never_jerks_at_the_turn)
{
    Studio *studio = open_country(false, "actor ring 41,36");
    const Hero *hero = &studio->world->heroes[0];
    Camera camera;
    camera_cut(&camera, studio->world, studio->level, hero, view);
    Point pace = {0};
    float fastest_view = 0;
    float fastest_hero = 0;
    for (int tick = 0; tick < 600; tick++) {
        lead_after(studio, &camera,
                   BUTTON_HOOK | (hero->body.velocity.x < 0 ? BUTTON_LEFT : BUTTON_RIGHT));
        Point step = {camera.centre.x - camera.previous.x, camera.centre.y - camera.previous.y};
        assert_true(hero_is_roped(hero));
        bool is_turning = tick > 10 && int_abs(hero->body.velocity.x) < FIXED_ONE;
        assert_true(hypotf(step.x - pace.x, step.y - pace.y) < (is_turning ? 0.35F : 0.75F));
        pace = step;
        fastest_view = tick > 2 * TICKS_PER_SECOND ? fmaxf(fastest_view, fabsf(step.x)) : 0;
        fastest_hero = fmaxf(fastest_hero, fabsf(pixels_from_fixed(hero->body.velocity.x)));
    }
    assert_true(fastest_hero > 6 && fastest_view < fastest_hero / 2);
    studio_close(studio);
}

// How far the view sinks while these buttons are held for a second and a half.
static float view_drop(int buttons)
{
    Stage *stage = cliff(COLUMNS);
    Film film = film_start(stage, 2);
    film_tick(&film, 0);
    float before = film.origin[0].y;
    for (int tick = 0; tick < 90; tick++) {
        film_tick(&film, buttons);
    }
    stage_destroy(stage);
    return film.origin[0].y - before;
}

TEST(it_peers_up_and_down_only_while_he_stands_still)
{
    assert_true(view_drop(BUTTON_DOWN) > 40);
    assert_true(view_drop(BUTTON_UP) < -10);
    assert_true(view_drop(BUTTON_UP | BUTTON_RIGHT) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_watchers_whole_range_always_shows_round_the_hero),
        cmocka_unit_test(neither_the_ground_nor_the_hero_trembles_in_a_run),
        cmocka_unit_test(it_looks_ahead_comes_to_a_dead_stop_and_ignores_a_jump),
        cmocka_unit_test(it_looks_far_ahead_of_a_slide_and_down_the_hill),
        cmocka_unit_test(it_steadies_a_swing_and_never_jerks_at_the_turn),
        cmocka_unit_test(it_peers_up_and_down_only_while_he_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
