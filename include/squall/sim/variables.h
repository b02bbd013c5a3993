// The rules that `--set`, the console's `set` and the assists can change. They live in the world.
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
