// The wins that prove the open level: the maker's own, the solver's, and the one beside its file.
// Each is remembered with the level that it won, so undoing an edit brings a proof back.
#pragma once

#include "squall/edit/document.h"
#include "squall/formats/replay.h"

enum {
    WINS_KEPT = 16
};

// A zeroed Wins has none.
typedef struct {
    Replay runs[WINS_KEPT]; // oldest first
    int count;
} Wins;

void wins_free(Wins *wins);

// Of whichever version of the level, or empty.
const Replay *wins_newest(const Wins *wins);

// Takes over a run that is known to be a proof, and leaves it empty.
void wins_take(Wins *wins, Replay *run);

// In all of these, `level` is the document's as it is now, or NULL if the game would refuse it.

// Takes up the proof beside the file that was opened.
void wins_load(Wins *wins, const Document *document, const Level *level);
// The one that proves the level, or NULL.
const Replay *wins_find(const Wins *wins, const Level *level);
// Makes that one the newest, so that after an undo it is the one to be mended.
void wins_recall(Wins *wins, const Level *level);
// Keeps a copy. Fails if it is no proof.
bool wins_add(Wins *wins, const Level *level, const Replay *run, Error *error);
// For a level that has just been saved: writes its proof, or removes one that it has outgrown.
bool wins_store(const Wins *wins, const Document *document, const Level *level, Error *error);

// The slow parts of loading and storing, for a worker to do. `path` is the level's file.
bool wins_read_proof(const Level *level, const char *path, Replay *run);
bool wins_write_proof(const Level *level, const char *path, const Replay *run, Error *error);
