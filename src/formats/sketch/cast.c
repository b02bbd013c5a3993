#include "cast.h"

#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/text.h"

// Saves and replays name objects by id, so an id comes from what the object is rather than from
// how many come before it. Smaller ones are left for `id=`.
enum {
    FIRST_DERIVED_ID = 1000,
    DERIVED_IDS = 9000,
    OPTION_NAME_SIZE = 64,
};

SourceWord member_option(const CastMember *member, const char *name)
{
    SourceWord value = {0};
    for (int i = 0; i < member->option_count; i++) {
        SourceWord word = member->options[i];
        const char *rest = text_after(word.text, name);
        if (rest && *rest == '=') {
            value = (SourceWord){rest + 1, word.line, word.column};
        }
    }
    return value;
}

// From its label, or else from its kind and its cell within its room.
static int derive_id(const CastMember *member)
{
    const SketchObject *object = member->object;
    const char *name = object->name ? object->name : actor_kind(object->kind)->name;
    uint64_t hash = hash_bytes(HASH_START, name, strlen(name));
    if (!object->name) {
        hash =
            hash_add(hash_add(hash_add(hash, member->room->number), member->column), member->row);
    }
    return (int)(hash % DERIVED_IDS);
}

static bool assign_id(Cast *cast, const CastMember *member, bool *used)
{
    static const Property chosen = INT_PROPERTY("id", 1, 1, 999, "", "");
    SourceWord option = member_option(member, "id");
    Value value = {0};

    if (!option.text) {
        int offset = derive_id(member);
        while (used[FIRST_DERIVED_ID + offset]) {
            offset = (offset + 1) % DERIVED_IDS;
        }
        value.number = FIRST_DERIVED_ID + offset;
    } else if (!property_parse(&chosen, option.text, &value, cast->source->error)) {
        return source_locate(cast->source, option);
    } else if (used[value.number]) {
        return source_fail(cast->source, option, "two objects have the id %d", value.number);
    }
    used[value.number] = true;
    member->object->id = value.number;
    return true;
}

static bool is_plentiful(const SketchObject *object)
{
    return object->kind != NO_KIND && (actor_kind(object->kind)->hints & HINT_PLENTIFUL);
}

// Coins and the like go last: they are often moved, and must not take the id of anything else.
static bool assign_ids(Cast *cast)
{
    bool used[FIRST_DERIVED_ID + DERIVED_IDS] = {false};
    for (int last = 0; last <= 1; last++) {
        for (int i = 0; i < cast->count; i++) {
            const CastMember *member = &cast->members[i];
            if (is_plentiful(member->object) == last && !assign_id(cast, member, used)) {
                return false;
            }
        }
    }
    cast->sketch->next_id = FIRST_DERIVED_ID + DERIVED_IDS;
    return true;
}

// A link names a label anywhere in the level, or the key of an actor in the same room.
static bool find_target(const Cast *cast, const CastMember *from, SourceWord link, bool wants_path,
                        int *id)
{
    int matches = 0;
    for (int i = 0; i < cast->count; i++) {
        const CastMember *other = &cast->members[i];
        const char key[] = {other->key, '\0'};
        bool named = (other->object->name && strcmp(other->object->name, link.text) == 0) ||
                     (other->key && other->room == from->room && strcmp(key, link.text) == 0);
        if (named && (other->object->kind == NO_KIND) == wants_path) {
            *id = other->object->id;
            matches++;
        }
    }
    return matches == 1 || source_fail(cast->source, link, "%s %s is called \"%s\"",
                                       matches == 0 ? "no" : "more than one",
                                       wants_path ? "path" : "actor", link.text);
}

// A switch may name several, with commas between them.
static bool set_targets(Cast *cast, const CastMember *member, int row, SourceWord list)
{
    int32_t ids[MOST_TARGETS];
    int count = 0;
    char label[OPTION_NAME_SIZE];
    for (const char *next = list.text; next; count++) {
        const char *comma = strchr(next, ',');
        text_copy(label,
                  comma ? (size_t)int_min((int)(comma - next) + 1, OPTION_NAME_SIZE) : sizeof label,
                  next);
        if (count == MOST_TARGETS) {
            return source_fail(cast->source, list, "a list is limited to %d actors", MOST_TARGETS);
        }
        if (!find_target(cast, member, (SourceWord){label, list.line, list.column}, false,
                         &ids[count])) {
            return false;
        }
        next = comma ? comma + 1 : NULL;
    }
    sketch_set_targets(cast->sketch, member->object, row, ids, count);
    return true;
}

static bool is_placing_option(const char *name)
{
    return strcmp(name, "label") == 0 || strcmp(name, "id") == 0 || strcmp(name, "size") == 0 ||
           strcmp(name, "nudge") == 0;
}

static bool set_option(Cast *cast, const CastMember *member, SourceWord word)
{
    char name[OPTION_NAME_SIZE];
    const char *equals = strchr(word.text, '=');
    if (!equals) {
        return source_fail(cast->source, word, "expected NAME=VALUE, not \"%s\"", word.text);
    }
    text_copy(name, (size_t)int_min((int)(equals - word.text) + 1, OPTION_NAME_SIZE), word.text);
    if (is_placing_option(name)) {
        return true;
    }

    SourceWord value = {equals + 1, word.line, word.column};
    PropertyTable table = actor_kind(member->object->kind)->properties;
    int row = property_find(table, name);
    PropertyType type = row < 0 ? PROPERTY_TEXT : table.rows[row].type;
    if (row >= 0 && table.rows[row].role == ROLE_POWER && value.text[0] &&
        strchr(value.text + 1, ',')) {
        return set_targets(cast, member, row, value);
    }
    char id_text[NUMBER_TEXT_SIZE];
    if (type == PROPERTY_LINK || type == PROPERTY_PATH) {
        int id = 0;
        if (!find_target(cast, member, value, type == PROPERTY_PATH, &id)) {
            return false;
        }
        value.text = text_from_number(id_text, id);
    }
    return sketch_set(cast->sketch, member->object, name, value.text, cast->source->error) ||
           source_locate(cast->source, word);
}

bool cast_finish(Cast *cast)
{
    if (!assign_ids(cast)) {
        return false;
    }
    for (int i = 0; i < cast->count; i++) {
        const CastMember *member = &cast->members[i];
        for (int option = 0; option < member->option_count; option++) {
            if (!set_option(cast, member, member->options[option])) {
                return false;
            }
        }
        // Labels have so far been borrowed from the text.
        if (member->object->name) {
            member->object->name = arena_copy_text(&cast->sketch->arena, member->object->name);
        }
    }
    return true;
}
