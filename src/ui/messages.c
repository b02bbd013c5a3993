#include "squall/ui/messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "squall/base/files.h"
#include "squall/base/language.h"
#include "squall/base/terminal.h"
#include "squall/base/text.h"
#include "squall/base/utf8.h"

enum {
    LONGEST_LINE = 2 * FILE_PATH_SIZE // bytes
};

void messages_free(Messages *messages)
{
    for (int i = 0; i < LOG_LINES; i++) {
        free(messages->lines[i].text);
    }
}

static void add_line(Messages *messages, LineKind kind, const char *text)
{
    LogLine *line = &messages->lines[messages->line_count++ % LOG_LINES];
    free(line->text);
    char printable[LONGEST_LINE];
    utf8_printable(printable, sizeof printable, text);
    *line = (LogLine){.text = memory_copy_text(printable), .kind = kind};
    terminal_print(stdout, "%s", line->text);
    messages->scroll = 0;
}

void messages_print(Messages *messages, const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_line(messages, LINE_PLAIN, text);
}

void messages_print_as(Messages *messages, LineKind kind, const char *text)
{
    if (kind != LINE_ERROR && kind != LINE_WARNING) {
        add_line(messages, kind, text);
        return;
    }
    char line[LONGEST_LINE];
    snprintf(line, sizeof line, "%s: %s", kind == LINE_ERROR ? "error" : "warning", text);
    add_line(messages, kind, line);
    if (!system_outputs_are_joined()) {
        terminal_print(stderr, "%s", line);
    }
}

static void show_toast(Messages *messages, const char *text, bool is_error)
{
    if (!messages->is_log_open) {
        toasts_add(&messages->toasts, text, is_error, messages->now);
    }
}

void messages_notify(Messages *messages, const char *format, ...)
{
    char text[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, tr(format), arguments);
    va_end(arguments);

    add_line(messages, LINE_PLAIN, text);
    show_toast(messages, text, false);
}

void messages_report(Messages *messages, const Error *error)
{
    messages_print_as(messages, LINE_ERROR, error->text);
    show_toast(messages, error->text, true);
}

void messages_warn(Messages *messages, const Warnings *warnings)
{
    for (int i = 0; i < warnings->count; i++) {
        messages_print_as(messages, LINE_WARNING, warnings->items[i].text);
    }
    int total = warnings->count + warnings->omitted;
    if (total > 0) {
        Phrase count = phrase_format(
            tr_plural("%d warning: press F2 to read", "%d warnings: press F2 to read", total),
            total);
        show_toast(messages, count.text, false);
    }
}
