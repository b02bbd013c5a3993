#include "errand.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/sim/rain.h"

enum {
    MAX_DEPTH = 12,            // of switches behind gates behind switches
    ROAMING = PIXELS(96),      // an actor that has moved this far needs a new field
    AT_HAND = PIXELS(56),      // a barrel this near needs none
    RAIN_SEARCH = PIXELS(640), // to each side of a plate
    RAIN_STEP = PIXELS(4),
    RUN_PER_TICK = SPOT_SIZE / COLUMN_TICKS,
    PUSH_PER_TICK = FIXED_ONE / 2,
    TICKS_PER_DROP = 6,
    USED_BARREL_COST = PIXELS(4096),
};

static const KindId SWITCH_KINDS[] = {KIND_LEVER, KIND_PLATE, KIND_LANTERN};

typedef struct KnownField {
    uint64_t key;
    Field *field;
} KnownField;

void dispatcher_init(Dispatcher *dispatcher, const Atlas *atlas, bool prefers_barrels)
{
    *dispatcher = (Dispatcher){
        .atlas = atlas,
        .prefers_barrels = prefers_barrels,
        .machines = memory_allocate((size_t)atlas->level->placement_count, 1),
    };

    const Level *level = atlas->level;
    for (int index = 0; index < level->placement_count; index++) {
        const Placement *placement = &level->placements[index];
        PropertyTable table = actor_kind((int)placement->kind)->properties;
        for (int row = 0; row < table.count; row++) {
            if (table.rows[row].type == PROPERTY_LINK && placement->values[row].link >= 0) {
                dispatcher->machines[placement->values[row].link] = MACHINE_IS_WIRED;
            }
        }
    }
}

void dispatcher_free(Dispatcher *dispatcher)
{
    for (int i = 0; i < dispatcher->field_count; i++) {
        field_destroy(dispatcher->fields[i].field);
    }
    free(dispatcher->fields);
    free(dispatcher->machines);
}

size_t dispatcher_bytes(const Dispatcher *dispatcher)
{
    size_t bytes = 0;
    for (int i = 0; i < dispatcher->field_count; i++) {
        bytes += field_bytes(dispatcher->fields[i].field);
    }
    return bytes;
}

static uint64_t hash_place(uint64_t hash, Box box)
{
    return hash_add(hash_add(hash, box.x / ROAMING), box_bottom(box) / ROAMING);
}

uint64_t errand_signature(const World *world, const Level *level, const Task *task)
{
    uint64_t hash = hash_place(HASH_START, world->actors[task->actor].body.box);
    for (int i = 0; i < level->solids.count; i++) {
        const Actor *actor = &world->actors[level->solids.items[i]];
        if (actor->power != 0) {
            hash = hash_add(hash_add(hash, i), actor->power);
        } else if (actor->kind == KIND_BARREL && level->by_kind[KIND_PLATE].count > 0) {
            hash = hash_place(hash, actor->body.box);
        }
    }
    for (int i = 0; i < COUNT_OF(SWITCH_KINDS); i++) {
        IndexList switches = level->by_kind[SWITCH_KINDS[i]];
        for (int j = 0; j < switches.count; j++) {
            hash = hash_add(hash, world->actors[switches.items[j]].state);
        }
    }
    return hash;
}

static bool is_powered(const World *world, const Level *level, int index)
{
    return world->actors[index].power >= placement_value(&level->placements[index], "needs").number;
}

static void read_machines(Dispatcher *dispatcher, const World *world)
{
    const Level *level = dispatcher->atlas->level;
    for (int i = 0; i < level->solids.count; i++) {
        int index = level->solids.items[i];
        const Placement *placement = &level->placements[index];
        uint8_t *machine = &dispatcher->machines[index];
        *machine &= MACHINE_IS_WIRED;
        if (placement->kind == KIND_GATE) {
            bool is_inverted = placement_value(placement, "invert").number;
            bool opens = is_powered(world, level, index) != is_inverted;
            *machine |= opens ? MACHINE_CARRIES_NOBODY : MACHINE_BLOCKS;
        } else if (placement->kind == KIND_PLATFORM && !is_powered(world, level, index)) {
            *machine |= MACHINE_CARRIES_NOBODY;
        }
    }
}

