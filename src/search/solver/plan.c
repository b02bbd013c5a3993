#include "plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/sim/waypoint.h"

enum {
    FAR_TICKS = 1000000,
    LONGEST_SCRIPT = 10 * 60 * TICKS_PER_SECOND,
};

static bool read_until(Waypoint *waypoint, const Level *level, const char *text, Error *error)
{
    char *end = NULL;
    long id = strtol(text, &end, 10);
    char state[CHOICE_NAME_SIZE];
    char extra = 0;
    if (end == text || id < 0 || id > INT32_MAX || sscanf(end, "%31s %c", state, &extra) != 1) {
        return error_set(error, "\"%s\" is not an id and a state, such as \"12 open\"", text);
    }
    waypoint->watched = level_find(level, (int)id);
    if (waypoint->watched < 0) {
        return error_set(error, "there is no actor with the id %ld", id);
    }

    const ActorKind *kind = actor_kind(level->placements[waypoint->watched].kind);
    char known[ERROR_SIZE / 2] = "";
    for (int i = 0; kind->states && kind->states[i]; i++) {
        if (text_equal_any_case(state, kind->states[i])) {
            waypoint->state = i;
            return true;
        }
        text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", kind->states[i]);
    }
    return error_set(error, "object %ld (%s) has no state \"%s\"; it has %s", id, kind->name, state,
                     known[0] ? known : "none");
}

static bool read_waypoint(Waypoint *waypoint, const Level *level, WaypointHint hint, Error *error)
{
    if (!script_parse(&waypoint->script, hint.script, strlen(hint.script), "do", error)) {
        return false;
    }
    if (waypoint->script.ticks > LONGEST_SCRIPT) {
        return error_set(error, "do: longer than the limit of %d ticks", LONGEST_SCRIPT);
    }
    return hint.until[0] == '\0' || read_until(waypoint, level, hint.until, error) ||
           error_locate(error, "until");
}

static int compare_waypoints(const void *first, const void *second)
{
    const Waypoint *a = first;
    const Waypoint *b = second;
    return a->order != b->order ? a->order - b->order : a->actor - b->actor;
}

bool waypoints_read(Waypoints *waypoints, const Level *level, SolverOptions options, Error *error)
{
    IndexList placed = waypoints_in(level);
    waypoints->count = 0;
    waypoints->items = memory_allocate((size_t)placed.count + 1, sizeof(Waypoint));
    for (int i = 0; i < placed.count; i++) {
        int index = placed.items[i];
        WaypointHint hint = waypoint_hint(level, index);
        Waypoint *waypoint = &waypoints->items[waypoints->count++];
        *waypoint = (Waypoint){.actor = index,
                               .watched = NO_ACTOR,
                               .order = hint.order,
                               .leads_to_visit = hint.visit >= 0};
        if (!read_waypoint(waypoint, level, hint, error)) {
            return error_locate(error, "%s", level_name_of(level, index).text);
        }
        if ((hint.visit >= 0 && hint.visit != options.visit) ||
            (hint.is_for_unseen && !options.unseen)) {
            script_free(&waypoint->script);
            waypoints->count--;
        }
    }
    qsort(waypoints->items, (size_t)waypoints->count, sizeof(Waypoint), compare_waypoints);
    return true;
}

void waypoints_free(Waypoints *waypoints)
{
    for (int i = 0; i < waypoints->count; i++) {
        script_free(&waypoints->items[i].script);
    }
    free(waypoints->items);
    *waypoints = (Waypoints){0};
}

static int ticks_from(Field *field, Vec feet)
{
    int ticks = field_reach(field, feet).ticks;
    return ticks == UNREACHABLE ? FAR_TICKS : ticks;
}

typedef struct {
    int leg; // the waypoint that it leads to, or their count for the leg to the exit
    int ticks;
} Detour;

static int compare_detours(const void *first, const void *second)
{
    const Detour *a = first;
    const Detour *b = second;
    return a->ticks != b->ticks ? a->ticks - b->ticks : a->leg - b->leg;
}

