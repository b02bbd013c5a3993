// What happened in a tick, as data. The view turns events into sound and particles, and the trace
// prints them. Nothing in the simulation reads them back.
#pragma once

#include "squall/base/geometry.h"

// Each row is a constant and its name in the trace. Comments say what `value` holds.
#define EVENT_TYPES(ROW)                                                                \
    ROW(EVENT_JUMP, "jump")           /* 1 in mid-air */                                \
    ROW(EVENT_WALL_JUMP, "wall_jump") /* the wall's side; comes with a jump */          \
    ROW(EVENT_LAND, "land")           /* the speed of the fall, px/s */                 \
    ROW(EVENT_STEP, "step")           /* a Surface, or SURFACE_COUNT in water */        \
    ROW(EVENT_SLIDE, "slide")         /* the wall's side */                             \
    ROW(EVENT_CLIMB, "climb")                                                           \
    ROW(EVENT_SKID, "skid")       /* a slide along the ground begins; 1 if wet */       \
    ROW(EVENT_SCRAPE, "scrape")   /* of a dry slide; its speed, px/s */                 \
    ROW(EVENT_HOOK, "hook")       /* at the ring */                                     \
    ROW(EVENT_UNHOOK, "unhook")   /* at the ring; 1 with a kick */                      \
    ROW(EVENT_MISS, "miss")       /* Hook with no ring in reach; the facing */          \
    ROW(EVENT_BOTTLED, "bottled") /* the bottle is full */                              \
    ROW(EVENT_UNCORK, "uncork")                                                         \
    ROW(EVENT_THROW, "throw")     /* degrees */                                         \
    ROW(EVENT_EMPTY, "empty")     /* Throw with no full bottle */                       \
    ROW(EVENT_SHATTER, "shatter") /* a lobbed bottle */                                 \
    ROW(EVENT_HURT, "hurt")       /* hearts left */                                     \
    ROW(EVENT_DEATH, "death")     /* a DeathCause */                                    \
    ROW(EVENT_RESPAWN, "respawn")                                                       \
    ROW(EVENT_WIN, "win")                                                               \
    ROW(EVENT_COIN, "coin")                                                             \
    ROW(EVENT_GEM, "gem")                                                               \
    ROW(EVENT_HEART, "heart")                                                           \
    ROW(EVENT_POWDER, "powder")                                                         \
    ROW(EVENT_CHECKPOINT, "checkpoint")                                                 \
    ROW(EVENT_SPRING, "spring")                                                         \
    ROW(EVENT_SPLASH, "splash") /* 1 going in, -1 coming out */                         \
    ROW(EVENT_NOISE, "noise")   /* the ring's full radius, a Fixed */                   \
    ROW(EVENT_SWING, "swing")   /* the facing */                                        \
    ROW(EVENT_HIT, "hit")                                                               \
    ROW(EVENT_WOUND, "wound") /* a tough enemy bears a blow; the way that it went */    \
    ROW(EVENT_STOMP, "stomp")                                                           \
    ROW(EVENT_DEFEAT, "defeat")                                                         \
    ROW(EVENT_FIRE, "fire") /* degrees; `kind` tells pistol, musket and cannon apart */ \
    ROW(EVENT_MISFIRE, "misfire")                                                       \
    ROW(EVENT_IMPACT, "impact")                                                         \
    ROW(EVENT_AIM, "aim")                                                               \
    ROW(EVENT_SUSPECT, "suspect")                                                       \
    ROW(EVENT_ALERT, "alert")                                                           \
    ROW(EVENT_GIVE_UP, "give_up")                                                       \
    ROW(EVENT_SHOUT, "shout")                                                           \
    ROW(EVENT_ALARM, "alarm")     /* it begins to ring */                               \
    ROW(EVENT_WIND_UP, "wind_up") /* the facing */                                      \
    ROW(EVENT_PARRY, "parry")     /* the way that the blade was going */                \
    ROW(EVENT_STAGGER, "stagger") /* the way that the shot was going */                 \
    ROW(EVENT_TAKEDOWN, "takedown")                                                     \
    ROW(EVENT_SNORE, "snore")                                                           \
    ROW(EVENT_WAKE, "wake")                                                             \
    ROW(EVENT_RELIGHT, "relight")                                                       \
    ROW(EVENT_CALL, "call") /* a bark, a squawk or a laugh, by `kind` */                \
    ROW(EVENT_DRIP, "drip")                                                             \
    ROW(EVENT_CATCH, "catch") /* the barrel's fill */                                   \
    ROW(EVENT_DRUM, "drum")                                                             \
    ROW(EVENT_FULL, "full")                                                             \
    ROW(EVENT_PUSH, "push")                                                             \
    ROW(EVENT_HIDE, "hide")     /* 1 going in, 0 coming out */                          \
    ROW(EVENT_TIP, "tip")       /* the side it pours to */                              \
    ROW(EVENT_SMASH, "smash")   /* the drops spilt */                                   \
    ROW(EVENT_RETURN, "return") /* a barrel is back where it began */                   \
    ROW(EVENT_LEVER, "lever")   /* 1 on, 0 off */                                       \
    ROW(EVENT_PLATE, "plate")   /* 1 down, 0 up */                                      \
    ROW(EVENT_GATE, "gate")     /* 1 opening, 0 closing */                              \
    ROW(EVENT_CREAK, "creak")                                                           \
    ROW(EVENT_CRACK, "crack")                                                           \
    ROW(EVENT_CRUMBLE, "crumble")                                                       \
    ROW(EVENT_DOUSE, "douse")                                                           \
    ROW(EVENT_SPAWN, "spawn") /* it comes out of a spawner */                           \
    ROW(EVENT_PRIZE, "prize")                                                           \
    ROW(EVENT_WHISTLE, "whistle") /* at the mark of a shell */                          \
    ROW(EVENT_BLAST, "blast")                                                           \
    ROW(EVENT_SURGE, "surge")   /* of a rising flood */                                 \
    ROW(EVENT_STAGE, "stage")   /* of a fight with a boss begins; its number */         \
    ROW(EVENT_CHARGE, "charge") /* the facing */                                        \
    ROW(EVENT_SOAK, "soak")                                                             \
    ROW(EVENT_WRING, "wring")                                                           \
    ROW(EVENT_STEAM, "steam")                                                           \
    ROW(EVENT_UMBRELLA, "umbrella")                                                     \
    ROW(EVENT_BURST, "burst")                                                           \
    ROW(EVENT_BELL, "bell")                                                             \
    ROW(EVENT_SAY, "say") /* the number of the talker's line, from 0 */                 \
    ROW(EVENT_JOIN, "join")                                                             \
    ROW(EVENT_LEAVE, "leave")                                                           \
    ROW(EVENT_BOOST, "boost")   /* a spring off a mate; that one's number */            \
    ROW(EVENT_FETCH, "fetch")   /* a gull takes him up */                               \
    ROW(EVENT_RESCUE, "rescue") /* and sets him down */

#define EVENT_CONSTANT(constant, name) constant,
typedef enum {
    EVENT_TYPES(EVENT_CONSTANT) EVENT_TYPE_COUNT
} EventType;
#undef EVENT_CONSTANT

typedef enum {
    DEATH_WOUNDS,
    DEATH_SPIKES,
    DEATH_WATER,
    DEATH_PIT,
    DEATH_CRUSH,
} DeathCause;

typedef struct {
    EventType type;
    int kind; // the KindId of whoever it happened to
    int id;   // their object id; 0 for the hero and for spawned things
    Vec position;
    int32_t value;
    int hero; // his number, if it happened to a hero
} Event;

enum {
    EVENTS_PER_TICK = 256,
    EVENTS_KEPT_FOR_HERO = 32, // no crowd of actors can squeeze out a death or a win
};

// Events past the capacity are dropped.
typedef struct {
    Event items[EVENTS_PER_TICK];
    int count;
} Events;

const char *event_name(EventType type);
