// Each thing that is deleted gets a dated folder in trash/.
#include "proof_places.h"
#include "squall/base/text.h"
#include "squall/catalog/dated_path.h"
#include "squall/catalog/folders.h"

enum {
    TRASH_KEPT = 100
};

static void move_proofs(const char *level, const char *bin)
{
    for (int place = 0; place < PROOF_PLACES; place++) {
        char from[FILE_PATH_SIZE];
        char to[FILE_PATH_SIZE];
        Error stays;
        path_join(to, bin, path_name(proof_place(level, place, from)));
        if (file_holds(from, FILE_REPLAY)) {
            file_move(from, to, &stays);
        }
    }
}

bool trash_put(const Paths *paths, const char *path, Trashed *trashed, Error *error)
{
    path_absolute(trashed->home, path);
    bool is_level = file_holds(path, FILE_LEVEL) || file_holds(path, FILE_XML);
    if (!dated_path(paths, "trash", "deleted", trashed->bin, error) ||
        !file_make_folders(trashed->bin, error)) {
        return false;
    }
    char kept[FILE_PATH_SIZE];
    path_join(kept, trashed->bin, path_name(trashed->home));
    if (!file_move(trashed->home, kept, error)) {
        system_remove_folder(trashed->bin);
        return false;
    }
    if (is_level) {
        move_proofs(trashed->home, trashed->bin);
    }
    dated_prune(trashed->bin, "deleted", TRASH_KEPT);
    return true;
}

bool trash_restore(const Trashed *trashed, Error *error)
{
    char kept[FILE_PATH_SIZE];
    char folder[FILE_PATH_SIZE];
    path_join(kept, trashed->bin, path_name(trashed->home));
    path_folder(folder, trashed->home);
    if (!file_make_folders(folder, error) || !file_move(kept, trashed->home, error)) {
        return false;
    }
    move_proofs(kept, folder);
    system_remove_folder(trashed->bin);
    return true;
}
