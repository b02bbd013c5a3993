#include "ways.h"

#include <stdlib.h>

#include "harm.h"
#include "squall/base/language.h"
#include "squall/search/solver.h"
#include "squall/sim/waypoint.h"
#include "thinned.h"

enum {
    // What the limit of nodes is divided by. In a sound level, a search for a short cut always
    // runs to its limit.
    CHECKPOINT_SHARE = 3,
    SHORT_CUT_SHARE = 10,

    SLICE_NODES = 10,
    SLICES_BETWEEN_LOOKS = 20, // at whether the best route has reached a safe checkpoint
    SHOWY_MOVES = MOVE_SLIDE | MOVE_HOOK | MOVE_THROW, // which a plain route does without
};

// How some inputs fare in the audited level.
typedef struct {
    bool wins;    // with no death
    bool is_hurt; // on the way
    int ticks;
    unsigned moves;
    int checkpoint; // the last that he touched
} Showing;

static Showing try_inputs(const Auditor *auditor, int checkpoint, const Script *inputs)
{
    const Level *level = auditor->level;
    World *world = world_create();
    Events events;
    bool is_hurt = false;
    world_start(world, level, &auditor->options.variables, checkpoint);
    while (world->tick < inputs->ticks && !world->won && world->progress.deaths == 0) {
        world_step(world, level, script_input_at(inputs, world->tick), &events);
        is_hurt |= harm_read(world, level, &events).is_hurt;
    }
    Showing showing = {world->won && world->progress.deaths == 0, is_hurt, world->tick,
                       (unsigned)world->progress.moves, world->progress.checkpoint};
    free(world);
    return showing;
}

// Only a proof's inputs are used, so it serves for as long as they win, whatever else has changed.
static const Script *known_way(const Auditor *auditor, int checkpoint)
{
    int id = checkpoint == FROM_START ? FROM_START : auditor->level->placements[checkpoint].id;
    for (int i = 0; i < auditor->options.proof_count; i++) {
        const Replay *proof = &auditor->options.proofs[i];
        if (proof->checkpoint_id == id && try_inputs(auditor, checkpoint, &proof->inputs).wins) {
            return &proof->inputs;
        }
    }
    return NULL;
}

// One search, and what came of it.
typedef struct {
    const Level *level; // the audited one, or a thinned copy
    SolverOptions options;
    const bool *is_safe; // by index, the checkpoints that are as good as the exit; or NULL
    int number, count;   // its place among the searches of its task

    Replay route; // the best found
    Error why;    // if it failed
} Quest;

static Quest quest_create(const Auditor *auditor, int share, int number, int count)
{
    Quest quest = {
        .level = auditor->level, .options = solver_defaults(), .number = number, .count = count};
    quest.options.variables = auditor->options.variables;
    quest.options.threads = auditor->options.threads;
    quest.options.max_nodes = divide_up(auditor->options.max_nodes, share);
    return quest;
}

static bool reaches_safety(const Auditor *auditor, Quest *quest, const Solver *solver)
{
    if (!quest->is_safe) {
        return false;
    }
    solver_route(solver, &quest->route);
    int first = quest->options.opening ? FROM_START : quest->options.checkpoint;
    int last = try_inputs(auditor, first, &quest->route.inputs).checkpoint;
    return last != FROM_START && quest->is_safe[last];
}

static void explain_failure(Quest *quest, SolverProgress progress)
{
    error_set(&quest->why,
              "the best try gets about %d%% of the way, to x %d, y %d, making for %s%s",
              progress.percent, fixed_floor(progress.furthest.x), fixed_floor(progress.furthest.y),
              level_name_of(quest->level, progress.goal).text,
              progress.status == SOLVER_OUT_OF_NODES ? tr("; more effort may find one") : "");
}

static bool quest_pursue(Auditor *auditor, Quest *quest)
{
    Solver *solver = solver_create(quest->level, quest->options, &quest->why);
    if (!solver) {
        return false;
    }

    bool is_found = false;
    SolverStatus status = SOLVER_SEARCHING;
    int percent = 0;
    int percent_seen = 0;
    for (int slice = 1; status == SOLVER_SEARCHING && !is_found; slice++) {
        if (!auditor_goes_on(auditor, 100 * quest->number + percent, 100 * (int64_t)quest->count)) {
            break;
        }
        status = solver_run(solver, SLICE_NODES);
        percent = solver_progress(solver).percent;
        is_found = status == SOLVER_SOLVED;
        if (!is_found && percent != percent_seen && slice % SLICES_BETWEEN_LOOKS == 0) {
            percent_seen = percent;
            is_found = reaches_safety(auditor, quest, solver);
        }
    }
    is_found = is_found || reaches_safety(auditor, quest, solver);
    solver_route(solver, &quest->route);
    explain_failure(quest, solver_progress(solver));
    solver_destroy(solver);
    return is_found;
}

static Vec route_end(const Level *level, const Replay *route)
{
    return route->paths[0].count > 0 ? route->paths[0].poses[route->paths[0].count - 1].feet
                                     : level->start;
}

bool ways_prove(Auditor *auditor, Replay *route)
{
    const Level *level = auditor->level;
    Quest quest = quest_create(auditor, 1, 0, 1);
    quest.options.seeks_nearest = true;
    const Script *known = known_way(auditor, FROM_START);
    bool is_proved = known || quest_pursue(auditor, &quest);
    replay_from_script(route, level, &auditor->options.variables, FROM_START,
                       known ? known : &quest.route.inputs);
    if (!is_proved) {
        auditor_find(auditor, FINDING_UNPROVED, 0, route_end(level, route),
                     phrase_format(tr("a way from the start was not found: %s"), quest.why.text));
    }
    replay_free(&quest.route);
    return is_proved;
}

