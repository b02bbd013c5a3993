// Reads every level before it proves any, so that a fault is found without a wait.
#include "squall/catalog/packer.h"

#include <stdlib.h>
#include <string.h>

#include "../proof_places.h"
#include "contents.h"
#include "manifest.h"
#include "places.h"
#include "squall/base/text.h"
#include "squall/catalog/level_proof.h"
#include "squall/formats/map_level.h"
#include "squall/search/solver.h"

typedef enum {
    STAGE_OPEN,
    STAGE_GATHER,
    STAGE_PROVE,
    STAGE_WRITE,
} PackerStage;

// How much of the work each stage is taken to be.
enum {
    GATHER_PERCENT = 15,
    PROVE_PERCENT = 80,
};

typedef struct {
    const char *path; // where it comes from
    const char *name; // its file in the pack
    uint64_t hash;
} PackedLevel;

struct Packer {
    Paths paths;
    PackerOptions options;
    PackerStatus status;
    PackerStage stage;
    Warnings notices;
    Error error;

    Manifest manifest;
    Cargo cargo;
    PackedLevel levels[PACK_LEVEL_LIMIT];
    int next; // the level that the stage has come to
    Level *level;
    Solver *solver;
    int proved_count;
    long size;
};

Packer *packer_create(const Paths *paths, PackerOptions options)
{
    Packer *packer = memory_allocate(1, sizeof *packer);
    packer->paths = *paths;
    packer->cargo = (Cargo){.assets = packer->paths.assets, .notices = &packer->notices};
    packer->options = options;
    packer->options.source = arena_copy_text(&packer->cargo.arena, options.source);
    packer->options.output = arena_copy_text(&packer->cargo.arena, options.output);
    return packer;
}

static int level_count(const Packer *packer)
{
    return packer->manifest.levels.count;
}

static bool open_source(Packer *packer)
{
    Error *error = &packer->error;
    if (!file_may_write(packer->options.output, FILE_PACK, error) ||
        !manifest_open(&packer->manifest, packer->options.source, &packer->notices, error)) {
        return false;
    }
    packer->cargo.top = packer->manifest.pack->folder;
    packer->stage = STAGE_GATHER;
    return true;
}

static bool gather_level(Packer *packer, const char *path, PackedLevel *packed)
{
    Cargo *cargo = &packer->cargo;
    Error *error = &packer->error;
    AssetSearch search = asset_search(path, packer->paths.assets);
    search.may_leave_pack = true;
    Map *map = map_load(path, NULL, error);
    Level *level = map ? map_build_level(map, NULL, NULL, error) : NULL;
    bool ok = level &&
              contents_list_art(map, level, &search, &cargo->used, cargo->notices, error) &&
              cargo_take(cargo, path, CARGO_LEVEL, &packed->name, error) &&
              cargo_take_project(cargo, map, packed->name, error);
    packed->path = path;
    packed->hash = level ? level->hash : 0;
    level_destroy(level);
    map_destroy(map);
    return ok;
}

// The hub may be one of the game's own. It is not there to be won, so it has no proof.
static bool gather_hub(Packer *packer)
{
    Pack *pack = packer->manifest.pack;
    char path[FILE_PATH_SIZE];
    if (!pack->hub[0] || packs_borrows_file(pack, packer->paths.assets, pack->hub, path)) {
        return true;
    }
    PackedLevel hub;
    return gather_level(packer, path, &hub) && pack_set_text(pack, "hub", hub.name, &packer->error);
}

static bool gather(Packer *packer)
{
    Manifest *manifest = &packer->manifest;
    int index = packer->next++;
    if (index < level_count(packer)) {
        PackedLevel *level = &packer->levels[index];
        return gather_level(packer, manifest->levels.names[index], level) &&
               manifest_name_level(manifest, index, level->name, &packer->error);
    }
    packer->stage = STAGE_PROVE;
    packer->next = 0;
    return gather_hub(packer) && cargo_take_used(&packer->cargo, &packer->error) &&
           manifest_take_extras(manifest, &packer->cargo, &packer->error);
}

static void drop_level(Packer *packer)
{
    solver_destroy(packer->solver);
    level_destroy(packer->level);
    packer->solver = NULL;
    packer->level = NULL;
}

// The hero's path would be most of the file, and playing the run gives it back.
static bool add_run(Packer *packer, Replay *run, int place)
{
    const char *name = packer->levels[packer->next].name;
    char file[FILE_PATH_SIZE];
    text_copy(run->level, sizeof run->level, path_name(name));
    replay_drop_paths(run);
    return cargo_add_text(&packer->cargo, proof_place(name, place, file), replay_print(run),
                          &packer->error);
}

static bool take_proof(Packer *packer, Replay *proof)
{
    Replay captain = {0};
    bool is_added =
        add_run(packer, proof, PROOF_USUAL) &&
        (!level_proof_find_captain(packer->level, packer->levels[packer->next].path, &captain) ||
         add_run(packer, &captain, PROOF_CAPTAIN));
    replay_free(&captain);
    packer->next++;
    packer->proved_count++;
    drop_level(packer);
    return is_added;
}

static bool refuse_unproved(Packer *packer)
{
    packer->status = PACKER_UNPROVED;
    return error_locate(&packer->error, "%s: it has no proof that it can be won",
                        packer->levels[packer->next].path);
}

