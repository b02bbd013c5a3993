// A hero's state. Like all of the world, it is only 32-bit integers.
#pragma once

#include "squall/sim/actor.h"

enum {
    MAX_HEROES = 4,
    MAX_MATES = MAX_HEROES - 1,
    FIRST_HERO_ALONE = 1, // crews, as the bits 1 << number
    ALL_HEROES = (1 << MAX_HEROES) - 1,
    HERO_WIDTH = PIXELS(12),
    HERO_HEIGHT = PIXELS(24),
    HERO_LOW_HEIGHT = PIXELS(12),            // while he slides or crawls
    HERO_TOP_SPEED = PIXELS_PER_SECOND(480), // of a slide or a swing
    HERO_NOSE_HEIGHT = PIXELS(19),   // water that covers this point above his feet drowns him
    HERO_TAKEDOWN_FALL = PIXELS(40), // on to an unaware watcher's head
    HERO_HEARTS = 3,                 // unless the level says otherwise
    HERO_MAX_HEARTS = 7,
    HERO_WEIGHT = 20, // in drops of water
    HERO_MAX_SHOTS = 9,
};

// The slide.
enum {
    SLIDE_STARTING_SPEED = PIXELS_PER_SECOND(120), // the least from which Down slides
    SLIDE_PUSH_SPEED = PIXELS_PER_SECOND(240),
    SLIDE_DRY_FRICTION = PIXELS_PER_SECOND_SQUARED(240),
    SLIDE_SLOPE_PERCENT = 66, // of the height that counts, since his speed is only the part across
    FLING_FADE = PIXELS_PER_SECOND_SQUARED(60), // of a slide's or a swing's speed, in the air
    HERO_WET_TICKS = 20,                        // after he leaves the rain
};

typedef enum {
    HERO_FREE,
    HERO_CLIMBING,
    HERO_HIDING,
    HERO_DEAD,
    HERO_WON,
    HERO_CARRIED, // by a gull, to the rest of the crew
    HERO_ASHORE,  // nobody is playing him
} HeroMode;

typedef enum {
    JUMP_NONE, // on the ground, falling, or thrown
    JUMP_HELD,
    JUMP_RELEASED, // and so cut short
} JumpPhase;

// Animations follow the physics and never decide it.
typedef enum {
    ANIMATION_IDLE,
    ANIMATION_RUN,
    ANIMATION_JUMP,
    ANIMATION_FALL,
    ANIMATION_LAND,
    ANIMATION_WALL_SLIDE,
    ANIMATION_CLIMB,
    ANIMATION_SNEAK,
    ANIMATION_PUSH,
    ANIMATION_ATTACK,
    ANIMATION_SHOOT,
    ANIMATION_HURT,
    ANIMATION_DIE,
    ANIMATION_HIDE,
    ANIMATION_WIN,
    ANIMATION_SLIDE,
    ANIMATION_CRAWL,
    ANIMATION_SWING,
    ANIMATION_CARRIED,
    ANIMATION_ASHORE,
    ANIMATION_COUNT,
} HeroAnimation;

struct Hero {
    Body body;
    int32_t number; // his place in World.heroes
    int32_t mode;   // a HeroMode
    int32_t facing; // -1 or 1
    int32_t hearts;
    int32_t shots;
    int32_t aim;          // degrees, of the last shot
    int32_t hiding_place; // the barrel's index, while hiding
    int32_t sneaking;
    int32_t pushing; // the side on which he is pushing something, or 0
    int32_t wading;
    int32_t wall_sliding;
    int32_t air_jump_spent;
    int32_t swing_has_struck;
    int32_t jump;      // a JumpPhase
    int32_t wall_side; // of the wall that he last touched in the air
    int32_t stride;    // distance since the last footfall
    Vec carried;       // how far a platform moved him in this tick
    Vec momentum;      // the speed of the platform that he last stood on
    Fixed drift;       // the part of his speed through the air that a platform gave him
    Fixed last_bottom; // where his feet were before this tick's move
    Fixed fallen; // how far he has dropped, freely or down a wall, up to and including this tick

    int32_t cushioned; // he has dropped on a watcher, so his next landing is silent
    int32_t sliding;
    int32_t slide_spent;  // this press of Down has made its slide
    int32_t slide_pushed; // and this slide has had its push
    int32_t flung;        // he left a slide or a rope, and keeps its speed through the air
    Fixed rope;           // its length; 0 if he holds none
    int32_t ring;         // the index of the one that he holds, or last held; or a mate's id
    int32_t left_ring;    // he has not landed since he let go of it
    int32_t bottle;       // ticks of rain in it
    int32_t throw_held;   // ticks, counted until it is a lob
    int32_t throw_aimed;  // `throw_angle` came from a pointer or a stick, not from the keys
    int32_t throw_angle;  // degrees

    // Only kept up in a crew.
    Vec footing;             // where he last stood
    int32_t idle;            // ticks for which he has pressed nothing
    int32_t flight;          // ticks until his gull may set him down
    int32_t was_left_behind; // it took him up alive

    // Ticks left.
    int32_t haste; // until Sneak can soften the landing of a fast leap
    int32_t wet, slide_grace, ring_lock, late_kick;
    int32_t coyote, wall_coyote, jump_buffer, steering_lock, ladder_lock;
    int32_t landing, swinging, shooting, stunned, invulnerable, dying;

    int32_t animation;       // a HeroAnimation
    int32_t animation_ticks; // how far into it he is
};

// What stands for a hero wherever an actor's index is wanted: HERO, and then numbers below NOBODY.
static inline int hero_id(const Hero *hero)
{
    return hero->number == 0 ? HERO : NOBODY - hero->number;
}

static inline bool is_hero_id(int who)
{
    return who < 0 && who != NOBODY;
}

// The place in World.heroes of the hero with this id.
static inline int hero_number(int id)
{
    return id == HERO ? 0 : NOBODY - id;
}

// Whether he is hiding in the actor with this index.
static inline bool hero_hides_in(const Hero *hero, int index)
{
    return hero->mode == HERO_HIDING && hero->hiding_place == index;
}

const char *hero_animation_name(int animation);

// Whether enemies can see, touch or hurt him: not while hiding, dead or celebrating.
static inline bool hero_is_exposed(const Hero *hero)
{
    return hero->mode == HERO_FREE || hero->mode == HERO_CLIMBING;
}

static inline bool hero_is_aboard(const Hero *hero)
{
    return hero->mode != HERO_ASHORE;
}

// Whether he is in the level at all: not while dead, carried or ashore.
static inline bool hero_is_in_play(const Hero *hero)
{
    return hero_is_exposed(hero) || hero->mode == HERO_HIDING || hero->mode == HERO_WON;
}

// Whether he is sliding, or has not yet had room to stand up again.
static inline bool hero_is_low(const Hero *hero)
{
    return hero->body.box.h < HERO_HEIGHT;
}

static inline bool hero_is_roped(const Hero *hero)
{
    return hero->rope > 0;
}

// Whether he is swinging, or has not landed since he let go.
static inline bool hero_comes_from_rope(const Hero *hero)
{
    return hero_is_exposed(hero) && !hero->body.grounded &&
           (hero_is_roped(hero) || hero->left_ring);
}

static inline bool hero_throws_spray(const Hero *hero)
{
    return hero->sliding && hero->wet > 0;
}

// Gives the cutlass's hit box, on the ticks when it has one.
bool hero_blade(const Hero *hero, Box *blade);

// Where shots leave from.
Vec hero_muzzle(const Hero *hero);
