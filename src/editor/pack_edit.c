#include "pack_edit.h"

#include <string.h>

#include "squall/base/language.h"
#include "squall/catalog/level_proof.h"
#include "squall/catalog/packs.h"
#include "squall/edit/hub_names.h"
#include "squall/edit/imports.h"
#include "squall/edit/properties.h"
#include "squall/edit/scenery.h"
#include "squall/formats/map_level.h"
#include "squall/formats/tiled_file.h"

static Document *open_document(const PackEdit *edit)
{
    return edit->files->work->document;
}

bool pack_edit_open(PackEdit *edit, Error *error)
{
    pack_edit_close(edit);
    edit->pack = packs_of_level(storage_path(open_document(edit)), error);
    return edit->pack != NULL;
}

void pack_edit_close(PackEdit *edit)
{
    pack_destroy(edit->pack);
    cJSON_Delete(edit->history);
    *edit = (PackEdit){.files = edit->files};
}

int pack_edit_open_level(const PackEdit *edit)
{
    return pack_level_at(edit->pack, storage_path(open_document(edit)));
}

// Takes over the tree.
static bool restore(PackEdit *edit, cJSON *tree, Error *error)
{
    Pack *pack = pack_from_tree(tree, edit->pack->folder, NULL, error);
    if (pack) {
        pack_destroy(edit->pack);
        edit->pack = pack;
    }
    return pack != NULL;
}

static cJSON *snapshot(const PackEdit *edit)
{
    return cJSON_Duplicate(edit->pack->tree, true);
}

// Writes a change that has been made to the pack since `before`, or else takes it back.
static bool settle(PackEdit *edit, cJSON *before, bool is_changed, Error *error)
{
    if (!is_changed || !pack_write(edit->pack, error)) {
        Error was_read_before;
        restore(edit, before, &was_read_before);
        return false;
    }
    edit->history = edit->history ? edit->history : cJSON_CreateArray();
    return cJSON_AddItemToArray(edit->history, before);
}

bool pack_edit_set(PackEdit *edit, const char *key, cJSON *value, Error *error)
{
    cJSON *before = snapshot(edit);
    return settle(edit, before, pack_set(edit->pack, key, value, error), error);
}

cJSON *pack_edit_copy(const PackEdit *edit, const char *key)
{
    const cJSON *member = json_member(edit->pack->tree, key);
    return cJSON_IsObject(member) ? cJSON_Duplicate(member, true) : cJSON_CreateObject();
}

cJSON *pack_edit_member_for(const PackEdit *edit, const cJSON *object, int level)
{
    cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
    while (member && pack_find_level(edit->pack, member->string) != level) {
        member = member->next;
    }
    return member;
}

bool pack_edit_can_undo(const PackEdit *edit)
{
    return edit->history && edit->history->child;
}

bool pack_edit_undo(PackEdit *edit, Error *error)
{
    if (!pack_edit_can_undo(edit)) {
        return error_set(error, "There is nothing to undo");
    }
    return restore(edit, cJSON_DetachItemViaPointer(edit->history, edit->history->child->prev),
                   error) &&
           pack_write(edit->pack, error);
}

// The levels less `removed`, which may be PACK_NONE, with `file` at `place` unless it is NULL.
static bool set_levels(PackEdit *edit, int removed, const char *file, int place, Error *error)
{
    const char *files[PACK_LEVEL_LIMIT + 1];
    int count = 0;
    for (int i = 0; i < edit->pack->level_count; i++) {
        if (i != removed) {
            files[count++] = edit->pack->levels[i].file;
        }
    }
    if (file) {
        place = int_clamp(place, 0, count);
        memmove(files + place + 1, files + place, (size_t)(count++ - place) * sizeof *files);
        files[place] = file;
    }
    cJSON *before = snapshot(edit);
    return settle(edit, before, pack_set_levels(edit->pack, files, count, error), error);
}

bool pack_edit_remove_level(PackEdit *edit, int level, Error *error)
{
    return (edit->pack->level_count > 1 || error_set(error, "A pack needs at least one level")) &&
           set_levels(edit, level, NULL, 0, error);
}

bool pack_edit_move_level(PackEdit *edit, int level, int place, Error *error)
{
    return set_levels(edit, level, edit->pack->levels[level].file, place, error);
}

