// Windows of awkward sizes, and what a window asks of the desktop.
#include <SDL.h>
#include <string.h>

#include "squall/platform/display.h"
#include "squall/view/draw.h"
#include "squall/view/widgets.h"
#include "support/desktop.h"
#include "support/studio.h"

static const Color gap = {255, 0, 255, 255};

static Display *open_display(int width, int height, Renderer renderer)
{
    Error error;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Display *display = display_open(
        (DisplayOptions){
            .width = width, .height = height, .scaling = SCALING_FIT, .renderer = renderer},
        &error);
    assert_non_null(display);
    assert_int_equal(display_uses_gpu(display), renderer == RENDERER_GPU);
    return display;
}

static Image capture(Display *display)
{
    Error error;
    Image image;
    assert_true(display_capture(display, &image, &error));
    return image;
}

// Rows of these widths begin at every place in a line of the cache.
TEST(each_pixel_of_a_software_window_shows_the_view_under_it)
{
    const Rect windows[] = {
        {.w = 640, .h = 360}, {.w = 1281, .h = 720}, {.w = 1931, .h = 1080}, {.w = 961, .h = 540}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Display *display = open_display(windows[i].w, windows[i].h, RENDERER_SOFTWARE);
        Canvas *canvas = display_begin(display);
        Rect view = canvas_bounds(canvas);
        Image picture = image_create(view.w, view.h);
        for (int at = 0; at < view.w * view.h; at++) {
            picture.pixels[at] = (Color){(uint8_t)(at % view.w), (uint8_t)(at / view.w), 7, 255};
        }
        Texture *texture = texture_from_image(picture);
        draw_texture(canvas, texture, 0, 0);

        Image image = capture(display);
        double scale = (double)windows[i].h / VIEW_HEIGHT;
        int wrong = 0;
        for (int at = 0; at < image.width * image.height; at++) {
            int x = at % image.width;
            int y = at / image.width;
            // A pixel's centre may lie just on an edge, and then either side will do.
            Color pixel = image.pixels[at];
            wrong += (pixel.red != (uint8_t)(int)((x + 0.45) / scale) &&
                      pixel.red != (uint8_t)(int)((x + 0.55) / scale)) ||
                     pixel.green != (uint8_t)(int)((y + 0.5) / scale) || pixel.blue != 7;
        }
        assert_int_equal(wrong, 0);
        image_free(&image);
        texture_destroy(texture);
        display_close(display);
    }
}

// A GPU is sent a packed picture unpacked, and draws its opaque parts apart from the rest.
SCRATCH_TEST(a_wide_loaded_picture_is_the_same_with_a_gpu_and_without)
{
    Error error;
    Image picture = image_create(1500, 64);
    for (int i = 0; i < picture.width * picture.height; i++) {
        int x = i % picture.width;
        bool is_clear = (x / 90 + i / picture.width / 24) % 3 == 0;
        picture.pixels[i] = (Color){(uint8_t)(x % 50), 200, 0, is_clear ? 0 : 255};
    }
    assert_true(image_save_png(&picture, scratch_path(scratch, "wide.png"), &error));
    image_free(&picture);

    Image shown[2];
    for (int i = 0; i < COUNT_OF(shown); i++) {
        Display *display = open_display(1300, VIEW_HEIGHT, i ? RENDERER_GPU : RENDERER_SOFTWARE);
        Canvas *canvas = display_begin(display);
        Texture *texture = texture_load(scratch_path(scratch, "wide.png"), &error);
        draw_clear(canvas, gap);
        canvas_copy(canvas, texture, (Rect){37, 5, 1400, 50}, (Quad){-9, 3, 1400, 50}, (Paint){0});
        shown[i] = capture(display);
        texture_destroy(texture);
        display_close(display);
    }
    assert_in_range(count_color(&shown[1], (Rect){0, 3, 1300, 50}, gap), 18000, 25000);
    assert_memory_equal(shown[0].pixels, shown[1].pixels, sizeof(Color) * 1300 * VIEW_HEIGHT);
    image_free(&shown[0]);
    image_free(&shown[1]);
}

