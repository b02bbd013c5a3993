#include "wins.h"

#include <stdlib.h>
#include <string.h>

#include "squall/catalog/level_proof.h"
#include "squall/edit/storage.h"

void wins_free(Wins *wins)
{
    while (wins->count > 0) {
        replay_free(&wins->runs[--wins->count]);
    }
}

const Replay *wins_find(const Wins *wins, const Level *level)
{
    for (int i = wins->count - 1; level && i >= 0; i--) {
        if (wins->runs[i].level_hash == level->hash) {
            return &wins->runs[i];
        }
    }
    return NULL;
}

// Takes over the run. It replaces a win of the same level, or else the oldest if there is no room.
static void remember(Wins *wins, const Level *level, Replay *run)
{
    const Replay *same = wins_find(wins, level);
    if (same || wins->count == WINS_KEPT) {
        Replay *gone = wins->runs + (same ? same - wins->runs : 0);
        replay_free(gone);
        memmove(gone, gone + 1, (size_t)(wins->runs + --wins->count - gone) * sizeof *gone);
    }
    wins->runs[wins->count++] = *run;
}

void wins_load(Wins *wins, const Document *document, const Level *level)
{
    Replay run = {0};
    Error has_none;
    const char *origin = storage_origin(document);
    if (level && origin[0] && level_proof_find(level, origin, &run, &has_none)) {
        replay_restore_paths(&run, level);
        remember(wins, level, &run);
    } else {
        replay_free(&run);
    }
}

static bool copy_run(Replay *copy, const Replay *run, Error *error)
{
    char *text = replay_print(run);
    bool is_copied = replay_parse(copy, text, strlen(text), "the run", error);
    free(text);
    return is_copied;
}

Replay wins_copy_newest(const Wins *wins)
{
    Replay copy = {0};
    Error stays_empty;
    if (wins->count > 0) {
        copy_run(&copy, &wins->runs[wins->count - 1], &stays_empty);
    }
    return copy;
}

bool wins_add(Wins *wins, const Level *level, const Replay *run, Error *error)
{
    if (!level) {
        return error_set(error, "the game would refuse the level");
    }
    Replay copy = {0};
    if (!level_proof_accepts(level, run, error) || !copy_run(&copy, run, error)) {
        return false;
    }
    remember(wins, level, &copy);
    return true;
}

bool wins_store(const Wins *wins, const Document *document, const Level *level, Error *error)
{
    const Replay *run = wins_find(wins, level);
    if (level) {
        level_proof_update(level, storage_path(document));
    }
    return !run || level_proof_keep(level, storage_path(document), run, error);
}

bool wins_store_if_saved(const Wins *wins, const Document *document, const Level *level,
                         Error *error)
{
    return !storage_is_saved(document) || wins_store(wins, document, level, error);
}
