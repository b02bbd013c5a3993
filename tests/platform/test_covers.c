// The software canvas's short cuts change no pixel: covers, and blending several pixels at once.
#include "squall/base/rng.h"
#include "squall/platform/canvas.h"
#include "support/check.h"

enum {
    WIDTH = 1100, // wider than covers reach
    HEIGHT = 12,
    LAYERS = 4,
};

// A picture if it has a texture, and otherwise a fill.
typedef struct {
    Texture *texture;
    Rect source, target;
    Color color;
} Layer;

static Color random_color(Rng *rng, int alpha)
{
    return (Color){(uint8_t)rng_range(rng, 0, 255), (uint8_t)rng_range(rng, 0, 255),
                   (uint8_t)rng_range(rng, 0, 255), (uint8_t)alpha};
}

// Runs that are opaque, clear, cut out or translucent.
static Texture *random_texture(Rng *rng)
{
    Image image = image_create(WIDTH, HEIGHT);
    for (int i = 0, kind = 0; i < WIDTH * HEIGHT; i++) {
        kind = rng_range(rng, 0, 60) == 0 ? rng_range(rng, 0, 4) : kind;
        const int alphas[] = {255, 255, 0, 255 * rng_range(rng, 0, 1), rng_range(rng, 0, 255)};
        image.pixels[i] = random_color(rng, alphas[kind]);
    }
    return texture_from_image(image);
}

static Layer random_layer(Rng *rng)
{
    Layer layer = {.source = {rng_range(rng, 0, 40), rng_range(rng, 0, 2), 0, HEIGHT - 2}};
    layer.source.w = rng_range(rng, 1, WIDTH - 40);
    layer.target = rect_moved(layer.source, rng_range(rng, -200, 600), rng_range(rng, -4, 4));
    layer.texture = rng_range(rng, 0, 2) > 0 ? random_texture(rng) : NULL;
    layer.color = random_color(rng, rng_range(rng, 0, 1) ? 255 : rng_range(rng, 1, 254));
    return layer;
}

static uint8_t mix(int below, int above, int alpha)
{
    return (uint8_t)((below * (255 - alpha) + above * alpha + 127) / 255);
}

static void draw_pixel_by_pixel(Image *image, const Layer *layer)
{
    Rect shown = rect_intersection(layer->target, (Rect){0, 0, WIDTH, HEIGHT});
    for (int i = 0; i < shown.w * shown.h; i++) {
        int x = shown.x + i % shown.w;
        int y = shown.y + i / shown.w;
        int texel =
            (layer->source.y + y - layer->target.y) * WIDTH + layer->source.x + x - layer->target.x;
        Color above = layer->texture ? texture_image(layer->texture)->pixels[texel] : layer->color;
        Color *below = &image->pixels[y * WIDTH + x];
        *below = (Color){
            mix(below->red, above.red, above.alpha), mix(below->green, above.green, above.alpha),
            mix(below->blue, above.blue, above.alpha), mix(below->alpha, 255, above.alpha)};
    }
}

static void cover_with(Canvas *canvas, const Layer *layer)
{
    canvas_push_cover(canvas);
    if (layer->texture) {
        canvas_cover_copy(canvas, layer->texture, layer->source, quad_from_rect(layer->target));
    } else if (layer->color.alpha == UINT8_MAX) {
        canvas_cover_quad(canvas, quad_from_rect(layer->target));
    }
}

static void draw(Canvas *canvas, const Layer *layer)
{
    Quad target = quad_from_rect(layer->target);
    if (layer->texture) {
        canvas_copy(canvas, layer->texture, layer->source, target, (Paint){0});
    } else {
        canvas_fill(canvas, &target, 1, layer->color, BLEND_OVER);
    }
}

TEST(covers_save_drawing_and_change_no_pixel)
{
    Rng rng = {11};
    const Layer ground = {.target = {0, 0, WIDTH, HEIGHT}, .color = {9, 99, 199, 255}};
    int spared = 0;
    for (int round = 0; round < 60; round++) {
        Image quick = image_create(WIDTH, HEIGHT);
        Image thorough = image_create(WIDTH, HEIGHT);
        Canvas *canvas = canvas_create(&quick);
        Layer layers[LAYERS];
        for (int i = LAYERS - 1; i >= 0; i--) {
            layers[i] = random_layer(&rng);
            cover_with(canvas, &layers[i]);
        }

        draw(canvas, &ground);
        draw_pixel_by_pixel(&thorough, &ground);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            spared += quick.pixels[i].alpha == 0;
        }
        for (int i = 0; i < LAYERS; i++) {
            canvas_pop_cover(canvas);
            draw(canvas, &layers[i]);
            draw_pixel_by_pixel(&thorough, &layers[i]);
            texture_destroy(layers[i].texture);
        }
        assert_memory_equal(quick.pixels, thorough.pixels, sizeof(Color) * WIDTH * HEIGHT);

        canvas_destroy(canvas);
        image_free(&quick);
        image_free(&thorough);
    }
    assert_true(spared > 60 * WIDTH * HEIGHT / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(covers_save_drawing_and_change_no_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
