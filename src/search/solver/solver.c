// Runs searches by several methods in turn, giving each more nodes in every round.
#include "squall/search/solver.h"

#include <stdlib.h>

#include "accept.h"
#include "mender.h"
#include "search.h"
#include "squall/system/system.h"

enum {
    FIRST_ROUND_NODES = 10000,
    ROUND_GROWTH = 4,
    ROUND_COUNT = 5,
    CHECK_INTERVAL = 16, // nodes between looks at the clock and the memory
    MIB = 1024 * 1024,
};

typedef struct {
    int share; // of a round's nodes
    int variant;
    bool is_fine;
    bool ignores_waypoints;
    bool swaps_weights; // it weighs a plate with a barrel where the hero seems enough, and vice
                        // versa
} Method;

static const Method methods[] = {
    {.share = 6},
    {.share = 1, .variant = 1},
    {.share = 1, .swaps_weights = true},
    {.share = 2, .ignores_waypoints = true},
    {.share = 1, .variant = 2},
    {.share = 3, .is_fine = true},
};

struct Solver {
    const Level *level;
    SolverOptions options;
    Waypoints waypoints;
    Roster roster;
    TravelMap map;
    World *start;
    ThreadPool *pool;

    Mender *mender; // NULL unless it is at work, or has won
    int attempt;    // counts through methods, round after round
    bool is_spent[COUNT_OF(methods)];
    Plan plan;
    Search *search; // NULL between attempts
    int64_t nodes_left;

    bool has_route;
    bool is_walled_in;
    Script route; // the best of the attempts that have ended
    Replay proof; // once it is solved
    SolverProgress progress;
};

SolverOptions solver_defaults(void)
{
    return (SolverOptions){.checkpoint = FROM_START,
                           .visit = NO_VISIT,
                           .variables = variables_default(),
                           .max_memory_mib = SOLVER_MEMORY_MIB};
}

bool solver_check_waypoints(const Level *level, Error *error)
{
    Waypoints waypoints;
    bool make_sense = waypoints_read(&waypoints, level, solver_defaults(), error);
    waypoints_free(&waypoints);
    return make_sense;
}

static SearchSetup plain_setup(const Solver *solver)
{
    return (SearchSetup){.level = solver->level,
                         .map = &solver->map,
                         .roster = &solver->roster,
                         .pool = solver->pool,
                         .unseen = solver->options.unseen,
                         .seeks_nearest = solver->options.seeks_nearest,
                         .without = solver->options.without};
}

Solver *solver_create(const Level *level, SolverOptions options, Error *error)
{
    Solver *solver = memory_allocate(1, sizeof(Solver));
    roster_build(&solver->roster, level);
    bool has_exit = solver->roster.exits.count > 0 || error_set(error, "the level has no exit");
    if (!has_exit || !waypoints_read(&solver->waypoints, level, options, error)) {
        solver_destroy(solver);
        return NULL;
    }

    solver->level = level;
    solver->options = options;
    solver->pool = thread_pool_create(options.threads);
    solver->start = world_create();
    world_start(solver->start, level, &options.variables, route_origin(&options));
    for (int tick = 0; options.opening && tick < options.opening->ticks; tick++) {
        world_step(solver->start, level, script_input_at(options.opening, tick), NULL);
    }
    solver->map = travel_map_uncharted(&solver->roster, solver->start, options.without);
    if (options.former && options.former->paths[0].count > 0 && !options.opening) {
        solver->mender = mender_create(plain_setup(solver), options.former, solver->start);
    }
    solver->progress.furthest = played_feet(solver->start);
    solver->progress.goal = solver->roster.exits.items[0];
    return solver;
}

static void drop_search(Solver *solver)
{
    if (solver->search) {
        search_destroy(solver->search);
        free(solver->plan.tasks);
        solver->search = NULL;
    }
}

void solver_destroy(Solver *solver)
{
    if (!solver) {
        return;
    }
    drop_search(solver);
    mender_destroy(solver->mender);
    waypoints_free(&solver->waypoints);
    travel_map_free(&solver->map);
    script_free(&solver->route);
    replay_free(&solver->proof);
    roster_free(&solver->roster);
    thread_pool_destroy(solver->pool);
    free(solver->start);
    free(solver);
}

