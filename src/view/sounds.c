#include "squall/view/sounds.h"

#include <math.h>
#include <string.h>

#include "squall/platform/quad.h"
#include "squall/view/hero_look.h"

enum {
    FULL_VOLUME_PIXELS = 220, // from the listener
    SILENT_PIXELS = 520,      // a little beyond the view, so that danger is heard before it is seen
    WIDEST_PAN_PIXELS = 450,
    HARD_LANDING_SPEED = 330, // px/s
    COIN_RUN_TICKS = 45,
    LONGEST_COIN_RUN = 7, // semitones
    GAIN_VARIATION = 12,  // per cent
    GRAIN_TICKS = 6,      // half of a slide's sound, so that its copies join up
    RUSH_TICKS = 12,
};

typedef struct {
    const char *name;
    int variation; // of pitch, in per cent either way; tunes have none, to stay in key
    int rest;      // ticks before the same type of event may sound again
} Effect;

// A noise has no sound of its own: whatever made it has. Voices and guns have none either: each
// kind names its own.
static const Effect effects[EVENT_TYPE_COUNT] = {
    [EVENT_JUMP] = {"jump", 5, 3},
    [EVENT_WALL_JUMP] = {"wall_jump", 5, 3},
    [EVENT_LAND] = {"land_soft", 8, 3},
    [EVENT_STEP] = {"step_stone", 12, 2},
    [EVENT_SLIDE] = {"slide", 8, 7},
    [EVENT_CLIMB] = {"climb", 10, 6},
    [EVENT_SKID] = {"dive_dry", 6, 6},
    [EVENT_HOOK] = {"hook", 6, 3},
    [EVENT_UNHOOK] = {"unhook", 8, 3},
    [EVENT_MISS] = {"miss", 10, 8},
    [EVENT_BOTTLED] = {"bottle_full", 0, 12},
    [EVENT_UNCORK] = {"uncork", 4, 6},
    [EVENT_THROW] = {"lob", 6, 4},
    [EVENT_EMPTY] = {"bottle_empty", 4, 8},
    [EVENT_SHATTER] = {"shatter", 6, 4},
    [EVENT_HURT] = {"hurt", 5, 6},
    [EVENT_DEATH] = {"death", 0, 6},
    [EVENT_RESPAWN] = {"respawn", 0, 6},
    [EVENT_WIN] = {"win", 0, 6},
    [EVENT_COIN] = {"coin", 0, 2},
    [EVENT_GEM] = {"gem", 0, 6},
    [EVENT_HEART] = {"heart", 0, 6},
    [EVENT_POWDER] = {"powder", 4, 6},
    [EVENT_CHECKPOINT] = {"checkpoint", 0, 6},
    [EVENT_SPRING] = {"spring", 5, 4},
    [EVENT_SPLASH] = {"splash", 10, 6},
    [EVENT_SWING] = {"swing", 10, 3},
    [EVENT_HIT] = {"hit", 8, 3},
    [EVENT_WOUND] = {"parry", 10, 6},
    [EVENT_SPAWN] = {"respawn", 12, 6},
    [EVENT_PRIZE] = {"medal", 0, 6},
    [EVENT_STOMP] = {"stomp", 8, 3},
    [EVENT_DEFEAT] = {"knock_out", 6, 4},
    [EVENT_FIRE] = {NULL, 6, 2},
    [EVENT_MISFIRE] = {"empty_click", 4, 4},
    [EVENT_IMPACT] = {"ball_impact", 12, 4},
    [EVENT_AIM] = {"aim", 4, 6},
    [EVENT_SUSPECT] = {NULL, 7, 12},
    [EVENT_ALERT] = {NULL, 5, 12},
    [EVENT_GIVE_UP] = {NULL, 7, 12},
    [EVENT_SHOUT] = {NULL, 6, 20},
    [EVENT_ALARM] = {"alarm", 0, 12},
    [EVENT_WIND_UP] = {"wind_up", 4, 6},
    [EVENT_PARRY] = {"parry", 7, 3},
    [EVENT_STAGGER] = {NULL, 7, 6},
    [EVENT_TAKEDOWN] = {"takedown", 4, 4},
    [EVENT_SNORE] = {"snore", 10, 60},
    [EVENT_WAKE] = {NULL, 7, 12},
    [EVENT_RELIGHT] = {"relight", 6, 6},
    [EVENT_CALL] = {NULL, 7, 8},
    [EVENT_DRIP] = {"drip", 25, 17},
    [EVENT_CATCH] = {"drip", 4, 7},
    [EVENT_DRUM] = {"barrel_drum", 6, 8},
    [EVENT_FULL] = {"barrel_full", 0, 12},
    [EVENT_PUSH] = {"push", 8, 14},
    [EVENT_HIDE] = {"hide", 6, 4},
    [EVENT_TIP] = {"barrel_tip", 5, 6},
    [EVENT_SMASH] = {"barrel_smash", 8, 4},
    [EVENT_RETURN] = {"respawn", 6, 6},
    [EVENT_LEVER] = {"lever", 3, 4},
    [EVENT_PLATE] = {"plate", 3, 4},
    [EVENT_GATE] = {"gate", 4, 12},
    [EVENT_CREAK] = {"lift_creak", 12, 20},
    [EVENT_CRACK] = {"plank_crack", 12, 4},
    [EVENT_CRUMBLE] = {"plank_crumble", 12, 5},
    [EVENT_DOUSE] = {"douse", 8, 4},
    [EVENT_WHISTLE] = {"shell_whistle", 6, 6},
    [EVENT_BLAST] = {"shell_blast", 10, 4},
    [EVENT_SURGE] = {"flood_surge", 10, 30},
    [EVENT_STAGE] = {"checkpoint", 0, 12},
    [EVENT_CHARGE] = {"rush", 4, 6},
    [EVENT_SOAK] = {"splash", 4, 6},
    [EVENT_WRING] = {"wring", 4, 6},
    [EVENT_STEAM] = {"steam", 6, 6},
    [EVENT_UMBRELLA] = {"umbrella", 6, 6},
    [EVENT_BURST] = {"cistern_burst", 0, 12},
    [EVENT_BELL] = {"bell", 0, 12},
    [EVENT_JOIN] = {"crew_join", 0, 6},
    [EVENT_LEAVE] = {"crew_leave", 0, 6},
    [EVENT_BOOST] = {"crew_boost", 6, 4},
    [EVENT_FETCH] = {"gull_fetch", 6, 12},
    [EVENT_RESCUE] = {"gull_drop", 6, 6},
};

