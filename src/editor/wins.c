#include "wins.h"

#include <string.h>

#include "squall/catalog/level_proof.h"
#include "squall/edit/storage.h"

void wins_free(Wins *wins)
{
    while (wins->count > 0) {
        replay_free(&wins->runs[--wins->count]);
    }
}

static const Replay *find_by_hash(const Wins *wins, uint64_t level_hash)
{
    for (int i = wins->count - 1; i >= 0; i--) {
        if (wins->runs[i].level_hash == level_hash) {
            return &wins->runs[i];
        }
    }
    return NULL;
}

const Replay *wins_find(const Wins *wins, const Level *level)
{
    return level ? find_by_hash(wins, level->hash) : NULL;
}

static Replay take_out(Wins *wins, int index)
{
    Replay run = wins->runs[index];
    memmove(&wins->runs[index], &wins->runs[index + 1],
            (size_t)(--wins->count - index) * sizeof(Replay));
    return run;
}

// It replaces a win of the same level, or else the oldest if there is no room.
void wins_take(Wins *wins, Replay *run)
{
    const Replay *same = find_by_hash(wins, run->level_hash);
    if (same || wins->count == WINS_KEPT) {
        Replay gone = take_out(wins, same ? (int)(same - wins->runs) : 0);
        replay_free(&gone);
    }
    wins->runs[wins->count++] = *run;
    *run = (Replay){0};
}

void wins_recall(Wins *wins, const Level *level)
{
    const Replay *found = wins_find(wins, level);
    if (found && found != wins_newest(wins)) {
        Replay run = take_out(wins, (int)(found - wins->runs));
        wins_take(wins, &run);
    }
}

bool wins_read_proof(const Level *level, const char *path, Replay *run)
{
    Error has_none;
    if (!level || !path[0] || !level_proof_find(level, path, run, &has_none)) {
        replay_free(run);
        return false;
    }
    replay_restore_paths(run, level);
    return true;
}

bool wins_write_proof(const Level *level, const char *path, const Replay *run, Error *error)
{
    if (level) {
        level_proof_update(level, path);
    }
    return !run || level_proof_keep(level, path, run, error);
}

void wins_load(Wins *wins, const Document *document, const Level *level)
{
    Replay run = {0};
    if (wins_read_proof(level, storage_origin(document), &run)) {
        wins_take(wins, &run);
    }
}

const Replay *wins_newest(const Wins *wins)
{
    static const Replay none;
    return wins->count > 0 ? &wins->runs[wins->count - 1] : &none;
}

bool wins_add(Wins *wins, const Level *level, const Replay *run, Error *error)
{
    if (!level) {
        return error_set(error, "the game would refuse the level");
    }
    if (!level_proof_accepts(level, run, error)) {
        return false;
    }
    Replay copy = {0};
    replay_copy(&copy, run);
    wins_take(wins, &copy);
    return true;
}

bool wins_store(const Wins *wins, const Document *document, const Level *level, Error *error)
{
    return wins_write_proof(level, storage_path(document), wins_find(wins, level), error);
}