// Returns false if the method would only repeat another.
static bool begin_attempt(Solver *solver, const Method *method)
{
    const Level *level = solver->level;
    Waypoints waypoints = solver->waypoints;
    bool has_choice = solver->roster.plates.count > 0 && solver->roster.vessels.count > 0;
    if ((method->ignores_waypoints && waypoints.count == 0) ||
        (method->swaps_weights && !has_choice)) {
        return false;
    }
    waypoints.count = method->ignores_waypoints ? 0 : waypoints.count;
    if (!plan_make(&solver->plan, &solver->map, waypoints, solver->options, method->variant)) {
        return false;
    }

    // Without the quick moves, routes are plain enough as they come. After the first round, any
    // route is better than none, and the trouble is more likely a hard place than a dead end.
    bool is_first_round = solver->attempt < COUNT_OF(methods);
    SearchSetup setup = plain_setup(solver);
    setup.plan = solver->plan;
    setup.is_fine = method->is_fine;
    setup.is_smooth = level->rules->slide && !method->is_fine && is_first_round;
    setup.is_dogged = !is_first_round;
    setup.swaps_weights = method->swaps_weights;
    solver->search = search_create(setup, solver->start);
    solver->nodes_left = (int64_t)FIRST_ROUND_NODES * method->share;
    for (int round = solver->attempt / COUNT_OF(methods); round > 0; round--) {
        solver->nodes_left *= ROUND_GROWTH;
    }
    return true;
}

// A failure is reported from the first method, which follows the level's own waypoints.
static bool search_leads(const Solver *solver)
{
    if (!solver->search) {
        return false;
    }
    SolverProgress progress = solver->progress;
    search_describe(solver->search, &progress);
    return !solver->has_route || progress.percent == 100 ||
           (solver->attempt % COUNT_OF(methods) == 0 &&
            progress.percent > solver->progress.percent);
}

static void end_attempt(Solver *solver, bool is_spent)
{
    if (solver->is_walled_in) {
        SolverProgress barred = {0};
        search_describe(solver->search, &barred);
        solver->progress.goal = barred.goal;
    }
    if (search_leads(solver)) {
        search_describe(solver->search, &solver->progress);
        script_free(&solver->route);
        search_append_route(solver->search, &solver->route);
        solver->has_route = true;
    }
    drop_search(solver);
    solver->is_spent[solver->attempt % COUNT_OF(methods)] = is_spent;
    solver->attempt++;
}

// The best so far, with the opening before it.
static Script whole_route(const Solver *solver)
{
    Script whole = {0};
    if (solver->options.opening) {
        script_extend(&whole, solver->options.opening);
    }
    if (solver->mender) {
        script_extend(&whole, mender_route(solver->mender));
    } else if (search_leads(solver)) {
        search_append_route(solver->search, &whole);
    } else {
        script_extend(&whole, &solver->route);
    }
    return whole;
}

static bool route_holds(Solver *solver)
{
    Script route = whole_route(solver);
    bool holds = route_record(solver->level, solver->options, &route, &solver->proof);
    script_free(&route);
    return holds;
}

static bool is_memory_full(Solver *solver)
{
    size_t bytes = search_bytes(solver->search) + travel_map_bytes(&solver->map);
    if (bytes > solver->progress.peak_bytes) {
        solver->progress.peak_bytes = bytes;
    }
    return bytes > (size_t)solver->options.max_memory_mib * MIB;
}

static SolverStatus mend(Solver *solver)
{
    SearchStatus status = mender_step(solver->mender);
    solver->progress.nodes++;
    if (status == SEARCH_WON && route_holds(solver)) {
        return SOLVER_SOLVED;
    }
    if (status == SEARCH_EXHAUSTED) {
        mender_describe(solver->mender, &solver->progress);
        script_extend(&solver->route, mender_route(solver->mender));
        solver->has_route = true;
    }
    if (status != SEARCH_GOING) {
        mender_destroy(solver->mender);
        solver->mender = NULL;
    }
    return SOLVER_SEARCHING;
}

