#include "reach.h"

#include <string.h>

#include "squall/base/text.h"
#include "squall/formats/level_assets.h"
#include "squall/formats/pack.h"
#include "squall/sim/actor.h"

static bool table_names_asset(PropertyTable table, const char *name)
{
    for (int i = 0; i < table.count; i++) {
        // A speaker may have any name, and it is never taken for a path.
        const char *folder = table.rows[i].found_in;
        if (folder && asset_kind_in(folder) != ASSET_CAST &&
            text_equal_any_case(table.rows[i].name, name)) {
            return true;
        }
    }
    return false;
}

static bool property_names_asset(const char *name)
{
    bool does = table_names_asset(level_properties(), name);
    for (int kind = 0; kind < KIND_COUNT && !does; kind++) {
        does = table_names_asset(actor_kind(kind)->properties, name);
    }
    return does;
}

// The name of a Tiled property whose value is a path, or else NULL.
static const char *name_of_path_property(const cJSON *property)
{
    if (!json_member(property, "value")) {
        return NULL;
    }
    const char *name = json_text(property, "name");
    bool is_file = strcmp(json_text(property, "type"), "file") == 0;
    return is_file || property_names_asset(name) ? name : NULL;
}

// NULL if the member is no path.
static const char *key_of_path(const cJSON *owner, const char *property, const cJSON *member)
{
    const char *key = member->string;
    if (strcmp(key, "value") == 0) {
        return property;
    }
    // Old maps give their properties as the members of one object.
    if (owner->string && strcmp(owner->string, "properties") == 0) {
        return property_names_asset(key) ? key : NULL;
    }
    return strcmp(key, "source") == 0 || asset_member_is_reference(owner, key) ? key : NULL;
}

bool reach_visit(cJSON *tree, PathVisitor *visit, void *context, Error *error)
{
    const char *property = name_of_path_property(tree);
    for (cJSON *member = tree->child; member; member = member->next) {
        bool is_text = member->string && cJSON_IsString(member) && member->valuestring[0];
        const char *key = is_text ? key_of_path(tree, property, member) : NULL;
        if (key ? !visit(context, member, key, error)
                : !reach_visit(member, visit, context, error)) {
            return false;
        }
    }
    return true;
}

static bool leaves_as_spelled(const char *owner, const char *reference)
{
    char path[FILE_PATH_SIZE];
    Error cause;
    path_folder(path, owner);
    path_join(path, path, reference);
    return pack_path_is_absolute(reference) || !path[0] || !pack_check_inside(path, &cause);
}

bool reach_leaves_pack(const char *owner, const char *reference)
{
    char slashed[FILE_PATH_SIZE];
    return !text_copy(slashed, sizeof slashed, reference) || leaves_as_spelled(owner, reference) ||
           leaves_as_spelled(owner, pack_tidy_path(slashed));
}
