// squall render: a picture of a level, drawn by the code that bakes it for play.
#include <stdlib.h>

#include "command.h"
#include "picture.h"
#include "squall/formats/map_level.h"
#include "squall/view/compose.h"

enum {
    REGION_LIMIT = 1000000000,
};

static bool parse_region(const char *text, Rect *region, Error *error)
{
    int numbers[4];
    const char *at = text;
    bool valid = true;
    for (int i = 0; valid && i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        long number = strtol(at, &end, 10);
        bool is_size = i >= 2;
        valid = end != at && *end == (i == 3 ? '\0' : ',') &&
                number >= (is_size ? 1 : -REGION_LIMIT) && number <= REGION_LIMIT;
        numbers[i] = (int)number;
        at = end + 1;
    }
    if (!valid) {
        return error_set(error,
                         "--region must be X,Y,W,H in whole pixels, with W and H above 0, not "
                         "\"%.60s\"",
                         text);
    }
    *region = (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

static void draw_tiles(const Map *map, Rect region, Image *image, Warnings *warnings)
{
    Composer *composer = composer_create(map);
    composer_load_images(composer, warnings);
    ComposeOptions options = compose_in_map_pixels();
    options.decorations = false;
    compose_visible(composer, options, region.x, region.y, image);
    composer_destroy(composer);
}

static bool draw_level(const Paths *paths, const Map *map, Rect region, Image *image,
                       Warnings *warnings, Error *error)
{
    Art art = {0};
    Level *level = map_build_level(map, NULL, warnings, error);
    bool ready = level && art_load(&art, paths->assets, error);
    if (ready) {
        picture_draw_level(&art, map, level, region, image, warnings);
    }
    art_free(&art);
    level_destroy(level);
    return ready;
}

// An empty region stands for the whole map.
static bool render(const Invocation *invocation, const Map *map, Rect region, Warnings *warnings,
                   Error *error)
{
    if (region.w == 0) {
        region = map->bounds;
    }
    const char *output = option_text(invocation, "output");
    if (!picture_check(map, region, output, error)) {
        return false;
    }

    Image image = image_create(region.w, region.h);
    bool done = true;
    if (option_given(invocation, "tiles-only")) {
        draw_tiles(map, region, &image, warnings);
    } else {
        done = draw_level(&invocation->paths, map, region, &image, warnings, error);
    }
    done = done && image_save_png(&image, output, error);
    image_free(&image);
    return done;
}

static Status run(const Invocation *invocation)
{
    Error error;
    Rect region = {0};
    const char *region_text = option_text(invocation, "region");
    if (region_text && !parse_region(region_text, &region, &error)) {
        return command_misused(invocation, &error);
    }

    Warnings warnings = {0};
    Map *map = command_load_map(invocation, invocation->operands[0], &warnings, &error);
    bool done = map && render(invocation, map, region, &warnings, &error);
    map_destroy(map);
    command_warn(&warnings);
    return done ? STATUS_DONE : command_fail(&error);
}

static const Option options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .help = "The PNG to write",
     .required = true},
    {.name = "tiles-only", .help = "Draw only tile and image layers, on a clear background"},
    {.name = "region",
     .value = "X,Y,W,H",
     .help = "The part to draw, in the map's own pixels; it may reach outside the map"},
};

const Command render_command = {
    .name = "render",
    .operands = "LEVEL",
    .help = "Draw a level into a PNG, at the map's own tile size.",
    .options = {options, COUNT_OF(options)},
    .run = run,
};
