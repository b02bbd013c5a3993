// What the game tells the player. Every line goes to stdout at once, and into a log that the
// console shows. Some are also shown as toasts.
#pragma once

#include "squall/ui/toasts.h"

enum {
    LOG_LINES = 1000
};

typedef enum {
    LINE_PLAIN,
    LINE_TYPED,
    LINE_WARNING,
    LINE_ERROR,
} LineKind;

typedef struct {
    char *text;
    LineKind kind;
} LogLine;

// A zeroed Messages is empty. Release it with messages_free.
typedef struct {
    LogLine lines[LOG_LINES]; // a ring
    int line_count;           // ever printed
    int scroll;               // lines hidden below; a new line resets it
    bool is_log_open;         // the console is down, so toasts are not needed

    Toasts toasts;
    Nanoseconds now; // from which a new toast is timed
} Messages;

void messages_free(Messages *messages);

// These print without a toast. A warning or an error gets that word in front, and goes to stderr
// too.
void messages_print(Messages *messages, const char *format, ...) PRINTF_LIKE(2, 3);
void messages_print_as(Messages *messages, LineKind kind, const char *text);

// These print, and show a toast.
// Its format is translated, and so needs no mark.
void messages_notify(Messages *messages, const char *format, ...) PRINTF_LIKE(2, 3);
void messages_report(Messages *messages, const Error *error);

// Prints them all, with one toast that says how many there are.
void messages_warn(Messages *messages, const Warnings *warnings);
