// squall reference: writes the files that are made from the property tables.
#include <stdlib.h>

#include "command.h"
#include "squall/base/text.h"
#include "squall/catalog/game_art.h"
#include "squall/formats/reference.h"

// Gives the path of a file under `root`, and makes the folder that holds it.
static bool prepare(char path[FILE_PATH_SIZE], const char *root, const char *name, Error *error)
{
    path_join(path, root, name);
    return file_make_folders_for(path, error);
}

static bool write_project(const char *root, Error *error)
{
    char path[FILE_PATH_SIZE];
    cJSON *project = reference_tiled_project();
    bool written = prepare(path, root, "assets/squall.tiled-project", error) &&
                   json_write_file(path, FILE_PROJECT, project, error);
    cJSON_Delete(project);
    return written;
}

static bool write_page(const char *root, Error *error)
{
    TextBuilder page = {0};
    reference_write_page(&page);

    char path[FILE_PATH_SIZE];
    bool written = prepare(path, root, "docs/actors.md", error) &&
                   file_write(path, FILE_PAGE, page.text, (size_t)page.length, error);
    free(page.text);
    return written;
}

static bool write_fingerprints(const char *root, const char *version, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, root, "assets");
    cJSON *table = game_art_table(path);
    Phrase name = phrase_format("assets/released/%s/" GAME_ART_TABLE, version);
    bool written =
        prepare(path, root, name.text, error) && json_write_file(path, FILE_PROFILE, table, error);
    cJSON_Delete(table);
    return written;
}

static Status run(const Invocation *invocation)
{
    const char *root = invocation->operands[0];
    Error error;
    const char *version = option_text(invocation, "release");
    bool written = version ? write_fingerprints(root, version, &error)
                           : write_project(root, &error) && write_page(root, &error);
    return written ? STATUS_DONE : command_fail(&error);
}

static const Option options[] = {
    {.name = "release",
     .value = "VERSION",
     .help = "Instead, record the tilesets in assets/released/VERSION, so packs know their copies"},
};

const Command reference_command = {
    .name = "reference",
    .operands = "FOLDER",
    .help = "Write assets/squall.tiled-project and docs/actors.md under FOLDER, from the tables.",
    .options = {options, COUNT_OF(options)},
    .run = run,
};
