// A level's proof: a replay beside it that wins from the start with no death, assist or change of
// the rules. It is NAME.replay, NAME.tmj.replay as `generate` writes it, or the Captain's run. A
// proof is played through each time that it is asked for, and never taken at its word. Safe on any
// thread.
#pragma once

#include "squall/formats/replay.h"

// Gives the proof beside the file at `path` that holds for `level`, unless `proof` is NULL. If
// none does, `why` is "" where there is no such file, and otherwise names it and the cause.
bool level_proof_find(const Level *level, const char *path, Replay *proof, Error *why);

// The same for the level as it is in its file.
bool level_proof_exists(const char *path);

// The Captain's run is the proof that players race for a medal: NAME.captain.replay. The first
// returns `file`; the second, whether there is one that holds. Free `run` either way.
const char *level_proof_captain_path(const char *path, char file[FILE_PATH_SIZE]);
bool level_proof_find_captain(const Level *level, const char *path, Replay *run);

// Whether a run would be a proof.
bool level_proof_accepts(const Level *level, const Replay *run, Error *why);

// Keeps a run as the proof, unless one that is as fast holds already. Fails if it is no proof.
bool level_proof_keep(const Level *level, const char *path, const Replay *run, Error *error);

// For a level that has just been saved: removes a proof from before an edit that changed how it
// plays. One outlives a change of looks or words. Returns whether a proof is left.
bool level_proof_update(const Level *level, const char *path);

// Moves the proof of a level whose file has been renamed.
bool level_proof_follow(const char *old_path, const char *new_path, Error *error);
