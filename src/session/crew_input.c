#include "crew_input.h"

#include <assert.h>

#include "squall/sim/crew.h"

static_assert((int)MAX_SEATS == (int)MAX_HEROES, "each seat has a hero");

unsigned crew_input_begin(Controls *controls)
{
    seats_drop_lost(&controls->seats);
    seats_renumber(&controls->seats);
    return seats_taken(&controls->seats);
}

static HeroSupport support_of(const Hero *hero)
{
    if (!hero_is_in_play(hero) || hero->mode == HERO_WON) {
        return SUPPORT_NONE;
    }
    if (hero_is_roped(hero)) {
        return SUPPORT_ROPE;
    }
    bool is_held_up =
        hero->body.grounded || hero->mode == HERO_CLIMBING || hero->mode == HERO_HIDING;
    return is_held_up ? SUPPORT_GROUND : SUPPORT_AIR;
}

// A fresh start counts as a death does, so that no toggle outlasts it. `hero` may be NULL.
static Input take_for(Controls *controls, int seat, const Hero *hero, Vec pointer, bool is_fresh)
{
    int angle = hero ? vec_angle(vec_subtract(pointer, hero_muzzle(hero))) : 0;
    return controls_take(controls, seat, angle,
                         hero && !is_fresh ? support_of(hero) : SUPPORT_NONE);
}

static Input merged(Input one, Input other)
{
    Input both = one.aimed ? one : other;
    both.buttons = one.buttons | other.buttons;
    return both;
}

void crew_input_take(Controls *controls, const World *world, const Level *level, Vec pointer,
                     bool is_fresh, Input inputs[MAX_HEROES])
{
    seats_drop_lost(&controls->seats);
    unsigned joining = seats_taken(&controls->seats) & ~crew_aboard(world);
    unsigned leaving = crew_aboard(world) & ~seats_taken(&controls->seats);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int number = level->rules->crew ? seat : 0;
        const Hero *hero = number < world->hero_count ? &world->heroes[number] : NULL;
        inputs[seat] = (Input){0};
        inputs[number] = merged(inputs[number], take_for(controls, seat, hero, pointer, is_fresh));
        if (level->rules->crew) {
            inputs[seat].buttons |= (joining & 1U << seat ? BUTTON_JOIN : 0) |
                                    (leaving & 1U << seat ? BUTTON_LEAVE : 0);
        }
    }
}
