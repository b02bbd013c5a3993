// Baked layers, through both backends. With the dummy video driver the GPU backend runs on SDL's
// software renderer, at the window's own resolution.
#include <SDL.h>

#include "squall/platform/display.h"
#include "squall/view/scenery.h"
#include "support/maps.h"
#include "support/studio.h"

enum {
    PAGE_SIDE = 512,
    BLOCK_PIXELS = 32 * 32,
};

static const Color gap = {255, 0, 255, 255}; // in none of the art
static const Rect whole_view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};
static const Renderer renderers[] = {RENDERER_SOFTWARE, RENDERER_GPU};

// Too large for one texture.
static Map *solid_rock(int columns)
{
    Sketch *sketch = sketch_create("cove", columns, 64);
    sketch->dressing = 0;
    sketch_fill(sketch, (Rect){0, 0, columns, 64}, MATERIAL_GROUND);
    return studio_map(sketch);
}

// With swaying palms, and water in front of the actors.
static Map *beach(void)
{
    Sketch *sketch = sketch_create("cove", 60, 23);
    sketch_fill(sketch, (Rect){0, 17, 60, 6}, MATERIAL_GROUND);
    sketch_fill(sketch, (Rect){20, 17, 10, 4}, MATERIAL_WATER);
    sketch_add_prop(sketch, "palm", 10, 16);
    return studio_map(sketch);
}

static void draw_scenery(Scenery *scenery, Canvas *canvas, Point origin, int milliseconds)
{
    draw_clear(canvas, gap);
    scenery_draw(scenery, canvas, (Lens){origin, 1}, SCENERY_BEHIND, milliseconds);
    scenery_draw(scenery, canvas, (Lens){origin, 1}, SCENERY_IN_FRONT, milliseconds);
}

static Image picture_of(Scenery *scenery, Point origin, int milliseconds)
{
    Image image = image_create(VIEW_WIDTH, VIEW_HEIGHT);
    Canvas *canvas = canvas_create(&image);
    draw_scenery(scenery, canvas, origin, milliseconds);
    canvas_destroy(canvas);
    return image;
}

// Draws until the margin round the view is baked too.
static void bake_margin(Scenery *scenery, Point origin)
{
    for (int frame = 0; frame < 12; frame++) {
        Image image = picture_of(scenery, origin, 0);
        image_free(&image);
    }
}

// Frees both.
static int differences_between(Image a, Image b)
{
    int count = count_differences(&a, &b, (Rect){0, 0, a.width, a.height});
    image_free(&a);
    image_free(&b);
    return count;
}

static Display *open_display(int width, int height, Renderer renderer)
{
    Error error;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Display *display = display_open(
        (DisplayOptions){.width = width, .height = height, .renderer = renderer}, &error);
    assert_non_null(display);
    assert_int_equal(display_uses_gpu(display), renderer == RENDERER_GPU);
    return display;
}

static Image capture(Display *display, Scenery *scenery, Point origin)
{
    Error error;
    Image image;
    draw_scenery(scenery, display_begin(display), origin, 0);
    assert_true(display_capture(display, &image, &error));
    display_present(display);
    return image;
}

TEST(an_ordinary_level_takes_one_copy_behind_and_one_in_front)
{
    Map *map = beach();
    Scenery *scenery = scenery_create(map, NULL);
    Image image = image_create(VIEW_WIDTH, VIEW_HEIGHT);
    Canvas *canvas = canvas_create(&image);
    draw_scenery(scenery, canvas, (Point){100, 8}, 0);
    assert_int_equal(canvas_draw_calls(canvas), 1 + 2);
    assert_int_equal(scenery_stats(scenery).textures, 2);
    scenery_destroy(scenery);
    canvas_destroy(canvas);
    image_free(&image);
    map_destroy(map);
}

TEST(baked_tiles_are_the_same_pixels_as_one_copy_a_tile)
{
    Map *map = beach();
    Scenery *baked = scenery_create(map, NULL);
    Scenery *tiled = scenery_create(map, NULL);
    scenery_set_tile_by_tile(tiled, true);
    for (int step = 0; step < 4; step++) {
        Point origin = point_at(step * 37, 8 - step * 5);
        assert_int_equal(differences_between(picture_of(baked, origin, step * 450),
                                             picture_of(tiled, origin, step * 450)),
                         0);
    }
    Point origin = {0, 8};
    assert_true(differences_between(picture_of(baked, origin, 0), picture_of(baked, origin, 450)) >
                0);
    scenery_destroy(baked);
    scenery_destroy(tiled);
    map_destroy(map);
}

