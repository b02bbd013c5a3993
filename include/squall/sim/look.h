// How a kind looks and sounds: plain data, kept in the kind's own file and never read by the
// simulation. A zeroed Look is a voiceless creature that shows the clip "<kind>/<state>".
#pragma once

#include "squall/sim/events.h"

// The order of drawing, from back to front.
typedef enum {
    DEPTH_FURNITURE = -2,
    DEPTH_THINGS,
    DEPTH_CREATURES,
    DEPTH_MISSILES, // in front of the heroes
    DEPTH_END,
} Depth;

// How its picture is put together from its clips.
typedef enum {
    STYLE_CREATURE, // its clip, on its feet and facing its way
    STYLE_UPRIGHT,  // the same, never mirrored
    STYLE_PICKUP,   // the same, and a row of them turns in a wave
    STYLE_MISSILE,  // its clip, on its centre
    STYLE_MARKER,   // its clip, in the editor only
    STYLE_ICON,     // "icon" on its centre, in the editor only
    STYLE_SWITCH,   // upright, with a meter for its timer or its load
    STYLE_LAMP,     // upright, and on a chain if a ceiling is near and no floor is
    STYLE_HANGING,  // on a chain from the ceiling to where it was placed
    STYLE_DECK,     // "left", "middle" and "right"; or "nine" if it is thick
    STYLE_PLANK,    // a deck that trembles while "cracked" and fades back in while "fallen"
    STYLE_LIFT,     // a deck under a "pulley" at its anchor
    STYLE_GATE,     // "bars", "foot" and "head", sliding along its angle
    STYLE_BARREL,   // "WxH" or "nine", with a glass that shows its fill
    STYLE_CANNON,   // a "carriage", and a "barrel" turned to its angle
    STYLE_RING,     // upright, on a line from above; "glint" while Hook would catch it
    STYLE_CLOUD,    // on its top edge; "form" as its timer begins, and backwards as that ends
    STYLE_SHELL,    // a "mark" fitted to its timer, and its clip falling there from its anchor
    STYLE_AWNING,   // "middle" between two of "end"; it sags as it begins to "bounce"
    STYLE_WIND,     // streaks that go with its flow; "icon" where it is in no level
    STYLE_COUNT,
} Style;

// How a link from a switch to a machine is drawn.
typedef enum {
    LINK_AUTO, // as the kinds at its ends would have it
    LINK_ROPE,
    LINK_CHAIN,
    LINK_PIPE,
    LINK_NONE,
} LinkStyle;

// What shows over a watcher's head.
typedef enum {
    EMOTE_NONE,
    EMOTE_QUESTION,
    EMOTE_ALERT,
    EMOTE_LISTENING,
    EMOTE_DIZZY,    // on his feet
    EMOTE_OUT_COLD, // on the ground
    EMOTE_ASLEEP,
    EMOTE_COUNT,
} Emote;

// Which way particles are thrown.
typedef enum {
    SCATTER_AROUND,
    SCATTER_UP,
    SCATTER_BEHIND,        // a hero's heels
    SCATTER_AGAINST_VALUE, // the event's value is a side, and they go the other way
    SCATTER_ALONG_VALUE,   // the event's value is an angle
} Scatter;

// A handful of particles.
typedef struct {
    const char *effect; // each shows the clip "effect/<effect>"
    int count;
    Scatter scatter;
    int speed;   // px/s, at most
    int gravity; // px/s²
    int life;    // ticks, or 0 for once through the clip
} Burst;

// What is special about an event when it happens to this kind. Whatever does not apply stays zero.
typedef struct {
    EventType event;
    const char *sound; // a file of assets/sounds, in place of the event's usual one
    Burst burst;       // as well as the event's usual particles
    int shake;         // of the view, in tenths of a px
    int hit_stop;      // ticks for which the game holds still
} Reaction;

typedef struct {
    const Reaction *rows;
    int count;
} Reactions;

// clang-format off
#define REACTIONS(rows) {rows, (int)(sizeof(rows) / sizeof *(rows))}
// clang-format on

// A sound that it makes over and over.
typedef struct {
    const char *sound;
    int ticks;       // from each start to the next
    unsigned states; // a bit for each one in which it does
} Refrain;

typedef struct {
    Depth depth;
    Style style;
    LinkStyle link; // of a switch, or none are drawn; of a machine, in place of its switch's
    Reactions reactions;
    Refrain refrain;
    const char *trail; // the effect that it leaves behind it
    const char *title; // a boss has one, which the HUD shows with his health
    const char *who;   // the character of the cast whose lines it says
    bool holds_storm;  // the level's storm blows over once it has no health
} Look;
