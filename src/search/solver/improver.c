// Goes along the best route again and again, a leg at a time, and carries whatever lead a leg has
// gained into the next. It takes more and wider beams once the few narrow ones have stopped
// gaining.
#include "squall/search/improver.h"

#include <stdlib.h>

#include "accept.h"
#include "heat.h"
#include "squall/system/system.h"

enum {
    // Legs overlap, so that each begins at a place from which there is known to be a way on.
    LEG_TICKS = 240, // of the route, from one finish to the next, at least
    OVERLAP_TICKS = 60,
    SLIGHT_LOSS = 10, // ticks of lead

    FIRST_BEAMS = 2,
    FIRST_WIDTH = 12,
    MOST_HEATS = 3,      // of one leg; each after the first has twice the width
    LITTLE_GAIN = 100,   // one tick in this many, in a pass
    DARING_INTERVAL = 3, // in passes
    MIB = 1024 * 1024,
};

// A run that has come part of the way.
typedef struct {
    World *world;
    Script inputs; // from the start
    Bearing bearing;
    int lead; // over the route, in ticks, at the finish of its last leg
} Advance;

struct Improver {
    SolverOptions options;
    Roster roster;
    TravelMap map;
    SearchSetup setup;
    Rng rng;
    int beams, width;
    ImproverProgress progress;

    Replay route;
    RouteTrack track;
    Milestones milestones;
    World *on_route; // the route's own world, where a leg that keeps no lead leaves off

    Advance earlier, from; // where the last leg began, and where this one does
    Advance best;          // that its heats have come to
    int finish;
    int heats;
    Heat heat;
};

static void copy_script(Script *to, const Script *from, int ticks)
{
    script_free(to);
    script_extend(to, from);
    script_truncate(to, ticks);
}

static void take_route_until(Improver *improver, Advance *advance, int tick)
{
    const Milestones *milestones = &improver->milestones;
    replay_seek(&improver->route, improver->setup.level, improver->on_route, tick);
    world_copy(advance->world, improver->on_route);
    copy_script(&advance->inputs, &improver->route.inputs, tick);
    advance->lead = 0;
    advance->bearing = (Bearing){.echo = tick, .wounds = milestones->conditions[tick].wounds};
    while (advance->bearing.milestone < milestones->count &&
           milestones->items[advance->bearing.milestone].tick <= tick) {
        advance->bearing.milestone++;
    }
}

// A finish is where the route's hero has just moved on the ground, so no wait lies across one. Nor
// does a bottled cloud, since a runner might come there without it, and then have no way on.
static void begin_leg(Improver *improver, int least_ticks)
{
    const RouteTrack *track = &improver->track;
    int point = track_point_at(track, improver->finish + least_ticks);
    while (point < track->count - 1 &&
           (track->points[point].tick < improver->finish + least_ticks ||
            !improver->milestones.conditions[track->points[point].tick].is_settled)) {
        point++;
    }
    improver->finish = track->points[point].tick;
    improver->heats = 0;
    bool is_last = improver->finish == improver->route.inputs.ticks;
    take_route_until(improver, &improver->best, improver->finish - (is_last ? 0 : OVERLAP_TICKS));
}

// Some passes do without things that the route did, in case they were not needed.
static bool is_daring(const Improver *improver)
{
    return improver->progress.passes % DARING_INTERVAL == DARING_INTERVAL - 1;
}

static void begin_pass(Improver *improver)
{
    Rng *rng = &improver->rng;
    track_free(&improver->track);
    milestones_free(&improver->milestones);
    track_build(&improver->track, &improver->route, rng_range(rng, 1, 4));
    milestones_list(&improver->milestones, &improver->roster, &improver->route,
                    improver->options.visit);
    if (is_daring(improver)) {
        milestones_thin(&improver->milestones, rng_next(rng));
    }
    replay_start(&improver->route, improver->setup.level, improver->on_route);
    take_route_until(improver, &improver->earlier, 0);
    take_route_until(improver, &improver->from, 0);
    improver->finish = 0;
    begin_leg(improver, rng_range(rng, LEG_TICKS / 2, 3 * LEG_TICKS / 2));
}

Improver *improver_create(const Level *level, SolverOptions options, const Replay *route,
                          Error *error)
{
    if (!solver_accepts(level, options, route, error)) {
        return NULL;
    }
    options.checkpoint = route_origin(&options);
    options.opening = NULL;

    Improver *improver = memory_allocate(1, sizeof(Improver));
    improver->options = options;
    improver->beams = FIRST_BEAMS;
    improver->width = FIRST_WIDTH;
    improver->on_route = world_create();
    improver->earlier.world = world_create();
    improver->from.world = world_create();
    improver->best.world = world_create();
    world_start(improver->on_route, level, &options.variables, options.checkpoint);
    roster_build(&improver->roster, level);
    improver->map = travel_map_uncharted(&improver->roster, improver->on_route, options.without);
    improver->setup = (SearchSetup){.level = level,
                                    .map = &improver->map,
                                    .roster = &improver->roster,
                                    .pool = thread_pool_create(options.threads),
                                    .unseen = options.unseen,
                                    .without = options.without};
    replay_from_script(&improver->route, level, &options.variables, options.checkpoint,
                       &route->inputs);
    begin_pass(improver);
    return improver;
}

