#include "importer.h"

#include <string.h>

#include "choice_list.h"
#include "file_chooser.h"
#include "picture_imports.h"
#include "squall/base/language.h"
#include "squall/edit/imports.h"
#include "squall/edit/properties.h"
#include "squall/formats/level_assets.h"
#include "text_box.h"
#include "tileset_popup.h"

typedef struct {
    AssetKind kind;
    const char *word, *name, *heading, *help;
    const char *endings;
    const char *key; // that its descriptions have, and no earlier kind's
} Importable;

static const Importable importables[] = {
    {ASSET_TILESET, TR_NOOP("tileset"), TR_NOOP("Tileset"), TR_NOOP("Import a tileset"),
     TR_NOOP("One of Tiled's, or a picture of tiles."), ".tsj|.tsx|.json|" PICTURE_ENDINGS,
     "tilewidth"},
    {ASSET_BACKDROP, TR_NOOP("backdrop"), TR_NOOP("Backdrop"), TR_NOOP("Import a backdrop"),
     TR_NOOP("A picture to go behind the level."), ".json|" PICTURE_ENDINGS, "top"},
    {ASSET_MUSIC, TR_NOOP("tune"), TR_NOOP("Tune"), TR_NOOP("Import a tune"),
     TR_NOOP("An OGG file, to play in a loop."), ".ogg|.json", "layers"},
    {ASSET_AMBIENCE, TR_NOOP("ambience"), TR_NOOP("Ambience"), TR_NOOP("Import an ambience"),
     TR_NOOP("An OGG file of wind, sea or the like."), ".ogg|.json", ""},
    {ASSET_SPRITE, TR_NOOP("sprite"), TR_NOOP("Enemy's sprite"), TR_NOOP("Import a sprite"),
     TR_NOOP("An atlas, or a picture with its frames in a row."), ".json|" PICTURE_ENDINGS,
     "clips"},
    {ASSET_CAST, TR_NOOP("portrait"), TR_NOOP("Portrait"), TR_NOOP("Import a portrait"),
     TR_NOOP("A square picture, for a character of your own."), ".json|" PICTURE_ENDINGS,
     "portraits"},
};

static const Importable *find_importable(AssetKind kind)
{
    for (int i = 0; i < COUNT_OF(importables); i++) {
        if (importables[i].kind == kind) {
            return &importables[i];
        }
    }
    return NULL;
}

static const Importable *importable_called(const char *word)
{
    for (int i = 0; i < COUNT_OF(importables); i++) {
        if (strcmp(importables[i].word, word) == 0) {
            return &importables[i];
        }
    }
    return NULL;
}

bool importer_handles(AssetKind kind)
{
    return find_importable(kind) != NULL;
}

const char *importer_word(int index)
{
    return index < COUNT_OF(importables) ? importables[index].word : NULL;
}

static const Property *property_for(const Document *document, int id, AssetKind kind)
{
    PropertyTable table = item_properties(document, id);
    for (const Property *row = table.rows; row && row < table.rows + table.count; row++) {
        if (row->found_in && asset_kind_in(row->found_in) == kind) {
            return row;
        }
    }
    return NULL;
}

// Gives it to the actor that it was asked for, or else to the level.
static bool put_to_use(Workspace *work, const char *copy, Error *error)
{
    ImportRequest *request = &work->import;
    char name[ASSET_NAME_SIZE];
    asset_name(copy, name);
    int id = property_for(work->document, request->id, request->kind) ? request->id : THE_LEVEL;
    const Property *property = property_for(work->document, id, request->kind);
    if (!property) {
        messages_notify(&work->app->messages, "Imported \"%s\": an actor's list now offers it",
                        name);
        return true;
    }
    document_begin(work->document, "Import");
    bool is_set = item_set(work->document, id, property->name, name, error);
    if (!document_finish(work->document, is_set, error)) {
        return false;
    }
    messages_notify(&work->app->messages, "Imported \"%s\", and chose it as the %s", name,
                    tr(find_importable(request->kind)->word));
    return true;
}

// `detail` is what was asked about a picture, or NULL for what would have been suggested.
static bool import_named(Workspace *work, const char *detail, Error *error)
{
    const ImportRequest *request = &work->import;
    AssetSearch search = document_search(work->document);
    char copy[FILE_PATH_SIZE];
    bool is_picture = file_chooser_accepts(PICTURE_ENDINGS, request->path);
    bool ok = false;
    if (is_picture && request->kind == ASSET_BACKDROP) {
        ok = picture_import_backdrop(&search, request->path, work->preview.backdrop_path, copy,
                                     error);
    } else if (is_picture && request->kind == ASSET_SPRITE) {
        ok = picture_import_sprite(&search, request->path, detail, copy, error);
    } else if (is_picture && request->kind == ASSET_CAST) {
        ok = picture_import_portrait(&search, request->path, detail, copy, error);
    } else {
        ok = picture_check_description(&search, request->kind, request->path, error) &&
             import_asset(&search, request->kind, request->path, copy, error);
    }
    return ok && put_to_use(work, copy, error);
}

