// Console commands that have yet to run, which may take many frames.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A zeroed CommandQueue is empty. Release `text` with free().
typedef struct {
    char *text; // separated by semicolons or newlines; NULL when there are none
    size_t done;
    long resume_frame;
    bool awaits_screenshot; // the next command waits until it has been saved
    bool repeats;           // the running command is not done, and is run again in the next frame
} CommandQueue;

// Adds commands after those that are waiting.
void command_queue_add(CommandQueue *queue, const char *commands);

// Both are for a queue that has a command. Release the copy with free().
char *command_queue_copy_next(const CommandQueue *queue);
void command_queue_drop_next(CommandQueue *queue);