static const char *const footsteps[SURFACE_COUNT + 1] = {
    [SURFACE_STONE] = "step_stone", [SURFACE_SAND] = "step_sand",   [SURFACE_GRASS] = "step_grass",
    [SURFACE_WOOD] = "step_wood",   [SURFACE_COUNT] = "step_water",
};

static const Effect cues[CUE_COUNT] = {
    [CUE_MENU_MOVE] = {.name = "menu_move", .variation = 3},
    [CUE_MENU_ACCEPT] = {.name = "menu_accept"},
    [CUE_MENU_BACK] = {.name = "menu_back"},
    [CUE_MENU_DENY] = {.name = "menu_deny"},
    [CUE_MEDAL] = {.name = "medal"},
    [CUE_PURCHASE] = {.name = "coin", .variation = 6},
    [CUE_EDITOR_PLACE] = {.name = "editor_place", .variation = 10},
    [CUE_EDITOR_ERASE] = {.name = "editor_erase", .variation = 10},
    [CUE_THUNDER] = {.name = "thunder", .variation = 18},
};

const char *sounds_event_effect(const Event *event)
{
    if (event->type == EVENT_STEP) {
        return footsteps[int_clamp(event->value, 0, SURFACE_COUNT)];
    }
    if (event->type == EVENT_SKID && event->value) {
        return "dive_wet";
    }
    if (event->type == EVENT_LAND && event->value >= HARD_LANDING_SPEED) {
        return "land_hard";
    }
    const char *own = actor_reaction(event).sound;
    return own ? own : effects[event->type].name;
}

const char *sounds_cue_effect(Cue cue)
{
    return cues[cue].name;
}

static Voice varied_voice(Sounds *sounds, const Effect *effect)
{
    Voice voice = {0};
    voice.pitch = 1 + (float)rng_range(&sounds->rng, -effect->variation, effect->variation) / 100;
    voice.gain = 1 - (float)rng_range(&sounds->rng, 0, GAIN_VARIATION) / 100;
    return voice;
}

void sounds_play_cue(Sounds *sounds, Cue cue)
{
    audio_play(sounds->audio, cues[cue].name, varied_voice(sounds, &cues[cue]));
}

// From 1 near the listener to 0 out of earshot.
static float nearness(Vec place, Vec listener)
{
    float distance = (float)fixed_to_pixels(vec_length(vec_subtract(place, listener)));
    return float_clamp((SILENT_PIXELS - distance) / (SILENT_PIXELS - FULL_VOLUME_PIXELS), 0, 1);
}

static float pan(Vec place, Vec listener)
{
    return float_clamp((float)fixed_to_pixels(place.x - listener.x) / WIDEST_PAN_PIXELS, -1, 1);
}

// A death and a respawn are heard however far they are: down a pit, or back at a checkpoint.
static float loudness(const Event *event, Vec listener)
{
    bool carries = event->type == EVENT_DEATH || event->type == EVENT_RESPAWN;
    return carries ? 1 : nearness(event->position, listener);
}

