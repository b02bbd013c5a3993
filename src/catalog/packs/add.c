// Puts a pack in the user folder, in place of any other copy of it and of nothing else.
#include <stdlib.h>
#include <string.h>

#include "places.h"
#include "receipt.h"
#include "squall/base/text.h"
#include "squall/catalog/folders.h"

static bool find_other_copy(const Paths *paths, const Receipt *receipt, char folder[FILE_PATH_SIZE])
{
    places_finish_adding(paths);
    Listing listing = listing_read(paths->user_packs);
    bool is_found = false;
    for (int i = 0; i < listing.count && !is_found; i++) {
        path_join(folder, paths->user_packs, listing.names[i]);
        is_found = listing.names[i][0] != '.' &&
                   strcmp(receipt_read(folder).identity, receipt->identity) == 0;
    }
    listing_free(&listing);
    return is_found;
}

static bool is_same_copy(const char *folder, const Receipt *receipt)
{
    return strcmp(receipt_read(folder).contents, receipt->contents) == 0;
}

bool packs_is_added(const Paths *paths, const Pack *opened)
{
    char folder[FILE_PATH_SIZE];
    Receipt receipt = receipt_read(opened->folder);
    return receipt.identity[0] && find_other_copy(paths, &receipt, folder) &&
           is_same_copy(folder, &receipt);
}

// In any letter case, so that the user folder can move to another system.
static bool is_taken(const Paths *paths, const char *folder, const char *name)
{
    char found[FILE_PATH_SIZE];
    bool taken = packs_find(paths, name, found) && strcmp(found, paths->levels) == 0;
    Listing listing = listing_read(folder);
    for (int i = 0; i < listing.count; i++) {
        taken = taken || text_equal_any_case(listing.names[i], name);
    }
    listing_free(&listing);
    return taken;
}

// NAME in `folder`, or else NAME-2 and so on.
static void find_free_place(const Paths *paths, const char *folder, const char *name,
                            char path[FILE_PATH_SIZE])
{
    Phrase tried = phrase_format("%s", name);
    for (int number = 2; is_taken(paths, folder, tried.text); number++) {
        tried = phrase_format("%s-%d", name, number);
    }
    path_join(path, folder, tried.text);
}

static bool copy_files(const char *from, const char *to, Error *error)
{
    Listing files = listing_read_tree(from);
    bool ok = true;
    for (int i = 0; ok && i < files.count; i++) {
        char path[FILE_PATH_SIZE];
        FileData data = {0};
        path_join(path, from, files.names[i]);
        ok = file_read(path, &data, error);
        path_join(path, to, files.names[i]);
        ok = ok && file_make_folders_for(path, error) &&
             file_write_copy(path, data.bytes, data.size, error);
        free(data.bytes);
    }
    // Waiting for them all at the end is quicker than waiting for each.
    for (int i = 0; ok && i < files.count; i++) {
        char path[FILE_PATH_SIZE];
        path_join(path, to, files.names[i]);
        system_flush(path);
    }
    listing_free(&files);
    return ok;
}

static bool move_old_copy(const Paths *paths, AddedPack *added, Error *error)
{
    Trashed trashed;
    if (receipt_holds(added->folder)) {
        return trash_put(paths, added->folder, &trashed, error);
    }
    find_free_place(paths, paths->user_levels,
                    phrase_format("%s-edited", path_name(added->folder)).text, added->edits);
    return file_make_folders(paths->user_levels, error) &&
           file_move(added->folder, added->edits, error);
}

// No system swaps two folders in one step. So the new one waits, whole, under a name that any
// later look at the packs will move in as soon as the old one has gone.
static bool put_in_place(const Paths *paths, const Pack *pack, const Receipt *receipt,
                         AddedPack *added, Error *error)
{
    char copy[FILE_PATH_SIZE];
    char waiting[FILE_PATH_SIZE];
    path_join(waiting, paths->user_packs,
              phrase_format(WAITING_PREFIX "%s", path_name(added->folder)).text);
    if (!file_make_temporary_folder(paths->user_packs, copy, error)) {
        return false;
    }
    file_remove_tree(waiting);
    bool ok = copy_files(pack->folder, copy, error) && receipt_write(receipt, copy, error) &&
              file_move(copy, waiting, error) &&
              (added->how != ADDED_REPLACED || move_old_copy(paths, added, error)) &&
              (file_move(waiting, added->folder, error) || is_same_copy(added->folder, receipt));
    file_remove_tree(copy);
    file_remove_tree(waiting);
    system_flush(paths->user_packs);
    return ok;
}

static bool add_pack(const Paths *paths, const Pack *pack, AddedPack *added, Error *error)
{
    Receipt receipt = receipt_make(pack);
    if (find_other_copy(paths, &receipt, added->folder)) {
        bool is_same = is_same_copy(added->folder, &receipt) && receipt_holds(added->folder);
        added->how = is_same ? ADDED_ALREADY : ADDED_REPLACED;
    } else {
        find_free_place(paths, paths->user_packs, pack->id, added->folder);
        added->how = strcmp(path_name(added->folder), pack->id) == 0 ? ADDED_NEW : ADDED_BESIDE;
    }
    text_copy(added->name, sizeof added->name, path_name(added->folder));
    return added->how == ADDED_ALREADY || put_in_place(paths, pack, &receipt, added, error);
}

static bool add_under_lock(const Paths *paths, const Pack *pack, AddedPack *added, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, paths->user_packs, ".lock");
    SystemLock *lock = file_make_folders(paths->user_packs, error) ? file_lock(path, error) : NULL;
    bool ok = lock && add_pack(paths, pack, added, error);
    system_unlock(lock);
    return ok;
}

bool packs_add(const Paths *paths, const char *source, AddedPack *added, Warnings *warnings,
               Error *error)
{
    *added = (AddedPack){0};
    bool is_opened = file_is_folder(source);
    if (is_opened && !packs_is_opened(paths, source)) {
        return error_set(error, "%s: this is a folder; make a %s file of it with 'squall pack'",
                         source, PACK_ENDING);
    }
    Pack *pack = is_opened ? pack_read(source, warnings, error)
                           : packs_unpack(paths, source, warnings, error);
    bool ok = pack && add_under_lock(paths, pack, added, error);
    char own[FILE_PATH_SIZE];
    path_join(own, paths->user_levels, added->name);
    if (ok && file_is_folder(own)) {
        warnings_add(warnings, "%s is left as it is, but %s/LEVEL names the pack that was added",
                     own, added->name);
    }
    (is_opened ? pack_destroy : packs_discard)(pack);
    return ok;
}