// Fault 52.
TEST(panels_have_no_cracks_at_fractional_scales)
{
    const Rect windows[] = {{.w = 1920, .h = 1011}, {.w = 1000, .h = 600}, {.w = 960, .h = 540}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Display *display = open_display(windows[i].w, windows[i].h, RENDERER_GPU);
        Art art;
        Error error;
        assert_true(art_load(&art, SOURCE_DIR "/assets", &error));
        for (int shift = 0; shift < 4; shift++) {
            Canvas *canvas = display_begin(display);
            Rect panel = {11 + shift, 7 + shift, 300 + 3 * shift, 150 + 5 * shift};
            draw_clear(canvas, gap);
            widget_panel(canvas, &art, PANEL_WOOD, panel);

            float density = canvas_density(canvas);
            Rect inside = rect_grown(panel, -3); // its corners are cut
            Image image = capture(display);
            Rect real = {(int)((float)inside.x * density), (int)((float)inside.y * density),
                         (int)((float)inside.w * density), (int)((float)inside.h * density)};
            assert_int_equal(count_color(&image, real, gap), 0);
            image_free(&image);
        }
        art_free(&art);
        display_close(display);
    }
}

// Fault 52: a stroke of a letter is a line one pixel thick.
TEST(no_thin_line_is_lost_in_a_window_smaller_than_the_view)
{
    const Renderer renderers[] = {RENDERER_SOFTWARE, RENDERER_GPU};
    for (int i = 0; i < COUNT_OF(renderers); i++) {
        Display *display = open_display(480, 270, renderers[i]);
        for (int place = 0; place < 4; place++) {
            Canvas *canvas = display_begin(display);
            draw_clear(canvas, (Color){0, 0, 0, 255});
            draw_rect(canvas, (Rect){place, 100, 1, 50}, (Color){255, 255, 255, 255});
            draw_rect(canvas, (Rect){100, place, 50, 1}, (Color){255, 255, 255, 255});

            Image image = capture(display);
            assert_int_equal(image.width, 480);
            int upright = 0;
            int level = 0;
            for (int along = 0; along < 4; along++) {
                upright = int_max(upright, pixel_at(&image, along, 90).green);
                level = int_max(level, pixel_at(&image, 90, along).green);
            }
            assert_between(upright, 150, 255);
            assert_between(level, 150, 255);
            assert_int_equal(pixel_at(&image, 200, 200).green, 0);
            image_free(&image);
        }
        display_close(display);
    }
}

static const char *window_properties(Desktop *desktop)
{
    return desktop_run(desktop, WORDS("xprop", "-name", "Squall")).out;
}

// Faults 52 and 53.
SCRATCH_TEST(a_window_keeps_its_least_size_and_bypasses_the_compositor_only_in_fullscreen)
{
    Desktop desktop = desktop_open(scratch);
    desktop_launch(&desktop, WORDS("SQUALL_RENDERER=gpu", SQUALL_PROGRAM, "--user-dir",
                                   scratch_path(scratch, USER_FOLDER)));
    assert_contains(window_properties(&desktop), "minimum size: 640 by 360");
    for (int presses = 0; presses < 3; presses++) {
        desktop_status(&desktop);
        bool bypasses = strstr(window_properties(&desktop), "BYPASS_COMPOSITOR") != NULL;
        assert_int_equal(bypasses, presses == 1);
        desktop_do(&desktop, "key", "F11");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_of_a_software_window_shows_the_view_under_it),
        scratch_unit_test(a_wide_loaded_picture_is_the_same_with_a_gpu_and_without),
        cmocka_unit_test(panels_have_no_cracks_at_fractional_scales),
        cmocka_unit_test(no_thin_line_is_lost_in_a_window_smaller_than_the_view),
        scratch_unit_test(
            a_window_keeps_its_least_size_and_bypasses_the_compositor_only_in_fullscreen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
