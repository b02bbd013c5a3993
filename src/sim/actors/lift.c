// Two lifts on one rope: the heavier sinks and the other rises by as much. In balance they go back
// to where they began, so no way of loading them leaves the hero stranded.
#include "../tick.h"
#include "squall/base/language.h"

enum {
    STILL,
    MOVING,
};

enum {
    PARTNER,
    TRAVEL,
    SPEED,
    COUNTERWEIGHT,
    ROPE,
    ONEWAY,
};

enum {
    OTHER, // the index of the lift at the other end of its rope, or NOBODY
    LOAD,
    RUNNING_ON, // ticks for which it still counts as moving
};

enum {
    RUN_ON_TICKS = 12, // so that following a walker off a slope is one move, and not many
    CREAK_TICKS = 40,
    SOLVER_STEP = PIXELS(8),
};

static const Property properties[] = {
    [PARTNER] = LINK_PROPERTY("partner", "The lift at the other end of its rope. One link will do.",
                              .links_to = "lift"),
    [TRAVEL] =
        NUMBER_PROPERTY("travel", 64, 0, 4096, "px", "How far it can sink.", .role = ROLE_SINK),
    [SPEED] = NUMBER_PROPERTY("speed", 48, 1, 960, "px/s", "How fast it sinks."),
    [COUNTERWEIGHT] = INT_PROPERTY("counterweight", 0, 0, 100000, "drops",
                                   "A weight that pulls it up. The hero weighs 20."),
    [ROPE] = NUMBER_PROPERTY("rope", 96, 0, 4096, "px", "How far above it its pulley is drawn."),
    [ONEWAY] = BOOL_PROPERTY("oneway", true, "Lets bodies pass from below and from the side."),
};

// The first lift other than `except` that this one is linked to, either way; or NOBODY.
static int find_partner(const Level *level, int index, int except)
{
    IndexList lifts = level->by_kind[KIND_LIFT];
    for (int i = 0; i < lifts.count; i++) {
        int other = lifts.items[i];
        if (other != except && (level->placements[index].values[PARTNER].link == other ||
                                level->placements[other].values[PARTNER].link == index)) {
            return other;
        }
    }
    return NOBODY;
}

static bool check(const Level *level, int index, Error *error)
{
    int link = level->placements[index].values[PARTNER].link;
    if (link == index) {
        return error_set(error, "\"partner\" links to itself");
    }
    if (link >= 0 && level->placements[link].kind != KIND_LIFT) {
        const Placement *other = &level->placements[link];
        return error_set(error, "\"partner\" links to object %d (%s), which is no lift", other->id,
                         actor_kind(other->kind)->name);
    }

    int first = find_partner(level, index, NOBODY);
    int second = find_partner(level, index, first);
    return second == NOBODY ||
           error_set(error,
                     "it is paired with both object %d and object %d, but a rope has two ends",
                     level->placements[first].id, level->placements[second].id);
}

static void start(World *world, const Level *level, int index)
{
    Actor *lift = &world->actors[index];
    bool oneway = level->placements[index].values[ONEWAY].number;
    lift->solidity = oneway ? SOLIDITY_ONEWAY : SOLIDITY_SOLID;
    lift->memory[OTHER] = find_partner(level, index, NOBODY);
}

// Its own `weight` is that of the barrels that hang from it.
static int32_t weigh(Tick *tick, int index)
{
    if (index == NOBODY) {
        return 0;
    }

    Actor *lift = tick_actor(tick, index);
    lift->memory[LOAD] = lift->weight + scene_weight_on(&tick->scene, lift->body.box);
    return lift->memory[LOAD] - tick_values(tick, index)[COUNTERWEIGHT].number;
}

// As much of `distance` as the terrain allows. One that was placed in the terrain ignores it.
static Fixed room_to_move(const Tick *tick, int index, Fixed distance)
{
    if (index == NOBODY || distance == 0) {
        return distance;
    }

    Space terrain = {.grid = &tick->level->grid};
    Box box = tick_actor(tick, index)->body.box;
    return space_blocks(&terrain, box) ? distance : mover_slide_y(&box, &terrain, distance, true);
}

static void move(Tick *tick, int index, Fixed distance)
{
    if (index == NOBODY) {
        return;
    }

    Actor *lift = tick_actor(tick, index);
    int32_t *running_on = &lift->memory[RUNNING_ON];
    if (tick->level->rules->cramped_things_rest) {
        *running_on = distance != 0 ? RUN_ON_TICKS : int_max(*running_on - 1, 0);
    }
    actor_enter(tick->world, lift, distance != 0 || *running_on > 0 ? MOVING : STILL);
    lift->body.velocity.y = distance;
    solid_move(tick, index, lift->body.velocity);

    if (distance != 0 && world_state_age(tick->world, lift) % CREAK_TICKS == 0) {
        tick_emit(tick, EVENT_CREAK, index, box_centre(lift->body.box), int_sign(distance));
    }
}

