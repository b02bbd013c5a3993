// A pixel takes the ramp's colour for its brightness, and then gets back some of its own hue. Dull
// colours, which are the rock and the walls, follow the light; banners and leaves stay themselves.
#include "squall/view/light.h"

#include <string.h>

#include "squall/base/language.h"
#include "squall/formats/assets.h"
#include "squall/platform/quad.h"

enum {
    MOST_STOPS = 16,
    // The spread between a colour's channels at which it stops being dull, and is wholly vivid.
    DULL_SPREAD = 60,
    VIVID_SPREAD = 124,
    MEMO_SIZE = 64, // a power of two
};

#define MOST_GAIN 2.0

Light light_plain(void)
{
    Light light = {.dull = LIGHT_WHOLE, .vivid = LIGHT_WHOLE, .glow = LIGHT_WHOLE};
    for (int tone = 0; tone < LIGHT_TONES; tone++) {
        light.low[tone] = (Color){(uint8_t)tone, (uint8_t)tone, (uint8_t)tone, UINT8_MAX};
        light.high[tone] = light.low[tone];
    }
    return light;
}

// An absent ramp leaves `tones` alone.
static bool read_ramp(const cJSON *description, const char *key, Color tones[LIGHT_TONES],
                      Error *error)
{
    const cJSON *list = NULL;
    if (!json_get_array(description, key, &list, error)) {
        return false;
    }
    if (!list) {
        return true;
    }
    int count = cJSON_GetArraySize(list);
    if (count < 2 || count > MOST_STOPS) {
        return error_set(error, "\"%s\" must list from 2 to %d colours", key, MOST_STOPS);
    }
    Color stops[MOST_STOPS] = {0};
    Color *stop = stops;
    for (const cJSON *item = list->child; item; item = item->next) {
        if (!cJSON_IsString(item) || !color_parse(item->valuestring, stop++)) {
            return json_refuse(key, tr("a list of colours, each #RRGGBB"), item, error);
        }
    }
    for (int tone = 0; tone < LIGHT_TONES; tone++) {
        int place = tone * (count - 1) * LIGHT_WHOLE / (LIGHT_TONES - 1);
        int first = int_min(place / LIGHT_WHOLE, count - 2);
        tones[tone] = color_toward(stops[first], stops[first + 1], place - first * LIGHT_WHOLE);
    }
    return true;
}

static bool read_gain(const cJSON *description, const char *key, int *gain, Error *error)
{
    double number = (double)*gain / LIGHT_WHOLE;
    bool is_sound = json_get_number(description, key, 0, MOST_GAIN, &number, error);
    *gain = (int)(number * LIGHT_WHOLE);
    return is_sound;
}

static bool read_light(Light *light, const cJSON *description, Error *error)
{
    if (!read_ramp(description, "ramp", light->low, error)) {
        return false;
    }
    memcpy(light->high, light->low, sizeof light->high);
    return read_ramp(description, "top_ramp", light->high, error) &&
           read_gain(description, "dull", &light->dull, error) &&
           read_gain(description, "vivid", &light->vivid, error) &&
           read_gain(description, "glow", &light->glow, error);
}

bool light_load(Light *light, const char *path, Error *error)
{
    *light = light_plain();
    if (!path[0]) {
        return true;
    }
    cJSON *description = asset_read_description(path, error);
    bool is_sound =
        description && (read_light(light, description, error) || error_locate(error, "%s", path));
    cJSON_Delete(description);
    if (!is_sound) {
        *light = light_plain();
    }
    return is_sound;
}

Light light_between(const Light *from, const Light *to, float blend)
{
    int amount = (int)(blend * LIGHT_WHOLE);
    Light light = {.dull = from->dull + (to->dull - from->dull) * amount / LIGHT_WHOLE,
                   .vivid = from->vivid + (to->vivid - from->vivid) * amount / LIGHT_WHOLE,
                   .glow = from->glow + (to->glow - from->glow) * amount / LIGHT_WHOLE};
    for (int tone = 0; tone < LIGHT_TONES; tone++) {
        light.low[tone] = color_toward(from->low[tone], to->low[tone], amount);
        light.high[tone] = color_toward(from->high[tone], to->high[tone], amount);
    }
    return light;
}

static uint8_t with_hue(int lit, int own, int tone, int kept)
{
    return (uint8_t)int_clamp(lit + (own - tone) * kept / LIGHT_WHOLE, 0, UINT8_MAX);
}

static Color graded(const Light *light, Color pixel, int height)
{
    int tone = color_brightness(pixel);
    int spread = int_max(pixel.red, int_max(pixel.green, pixel.blue)) -
                 int_min(pixel.red, int_min(pixel.green, pixel.blue));
    int vividness = int_clamp(spread - DULL_SPREAD, 0, VIVID_SPREAD - DULL_SPREAD);
    int kept =
        light->dull + (light->vivid - light->dull) * vividness / (VIVID_SPREAD - DULL_SPREAD);
    Color lit = color_toward(light->low[tone], light->high[tone], height);
    // Two hues would mix to mud, so the light's gives way as far as a vivid one is kept.
    uint8_t grey = (uint8_t)color_brightness(lit);
    lit =
        color_toward(lit, (Color){grey, grey, grey, 0},
                     int_min(light->vivid, LIGHT_WHOLE) * vividness / (VIVID_SPREAD - DULL_SPREAD));
    return (Color){with_hue(lit.red, pixel.red, tone, kept),
                   with_hue(lit.green, pixel.green, tone, kept),
                   with_hue(lit.blue, pixel.blue, tone, kept), pixel.alpha};
}

// Pixel art has few colours, so the answers are remembered. A clear pixel stays as it is.
void light_grade(const Light *light, Color *pixels, int count, float height)
{
    int amount = (int)(float_clamp(height, 0, 1) * LIGHT_WHOLE);
    uint32_t asked[MEMO_SIZE] = {0};
    Color answers[MEMO_SIZE] = {0};
    for (int i = 0; i < count; i++) {
        if (pixels[i].alpha == 0) {
            continue;
        }
        uint32_t bytes;
        memcpy(&bytes, &pixels[i], sizeof bytes);
        uint32_t slot = (bytes * 2654435761U >> 20) % MEMO_SIZE;
        if (asked[slot] != bytes) {
            asked[slot] = bytes;
            answers[slot] = graded(light, pixels[i], amount);
        }
        pixels[i] = answers[slot];
    }
}
