#include "squall/sim/variables.h"

#include "squall/sim/rules.h"

static const Property rows[VARIABLE_COUNT] = {
    [VARIABLE_RUN_SPEED] =
        NUMBER_PROPERTY("run_speed", 150, 0, 3840, "px/s", "The hero's top speed on foot."),
    [VARIABLE_MAX_FALL] =
        NUMBER_PROPERTY("max_fall", 360, 0, 3840, "px/s", "The fastest that a body falls."),
    [VARIABLE_GRAVITY] =
        NUMBER_PROPERTY("gravity", 1050, 0, 100000, "px/s²", "How hard bodies are pulled down."),
    [VARIABLE_JUMP_SPEED] =
        NUMBER_PROPERTY("jump_speed", 330, 0, 3840, "px/s", "How fast a jump leaves the ground."),
    [VARIABLE_AIRJUMP] = BOOL_PROPERTY(
        "airjump", 0, "Allows one jump in each fall, and another after bumping a ceiling."),
    [VARIABLE_INVINCIBLE] = BOOL_PROPERTY(
        "invincible", 0, "Enemies and spikes do no harm; pits and water throw the hero back."),
    [VARIABLE_GOD] = BOOL_PROPERTY("god", 0, "Invincible, with endless air jumps and shots."),
    [VARIABLE_RULES] =
        INT_PROPERTY("rules", 0, RULES_OF_LEVEL, RULES_NEWEST, "",
                     "The rules that levels are played under; at 0, each level's own."),
    [VARIABLE_STORM] = INT_PROPERTY(
        "storm", 0, 0, 99999999, "",
        "Picks the ways of Rain Dance's showers in the next round; 0 is the fixed storm."),
};

PropertyTable variable_table(void)
{
    return (PropertyTable){rows, VARIABLE_COUNT};
}

Variables variables_default(void)
{
    Variables variables;
    for (int i = 0; i < VARIABLE_COUNT; i++) {
        variables.values[i] = property_default(&rows[i]).number;
    }
    return variables;
}

int variable_find(const char *name, Error *error)
{
    int variable = property_find(variable_table(), name);
    if (variable >= 0) {
        return variable;
    }

    const char *meant = property_suggest(variable_table(), name);
    if (meant) {
        error_set(error, "no variable is called \"%s\"; did you mean \"%s\"?", name, meant);
    } else {
        error_set(error, "no variable is called \"%s\"", name);
    }
    return -1;
}

bool variables_set(Variables *variables, const char *name, const char *text, Error *error)
{
    int variable = variable_find(name, error);
    Value value;
    if (variable < 0 || !property_parse(&rows[variable], text, &value, error)) {
        return false;
    }
    variables->values[variable] = value.number;
    return true;
}
