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
    int32_t before;  // the stride that led to it, or NO_STRIDE
    int32_t buttons; // that he holds,
    int32_t echo;    // unless he plays the route's inputs from this tick
} Stride;

typedef struct {
    Stride stride;
    int parent;    // the runner who took it
    int point;     // the nearest of the track
    int milestone; // the next to be met
    int wounds;
    int changes;    // of buttons
    int echo_ticks; // for which he has been in step
    bool is_route;
    bool is_grounded;
    uint64_t key, cell; // runners with one key are alike, and those in one cell are rivals
    int64_t score;
    int number; // among the candidates, which settles ties
} Runner;

typedef struct {
    uint32_t *words;
    int capacity;
} PackedWorld;

struct Beam {
    const SearchSetup *setup;
    Guideline guideline;
    BeamStyle style;
    World *start, *parent, *child;

    Runner *runners, *chosen;
    PackedWorld *worlds, *chosen_worlds;
    int runner_count;
    int next; // the runner to be tried

    Runner *candidates;
    int candidate_count, candidate_capacity;
    Stride *strides; // the last `runner_count` are those of the runners
    int stride_count, stride_capacity;
};

static void pack(PackedWorld *packed, const World *world)
{
    int words = (int)(world_packed_size(world) / sizeof(uint32_t));
    if (words > packed->capacity) {
        free(packed->words);
        packed->capacity = words + words / 8;
        packed->words = memory_allocate((size_t)packed->capacity, sizeof(uint32_t));
    }
    world_pack(world, packed->words);
}

static void keep_stride(Beam *beam, Stride stride)
{
    beam->strides =
        memory_grow(beam->strides, &beam->stride_capacity, beam->stride_count + 1, sizeof(Stride));
    beam->strides[beam->stride_count++] = stride;
}

static int stride_of(const Beam *beam, int number)
{
    return beam->stride_count == 0 ? NO_STRIDE : beam->stride_count - beam->runner_count + number;
}

Beam *beam_create(const SearchSetup *setup, Guideline guideline, BeamStyle style,
                  const World *start, int echo)
{
    size_t width = (size_t)style.width;
    Beam *beam = memory_allocate(1, sizeof(Beam));
    *beam = (Beam){.setup = setup,
                   .guideline = guideline,
                   .style = style,
                   .start = world_create(),
                   .parent = world_create(),
                   .child = world_create(),
                   .runners = memory_allocate(width, sizeof(Runner)),
                   .chosen = memory_allocate(width, sizeof(Runner)),
                   .worlds = memory_allocate(width, sizeof(PackedWorld)),
                   .chosen_worlds = memory_allocate(width, sizeof(PackedWorld)),
                   .runner_count = 1};
    world_copy(beam->start, start);
    pack(&beam->worlds[0], start);
    beam->runners[0] = (Runner){.stride = {NO_STRIDE, 0, echo - style.beat},
                                .point = track_point_at(guideline.track, echo),
                                .echo_ticks = 1,
                                .is_route = style.keeps_route};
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
    void *parts[] = {beam->start,   beam->parent, beam->child,         beam->runners,
                     beam->chosen,  beam->worlds, beam->chosen_worlds, beam->candidates,
                     beam->strides, beam};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        free(parts[i]);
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
                runner->milestone++;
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
    const Track *track = beam->guideline.track;
    const Condition *conditions = beam->guideline.milestones->conditions;
    return conditions ? conditions[track->points[int_min(point, track->count - 1)].tick]
                      : (Condition){0};
}

static int64_t progress_of(const Beam *beam, const Runner *runner, const World *world, int last)
{
    const Track *track = beam->guideline.track;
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
    runner->cell = HASH_NUMBERS(HASH_START, body->box.x >> CELL_SHIFT, body->box.y >> CELL_SHIFT,
                                manner | runner->milestone << 6);
    runner->key = HASH_NUMBERS(runner->cell, body->box.x / PLACE_STEP, body->box.y / PLACE_STEP,
                               body->velocity.x / SPEED_STEP, body->velocity.y / SPEED_STEP,
                               hero->jump | (hero->swinging > 0) << 4 | hero->mode << 5);
}

