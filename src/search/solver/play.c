#include "play.h"

#include "key.h"
#include "squall/sim/bottle.h"
#include "squall/sim/grapnel.h"
#include "squall/sim/rain.h"
#include "squall/sim/wiring.h"
#include "water.h"

// A choice is held in beats, until the key has changed.
enum {
    BEAT_TICKS = 4,
    FINE_BEAT_TICKS = 2,
    LONGEST_HOLD_TICKS = 16,
    LONGEST_JUMP_TICKS = 64,
    LINING_UP_TICKS = 30,
    LONGEST_PAUSE_TICKS = 160, // with something near that may yet move
    TAP_TICKS = 3,
    AIMING_TICKS = 2 * BOTTLE_TAP_TICKS,
};

enum {
    ARRIVAL_SLACK = PIXELS(5),
    BRAKING = PIXELS_PER_SECOND_SQUARED(1800),
    FOCUS_REACH = ROPE_LONGEST,
    EDGE_BUTTONS = BUTTON_JUMP | BUTTON_ATTACK | BUTTON_FIRE | BUTTON_USE,
};

static int32_t forbidden_buttons(const SearchSetup *setup, const Hero *hero)
{
    bool down_slides = (setup->without & MOVE_SLIDE) && setup->level->rules->slide &&
                       hero->body.grounded &&
                       int_abs(hero->body.velocity.x) >= SLIDE_STARTING_SPEED;
    return moves_buttons(setup->without) | (down_slides ? BUTTON_DOWN : 0);
}

void play_focus(const SearchSetup *setup, Focus *focus, World *world)
{
    Fixed across = setup->unseen ? WATCHER_NEAR : FOCUS_REACH;
    focus_set(focus, world, setup->level,
              box_grown(played_hero(world)->body.box, across, FOCUS_REACH));
}

bool play_tick(const SearchSetup *setup, Position *position, Input input)
{
    World *world = position->world;
    input.buttons &= setup->without ? ~forbidden_buttons(setup, played_hero(world)) : ~0;
    world_step_in_focus(world, setup->level, input, position->focus);
    if (position->record) {
        script_append(position->record, input, 1);
    }
    return world->progress.deaths == 0 && !(setup->without & (unsigned)world->progress.moves) &&
           !(setup->unseen && world->progress.seen);
}

static bool has_orders(const Waypoint *waypoint)
{
    return waypoint->script.ticks > 0 || waypoint->watched != NO_ACTOR;
}

// Whether the ground, or a solid actor in its travels, could hold him up where he touches the box.
static bool has_footing(const Lattice *lattice, Box mark)
{
    if (!lattice->spots) {
        return true;
    }
    for (Fixed y = mark.y + SPOT_SIZE; y <= box_bottom(mark) + CELL_SIZE; y += SPOT_SIZE) {
        const LatticeSpot *spot =
            &lattice->spots[lattice_spot_at(lattice, (Vec){box_centre(mark).x, y})];
        if (spot->footing == FOOTING_GROUND || spot->carrier != NO_ACTOR) {
            return true;
        }
    }
    return false;
}

static bool is_done(const SearchSetup *setup, const Task *task, const World *world)
{
    if (task->type == TASK_WAIT) {
        return world->actors[task->waypoint->watched].state == task->waypoint->state;
    }
    if (task->type != TASK_WAYPOINT) {
        return task->type == TASK_VISIT && visit_is_made(world, task->actor);
    }

    const Hero *hero = played_hero(world);
    Box mark = world->actors[task->actor].body.box;
    if (!box_overlaps(hero->body.box, mark)) {
        return false;
    }
    if (!has_orders(task->waypoint)) {
        return true;
    }

    // A script needs him where its author meant: standing if he can, and otherwise on the spot.
    if (hero->body.grounded) {
        return true;
    }
    bool may_hover = hero->mode != HERO_FREE || (task->waypoint->watched == NO_ACTOR &&
                                                 !has_footing(&setup->map->lattice, mark));
    return may_hover && int_abs(hero->body.box.x - mark.x) <= ARRIVAL_SLACK;
}

// Brings him to a standstill at `x`, so that a script plays alike however he came.
static bool line_up(const SearchSetup *setup, Position *position, Fixed x)
{
    const Body *body = &played_hero(position->world)->body;
    for (int tick = 0; tick < LINING_UP_TICKS && body->grounded; tick++) {
        Fixed speed = body->velocity.x;
        Fixed stopping = speed * int_abs(speed) / (2 * BRAKING);
        Fixed error = x - body->box.x - stopping;
        bool is_there = int_abs(error) <= FIXED_ONE || (int64_t)error * speed < 0;
        if (is_there && speed == 0) {
            break;
        }
        Input input = {.buttons = BUTTON_SNEAK};
        input.buttons |= is_there ? 0 : error > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
        if (!play_tick(setup, position, input)) {
            return false;
        }
    }
    return true;
}

static bool play_script(const SearchSetup *setup, Position *position, const Waypoint *waypoint)
{
    World *world = position->world;
    const Script *script = &waypoint->script;
    bool is_good = !has_orders(waypoint) ||
                   line_up(setup, position, world->actors[waypoint->actor].body.box.x);
    if (is_good && (played_buttons(world) & script_input_at(script, 0).buttons & EDGE_BUTTONS)) {
        is_good = play_tick(setup, position, (Input){0});
    }
    for (int tick = 0; tick < script->ticks && is_good && !world->won; tick++) {
        is_good = play_tick(setup, position, script_input_at(script, tick));
    }
    return is_good;
}

