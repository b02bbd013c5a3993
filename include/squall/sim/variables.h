// The numbers that `--set`, the console's `set` and the assists can change. They live in the world.
#pragma once

#include "squall/base/property.h"

typedef enum {
    VARIABLE_RUN_SPEED,
    VARIABLE_MAX_FALL,
    VARIABLE_GRAVITY,
    VARIABLE_JUMP_SPEED,
    VARIABLE_AIRJUMP,
    VARIABLE_INVINCIBLE,
    VARIABLE_GOD,
    VARIABLE_RULES, // acts when a level is loaded, through map_load_under
    VARIABLE_STORM, // fixed when a run begins
    VARIABLE_COUNT,
} Variable;

// Each is the `number` of a Value of the matching row.
typedef struct {
    int32_t values[VARIABLE_COUNT];
} Variables;

PropertyTable variable_table(void);
Variables variables_default(void);

// The Variable called `name`, or -1 with an error that suggests the nearest.
int variable_find(const char *name, Error *error);

// Sets one from text. On failure nothing changes.
bool variables_set(Variables *variables, const char *name, const char *text, Error *error);

// A speed that a property or variable holds in px/s, as a Fixed a tick.
static inline Fixed speed_per_tick(int32_t number)
{
    return (Fixed)divide_nearest(number, TICKS_PER_SECOND);
}

static inline Fixed variables_speed(const Variables *variables, Variable variable)
{
    return speed_per_tick(variables->values[variable]);
}

// The speed that gravity adds in a tick.
static inline Fixed variables_gravity(const Variables *variables)
{
    return (Fixed)divide_nearest(variables->values[VARIABLE_GRAVITY],
                                 TICKS_PER_SECOND * TICKS_PER_SECOND);
}
