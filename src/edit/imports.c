#include "squall/edit/imports.h"

#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "squall/base/image_header.h"
#include "squall/edit/problems.h"
#include "squall/formats/level_assets.h"
#include "squall/formats/pack.h"
#include "tilesets.h"

enum {
    VORBIS_MARK_AT = 28 // bytes: after the header of an Ogg page that has one segment
};

// In place of a kind: a picture that is named by its path, and is not sought.
#define PICTURE ASSET_KIND_COUNT

const char *import_home(const AssetSearch *search)
{
    return search->pack[0] ? search->pack : search->level;
}

// `path` is free, and under `home`. In a stranger's folder, a link on the way could lead anywhere.
static bool write_new(const char *home, const char *path, FileData data, Error *error)
{
    char folder[FILE_PATH_SIZE];
    for (path_folder(folder, path); path_is_inside(folder, home) && strcmp(folder, home) != 0;
         path_folder(folder, folder)) {
        if (!file_check_not_link(folder, error)) {
            return false;
        }
    }
    if (!file_make_folders_for(path, error) ||
        !file_write_copy(path, data.bytes, data.size, error)) {
        return false;
    }
    system_flush(path);
    return true;
}

// A name that anything else on the search path answers to would hide that from other levels.
static bool store(const AssetSearch *search, AssetKind kind, const char *stem, const char *ending,
                  bool is_part, FileData data, char path[FILE_PATH_SIZE], Error *error)
{
    char id[PACK_ID_SIZE];
    bool is_sought = kind != PICTURE;
    pack_id_from(stem, id);
    for (int number = text_is_among(id, "auto|none") ? 2 : 1;; number++) {
        Phrase name = number == 1 ? phrase_format("%s", id) : phrase_format("%s-%d", id, number);
        Phrase file = phrase_format("%s%s", name.text, ending);
        char found[FILE_PATH_SIZE];
        Error is_free;
        path_join(path, import_home(search), is_sought ? asset_subfolder(kind) : "pictures");
        // A picture in cast/ itself would be a character of its own.
        path_join(path, path, is_part && kind == ASSET_CAST ? "portraits" : ".");
        path_join(path, path, file.text);
        bool is_found =
            is_sought && (is_part ? asset_find_part(search, path, kind, file.text, found, &is_free)
                                  : asset_find(search, kind, name.text, found, &is_free));
        if ((!is_found || strcmp(found, path) == 0) && file_is_copy_of(path, data)) {
            return true;
        }
        if (!is_found && !file_name_is_taken(path)) {
            return write_new(import_home(search), path, data, error);
        }
    }
}

bool import_part(const AssetSearch *search, AssetKind kind, const char *stem, const char *ending,
                 FileData data, char path[FILE_PATH_SIZE], Error *error)
{
    return store(search, kind, stem, ending, true, data, path, error);
}

static bool check_vorbis(const char *source, FileData data, Error *error)
{
    static const char mark[] = "\x01vorbis";
    return (data.size > VORBIS_MARK_AT + sizeof mark && text_starts_with(data.bytes, "OggS") &&
            text_starts_with(data.bytes + VORBIS_MARK_AT, mark)) ||
           error_set(error, "%s: it is not Ogg Vorbis; export it from a sound editor as that",
                     source);
}

// Gives the ending that suits what a file holds. Only pictures and recordings are ever copied,
// whatever a description names.
static bool choose_ending(AssetKind kind, const char *source, FileData data, const char **ending,
                          Error *error)
{
    static const char *const endings[] = {[IMAGE_PNG] = ".png",
                                          [IMAGE_JPEG] = ".jpg",
                                          [IMAGE_GIF] = ".gif",
                                          [IMAGE_BMP] = ".bmp",
                                          [IMAGE_WEBP] = ".webp"};
    ImageHeader header;
    if (kind == ASSET_MUSIC || kind == ASSET_AMBIENCE) {
        *ending = ".ogg";
        return check_vorbis(source, data, error);
    }
    if (!image_header_read(source, &header, error) || !image_header_check(&header, error)) {
        return error_locate(error, "%s", source);
    }
    *ending = endings[header.format];
    return true;
}

static bool copy_file(const AssetSearch *search, AssetKind kind, const char *source, bool is_part,
                      char path[FILE_PATH_SIZE], Error *error)
{
    FileData data = {0};
    const char *ending = "";
    char stem[ASSET_NAME_SIZE];
    bool ok = file_read(source, &data, error) &&
              choose_ending(kind, source, data, &ending, error) &&
              store(search, kind, asset_name(source, stem), ending, is_part, data, path, error);
    free(data.bytes);
    return ok;
}

