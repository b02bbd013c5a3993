#include "bench_level.h"

#include <stdlib.h>
#include <string.h>

#include "squall/formats/map_level.h"

enum {
    MARGIN = 4,        // columns kept clear for the hero and the exit
    STRIDE_TICKS = 48, // between the hero's jumps
};

static void stand(Sketch *course, KindId kind, int column)
{
    sketch_stand_actor(course, kind, column, course_surface(course, column));
}

void bench_level_place_row(Sketch *course, KindId kind, int count)
{
    for (int i = 0; i < count; i++) {
        stand(course, kind, MARGIN + (course->columns - 2 * MARGIN) * i / count);
    }
}

bool bench_level_open(BenchLevel *bench, Sketch *course, const Paths *paths, Error *error)
{
    stand(course, KIND_PLAYER, 1);
    stand(course, KIND_EXIT, course->columns - 2);
    SketchKit *kit = sketch_kit_for(course, paths->assets, error);
    cJSON *tree = kit ? sketch_to_json(course, kit, error) : NULL;
    *bench = (BenchLevel){.text = tree ? json_print(tree) : NULL, .world = world_create()};
    cJSON_Delete(tree);
    sketch_kit_destroy(kit);
    sketch_destroy(course);
    return bench->text && bench_level_load(bench, error);
}

bool bench_level_load(BenchLevel *bench, Error *error)
{
    static const char name[] = "course.tmj";
    level_destroy(bench->level);
    map_destroy(bench->map);

    cJSON *tree = json_parse(bench->text, strlen(bench->text), name, error);
    bench->map = tree ? map_from_json(tree, name, NULL, error) : NULL;
    bench->level = bench->map ? map_build_level(bench->map, NULL, NULL, error) : NULL;
    cJSON_Delete(tree);
    if (!bench->level) {
        return false;
    }
    Variables variables = variables_default();
    if (!variables_set(&variables, "god", "1", error)) {
        return false;
    }
    world_start(bench->world, bench->level, &variables, FROM_START);
    return true;
}

void bench_level_close(BenchLevel *bench)
{
    free(bench->world);
    level_destroy(bench->level);
    map_destroy(bench->map);
    free(bench->text);
    *bench = (BenchLevel){0};
}

void bench_level_step(BenchLevel *bench, Events *events)
{
    bool jumps = bench->world->tick % STRIDE_TICKS < STRIDE_TICKS / 2;
    Input input = {.buttons = BUTTON_RIGHT | (jumps ? BUTTON_JUMP : 0)};
    world_step(bench->world, bench->level, input, events);
}