TEST(an_animation_is_baked_again_wherever_it_shows_and_nowhere_else)
{
    enum {
        PALM_BLOCKS = 5 * 5 // 7 by 8 cells
    };
    Sketch *sketch = sketch_create("cove", 40, 23);
    sketch->dressing = 0;
    sketch_fill(sketch, (Rect){0, 17, 40, 6}, MATERIAL_GROUND);
    sketch_add_prop(sketch, "palm", 20, 16);
    Map *map = studio_map(sketch);
    Scenery *kept = scenery_create(map, NULL);
    const Point origin = {0, 0};
    bake_margin(kept, origin);
    assert_true(differences_between(picture_of(kept, origin, 0), picture_of(kept, origin, 500)) >
                0);

    for (int milliseconds = 700; milliseconds < 1700; milliseconds += 250) {
        Scenery *fresh = scenery_create(map, NULL);
        long before = scenery_stats(kept).baked_pixels;
        assert_int_equal(differences_between(picture_of(kept, origin, milliseconds),
                                             picture_of(fresh, origin, milliseconds)),
                         0);
        assert_in_range(scenery_stats(kept).baked_pixels - before, 0, PALM_BLOCKS * BLOCK_PIXELS);
        scenery_destroy(fresh);
    }
    scenery_destroy(kept);
    map_destroy(map);
}

TEST(both_backends_draw_the_same_scenery)
{
    Map *map = beach();
    Image pictures[COUNT_OF(renderers)];
    for (int i = 0; i < COUNT_OF(renderers); i++) {
        Display *display = open_display(2 * VIEW_WIDTH, 2 * VIEW_HEIGHT, renderers[i]);
        Scenery *scenery = scenery_create(map, NULL);
        pictures[i] = capture(display, scenery, (Point){37, 3});
        scenery_destroy(scenery);
        display_close(display);
    }
    // Renderers round a blend in their own ways.
    for (int i = 0; i < pictures[0].width * pictures[0].height; i++) {
        assert_between(pictures[0].pixels[i].green - pictures[1].pixels[i].green, -2, 2);
    }
    image_free(&pictures[0]);
    image_free(&pictures[1]);
    map_destroy(map);
}

TEST(a_large_level_is_paged_in_bounded_memory_and_without_a_hitch)
{
    const int stride = 12; // px a frame: several times as fast as the hero runs
    Map *map = solid_rock(300);
    Scenery *scenery = scenery_create(map, NULL);
    Image image = image_create(VIEW_WIDTH, VIEW_HEIGHT);
    Canvas *canvas = canvas_create(&image);
    long baked = 0;
    for (int x = 0; x < 6 * PAGE_SIDE; x += stride) {
        scenery_draw(scenery, canvas, (Lens){point_at(x, 300), 1}, SCENERY_BEHIND, 0);
        SceneryStats stats = scenery_stats(scenery);
        assert_between(stats.textures, 2, 6);
        assert_between((int64_t)stats.bytes, 0, 6 * MEBIBYTE);
        if (x > 0) {
            assert_between(stats.baked_pixels - baked, 0, 32 * BLOCK_PIXELS);
        }
        baked = stats.baked_pixels;
    }

    // A page that was given up for another comes back as it was.
    Scenery *fresh = scenery_create(map, NULL);
    Point start = {200, 300};
    assert_int_equal(
        differences_between(picture_of(scenery, start, 0), picture_of(fresh, start, 0)), 0);
    scenery_destroy(fresh);
    scenery_destroy(scenery);
    canvas_destroy(canvas);
    image_free(&image);
    map_destroy(map);
}

TEST(no_line_shows_between_tiles_or_pages_at_awkward_window_sizes)
{
    const Rect windows[] = {{.w = 1366, .h = 768}, {.w = 1001, .h = 701}};
    Map *map = solid_rock(300);
    for (int i = 0; i < COUNT_OF(windows) * COUNT_OF(renderers); i++) {
        Rect window = windows[i / COUNT_OF(renderers)];
        Display *display = open_display(window.w, window.h, renderers[i % COUNT_OF(renderers)]);
        Scenery *scenery = scenery_create(map, NULL);
        for (int step = 0; step < 4; step++) {
            Image image = capture(display, scenery,
                                  (Point){200 + (float)step * 1.37F, 250 + (float)step * 0.61F});
            assert_int_equal(count_color(&image, window, gap), 0);
            image_free(&image);
        }
        assert_true(scenery_stats(scenery).textures >= 4);
        scenery_destroy(scenery);
        display_close(display);
    }
    map_destroy(map);
}

static void send(Display *display, SDL_EventType type)
{
    display_handle_event(display, &(SDL_Event){.type = type});
}

