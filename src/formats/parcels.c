#include "squall/formats/parcels.h"

#include "squall/formats/map_level.h"

enum {
    END_OF_ITEMS = cJSON_Invalid
};

static void put_json(Parcel *parcel, const cJSON *node)
{
    uint8_t type = (uint8_t)node->type; // less the flags that say who owns its text
    PARCEL_PUT(parcel, type);
    if (type == cJSON_Number) {
        PARCEL_PUT(parcel, node->valuedouble);
    } else if (type == cJSON_String) {
        parcel_put_text(parcel, node->valuestring);
    } else if (type == cJSON_Array || type == cJSON_Object) {
        for (const cJSON *item = node->child; item; item = item->next) {
            put_json(parcel, item);
            if (type == cJSON_Object) {
                parcel_put_text(parcel, item->string);
            }
        }
        parcel_put(parcel, &(uint8_t){END_OF_ITEMS}, 1);
    }
}

// NULL at the end of an array or an object.
static cJSON *take_json(Parcel *parcel)
{
    uint8_t type;
    double number;
    cJSON *node;
    PARCEL_TAKE(parcel, type);
    switch (type) {
    case END_OF_ITEMS:
        return NULL;
    case cJSON_False:
    case cJSON_True:
        return cJSON_CreateBool(type == cJSON_True);
    case cJSON_Number:
        PARCEL_TAKE(parcel, number);
        return cJSON_CreateNumber(number);
    case cJSON_String:
        return cJSON_CreateString(parcel_take_text(parcel));
    case cJSON_Array:
        node = cJSON_CreateArray();
        for (cJSON *item = take_json(parcel); item; item = take_json(parcel)) {
            cJSON_AddItemToArray(node, item);
        }
        return node;
    case cJSON_Object:
        node = cJSON_CreateObject();
        for (cJSON *item = take_json(parcel); item; item = take_json(parcel)) {
            cJSON_AddItemToObject(node, parcel_take_text(parcel), item);
        }
        return node;
    default:
        return cJSON_CreateNull();
    }
}

void parcel_put_level(Parcel *parcel, const cJSON *tree, const char *path)
{
    put_json(parcel, tree);
    parcel_put_text(parcel, path);
}

Level *parcel_take_level(Parcel *parcel, Error *error)
{
    cJSON *tree = take_json(parcel);
    Map *map = map_from_json(tree, parcel_take_text(parcel), NULL, error);
    Level *level = map ? map_build_level(map, NULL, NULL, error) : NULL;
    map_destroy(map);
    cJSON_Delete(tree);
    return level;
}

void parcel_put_replay(Parcel *parcel, const Replay *replay)
{
    PARCEL_PUT(parcel, *replay);
    parcel_put_items(parcel, replay->inputs.steps, replay->inputs.count, sizeof(ScriptStep));
    for (const Script *mate = replay->mates; mate < replay->mates + MAX_MATES; mate++) {
        parcel_put_items(parcel, mate->steps, mate->count, sizeof(ScriptStep));
    }
    parcel_put_items(parcel, replay->changes, replay->change_count, sizeof(TimedChange));
    for (const PosePath *path = replay->paths; path < replay->paths + MAX_HEROES; path++) {
        parcel_put_items(parcel, path->poses, path->count, sizeof(Pose));
    }
}

static void take_steps(Parcel *parcel, Script *script)
{
    script->steps = parcel_take_items(parcel, script->count, sizeof(ScriptStep));
    script->capacity = script->count;
}

void parcel_take_replay(Parcel *parcel, Replay *replay)
{
    replay_free(replay);
    PARCEL_TAKE(parcel, *replay);
    take_steps(parcel, &replay->inputs);
    for (int i = 0; i < MAX_MATES; i++) {
        take_steps(parcel, &replay->mates[i]);
    }
    replay->changes = parcel_take_items(parcel, replay->change_count, sizeof(TimedChange));
    replay->change_capacity = replay->change_count;
    for (PosePath *path = replay->paths; path < replay->paths + MAX_HEROES; path++) {
        path->poses = parcel_take_items(parcel, path->count, sizeof(Pose));
        path->capacity = path->count;
    }
}
