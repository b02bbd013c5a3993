// What is to be packed: a pack, or a folder or a level that is made into one.
#pragma once

#include "cargo.h"
#include "squall/formats/pack.h"

typedef struct {
    Pack *pack;     // what pack.json will say; its folder has its links followed
    Listing levels; // where their files are
    bool is_one_level;
} Manifest;

// `source` is as in PackerOptions. Close it even if this fails.
bool manifest_open(Manifest *manifest, const char *source, Warnings *notices, Error *error);

// Says what each level's file is called in the pack, in their order.
bool manifest_name_level(Manifest *manifest, int index, const char *file, Error *error);

// Takes in what belongs to the pack and to no one level: its pictures, translations and licences.
bool manifest_take_extras(Manifest *manifest, Cargo *cargo, Error *error);

void manifest_close(Manifest *manifest);
