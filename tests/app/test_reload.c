// Working with Tiled beside the running game: saving a level's files, and dropping one on it.
#include <string.h>
#include <unistd.h>

#include "support/maps.h"
#include "support/rig.h"

#define EXIT_OBJECT "{'id':2,'type':'exit','x':88,'y':64}"

// Cells are 16 px, and each is the one pixel of tile.png.
static void save_tileset(Scratch *scratch, const char *surface)
{
    maps_write_text(scratch, "set.tsj",
                    scratch_format(scratch,
                                   "{'image':'tile.png','tilewidth':1,'tileheight':1,"
                                   "'tilerendersize':'grid','tiles':[{'id':0,'type':'solid',"
                                   "'properties':{'surface':'%s'}}]}",
                                   surface));
}

static const char *save_map(Scratch *scratch, const char *members, const char *layers)
{
    return maps_write(scratch, (MapText){.members = members,
                                         .tilesets = "{'firstgid':1,'source':'set.tsj'}",
                                         .layers = layers,
                                         .objects = PLAYER_OBJECT "," EXIT_OBJECT});
}

static const char *save_level(Scratch *scratch)
{
    maps_write_image(scratch, "tile.png", "G");
    save_tileset(scratch, "stone");
    return save_map(scratch, "", maps_layer(scratch, "", FLOOR_ROWS));
}

// With the hero a little way from the start.
static App *start_playing(Scratch *scratch)
{
    App *app = rig_open(scratch, SCREEN_PLAY, save_level(scratch));
    rig_execute(app, "warp 34 40");
    return app;
}

static const Session *session_of(const App *app)
{
    const OpenScreen *top = app_top_screen(app);
    return top->screen->session(top->state);
}

static void wait_a_second(App *app)
{
    rig_ticks(app, TICKS_PER_SECOND);
}

static void assert_feet(const App *app, int x, int y)
{
    Vec feet = box_feet(session_of(app)->world->heroes[0].body.box);
    assert_int_equal(feet.x, PIXELS(x));
    assert_int_equal(feet.y, PIXELS(y));
}

// Whether much of the window is the pure colour that the tiles have been given.
static bool window_shows(Scratch *scratch, App *app, Color colour)
{
    Image image = rig_screenshot(scratch, app);
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        count += memcmp(&image.pixels[i], &colour, sizeof colour) == 0;
    }
    image_free(&image);
    return count >= CELL_PIXELS * CELL_PIXELS;
}

static const char *error_on_screen(const App *app)
{
    for (int i = app->messages.toasts.count - 1; i >= 0; i--) {
        if (app->messages.toasts.items[i].is_error) {
            return app->messages.toasts.items[i].text;
        }
    }
    return "";
}

SCRATCH_TEST(saving_any_file_reloads_within_a_second_and_keeps_the_heros_place)
{
    App *app = start_playing(scratch);

    save_map(scratch, "", maps_layer(scratch, "", "1.....|......|......|......|111111"));
    wait_a_second(app);
    assert_contains(maps_marks(scratch, session_of(app)->level), "#.....|");
    assert_feet(app, 40, 64);

    save_tileset(scratch, "wood");
    wait_a_second(app);
    const Session *session = session_of(app);
    assert_int_equal(grid_surface_under(&session->level->grid, session->world->heroes[0].body.box),
                     SURFACE_WOOD);

    maps_write_image(scratch, "tile.png", "BB");
    wait_a_second(app);
    assert_true(window_shows(scratch, app, (Color){0, 0, 255, 255}));
    assert_feet(app, 40, 64);
    rig_close(app);
}

SCRATCH_TEST(he_is_lifted_out_of_new_ground_and_follows_a_map_that_grows)
{
    App *app = start_playing(scratch);

    save_map(scratch, "", maps_layer(scratch, "", "......|......|......|.1111.|111111"));
    wait_a_second(app);
    assert_feet(app, 40, 48);

    save_map(scratch, "'infinite':true,",
             "{'type':'tilelayer','chunks':[{'x':-2,'y':-1,'width':1,'height':1,'data':[1]},"
             "{'x':0,'y':3,'width':6,'height':2,'data':[0,1,1,1,1,0,1,1,1,1,1,1]}]}");
    wait_a_second(app);
    assert_feet(app, 40 + 2 * CELL_PIXELS, 48 + CELL_PIXELS);
    rig_close(app);
}

SCRATCH_TEST(a_half_written_file_does_not_disturb_play)
{
    static const char *const files[] = {MAP_NAME, "set.tsj", "tile.png"};
    const off_t part_written = 40;

    App *app = start_playing(scratch);
    for (int i = 0; i < COUNT_OF(files); i++) {
        int tick = session_of(app)->world->tick;
        assert_int_equal(truncate(scratch_path(scratch, files[i]), part_written), 0);
        wait_a_second(app);
        assert_contains(error_on_screen(app), files[i]);
        assert_between(session_of(app)->world->tick - tick, TICKS_PER_SECOND - 1,
                       TICKS_PER_SECOND + 1);
        assert_true(window_shows(scratch, app, (Color){0, 255, 0, 255}));

        save_level(scratch);
        wait_a_second(app);
        assert_string_equal(error_on_screen(app), "");
        assert_feet(app, 40, 64);
    }
    rig_close(app);
}

SCRATCH_TEST(a_dropped_map_opens_and_a_bad_one_leaves_the_game_running)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    rig_drop_file(app, save_level(scratch));
    assert_string_equal(rig_screen_name(app), "play");
    assert_string_equal(session_of(app)->name, "map");

    int tick = session_of(app)->world->tick;
    rig_drop_file(app, maps_write_text(scratch, "%n%s; quit.tmx", "<map/>"));
    assert_contains(error_on_screen(app), "%n%s; quit.tmx:1:1: \"tilewidth\" is missing");
    assert_true(app->is_running && session_of(app)->world->tick > tick);
    rig_close(app);
}

SCRATCH_TEST(a_levels_text_is_never_a_format_or_a_command)
{
    save_level(scratch);
    const char *path =
        save_map(scratch, "'properties':{'title':'%n%s; quit','music':'%n;\\nquit'},",
                 maps_layer(scratch, "", FLOOR_ROWS));
    App *app = rig_open(scratch, SCREEN_PLAY, path);
    wait_a_second(app);
    assert_contains(rig_last_line(app), "%n; quit");
    assert_true(app->is_running);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(saving_any_file_reloads_within_a_second_and_keeps_the_heros_place),
        scratch_unit_test(he_is_lifted_out_of_new_ground_and_follows_a_map_that_grows),
        scratch_unit_test(a_half_written_file_does_not_disturb_play),
        scratch_unit_test(a_dropped_map_opens_and_a_bad_one_leaves_the_game_running),
        scratch_unit_test(a_levels_text_is_never_a_format_or_a_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