// Pitch tells the player something: a run of coins and a filling barrel climb, and a switch that
// goes off is lower than one that goes on.
static float semitones(Sounds *sounds, const Event *event)
{
    switch (event->type) {
    case EVENT_COIN: {
        bool in_run = sounds->last_coin > 0 && sounds->ticks - sounds->last_coin <= COIN_RUN_TICKS;
        sounds->coin_run = in_run ? int_min(sounds->coin_run + 1, LONGEST_COIN_RUN) : 0;
        sounds->last_coin = sounds->ticks;
        return (float)sounds->coin_run;
    }
    case EVENT_CATCH:
        return fminf((float)event->value / 4 - 7, 7);
    case EVENT_LEVER:
    case EVENT_PLATE:
    case EVENT_GATE:
    case EVENT_HIDE:
        return event->value ? 0 : -3;
    default:
        return 0;
    }
}

static void play_event(Sounds *sounds, const Event *event, Vec listener)
{
    const Effect *effect = &effects[event->type];
    Voice voice = varied_voice(sounds, effect);
    voice.gain *= loudness(event, listener);
    voice.pan = event->type == EVENT_RESPAWN ? 0 : pan(event->position, listener);
    voice.pitch *= exp2f(semitones(sounds, event) / 12);

    audio_play(sounds->audio, sounds_event_effect(event), voice);
    sounds->rest_ends[event->type] = sounds->ticks + effect->rest;
}

void sounds_play_events(Sounds *sounds, const Events *events, Vec listener)
{
    sounds->ticks++;

    // Only the nearest of each type is played: ten cannons at once would be a roar, and clip.
    const Event *nearest[EVENT_TYPE_COUNT] = {0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const Event *rival = nearest[event->type];
        if (sounds_event_effect(event) &&
            loudness(event, listener) > (rival ? loudness(rival, listener) : 0)) {
            nearest[event->type] = event;
        }
    }

    if (nearest[EVENT_WALL_JUMP]) {
        nearest[EVENT_JUMP] = NULL;
    }
    if (sounds->stings >> STING_WIN & 1) {
        nearest[EVENT_WIN] = NULL;
    }
    if (sounds->stings >> STING_PRIZE & 1) {
        nearest[EVENT_PRIZE] = NULL;
    }
    if (nearest[EVENT_TAKEDOWN]) {
        nearest[EVENT_DEFEAT] = NULL;
    }

    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        if (nearest[type] && sounds->ticks >= sounds->rest_ends[type]) {
            play_event(sounds, nearest[type], listener);
        }
    }
}

static void play_at(Sounds *sounds, const char *name, Voice voice, Vec place, Vec listener)
{
    voice.gain *= nearness(place, listener);
    voice.pan = pan(place, listener);
    if (voice.gain > 0) {
        audio_play(sounds->audio, name, voice);
    }
}

// A slide's sound and the wind's rise with his speed.
static void follow_hero(Sounds *sounds, const Hero *hero, int clock, Vec listener)
{
    static const Effect grain = {.variation = 5};
    Vec place = box_centre(hero->body.box);
    Fixed *rope = &sounds->ropes[hero->number];
    float rush = hero_rush(hero);
    if (clock % GRAIN_TICKS != 0) {
        return;
    }
    Voice voice = varied_voice(sounds, &grain);
    if (hero->sliding && hero->body.grounded) {
        float pace = (float)int_abs(hero->body.velocity.x) / HERO_TOP_SPEED;
        voice.pitch *= 0.8F + pace / 2;
        voice.gain *= fminf(0.3F + 2 * pace, 1);
        play_at(sounds, hero->wet > 0 ? "skid_wet" : "skid_dry", voice, place, listener);
    } else if (hero_is_roped(hero) && *rope > 0 &&
               int_abs(hero->rope - *rope) > GRAIN_TICKS * FIXED_ONE) {
        play_at(sounds, "reel", voice, place, listener);
    } else if (rush > 0 && clock % RUSH_TICKS == 0) {
        voice.pitch *= 0.85F + rush / 2;
        voice.gain *= sqrtf(rush);
        play_at(sounds, "rush", voice, place, listener);
    }
    *rope = hero->rope;
}

void sounds_follow_world(Sounds *sounds, const World *world, Vec listener)
{
    for (int i = 0; i < world->hero_count; i++) {
        follow_hero(sounds, &world->heroes[i], world->clock, listener);
    }
    // As with events, a crowd of one kind is heard as one.
    bool is_heard[KIND_COUNT] = {0};
    for (int i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        Refrain refrain = actor_kind(actor->kind)->look.refrain;
        Vec place = box_centre(actor->body.box);
        if (refrain.sound && (refrain.states >> actor->state & 1) && !actor->gone &&
            !is_heard[actor->kind] &&
            world_state_age(world, actor) % refrain.ticks == refrain.ticks - 1 &&
            nearness(place, listener) > 0) {
            is_heard[actor->kind] = true;
            play_at(sounds, refrain.sound, (Voice){.gain = 1, .pitch = 1}, place, listener);
        }
    }
}
