#include "support/stage.h"

#include <stdlib.h>
#include <string.h>

#include "squall/formats/script.h"
#include "support/terrain.h"

enum {
    STAGE_ACTORS = 1024
};

static Fixed mirror_x(const Stage *stage, Fixed x)
{
    return stage->side > 0 ? x : stage->level->grid.width - x;
}

Stage *stage_create(const char *const *rows, bool mirrored)
{
    return stage_create_under(RULES_OLDEST, rows, mirrored);
}

Stage *stage_create_under(int rules, const char *const *rows, bool mirrored)
{
    Stage *stage = memory_allocate(1, sizeof *stage);
    stage->level = level_create(rules_find(rules), STAGE_ACTORS);
    stage->world = world_create();
    stage->hero = &stage->world->heroes[0];
    stage->side = mirrored ? -1 : 1;
    terrain_build(&stage->level->grid, rows, mirrored);

    for (int row = 0; rows[row]; row++) {
        const char *start = strchr(rows[row], '@');
        if (start) {
            Fixed x = (Fixed)(start - rows[row]) * CELL_SIZE + CELL_SIZE / 2;
            stage->level->start = (Vec){mirror_x(stage, x), (row + 1) * CELL_SIZE};
        }
    }
    return stage;
}

void stage_destroy(Stage *stage)
{
    level_destroy(stage->level);
    free(stage->world);
    free(stage);
}

static void mirror_values(Placement *placement)
{
    PropertyTable table = actor_kind(placement->kind)->properties;
    for (int i = 0; i < table.count; i++) {
        const char *name = table.rows[i].name;
        int32_t *number = &placement->values[i].number;
        int32_t unit = table.rows[i].type == PROPERTY_NUMBER ? FIXED_ONE : 1;
        if (strcmp(name, "facing") == 0) {
            *number = !*number;
        } else if (strcmp(name, "dx") == 0 || strcmp(name, "wind") == 0) {
            *number = -*number;
        } else if (strcmp(name, "angle") == 0) {
            *number = (540 * unit - *number) % (360 * unit);
        }
    }
}

static void set_properties(Level *level, Placement *placement, const char *properties)
{
    PropertyTable table = actor_kind(placement->kind)->properties;
    char *rest = NULL;
    char *words = arena_copy_text(&level->arena, properties);

    for (char *name = strtok_r(words, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        char *text = name + strcspn(name, "=");
        assert_int_equal(*text, '=');
        *text++ = '\0';

        Error error;
        int row = property_find(table, name);
        if (row < 0) {
            fail_msg("there is no property called %s", name);
        } else if (!property_parse(&table.rows[row], text, &placement->values[row], &error)) {
            fail_msg("%s", error.text);
        }
    }
}

int stage_add_box(Stage *stage, const char *kind, int x, int y, int width, int height,
                  const char *properties)
{
    Level *level = stage->level;
    int index = level->placement_count;
    assert_true(!stage->has_started && index < STAGE_ACTORS && actor_kind_find(kind) >= 0);

    Fixed left = int_min(mirror_x(stage, PIXELS(x)), mirror_x(stage, PIXELS(x + width)));
    Box area = {left, PIXELS(y), PIXELS(width), PIXELS(height)};
    Placement *placement = level_place(level, actor_kind_find(kind), index + 1, area);
    set_properties(level, placement, properties);
    if (stage->side < 0) {
        mirror_values(placement);
    }
    return index;
}

int stage_add(Stage *stage, const char *kind, int x, int y, const char *properties)
{
    return stage_add_box(stage, kind, x, y, 0, 0, properties);
}

bool stage_try_start(Stage *stage, Warnings *warnings, Error *error)
{
    if (!level_finish(stage->level, warnings, error)) {
        return false;
    }
    world_start(stage->world, stage->level, NULL, FROM_START);
    stage->has_started = true;
    return true;
}

void stage_start(Stage *stage)
{
    Error error;
    if (!stage->has_started && !stage_try_start(stage, NULL, &error)) {
        fail_msg("%s", error.text);
    }
}

void stage_set(Stage *stage, const char *name, const char *value)
{
    Error error;
    stage_start(stage);
    if (!variables_set(&stage->world->variables, name, value, &error)) {
        fail_msg("%s", error.text);
    }
}

static void check_body_is_free(const Stage *stage, int index, Box box)
{
    const World *world = stage->world;
    const char *name = index == HERO ? "the hero" : actor_kind(world->actors[index].kind)->name;
    if (grid_overlaps(&stage->level->grid, box, MARK_SOLID)) {
        fail_msg("%s is inside the terrain at tick %d", name, world->tick);
    }
    for (int other = 0; other < world->actor_count; other++) {
        const Actor *actor = &world->actors[other];
        if (other != index && !actor->gone && actor->solidity == SOLIDITY_SOLID &&
            box_overlaps(box, actor->body.box)) {
            fail_msg("%s is inside actor %d at tick %d", name, other, world->tick);
        }
    }
}

static void check_bodies_are_free(const Stage *stage)
{
    const World *world = stage->world;
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_is_exposed(&world->heroes[i])) {
            check_body_is_free(stage, HERO, world->heroes[i].body.box);
        }
    }
    for (int index = 0; index < world->actor_count; index++) {
        const Actor *actor = &world->actors[index];
        unsigned traits = actor_kind(actor->kind)->traits;
        bool is_wreck = (traits & TRAIT_SOLID) && actor->solidity == SOLIDITY_NONE;
        if ((traits & TRAIT_RIDER) && !actor->gone && !is_wreck) {
            check_body_is_free(stage, index, actor->body.box);
        }
    }
}

