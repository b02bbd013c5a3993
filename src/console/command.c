// Finds a command, splits its words and reads them.
#include "command.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/text.h"

static const char blanks[] = " \t\r";
static const double place_limit = 1e6; // px, past any level and well within a Fixed

const ConsoleCommand *console_command_at(int index)
{
#define COMMAND_ADDRESS(definition) &(definition),
    static const ConsoleCommand *const commands[] = {CONSOLE_COMMANDS(COMMAND_ADDRESS) NULL};
#undef COMMAND_ADDRESS
    return commands[index];
}

const ConsoleCommand *console_command_find(const char *name, Error *error)
{
    error_set(error, "unknown command \"%s\"; try help", name);
    for (int i = 0; console_command_at(i); i++) {
        const ConsoleCommand *command = console_command_at(i);
        if (text_equal_any_case(name, command->name)) {
            return command;
        }
        if (text_is_near_miss(name, command->name)) {
            error_set(error, "unknown command \"%s\"; did you mean %s?", name, command->name);
        }
    }
    return NULL;
}

// Cuts the next word out of `*text`, or gives NULL. A word that starts with a quote runs to the
// matching one.
static char *cut_word(char **text, bool takes_the_rest)
{
    char *word = *text + strspn(*text, blanks);
    if (*word == '\0') {
        return NULL;
    }
    char *end = *word == '"' || *word == '\'' ? strchr(word + 1, *word) : NULL;
    if (end) {
        word++;
    } else if (takes_the_rest) {
        end = word + strlen(word);
        while (strchr(blanks, end[-1])) {
            end--;
        }
    } else {
        end = word + strcspn(word, blanks);
    }
    *text = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

// The number of operands named in the first `length` bytes.
static int count_operands(const char *operands, size_t length)
{
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += operands[i] != ' ' && (i == 0 || operands[i - 1] == ' ');
    }
    return count;
}

static bool read_words(const ConsoleCommand *command, char *text, Call *call,
                       char path[FILE_PATH_SIZE])
{
    const char *operands = command->operands;
    int least = count_operands(operands, strcspn(operands, "["));
    int most = int_min(count_operands(operands, strlen(operands)), MAX_CONSOLE_WORDS);
    bool ends_with_path = strstr(operands, "FILE") || strstr(operands, "LEVEL");

    while (call->count < most) {
        bool is_path = ends_with_path && call->count == most - 1;
        const char *word = cut_word(&text, is_path);
        if (!word) {
            break;
        }
        call->words[call->count++] = is_path ? path_from_typed(path, word) : word;
    }
    return call->count >= least && !cut_word(&text, false);
}

bool console_command_run(App *app, char *text, CommandQueue *queue, Error *error)
{
    const char *name = cut_word(&text, false);
    if (!name) {
        return true;
    }
    const ConsoleCommand *command = console_command_find(name, error);
    if (!command) {
        return false;
    }
    Call call = {.session = app_session(app), .queue = queue};
    char path[FILE_PATH_SIZE];
    if (!read_words(command, text, &call, path)) {
        return error_set(error, "usage: %s %s", command->name, command->operands);
    }
    if (command->needs_level && !call.session) {
        return error_set(error, "%s: no level is being played", command->name);
    }
    return command->run(app, &call, error) && app_change_screens(app, error);
}

bool call_number(const Call *call, int index, double minimum, double maximum, double *value,
                 Error *error)
{
    const char *word = call->words[index];
    double number = *value;
    if (word && (!text_to_number(word, &number) || number < minimum || number > maximum)) {
        char low[NUMBER_TEXT_SIZE];
        char high[NUMBER_TEXT_SIZE];
        return error_set(error, "expected a number from %s to %s, not \"%s\"",
                         text_from_number(low, minimum), text_from_number(high, maximum), word);
    }
    *value = number;
    return true;
}

bool call_whole(const Call *call, int index, int minimum, int maximum, int *value, Error *error)
{
    double number = *value;
    if (!call_number(call, index, minimum, maximum, &number, error)) {
        return false;
    }
    if (number != floor(number)) {
        return error_set(error, "expected a whole number, not \"%s\"", call->words[index]);
    }
    *value = (int)number;
    return true;
}

bool call_place(const Call *call, int index, Vec *value, Error *error)
{
    if (call->count == index + 1) {
        return error_set(error, "a place needs both X and Y");
    }
    double x = fixed_to_pixels(value->x);
    double y = fixed_to_pixels(value->y);
    if (!call_number(call, index, -place_limit, place_limit, &x, error) ||
        !call_number(call, index + 1, -place_limit, place_limit, &y, error)) {
        return false;
    }
    *value = (Vec){(Fixed)lround(x * FIXED_ONE), (Fixed)lround(y * FIXED_ONE)};
    return true;
}

bool call_kind(const Call *call, int index, int *kind, Error *error)
{
    const char *name = call->words[index];
    *kind = actor_kind_find(name);
    if (*kind < 0 && actor_kind_suggest(name)) {
        return error_set(error, "unknown kind \"%s\"; did you mean %s?", name,
                         actor_kind_suggest(name));
    }
    return *kind >= 0 || error_set(error, "unknown kind \"%s\"; Tab lists them", name);
}

bool call_toggle(const Call *call, bool *value, Error *error)
{
    const char *word = call->words[0];
    if (!word) {
        *value = !*value;
    } else if (text_equal_any_case(word, "on") || strcmp(word, "1") == 0) {
        *value = true;
    } else if (text_equal_any_case(word, "off") || strcmp(word, "0") == 0) {
        *value = false;
    } else {
        return error_set(error, "expected on or off, not \"%s\"", word);
    }
    return true;
}