// Any exit will do as well as another.
static Field *field_to(Dispatcher *dispatcher, const World *world, int index)
{
    const Level *level = dispatcher->atlas->level;
    const Actor *actor = &world->actors[index];
    uint64_t key = hash_place(hash_add(HASH_START, index), actor->body.box);
    key = hash_bytes(key, dispatcher->machines, (size_t)level->placement_count);
    for (int i = 0; i < dispatcher->field_count; i++) {
        if (dispatcher->fields[i].key == key) {
            return dispatcher->fields[i].field;
        }
    }

    IndexList ends = actor->kind == KIND_EXIT ? level->by_kind[KIND_EXIT] : (IndexList){&index, 1};
    Box *goals = memory_allocate((size_t)ends.count, sizeof(Box));
    for (int i = 0; i < ends.count; i++) {
        goals[i] = world->actors[ends.items[i]].body.box;
    }
    if (actor->kind == KIND_WAYPOINT || actor->kind == KIND_PLATE) {
        goals[0] = box_on_feet(box_feet(goals[0]), 1, 1); // he is to stand there, not brush past
    }
    Field *field = field_create(dispatcher->atlas, goals, ends.count, dispatcher->machines);
    free(goals);

    dispatcher->fields = memory_grow(dispatcher->fields, &dispatcher->field_capacity,
                                     dispatcher->field_count + 1, sizeof(KnownField));
    dispatcher->fields[dispatcher->field_count++] = (KnownField){key, field};
    return field;
}

static bool is_linked(const Placement *placement, int machine)
{
    return placement_value(placement, "target").link == machine ||
           placement_value(placement, "target2").link == machine ||
           placement_value(placement, "target3").link == machine;
}

// The nearest switch that would bring the machine closer to changing, or NO_ACTOR.
static int choose_switch(Dispatcher *dispatcher, const World *world, int machine,
                         const bool *is_tried)
{
    const Level *level = dispatcher->atlas->level;
    bool wants_power = !is_powered(world, level, machine);
    int best = NO_ACTOR;
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(SWITCH_KINDS); i++) {
        IndexList switches = level->by_kind[SWITCH_KINDS[i]];
        for (int j = 0; j < switches.count; j++) {
            int index = switches.items[j];
            bool is_lantern = SWITCH_KINDS[i] == KIND_LANTERN; // which starts on
            bool is_on = (world->actors[index].state != 0) != is_lantern;
            if (is_on == wants_power || is_tried[index] ||
                !is_linked(&level->placements[index], machine)) {
                continue;
            }
            Field *field = field_to(dispatcher, world, index);
            int ticks = field_reach(field, box_feet(world->hero.body.box)).ticks;
            if (ticks != UNREACHABLE && ticks < least) {
                least = ticks;
                best = index;
            }
        }
    }
    return best;
}

static bool is_on_a_plate(const World *world, const Level *level, Box barrel, int except)
{
    IndexList plates = level->by_kind[KIND_PLATE];
    for (int i = 0; i < plates.count; i++) {
        const Actor *plate = &world->actors[plates.items[i]];
        if (plates.items[i] != except && box_overlaps(plate->body.box, barrel)) {
            return true;
        }
    }
    return false;
}

// The nearest loose barrel, preferring one that is free and can be made heavy enough.
static int choose_barrel(const World *world, const Level *level, int plate, int weight)
{
    IndexList barrels = level->by_kind[KIND_BARREL];
    Box place = world->actors[plate].body.box;
    int best = NO_ACTOR;
    Fixed least = INT32_MAX;
    for (int i = 0; i < barrels.count; i++) {
        const Placement *placement = &level->placements[barrels.items[i]];
        Box box = world->actors[barrels.items[i]].body.box;
        bool is_held = placement_value(placement, "fixed").number ||
                       placement_value(placement, "hanger").link >= 0;
        int heaviest = placement_value(placement, "weight").number +
                       placement_value(placement, "capacity").number;
        Fixed cost = vec_length(vec_subtract(box_feet(box), box_feet(place))) +
                     (is_on_a_plate(world, level, box, plate) ? USED_BARREL_COST : 0) +
                     (heaviest < weight ? USED_BARREL_COST : 0);
        if ((!is_held || box_overlaps(box, place)) && cost < least) {
            least = cost;
            best = barrels.items[i];
        }
    }
    return best;
}

// Where the barrel's mouth would be in the rain with the least pushing; over the plate if nowhere.
static Fixed find_rain(const World *world, const Level *level, Box barrel, Vec plate)
{
    Scene scene;
    scene_init(&scene, world, level);
    Fixed best = plate.x;
    Fixed least = INT32_MAX;
    for (Fixed x = plate.x - RAIN_SEARCH; x <= plate.x + RAIN_SEARCH; x += RAIN_STEP) {
        Fixed cost = int_abs(x - box_centre(barrel).x) + 2 * int_abs(x - plate.x);
        if (cost < least && (rain_is_over(&scene, (Vec){x, plate.y - barrel.h - FIXED_ONE}) ||
                             rain_is_over(&scene, (Vec){x, barrel.y - FIXED_ONE}))) {
            least = cost;
            best = x;
        }
    }
    return best;
}

