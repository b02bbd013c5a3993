#include "idle.h"

#include <stdlib.h>

#include "harm.h"
#include "squall/base/language.h"
#include "squall/formats/labels.h"
#include "squall/sim/wiring.h"

enum {
    REACTION_TICKS = 90,                       // to see where he is, and get out of the way
    DEATH_TRAP_TICKS = 5 * TICKS_PER_SECOND,   // a death sooner than this is no idler's own fault
    UNATTENDED_TICKS = 120 * TICKS_PER_SECOND, // long enough for rain to fill a barrel
    REPORT_TICKS = 200,
    STRIKE_REACH = PIXELS(12),
};

static Phrase in_brackets(const char *cause)
{
    return cause[0] ? phrase_format(" (%s)", label_of_kind(cause)) : (Phrase){""};
}

// A respawn builds the same world every time, so one death there stands for any number.
static bool is_deadly(const Auditor *auditor, World *world, const Respawn *respawn, Phrase *how)
{
    Events events;
    bool is_found = false;
    respawn_start(respawn, auditor->level, &auditor->options.variables, world);
    while (world->clock < DEATH_TRAP_TICKS && world->progress.checkpoint == respawn->checkpoint) {
        world_step(world, auditor->level, (Input){0}, &events);
        Harm harm = harm_read(world, auditor->level, &events);
        if (harm.is_fatal) {
            *how = phrase_format(tr("dies at tick %d%s, over and over"), world->clock,
                                 in_brackets(harm.cause).text);
            return true;
        }
        if (harm.is_hurt && !is_found && world->clock <= REACTION_TICKS) {
            *how = phrase_format(tr("is hurt at tick %d%s, before a player could react"),
                                 world->clock, in_brackets(harm.cause).text);
            is_found = true;
        }
    }
    return is_found;
}

void idle_check_respawns(Auditor *auditor, Respawns respawns)
{
    const Level *level = auditor->level;
    World *world = world_create();
    Phrase how;
    if (is_deadly(auditor, world, &(Respawn){.checkpoint = FROM_START}, &how)) {
        auditor_find(auditor, FINDING_DEADLY_CHECKPOINT, 0, level->start,
                     phrase_format(tr("a hero who does nothing at the start %s"), how.text));
    }
    for (int i = 0; i < respawns.count && auditor_goes_on(auditor, i, respawns.count); i++) {
        int index = respawns.items[i].checkpoint;
        if (is_deadly(auditor, world, &respawns.items[i], &how)) {
            auditor_find_at(auditor, FINDING_DEADLY_CHECKPOINT, index,
                            phrase_format(tr("a hero who respawns at %s and does nothing %s"),
                                          level_name_of(level, index).text, how.text));
        }
    }
    free(world);
}

// A level that runs with no hero, and what is known of who fired what in it.
typedef struct {
    const Level *level;
    World *world, *before;
    Events events;
    int *shooters; // by a spawned thing's serial: 1 + the index of what fired it, or 0
    int shooter_capacity;
} Vigil;

// A world must have a hero, so this one lies dead far above the level, and never comes back.
static void remove_hero(World *world)
{
    Hero *hero = &world->heroes[0];
    hero->mode = HERO_DEAD;
    hero->dying = 2 * UNATTENDED_TICKS;
    hero->body.box.y = -PIXELS(10000);
    hero->body.grounded = false;
}

static void note_shooters(Vigil *vigil)
{
    const World *world = vigil->world;
    vigil->shooters =
        memory_grow(vigil->shooters, &vigil->shooter_capacity, world->spawn_count + 1, sizeof(int));
    for (int i = 0; i < vigil->events.count; i++) {
        const Event *event = &vigil->events.items[i];
        for (int index = vigil->level->placement_count;
             event->type == EVENT_FIRE && index < world->actor_count; index++) {
            const Actor *missile = &world->actors[index];
            if (missile->serial > vigil->before->spawn_count &&
                box_contains(missile->body.box, event->position)) {
                vigil->shooters[missile->serial] = 1 + level_find(vigil->level, event->id);
            }
        }
    }
}

// The index, in the world of a tick before, of the nearest thing that could have worked a switch.
static int find_culprit(const Vigil *vigil, int switch_index)
{
    Box box = vigil->level->placements[switch_index].box;
    int culprit = NOBODY;
    Fixed least = INT32_MAX;
    for (int index = 0; index < vigil->before->actor_count; index++) {
        const Actor *actor = &vigil->before->actors[index];
        Fixed distance = vec_length(vec_subtract(box_feet(actor->body.box), box_feet(box)));
        if (!actor->gone && (actor_kind(actor->kind)->traits & (TRAIT_SPAWNED | TRAIT_RIDER)) &&
            box_overlaps(box_grown(box, STRIKE_REACH, STRIKE_REACH), actor->body.box) &&
            distance < least) {
            least = distance;
            culprit = index;
        }
    }
    return culprit;
}

static Phrase explain_trigger(const Vigil *vigil, int switch_index)
{
    const Level *level = vigil->level;
    int culprit = find_culprit(vigil, switch_index);
    if (culprit == NOBODY) {
        return (Phrase){""};
    }
    if (culprit < level->placement_count) {
        return phrase_format(tr(": %s works it"), level_name_of(level, culprit).text);
    }

    const Actor *missile = &vigil->before->actors[culprit];
    int shooter = vigil->shooters[missile->serial] - 1;
    if (shooter < 0) {
        return phrase_format(tr(": a %s strikes it"),
                             label_of_kind(actor_kind(missile->kind)->name));
    }
    return phrase_format(wiring_links(level, switch_index, shooter) ? tr(": %s shoots its own %s")
                                                                    : tr(": %s shoots the %s"),
                         level_name_of(level, shooter).text,
                         label_of_kind(actor_kind(level->placements[switch_index].kind)->name));
}

void idle_check_switches(Auditor *auditor)
{
    const Level *level = auditor->level;
    int *watched = memory_allocate((size_t)level->placement_count + 1, sizeof(int));
    int count = 0;
    for (int index = 0; index < level->placement_count; index++) {
        if (actor_facts(level, index).latches) {
            watched[count++] = index;
        }
    }

    Vigil vigil = {.level = level, .world = world_create(), .before = world_create()};
    World *world = vigil.world;
    world_start(world, level, &auditor->options.variables, FROM_START);
    remove_hero(world);
    while (
        count > 0 && world->tick < UNATTENDED_TICKS &&
        (world->tick % REPORT_TICKS || auditor_goes_on(auditor, world->tick, UNATTENDED_TICKS))) {
        world_copy(vigil.before, world);
        world_step(world, level, (Input){0}, &vigil.events);
        note_shooters(&vigil);
        for (int i = count - 1; i >= 0; i--) {
            int index = watched[i];
            if (wiring_is_on(world, index)) {
                auditor_find_at(
                    auditor, FINDING_SELF_TRIGGERED, index,
                    phrase_format(tr("%s turns on for good at tick %d, with no player%s"),
                                  level_name_of(level, index).text, world->tick,
                                  explain_trigger(&vigil, index).text));
                watched[i] = watched[--count];
            }
        }
    }
    free(vigil.shooters);
    free(vigil.before);
    free(world);
    free(watched);
}
