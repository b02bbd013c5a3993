// Which drops are born in a tick, and where, follows from the clock alone.
#include "squall/sim/rain.h"

#include "../rainfall.h"
#include "../switches.h"
#include "squall/base/hash.h"
#include "squall/base/language.h"

enum {
    FALLING,
    STOPPED,
};

enum {
    RATE = POWERED_PROPERTY_COUNT,
    FALL,
    WIND,
    DX,
    DY,
    SPEED,
    PAUSE,
    SEED,
    CLOUD,
};

enum {
    SOLVER_STEP = PIXELS(16)
};

// Stepping round a circle by the golden ratio of it spreads any run of drops evenly.
static const uint32_t golden_step = 0x9e3779b9U;

static const Property properties[] = {
    POWERED_PROPERTIES("It stops while this many are on."),
    [RATE] = NUMBER_PROPERTY("rate", 20, 0, 10000, "drops/s", "How hard it rains."),
    [FALL] = NUMBER_PROPERTY("fall", 240, 1, 3840, "px/s", "How fast the drops fall."),
    [WIND] = NUMBER_PROPERTY("wind", 0, -3840, 3840, "px/s", "How fast they blow to the right."),
    [DX] = NUMBER_PROPERTY("dx", 0, -65536, 65536, "px", "How far right the shower travels.",
                           .role = ROLE_TRACK_X),
    [DY] = NUMBER_PROPERTY("dy", 0, -65536, 65536, "px", "How far down the shower travels.",
                           .role = ROLE_TRACK_Y),
    [SPEED] = NUMBER_PROPERTY("speed", 40, 0, 3840, "px/s", "How fast it goes to and fro."),
    [PAUSE] = INT_PROPERTY("pause", 0, 0, 3600, "ticks", "How long it rests at each end."),
    [SEED] = INT_PROPERTY("seed", 0, 0, 1000000, "",
                          "Unless 0, it wanders between stops that this picks along its way."),
    [CLOUD] =
        BOOL_PROPERTY("cloud", true, "Whether a cloud is drawn over it; turn it off under a spout.",
                      .only_looks = true),
};

static Vec run_of(const Value *values)
{
    return (Vec){values[DX].number, values[DY].number};
}

static bool travels(const Value *values)
{
    return values[SPEED].number > 0 && (values[DX].number != 0 || values[DY].number != 0);
}

// A travelling shower's place in its round trip.
typedef struct {
    int64_t progress; // a distance, in which the rests count too
    Vec offset;
} Journey;

// How far along its way a wandering shower is when a leg begins.
static int64_t stop_of(int64_t seed, int64_t leg, int64_t length)
{
    uint64_t chance = hash_add(hash_add(HASH_START, seed), leg);
    return leg == 0 ? 0 : (int64_t)(chance % (uint64_t)(length + 1));
}

static Journey journey_of(const World *world, const Level *level, int index)
{
    const Value *values = level->placements[index].values;
    int64_t storm = level_is_dance(level) ? world->variables.values[VARIABLE_STORM] : 0;
    int64_t seed = values[SEED].number + (storm << 32);
    int64_t speed = values[SPEED].number;
    int64_t length = vec_length(run_of(values));
    int64_t turn = length + speed * values[PAUSE].number / TICKS_PER_SECOND;
    int64_t distance = speed * world->clock / TICKS_PER_SECOND;
    if (values[SEED].number != 0) {
        int64_t from = stop_of(seed, distance / turn, length);
        int64_t way = stop_of(seed, distance / turn + 1, length) - from;
        int64_t gone = distance % turn;
        way = way > gone ? gone : way < -gone ? -gone : way;
        return (Journey){distance, vec_scale(run_of(values), from + way, length)};
    }

    int64_t progress = distance % (2 * turn);
    int64_t along = progress < turn ? progress : length - (progress - turn);
    along = along < 0 ? 0 : along;
    along = along > length ? length : along;
    return (Journey){progress, vec_scale(run_of(values), along, length)};
}

static bool shower_of(const World *world, const Level *level, int index, Shower *shower)
{
    const Actor *rain = &world->actors[index];
    if (rain->state == STOPPED) {
        return false;
    }

    const Value *values = level->placements[index].values;
    *shower = (Shower){
        .box = rain->body.box,
        .velocity = {speed_per_tick(values[WIND].number), speed_per_tick(values[FALL].number)},
        .rate = values[RATE].number,
        .moves = travels(values),
        .is_cloudless = !values[CLOUD].number,
    };
    return shower->rate > 0;
}

static void follow_switches(World *world, const Level *level, int index)
{
    Actor *rain = &world->actors[index];
    bool stopped = switch_is_triggered(rain, level->placements[index].values);
    actor_enter(world, rain, stopped ? STOPPED : FALLING);
}

static int64_t drops_by(Fixed rate, int32_t clock)
{
    return (int64_t)rate * clock / ((int64_t)FIXED_ONE * TICKS_PER_SECOND);
}

static void step(Tick *tick, int index)
{
    World *world = tick->world;
    const Placement *placement = &tick->level->placements[index];

    follow_switches(world, tick->level, index);
    if (travels(placement->values)) {
        Vec offset = journey_of(world, tick->level, index).offset;
        world->actors[index].body.box = box_moved(placement->box, offset);
    }

    int64_t number = drops_by(placement->values[RATE].number, world->clock - 1);
    int64_t end = drops_by(placement->values[RATE].number, world->clock);
    Shower shower;
    if (number == end || !shower_of(world, tick->level, index, &shower)) {
        return;
    }
    for (; number < end; number++) {
        uint32_t share = (uint32_t)(number + placement->id) * golden_step;
        Fixed across = (Fixed)((uint64_t)share * (uint64_t)shower.box.w >> 32);
        rainfall_add(tick, (Vec){shower.box.x + across, shower.box.y}, shower.velocity);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Value *values = level->placements[index].values;
    if (travels(values)) {
        report->phase = (uint32_t)(journey_of(world, level, index).progress / SOLVER_STEP);
    }
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    const Placement *placement = &level->placements[index];
    const Value *values = placement->values;
    facts->rain_source = box_swept(placement->box, travels(values) ? run_of(values) : (Vec){0, 0});
    if (values[RATE].number > 0) {
        facts->drop_velocity =
            (Vec){speed_per_tick(values[WIND].number), speed_per_tick(values[FALL].number)};
    }
}

const ActorKind rain_kind = {
    .name = "rain",
    .help =
        TR_NOOP("Drops start along its top edge and fly until they hit something. Noise under it "
                "carries half as far."),
    .width = 64,
    .height = 96,
    .traits = TRAIT_SIZED | TRAIT_UNSEEN | TRAIT_POWERED | TRAIT_PLACED | TRAIT_SHOWER,
    .properties = PROPERTIES(properties),
    .states = STATES("falling", "stopped"),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_ICON, .link = LINK_PIPE},
    .start = follow_switches,
    .step = step,
    .describe = describe,
    .shower = shower_of,
    .facts = give_facts,
};