bool import_part_from(const AssetSearch *search, AssetKind kind, const char *source,
                      char path[FILE_PATH_SIZE], Error *error)
{
    return copy_file(search, kind, source, true, path, error);
}

bool import_picture(const AssetSearch *search, const char *source, char path[FILE_PATH_SIZE],
                    Error *error)
{
    return copy_file(search, PICTURE, source, true, path, error);
}

static bool import_parts(const AssetSearch *search, const AssetSearch *there, AssetKind kind,
                         cJSON *node, const char *owner, Error *error)
{
    for (cJSON *member = node->child; member; member = member->next) {
        char source[FILE_PATH_SIZE];
        char copy[FILE_PATH_SIZE];
        bool is_part =
            cJSON_IsString(member) && member->string && asset_member_is_part(node, member->string);
        if (!is_part) {
            if (!import_parts(search, there, kind, member, owner, error)) {
                return false;
            }
        } else if (!asset_find_part(there, owner, kind, member->valuestring, source, error)) {
            return error_locate(error, "%s", owner);
        } else if (!asset_is_the_games(search, source)) {
            if (!import_part_from(search, kind, source, copy, error)) {
                return false;
            }
            char folder[FILE_PATH_SIZE];
            path_join(folder, import_home(search), asset_subfolder(kind));
            path_relative(copy, folder, copy);
            cJSON_SetValuestring(member, copy);
        }
    }
    return true;
}

bool import_description(const AssetSearch *search, AssetKind kind, const char *stem,
                        cJSON *description, const char *owner, char path[FILE_PATH_SIZE],
                        Error *error)
{
    AssetSearch there = asset_search(owner, search->game);
    char *text = import_parts(search, &there, kind, description, owner, error)
                     ? json_print_readable(description, error)
                     : NULL;
    bool ok = text && store(search, kind, stem, kind == ASSET_TILESET ? ".tsj" : ".json", false,
                            (FileData){text, strlen(text)}, path, error);
    free(text);
    return ok;
}

bool import_asset(const AssetSearch *search, AssetKind kind, const char *source,
                  char path[FILE_PATH_SIZE], Error *error)
{
    if (!text_equal_any_case(path_ending(source), ".json")) {
        return copy_file(search, kind, source, false, path, error);
    }
    char stem[ASSET_NAME_SIZE];
    cJSON *description = asset_read_description(source, error);
    bool ok = description && import_description(search, kind, asset_name(source, stem), description,
                                                source, path, error);
    cJSON_Delete(description);
    return ok;
}

uint32_t import_use_tileset(Document *document, const char *path, Error *error)
{
    for (int i = 0; i < document->map->tileset_count; i++) {
        const MapTileset *own = &document->map->tilesets[i];
        if (!own->from_template && own->path[0] &&
            document_hash_file(own->path) == document_hash_file(path)) {
            return own->first_gid;
        }
    }
    document_begin(document, "Import tileset");
    uint32_t first_gid = tilesets_add_file(document, path, error);
    return document_finish(document, first_gid != 0, error) ? first_gid : 0;
}

static bool carry_file(const AssetSearch *from, const AssetSearch *to, const char *file,
                       Warnings *notices, Error *error)
{
    const char *root = path_is_inside(file, from->level) ? from->level : import_home(from);
    if (!path_is_inside(file, root)) {
        warnings_add(notices, "%s is outside the level's folder, so it was left where it is", file);
        return true;
    }
    char path[FILE_PATH_SIZE];
    path_relative(path, root, file);
    path_join(path, import_home(to), path);
    FileData data = {0};
    bool ok = file_read(file, &data, error);
    if (ok && !file_name_is_taken(path)) {
        ok = write_new(import_home(to), path, data, error);
    } else if (ok && !file_is_copy_of(path, data)) {
        warnings_add(notices, "%s is a different file, and the level uses that one here", path);
    }
    free(data.bytes);
    return ok;
}

bool import_carry(Document *document, const char *path, Warnings *notices, Error *error)
{
    AssetSearch from = document_search(document);
    AssetSearch to = asset_search(path, from.game);
    if (strcmp(from.level, to.level) == 0) {
        return true;
    }
    Problems *problems = memory_allocate(1, sizeof *problems);
    Level *level = problems_find(document, problems);
    Listing files = {0};
    Error is_listed_as_a_problem;
    if (level) {
        level_assets_list(level, &from, &files, &is_listed_as_a_problem);
    }
    bool ok = true;
    for (int i = 0; ok && i < files.count; i++) {
        ok = carry_file(&from, &to, files.names[i], notices, error);
    }
    listing_free(&files);
    level_destroy(level);
    free(problems);
    return ok;
}
