#include "episodes.h"

#include <stdlib.h>

#include "squall/base/hash.h"
#include "squall/sim/wiring.h"

// In ticks.
enum {
    TASK_REWARD = 400,
    SUBGOAL_REWARD = 100,
    SETBACK_TICKS = 400,
    FIGHT_STEP_TICKS = 8000, // more than any estimate within a step
    FETCHING_TICKS = 2400,   // more than any once he has the water
};

void episodes_init(Episodes *episodes, const SearchSetup *setup)
{
    *episodes = (Episodes){.setup = setup};
    planner_init(&episodes->planner, setup);
}

void episodes_free(Episodes *episodes)
{
    planner_free(&episodes->planner);
    count_map_free(&episodes->numbers);
    free(episodes->items);
}

int episodes_outlook(const Episodes *episodes, const Episode *episode, const World *world)
{
    return episode->offset +
           GREED * subgoal_estimate(&episode->subgoal, world, episodes->setup->level);
}

static int fight_offset(const Subgoal *subgoal)
{
    return FIGHT_STEP_TICKS * subgoal->step +
           (subgoal->type == SUBGOAL_FILL_BOTTLE ? FETCHING_TICKS : 0);
}

static int choose_offset(const Episodes *episodes, const Episode *episode, const World *world,
                         int last, int outlook)
{
    // A fight goes to and fro, so each of its steps has a fixed worth.
    if (last != NO_EPISODE && episodes->items[last].subgoal.is_in_fight) {
        const Episode *previous = &episodes->items[last];
        int base = previous->offset - fight_offset(&previous->subgoal);
        return base + (episode->subgoal.is_in_fight ? fight_offset(&episode->subgoal) : 0);
    }

    // What changed may have nothing to do with the subgoal, and then earns nothing.
    for (int i = episodes->count - 1; i >= 0; i--) {
        const Episode *other = &episodes->items[i];
        if (other->task == episode->task && other->has_outwaited == episode->has_outwaited &&
            subgoal_equal(&other->subgoal, &episode->subgoal)) {
            return other->offset;
        }
    }
    if (last == NO_EPISODE) {
        return 0;
    }

    const Episode *before = &episodes->items[last];
    int level_with_it =
        outlook - GREED * subgoal_estimate(&episode->subgoal, world, episodes->setup->level);
    if (episode->task > before->task) {
        return level_with_it - TASK_REWARD;
    }
    if (episode->subgoal.type == SUBGOAL_OUTWAIT) {
        return level_with_it + SETBACK_TICKS; // time will put it right
    }
    if (subgoal_is_task(&episode->subgoal) || episode->subgoal.is_in_fight ||
        subgoal_is_met(&before->subgoal, world)) {
        return level_with_it - SUBGOAL_REWARD;
    }
    return outlook + SETBACK_TICKS; // he has undone something
}

static bool has_outwaited(const Episodes *episodes, int last, const World *world)
{
    const Episode *before = last == NO_EPISODE ? NULL : &episodes->items[last];
    return before && (before->has_outwaited || (before->subgoal.type == SUBGOAL_OUTWAIT &&
                                                subgoal_is_met(&before->subgoal, world)));
}

static int add_episode(Episodes *episodes, Subgoal subgoal, const Position *position, int last,
                       int outlook)
{
    Episode episode = {.subgoal = subgoal, .task = position->task};
    episode.has_outwaited = has_outwaited(episodes, last, position->world);
    episode.offset = choose_offset(episodes, &episode, position->world, last, outlook);
    episodes->items =
        memory_grow(episodes->items, &episodes->capacity, episodes->count + 1, sizeof(Episode));
    episodes->items[episodes->count] = episode;
    return episodes->count++;
}

// An arrangement of barrels is followed to its end, whatever plates they cross on the way.
static int follow_arrangement(Episodes *episodes, const Position *position, int last, int outlook)
{
    const Episode *before = &episodes->items[last];
    const World *world = position->world;
    if (!before->subgoal.arrangement || before->task != position->task) {
        return NO_EPISODE;
    }
    if (!subgoal_is_met(&before->subgoal, world)) {
        return subgoal_new_side(&before->subgoal, world) == 0 ? last : NO_EPISODE;
    }

    int32_t *number = count_map_at(&episodes->numbers, hash_add(HASH_START, last));
    Subgoal next = before->subgoal;
    if (*number == 0 && planner_take_next_step(&episodes->planner, &next, world)) {
        *number = add_episode(episodes, next, position, last, outlook) + 1;
    }
    return *number - 1;
}

// Whether the hero's own weight is holding down a plate, or a gate is falling shut. He would have
// to race through, which seldom works, but would seem to have finished with the barrels.
static bool is_unsettled(const Roster *roster, const World *world)
{
    const Level *level = roster->level;
    for (int i = 0; i < roster->plates.count; i++) {
        int index = roster->plates.items[i];
        const ActorFacts *facts = &roster->entries[index].facts;
        if (wiring_is_on(world, index) && !facts->outlasts_load &&
            roster_barrel_load(roster, world, index) < facts->load_needed &&
            box_overlaps(box_grown(world->actors[index].body.box, CELL_SIZE, 2 * CELL_SIZE),
                         played_hero(world)->body.box)) {
            return true;
        }
    }
    for (int i = 0; i < level->solids.count; i++) {
        int index = level->solids.items[i];
        if ((roster->entries[index].traits & TRAIT_BARRIER) &&
            !barrier_is_shut(world, level, index) && !wiring_is_triggered(world, level, index)) {
            return true;
        }
    }
    return false;
}

int episodes_find(Episodes *episodes, const Position *position, int last, int outlook)
{
    int followed =
        last == NO_EPISODE ? NO_EPISODE : follow_arrangement(episodes, position, last, outlook);
    if (followed != NO_EPISODE) {
        return followed;
    }

    const World *world = position->world;
    const SearchSetup *setup = episodes->setup;
    if (last != NO_EPISODE && episodes->items[last].task == position->task &&
        !setup->swaps_weights && subgoal_retraces_steps(&episodes->items[last].subgoal) &&
        is_unsettled(setup->roster, world)) {
        return last;
    }

    const Task *task = &setup->plan.tasks[position->task];
    uint64_t signature = hash_add(subgoal_signature(setup->map, world, task), position->task);
    signature = hash_add(signature, has_outwaited(episodes, last, world));
    int32_t *number = count_map_at(&episodes->numbers, signature);
    uint64_t side =
        *number == 0 ? 0 : subgoal_new_side(&episodes->items[*number - 1].subgoal, world);
    if (side != 0) {
        number = count_map_at(&episodes->numbers, signature ^ side);
    }
    if (*number == 0) {
        Subgoal subgoal = planner_choose(&episodes->planner, world, task);
        *number = add_episode(episodes, subgoal, position, last, outlook) + 1;
    }
    return *number - 1;
}
