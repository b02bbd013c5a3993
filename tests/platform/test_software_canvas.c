// The software canvas's short cuts change no pixel: covers, strips, packed textures, and blending
// several pixels at once.
#include "squall/base/rng.h"
#include "squall/platform/canvas.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/studio.h"

enum {
    WIDTH = 1100, // wider than covers reach
    HEIGHT = 24,  // more strips than are listed at once
    LAYERS = 6,
    ROUNDS = 40,
};

// A picture if it has a texture, and otherwise a fill.
typedef struct {
    Texture *texture;
    Image picture;
    Rect source, target;
    bool is_flipped;
    Color color; // the fill, or a tint
    Blend blend;
} Layer;

static Color random_color(Rng *rng, int alpha)
{
    return (Color){(uint8_t)rng_range(rng, 0, 255), (uint8_t)rng_range(rng, 0, 255),
                   (uint8_t)rng_range(rng, 0, 255), (uint8_t)alpha};
}

// Runs that are opaque, clear, cut out or translucent.
static Image random_picture(Rng *rng, int most_colors)
{
    Image image = image_create(WIDTH, HEIGHT);
    for (int i = 0, kind = 0; i < WIDTH * HEIGHT; i++) {
        kind = rng_range(rng, 0, 60) == 0 ? rng_range(rng, 0, 4) : kind;
        Rng shade = {(uint64_t)rng_range(rng, 1, most_colors / 3)};
        const int alphas[] = {255, 255, 0, 255 * rng_range(rng, 0, 1), rng_range(&shade, 0, 255)};
        image.pixels[i] = random_color(&shade, alphas[kind]);
    }
    return image;
}

// A texture that is loaded is packed, if it has few enough colours.
static void give_texture(Layer *layer, Rng *rng, Scratch *scratch)
{
    layer->picture = random_picture(rng, rng_chance(rng, 70) ? 200 : 9000);
    if (rng_chance(rng, 50)) {
        layer->texture = texture_from_image(image_copy(&layer->picture));
        return;
    }
    Error error;
    const char *path = scratch_path(scratch, "layer.png");
    assert_true(image_save_png(&layer->picture, path, &error));
    layer->texture = texture_load(path, &error);
    assert_non_null(layer->texture);
}

static Layer random_layer(Rng *rng, Scratch *scratch)
{
    Layer layer = {.source = {rng_range(rng, 0, 40), rng_range(rng, 0, 2), 0, HEIGHT - 2}};
    layer.source.w = rng_range(rng, 1, rng_chance(rng, 25) ? 40 : WIDTH - 40);
    layer.target = rect_moved(layer.source, rng_range(rng, -200, 600), rng_range(rng, -4, 4));
    layer.color = random_color(rng, rng_range(rng, 0, 1) ? 255 : rng_range(rng, 1, 254));
    if (rng_chance(rng, 70)) {
        give_texture(&layer, rng, scratch);
        layer.is_flipped = rng_chance(rng, 15);
        layer.color = rng_chance(rng, 25) ? layer.color : (Color){0};
    } else if (rng_chance(rng, 25)) {
        layer.blend = BLEND_LIGHT;
        layer.color.alpha = UINT8_MAX;
    }
    return layer;
}

static uint8_t mix(int below, int above, int alpha)
{
    return (uint8_t)((below * (255 - alpha) + above * alpha + 127) / 255);
}

static Color multiplied(Color color, Color by)
{
    return (Color){mix(0, color.red, by.red), mix(0, color.green, by.green),
                   mix(0, color.blue, by.blue), mix(0, color.alpha, by.alpha)};
}

static Color blended(Color below, Color above, Blend blend)
{
    if (blend == BLEND_OVER) {
        return (Color){
            mix(below.red, above.red, above.alpha), mix(below.green, above.green, above.alpha),
            mix(below.blue, above.blue, above.alpha), mix(below.alpha, 255, above.alpha)};
    }
    Color gain = multiplied(below, above);
    return (Color){(uint8_t)int_min(below.red + gain.red, 255),
                   (uint8_t)int_min(below.green + gain.green, 255),
                   (uint8_t)int_min(below.blue + gain.blue, 255), below.alpha};
}

// `x` and `y` are from the target's corner.
static Color color_at(const Layer *layer, int x, int y)
{
    if (!layer->texture) {
        return layer->color;
    }
    x = layer->is_flipped ? layer->source.w - 1 - x : x;
    Color texel = layer->picture.pixels[(layer->source.y + y) * WIDTH + layer->source.x + x];
    return layer->color.alpha > 0 ? multiplied(texel, layer->color) : texel;
}

static void draw_pixel_by_pixel(Image *image, const Layer *layer)
{
    Rect shown = rect_intersection(layer->target, (Rect){0, 0, WIDTH, HEIGHT});
    for (int i = 0; i < shown.w * shown.h; i++) {
        int x = shown.x + i % shown.w;
        int y = shown.y + i / shown.w;
        Color *below = &image->pixels[y * WIDTH + x];
        *below = blended(*below, color_at(layer, x - layer->target.x, y - layer->target.y),
                         layer->blend);
    }
}

static void cover_with(Canvas *canvas, const Layer *layer)
{
    canvas_push_cover(canvas);
    if (layer->texture && !layer->is_flipped && layer->color.alpha == 0) {
        canvas_cover_copy(canvas, layer->texture, layer->source, quad_from_rect(layer->target));
    } else if (!layer->texture && layer->blend == BLEND_OVER && layer->color.alpha == UINT8_MAX) {
        canvas_cover_quad(canvas, quad_from_rect(layer->target));
    }
}

static void draw(Canvas *canvas, const Layer *layer)
{
    Quad target = quad_from_rect(layer->target);
    if (layer->texture) {
        canvas_copy(canvas, layer->texture, layer->source, target,
                    (Paint){.flipped = layer->is_flipped, .tint = layer->color});
    } else {
        canvas_fill(canvas, &target, 1, layer->color, layer->blend);
    }
}

SCRATCH_TEST(covers_save_drawing_and_change_no_pixel)
{
    Rng rng = {11};
    const Layer ground = {.target = {0, 0, WIDTH, HEIGHT}, .color = {9, 99, 199, 255}};
    int spared = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Image quick = image_create(WIDTH, HEIGHT);
        Image thorough = image_create(WIDTH, HEIGHT);
        Canvas *canvas = canvas_create(&quick);
        Layer layers[LAYERS];
        for (int i = LAYERS - 1; i >= 0; i--) {
            layers[i] = random_layer(&rng, scratch);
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
            image_free(&layers[i].picture);
        }
        assert_memory_equal(quick.pixels, thorough.pixels, sizeof(Color) * WIDTH * HEIGHT);

        canvas_destroy(canvas);
        image_free(&quick);
        image_free(&thorough);
    }
    assert_true(spared > ROUNDS * WIDTH * HEIGHT / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(covers_save_drawing_and_change_no_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
