// Keeps the packs that are played from their files, each in a folder named by its contents.
#include <string.h>

#include "places.h"
#include "receipt.h"
#include "squall/base/text.h"
#include "squall/catalog/folders.h"

enum {
    OPENED_KEPT = 8
};

// 0 for anything that is not an opened pack.
static Nanoseconds time_opened(const char *cache, const char *name)
{
    char path[FILE_PATH_SIZE];
    DiskEntry entry;
    path_join(path, cache, name);
    path_join(path, path, RECEIPT_FILE);
    return name[0] != '.' && system_describe(path, &entry) == SYSTEM_OK ? entry.written : 0;
}

// Nothing should be edited here, but what has been is not destroyed.
static bool evict(const Paths *paths, const char *folder, Error *error)
{
    Trashed trashed;
    if (!receipt_holds(folder)) {
        return trash_put(paths, folder, &trashed, error);
    }
    file_remove_tree(folder);
    return true;
}

static void prune(const Paths *paths, const char *cache)
{
    Listing listing = listing_read(cache);
    for (int i = 0; i < listing.count; i++) {
        Nanoseconds opened = time_opened(cache, listing.names[i]);
        int newer = 0;
        for (int j = 0; opened > 0 && j < listing.count; j++) {
            newer += time_opened(cache, listing.names[j]) > opened;
        }
        if (newer >= OPENED_KEPT) {
            char folder[FILE_PATH_SIZE];
            Error stays;
            path_join(folder, cache, listing.names[i]);
            evict(paths, folder, &stays);
        }
    }
    listing_free(&listing);
}

// Another copy of the game may be playing from `folder`, or may make it at this very moment.
static bool move_in(const Paths *paths, const Pack *unpacked, const Receipt *receipt,
                    const char *folder, Error *error)
{
    if (receipt_holds(folder)) {
        return receipt_write(receipt, folder, error);
    }
    return (!file_name_is_taken(folder) || evict(paths, folder, error)) &&
           receipt_write(receipt, unpacked->folder, error) &&
           (file_move(unpacked->folder, folder, error) || receipt_holds(folder));
}

Pack *packs_open(const Paths *paths, const char *archive, Warnings *warnings, Error *error)
{
    Pack *unpacked = packs_unpack(paths, archive, warnings, error);
    if (!unpacked) {
        return NULL;
    }
    Receipt receipt = receipt_make(unpacked);
    char cache[FILE_PATH_SIZE];
    char folder[FILE_PATH_SIZE];
    path_folder(cache, unpacked->folder);
    path_join(folder, cache, receipt.contents);
    bool is_in = move_in(paths, unpacked, &receipt, folder, error);
    packs_discard(unpacked);
    prune(paths, cache);
    return is_in ? pack_read(folder, NULL, error) : NULL;
}
