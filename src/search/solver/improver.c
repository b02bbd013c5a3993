// Sends a beam along the best route again and again, each time in another style, and wider once
// the narrow ones have stopped gaining.
#include "squall/search/improver.h"

#include <stdlib.h>

#include "beam.h"
#include "squall/base/rng.h"
#include "squall/system/system.h"

enum {
    FIRST_WIDTH = 12,
    IDLE_PASSES = 3,   // that gain little, after which the beam is doubled
    LITTLE_GAIN = 200, // one tick in this many
    MIB = 1024 * 1024,
    STRIDE_BYTES = 16, // for each runner and tick, at most
};

struct Improver {
    SolverOptions options;
    Roster roster;
    TravelMap map;
    SearchSetup setup;
    World *start;
    Rng rng;
    int width, idle_passes;

    Replay route;
    Track track;
    Milestones milestones;
    Beam *beam; // NULL between passes
    ImproverProgress progress;
};

Improver *improver_create(const Level *level, SolverOptions options, const Replay *route,
                          Error *error)
{
    if (!solver_accepts(level, options, route, error)) {
        return NULL;
    }
    options.checkpoint = options.opening ? FROM_START : options.checkpoint;
    options.opening = NULL;

    Improver *improver = memory_allocate(1, sizeof(Improver));
    improver->options = options;
    improver->start = world_create();
    improver->width = FIRST_WIDTH;
    world_start(improver->start, level, &options.variables, options.checkpoint);
    roster_build(&improver->roster, level);
    improver->map = travel_map_uncharted(&improver->roster, improver->start, options.without);
    improver->setup = (SearchSetup){.level = level,
                                    .map = &improver->map,
                                    .roster = &improver->roster,
                                    .unseen = options.unseen,
                                    .without = options.without};
    replay_from_script(&improver->route, level, &options.variables, options.checkpoint,
                       &route->inputs);
    return improver;
}

static void drop_pass(Improver *improver)
{
    beam_destroy(improver->beam);
    improver->beam = NULL;
    track_free(&improver->track);
    milestones_free(&improver->milestones);
}

void improver_destroy(Improver *improver)
{
    if (improver) {
        drop_pass(improver);
        replay_free(&improver->route);
        roster_free(&improver->roster);
        free(improver->start);
        free(improver);
    }
}

static int pick(Rng *rng, int a, int b, int c, int d)
{
    const int choices[] = {a, b, c, d};
    return choices[rng_range(rng, 0, COUNT_OF(choices) - 1)];
}

// No one style suits every stretch of a level.
static BeamStyle choose_style(Rng *rng, int width)
{
    BeamStyle style = {.width = width, .keeps_route = true};
    style.beat = pick(rng, 3, 4, 5, 6);
    style.foresight = pick(rng, 12, 24, 48, 128);
    style.momentum_ticks = pick(rng, 4, 8, 16, 32);
    style.crowding = PIXELS(pick(rng, 4, 8, 16, 32));
    style.water_worth = PIXELS(pick(rng, 0, 48, 512, 512));
    return style;
}

static void begin_pass(Improver *improver)
{
    Rng *rng = &improver->rng;
    track_build(&improver->track, &improver->route, pick(rng, 1, 2, 3, 4));
    milestones_list(&improver->milestones, &improver->roster, &improver->route,
                    improver->options.visit);
    if (improver->progress.passes % 3 == 2) {
        milestones_thin(&improver->milestones, rng_next(rng));
    }
    Guideline guideline = {&improver->route.inputs, &improver->track, &improver->milestones};
    improver->beam = beam_create(&improver->setup, guideline, choose_style(rng, improver->width),
                                 improver->start, 0);
}

static bool has_room_to_widen(const Improver *improver)
{
    // Each runner has two worlds, which grow as rain begins to fall.
    size_t runner_bytes = 4 * world_packed_size(improver->start) +
                          (size_t)improver->route.inputs.ticks * STRIDE_BYTES;
    return 2 * (size_t)improver->width * runner_bytes <=
           (size_t)improver->options.max_memory_mib * MIB;
}

// A route that is only as fast is kept too, since it may lead on to others.
static void end_pass(Improver *improver, bool is_won)
{
    const SolverOptions *options = &improver->options;
    const Level *level = improver->setup.level;
    Script inputs = {0};
    Replay found = {0};
    if (is_won) {
        beam_runner_route(improver->beam, 0, &inputs);
        replay_from_script(&found, level, &options->variables, options->checkpoint, &inputs);
    }
    drop_pass(improver);

    Error why;
    int gain = improver->route.inputs.ticks - found.inputs.ticks;
    if (is_won && gain >= 0 && solver_accepts(level, *options, &found, &why)) {
        replay_free(&improver->route);
        improver->route = found;
    } else {
        replay_free(&found);
        gain = 0;
    }
    script_free(&inputs);

    improver->progress.passes++;
    improver->idle_passes += gain <= improver->route.inputs.ticks / LITTLE_GAIN;
    if (improver->idle_passes >= IDLE_PASSES && has_room_to_widen(improver)) {
        improver->width *= 2;
        improver->idle_passes = 0;
    }
}

static bool is_within_limits(const Improver *improver)
{
    const SolverOptions *options = &improver->options;
    return (options->max_nodes == 0 || improver->progress.nodes < options->max_nodes) &&
           (options->max_seconds <= 0 || improver->progress.seconds < options->max_seconds);
}

bool improver_run(Improver *improver, int nodes)
{
    Nanoseconds began = system_now();
    for (int i = 0; i < nodes && is_within_limits(improver); i++) {
        if (!improver->beam) {
            begin_pass(improver);
        }
        BeamStatus status = beam_step(improver->beam);
        if (status == BEAM_WON || status == BEAM_LOST) {
            end_pass(improver, status == BEAM_WON);
        }
        Nanoseconds now = system_now();
        improver->progress.nodes++;
        improver->progress.seconds += (double)(now - began) / (double)SECONDS(1);
        began = now;
    }
    return is_within_limits(improver);
}

ImproverProgress improver_progress(const Improver *improver)
{
    ImproverProgress progress = improver->progress;
    progress.ticks = improver->route.inputs.ticks;
    return progress;
}

const Replay *improver_route(const Improver *improver)
{
    return &improver->route;
}
