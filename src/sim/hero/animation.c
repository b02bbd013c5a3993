// Picks the hero's animation from what the physics has already decided.
#include "control.h"

const char *hero_animation_name(int animation)
{
    static const char *const names[ANIMATION_COUNT] = {
        "idle",  "run",   "jump",   "fall",  "land",    "wall_slide", "climb",
        "sneak", "push",  "attack", "shoot", "hurt",    "die",        "hide",
        "win",   "slide", "crawl",  "swing", "carried", "ashore",
    };
    return names[animation];
}

static HeroAnimation choose_on_ground(const Hero *hero)
{
    if (hero->mode == HERO_WON) {
        return ANIMATION_WIN;
    }
    if (hero->pushing != 0) {
        return ANIMATION_PUSH;
    }
    if (hero->sneaking) {
        return ANIMATION_SNEAK;
    }
    if (hero->body.velocity.x != 0) {
        return ANIMATION_RUN;
    }
    return hero->landing > 0 ? ANIMATION_LAND : ANIMATION_IDLE;
}

static HeroAnimation choose(const Hero *hero)
{
    if (hero->mode == HERO_DEAD) {
        return ANIMATION_DIE;
    }
    if (!hero_is_in_play(hero)) {
        return hero_is_aboard(hero) ? ANIMATION_CARRIED : ANIMATION_ASHORE;
    }
    if (hero->mode == HERO_HIDING) {
        return ANIMATION_HIDE;
    }
    if (hero_is_low(hero)) {
        return hero->sliding || !hero->body.grounded ? ANIMATION_SLIDE : ANIMATION_CRAWL;
    }
    if (hero->stunned > 0) {
        return ANIMATION_HURT;
    }
    if (hero->swinging > 0) {
        return ANIMATION_ATTACK;
    }
    if (hero->shooting > 0) {
        return ANIMATION_SHOOT;
    }
    if (hero->mode == HERO_CLIMBING) {
        return ANIMATION_CLIMB;
    }
    if (hero->body.grounded) {
        return choose_on_ground(hero);
    }
    if (hero_is_roped(hero)) {
        return ANIMATION_SWING;
    }
    if (hero->wall_sliding) {
        return ANIMATION_WALL_SLIDE;
    }
    return hero->body.velocity.y < 0 ? ANIMATION_JUMP : ANIMATION_FALL;
}

void hero_animate(Hero *hero)
{
    HeroAnimation animation = choose(hero);
    bool is_still = hero->body.velocity.x == 0 && hero->body.velocity.y == 0;
    bool holds_pose = is_still && (animation == ANIMATION_CLIMB || animation == ANIMATION_SNEAK ||
                                   animation == ANIMATION_CRAWL);

    if ((int32_t)animation != hero->animation) {
        hero->animation = (int32_t)animation;
        hero->animation_ticks = 0;
    } else if (!holds_pose) {
        hero->animation_ticks++;
    }
}
