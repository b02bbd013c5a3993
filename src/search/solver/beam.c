#include "beam.h"

#include <stdlib.h>

#include "fight.h"
#include "play.h"
#include "squall/base/hash.h"
#include "squall/sim/bottle.h"
#include "store.h"

// A runner's score is a length: how far along the track he is, and these.
enum {
    MILESTONE_WORTH = PIXELS(192),
    FIGHT_TICK_WORTH = PIXELS(1), // each tick of a fight's estimate
    CHANGE_COST = PIXELS(1),      // of buttons, so that he does not fidget for nothing
    ECHO_WORTH =
        FIXED_ONE / 4, // each tick in step with the route, which may be waiting for something
    MOST_ECHO_WORTH = PIXELS(24),
};

enum {
    NO_ECHO = -1,
    NO_STRIDE = -1,
    IN_STEP = PIXELS(8),
    AIRBORNE_EIGHTHS = 5, // at most, or all might be flying into the same pit
    PLACE_STEP = PIXELS(2),
    SPEED_STEP = PIXELS_PER_SECOND(30),
};

// What a runner does for one beat.
typedef struct {
    int32_t before;  // the footprint that led to it, or NO_STRIDE
    int32_t buttons; // that he holds,
    int32_t echo;    // unless he plays the route's inputs from this tick
} Stride;

typedef struct {
    Stride stride;
    Bearing bearing; // after it
} Footprint;

typedef struct {
    Stride stride;
    int parent;    // the runner who took it
    int point;     // the nearest of the track
    int milestone; // the next to be met
    int wounds;
    int changes;    // of buttons
    int echo_ticks; // for which he has been in step
    bool is_route;  // he has only ever echoed, and is kept for as long as he is in step
    bool is_grounded, has_water;
    uint64_t key, cell; // runners with one key are alike, and those in one cell are rivals
    int64_t score;
    int number; // among the candidates, which settles ties
} Runner;

struct Beam {
    const SearchSetup *setup;
    Guideline guideline;
    BeamStyle style;
    World *start, *parent, *child;
    Focus focus;
    int tick;

    Runner *runners, *chosen;
    PackedWorld *worlds, *chosen_worlds;
    int runner_count;
    int next; // the runner to be tried

    Runner *candidates;
    int candidate_count, candidate_capacity;
    Footprint *footprints; // the last `runner_count` are those of the runners
    int footprint_count, footprint_capacity;
};

static int footprint_of(const Beam *beam, int number)
{
    return beam->footprint_count == 0 ? NO_STRIDE
                                      : beam->footprint_count - beam->runner_count + number;
}

Beam *beam_create(const SearchSetup *setup, Guideline guideline, BeamStyle style,
                  const World *start, Bearing bearing)
{
    size_t width = (size_t)style.width;
    Beam *beam = memory_allocate(1, sizeof(Beam));
    beam->setup = setup;
    beam->guideline = guideline;
    beam->style = style;
    beam->start = world_create();
    beam->parent = world_create();
    beam->child = world_create();
    beam->runners = memory_allocate(width, sizeof(Runner));
    beam->chosen = memory_allocate(width, sizeof(Runner));
    beam->worlds = memory_allocate(width, sizeof(PackedWorld));
    beam->chosen_worlds = memory_allocate(width, sizeof(PackedWorld));
    beam->runner_count = 1;
    beam->tick = start->tick;
    world_copy(beam->start, start);
    packed_world_set(&beam->worlds[0], start);
    beam->runners[0] = (Runner){.stride = {NO_STRIDE, 0, bearing.echo - style.beat},
                                .point = track_point_at(guideline.track, bearing.echo),
                                .milestone = bearing.milestone,
                                .wounds = bearing.wounds,
                                .echo_ticks = 1,
                                .is_route = true};
    return beam;
}

void beam_destroy(Beam *beam)
{
    if (!beam) {
        return;
    }
    for (int i = 0; i < beam->style.width; i++) {
        free(beam->worlds[i].words);
        free(beam->chosen_worlds[i].words);
    }
    void *parts[] = {beam->start,      beam->parent, beam->child,         beam->runners,
                     beam->chosen,     beam->worlds, beam->chosen_worlds, beam->candidates,
                     beam->footprints, beam};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        free(parts[i]);
    }
}