// The leg from which going by way of `actor` costs least, or next least by `rank`; -1 if none.
static int choose_leg(const TravelMap *map, Waypoints waypoints, Vec start, int actor, int rank)
{
    if (rank > waypoints.count || waypoints.count == 0) {
        return rank == 0 ? 0 : -1;
    }

    const Level *level = map->level;
    Box stop = level->placements[actor].box;
    Field *to_stop = field_create_touching(map, stop, NULL);
    Detour *detours = memory_allocate((size_t)waypoints.count + 1, sizeof(Detour));
    Vec from = start;
    for (int leg = 0; leg <= waypoints.count; leg++) {
        int end = leg < waypoints.count ? waypoints.items[leg].actor : map->roster->exits.items[0];
        Field *to_end = field_create_touching(map, level->placements[end].box, NULL);
        detours[leg] =
            (Detour){leg, ticks_from(to_stop, from) + ticks_from(to_end, box_feet(stop)) -
                              ticks_from(to_end, from)};
        field_destroy(to_end);
        from = box_feet(level->placements[end].box);
    }
    field_destroy(to_stop);

    qsort(detours, (size_t)waypoints.count + 1, sizeof(Detour), compare_detours);
    int leg = detours[rank].leg;
    free(detours);
    return leg;
}

static int choose_visit_leg(const TravelMap *map, Waypoints waypoints, Vec start, int actor,
                            int rank)
{
    for (int i = waypoints.count - 1; i >= 0; i--) {
        if (waypoints.items[i].leads_to_visit) {
            return rank == 0 ? i + 1 : -1;
        }
    }
    return choose_leg(map, waypoints, start, actor, rank);
}

bool plan_make(Plan *plan, const TravelMap *map, Waypoints waypoints, SolverOptions options,
               int variant)
{
    const Level *level = map->level;
    bool visits = options.visit != NO_VISIT;
    Vec start = level->start;

    // From the start, each variant passes over one more of the first waypoints.
    int first = visits || variant == 0 ? 0 : variant < waypoints.count ? variant : -1;
    if (options.checkpoint != FROM_START) {
        first = choose_leg(map, waypoints, start, options.checkpoint, visits ? 0 : variant);
        start = box_feet(level->placements[options.checkpoint].box);
    }
    if (first < 0) {
        return false;
    }

    Waypoints ahead = {waypoints.items + first, waypoints.count - first};
    int visit_leg = visits ? choose_visit_leg(map, ahead, start, options.visit, variant) : 0;
    if (visit_leg < 0) {
        return false;
    }

    *plan = (Plan){.tasks = memory_allocate(2 * (size_t)ahead.count + 2, sizeof(Task))};
    for (int leg = 0; leg <= ahead.count; leg++) {
        if (visits && leg == visit_leg) {
            plan->tasks[plan->count++] = (Task){TASK_VISIT, options.visit, NULL};
        }
        if (leg < ahead.count) {
            const Waypoint *waypoint = &ahead.items[leg];
            plan->tasks[plan->count++] = (Task){TASK_WAYPOINT, waypoint->actor, waypoint};
            if (waypoint->watched != NO_ACTOR) {
                plan->tasks[plan->count++] = (Task){TASK_WAIT, waypoint->actor, waypoint};
            }
        }
    }
    plan->tasks[plan->count++] = (Task){TASK_EXIT, map->roster->exits.items[0], NULL};
    return true;
}

bool visit_is_made(const World *world, int index)
{
    const Actor *actor = &world->actors[index];
    unsigned traits = actor_kind(actor->kind)->traits;
    if (traits & TRAIT_TREASURE) {
        return actor->gone;
    }
    Fixed reach = traits & TRAIT_SOLID ? 1 : 0; // a solid can be touched but never overlapped
    return box_overlaps(played_hero(world)->body.box, box_grown(actor->body.box, reach, reach));
}