static Fixed depth_of(const Actor *lift)
{
    return box_bottom(lift->body.box) - lift->home.y;
}

// The way that a lift and its partner go from `depth` in a tick, when it is heavier by `excess`.
static Fixed distance_wanted(const Tick *tick, int index, int32_t excess, Fixed depth)
{
    int other = tick_actor(tick, index)->memory[OTHER];
    const Value *heavier = tick_values(tick, excess < 0 && other != NOBODY ? other : index);
    bool can_tilt = excess > 0 || other != NOBODY;
    Fixed goal = can_tilt ? int_sign(excess) * heavier[TRAVEL].number : 0;
    return int_approach(depth, goal, speed_per_tick(heavier[SPEED].number)) - depth;
}

static int32_t weight_gained_by(const Tick *tick, int index, int lift, Fixed sink)
{
    Box box = tick_actor(tick, index)->body.box;
    return scene_weight_after(&tick->scene, box, lift, sink) - scene_weight_on(&tick->scene, box);
}

// How much heavier a move would make it, by what it or its barrels left on ledges or picked up.
static int32_t weight_gained(const Tick *tick, int index, Fixed sink)
{
    if (index == NOBODY) {
        return 0;
    }
    int32_t gain = weight_gained_by(tick, index, index, sink);
    IndexList vessels = tick->level->vessels;
    for (int i = 0; i < vessels.count; i++) {
        ActorFacts facts = actor_facts(tick->level, vessels.items[i]);
        if (facts.is_hung && facts.hanger == index) {
            gain += weight_gained_by(tick, vessels.items[i], index, sink);
        }
    }
    return gain;
}

// A move that would only bring it straight back is not made, or it would tremble at a ledge.
static bool would_turn_back(const Tick *tick, int index, int32_t excess, Fixed distance)
{
    const Actor *lift = tick_actor(tick, index);
    excess +=
        weight_gained(tick, index, distance) - weight_gained(tick, lift->memory[OTHER], -distance);
    Fixed next = distance_wanted(tick, index, excess, depth_of(lift) + distance);
    return int_sign(next) == -int_sign(distance);
}

// The first of a pair moves both.
static void step(Tick *tick, int index)
{
    const Actor *lift = tick_actor(tick, index);
    int other = lift->memory[OTHER];
    if (other != NOBODY && other < index) {
        return;
    }

    int32_t excess = weigh(tick, index) - weigh(tick, other);
    Fixed distance = distance_wanted(tick, index, excess, depth_of(lift));
    distance = room_to_move(tick, index, distance);
    distance = -room_to_move(tick, other, -distance);
    if (distance != 0 && tick->level->rules->cramped_things_rest &&
        would_turn_back(tick, index, excess, distance)) {
        distance = 0;
    }

    move(tick, index, distance);
    move(tick, other, -distance);
}

static Vec pulley_of(const World *world, const Level *level, int index)
{
    const Placement *placement = &level->placements[index];
    return (Vec){world->actors[index].home.x, placement->box.y - placement->values[ROPE].number};
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *lift = &world->actors[index];
    int partner = level->placements[index].values[PARTNER].link;

    report->anchor = pulley_of(world, level, index);
    if (partner >= 0) {
        report->has_partner = true;
        report->partner_anchor = pulley_of(world, level, partner);
    }
    report->load = lift->memory[LOAD];
    report->phase = (uint32_t)divide_down(depth_of(lift), SOLVER_STEP);
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    // It rises by as much as its partner can sink.
    int other = find_partner(level, index, NOBODY);
    facts->corner_count = 2;
    facts->ends[0].y = other == NOBODY ? 0 : -level->placements[other].values[TRAVEL].number;
    facts->ends[1].y = level->placements[index].values[TRAVEL].number;
}

const ActorKind lift_kind = {
    .name = "lift",
    .help = TR_NOOP("A platform on a rope, which sinks when it carries more than its partner."),
    .width = 48,
    .height = 8,
    .traits = TRAIT_CARRIER | TRAIT_SIZED | TRAIT_SOLID | TRAIT_PLACED,
    .properties = PROPERTIES(properties),
    .states = STATES("still", "moving"),
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_LIFT},
    .check = check,
    .start = start,
    .step = step,
    .describe = describe,
    .facts = give_facts,
};
