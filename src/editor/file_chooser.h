// A popup for finding a file on the disk. It shows a picture, and plays a tune, before it is taken.
#pragma once

#include "workspace.h"

#define PICTURE_ENDINGS ".png|.jpg|.jpeg|.gif|.bmp|.webp"

// `endings`, a literal, lists those that are shown: ".ogg|.json". It starts where the last one was
// left, and answers with an absolute path.
void file_chooser_open(Workspace *work, const char *heading, const char *endings, Asker asker);
// Whether a file has one of such a list, in any letter case.
bool file_chooser_accepts(const char *endings, const char *path);
// Takes a file that was dropped on the window, if a chooser is the popup on top.
bool file_chooser_take(Workspace *work, const char *path);
