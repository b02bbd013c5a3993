#include "cargo.h"

#include <stdlib.h>
#include <string.h>

#include "reach.h"
#include "squall/base/image_header.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/catalog/game_art.h"
#include "squall/formats/pack.h"
#include "squall/formats/references.h"
#include "squall/formats/tiled_file.h"
#include "squall/platform/sound_stream.h"

#define IMPORTED_FOLDER "imported"

enum {
    LONGEST_ENDING = 16 // bytes
};

// What Tiled reads a file as when it holds JSON, if that is how it is packed.
static const struct {
    const char *noun, *json_ending, *type;
} kinds[] = {
    [CARGO_LEVEL] = {TR_NOOP("a level"), ".tmj", "map"},
    [CARGO_TILESET] = {TR_NOOP("a tileset"), ".tsj", "tileset"},
    [CARGO_TEMPLATE] = {TR_NOOP("a template"), ".tj", "template"},
    [CARGO_IMAGE] = {TR_NOOP("an image"), NULL, NULL},
    [CARGO_RECORDING] = {TR_NOOP("an Ogg recording"), NULL, NULL},
    [CARGO_DESCRIPTION] = {TR_NOOP("a description of art or sound"), NULL, NULL},
    [CARGO_TEXT] = {TR_NOOP("a text file"), NULL, NULL},
};

// The file whose paths are being rewritten.
typedef struct {
    Cargo *cargo;
    const char *path, *name;
    CargoKind kind;
} Owner;

static bool is_outside(const Cargo *cargo, const char *path)
{
    char real[FILE_PATH_SIZE];
    path_follow_links(real, path);
    return !path_is_inside(real, cargo->top);
}

// Names.

static bool is_name_taken(const Cargo *cargo, const char *name)
{
    char wanted[PACK_PATH_SIZE];
    char folded[PACK_PATH_SIZE];
    pack_fold_case(name, wanted);
    bool is_taken = strcmp(path_name(wanted), PACK_FILE) == 0;
    for (int i = 0; i < cargo->names.count && !is_taken; i++) {
        pack_fold_case(cargo->names.names[i], folded);
        is_taken = strcmp(folded, wanted) == 0;
    }
    return is_taken;
}

// The game's folder is kept for the game's art, and a name that begins with a dot is not unpacked.
static bool can_keep_name(const char *name)
{
    Error ignored;
    return pack_check_path(name, &ignored) && name[0] != '.' && !strstr(name, "/.") &&
           !text_starts_with(name, GAME_ART_FOLDER "/");
}

static Phrase choose_name(const Cargo *cargo, const char *path, CargoKind kind)
{
    char stem[FILE_PATH_SIZE];
    char ending[LONGEST_ENDING];
    bool is_json = text_equal_any_case(path_ending(path), ".json") && !tiled_file_is_xml(path);
    const char *json_ending = is_json ? NULL : kinds[kind].json_ending;
    text_copy(ending, sizeof ending, json_ending ? json_ending : path_ending(path));
    path_relative(stem, cargo->top, path);
    stem[strlen(stem) - strlen(path_ending(stem))] = '\0';

    if (!can_keep_name(phrase_format("%s%s", stem, ending).text)) {
        char plain[PACK_ID_SIZE];
        pack_id_from(path_name(stem), plain);
        // A level stays at the top, where the art that it names is looked for.
        path_join(stem, kind == CARGO_LEVEL ? "." : IMPORTED_FOLDER, plain);
        if (!can_keep_name(phrase_format("%s%s", stem, ending).text)) {
            ending[0] = '\0';
        }
    }
    Phrase name = phrase_format("%s%s", stem, ending);
    for (int number = 2; is_name_taken(cargo, name.text); number++) {
        name = phrase_format("%s-%d%s", stem, number, ending);
    }
    return name;
}

static const char *note_name(Cargo *cargo, const char *path, const char *name)
{
    listing_add(&cargo->sources, path);
    listing_add(&cargo->names, name);
    return cargo->names.names[cargo->names.count - 1];
}

// Contents.

static bool add_data(Cargo *cargo, const char *name, FileData data, Error *error)
{
    cargo->files =
        memory_grow(cargo->files, &cargo->capacity, cargo->count + 1, sizeof(ArchiveFile));
    cargo->files[cargo->count++] = (ArchiveFile){arena_copy_text(&cargo->arena, name), data};
    cargo->bytes += data.size;
    if (cargo->count > ARCHIVE_FILE_LIMIT) {
        return error_set(error, "too many files: the limit is %d", ARCHIVE_FILE_LIMIT);
    }
    return cargo->bytes <= ARCHIVE_SIZE_LIMIT ||
           error_set(error, "the pack is too large: the limit is %d MiB",
                     ARCHIVE_SIZE_LIMIT / MEBIBYTE);
}