// The file at `path` is in the pack's folder.
static bool list_level(PackEdit *edit, const char *path, Error *error)
{
    char file[FILE_PATH_SIZE];
    char top[FILE_PATH_SIZE];
    path_follow_links(file, path);
    path_follow_links(top, edit->pack->folder);
    path_relative(file, top, file);
    return set_levels(edit, PACK_NONE, file, PACK_LEVEL_LIMIT, error);
}

static bool set_title(Document *document, const char *title, Error *error)
{
    return item_set(document, THE_LEVEL, level_properties().rows[LEVEL_TITLE].name, title, error);
}

static bool take_tilesets(Document *level, const Document *model, Error *error)
{
    const Map *map = document_map(model);
    for (int i = 0; i < map->tileset_count; i++) {
        if (map->tilesets[i].path[0] && scenery_is_makers(model, i) &&
            import_use_tileset(level, map->tilesets[i].path, error) == 0) {
            return false;
        }
    }
    return true;
}

bool pack_edit_new_level(PackEdit *edit, const char *title, Error *error)
{
    const Paths *paths = &edit->files->work->app->paths;
    const Document *model = open_document(edit);
    char id[PACK_ID_SIZE];
    char path[FILE_PATH_SIZE];
    files_choose_free_path(edit->pack->folder, pack_id_from(title, id), "", path);

    // The open level may have no theme that this pack can find.
    Document *level =
        files_open_template(paths, level_setting(model, LEVEL_THEME).text, path, error);
    level = level ? level : files_open_template(paths, NULL, path, error);
    bool ok = level && set_title(level, title, error) &&
              (pack_edit_open_level(edit) == PACK_NONE || take_tilesets(level, model, error)) &&
              storage_save(level, path, false, error) && list_level(edit, path, error);
    document_destroy(level);
    return ok;
}

// A copy plays as its original does, so the proof holds for both.
static void copy_proof(const char *original, const char *copy)
{
    Error stays_unproved;
    Replay proof = {0};
    Level *level = map_load_level(copy, NULL, &stays_unproved);
    if (level && level_proof_find(level, original, &proof, &stays_unproved)) {
        level_proof_keep(level, copy, &proof, &stays_unproved);
    }
    replay_free(&proof);
    level_destroy(level);
}

bool pack_edit_add_level(PackEdit *edit, const char *path, Error *error)
{
    App *app = edit->files->work->app;
    if (pack_level_at(edit->pack, path) != PACK_NONE) {
        return error_set(error, "%s is in the pack already", path_name(path));
    }
    Document *level = document_open(path, app->paths.assets, error);
    if (!level) {
        return false;
    }
    char top[FILE_PATH_SIZE];
    char copy[FILE_PATH_SIZE];
    char name[LEVEL_NAME_SIZE];
    char id[PACK_ID_SIZE];
    bool is_inside = pack_find_top(path, top) && strcmp(top, edit->pack->folder) == 0;
    files_choose_free_path(edit->pack->folder, pack_id_from(levels_name(path, name), id), "", copy);
    bool ok = is_inside || storage_save(level, copy, false, error);
    if (ok && !is_inside) {
        files_tell_notices(edit->files, level);
        copy_proof(path, copy);
    }
    document_destroy(level);
    return ok && list_level(edit, is_inside ? path : copy, error);
}

Phrase pack_edit_level_title(const PackEdit *edit, int level)
{
    const PackLevel *listed = &edit->pack->levels[level];
    char path[FILE_PATH_SIZE];
    Error is_told_on_renaming;
    bool is_open = level == pack_edit_open_level(edit);
    Document *other =
        is_open ? NULL
                : document_open(pack_path(edit->pack, listed->file, path),
                                edit->files->work->app->paths.assets, &is_told_on_renaming);
    const Document *document = is_open ? open_document(edit) : other;
    const char *own = document ? level_setting(document, LEVEL_TITLE).text : "";
    Phrase title = phrase_format("%s", own[0] ? own : path_name(listed->name));
    document_destroy(other);
    return title;
}

static bool save_retitled(PackEdit *edit, int level, const char *old, const char *path,
                          const char *title, Error *error)
{
    if (level == pack_edit_open_level(edit)) {
        return set_title(open_document(edit), title, error) &&
               files_save(edit->files, path, false, error);
    }
    Document *document = document_open(old, edit->files->work->app->paths.assets, error);
    bool ok =
        document && set_title(document, title, error) && storage_save(document, path, false, error);
    document_destroy(document);
    return ok;
}

