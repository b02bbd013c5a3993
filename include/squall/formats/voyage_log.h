// How the latest voyage stands, and voyage.json, which keeps that between sittings. docs/formats.md
// describes the file. A damaged or newer one is treated as a save would be.
#pragma once

#include "squall/base/error.h"

enum {
    VOYAGE_ISLANDS = 5,
    VOYAGE_DIGITS = 8, // as many as a date has
    VOYAGE_NUMBERS = 100000000,
    MOST_DOUBLOONS = 9999,
    MOST_CHARTS = 999,
};

// What the hero carries from one island to the next.
typedef struct {
    int hearts, max_hearts;
    int shots;
    int doubloons;
} Supplies;

typedef enum {
    VOYAGE_NONE,
    VOYAGE_AT_SEA, // between islands, with a choice to make
    VOYAGE_ASHORE,
    VOYAGE_HOME,
    VOYAGE_LOST,
} VoyageStage;

typedef enum {
    COURSE_NONE,
    COURSE_SAFE,
    COURSE_BOLD,
} VoyageCourse;

// A choice between two islands.
typedef struct {
    int charts; // how many times the trader has changed them for another two
    VoyageCourse course;
    int points; // once it is won
} VoyageLeg;

// A zeroed one has not begun.
typedef struct {
    VoyageStage stage;
    int number;
    int won; // how many islands, and so the index of the present leg
    VoyageLeg legs[VOYAGE_ISLANDS];
    Supplies supplies; // ashore, those that he landed with
    bool has_wager;
    bool has_run;   // ashore, the run so far has been kept
    bool is_unfair; // so it sets no record
    int crew;       // the most heroes that have played together
} VoyageLog;

// Each adds to `notices` whatever the player should be told. With no file, the first leaves `log`
// as it is. Of two copies of the game, the last to write is kept.
void voyage_log_read(VoyageLog *log, const char *folder, Warnings *notices);
bool voyage_log_write(const VoyageLog *log, const char *folder, Warnings *notices, Error *error);

// Zeroes it, and sets the file aside under another name. On failure it is kept.
bool voyage_log_erase(VoyageLog *log, const char *folder, Warnings *notices, Error *error);
