#include "mender.h"

#include <stdlib.h>

#include "beam.h"
#include "play.h"

enum {
    STRAYING = PIXELS(12), // from the old path
    FOLLOWING_TICKS = 32,  // in one step
    FOOTHOLD_TICKS = 32,   // between footholds, at least
    FOOTHOLD_COUNT = 6,
    PROVING_TICKS = 48, // past the break, for which the old inputs must work again
    RUNNERS_TRIED = 4,  // in each beat
    FLATNESS = 2,
};

// The ways in which a break is tried, in turn.
static const struct {
    int back_ticks; // at least, from the break to where it sets out
    int most_ticks;
    BeamStyle style;
} repairs[] = {
    {24,
     300,
     {.width = 8, .beat = 6, .foresight = 24, .momentum_ticks = 4, .crowding = PIXELS(32)}},
    {120,
     600,
     {.width = 24, .beat = 5, .foresight = 64, .momentum_ticks = 8, .crowding = PIXELS(48)}},
};

// A world on the mended route, and the tick of the old route that it is like.
typedef struct {
    World *world;
    int echo;
} Foothold;

struct Mender {
    SearchSetup setup;
    const Replay *former;
    Vec shift; // of the whole level, since that route was played
    RouteTrack track;
    Milestones milestones; // none: the old level is not here to be played

    Script route;
    Foothold end;
    int wounds;
    Foothold footholds[FOOTHOLD_COUNT]; // on the ground, from the oldest
    int foothold_count;

    Beam *beam; // NULL while he follows the old inputs
    int repair;
    World *trial;
};

static void keep_foothold(Mender *mender)
{
    if (mender->foothold_count == FOOTHOLD_COUNT) {
        Foothold oldest = mender->footholds[0];
        for (int i = 1; i < FOOTHOLD_COUNT; i++) {
            mender->footholds[i - 1] = mender->footholds[i];
        }
        mender->footholds[--mender->foothold_count] = oldest;
    }
    Foothold *newest = &mender->footholds[mender->foothold_count++];
    world_copy(newest->world, mender->end.world);
    newest->echo = mender->end.echo;
}

static const Foothold *newest_foothold(const Mender *mender)
{
    return &mender->footholds[mender->foothold_count - 1];
}

static bool touches_exit(const Roster *roster, const World *world, Vec feet, Fixed slack)
{
    Box hero = box_grown(box_on_feet(feet, HERO_WIDTH, HERO_HEIGHT), slack, slack);
    for (int i = 0; i < roster->exits.count; i++) {
        if (box_overlaps(hero, world->actors[roster->exits.items[i]].body.box)) {
            return true;
        }
    }
    return false;
}

// Resizing a map can move all that is in it. That is taken to have happened if the old path, moved
// as the start has been, comes to an exit in its last tick.
static Vec find_shift(const Roster *roster, const PosePath *path, const World *start)
{
    Vec shift = vec_subtract(hero_pose(played_hero(start)).feet, path->poses[0].feet);
    const Pose *last = &path->poses[path->count - 1];
    bool arrives = path->count > 1 &&
                   touches_exit(roster, start, vec_add(last->feet, shift), POSE_UNIT) &&
                   !touches_exit(roster, start, vec_add(last[-1].feet, shift), -POSE_UNIT);
    return arrives ? shift : (Vec){0, 0};
}

Mender *mender_create(SearchSetup setup, const Replay *former, const World *start)
{
    Mender *mender = memory_allocate(1, sizeof(Mender));
    mender->setup = setup;
    mender->former = former;
    mender->end.world = world_create();
    mender->trial = world_create();
    for (int i = 0; i < FOOTHOLD_COUNT; i++) {
        mender->footholds[i].world = world_create();
    }
    track_build(&mender->track, former, FLATNESS);
    mender->shift = find_shift(setup.roster, &former->paths[0], start);
    for (int i = 0; i < mender->track.count; i++) {
        mender->track.points[i].feet = vec_add(mender->track.points[i].feet, mender->shift);
    }
    world_copy(mender->end.world, start);
    keep_foothold(mender);
    return mender;
}

void mender_destroy(Mender *mender)
{
    if (!mender) {
        return;
    }
    for (int i = 0; i < FOOTHOLD_COUNT; i++) {
        free(mender->footholds[i].world);
    }
    beam_destroy(mender->beam);
    track_free(&mender->track);
    script_free(&mender->route);
    free(mender->end.world);
    free(mender->trial);
    free(mender);
}