void improver_destroy(Improver *improver)
{
    if (improver) {
        heat_end(&improver->heat);
        thread_pool_destroy(improver->setup.pool);
        track_free(&improver->track);
        milestones_free(&improver->milestones);
        replay_free(&improver->route);
        roster_free(&improver->roster);
        script_free(&improver->earlier.inputs);
        script_free(&improver->from.inputs);
        script_free(&improver->best.inputs);
        free(improver->earlier.world);
        free(improver->from.world);
        free(improver->best.world);
        free(improver->on_route);
        free(improver);
    }
}

// Doubles the beams or their width, in turn, for as long as there is memory for it.
static void try_harder(Improver *improver)
{
    // A runner has two worlds, and the last heat of a leg is the widest.
    size_t runners = (size_t)improver->beams * (size_t)improver->width << (MOST_HEATS - 1);
    size_t bytes = 2 * runners * 2 * world_packed_size(improver->on_route);
    if (bytes > (size_t)improver->options.max_memory_mib * MIB) {
        return;
    }
    bool adds_beams = improver->beams < MOST_BEAMS &&
                      improver->beams / FIRST_BEAMS <= improver->width / FIRST_WIDTH;
    *(adds_beams ? &improver->beams : &improver->width) *= 2;
}

static void end_pass(Improver *improver)
{
    int ticks = improver->route.inputs.ticks;
    Replay found = {0};
    if (route_record(improver->setup.level, improver->options, &improver->from.inputs, &found) &&
        found.inputs.ticks < ticks) {
        replay_free(&improver->route);
        improver->route = found;
    } else {
        replay_free(&found);
    }
    if (ticks - improver->route.inputs.ticks <= ticks / LITTLE_GAIN) {
        try_harder(improver);
    }
    improver->progress.passes++;
    begin_pass(improver);
}

static void end_leg(Improver *improver)
{
    Advance spare = improver->earlier;
    improver->earlier = improver->from;
    improver->from = improver->best;
    improver->best = spare;
    if (improver->from.world->won) {
        end_pass(improver);
    } else {
        begin_leg(improver, LEG_TICKS);
    }
}

// The last heat goes further back, in case the trouble began in the leg before.
static const Advance *heat_start(const Improver *improver)
{
    return improver->heats == MOST_HEATS ? &improver->earlier : &improver->from;
}

static void begin_heat(Improver *improver)
{
    int width = improver->width << improver->heats++;
    bool had_water = improver->milestones.conditions[improver->finish].has_water;
    HeatLeg leg = {.setup = &improver->setup,
                   .guideline = {&improver->route.inputs, &improver->track, &improver->milestones},
                   .start = heat_start(improver)->world,
                   .bearing = heat_start(improver)->bearing,
                   .finish = improver->finish,
                   .lead = improver->best.lead,
                   .needs_water = had_water && !is_daring(improver)};
    heat_begin(&improver->heat, leg, improver->beams, width, &improver->rng);
}

static void adopt_winner(Improver *improver, const Entrant *winner)
{
    Advance *best = &improver->best;
    const Advance *start = heat_start(improver);
    int began = start->world->tick;
    int ended = beam_tick(winner->beam);
    beam_runner_world(winner->beam, winner->runner, best->world);
    int until = best->world->won ? ended : int_max(ended - OVERLAP_TICKS, (began + ended) / 2);

    copy_script(&best->inputs, &start->inputs, began);
    Position position = {.world = best->world, .record = &best->inputs};
    best->bearing = beam_retrace(winner->beam, winner->runner, until, &position);
    best->lead = winner->lead;
}

// A leg that has lost some of the lead is raced again.
static void end_heat(Improver *improver)
{
    const Entrant *winner = heat_winner(&improver->heat);
    if (winner) {
        adopt_winner(improver, winner);
    }
    heat_end(&improver->heat);
    if (improver->best.lead >= improver->from.lead - SLIGHT_LOSS || improver->heats == MOST_HEATS) {
        end_leg(improver);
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
    ImproverProgress *progress = &improver->progress;
    Nanoseconds began = system_now();
    for (int64_t end = progress->nodes + nodes;
         progress->nodes < end && is_within_limits(improver);) {
        if (improver->heat.count == 0) {
            begin_heat(improver);
        }
        int used = heat_run(&improver->heat);
        if (used == 0) {
            end_heat(improver);
        }
        Nanoseconds now = system_now();
        progress->nodes += used;
        progress->seconds += (double)(now - began) / (double)SECONDS(1);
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