static Input mirror_input(Input input)
{
    int left = input.buttons & BUTTON_LEFT ? BUTTON_RIGHT : 0;
    int right = input.buttons & BUTTON_RIGHT ? BUTTON_LEFT : 0;
    input.buttons = (input.buttons & ~(BUTTON_LEFT | BUTTON_RIGHT)) | left | right;
    input.aim = (540 - input.aim) % 360;
    return input;
}

static void play_crew(Stage *stage, Input inputs[MAX_HEROES])
{
    stage_start(stage);
    for (int i = 0; i < MAX_HEROES && stage->side < 0; i++) {
        inputs[i] = mirror_input(inputs[i]);
    }
    world_step_crew(stage->world, stage->level, inputs, &stage->events);
    for (int i = 0; i < stage->events.count; i++) {
        Event event = stage->events.items[i];
        stage->counts[event.type]++;
        stage->latest[event.type] = event;
    }
    check_bodies_are_free(stage);
}

static void play(Stage *stage, Input input)
{
    play_crew(stage, (Input[MAX_HEROES]){input});
}

void stage_set_crew(Stage *stage, int count)
{
    stage_start(stage);
    world_set_crew(stage->world, stage->level, (1U << count) - 1);
    assert_int_equal(stage->world->hero_count, count);
}

void stage_tick_crew(Stage *stage, const int buttons[MAX_HEROES], int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        Input inputs[MAX_HEROES];
        for (int i = 0; i < MAX_HEROES; i++) {
            inputs[i] = (Input){.buttons = buttons[i]};
        }
        play_crew(stage, inputs);
    }
}

void stage_tick(Stage *stage, int buttons)
{
    play(stage, (Input){.buttons = buttons});
}

void stage_run(Stage *stage, const char *script)
{
    Script steps = {0};
    Error error;
    if (!script_parse(&steps, script, strlen(script), "script", &error)) {
        fail_msg("%s", error.text);
    }
    for (int tick = 0; tick < steps.ticks; tick++) {
        play(stage, script_input_at(&steps, tick));
    }
    script_free(&steps);
}

int stage_until(Stage *stage, int buttons, EventType type, int limit)
{
    int before = stage->counts[type];
    for (int ticks = 1; ticks <= limit; ticks++) {
        stage_tick(stage, buttons);
        if (stage->counts[type] > before) {
            return ticks;
        }
    }
    return -1;
}

Actor *stage_actor(const Stage *stage, int index)
{
    return &stage->world->actors[index];
}

const char *stage_state(const Stage *stage, int index)
{
    return actor_state_name(stage_actor(stage, index));
}

Vec stage_feet(const Stage *stage, int index)
{
    Vec feet =
        box_feet(index == HERO ? stage->hero->body.box : stage_actor(stage, index)->body.box);
    return (Vec){mirror_x(stage, feet.x), feet.y};
}