static bool finish_tasks(const SearchSetup *setup, Position *position)
{
    while (is_done(setup, &setup->plan.tasks[position->task], position->world)) {
        const Task *task = &setup->plan.tasks[position->task++];
        if (position->focus) {
            return true;
        }
        if (task->type == TASK_WAYPOINT && !play_script(setup, position, task->waypoint)) {
            return false;
        }
    }
    return true;
}

// Waypoints are only advice, but a visit is owed.
static bool owes_visit(const SearchSetup *setup, const Position *position)
{
    for (int i = position->task; i < setup->plan.count; i++) {
        const Task *task = &setup->plan.tasks[i];
        if (task->type == TASK_VISIT && !visit_is_made(position->world, task->actor)) {
            return true;
        }
    }
    return false;
}

static int longest_hold(const SearchSetup *setup, const World *world, Choice choice)
{
    if (choice & CHOICE_OUTWAIT) {
        return actor_describe(world, setup->level, (int)(choice >> CHOICE_ACTOR_SHIFT)).ticks_left +
               1;
    }
    if (choice == CHOICE_LONG_WAIT) {
        return LONGEST_WAIT_TICKS;
    }
    if (choice != 0) {
        return choice & CHOICE_TO_LANDING ? LONGEST_JUMP_TICKS : LONGEST_HOLD_TICKS;
    }
    int longest = LONGEST_HOLD_TICKS;
    for (int index = 0; index < world->actor_count; index++) {
        if (key_includes(setup, world, index)) {
            const Actor *actor = &world->actors[index];
            Vec mouth = {box_centre(actor->body.box).x, actor->body.box.y};
            bool is_filling = false;
            if ((actor_kind(actor->kind)->traits & TRAIT_VESSEL) && world->drop_count > 0) {
                ActorReport report = actor_describe(world, setup->level, index);
                Scene scene;
                scene_init(&scene, world, setup->level);
                is_filling = report.fill < report.capacity &&
                             rain_is_over(&scene, (Vec){mouth.x, mouth.y - FIXED_ONE});
            }
            longest = int_max(longest, is_filling ? LONGEST_WAIT_TICKS : LONGEST_PAUSE_TICKS);
        }
    }
    return longest;
}

// He stops to aim, and then stands by until the water has done its work.
static bool play_lob(const SearchSetup *setup, Position *position, int target)
{
    World *world = position->world;
    Input input = {.buttons = BUTTON_THROW};
    for (int tick = 0; tick < AIMING_TICKS; tick++) {
        if (!play_tick(setup, position, input)) {
            return false;
        }
    }

    Scene scene;
    scene_init(&scene, world, setup->level);
    input.aimed = true;
    input.aim = water_aim(&scene, played_hero(world), world->actors[target].body.box);
    bool is_good = input.aim != NO_AIM && play_tick(setup, position, input);

    bool was_on = wiring_is_on(world, target);
    do {
        is_good = is_good && play_tick(setup, position, (Input){0});
    } while (is_good && wiring_is_on(world, target) == was_on &&
             water_is_falling(world, setup->level));
    return is_good && !world->won && finish_tasks(setup, position);
}

// A button that is still down from the last choice is let go first, unless it is lifting him.
Input choice_input(const World *world, int32_t buttons, int held, int tap_ticks)
{
    int32_t stale = played_buttons(world) & EDGE_BUTTONS &
                    ~(played_hero(world)->jump == JUMP_HELD ? BUTTON_JUMP : 0);
    return (Input){.buttons = buttons & ~(held == 0           ? stale
                                          : held >= tap_ticks ? BUTTON_THROW
                                                              : 0)};
}

bool choice_play(const SearchSetup *setup, Position *position, Choice choice, uint64_t *key)
{
    World *world = position->world;
    if (choice & CHOICE_LOB) {
        bool is_good = play_lob(setup, position, (int)(choice >> CHOICE_ACTOR_SHIFT));
        *key = position_key(setup, position);
        return is_good;
    }

    int task = position->task;
    int beat = setup->is_fine ? FINE_BEAT_TICKS : BEAT_TICKS;
    int longest = longest_hold(setup, world, choice);
    uint64_t old_key = *key;

    int buttons = (int)(choice & CHOICE_BUTTONS);
    int least = buttons & BUTTON_THROW ? TAP_TICKS + 2 : 0;

    for (int held = 1;; held++) {
        Input input = choice_input(world, buttons, held - 1, TAP_TICKS);
        if (!play_tick(setup, position, input) || !finish_tasks(setup, position)) {
            return false;
        }
        if (world->won) {
            return !owes_visit(setup, position);
        }
        bool must_end =
            position->task != task || held >= longest ||
            (held > beat && (choice & CHOICE_TO_LANDING) && played_hero(world)->body.grounded);
        if (must_end || (held % beat == 0 && held >= least && choice == (Choice)buttons)) {
            *key = position_key(setup, position);
            if (must_end || *key != old_key) {
                return true;
            }
        }
    }
}
