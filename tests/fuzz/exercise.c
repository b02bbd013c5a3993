#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/catalog/level_proof.h"
#include "squall/catalog/packs.h"
#include "squall/formats/map_level.h"
#include "squall/sim/world.h"
#include "squall/view/compose.h"

enum {
    // Larger levels are only read: building them would leave time for few other inputs.
    MOST_CELLS_PLAYED = 4096,
    PICTURE_SIDE = 24,
    TICKS_PLAYED = 10,
};

void exercise_write(const char *path, const void *data, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0) {
        perror(path);
        abort();
    }
}

static void require_names_file(const Error *error, const char *path)
{
    if (strncmp(error->text, path, strlen(path)) != 0) {
        fprintf(stderr, "the error does not name its file: %s\n", error->text);
        abort();
    }
}

static void draw(const Map *map)
{
    Composer *composer = composer_create(map);
    Image image = image_create(PICTURE_SIDE, PICTURE_SIDE);
    ComposeOptions options = compose_in_level_pixels(map);
    options.milliseconds = 150;
    compose_visible(composer, options, 0, 0, &image);
    image_free(&image);
    composer_destroy(composer);
}

static void play(const Map *map)
{
    Error error;
    Level *level = map_build_level(map, NULL, NULL, &error);
    if (!level) {
        require_names_file(&error, map->path);
        return;
    }
    World *world = world_create();
    world_start(world, level, NULL, FROM_START);
    for (int tick = 0; tick < TICKS_PLAYED; tick++) {
        world_step(world, level, (Input){.buttons = BUTTON_RIGHT | BUTTON_JUMP}, NULL);
    }
    free(world);
    level_destroy(level);
}

void exercise_map(const char *path)
{
    Warnings warnings = {0};
    Error error;
    Map *map = map_load(path, &warnings, &error);
    if (!map) {
        require_names_file(&error, path);
        return;
    }
    draw(map);
    if (map->extent.w * (map->bounds.h / map->tile_width + 1) <= MOST_CELLS_PLAYED) {
        play(map);
    }
    map_destroy(map);
}

static void check_stays_inside(const Pack *pack, const char *file)
{
    char path[FILE_PATH_SIZE];
    Error error;
    Map *map = map_load(pack_path(pack, file, path), NULL, &error);
    if (!map) {
        abort();
    }
    for (int i = 0; i < map->file_count; i++) {
        if (file_exists(map->files[i].path) && !path_is_inside(map->files[i].path, pack->folder)) {
            abort();
        }
    }
    map_destroy(map);
    level_proof_exists(path);
}

void exercise_pack(const void *zip, size_t size)
{
    static const Paths paths = {.assets = "no-assets", .user = "user"};
    exercise_write("fuzzed.squall", zip, size);
    Error error;
    Pack *pack = packs_unpack(&paths, "fuzzed.squall", NULL, &error);
    for (int i = 0; pack && i < pack->level_count; i++) {
        check_stays_inside(pack, pack->levels[i].file);
    }
    packs_discard(pack);
    Listing left = listing_read("user/cache");
    if (left.count > 0) {
        abort();
    }
    listing_free(&left);
}
