// A shell on its way down. Its box is the mark on the ground, and the view draws it falling there.
#include "../shelling.h"

#include "squall/base/language.h"
#include "squall/physics/ray.h"
#include "squall/sim/flood.h"
#include "squall/sim/sight.h"

enum {
    TOP, // the y that it falls from
    WARNING_TICKS,
};

enum {
    BLAST_NOISE = PIXELS(160),
    GROUND_ZERO = PIXELS(6), // above the ground: where a blast spreads from
    PHASE_TICKS = 12,
};

static bool is_exposed(const Tick *tick, Vec ground, Box box, int except)
{
    Vec heart = {ground.x, ground.y - GROUND_ZERO};
    return sight_is_clear(&tick->scene, heart, box_centre(box), except) ||
           sight_is_clear(&tick->scene, heart, (Vec){box_centre(box).x, box.y + 1}, except);
}

void blast_make(Tick *tick, int index, Vec ground)
{
    Box area = blast_box(ground);
    tick_emit(tick, EVENT_BLAST, index, ground, 0);
    for (int i = 0; i < tick->world->hero_count; i++) {
        Hero *hero = &tick->world->heroes[i];
        if (box_overlaps(area, hero->body.box) &&
            is_exposed(tick, ground, hero->body.box, NOBODY)) {
            hero_hurt(tick, hero, box_centre(hero->body.box).x < ground.x ? -1 : 1);
        }
    }

    // A little deeper, so as to take in what it has landed on.
    int near[MAX_NEAR];
    int count = scene_find(&tick->scene, box_swept(area, (Vec){0, FIXED_ONE}), 0, near);
    for (int i = 0; i < count; i++) {
        Box box = tick_actor(tick, near[i])->body.box;
        if (is_exposed(tick, ground, box, near[i])) {
            int side = box_centre(box).x < ground.x ? -1 : 1;
            tick_strike(tick, near[i], (Blow){BLOW_CANNONBALL, NOBODY, side, ground});
        }
    }
    noise_make(tick, ground, BLAST_NOISE, index);
}

static bool find_ground(const Tick *tick, Vec from, Vec *ground)
{
    Hit hit;
    Surroundings surroundings;
    Box column = {from.x, from.y, 1, int_max(tick->level->grid.height - from.y, 1)};
    const Space *space = scene_space(&tick->scene, column, NOBODY, &surroundings);
    if (!ray_cast(space, from, (Vec){from.x, box_bottom(column)}, CAST_ONEWAYS | CAST_WATER,
                  &hit)) {
        return false;
    }
    *ground = hit.point;
    ground->y -= flood_depth_at(tick->world, tick->level, hit.point);
    return true;
}

void shell_drop(Tick *tick, Vec from, int warning)
{
    Vec ground;
    int index = find_ground(tick, from, &ground) ? tick_spawn(tick, KIND_SHELL, ground) : NOBODY;
    if (index != NOBODY) {
        tick_actor(tick, index)->memory[TOP] = from.y;
        tick_actor(tick, index)->memory[WARNING_TICKS] = warning;
        tick_emit(tick, EVENT_WHISTLE, index, ground, 0);
    }
}

Fixed shell_lead(const World *world, const Hero *hero, int ticks)
{
    Fixed run = variables_speed(&world->variables, VARIABLE_RUN_SPEED);
    return box_centre(hero->body.box).x + int_clamp(hero->body.velocity.x, -run, run) * ticks;
}

// If what it was to land on has gone, the new mark below is announced afresh.
static void step(Tick *tick, int index)
{
    Actor *shell = tick_actor(tick, index);
    int warning = shell->memory[WARNING_TICKS];
    if (world_state_age(tick->world, shell) < warning) {
        return;
    }
    shell->gone = true;
    Vec mark = box_feet(shell->body.box);
    Vec from = {mark.x, shell->memory[TOP]};
    Vec ground;
    if (!find_ground(tick, from, &ground)) {
        return;
    }
    if (ground.y > mark.y + BLAST_HEIGHT) {
        shell_drop(tick, from, warning);
    } else {
        blast_make(tick, index, ground.y < mark.y ? ground : mark);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    (void)level;
    const Actor *shell = &world->actors[index];
    report->ticks_in_all = shell->memory[WARNING_TICKS];
    report->ticks_left = report->ticks_in_all - world_state_age(world, shell);
    report->threat = blast_box(box_feet(shell->body.box));
    report->anchor = (Vec){box_feet(shell->body.box).x, shell->memory[TOP]};
    report->phase =
        (uint32_t)(report->ticks_left / PHASE_TICKS + (shell->body.box.x >> CELL_SHIFT) * 64);
}

static const Reaction reactions[] = {
    {EVENT_BLAST, .burst = {"blast", .count = 1}, .shake = 35},
};

const ActorKind shell_kind = {
    .name = "shell",
    .help = TR_NOOP("Falls on a marked spot and bursts. It smashes planks and barrels."),
    .width = 8,
    .height = 8,
    .traits = TRAIT_SPAWNED | TRAIT_HAZARD,
    .states = STATES("fall"),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_SHELL, .reactions = REACTIONS(reactions)},
    .step = step,
    .describe = describe,
};