TEST(a_reset_of_targets_or_of_the_device_leaves_the_same_picture)
{
    Map *map = beach();
    Display *display = open_display(VIEW_WIDTH, VIEW_HEIGHT, RENDERER_GPU);
    Scenery *scenery = scenery_create(map, NULL);
    const SDL_EventType resets[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    for (int i = 0; i < COUNT_OF(resets); i++) {
        Image before = capture(display, scenery, (Point){0, 8});
        assert_true(count_color(&before, whole_view, gap) < VIEW_WIDTH * VIEW_HEIGHT * 3 / 4);
        send(display, resets[i]);
        assert_int_equal(differences_between(before, capture(display, scenery, (Point){0, 8})), 0);
    }
    scenery_destroy(scenery);
    display_close(display);
    map_destroy(map);
}

static Color shown_color(Display *display, Texture *texture)
{
    Error error;
    Image image;
    draw_texture(display_begin(display), texture, 0, 0);
    assert_true(display_capture(display, &image, &error));
    Color color = image.pixels[0];
    image_free(&image);
    return color;
}

// Changing a texture behind the device's back stands in for the device's losing it.
TEST(a_device_reset_uploads_textures_again)
{
    Display *display = open_display(VIEW_WIDTH, VIEW_HEIGHT, RENDERER_GPU);
    Texture *texture = texture_create(1, 1);
    texture_image(texture)->pixels[0] = COLOR_RED;
    texture_touch(texture, texture_bounds(texture));
    assert_true(pixels_equal(shown_color(display, texture), COLOR_RED));

    texture_image(texture)->pixels[0] = COLOR_GOLD;
    assert_true(pixels_equal(shown_color(display, texture), COLOR_RED));
    send(display, SDL_RENDER_DEVICE_RESET);
    assert_true(pixels_equal(shown_color(display, texture), COLOR_GOLD));
    texture_destroy(texture);
    display_close(display);
}

TEST(an_edit_bakes_only_the_part_that_it_touches)
{
    const Point origin = {0, 0};
    Map *map = solid_rock(60);
    Scenery *scenery = scenery_create(map, NULL);
    bake_margin(scenery, origin);
    long baked = scenery_stats(scenery).baked_pixels;
    for (int layer = 0; layer < map->layer_count; layer++) {
        if (map->layers[layer].type == MAP_LAYER_TILES &&
            map_cell(&map->layers[layer], 9, 9) != 0) {
            assert_true(map_set_cell(map, layer, 9, 9, 0));
            scenery_touch(scenery, layer, (Rect){9, 9, 1, 1});
        }
    }
    Image edited = picture_of(scenery, origin, 0);
    assert_int_equal(count_color(&edited, (Rect){144, 144, 16, 16}, gap), 16 * 16);
    assert_between(scenery_stats(scenery).baked_pixels - baked, 1, 4 * BLOCK_PIXELS);

    Scenery *fresh = scenery_create(map, NULL);
    assert_int_equal(differences_between(edited, picture_of(fresh, origin, 0)), 0);
    scenery_destroy(fresh);
    scenery_destroy(scenery);
    map_destroy(map);
}

// As in Tiled, a layer is where it was drawn when the view's centre is on the parallax origin.
SCRATCH_TEST(parallax_is_measured_from_the_maps_origin)
{
    maps_write_image(scratch, "dot.png", "R");
    MapText text = {.columns = 80,
                    .rows = 40,
                    .members = "'parallaxoriginx':320,'parallaxoriginy':100,",
                    .layers = "{'type':'imagelayer','image':'dot.png','offsetx':50,'offsety':60,"
                              "'parallaxx':0.5,'parallaxy':0.5}"};
    OpenMap open = maps_open(scratch, maps_write(scratch, text));
    Scenery *scenery = scenery_create(open.map, NULL);
    Image image = picture_of(scenery, (Point){0, 0}, 0);
    assert_true(pixels_equal(pixel_at(&image, 50, 60 + (180 - 100) / 2), (Color){255, 0, 0, 255}));
    image_free(&image);
    scenery_destroy(scenery);
    maps_close(&open);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(parallax_is_measured_from_the_maps_origin),
        cmocka_unit_test(an_ordinary_level_takes_one_copy_behind_and_one_in_front),
        cmocka_unit_test(baked_tiles_are_the_same_pixels_as_one_copy_a_tile),
        cmocka_unit_test(an_animation_is_baked_again_wherever_it_shows_and_nowhere_else),
        cmocka_unit_test(both_backends_draw_the_same_scenery),
        cmocka_unit_test(a_large_level_is_paged_in_bounded_memory_and_without_a_hitch),
        cmocka_unit_test(no_line_shows_between_tiles_or_pages_at_awkward_window_sizes),
        cmocka_unit_test(a_reset_of_targets_or_of_the_device_leaves_the_same_picture),
        cmocka_unit_test(a_device_reset_uploads_textures_again),
        cmocka_unit_test(an_edit_bakes_only_the_part_that_it_touches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