static bool begin_proof(Packer *packer, Replay *proof)
{
    const char *path = packer->levels[packer->next].path;
    packer->level = map_load_level(path, NULL, &packer->error);
    if (!packer->level) {
        return false;
    }
    Error why;
    if (level_proof_find(packer->level, path, proof, &why)) {
        return take_proof(packer, proof);
    }
    if (why.text[0]) {
        warnings_add(&packer->notices, "%s; so it is no proof", why.text);
    }
    if (packer->options.allows_unproved) {
        warnings_add(&packer->notices, "%s goes in unproved", path);
        drop_level(packer);
        packer->next++;
        return true;
    }
    SolverOptions options = solver_defaults();
    options.threads = system_processor_count();
    options.max_seconds = packer->options.seconds;
    packer->solver = solver_create(packer->level, options, &packer->error);
    return packer->solver || refuse_unproved(packer);
}

static bool search_for_proof(Packer *packer, Replay *proof)
{
    SolverStatus status = solver_run(packer->solver, SOLVER_FRAME_NODES);
    if (status == SOLVER_SEARCHING) {
        return true;
    }
    if (status != SOLVER_SOLVED) {
        solver_explain(packer->solver, &packer->error);
        return refuse_unproved(packer);
    }
    solver_route(packer->solver, proof);
    Error fault;
    if (packer->options.keeps_proofs &&
        !level_proof_keep(packer->level, packer->levels[packer->next].path, proof, &fault)) {
        warnings_add(&packer->notices, "%s", fault.text);
    }
    return take_proof(packer, proof);
}

static bool prove(Packer *packer)
{
    if (packer->next == level_count(packer)) {
        packer->stage = STAGE_WRITE;
        return true;
    }
    Replay proof = {0};
    bool ok = packer->solver ? search_for_proof(packer, &proof) : begin_proof(packer, &proof);
    replay_free(&proof);
    return ok;
}

static bool plays_the_same(const Pack *unpacked, const PackedLevel *packed, Error *error)
{
    char path[FILE_PATH_SIZE];
    Level *level = map_load_level_with_hash(pack_path(unpacked, packed->name, path), RULES_OF_LEVEL,
                                            packed->hash);
    bool is_same = level != NULL;
    level_destroy(level);
    return is_same || error_set(error, "%s: once packed, it would play differently", packed->name);
}

// Opens the zip as whoever gets it will, so that it is the maker who hears of any fault.
static bool try_out(Packer *packer, FileData zip)
{
    Error *error = &packer->error;
    char folder[FILE_PATH_SIZE];
    char path[FILE_PATH_SIZE];
    path_join(folder, packer->paths.user, CACHE_FOLDER);
    if (!file_make_temporary_folder(folder, folder, error)) {
        return false;
    }
    path_join(path, folder, "once packed");
    Pack *unpacked = file_write_copy(path, zip.bytes, zip.size, error)
                         ? packs_unpack(&packer->paths, path, NULL, error)
                         : NULL;
    bool ok = unpacked != NULL;
    for (int i = 0; ok && i < level_count(packer); i++) {
        ok = plays_the_same(unpacked, &packer->levels[i], error);
    }
    if (!ok) {
        packs_shorten_paths(error, folder);
    }
    packs_discard(unpacked);
    file_remove_tree(folder);
    return ok || error_locate(error, "%s", packer->options.source);
}

// pack.json comes first, which is how file_find_kind knows a pack.
static int compare_files(const void *first, const void *second)
{
    const char *a = ((const ArchiveFile *)first)->name;
    const char *b = ((const ArchiveFile *)second)->name;
    return strcmp(strcmp(a, PACK_FILE) == 0 ? "" : a, strcmp(b, PACK_FILE) == 0 ? "" : b);
}

static bool write_file(Packer *packer)
{
    Cargo *cargo = &packer->cargo;
    Error *error = &packer->error;
    if (!cargo_add_text(cargo, PACK_FILE, json_print(packer->manifest.pack->tree), error)) {
        return false;
    }
    qsort(cargo->files, (size_t)cargo->count, sizeof(ArchiveFile), compare_files);
    FileData zip;
    bool ok = archive_make(cargo->files, cargo->count, &zip, error) && try_out(packer, zip) &&
              file_write(packer->options.output, FILE_PACK, zip.bytes, zip.size, error);
    free(zip.bytes);
    packer->size = (long)zip.size;
    packer->status = ok ? PACKER_DONE : PACKER_FAILED;
    return ok;
}

PackerStatus packer_step(Packer *packer)
{
    static bool (*const stages[])(Packer *) = {[STAGE_OPEN] = open_source,
                                               [STAGE_GATHER] = gather,
                                               [STAGE_PROVE] = prove,
                                               [STAGE_WRITE] = write_file};
    if (packer->status == PACKER_WORKING && !stages[packer->stage](packer) &&
        packer->status == PACKER_WORKING) {
        packer->status = PACKER_FAILED;
    }
    return packer->status;
}

static int percent_done(const Packer *packer)
{
    int count = int_max(level_count(packer), 1);
    int searched = packer->solver ? solver_progress(packer->solver).percent : 0;
    if (packer->stage <= STAGE_GATHER) {
        return GATHER_PERCENT * int_min(packer->next, count) / count;
    }
    return packer->status == PACKER_DONE
               ? 100
               : GATHER_PERCENT + PROVE_PERCENT * (100 * packer->next + searched) / (100 * count);
}

PackerProgress packer_progress(const Packer *packer)
{
    return (PackerProgress){
        .percent = percent_done(packer),
        .level = packer->solver ? packer->manifest.pack->levels[packer->next].name : "",
        .level_count = level_count(packer),
        .proved_count = packer->proved_count,
        .file_count = packer->cargo.count,
        .size = packer->size,
        .notices = &packer->notices,
        .error = &packer->error,
    };
}

void packer_destroy(Packer *packer)
{
    if (packer) {
        drop_level(packer);
        manifest_close(&packer->manifest);
        cargo_free(&packer->cargo);
        free(packer);
    }
}
