#include "squall/sim/rules.h"

#include <stddef.h>

#include "identity/identity.h"

enum {
    FIRST_BUTTONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_JUMP |
                    BUTTON_ATTACK | BUTTON_FIRE | BUTTON_USE | BUTTON_SNEAK | BUTTON_RESTART,
};

// A field that a set leaves out is zero, so zero must always mean the game as first released.
static const RuleSet sets[RULES_NEWEST] = {
    {
        .number = 1,
        .identity = &first_release_identity,
        .has = first_release_has,
        .buttons = FIRST_BUTTONS,
    },
    {
        .number = 2,
        .identity = &observed_identity,

        // The hero.
        .buttons = FIRST_BUTTONS | BUTTON_HOOK | BUTTON_THROW,
        .slide = true,
        .grapnel = true,
        .bottle = true,
        .crew = true,
        .shows_what_counts = true,
        .themes_only_look = true,
        .lights_scenery = true,
        .carriers_stay_solid = true,

        // The watch.
        .loud_footfalls = true,
        .watch_tracks = true,
        .watch_fights_hard = true,
        .watch_shouts = true,
        .watch_does_chores = true,
        .watch_minds_barrels = true,
        .far_shots_stagger = true,
        .drop_takedowns = true,
        .rain_douses = true,
        .tallies_stealth = true,
        .crushed_watchers_stay = true,

        // Machines and creatures.
        .hazards_hurt_creatures = true,
        .blades_pass_the_down = true,
        .cramped_things_rest = true,
        .springs_need_feet = true,
        .switches_start_first = true,
        .checkpoints_keep_switches = true,
        .target_lists = true,
        .admiral_duels = true,
    },
};

const RuleSet *rules_find(int number)
{
    return number >= RULES_OLDEST && number <= RULES_NEWEST ? &sets[number - RULES_OLDEST] : NULL;
}

bool rules_have(const RuleSet *rules, const char *kind, const char *property)
{
    return !rules->has || rules->has(kind, property);
}