// Nobody follows the track in a fight, so it is each step of the fight that moves him along it.
static void pass_milestone(const Beam *beam, Runner *runner)
{
    const Milestone *met = &beam->guideline.milestones->items[runner->milestone++];
    if (met->type == MILESTONE_FIGHT) {
        runner->point = track_point_at(beam->guideline.track, met->tick);
    }
}

// Returns whether the run is still good. Keeps count in `runner`, unless that is NULL.
static bool play_stride(const Beam *beam, Position *position, Stride stride, Runner *runner)
{
    const World *world = position->world;
    const Milestones *milestones = beam->guideline.milestones;
    for (int tick = 0; tick < beam->style.beat && !world->won; tick++) {
        Input input = stride.echo == NO_ECHO
                          ? choice_input(world, stride.buttons, tick, beam->style.beat - 1)
                          : script_input_at(beam->guideline.inputs, stride.echo + tick);
        int hearts = played_hero(world)->hearts;
        int32_t buttons = played_buttons(world);
        if (!play_tick(beam->setup, position, input)) {
            return false;
        }
        if (runner) {
            runner->wounds += played_hero(world)->hearts < hearts;
            runner->changes += played_buttons(world) != buttons;
            while (runner->milestone < milestones->count &&
                   milestone_is_met(&milestones->items[runner->milestone], beam->setup->roster,
                                    world)) {
                pass_milestone(beam, runner);
            }
        }
    }
    return true;
}

// Until he has met his next milestone, the track ends there.
static int last_point(const Beam *beam, const Runner *runner)
{
    const Guideline *guideline = &beam->guideline;
    return runner->milestone == guideline->milestones->count
               ? guideline->track->count - 1
               : track_point_at(guideline->track,
                                guideline->milestones->items[runner->milestone].tick);
}

static Condition condition_at(const Beam *beam, int point)
{
    const RouteTrack *track = beam->guideline.track;
    const Condition *conditions = beam->guideline.milestones->conditions;
    return conditions ? conditions[track->points[int_min(point, track->count - 1)].tick]
                      : (Condition){0};
}

static int64_t progress_of(const Beam *beam, const Runner *runner, const World *world, int last)
{
    const RouteTrack *track = beam->guideline.track;
    const Level *level = beam->setup->level;
    Fight fight = fight_find(beam->setup->roster, world);
    if (fight.boss != NO_ACTOR && !fight.needs_water) {
        return track->points[last].along -
               (int64_t)FIGHT_TICK_WORTH * fight_estimate(world, level, fight.boss);
    }
    int furthest = int_min(runner->point + beam->style.foresight, last);
    Fixed speed = runner->point == last
                      ? 0
                      : track_speed(track, runner->point, played_hero(world)->body.velocity);
    return track_progress(track, &level->grid, runner->point, furthest, played_feet(world)) +
           (int64_t)speed * beam->style.momentum_ticks;
}

static void classify(Runner *runner, const Hero *hero)
{
    const Body *body = &hero->body;
    int manner = body->grounded | hero->sliding << 1 | hero_is_roped(hero) << 2 |
                 bottle_is_full(hero) << 3 | (hero->wet > 0) << 4 | (runner->echo_ticks > 0) << 5;
    runner->is_grounded = body->grounded;
    runner->has_water = bottle_is_full(hero);
    runner->cell = HASH_NUMBERS(HASH_START, body->box.x >> CELL_SHIFT, body->box.y >> CELL_SHIFT,
                                manner | runner->milestone << 6);
    runner->key = HASH_NUMBERS(runner->cell, body->box.x / PLACE_STEP, body->box.y / PLACE_STEP,
                               body->velocity.x / SPEED_STEP, body->velocity.y / SPEED_STEP,
                               hero->jump | (hero->swinging > 0) << 4 | hero->mode << 5);
}

