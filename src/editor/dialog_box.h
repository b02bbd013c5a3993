// The parts that dialogs are made of: a board over the editor, and a row of answers.
#pragma once

#include "ui.h"

enum {
    DIALOG_WIDTH = 330, // px
    NO_ANSWER = -1,
};

#define ANSWERS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Returns the room inside, which is `width` by `height`.
Rect dialog_box_board(Ui *ui, const char *heading, int width, int height);

// Buttons along the bottom of `room`. `cursor` is the one that the keys are on, and going back
// means the last. Returns the one chosen, or NO_ANSWER.
int dialog_box_answers(Ui *ui, Rect room, const char *const *labels, int *cursor,
                       MenuAction action);

// A button that goes ahead, which is answer 0, and Cancel; cut from the right of `foot`.
int dialog_box_confirm(Ui *ui, Rect *foot, const char *verb, MenuAction action);
// A whole board: a question and its answers.
int dialog_box_ask(Ui *ui, const char *heading, const char *question, const char *const *labels,
                   int *cursor, MenuAction action);
// A cross in the corner of a board. Returns whether it, or a key, asks to close the dialog.
bool dialog_box_close(Ui *ui, Rect room, MenuAction action);
