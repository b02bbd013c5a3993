#include <stdlib.h>

#include "path.h"
#include "squall/base/hash.h"

static void add_hash(cJSON *object, const char *key, uint64_t hash)
{
    char text[HASH_TEXT_SIZE];
    hash_format(hash, text);
    cJSON_AddStringToObject(object, key, text);
}

static void add_variable(cJSON *object, const char *key, int variable, int32_t value)
{
    bool has_fraction = variable_table().rows[variable].type == PROPERTY_NUMBER;
    cJSON_AddNumberToObject(object, key, has_fraction ? fixed_to_pixels(value) : value);
}

static cJSON *change_to_json(TimedChange timed)
{
    Change change = timed.change;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "tick", timed.tick);
    if (change.type == CHANGE_SET) {
        cJSON_AddStringToObject(object, "set", variable_table().rows[change.subject].name);
        add_variable(object, "value", change.subject, change.value);
        return object;
    }

    if (change.type == CHANGE_SPAWN) {
        cJSON_AddStringToObject(object, "spawn", actor_kind(change.subject)->name);
    } else {
        cJSON_AddTrueToObject(object, "warp");
    }
    cJSON_AddNumberToObject(object, "x", fixed_to_pixels(change.place.x));
    cJSON_AddNumberToObject(object, "y", fixed_to_pixels(change.place.y));
    return object;
}

static cJSON *script_to_lines(const Script *script)
{
    cJSON *lines = cJSON_CreateArray();
    for (int i = 0; i < script->count; i++) {
        char line[SCRIPT_LINE_SIZE];
        cJSON_AddItemToArray(lines,
                             cJSON_CreateString(script_format_step(&script->steps[i], line)));
    }
    return lines;
}

// Counting those who are ashore between the others.
static int count_mates(const Replay *replay)
{
    int count = MAX_MATES;
    while (count > 0 && replay->mates[count - 1].ticks == 0 && !(replay->aboard >> count & 1)) {
        count--;
    }
    return count;
}

static void add_crew(cJSON *root, const Replay *replay)
{
    cJSON_AddNumberToObject(root, "crew", int_max(replay->crew, 1));
    cJSON *aboard = cJSON_AddArrayToObject(root, "aboard");
    for (int i = 0; i < MAX_HEROES; i++) {
        if ((replay->aboard ? replay->aboard : FIRST_HERO_ALONE) >> i & 1) {
            cJSON_AddItemToArray(aboard, cJSON_CreateNumber(i + 1));
        }
    }
    cJSON *mates = cJSON_AddArrayToObject(root, "mates");
    for (int i = 0; i < count_mates(replay); i++) {
        cJSON *mate = cJSON_CreateObject();
        cJSON_AddItemToObject(mate, "inputs", script_to_lines(&replay->mates[i]));
        cJSON_AddItemToObject(mate, "path", path_to_lines(&replay->paths[i + 1]));
        cJSON_AddItemToArray(mates, mate);
    }
}

static cJSON *replay_to_json(const Replay *replay)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format",
                            count_mates(replay) > 0 ? REPLAY_FORMAT : REPLAY_SOLO_FORMAT);
    cJSON_AddStringToObject(root, "level", replay->level);
    add_hash(root, "level_hash", replay->level_hash);
    cJSON_AddNumberToObject(root, "rules", replay->rules);
    if (replay->checkpoint_id != FROM_START) {
        cJSON_AddNumberToObject(root, "checkpoint", replay->checkpoint_id);
    }
    if (replay->game_speed != 0) {
        cJSON_AddNumberToObject(root, "game_speed", replay->game_speed);
    }
    cJSON *variables = cJSON_AddObjectToObject(root, "variables");
    for (int i = 0; i < VARIABLE_COUNT; i++) {
        if (i < VARIABLE_RULES || replay->variables.values[i] != variables_default().values[i]) {
            add_variable(variables, variable_table().rows[i].name, i, replay->variables.values[i]);
        }
    }

    if (!replay->omits_result) {
        cJSON_AddStringToObject(root, "result", replay->won ? "won" : "running");
        cJSON_AddNumberToObject(root, "deaths", replay->deaths);
    }
    add_hash(root, "hash", replay->hash);

    cJSON_AddItemToObject(root, "inputs", script_to_lines(&replay->inputs));
    cJSON *changes = cJSON_AddArrayToObject(root, "changes");
    for (int i = 0; i < replay->change_count; i++) {
        cJSON_AddItemToArray(changes, change_to_json(replay->changes[i]));
    }
    cJSON_AddItemToObject(root, "path", path_to_lines(&replay->paths[0]));
    if (count_mates(replay) > 0) {
        add_crew(root, replay);
    }
    return root;
}

char *replay_print(const Replay *replay)
{
    cJSON *root = replay_to_json(replay);
    char *text = json_print(root);
    cJSON_Delete(root);
    return text;
}

bool replay_save(const Replay *replay, const char *path, Error *error)
{
    cJSON *root = replay_to_json(replay);
    bool saved = json_write_file(path, FILE_REPLAY, root, error);
    cJSON_Delete(root);
    return saved;
}
