// All that a kind of watcher needs. Its file defines a WatcherType, and an ActorKind that begins
// with WATCHER_KIND; docs/new-enemy.md works through one.
#pragma once

#include "../enemy.h"
#include "attack.h"
#include "chore.h"
#include "travel.h"

// clang-format off
#define WATCHER_PROPERTIES(sight, speed, health)                                                 \
    CHOICE_PROPERTY("facing", "left", "left|right", "The way he faces at first.",                \
                    .role = ROLE_FACING),                                                        \
    NUMBER_PROPERTY("patrol", 48, 0, 65536, "px",                                                \
                    "How far he walks each way; at 0 he stands and keeps his facing.",           \
                    .role = ROLE_PATROL),                                                        \
    NUMBER_PROPERTY("sight", sight, 0, 224, "px", "The reach of his cone."),                     \
    BOOL_PROPERTY("dozing", false, "He sleeps at his post, blind until a noise wakes him."),     \
    NUMBER_PROPERTY("speed", speed, 0, 240, "px/s",                                              \
                    "How fast he patrols. He runs faster or slower in proportion."),             \
    ENEMY_PROPERTIES(health)

#define WATCHER_KIND(type)                                                                       \
    .watcher = (type),                                                                           \
    .traits = TRAIT_RIDER | TRAIT_TARGET | TRAIT_WATCHER | TRAIT_ENEMY,                          \
    .states = STATES("idle", "patrol", "suspicious", "chase", "search", "return", "down",        \
                     "dozing"),                                                                  \
    .down_state = WATCHER_DOWN,                                                                  \
    .chore = &watcher_waking,                                                                    \
    .start = watcher_start,                                                                      \
    .step = watcher_step,                                                                        \
    .signal = enemy_is_down,                                                                     \
    .touch = watcher_touch,                                                                      \
    .parry = watcher_parry,                                                                      \
    .strike = watcher_strike,                                                                    \
    .describe = watcher_describe

// The reactions of one who has a man's voice.
#define WATCHMAN_VOICE                                                                           \
    {EVENT_SUSPECT, .sound = "guard_question"}, {EVENT_ALERT, .sound = "guard_alert"},           \
    {EVENT_GIVE_UP, .sound = "guard_give_up"}, {EVENT_SHOUT, .sound = "guard_shout"},            \
    {EVENT_STAGGER, .sound = "guard_grunt"}, {EVENT_WAKE, .sound = "guard_wake"}
// clang-format on

// watcher.c
void watcher_start(World *world, const Level *level, int index);
void watcher_step(Tick *tick, int index);

// blows.c
extern const Chore watcher_waking;
void watcher_touch(Tick *tick, int index, Hero *hero);
bool watcher_parry(Tick *tick, int index, Blow blow);
void watcher_strike(Tick *tick, int index, Blow blow);
void watcher_knock_out(Tick *tick, int index, int by);

// report.c
void watcher_describe(const World *world, const Level *level, int index, ActorReport *report);
