#include "squall/console/command_queue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"

void command_queue_add(CommandQueue *queue, const char *commands)
{
    const char *waiting = queue->text ? queue->text + queue->done : "";
    size_t size = strlen(waiting) + strlen(commands) + 2;
    char *text = memory_allocate(size, 1);
    snprintf(text, size, "%s\n%s", waiting, commands);
    free(queue->text);
    queue->text = text;
    queue->done = 0;
}

// A semicolon inside a quoted word does not end the command.
static size_t command_length(const char *text)
{
    size_t length = 0;
    while (text[length] && text[length] != ';' && text[length] != '\n') {
        const char *at = text + length;
        bool opens_quote = (*at == '"' || *at == '\'') && length > 0 && at[-1] == ' ';
        const char *closing = opens_quote ? strchr(at + 1, *at) : NULL;
        length += closing ? (size_t)(closing - at) + 1 : 1;
    }
    return length;
}

char *command_queue_copy_next(const CommandQueue *queue)
{
    const char *start = queue->text + queue->done;
    size_t length = command_length(start);
    return memcpy(memory_allocate(length + 1, 1), start, length);
}

void command_queue_drop_next(CommandQueue *queue)
{
    queue->done += command_length(queue->text + queue->done);
    if (queue->text[queue->done++] == '\0') {
        free(queue->text);
        queue->text = NULL;
    }
}