bool cargo_add_text(Cargo *cargo, const char *name, char *text, Error *error)
{
    return text && add_data(cargo, name, (FileData){text, strlen(text)}, error);
}

static bool has_any_member(const cJSON *tree, const char *keys)
{
    for (const cJSON *member = cJSON_IsObject(tree) ? tree->child : NULL; member;
         member = member->next) {
        if (text_is_among(member->string, keys)) {
            return true;
        }
    }
    return false;
}

// The readers take any object for a tileset with no tiles or a theme with no parts, so a level
// could otherwise have any JSON on the machine sent along with it.
static bool tree_is_of_kind(const Owner *owner, const cJSON *tree)
{
    if (owner->kind == CARGO_DESCRIPTION) {
        return !is_outside(owner->cargo, owner->path) ||
               has_any_member(tree, "like|tiles|backdrop|layers|clips|portraits|voice|ramp|calls");
    }
    return strcmp(json_text(tree, "type"), kinds[owner->kind].type) == 0 ||
           has_any_member(tree, "tilewidth|object");
}

static bool refuse_kind(const Owner *owner, Error *error)
{
    return error_set(error, "%s: it is not %s, so it is not packed", owner->path,
                     tr(kinds[owner->kind].noun));
}

// Paths.

static CargoKind kind_by_ending(const char *path)
{
    static const struct {
        const char *ending;
        CargoKind kind;
    } endings[] = {{".json", CARGO_DESCRIPTION},
                   {".ogg", CARGO_RECORDING},
                   {".tmj", CARGO_LEVEL},
                   {".tsj", CARGO_TILESET}};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (text_equal_any_case(path_ending(path), endings[i].ending)) {
            return endings[i].kind;
        }
    }
    return CARGO_IMAGE;
}

// Takes in the file at `path`, and leaves there the way to it from its owner in the pack.
static bool follow(const Owner *owner, char path[FILE_PATH_SIZE], CargoKind kind, Error *error)
{
    const char *name = NULL;
    if (!cargo_take(owner->cargo, path, kind, &name, error)) {
        return error_locate(error, "%s", owner->path);
    }
    char from[FILE_PATH_SIZE];
    path_join(from, owner->cargo->top, owner->name);
    path_folder(from, from);
    path_join(path, owner->cargo->top, name);
    path_relative(path, from, path);
    return true;
}

static bool rewrite_tiled_path(void *context, const cJSON *reference, char path[FILE_PATH_SIZE],
                               Error *error)
{
    const char *key = reference->string;
    if (strcmp(key, "value") == 0) {
        path[0] = '\0'; // properties are rewrite_named_path's
        return true;
    }
    CargoKind kind = strcmp(key, "source") == 0     ? CARGO_TILESET
                     : strcmp(key, "template") == 0 ? CARGO_TEMPLATE
                                                    : CARGO_IMAGE;
    return follow(context, path, kind, error);
}

static bool rewrite_tiled_paths(Owner *owner, cJSON *tree, Error *error)
{
    // The only file that a template names is the tileset of its object.
    cJSON *part = owner->kind == CARGO_TEMPLATE ? json_member(tree, "tileset") : tree;
    return !part || owner->kind == CARGO_DESCRIPTION ||
           references_rewrite(part, owner->path, rewrite_tiled_path, owner, error);
}

static bool is_used(const Cargo *cargo, const char *path)
{
    char real[FILE_PATH_SIZE];
    path_follow_links(real, path);
    bool is = path_is_inside(real, cargo->assets);
    for (int i = 0; i < cargo->used.count && !is; i++) {
        char other[FILE_PATH_SIZE];
        if (strcmp(path_name(cargo->used.names[i]), path_name(path)) == 0) {
            path_follow_links(other, cargo->used.names[i]);
            is = strcmp(other, real) == 0;
        }
    }
    return is;
}

// A name stays as it is. A path that the game has no use for takes nothing with it.
static bool rewrite_named_path(void *context, cJSON *member, const char *key, Error *error)
{
    const Owner *owner = context;
    if (owner->kind != CARGO_DESCRIPTION &&
        text_is_among(member->string, "source|image|template")) {
        return true;
    }
    char path[FILE_PATH_SIZE];
    if (path_resolve(path, owner->path, member->valuestring) && file_exists(path) &&
        is_used(owner->cargo, path)) {
        return follow(owner, path, kind_by_ending(path), error) &&
               cJSON_SetValuestring(member, path);
    }
    if (reach_leaves_pack(owner->name, member->valuestring)) {
        warnings_add(owner->cargo->notices,
                     "%s: \"%.60s\" names a file that the game does not use, so it is left empty",
                     owner->path, key);
        cJSON_SetValuestring(member, "");
    }
    return true;
}