// Returns false if he has lost more hearts than the route had by about here.
static bool judge(const Beam *beam, Runner *runner, const World *world)
{
    const RouteTrack *track = beam->guideline.track;
    const Hero *hero = played_hero(world);
    Vec feet = played_feet(world);
    int last = last_point(beam, runner);
    int echoed = track_point_at(track, runner->stride.echo + beam->style.beat);
    bool is_in_step =
        runner->stride.echo != NO_ECHO && track_distance(track, echoed, feet) <= IN_STEP;
    runner->echo_ticks = is_in_step ? runner->echo_ticks + beam->style.beat : 0;
    runner->point =
        is_in_step ? int_min(echoed, last) : track_nearest(track, runner->point, last, feet);
    if (!is_in_step) {
        int furthest = int_min(runner->point + beam->style.foresight, last);
        runner->point = track_skip_loop(track, runner->point, furthest, feet);
    }

    bool keeps_water = bottle_is_full(hero) ||
                       !condition_at(beam, runner->point + beam->style.foresight).has_water;
    runner->score =
        progress_of(beam, runner, world, last) + (int64_t)MILESTONE_WORTH * runner->milestone +
        int_min(ECHO_WORTH * runner->echo_ticks, MOST_ECHO_WORTH) -
        (int64_t)CHANGE_COST * runner->changes - (keeps_water ? 0 : beam->style.water_worth);
    classify(runner, hero);
    runner->is_route &= is_in_step;
    return runner->wounds <= condition_at(beam, runner->point + 1).wounds;
}

static bool owes_visit(const Beam *beam, const Runner *runner)
{
    const Milestones *milestones = beam->guideline.milestones;
    for (int i = runner->milestone; i < milestones->count; i++) {
        if (milestones->items[i].type == MILESTONE_VISIT) {
            return true;
        }
    }
    return false;
}

// Has a runner take a stride in `child`, which starts as his world. Returns whether he may go on.
static bool take_stride(Beam *beam, Runner *runner, Stride stride, const Focus *focus)
{
    World *world = beam->child;
    runner->stride = stride;
    if (!play_stride(beam, &(Position){.world = world, .focus = focus}, stride, runner) ||
        !judge(beam, runner, world) || (world->won && owes_visit(beam, runner))) {
        return false;
    }
    if (world->won) {
        runner->score = INT64_MAX - world->tick;
        runner->key = runner->cell = (uint64_t)world->tick;
    }
    return true;
}

static void try_stride(Beam *beam, int number, Stride stride)
{
    Runner runner = beam->runners[number];
    runner.parent = number;
    runner.number = beam->candidate_count;
    world_copy(beam->child, beam->parent);
    if (take_stride(beam, &runner, stride, &beam->focus)) {
        beam->candidates = memory_grow(beam->candidates, &beam->candidate_capacity,
                                       beam->candidate_count + 1, sizeof(Runner));
        beam->candidates[beam->candidate_count++] = runner;
    }
}

static Bearing bearing_of(const Beam *beam, const Runner *runner)
{
    int echo = runner->echo_ticks > 0 ? runner->stride.echo + beam->style.beat
                                      : beam->guideline.track->points[runner->point].tick;
    return (Bearing){echo, runner->milestone, runner->wounds, runner->is_grounded,
                     runner->has_water};
}

static void try_runner(Beam *beam, int number)
{
    world_unpack(beam->parent, beam->worlds[number].words);
    play_focus(beam->setup, &beam->focus, beam->parent);
    int before = footprint_of(beam, number);
    try_stride(beam, number, (Stride){before, 0, beam_runner_bearing(beam, number).echo});

    Choice choices[MAX_CHOICES];
    int count = choices_list_for_speed(beam->setup, beam->parent, choices);
    for (int i = 0; i < count; i++) {
        try_stride(beam, number, (Stride){before, (int32_t)choices[i], NO_ECHO});
    }
}

static int compare_runners(const void *first, const void *second)
{
    const Runner *a = first;
    const Runner *b = second;
    return a->score != b->score ? (a->score < b->score) - (a->score > b->score)
                                : a->number - b->number;
}