static bool finds_way_on(Auditor *auditor, const Respawn *respawn, Quest *quest)
{
    quest->options.checkpoint = respawn->checkpoint;
    quest->options.opening = respawn->opening.ticks > 0 ? &respawn->opening : NULL;
    return (!quest->options.opening && known_way(auditor, respawn->checkpoint)) ||
           quest_pursue(auditor, quest);
}

// Whoever comes to a checkpoint off the route may have had to throw a switch, which it then keeps.
static bool finds_opening(Auditor *auditor, Respawn *respawn, Quest visit)
{
    const Level *level = auditor->level;
    bool may_keep = false;
    for (int index = 0; index < level->placement_count; index++) {
        may_keep |= level->rules->checkpoints_keep_switches && actor_facts(level, index).latches;
    }
    if (!may_keep || respawn->opening.ticks > 0) {
        return false;
    }
    visit.options.visit = respawn->checkpoint;
    quest_pursue(auditor, &visit);
    bool is_found = respawn_arrive_by(respawn, level, &visit.route);
    replay_free(&visit.route);
    return is_found;
}

// A hero who reaches a checkpoint can restart from it. So they are tried from the last, and each
// search need only get as far as one that is known to be safe.
void ways_check_checkpoints(Auditor *auditor, Respawns respawns)
{
    const Level *level = auditor->level;
    bool *is_safe = memory_allocate((size_t)level->placement_count + 1, sizeof(bool));
    for (int i = 0; i < respawns.count && !auditor->is_cancelled; i++) {
        Respawn *respawn = &respawns.items[i];
        int index = respawn->checkpoint;
        Quest blank = quest_create(auditor, CHECKPOINT_SHARE, i, respawns.count);
        Quest quest = blank;
        quest.is_safe = is_safe;
        is_safe[index] =
            finds_way_on(auditor, respawn, &quest) ||
            (finds_opening(auditor, respawn, blank) && finds_way_on(auditor, respawn, &quest));
        if (!is_safe[index]) {
            auditor_find_at(auditor, FINDING_STRANDED, index,
                            phrase_format(tr("a way on from %s was not found: %s"),
                                          level_name_of(level, index).text, quest.why.text));
        }
        replay_free(&quest.route);
    }
    free(is_safe);
}

// What a short cut does without.
typedef struct {
    unsigned moves;
    unsigned traits; // of the actors that the search is not shown
    bool is_unhurt;  // it counts only if he loses no heart
} ShortCut;

// Waypoints lead along the way that the maker meant, and a short cut may lie elsewhere, so the
// search is made both with them and without.
static Showing seek_short_cut(Auditor *auditor, ShortCut cut, int number, int count)
{
    int tries = waypoints_in(auditor->level).count > 0 ? 2 : 1;
    for (int i = 0; i < tries && !auditor->is_cancelled; i++) {
        Level *thinned = thinned_create(auditor->level, cut.traits, i == 0);
        Quest quest = quest_create(auditor, SHORT_CUT_SHARE, number * tries + i, count * tries);
        quest.level = thinned;
        quest.options.without = cut.moves;
        Showing showing = {0};
        if (thinned && quest_pursue(auditor, &quest)) {
            showing = try_inputs(auditor, FROM_START, &quest.route.inputs);
        }
        replay_free(&quest.route);
        thinned_destroy(thinned);
        if (showing.wins && !(cut.is_unhurt && showing.is_hurt)) {
            return showing;
        }
    }
    return (Showing){0};
}

static double seconds_of(Showing showing)
{
    return (double)showing.ticks / TICKS_PER_SECOND;
}

void ways_check_needs(Auditor *auditor, const Replay *proof)
{
    const Level *level = auditor->level;
    Showing proved = try_inputs(auditor, FROM_START, &proof->inputs);
    for (int bit = 0; bit < MOVE_COUNT; bit++) {
        unsigned move = level->needs & 1U << bit;
        if (!move) {
            continue;
        }
        Showing showing = proved.moves & move
                              ? seek_short_cut(auditor, (ShortCut){.moves = move}, bit, MOVE_COUNT)
                              : proved;
        if (showing.wins) {
            auditor_find(
                auditor, FINDING_NOT_NEEDED, 0, level->start,
                phrase_format(tr("the level needs \"%s\", but is won without it in %.1f s"),
                              moves_format(move).text, seconds_of(showing)));
        }
    }
}

void ways_check_watch(Auditor *auditor)
{
    const Level *level = auditor->level;
    if (!level_offers_stealth(level)) {
        return;
    }
    ShortCut plain = {SHOWY_MOVES & ~level->needs, TRAIT_WATCHER, .is_unhurt = true};
    Showing showing = seek_short_cut(auditor, plain, 0, 1);
    if (!showing.wins) {
        return;
    }

    int first = 0;
    while (!(actor_kind(level->placements[first].kind)->traits & TRAIT_WATCHER)) {
        first++;
    }
    auditor_find_at(auditor, FINDING_TOOTHLESS, first,
                    phrase_format(tr("the watchers can be ignored: a plain route, found with them "
                                     "removed, wins unhurt in %.1f s with them back"),
                                  seconds_of(showing)));
}