static SolverStatus work(Solver *solver)
{
    if (solver->mender) {
        return mend(solver);
    }
    if (solver->attempt == 0 && !solver->search) {
        travel_map_chart(&solver->map, solver->start);
    }
    int number = solver->attempt % COUNT_OF(methods);
    if (solver->is_walled_in || solver->attempt == ROUND_COUNT * COUNT_OF(methods)) {
        return SOLVER_EXHAUSTED;
    }
    if (!solver->search && (solver->is_spent[number] || !begin_attempt(solver, &methods[number]))) {
        end_attempt(solver, true);
        return SOLVER_SEARCHING;
    }

    SearchStatus status = search_step(solver->search);
    solver->is_walled_in = status == SEARCH_WALLED_IN;
    solver->progress.nodes++;
    bool is_checked = status != SEARCH_GOING || solver->progress.nodes % CHECK_INTERVAL == 0;
    if ((is_checked && is_memory_full(solver)) || status != SEARCH_GOING) {
        end_attempt(solver, true);
    } else if (--solver->nodes_left == 0) {
        end_attempt(solver, false);
    }
    return status == SEARCH_WON && route_holds(solver) ? SOLVER_SOLVED : SOLVER_SEARCHING;
}

static double seconds_now(void)
{
    return (double)system_now() / (double)SECONDS(1);
}

SolverStatus solver_run(Solver *solver, int nodes)
{
    SolverProgress *progress = &solver->progress;
    const SolverOptions *options = &solver->options;
    double began = seconds_now() - progress->seconds;
    for (int i = 0; i < nodes && progress->status == SOLVER_SEARCHING; i++) {
        if (options->max_nodes > 0 && progress->nodes >= options->max_nodes) {
            progress->status = SOLVER_OUT_OF_NODES;
        } else if (options->max_seconds > 0 && progress->seconds >= options->max_seconds) {
            progress->status = SOLVER_OUT_OF_TIME;
        } else {
            progress->status = work(solver);
        }
        progress->seconds = seconds_now() - began;
    }
    return progress->status;
}

SolverProgress solver_progress(const Solver *solver)
{
    SolverProgress progress = solver->progress;
    progress.is_mending = solver->mender != NULL;
    if (solver->mender) {
        mender_describe(solver->mender, &progress);
    } else if (search_leads(solver)) {
        search_describe(solver->search, &progress);
    }
    return progress;
}

void solver_route(const Solver *solver, Replay *replay)
{
    if (solver->progress.status == SOLVER_SOLVED) {
        replay_copy(replay, &solver->proof);
        return;
    }
    Script route = whole_route(solver);
    replay_from_script(replay, solver->level, &solver->options.variables,
                       route_origin(&solver->options), &route);
    script_free(&route);
}

void solver_explain(const Solver *solver, Error *error)
{
    static const char *const reasons[] = {
        [SOLVER_SEARCHING] = "no way found yet",
        [SOLVER_SOLVED] = "solved",
        [SOLVER_OUT_OF_NODES] = "no way found within the limit of nodes",
        [SOLVER_OUT_OF_TIME] = "no way found within the time limit",
        [SOLVER_EXHAUSTED] = "no way found",
    };
    SolverProgress progress = solver_progress(solver);
    const Placement *goal = &solver->level->placements[progress.goal];
    Vec feet = progress.furthest;
    error_set(error,
              "%s after %lld nodes; the best route got about %d%% of the way, to x %d, y %d "
              "(column %d, row %d) at tick %d, making for object %d (%s)%s",
              reasons[progress.status], (long long)progress.nodes, progress.percent,
              fixed_floor(feet.x), fixed_floor(feet.y), feet.x >> CELL_SHIFT,
              (feet.y - 1) >> CELL_SHIFT, progress.ticks, goal->id, actor_kind(goal->kind)->name,
              solver->is_walled_in ? ", which is walled in" : "");
}

bool solver_solve(const Level *level, SolverOptions options, Replay *replay, Error *error)
{
    Solver *solver = solver_create(level, options, error);
    if (!solver) {
        return false;
    }
    bool is_solved = solver_run(solver, INT32_MAX) == SOLVER_SOLVED;
    solver_route(solver, replay);
    if (!is_solved) {
        solver_explain(solver, error);
    }
    solver_destroy(solver);
    return is_solved;
}
