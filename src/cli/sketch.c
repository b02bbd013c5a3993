// squall sketch: turns a level drawn as text into a Tiled map.
#include <stdio.h>

#include "command.h"
#include "squall/base/terminal.h"
#include "squall/formats/map_level.h"
#include "squall/formats/sketch.h"

static const Option options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "LEVEL",
     .help = "The map to write",
     .required = true},
    {.name = "standalone", .help = "Copy the tilesets into squall-tiles/ beside the map"},
};

// Loads the level as the game would, so that a faulty sketch never replaces a working map.
static bool check_playable(const Sketch *sketch, const SketchKit *kit, const char *source,
                           Error *error)
{
    cJSON *tree = sketch_to_json(sketch, kit, error);
    if (!tree) {
        return error_locate(error, "%s", source);
    }

    Warnings warnings = {0};
    Map *map = map_from_json(tree, source, &warnings, error);
    Level *level = map ? map_build_level(map, NULL, &warnings, error) : NULL;
    bool playable = level != NULL;
    command_warn(&warnings);
    level_destroy(level);
    map_destroy(map);
    cJSON_Delete(tree);
    return playable;
}

// Lists the ids that --from and --visit take.
static void report(const Sketch *sketch, const char *output)
{
    terminal_print(stdout, "%s: %dx%d cells, %d objects", output, sketch->columns, sketch->rows,
                   sketch->object_count);
    for (int i = 0; i < sketch->object_count; i++) {
        const SketchObject *object = sketch->objects[i];
        if (object->kind != NO_KIND && kind_has(object->kind, TRAIT_CHECKPOINT | TRAIT_GEM)) {
            Vec feet = box_feet(object->area);
            terminal_print(stdout, "  %s %d at %d,%d", actor_kind(object->kind)->name, object->id,
                           feet.x / PIXELS(SKETCH_CELL), (feet.y - 1) / PIXELS(SKETCH_CELL));
        }
    }
}

static Status run_sketch(const Invocation *invocation)
{
    const char *source = invocation->operands[0];
    const char *output = option_text(invocation, "output");
    SketchTilesets tilesets =
        option_given(invocation, "standalone") ? SKETCH_COPY_TILESETS : SKETCH_LINK_TILESETS;

    Error error;
    if (file_exists(source) && file_stamp(source) == file_stamp(output)) {
        error_set(&error, "%s: the map would replace its own sketch", output);
        return command_misused(invocation, &error);
    }

    Sketch *sketch = sketch_load(source, &error);
    SketchKit *kit = sketch ? sketch_kit_for(sketch, invocation->paths.assets, &error) : NULL;
    bool done = kit && check_playable(sketch, kit, source, &error) &&
                sketch_write(sketch, kit, output, tilesets, &error);
    if (done) {
        report(sketch, output);
    }

    sketch_kit_destroy(kit);
    sketch_destroy(sketch);
    return done ? STATUS_DONE : command_fail(&error);
}

const Command sketch_command = {
    .name = "sketch",
    .operands = "SKETCH",
    .help = "Turn a level drawn as text into a Tiled map, with its tiles and scenery.",
    .options = {options, COUNT_OF(options)},
    .run = run_sketch,
};
