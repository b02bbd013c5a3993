// Changing a pack from the console.
#include <string.h>

#include "editor_state.h"
#include "pack_edit.h"
#include "squall/catalog/level_proof.h"

static void list_pack(PackEdit *edit)
{
    Workspace *work = edit->files->work;
    const Pack *pack = edit->pack;
    messages_print(&work->app->messages, "%s, in %s", pack->title, pack->folder);
    for (int i = 0; i < pack->level_count; i++) {
        char path[FILE_PATH_SIZE];
        bool is_proved = level_proof_exists(pack_path(pack, pack->levels[i].file, path));
        messages_print(&work->app->messages, "%d. %s: %s", i + 1, pack->levels[i].name,
                       is_proved ? "proved" : "not proved");
    }
}

static bool change_level(PackEdit *edit, const char *action, const char *name, const char *value,
                         Error *error)
{
    int level = pack_find_level(edit->pack, name);
    double place = 0;
    if (level == PACK_NONE) {
        return error_set(error, "The pack has no level called \"%s\"", name);
    }
    if (strcmp(action, "remove") == 0) {
        return pack_edit_remove_level(edit, level, error);
    }
    if (strcmp(action, "rename") == 0) {
        return value ? pack_edit_rename_level(edit, level, value, error)
                     : error_set(error, "Give the level's new title too");
    }
    if (strcmp(action, "open") == 0) {
        char path[FILE_PATH_SIZE];
        return (!document_is_modified(edit->files->work->document) ||
                error_set(error, "Save the open level first")) &&
               files_open(edit->files, pack_path(edit->pack, edit->pack->levels[level].file, path),
                          NULL, error);
    }
    if (!value || !text_to_number(value, &place) || place < 1 || place > edit->pack->level_count) {
        return error_set(error, "Give its new place, from 1 to %d", edit->pack->level_count);
    }
    return pack_edit_move_level(edit, level, (int)place - 1, error);
}

static bool change(PackEdit *edit, const char *const *words, Error *error)
{
    const char *action = words[0];
    if (action && (!words[1] ||
                   !text_is_among(action, "new|title|author|level|add|open|rename|move|remove"))) {
        return error_set(error, "Give one of new, title, author, level, add, open, rename, move "
                                "and remove, and then a name");
    }
    if (action && words[2] && !text_is_among(action, "rename|move")) {
        return error_set(error, "Put a name that has spaces in quotes");
    }
    if (action && strcmp(action, "new") == 0) {
        return pack_edit_create(edit, words[1], true, error);
    }
    if (!pack_edit_open(edit, error)) {
        return !error->text[0] &&
               error_set(error, "This level is in no pack; pack new TITLE makes one");
    }
    if (!action) {
        return true;
    }
    if (text_is_among(action, "title|author")) {
        return pack_edit_set(edit, action, cJSON_CreateString(words[1]), error);
    }
    if (strcmp(action, "level") == 0) {
        return pack_edit_new_level(edit, words[1], error);
    }
    if (strcmp(action, "add") == 0) {
        char path[FILE_PATH_SIZE];
        return pack_edit_add_level(edit, path_from_typed(path, words[1]), error);
    }
    return change_level(edit, action, words[1], words[2], error);
}

bool editor_change_pack(Editor *editor, const char *const *words, Error *error)
{
    PackEdit edit = {.files = &editor->files};
    bool ok = change(&edit, words, error);
    if (ok) {
        list_pack(&edit);
    }
    pack_edit_close(&edit);
    return ok;
}
