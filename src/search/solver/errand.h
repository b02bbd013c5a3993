// What to do next toward a task. If a machine is in the way, that is to work one of its switches,
// which may mean fetching a barrel and filling it; and so on, if another machine is in that way.
#pragma once

#include "plan.h"

enum {
    MAX_REASONS = 12 // switches behind gates behind switches
};

// What was in the way of one goal, from where the hero then stood.
typedef struct {
    const Field *field;
    Bearing bearing;
} Reason;

// The way for a barrel to go.
typedef struct {
    Vec end;
    const Field *field;
} Haul;

typedef struct {
    int actor;          // the one to go to
    const Field *field; // leads there

    int switch_index; // the switch that it is to work, or NO_ACTOR if it is the task itself
    int switch_state; // the state that it is in until then

    // If the switch is a plate, and the actor a barrel to put on it:
    int weight; // what the barrel must weigh; otherwise 0
    Haul to_rain, to_plate;

    Reason reasons[MAX_REASONS]; // from the task down to this errand
    int reason_count;
} Errand;

// Chooses errands, and keeps the fields that they use.
typedef struct {
    const Atlas *atlas;
    Atlas barrel_atlas;
    bool prefers_barrels; // for plates that the hero could press himself
    uint8_t *machines;
    struct KnownField *fields;
    int field_count, field_capacity;
} Dispatcher;

void dispatcher_init(Dispatcher *dispatcher, const Atlas *atlas, bool prefers_barrels);
void dispatcher_free(Dispatcher *dispatcher);
size_t dispatcher_bytes(const Dispatcher *dispatcher);

// Worlds with the same signature can share an errand.
uint64_t errand_signature(const World *world, const Level *level, const Task *task);

// Whether no switch and no jump could ever bring the hero to the actor.
bool is_walled_in(Dispatcher *dispatcher, const World *world, int actor);

// The errand lasts as long as the dispatcher.
Errand errand_choose(Dispatcher *dispatcher, const World *world, const Task *task);

// 0 while the errand's reasons hold. If the hero is on another side of a machine than when it was
// chosen, a number for that side.
uint64_t errand_doubt(const Errand *errand, const World *world);

// A guess at the ticks that it will still take.
int errand_estimate(const Errand *errand, const World *world);
