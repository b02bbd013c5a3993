#include "squall/catalog/level_proof.h"

#include <string.h>

#include "proof_places.h"
#include "squall/base/text.h"
#include "squall/formats/map_level.h"
#include "squall/search/solver.h"

bool level_proof_accepts(const Level *level, const Replay *run, Error *why)
{
    return (run->game_speed == 0 || error_set(why, "it was played with an assist")) &&
           solver_accepts(level, solver_defaults(), run, why);
}

// Under the first rules a level's hash takes in its looks and words too. There, a proof whose
// inputs win just as they did is recorded again.
static void renew(const Level *level, Replay *proof)
{
    if (proof->level_hash == level->hash || level->rules->themes_only_look || !proof->won) {
        return;
    }
    Replay again = {0};
    replay_from_script(&again, level, NULL, FROM_START, &proof->inputs);
    if (again.won && again.inputs.ticks == proof->inputs.ticks) {
        again.game_speed = proof->game_speed;
        replay_free(proof);
        *proof = again;
    } else {
        replay_free(&again);
    }
}

static bool load_proof(const Level *level, const char *file, Replay *proof, Error *why)
{
    if (!replay_load(proof, file, why)) {
        return false;
    }
    renew(level, proof);
    return level_proof_accepts(level, proof, why) || error_locate(why, "%s", file);
}

bool level_proof_find(const Level *level, const char *path, Replay *proof, Error *why)
{
    Replay unwanted = {0};
    bool holds = false;
    why->text[0] = '\0';
    for (int place = 0; place < PROOF_PLACES && !holds; place++) {
        char file[FILE_PATH_SIZE];
        holds = file_exists(proof_place(path, place, file)) &&
                load_proof(level, file, proof ? proof : &unwanted, why);
    }
    replay_free(&unwanted);
    return holds;
}

bool level_proof_exists(const char *path)
{
    bool has_file = false;
    for (int place = 0; place < PROOF_PLACES; place++) {
        char file[FILE_PATH_SIZE];
        has_file |= file_exists(proof_place(path, place, file));
    }
    Error ignored;
    Level *level = has_file ? map_load_level(path, NULL, &ignored) : NULL;
    bool holds = level && level_proof_find(level, path, NULL, &ignored);
    level_destroy(level);
    return holds;
}

const char *level_proof_captain_path(const char *path, char file[FILE_PATH_SIZE])
{
    return proof_place(path, PROOF_CAPTAIN, file);
}

bool level_proof_find_captain(const Level *level, const char *path, Replay *run)
{
    char file[FILE_PATH_SIZE];
    Error ignored;
    return file_exists(level_proof_captain_path(path, file)) &&
           load_proof(level, file, run, &ignored);
}

// `run` is only read, so a shallow copy can take the level's name.
static bool save_proof(Replay run, const char *level_path, const char *file, Error *error)
{
    text_copy(run.level, sizeof run.level, path_name(level_path));
    return file_check_not_link(file, error) && replay_save(&run, file, error);
}

bool level_proof_keep(const Level *level, const char *path, const Replay *run, Error *error)
{
    if (!level_proof_accepts(level, run, error)) {
        return false;
    }
    char file[FILE_PATH_SIZE];
    Replay old = {0};
    Error ignored;
    bool is_outdone =
        level_proof_find(level, path, &old, &ignored) && old.inputs.ticks <= run->inputs.ticks;
    replay_free(&old);
    return is_outdone || save_proof(*run, path, proof_place(path, PROOF_USUAL, file), error);
}

// Whatever cannot be read as a win may be something else of the user's, and stays.
static void update_file(const Level *level, const char *path, const char *file)
{
    Replay proof = {0};
    Error ignored;
    if (replay_load(&proof, file, &ignored) && proof.won && proof.level_hash != level->hash) {
        renew(level, &proof);
        if (proof.level_hash == level->hash) {
            save_proof(proof, path, file, &ignored);
        } else {
            system_remove(file);
        }
    }
    replay_free(&proof);
}

bool level_proof_update(const Level *level, const char *path)
{
    for (int place = 0; place < PROOF_PLACES; place++) {
        char file[FILE_PATH_SIZE];
        update_file(level, path, proof_place(path, place, file));
    }
    Error ignored;
    return level_proof_find(level, path, NULL, &ignored);
}

bool level_proof_follow(const char *old_path, const char *new_path, Error *error)
{
    bool ok = true;
    for (int place = 0; ok && place < PROOF_PLACES; place++) {
        char from[FILE_PATH_SIZE];
        char to[FILE_PATH_SIZE];
        Replay proof = {0};
        Error unreadable;
        proof_place(new_path, place, to);
        if (replay_load(&proof, proof_place(old_path, place, from), &unreadable)) {
            ok = (strcmp(from, to) == 0 || file_move(from, to, error)) &&
                 save_proof(proof, new_path, to, error);
        }
        replay_free(&proof);
    }
    return ok;
}