static bool take_detail(void *context, const char *detail)
{
    Error error;
    return workspace_check(context, import_named(context, detail, &error), &error);
}

static bool take_file(void *context, const char *path)
{
    Workspace *work = context;
    AssetKind kind = work->import.kind;
    bool is_picture = file_chooser_accepts(PICTURE_ENDINGS, path);
    Error error;
    path_absolute(work->import.path, path);
    if (kind == ASSET_TILESET) {
        TilesetDraft *draft = tileset_draft_open(path, &error);
        if (draft) {
            tileset_popup_open(work, draft);
        }
        return workspace_check(work, draft != NULL, &error);
    }
    if (is_picture && kind == ASSET_SPRITE) {
        text_box_open_line(
            work,
            (TextRequest){tr("How many frames has it?"),
                          tr("They are side by side, of equal width, and face right."),
                          picture_suggest_frames(path).text},
            tr("Import"), (Asker){take_detail, work});
    } else if (is_picture && kind == ASSET_CAST) {
        text_box_open_line(
            work,
            (TextRequest){tr("Who is this?"),
                          tr("The name that players will read. For another face of one "
                             "of your own characters, add a mood: Bosun (cross)."),
                          picture_suggest_name(path).text},
            tr("Import"), (Asker){take_detail, work});
    } else {
        return take_detail(work, NULL);
    }
    return true;
}

void importer_choose_file(Workspace *work, AssetKind kind, int id)
{
    const Importable *importable = find_importable(kind);
    work->import = (ImportRequest){kind, .id = id};
    file_chooser_open(work, tr(importable->heading), importable->endings, (Asker){take_file, work});
}

static int selected_id(const Workspace *work)
{
    const Item *item = selection_single(&work->selected, work->document);
    return item ? item->id : THE_LEVEL;
}

static bool take_choice(void *context, const char *word)
{
    Workspace *work = context;
    const Importable *importable = importable_called(word);
    if (!work->import.path[0]) {
        importer_choose_file(work, importable->kind, work->import.id);
        return true;
    }
    work->import.kind = importable->kind;
    return take_file(work, work->import.path);
}

// Among those that suit the file, if there is one yet.
static void ask_what(Workspace *work, const char *heading)
{
    ListPopup *list = choice_list_open(work, heading, "", (Asker){take_choice, work});
    for (const Importable *each = importables; each < importables + COUNT_OF(importables); each++) {
        if (!work->import.path[0] || file_chooser_accepts(each->endings, work->import.path)) {
            choice_list_add(list, (Choice){each->word, tr(each->help), .label = tr(each->name)});
        }
    }
}

void importer_open(Workspace *work)
{
    work->import = (ImportRequest){.id = selected_id(work)};
    ask_what(work, tr("What will you import?"));
}

// The first that takes its ending; or for JSON, the one whose key it has.
static const Importable *recognise(const char *path)
{
    Error is_none;
    bool is_json = file_chooser_accepts(".json", path);
    cJSON *tree = is_json ? json_read_file(path, &is_none) : NULL;
    const Importable *found = NULL;
    for (int i = COUNT_OF(importables) - 1; i >= 0; i--) {
        if (is_json ? json_member(tree, importables[i].key) != NULL
                    : file_chooser_accepts(importables[i].endings, path)) {
            found = &importables[i];
        }
    }
    cJSON_Delete(tree);
    return file_holds(path, FILE_LEVEL) ? NULL : found;
}

bool importer_take_dropped(Workspace *work, const char *path)
{
    const Importable *importable = recognise(path);
    if (!importable) {
        return false;
    }
    work->import = (ImportRequest){importable->kind, .id = selected_id(work)};
    path_absolute(work->import.path, path);
    if (file_chooser_accepts(PICTURE_ENDINGS, path)) {
        ask_what(work, phrase_format(tr("What is %.40s?"), path_name(path)).text);
    } else {
        take_file(work, path);
    }
    return true;
}

bool importer_run(Workspace *work, const char *what, const char *path, Error *error)
{
    const Importable *importable = importable_called(what);
    if (!importable) {
        return error_set(error,
                         "\"%s\" cannot be imported; name a tileset, backdrop, tune, "
                         "ambience, sprite or portrait",
                         what);
    }
    work->import = (ImportRequest){importable->kind, .id = selected_id(work)};
    path_absolute(work->import.path, path);
    if (importable->kind != ASSET_TILESET) {
        return import_named(work, NULL, error);
    }
    TilesetDraft *draft = tileset_draft_open(path, error);
    return draft && tileset_popup_skip(work, draft, error);
}
