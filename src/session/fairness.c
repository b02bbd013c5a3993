#include "squall/session/fairness.h"

Fairness fairness_begin(int checkpoint)
{
    return (Fairness){.is_fair = checkpoint == FROM_START};
}

void fairness_note_tick(Fairness *fairness, const Variables *variables)
{
    Variables usual = variables_default();
    for (int i = 0; i < VARIABLE_COUNT; i++) {
        bool is_assist = i == VARIABLE_AIRJUMP || i == VARIABLE_INVINCIBLE;
        fairness->is_fair &=
            is_assist || i == VARIABLE_STORM || variables->values[i] == usual.values[i];
    }
}

void fairness_note_change(Fairness *fairness, Change change)
{
    // A variable is judged by the ticks that are played with it.
    fairness->is_fair &= change.type == CHANGE_SET;
}

void fairness_note_time_tools(Fairness *fairness)
{
    fairness->is_fair = false;
}
