#include "bench_level.h"

#include <stdlib.h>
#include <string.h>

#include "squall/catalog/level_proof.h"
#include "squall/catalog/levels.h"
#include "squall/formats/map_level.h"

enum {
    MARGIN = 4,        // columns kept clear for the hero and the exit
    STRIDE_TICKS = 48, // between the hero's jumps
    MATE_TICKS = 6,    // behind the hero in front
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

static void start(BenchLevel *bench)
{
    Variables variables = variables_default();
    variables.values[VARIABLE_GOD] = 1;
    world_start(bench->world, bench->level, &variables, FROM_START);
    if (bench->proof.inputs.ticks > 0) {
        world_set_crew(bench->world, bench->level, (1U << MAX_HEROES) - 1);
    }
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
    if (bench->level) {
        start(bench);
    }
    return bench->level != NULL;
}

static bool open_for_crew(BenchLevel *bench, const char *path, Error *error)
{
    *bench = (BenchLevel){.map = map_load(path, NULL, error), .world = world_create()};
    bench->level = bench->map ? map_build_level(bench->map, NULL, NULL, error) : NULL;
    if (!bench->level) {
        return false;
    }
    return level_proof_find(bench->level, path, &bench->proof, error) ||
           error_set(error, "%s: it has no proof that holds", path);
}

bool bench_level_each_crew(const Paths *paths, CrewBench *measure, void *context, Error *error)
{
    LevelList levels = {0};
    level_list_add_folder(&levels, paths->levels);
    bool is_open = true;
    int measured = 0;
    for (int i = 0; is_open && i < levels.count; i++) {
        BenchLevel bench;
        is_open = open_for_crew(&bench, levels.items[i].path, error);
        if (is_open && bench.level->rules->crew) {
            start(&bench);
            measure(&bench, levels.items[i].name, context);
            measured++;
        }
        bench_level_close(&bench);
    }
    level_list_free(&levels);
    return is_open && (measured > 0 || error_set(error, "no level of the campaign takes a crew"));
}

void bench_level_close(BenchLevel *bench)
{
    free(bench->world);
    level_destroy(bench->level);
    map_destroy(bench->map);
    free(bench->text);
    replay_free(&bench->proof);
    *bench = (BenchLevel){0};
}

// Mates leave the levers alone, or they would throw each one back.
static void step_crew(BenchLevel *bench, Events *events)
{
    Input inputs[MAX_HEROES] = {0};
    for (int i = 0; i < MAX_HEROES && bench->world->tick >= i * MATE_TICKS; i++) {
        inputs[i] = script_input_at(&bench->proof.inputs, bench->world->tick - i * MATE_TICKS);
        inputs[i].buttons &= i == 0 ? ~0 : ~BUTTON_USE;
    }
    world_step_crew(bench->world, bench->level, inputs, events);
}

void bench_level_step(BenchLevel *bench, Events *events)
{
    if (bench->proof.inputs.ticks > 0) {
        step_crew(bench, events);
        return;
    }
    bool jumps = bench->world->tick % STRIDE_TICKS < STRIDE_TICKS / 2;
    Input input = {.buttons = BUTTON_RIGHT | (jumps ? BUTTON_JUMP : 0)};
    world_step(bench->world, bench->level, input, events);
}