// A hub that is one of the game's own is not the pack's to change.
static bool rename_in_hub(PackEdit *edit, const Pack *before, int level, Error *error)
{
    char path[FILE_PATH_SIZE];
    if (!edit->pack->hub[0] || !file_exists(pack_path(edit->pack, edit->pack->hub, path))) {
        return true;
    }
    bool is_open = file_stamp(path) == file_stamp(storage_path(open_document(edit)));
    Document *other =
        is_open ? NULL : document_open(path, edit->files->work->app->paths.assets, error);
    Document *hub = is_open ? open_document(edit) : other;
    long revision = hub ? document_revision(hub) : 0;
    bool ok = hub && hub_names_follow(hub, before, edit->pack, level, error);
    if (ok && document_revision(hub) != revision) {
        ok = is_open ? files_save(edit->files, path, false, error)
                     : storage_save(hub, path, false, error);
    }
    document_destroy(other);
    return ok || error_locate(error, "%s", tr("The level was renamed, but not in the hub"));
}

bool pack_edit_rename_level(PackEdit *edit, int level, const char *title, Error *error)
{
    char old[FILE_PATH_SIZE];
    char folder[FILE_PATH_SIZE];
    char path[FILE_PATH_SIZE];
    char id[PACK_ID_SIZE];
    path_folder(folder, pack_path(edit->pack, edit->pack->levels[level].file, old));
    path_join(path, folder, phrase_format("%s.tmj", pack_id_from(title, id)).text);
    if (strcmp(path, old) == 0) {
        return save_retitled(edit, level, old, path, title, error);
    }
    files_choose_free_path(folder, id, "", path);
    char file[FILE_PATH_SIZE];
    path_relative(file, edit->pack->folder, path);
    if (!level_proof_follow(old, path, error)) {
        return false;
    }
    if (!save_retitled(edit, level, old, path, title, error)) {
        Error keeps_the_first_cause;
        level_proof_follow(path, old, &keeps_the_first_cause);
        return false;
    }
    cJSON *before = snapshot(edit);
    if (!settle(edit, before, pack_rename_level(edit->pack, level, file, error), error)) {
        return false;
    }
    if (!tiled_file_is_xml(old)) { // which the editor never changes
        system_remove(old);
    }
    Pack *was = pack_from_tree(cJSON_Duplicate(before, true), edit->pack->folder, NULL, error);
    bool ok = was && rename_in_hub(edit, was, level, error);
    pack_destroy(was);
    cJSON_Delete(edit->history);
    edit->history = NULL;
    return ok;
}

static bool take_open_level(PackEdit *edit, Error *error)
{
    Document *document = open_document(edit);
    char name[LEVEL_NAME_SIZE];
    char id[PACK_ID_SIZE];
    char path[FILE_PATH_SIZE];
    const char *origin = storage_origin(document);
    files_choose_free_path(edit->pack->folder,
                           pack_id_from(origin[0] ? levels_name(origin, name) : "level 1", id), "",
                           path);
    return files_save(edit->files, path, false, error) && list_level(edit, path, error);
}

bool pack_edit_create(PackEdit *edit, const char *title, bool takes_open_level, Error *error)
{
    const char *my_levels = edit->files->work->app->paths.user_levels;
    char id[PACK_ID_SIZE];
    char folder[FILE_PATH_SIZE];
    path_join(folder, my_levels, pack_id_from(title, id));
    for (int number = 2; file_name_is_taken(folder); number++) {
        path_join(folder, my_levels, phrase_format("%s-%d", id, number).text);
    }
    if (!file_make_folders(folder, error)) {
        return false;
    }
    PackEdit made = {edit->files,
                     .pack = pack_create(folder, title, edit->pack ? edit->pack->author : "")};
    if (!(takes_open_level ? take_open_level(&made, error)
                           : pack_edit_new_level(&made, tr("Level 1"), error))) {
        pack_edit_close(&made);
        return false;
    }
    cJSON_Delete(made.history);
    pack_edit_close(edit);
    edit->pack = made.pack;
    return true;
}
