#include "recolor.h"

#include <stdlib.h>

#include "squall/view/light.h"
#include "squall/view/palette.h"

enum {
    HUE_BINS = 36,
    // Brown is a coat only on a creature that has no other colour, and otherwise a stock or a boot.
    LAST_BROWN_BIN = 4,
    BROWN_DISCOUNT = 4,
    COAT_BINS = 2,     // each side of the coat's own hue, that hold its shadows and highlights
    LEAST_SPREAD = 36, // between the channels of a colour that has a hue worth the name
    LEAST_SHARE = 15,  // percent of the creature that a coat must cover
    PALEST_COAT = 78,  // percent of the coat's usual saturation, below which it is skin or trim
    OUTLINE_BRIGHTNESS = 30,
    SKIN_BRIGHTNESS = 136, // from which a colour is likelier a face or brass than a coat
};

typedef struct {
    int bin;        // of its hue, or -1 for a grey
    int saturation; // from 0 to 255
} Hue;

typedef struct {
    int64_t pixels, saturation, brightness; // sums
} Tally;

typedef struct {
    int bin; // -1 to dye everything
    int least_saturation;
    int brightness; // of the shade that becomes the tint itself
} Coat;

static Hue hue_of(Color color)
{
    int most = int_max(color.red, int_max(color.green, color.blue));
    int spread = most - int_min(color.red, int_min(color.green, color.blue));
    if (spread < LEAST_SPREAD) {
        return (Hue){-1, 0};
    }
    int degrees = most == color.red     ? 60 * (color.green - color.blue) / spread + 360
                  : most == color.green ? 60 * (color.blue - color.red) / spread + 120
                                        : 60 * (color.red - color.green) / spread + 240;
    return (Hue){degrees % 360 * HUE_BINS / 360, spread * UINT8_MAX / most};
}

static bool is_near(int bin, int other)
{
    int apart = abs(bin - other);
    return int_min(apart, HUE_BINS - apart) <= COAT_BINS;
}

static void add_to(Tally *tally, Tally more)
{
    *tally = (Tally){tally->pixels + more.pixels, tally->saturation + more.saturation,
                     tally->brightness + more.brightness};
}

// The last of `bins` counts all but the outline.
static void tally_frame(const Image *image, Rect frame, Tally bins[HUE_BINS + 1])
{
    for (int i = 0; i < frame.w * frame.h; i++) {
        Color pixel = image->pixels[(frame.y + i / frame.w) * image->width + frame.x + i % frame.w];
        Hue hue = hue_of(pixel);
        Tally one = {1, hue.saturation, color_brightness(pixel)};
        if (pixel.alpha != 0 && one.brightness > OUTLINE_BRIGHTNESS) {
            add_to(&bins[HUE_BINS], one);
            if (hue.bin >= 0 && one.brightness < SKIN_BRIGHTNESS) {
                add_to(&bins[hue.bin], one);
            }
        }
    }
}

static Coat find_coat(const Tally bins[HUE_BINS + 1])
{
    Tally best = {0};
    int best_bin = 0;
    int64_t most_votes = 0;
    for (int bin = 0; bin < HUE_BINS; bin++) {
        Tally round = {0};
        int64_t votes = 0;
        for (int other = 0; other < HUE_BINS; other++) {
            if (is_near(bin, other)) {
                add_to(&round, bins[other]);
                votes += bins[other].saturation /
                         (other <= LAST_BROWN_BIN && other > 0 ? BROWN_DISCOUNT : 1);
            }
        }
        if (votes > most_votes) {
            most_votes = votes;
            best = round;
            best_bin = bin;
        }
    }
    Tally all = bins[HUE_BINS];
    if (best.pixels * 100 <= all.pixels * LEAST_SHARE) {
        return (Coat){-1, 0, all.pixels > 0 ? (int)(all.brightness / all.pixels) : 1};
    }
    return (Coat){best_bin, (int)(best.saturation / best.pixels * PALEST_COAT / 100),
                  (int)(best.brightness / best.pixels)};
}

// Shadows lean toward ink, and highlights toward white.
static Color dyed(Color pixel, Coat coat, Color tint)
{
    int brightness = color_brightness(pixel);
    Hue hue = hue_of(pixel);
    bool is_coat = coat.bin < 0 || (hue.bin >= 0 && is_near(hue.bin, coat.bin) &&
                                    hue.saturation >= coat.least_saturation);
    if (!is_coat || brightness <= OUTLINE_BRIGHTNESS) {
        return pixel;
    }
    tint.alpha = pixel.alpha;
    return brightness <= coat.brightness
               ? color_toward(tint, COLOR_INK,
                              LIGHT_WHOLE - brightness * LIGHT_WHOLE / coat.brightness)
               : color_toward(tint, COLOR_WHITE, brightness - coat.brightness);
}

void recolor_sprites(Sprites *sprites, const Clip *sample, Color tint)
{
    Tally bins[HUE_BINS + 1] = {0};
    // The lower half, since a hat is no coat.
    Rect body = sample->frames[0].source;
    body = (Rect){body.x, body.y + body.h / 2, body.w, body.h - body.h / 2};
    tally_frame(texture_image(clip_texture(sample)), body, bins);
    Coat coat = find_coat(bins);

    Texture *texture = NULL;
    for (int sheet = 0; (texture = sprites_sheet(sprites, sheet)) != NULL; sheet++) {
        Image *image = texture_image(texture);
        for (Color *pixel = image->pixels; pixel < image->pixels + image->width * image->height;
             pixel++) {
            *pixel = pixel->alpha == 0 ? *pixel : dyed(*pixel, coat, tint);
        }
        texture_touch(texture, texture_bounds(texture));
    }
}