static bool take_tree(Owner *owner, Error *error)
{
    cJSON *tree = tiled_file_read(owner->path, error);
    bool ok = tree && (tree_is_of_kind(owner, tree) || refuse_kind(owner, error)) &&
              reach_visit(tree, rewrite_named_path, owner, error) &&
              rewrite_tiled_paths(owner, tree, error);
    if (ok) {
        // It says where on its maker's machine Tiled last exported the map to.
        cJSON_DeleteItemFromObjectCaseSensitive(tree, "editorsettings");
        ok = cargo_add_text(owner->cargo, owner->name, tiled_file_print(tree, error), error);
    }
    cJSON_Delete(tree);
    return ok;
}

static bool check_bytes(const Owner *owner, Error *error)
{
    if (owner->kind == CARGO_RECORDING) {
        SoundStream *stream = sound_stream_open(owner->path, false, error);
        bool can_be_played = stream != NULL;
        sound_stream_close(stream);
        return can_be_played;
    }
    ImageHeader header;
    return owner->kind != CARGO_IMAGE || image_header_read(owner->path, &header, error) ||
           refuse_kind(owner, error);
}

static bool take_bytes(const Owner *owner, Error *error)
{
    FileData data = {0};
    if (!file_read(owner->path, &data, error)) {
        return false;
    }
    if (!check_bytes(owner, error)) {
        free(data.bytes);
        return false;
    }
    return add_data(owner->cargo, owner->name, data, error);
}

bool cargo_take(Cargo *cargo, const char *path, CargoKind kind, const char **name, Error *error)
{
    char source[FILE_PATH_SIZE];
    char asset[FILE_PATH_SIZE];
    path_absolute(source, path);
    int known = listing_find(&cargo->sources, source);
    if (known >= 0) {
        *name = cargo->names.names[known];
        return true;
    }
    if (!file_exists(source)) {
        return error_set(error, "%s: the file is missing", path);
    }
    if (kind != CARGO_LEVEL && game_art_name(cargo->assets, source, asset)) {
        *name = note_name(cargo, source, phrase_format(GAME_ART_FOLDER "/%s", asset).text);
        return true;
    }
    *name = note_name(cargo, source, choose_name(cargo, source, kind).text);
    Owner owner = {cargo, source, *name, kind};
    bool is_tree = kinds[kind].type || kind == CARGO_DESCRIPTION;
    if (!(is_tree ? take_tree(&owner, error) : take_bytes(&owner, error))) {
        return false;
    }
    if (is_outside(cargo, source)) {
        path_follow_links(source, source);
        warnings_add(cargo->notices, "%s is outside the folder, and goes into the pack as %s",
                     source, *name);
    }
    return true;
}

// An image is left to what names it, since those of the game's tilesets are not wanted. But a
// character may be nothing more than a portrait.
bool cargo_take_used(Cargo *cargo, Error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < cargo->used.count; i++) {
        const char *path = cargo->used.names[i];
        const char *name = NULL;
        char folder[FILE_PATH_SIZE];
        path_folder(folder, path);
        CargoKind kind = kind_by_ending(path);
        if (kind != CARGO_IMAGE || text_equal_any_case(path_name(folder), "cast")) {
            ok = cargo_take(cargo, path, kind, &name, error);
        }
    }
    return ok;
}

// The rest of a project is its maker's own: folders, commands and scripts.
bool cargo_take_project(Cargo *cargo, const Map *map, const char *level_name, Error *error)
{
    char name[FILE_PATH_SIZE];
    path_folder(name, level_name);
    path_join(name, name, "classes.tiled-project");
    for (int i = 0; map->class_count > 0 && i < map->file_count; i++) {
        const char *path = map->files[i].path;
        if (!text_equal_any_case(path_ending(path), path_ending(name)) ||
            is_name_taken(cargo, name)) {
            continue;
        }
        cJSON *project = json_read_file(path, error);
        cJSON *classes = cJSON_CreateObject();
        cJSON_AddItemToObject(classes, "propertyTypes",
                              cJSON_DetachItemFromObjectCaseSensitive(project, "propertyTypes"));
        bool ok = project &&
                  cargo_add_text(cargo, note_name(cargo, path, name), json_print(classes), error);
        if (ok && is_outside(cargo, path)) {
            warnings_add(cargo->notices,
                         "%s is outside the folder, and its classes go into the pack as %s", path,
                         name);
        }
        cJSON_Delete(classes);
        cJSON_Delete(project);
        return ok;
    }
    return true;
}

void cargo_free(Cargo *cargo)
{
    for (int i = 0; i < cargo->count; i++) {
        free(cargo->files[i].data.bytes);
    }
    free(cargo->files);
    listing_free(&cargo->used);
    listing_free(&cargo->sources);
    listing_free(&cargo->names);
    arena_free(&cargo->arena);
}