static Errand work_switch(const Dispatcher *dispatcher, const World *world, int index)
{
    const Level *level = dispatcher->atlas->level;
    const Placement *placement = &level->placements[index];
    Errand errand = {
        .actor = index, .switch_index = index, .switch_state = world->actors[index].state};
    if (placement->kind != KIND_PLATE || world->actors[index].state != 0) {
        return errand;
    }

    int weight = placement_value(placement, "weight").number;
    bool stays_down =
        placement_value(placement, "once").number || placement_value(placement, "hold").number > 0;
    int barrel = choose_barrel(world, level, index, weight);
    if (barrel == NO_ACTOR ||
        (weight <= HERO_WEIGHT && stays_down == dispatcher->prefers_barrels)) {
        return errand;
    }
    Box box = world->actors[barrel].body.box;
    errand.actor = barrel;
    errand.weight = weight;
    errand.rain_x = find_rain(world, level, box, box_feet(placement->box));
    return errand;
}

// A machine that the task itself needs switched, or NO_ACTOR.
static int awaited_machine(const Dispatcher *dispatcher, const World *world, const Task *task)
{
    const Level *level = dispatcher->atlas->level;
    if (task->type == TASK_WAIT) {
        const Waypoint *waypoint = task->waypoint;
        bool is_shut = dispatcher->machines[waypoint->watched] & MACHINE_BLOCKS;
        return is_shut && strcmp(gate_kind.states[waypoint->state], "open") == 0 ? waypoint->watched
                                                                                 : NO_ACTOR;
    }
    bool is_only_exit = task->type == TASK_EXIT && level->by_kind[KIND_EXIT].count == 1;
    return is_only_exit && !is_powered(world, level, task->actor) ? task->actor : NO_ACTOR;
}

Errand errand_choose(Dispatcher *dispatcher, const World *world, const Task *task)
{
    const Level *level = dispatcher->atlas->level;
    bool *is_tried = memory_allocate((size_t)level->placement_count, sizeof(bool));
    read_machines(dispatcher, world);

    Errand errand = {.actor = task->actor, .switch_index = NO_ACTOR};
    for (int depth = 0;; depth++) {
        Field *field = field_to(dispatcher, world, errand.actor);
        Bearing bearing = field_reach(field, box_feet(world->hero.body.box));
        errand.field = field;
        errand.is_hopeless = depth == 0 && bearing.ticks == UNREACHABLE;

        int machine = bearing.blocker;
        if (machine == NO_ACTOR && depth == 0) {
            machine = awaited_machine(dispatcher, world, task);
        }
        int next = machine == NO_ACTOR || depth == MAX_DEPTH
                       ? NO_ACTOR
                       : choose_switch(dispatcher, world, machine, is_tried);
        if (next == NO_ACTOR) {
            break;
        }
        is_tried[next] = true;
        errand = work_switch(dispatcher, world, next);
    }
    free(is_tried);
    return errand;
}

static int estimate_delivery(const Errand *errand, const World *world)
{
    const Actor *barrel = &world->actors[errand->actor];
    Vec feet = box_feet(barrel->body.box);
    Vec plate = box_feet(world->actors[errand->switch_index].body.box);
    int shortfall = int_max(errand->weight - barrel->weight, 0);
    Fixed next_x = shortfall > 0 ? errand->rain_x : plate.x;
    Fixed haul = int_abs(feet.x - next_x) + int_abs(next_x - plate.x) + int_abs(feet.y - plate.y);
    int ticks = haul / PUSH_PER_TICK + shortfall * TICKS_PER_DROP;

    Vec hero = box_feet(world->hero.body.box);
    if (vec_length(vec_subtract(hero, feet)) > AT_HAND) {
        return ticks + AT_HAND / RUN_PER_TICK + field_estimate(errand->field, &world->hero);
    }
    Fixed beside = (barrel->body.box.w + HERO_WIDTH) / 2;
    bool has_arrived = int_abs(next_x - feet.x) <= RAIN_STEP;
    int side = has_arrived ? int_sign(hero.x - feet.x) : int_sign(feet.x - next_x);
    Vec behind = {feet.x + side * beside, feet.y};
    return ticks + vec_length(vec_subtract(hero, behind)) / RUN_PER_TICK;
}

int errand_estimate(const Errand *errand, const World *world)
{
    return errand->weight == 0 ? field_estimate(errand->field, &world->hero)
                               : estimate_delivery(errand, world);
}