// Puts the best first, once each has paid for being like better ones, and leaves out repeats.
static void rank_candidates(Beam *beam)
{
    qsort(beam->candidates, (size_t)beam->candidate_count, sizeof(Runner), compare_runners);
    CountMap counts = {0};
    int kept = 0;
    for (int i = 0; i < beam->candidate_count; i++) {
        Runner runner = beam->candidates[i];
        if ((*count_map_at(&counts, runner.key))++ == 0 || runner.is_route) {
            runner.score -=
                (int64_t)beam->style.crowding * (*count_map_at(&counts, ~runner.cell))++;
            beam->candidates[kept++] = runner;
        }
    }
    count_map_free(&counts);
    beam->candidate_count = kept;
    qsort(beam->candidates, (size_t)kept, sizeof(Runner), compare_runners);
}

// A candidate is only a guess, so he takes his stride again in earnest.
static bool admit(Beam *beam, const Runner *candidate, int number)
{
    Runner *runner = &beam->chosen[number];
    *runner = beam->runners[candidate->parent];
    world_unpack(beam->child, beam->worlds[candidate->parent].words);
    if (!take_stride(beam, runner, candidate->stride, NULL) || (beam->child->won && number > 0)) {
        return false;
    }
    packed_world_set(&beam->chosen_worlds[number], beam->child);
    beam->footprints = memory_grow(beam->footprints, &beam->footprint_capacity,
                                   beam->footprint_count + 1, sizeof(Footprint));
    beam->footprints[beam->footprint_count++] =
        (Footprint){runner->stride, bearing_of(beam, runner)};
    return true;
}

static BeamStatus choose_runners(Beam *beam)
{
    int room = beam->style.width - 1;
    int airborne_room = int_max(room * AIRBORNE_EIGHTHS / 8, 1);
    beam->runner_count = 0;
    for (int i = 0; i < beam->candidate_count; i++) {
        const Runner *candidate = &beam->candidates[i];
        bool is_wanted =
            candidate->is_route || (room > 0 && (candidate->is_grounded || airborne_room-- > 0));
        if (is_wanted && beam->runner_count < beam->style.width &&
            admit(beam, candidate, beam->runner_count)) {
            room -= !candidate->is_route;
            beam->runner_count++;
            if (beam->child->won) {
                beam->tick = beam->child->tick;
                return BEAM_WON;
            }
        }
    }
    beam->tick += beam->style.beat;
    return beam->runner_count > 0 ? BEAM_AT_BEAT : BEAM_LOST;
}

static BeamStatus end_beat(Beam *beam)
{
    if (beam->candidate_count == 0) {
        return BEAM_LOST;
    }
    rank_candidates(beam);
    BeamStatus status = choose_runners(beam);

    Runner *runners = beam->runners;
    PackedWorld *worlds = beam->worlds;
    beam->runners = beam->chosen;
    beam->worlds = beam->chosen_worlds;
    beam->chosen = runners;
    beam->chosen_worlds = worlds;
    beam->candidate_count = beam->next = 0;
    return status;
}

BeamStatus beam_step(Beam *beam)
{
    try_runner(beam, beam->next++);
    return beam->next < beam->runner_count ? BEAM_GOING : end_beat(beam);
}

int beam_runner_count(const Beam *beam)
{
    return beam->runner_count;
}

int beam_tick(const Beam *beam)
{
    return beam->tick;
}

Bearing beam_runner_bearing(const Beam *beam, int number)
{
    return bearing_of(beam, &beam->runners[number]);
}

void beam_runner_world(const Beam *beam, int number, World *world)
{
    world_unpack(world, beam->worlds[number].words);
}

Bearing beam_retrace(const Beam *beam, int number, int tick, Position *position)
{
    int *order = NULL;
    int count = 0;
    int capacity = 0;
    for (int i = footprint_of(beam, number); i != NO_STRIDE;
         i = beam->footprints[i].stride.before) {
        order = memory_grow(order, &capacity, count + 1, sizeof(int));
        order[count++] = i;
    }

    Footprint last = {0};
    world_copy(position->world, beam->start);
    while (count > 0 && position->world->tick <= tick) {
        last = beam->footprints[order[--count]];
        play_stride(beam, position, last.stride, NULL);
    }
    free(order);
    return last.bearing;
}
