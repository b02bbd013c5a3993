// Small levels for scenario tests, played through the real simulation.
//
//     Stage *stage = stage_create(ROWS("@       ",
//                                      "########"), mirrored);
//     int crab = stage_add(stage, "crab", 100, 16, "patrol=0");
//     stage_run(stage, "40 right\n1 attack");
//     assert_int_equal(stage->counts[EVENT_DEFEAT], 1);
//     stage_destroy(stage);
//
// A mirrored stage mirrors its rows, every x and aim given to it, left and right in scripts, and
// the properties facing, dx, wind and angle. After every tick it checks that no living body
// overlaps a solid.
#pragma once

#include "squall/sim/world.h"
#include "support/check.h"

// clang-format off
#define ROWS(...) (const char *const[]){__VA_ARGS__, NULL}
// clang-format on

typedef struct {
    Level *level;
    World *world;
    Hero *hero;
    int side;                       // 1, or -1 if mirrored
    bool has_started;               // the first tick starts it, if stage_start has not
    Events events;                  // of the last tick
    int counts[EVENT_TYPE_COUNT];   // of all events so far
    Event latest[EVENT_TYPE_COUNT]; // the last of each type
} Stage;

// Rows are as for terrain_build. The hero's feet go at the middle of the bottom of the '@' cell.
// stage_create plays under rules 1.
Stage *stage_create(const char *const *rows, bool mirrored);
Stage *stage_create_under(int rules, const char *const *rows, bool mirrored);
void stage_destroy(Stage *stage);

// Places an actor by its feet, or by its box, in px, and returns its index. Its object id is that
// plus 1. `properties` is like "facing=right target=2".
int stage_add(Stage *stage, const char *kind, int x, int y, const char *properties);
int stage_add_box(Stage *stage, const char *kind, int x, int y, int width, int height,
                  const char *properties);

// Finishes the level and starts the world. stage_try_start reports a level that is refused.
void stage_start(Stage *stage);
bool stage_try_start(Stage *stage, Warnings *warnings, Error *error);

// Sets a variable, such as "gravity", starting the stage if need be.
void stage_set(Stage *stage, const char *name, const char *value);

// Plays one tick of Button bits; an input script; or the same buttons until an event, returning the
// ticks that took, or -1 if `limit` ticks passed first.
void stage_tick(Stage *stage, int buttons);
void stage_run(Stage *stage, const char *script);
int stage_until(Stage *stage, int buttons, EventType type, int limit);

// Starts the stage if need be, and puts this many heroes at its start.
void stage_set_crew(Stage *stage, int count);

// Plays ticks in which each hero holds his own Button bits.
void stage_tick_crew(Stage *stage, const int buttons[MAX_HEROES], int ticks);

Actor *stage_actor(const Stage *stage, int index);
const char *stage_state(const Stage *stage, int index);

// The feet of an actor or of HERO, as they would be if the stage were not mirrored.
Vec stage_feet(const Stage *stage, int index);
