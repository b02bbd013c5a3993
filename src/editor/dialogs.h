// The questions that take over the editor until they are answered, so that no work is lost.
#pragma once

#include "files.h"
#include "level_picker.h"

typedef enum {
    DIALOG_NONE,
    DIALOG_NEW,
    DIALOG_OPEN,
    DIALOG_NAME,
    DIALOG_REPLACE,
    DIALOG_UNSAVED,
    DIALOG_LEAVE,
    DIALOG_CONFLICT,
    DIALOG_RECOVER,
    DIALOG_RELOAD,
    DIALOG_CUT_OFF,
    DIALOG_RULES,
    DIALOG_HELP, // is run by help.h
} DialogKind;

// What follows once unsaved work has been dealt with.
typedef struct {
    enum {
        NEXT_NONE,
        NEXT_LEAVE,
        NEXT_CHANGE_SCREEN, // on the change of screen that the editor held up
        NEXT_SHARE,
        NEXT_OPEN, // `path`, or if that is "" a new level in `theme`
    } action;
    char path[FILE_PATH_SIZE];
    char theme[ASSET_NAME_SIZE];
} NextAction;

typedef struct {
    Workspace *work;
    EditorFiles *files;
    DialogKind kind;
    int cursor; // the answer that the keys are on
    NextAction next;
    bool is_leaving; // in this frame, having been told what to do with unsaved work

    LevelPicker picker;
    char path[FILE_PATH_SIZE];   // that the name which was typed stands for
    char title[LEVEL_NAME_SIZE]; // that a new level takes from that name once it is saved, or ""
    UnsavedWork unsaved;
    Rect area; // that the map is to cover
} Dialog;

void dialog_open(Dialog *dialog, DialogKind kind);
void dialog_close(Dialog *dialog);
void dialog_run(Dialog *dialog, MenuAction action);

// Offers the work that a crash left on the open level, if there is any.
void dialog_offer_recovery(Dialog *dialog);

// Each of these acts at once, unless there is something to ask first.
void dialog_save(Dialog *dialog);
void dialog_leave(Dialog *dialog, NextAction next);
void dialog_resize(Dialog *dialog, Rect area);

// Saves first, if that is needed.
void dialog_share(Dialog *dialog);
