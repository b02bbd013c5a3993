#include "squall/game/library.h"
#include "squall/base/language.h"

#include <stdlib.h>
#include <string.h>

#include "squall/catalog/level_proof.h"
#include "squall/catalog/packs.h"
#include "squall/catalog/replay_level.h"
#include "squall/formats/map_level.h"
#include "squall/game/records.h"

enum {
    LONGEST_NAME = 100 // bytes
};

static int compare_entries(const void *a, const void *b)
{
    const FolderEntry *first = a;
    const FolderEntry *second = b;
    int order = folder_compare_names(first->name, second->name);
    return order != 0 ? order : strcmp(first->path, second->path);
}

FolderList library_list(const Paths *paths, const char *folder)
{
    FolderList list = folder_list(paths, folder);
    int count = 0;
    for (; count < list.count && list.items[count].type == ENTRY_PACK; count++) {
        Error ignored; // its preview gives the cause
        Pack *pack = pack_read(list.items[count].path, NULL, &ignored);
        if (pack) {
            list.items[count].name = arena_copy_text(&list.arena, pack->title);
        }
        pack_destroy(pack);
    }
    if (count > 0) {
        qsort(list.items, (size_t)count, sizeof *list.items, compare_entries);
    }
    return list;
}

bool library_holds(const Paths *paths, const char *path)
{
    return path_is_inside(path, paths->user_levels) || path_is_inside(path, paths->user_packs);
}

bool library_open_pack(const Paths *paths, const char *path, char folder[FILE_PATH_SIZE],
                       Warnings *warnings, Error *error)
{
    bool is_archive = !file_is_folder(path) && packs_is_archive(path);
    path_folder(folder, path);
    Pack *pack = is_archive ? packs_open(paths, path, warnings, error)
                            : pack_read(file_is_folder(path) ? path : folder, warnings, error);
    if (!pack) {
        return false;
    }
    text_copy(folder, FILE_PATH_SIZE, pack->folder);
    pack_destroy(pack);
    return true;
}

bool library_can_keep(const Paths *paths, const char *path)
{
    if (!packs_is_opened(paths, path)) {
        return false;
    }
    Error ignored;
    Pack *pack =
        file_is_folder(path) ? pack_read(path, NULL, &ignored) : packs_of_level(path, &ignored);
    bool can_keep = pack && !packs_is_added(paths, pack);
    pack_destroy(pack);
    return can_keep;
}

// A change of letter case alone finds the file itself, on a system that ignores case.
static bool move_file(const char *from, const char *to, Error *error)
{
    if (file_name_is_taken(to) &&
        !(text_equal_any_case(from, to) && file_stamp(from) == file_stamp(to))) {
        return error_set(error, "There is already something called %s.", path_name(to));
    }
    SystemResult result = system_rename(from, to);
    return result == SYSTEM_OK ||
           error_set(error, "%s cannot be renamed: %s.", path_name(from), file_explain(result));
}

static void move_time(const Paths *paths, Profile *profile, Phrase old_key, Phrase key,
                      const char *level_path)
{
    int ticks = save_find(&profile->save, old_key.text).ticks;
    if (ticks == 0) {
        return;
    }
    profile_record(profile, key.text, (Record){.ticks = ticks});
    char path[FILE_PATH_SIZE];
    Replay ghost = {0};
    Error ignored;
    if (save_find(&profile->save, key.text).ticks == ticks &&
        replay_load(&ghost, records_ghost_path(paths, old_key.text, path), &ignored)) {
        replay_save_linked(&ghost, paths, level_path, records_ghost_path(paths, key.text, path),
                           &ignored);
    }
    replay_free(&ghost);
}

static void move_records(const Paths *paths, Profile *profile, const char *from, const char *to)
{
    Error ignored;
    Level *level = map_load_level(to, NULL, &ignored);
    if (!level) {
        return;
    }
    RecordKeys old_keys = records_loose_keys(from, level->hash);
    RecordKeys keys = records_loose_keys(to, level->hash);
    level_destroy(level);
    Record record = records_best(&profile->save, &old_keys);
    if (!record.is_done) {
        return;
    }
    profile_record(profile, keys.level.text, record);
    for (int crew = 1; crew <= MAX_HEROES; crew++) {
        move_time(paths, profile, records_crew_key(old_keys.time, crew),
                  records_crew_key(keys.time, crew), to);
    }
}

static bool check_name(const char *name, Error *error)
{
    if (name[0] == '.' || strchr(name, '/')) {
        return error_set(error, "A name cannot begin with a dot, or have a / in it.");
    }
    return pack_check_path(name, error) || error_locate(error, "That cannot be a file's name");
}

bool library_rename(const Paths *paths, Profile *profile, const FolderEntry *entry,
                    const char *name, char path[FILE_PATH_SIZE], Error *error)
{
    text_copy(path, FILE_PATH_SIZE, entry->path);
    if (strcmp(name, entry->name) == 0) {
        return true;
    }
    if (!name[strspn(name, " ")] || strlen(name) > LONGEST_NAME) {
        return error_set(error, strlen(name) > LONGEST_NAME ? TR_NOOP("That name is too long.")
                                                            : TR_NOOP("It needs a name."));
    }
    Pack *pack = entry->type == ENTRY_PACK ? pack_read(entry->path, NULL, &(Error){0}) : NULL;
    if (pack) {
        bool is_renamed = pack_set_text(pack, "title", name, error) && pack_write(pack, error);
        pack_destroy(pack);
        return is_renamed;
    }
    bool is_file = entry->type == ENTRY_LEVEL || entry->type == ENTRY_ARCHIVE;
    const char *ending = is_file ? path_ending(entry->path) : "";
    bool has_ending = text_equal_any_case(path_ending(name), ending);
    path_folder(path, entry->path);
    path_join(path, path, phrase_format("%s%s", name, has_ending ? "" : ending).text);
    if (!check_name(name, error) || !move_file(entry->path, path, error)) {
        return false;
    }
    if (entry->type == ENTRY_LEVEL) {
        Error trouble;
        move_records(paths, profile, entry->path, path);
        if (!level_proof_follow(entry->path, path, &trouble)) {
            messages_report(profile->messages, &trouble);
        }
    }
    return true;
}