// Returns false if he has lost more hearts than the route had by about here.
static bool judge(const Beam *beam, Runner *runner, const World *world)
{
    const Track *track = beam->guideline.track;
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
    return runner->is_route || runner->wounds <= condition_at(beam, runner->point + 1).wounds;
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

static void try_stride(Beam *beam, int number, Stride stride)
{
    Runner runner = beam->runners[number];
    runner.stride = stride;
    runner.parent = number;
    runner.is_route &= stride.echo != NO_ECHO;
    runner.number = beam->candidate_count;
    world_copy(beam->child, beam->parent);
    if (!play_stride(beam, &(Position){.world = beam->child}, stride, &runner) ||
        !judge(beam, &runner, beam->child) || (beam->child->won && owes_visit(beam, &runner))) {
        return;
    }
    if (beam->child->won) {
        runner.score = INT64_MAX - beam->child->tick;
        runner.key = runner.cell = (uint64_t)beam->child->tick;
    }
    beam->candidates = memory_grow(beam->candidates, &beam->candidate_capacity,
                                   beam->candidate_count + 1, sizeof(Runner));
    beam->candidates[beam->candidate_count++] = runner;
}

static int echo_of(const Beam *beam, const Runner *runner)
{
    return runner->echo_ticks > 0 || runner->is_route
               ? runner->stride.echo + beam->style.beat
               : beam->guideline.track->points[runner->point].tick;
}

static void try_runner(Beam *beam, int number)
{
    world_unpack(beam->parent, beam->worlds[number].words);
    int before = stride_of(beam, number);
    try_stride(beam, number, (Stride){before, 0, echo_of(beam, &beam->runners[number])});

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

static int choose_runners(Beam *beam)
{
    int count = 0;
    int room = beam->style.width - beam->style.keeps_route;
    int airborne_room = int_max(room * AIRBORNE_EIGHTHS / 8, 1);
    for (int i = 0; i < beam->candidate_count; i++) {
        const Runner *runner = &beam->candidates[i];
        if (runner->is_route || (room > 0 && (runner->is_grounded || airborne_room-- > 0))) {
            room -= !runner->is_route;
            beam->chosen[count++] = *runner;
        }
    }
    return count;
}

// Candidates keep no worlds, since most are dropped. Those of the chosen are made again.
static BeamStatus end_beat(Beam *beam)
{
    if (beam->candidate_count == 0) {
        return BEAM_LOST;
    }
    rank_candidates(beam);
    beam->runner_count = choose_runners(beam);
    bool has_won = false;
    for (int i = 0; i < beam->runner_count; i++) {
        world_unpack(beam->child, beam->worlds[beam->chosen[i].parent].words);
        play_stride(beam, &(Position){.world = beam->child}, beam->chosen[i].stride, NULL);
        pack(&beam->chosen_worlds[i], beam->child);
        keep_stride(beam, beam->chosen[i].stride);
        has_won |= beam->child->won;
    }

    Runner *runners = beam->runners;
    PackedWorld *worlds = beam->worlds;
    beam->runners = beam->chosen;
    beam->worlds = beam->chosen_worlds;
    beam->chosen = runners;
    beam->chosen_worlds = worlds;
    beam->candidate_count = beam->next = 0;
    return has_won ? BEAM_WON : BEAM_AT_BEAT;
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

int beam_runner_world(const Beam *beam, int number, World *world)
{
    world_unpack(world, beam->worlds[number].words);
    return echo_of(beam, &beam->runners[number]);
}

void beam_runner_route(const Beam *beam, int number, Script *script)
{
    int *order = NULL;
    int count = 0;
    int capacity = 0;
    for (int i = stride_of(beam, number); i != NO_STRIDE; i = beam->strides[i].before) {
        order = memory_grow(order, &capacity, count + 1, sizeof(int));
        order[count++] = i;
    }

    Position position = {.world = world_create(), .record = script};
    world_copy(position.world, beam->start);
    while (count > 0) {
        play_stride(beam, &position, beam->strides[order[--count]], NULL);
    }
    free(position.world);
    free(order);
}
