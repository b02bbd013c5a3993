#include "squall/edit/storage.h"

#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "squall/base/text.h"
#include "squall/edit/imports.h"
#include "squall/formats/tiled_file.h"
#include "squall/formats/tileset_copy.h"

const char *storage_path(const Document *document)
{
    return document->path;
}

const char *storage_origin(const Document *document)
{
    return document->origin;
}

void storage_redirect(Document *document, const char *path, const char *origin)
{
    path_absolute(document->path, path);
    document->origin[0] = '\0';
    if (origin[0]) {
        path_absolute(document->origin, origin);
    }
    document->disk_hash = 0;
}

bool storage_has_conflict(const Document *document)
{
    uint64_t hash = document_hash_file(document->path);
    return hash == 0 ? file_exists(document->path) : hash != document->disk_hash;
}

bool storage_is_saved(const Document *document)
{
    return document->disk_hash != 0 && !document_is_modified(document);
}

const Warnings *storage_notices(const Document *document)
{
    return &document->notices;
}

// Whether to write over what is at `path`, which is a level if it is anything.
static bool may_replace(Document *document, const char *path, Error *error)
{
    char target[FILE_PATH_SIZE];
    char own[FILE_PATH_SIZE];
    path_follow_links(target, path);
    path_follow_links(own, document->path);
    if (strcmp(target, own) == 0) {
        return !storage_has_conflict(document) ||
               error_set(error, "%s: another program has changed it, so it was not written over",
                         path);
    }
    DiskEntry other;
    if (system_describe(path, &other) != SYSTEM_OK || other.size == 0) {
        return true;
    }
    uint64_t refused = document->refused_stamp;
    document->refused_stamp = file_stamp(path);
    return refused == document->refused_stamp ||
           error_set(error, "%s: that is another level; save there again to replace it", path);
}

// The text of the level as it should be at `path`, for the caller to free; or NULL.
static char *print_for(Document *document, const char *path, Error *error)
{
    cJSON *tree = cJSON_Duplicate(document_tree(document), true);
    char *text = NULL;
    document->notices = (Warnings){0};
    if (file_make_folders_for(path, error) &&
        import_carry(document, path, &document->notices, error) &&
        tileset_copy_for(tree, document->map, path, document->assets, &document->notices, error)) {
        text = tiled_file_print(tree, error);
        if (!text) {
            error_locate(error, "%s", path);
        }
    }
    cJSON_Delete(tree);
    return text;
}

bool storage_save(Document *document, const char *path, bool overwrites, Error *error)
{
    if (tiled_file_is_xml(path)) {
        return error_set(error, "%s: it is XML, and levels are saved as JSON; name a .tmj", path);
    }
    if (!file_may_write(path, FILE_LEVEL, error) ||
        !(overwrites || may_replace(document, path, error))) {
        return false;
    }

    char target[FILE_PATH_SIZE];
    path_absolute(target, path);
    char *text = print_for(document, target, error);
    size_t size = text ? strlen(text) : 0;
    bool ok = text && file_write(target, FILE_LEVEL, text, size, error);
    if (ok) {
        text_copy(document->path, FILE_PATH_SIZE, target);
        text_copy(document->origin, FILE_PATH_SIZE, target);
        document->disk_hash = document_hash_bytes(text, size);
        undo_log_mark_saved(&document->history, document->revision);
    }
    free(text);
    return ok;
}
