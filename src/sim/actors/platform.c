// A platform's place is a function of how long it has run, so it never drifts.
#include "../tick.h"
#include "squall/base/language.h"

enum {
    DX,
    DY,
    PATH,
    SPEED,
    ONEWAY,
    PAUSE,
    PHASE,
    NEEDS
};

enum {
    TICKS_RUN
};

enum {
    MAX_CORNERS = 256,
    SOLVER_STEP = PIXELS(16),
};

static const Property properties[] = {
    [DX] = NUMBER_PROPERTY("dx", 0, -65536, 65536, "px", "How far right its far end is.",
                           .role = ROLE_TRACK_X, .suggested = "64"),
    [DY] = NUMBER_PROPERTY("dy", 0, -65536, 65536, "px", "How far down its far end is.",
                           .role = ROLE_TRACK_Y),
    [PATH] = PATH_PROPERTY("path", "A polyline whose shape it follows from where it is placed, in "
                                   "place of dx and dy. It goes round and round a polygon."),
    [SPEED] = NUMBER_PROPERTY("speed", 40, 0, 3840, "px/s", "How fast it moves."),
    [ONEWAY] = BOOL_PROPERTY("oneway", false, "Lets bodies pass from below and from the side."),
    [PAUSE] = INT_PROPERTY("pause", 0, 0, 3600, "ticks", "How long it rests at each end."),
    [PHASE] = INT_PROPERTY("phase", 0, 0, 100, "%", "How far into its round trip it starts."),
    [NEEDS] = INT_PROPERTY("needs", 0, 0, 16, "", "How many linked switches must be on to move it.",
                           .role = ROLE_NEEDS),
};

typedef struct {
    Vec run;
    const Vec *corners; // NULL for a straight `run`
    int count;
    int64_t length;
    int64_t rest;  // the distance that it would cover during a pause
    int64_t cycle; // and in a whole round trip, pauses included
} Track;

static Vec corner(const Track *track, int number)
{
    if (track->corners) {
        return vec_subtract(track->corners[number], track->corners[0]);
    }
    return number == 0 ? (Vec){0, 0} : track->run;
}

static Vec leg(const Track *track, int number)
{
    return vec_subtract(corner(track, number + 1), corner(track, number));
}

static Track read_track(const Value *values)
{
    Track track = {.run = {values[DX].number, values[DY].number}, .count = 2};
    if (values[PATH].point_count >= 2) {
        track.corners = values[PATH].points;
        track.count = values[PATH].point_count;
    }
    for (int i = 0; i + 1 < track.count; i++) {
        track.length += vec_length(leg(&track, i));
    }

    bool is_loop = vec_equal(corner(&track, track.count - 1), (Vec){0, 0});
    track.rest = (int64_t)values[SPEED].number * values[PAUSE].number / TICKS_PER_SECOND;
    track.cycle = (track.length + track.rest) * (is_loop ? 1 : 2);
    return track;
}

// How far into its cycle it is.
static int64_t progress(const Track *track, const Value *values, int32_t ticks)
{
    int64_t covered = (int64_t)values[SPEED].number * ticks / TICKS_PER_SECOND;
    return track->cycle == 0 ? 0
                             : (covered + track->cycle * values[PHASE].number / 100) % track->cycle;
}

static Box box_after(const Actor *platform, const Value *values, int32_t ticks)
{
    Track track = read_track(values);
    int64_t along = progress(&track, values, ticks);
    int64_t turn = track.length + track.rest;
    if (along >= turn) {
        along = track.length - (along - turn);
    }

    Vec feet = platform->home;
    for (int i = 0; i + 1 < track.count && along > 0; i++) {
        Vec whole = leg(&track, i);
        Fixed length = vec_length(whole);
        feet = vec_add(feet, along >= length ? whole : vec_scale(whole, along, length));
        along -= length;
    }
    return box_on_feet(feet, platform->body.box.w, platform->body.box.h);
}

static bool check(const Level *level, int index, Error *error)
{
    int corners = level->placements[index].values[PATH].point_count;
    return corners <= MAX_CORNERS ||
           error_set(error, "its path has %d corners, and the limit is %d", corners, MAX_CORNERS);
}

static void start(World *world, const Level *level, int index)
{
    Actor *platform = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;
    platform->solidity = values[ONEWAY].number ? SOLIDITY_ONEWAY : SOLIDITY_SOLID;
    platform->body.box = box_after(platform, values, 0);
}

static void step(Tick *tick, int index)
{
    Actor *platform = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    if (platform->power >= values[NEEDS].number) {
        platform->memory[TICKS_RUN]++;
    }

    Box from = platform->body.box;
    Box to = box_after(platform, values, platform->memory[TICKS_RUN]);
    platform->body.velocity = (Vec){to.x - from.x, to.y - from.y};
    solid_move(tick, index, platform->body.velocity);
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Value *values = world_placement(world, level, index)->values;
    Track track = read_track(values);
    int64_t along = progress(&track, values, world->actors[index].memory[TICKS_RUN]);
    report->phase = (uint32_t)(along / SOLVER_STEP);
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    Track track = read_track(level->placements[index].values);
    facts->corner_count = track.count;
    facts->corners = track.corners;
    facts->ends[1] = track.run;
}

const ActorKind platform_kind = {
    .name = "platform",
    .help = TR_NOOP("Goes to and fro, carrying what stands on it and pushing what is in its way."),
    .width = 48,
    .height = 8,
    .traits = TRAIT_CARRIER | TRAIT_SIZED | TRAIT_SOLID | TRAIT_POWERED,
    .hints = HINT_NEEDS_SWITCH,
    .properties = PROPERTIES(properties),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_DECK},
    .check = check,
    .start = start,
    .step = step,
    .describe = describe,
    .facts = give_facts,
};
