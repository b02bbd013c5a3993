// Getting wet, filling the bottle, and the Throw button.
#include "control.h"

#include "../bottled_rain.h"
#include "squall/sim/bottle.h"
#include "squall/sim/rain.h"

enum {
    // Degrees above level, when he aims with the keys alone.
    USUAL_LOB = 45,
    HIGH_LOB = 72,
    LOW_LOB = 5,
};

static Wetting rain_on(const Tick *tick, const Hero *hero)
{
    Vec feet = box_feet(hero->body.box);
    Wetting on_feet = rain_at(&tick->scene, feet);
    if (on_feet == WETTING_SKY) {
        return on_feet;
    }
    Wetting on_head = rain_at(&tick->scene, (Vec){feet.x, hero->body.box.y + 2 * FIXED_ONE});
    return on_head == WETTING_NONE ? on_feet : on_head;
}

void hero_feel_rain(Tick *tick, Hero *hero)
{
    const RuleSet *rules = tick->level->rules;
    Wetting rain = rules->slide || rules->bottle ? rain_on(tick, hero) : WETTING_NONE;
    if (rain != WETTING_NONE) {
        hero->wet = HERO_WET_TICKS + 1;
    }
    if (rain == WETTING_SKY && bottle_is_allowed(tick->level) && !bottle_is_full(hero) &&
        ++hero->bottle == BOTTLE_FULL) {
        tick_emit(tick, EVENT_BOTTLED, hero_id(hero), box_centre(hero->body.box), 0);
    }
}

// An aim stands until Throw is let go, so that a stick may spring back first.
static void take_aim(const Tick *tick, Hero *hero)
{
    Input input = hero_input(tick, hero);
    if (input.aimed) {
        hero->throw_aimed = true;
        hero->throw_angle = input_angle(input);
    } else if (!hero->throw_aimed && (input.buttons & BUTTON_THROW)) {
        int tilt = hero_axis(tick, hero, BUTTON_UP, BUTTON_DOWN);
        int lob = tilt < 0 ? HIGH_LOB : tilt > 0 && !hero->sliding ? LOW_LOB : USUAL_LOB;
        hero->throw_angle = hero->facing > 0 ? 360 - lob : 180 + lob;
    }
}

static void release(Tick *tick, Hero *hero)
{
    Vec hand = box_centre(hero->body.box);
    if (!bottle_is_full(hero)) {
        tick_emit(tick, EVENT_EMPTY, hero_id(hero), hand, 0);
        return;
    }

    if (bottle_is_aimed(hero)) {
        tick_emit(tick, EVENT_THROW, hero_id(hero), hand, hero->throw_angle);
        bottle_lob(tick, hero, hero->throw_angle);
    } else {
        tick_emit(tick, EVENT_UNCORK, hero_id(hero), hand, 0);
        cloud_follow(tick, hero);
        hero->wet = HERO_WET_TICKS + 1;
    }
    hero->bottle = 0;
}

void hero_use_bottle(Tick *tick, Hero *hero)
{
    if (!bottle_is_allowed(tick->level)) {
        return;
    }
    if (hero_holds(tick, hero, BUTTON_THROW)) {
        hero->throw_aimed = hero->throw_aimed && hero->throw_held > 0;
        hero->throw_held = int_min(hero->throw_held + 1, BOTTLE_TAP_TICKS + 1);
        take_aim(tick, hero);
    } else if (hero->throw_held > 0) {
        take_aim(tick, hero);
        release(tick, hero);
        hero->throw_held = 0;
    }
}
