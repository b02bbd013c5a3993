#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "path.h"
#include "squall/base/hash.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

enum {
    FARTHEST_PIXELS = 1 << 21
};

typedef bool ItemReader(void *target, const cJSON *item, Error *error);

static bool read_hash(const cJSON *root, const char *key, uint64_t *hash, Error *error)
{
    const char *text = "";
    if (!json_require(root, key, error) || !json_get_text(root, key, &text, error)) {
        return false;
    }
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (digits != HASH_TEXT_SIZE - 1 || text[digits] != '\0') {
        return json_refuse(key, tr("16 hexadecimal digits"), json_member(root, key), error);
    }
    *hash = strtoull(text, NULL, 16);
    return true;
}

static bool read_format(const cJSON *root, Error *error)
{
    int format = 0;
    if (!json_expect_object(root, error) || !json_require(root, "format", error) ||
        !json_get_int(root, "format", 1, INT32_MAX, &format, error)) {
        return error_locate(error, "not a replay");
    }
    return format <= REPLAY_FORMAT ||
           error_set(error, "it is in format %d, from a newer Squall; this one reads up to %d",
                     format, REPLAY_FORMAT);
}

static bool read_variable(const cJSON *object, const char *key, int variable, int32_t *number,
                          Error *error)
{
    double given = 0;
    Value value;
    if (!json_require(object, key, error) ||
        !json_get_number(object, key, -INT32_MAX, INT32_MAX, &given, error) ||
        !property_from_number(&variable_table().rows[variable], given, &value, error)) {
        return false;
    }
    *number = value.number;
    return true;
}

// Variables of other versions of the rules are passed over, so that the ghost still opens.
static bool read_variables(Replay *replay, const cJSON *root, Error *error)
{
    const cJSON *object = NULL;
    if (!json_get_object(root, "variables", &object, error)) {
        return false;
    }
    replay->variables = variables_default();
    for (int i = 0; object && i < VARIABLE_COUNT; i++) {
        const char *name = variable_table().rows[i].name;
        if (json_member(object, name) &&
            !read_variable(object, name, i, &replay->variables.values[i], error)) {
            return error_locate(error, "variables");
        }
    }
    return true;
}

static bool read_beginning(Replay *replay, const cJSON *root, Error *error)
{
    const char *level = "";
    if (!json_require(root, "level", error) || !json_get_text(root, "level", &level, error)) {
        return false;
    }
    if (!text_copy(replay->level, sizeof replay->level, level)) {
        return error_set(error, "\"level\" is too long");
    }
    replay->rules = RULES_OF_LEVEL;
    replay->checkpoint_id = FROM_START;
    return read_hash(root, "level_hash", &replay->level_hash, error) &&
           json_get_int(root, "rules", 0, INT32_MAX, &replay->rules, error) &&
           json_get_int(root, "checkpoint", 0, INT32_MAX, &replay->checkpoint_id, error) &&
           read_variables(replay, root, error);
}

static bool read_ending(Replay *replay, const cJSON *root, Error *error)
{
    const char *result = "running";
    replay->omits_result = !json_member(root, "result");
    if (!read_hash(root, "hash", &replay->hash, error) ||
        !json_get_text(root, "result", &result, error)) {
        return false;
    }
    replay->won = strcmp(result, "won") == 0;
    if (!replay->won && strcmp(result, "running") != 0) {
        return json_refuse("result", tr("\"won\" or \"running\""), json_member(root, "result"),
                           error);
    }
    return json_get_int(root, "deaths", 0, REPLAY_MAX_TICKS, &replay->deaths, error);
}

static bool expect_line(const cJSON *item, Error *error)
{
    return cJSON_IsString(item) || error_set(error, "must be a line of text");
}

static bool read_input(void *target, const cJSON *item, Error *error)
{
    Script *script = target;
    if (!expect_line(item, error) ||
        !script_parse(script, item->valuestring, strlen(item->valuestring), "text", error)) {
        return false;
    }
    return script->ticks <= REPLAY_MAX_TICKS ||
           error_set(error, "the replay is longer than the limit of 4 hours");
}

static bool read_path(void *target, const cJSON *item, Error *error)
{
    return expect_line(item, error) && path_read_line(target, item->valuestring, error);
}

static bool read_coordinate(const cJSON *item, const char *key, Fixed *coordinate, Error *error)
{
    double pixels = 0;
    bool read = json_require(item, key, error) &&
                json_get_number(item, key, -FARTHEST_PIXELS, FARTHEST_PIXELS, &pixels, error);
    *coordinate = read ? (Fixed)lround(pixels * FIXED_ONE) : 0;
    return read;
}