static bool is_on_path(const Mender *mender, Foothold place)
{
    Pose pose;
    replay_pose_at(mender->former, place.echo, &pose);
    Vec away = vec_subtract(vec_add(pose.feet, mender->shift), played_feet(place.world));
    return int_abs(away.x) <= STRAYING && int_abs(away.y) <= STRAYING;
}

// Plays one of the old inputs. Returns whether he has won, or else is still on the old path.
static bool follow(const Mender *mender, Foothold *place, Script *record)
{
    Input input = script_input_at(&mender->former->inputs, place->echo++);
    return play_tick(&mender->setup, &(Position){.world = place->world, .record = record}, input) &&
           (place->world->won ||
            (place->echo < mender->former->inputs.ticks && is_on_path(mender, *place)));
}

static SearchStatus begin_repair(Mender *mender, int repair)
{
    beam_destroy(mender->beam);
    mender->beam = NULL;
    if (repair == COUNT_OF(repairs)) {
        return SEARCH_EXHAUSTED;
    }
    int latest = mender->end.world->tick - repairs[repair].back_ticks;
    while (mender->foothold_count > 1 && newest_foothold(mender)->world->tick > latest) {
        mender->foothold_count--;
    }
    const Foothold *from = newest_foothold(mender);
    Guideline guideline = {&mender->former->inputs, &mender->track, &mender->milestones};
    mender->repair = repair;
    mender->beam = beam_create(&mender->setup, guideline, repairs[repair].style, from->world,
                               (Bearing){.echo = from->echo});
    return SEARCH_GOING;
}

static SearchStatus go_on(Mender *mender)
{
    const World *world = mender->end.world;
    for (int tick = 0; tick < FOLLOWING_TICKS && !world->won; tick++) {
        int hearts = played_hero(world)->hearts;
        if (!follow(mender, &mender->end, &mender->route)) {
            return begin_repair(mender, 0);
        }
        if (played_hero(world)->body.grounded &&
            world->tick >= newest_foothold(mender)->world->tick + FOOTHOLD_TICKS) {
            keep_foothold(mender);
        }
        mender->wounds += played_hero(world)->hearts < hearts;
    }
    return world->won ? SEARCH_WON : SEARCH_GOING;
}

// Whether the old inputs would take a runner well past the break.
static bool rejoins(Mender *mender, int number)
{
    Foothold trial = {mender->trial, beam_runner_bearing(mender->beam, number).echo};
    beam_runner_world(mender->beam, number, trial.world);
    int goal = int_max(mender->end.echo, trial.echo) + PROVING_TICKS;
    while (trial.echo < goal && !trial.world->won) {
        if (!follow(mender, &trial, NULL)) {
            return false;
        }
    }
    return true;
}

static SearchStatus adopt_runner(Mender *mender, int number)
{
    script_truncate(&mender->route, newest_foothold(mender)->world->tick);
    Position position = {.world = mender->end.world, .record = &mender->route};
    mender->end.echo = beam_retrace(mender->beam, number, INT32_MAX, &position).echo;
    beam_destroy(mender->beam);
    mender->beam = NULL;
    return SEARCH_GOING;
}

SearchStatus mender_step(Mender *mender)
{
    if (!mender->beam) {
        return go_on(mender);
    }
    BeamStatus status = beam_step(mender->beam);
    if (status == BEAM_GOING) {
        return SEARCH_GOING;
    }
    int count = status == BEAM_LOST ? 0 : int_min(beam_runner_count(mender->beam), RUNNERS_TRIED);
    for (int number = 0; number < count; number++) {
        if (rejoins(mender, number)) {
            return adopt_runner(mender, number);
        }
    }
    bool is_late =
        beam_tick(mender->beam) - mender->end.world->tick > repairs[mender->repair].most_ticks;
    return status == BEAM_LOST || is_late ? begin_repair(mender, mender->repair + 1) : SEARCH_GOING;
}

void mender_describe(const Mender *mender, SolverProgress *progress)
{
    const World *world = mender->end.world;
    int64_t share = (int64_t)100 * mender->end.echo / int_max(mender->former->inputs.ticks, 1);
    progress->percent = world->won ? 100 : int_min((int)share, 99);
    progress->furthest = played_feet(world);
    progress->ticks = world->tick;
    progress->wounds = mender->wounds;
}

const Script *mender_route(const Mender *mender)
{
    return &mender->route;
}