static bool read_what_changes(const cJSON *item, Change *change, Error *error)
{
    const char *variable = NULL;
    const char *kind = NULL;
    if (!json_get_text(item, "set", &variable, error) ||
        !json_get_text(item, "spawn", &kind, error)) {
        return false;
    }

    if (variable) {
        *change = (Change){.type = CHANGE_SET, .subject = variable_find(variable, error)};
        return change->subject >= 0 &&
               read_variable(item, "value", change->subject, &change->value, error);
    }
    if (kind) {
        *change = (Change){.type = CHANGE_SPAWN, .subject = actor_kind_find(kind)};
        if (change->subject < 0) {
            return error_set(error, "no kind of actor is called \"%s\"", kind);
        }
    } else if (json_member(item, "warp")) {
        *change = (Change){.type = CHANGE_WARP};
    } else {
        return error_set(error, "must have \"set\", \"warp\" or \"spawn\"");
    }
    return read_coordinate(item, "x", &change->place.x, error) &&
           read_coordinate(item, "y", &change->place.y, error);
}

static bool read_change(void *target, const cJSON *item, Error *error)
{
    Replay *replay = target;
    int count = replay->change_count;
    if (count == REPLAY_MAX_CHANGES) {
        return error_set(error, "past the limit of %d changes", REPLAY_MAX_CHANGES);
    }

    TimedChange timed = {0};
    int earliest = count > 0 ? replay->changes[count - 1].tick : 0;
    if (!json_expect_object(item, error) || !json_require(item, "tick", error) ||
        !json_get_int(item, "tick", earliest, replay->inputs.ticks, &timed.tick, error) ||
        !read_what_changes(item, &timed.change, error)) {
        return false;
    }
    replay->changes =
        memory_grow(replay->changes, &replay->change_capacity, count + 1, sizeof(TimedChange));
    replay->changes[replay->change_count++] = timed;
    return true;
}

static bool read_list(void *target, const cJSON *root, const char *key, ItemReader *read_item,
                      Error *error)
{
    const cJSON *list = NULL;
    if (!json_get_array(root, key, &list, error)) {
        return false;
    }
    int number = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        number++;
        if (!read_item(target, item, error)) {
            return error_locate(error, "%s, item %d", key, number);
        }
    }
    return true;
}

static bool read_hero(Script *inputs, PosePath *path, const cJSON *object, Error *error)
{
    return json_expect_object(object, error) && json_require(object, "inputs", error) &&
           read_list(inputs, object, "inputs", read_input, error) &&
           read_list(path, object, "path", read_path, error);
}

typedef struct {
    Replay *replay;
    int count;
} MateReader;

static bool read_mate(void *target, const cJSON *item, Error *error)
{
    MateReader *reader = target;
    if (reader->count == MAX_MATES) {
        return error_set(error, "past the limit of %d mates", MAX_MATES);
    }
    Replay *replay = reader->replay;
    Script *inputs = &replay->mates[reader->count++];
    return read_hero(inputs, &replay->paths[reader->count], item, error) &&
           (inputs->ticks <= replay->inputs.ticks ||
            error_set(error, "its inputs are longer than the replay's own"));
}

static bool read_aboard(void *target, const cJSON *item, Error *error)
{
    for (int i = 0; i < MAX_HEROES; i++) {
        if (cJSON_IsNumber(item) && item->valuedouble == i + 1) {
            *(unsigned *)target |= 1U << i;
            return true;
        }
    }
    return error_set(error, "must be a player's number, from 1 to %d", MAX_HEROES);
}

static bool read_crew(Replay *replay, const cJSON *root, Error *error)
{
    MateReader reader = {replay, 0};
    return json_get_int(root, "crew", 1, MAX_HEROES, &replay->crew, error) &&
           read_list(&replay->aboard, root, "aboard", read_aboard, error) &&
           read_list(&reader, root, "mates", read_mate, error);
}

// Takes over `root`, which is NULL if the text was no JSON.
static bool read_replay(Replay *replay, cJSON *root, const char *name, Error *error)
{
    replay_free(replay);
    if (!root) {
        return false;
    }
    bool read = read_format(root, error) && read_beginning(replay, root, error) &&
                json_get_int(root, "game_speed", 1, 100, &replay->game_speed, error) &&
                read_ending(replay, root, error) &&
                read_hero(&replay->inputs, &replay->paths[0], root, error) &&
                read_list(replay, root, "changes", read_change, error) &&
                read_crew(replay, root, error);
    cJSON_Delete(root);
    if (!read) {
        replay_free(replay);
        error_locate(error, "%s", name);
    }
    return read;
}

bool replay_load(Replay *replay, const char *path, Error *error)
{
    return read_replay(replay, json_read_file(path, error), path, error);
}

bool replay_parse(Replay *replay, const char *text, size_t size, const char *name, Error *error)
{
    return read_replay(replay, json_parse(text, size, name, error), name, error);
}
