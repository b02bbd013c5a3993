// Reads a command line against the tables of commands and options.
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"

enum {
    WORD_SIZE = 64
};

static bool is_option(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0';
}

// Copies what comes before any '=', and returns what comes after it, or NULL.
static char *split_at_equals(const char *text, char name[WORD_SIZE])
{
    text_copy(name, WORD_SIZE, text);
    name[strcspn(name, "=")] = '\0';
    char *equals = strchr(text, '=');
    return equals ? equals + 1 : NULL;
}

// The options that a command takes, one by one; NULL past the last.
static const Option *option_at(const Command *command, int index)
{
    const OptionTable tables[] = {command->options, general_options(),
                                  command->opens_window ? window_options() : (OptionTable){0}};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        if (index < tables[i].count) {
            return &tables[i].rows[index];
        }
        index -= tables[i].count;
    }
    return NULL;
}

// `word` is "--name" or "-n".
static const Option *find_option(const Command *command, const char *word)
{
    for (int i = 0; option_at(command, i); i++) {
        const Option *option = option_at(command, i);
        if (word[1] == '-' ? strcmp(word + 2, option->name) == 0
                           : word[1] && word[1] == option->letter && word[2] == '\0') {
            return option;
        }
    }
    return NULL;
}

static bool refuse_option(const Command *command, const char *word, Error *error)
{
    for (int i = 0; option_at(command, i); i++) {
        const char *name = option_at(command, i)->name;
        if (text_is_near_miss(word + strspn(word, "-"), name)) {
            return error_set(error, "unknown option %s; did you mean --%s?", word, name);
        }
    }
    return error_set(error, "unknown option %s", word);
}

// Where the command's name is among the arguments, or -1. General options may come before it.
static int find_command(Invocation *invocation, int count, char **arguments)
{
    invocation->command = command_at(0);
    int at = 0;
    while (at < count && is_option(arguments[at])) {
        if (strcmp(arguments[at], "--") == 0) {
            return -1;
        }
        const Option *option = find_option(invocation->command, arguments[at]);
        at += option && option->value ? 2 : 1;
    }
    for (int i = 0; at < count && command_at(i); i++) {
        if (strcmp(arguments[at], command_at(i)->name) == 0) {
            invocation->command = command_at(i);
            return at;
        }
    }
    return -1;
}

static bool parse_whole(const char *text, int64_t *whole)
{
    char *end = NULL;
    errno = 0;
    *whole = strtoll(text, &end, 10);
    return errno == 0 && end != text && *end == '\0';
}

static bool value_is_valid(const Option *option, const char *text)
{
    int64_t whole = 0;
    double number = 0;
    switch (option->type) {
    case OPTION_WHOLE:
        return parse_whole(text, &whole) && whole >= option->minimum && whole <= option->maximum;
    case OPTION_NUMBER:
        return text_to_number(text, &number) && number >= (double)option->minimum &&
               number <= (double)option->maximum;
    default:
        return true;
    }
}

static bool apply_setting(Variables *variables, const char *setting, Error *error)
{
    char name[WORD_SIZE];
    const char *value = split_at_equals(setting, name);
    if (!value) {
        return error_set(error, "--set takes NAME=VALUE, not \"%s\"", setting);
    }
    return variables_set(variables, name, value, error) || error_locate(error, "--set");
}

// Takes the option at `*at`, and moves `*at` on to its value if that is a separate argument.
static bool take_option(Invocation *invocation, int count, char **arguments, int *at, Error *error)
{
    char word[WORD_SIZE];
    char *text = split_at_equals(arguments[*at], word);
    const Option *option = find_option(invocation->command, word);
    if (!option) {
        return refuse_option(invocation->command, word, error);
    }
    if (!option->value && text) {
        return error_set(error, "%s takes no value", word);
    }
    if (option->value && !text && *at + 1 < count) {
        text = arguments[++*at];
    }
    if (!text) {
        text = "";
    } else if (!option->is_verbatim) {
        system_adopt_path(text);
    }
    if (option->value && text[0] == '\0') {
        return error_set(error, "%s needs a value: %s", word, option->value);
    }
    if (!value_is_valid(option, text)) {
        return error_set(error, "%s takes a %snumber from %" PRId64 " to %" PRId64 ", not \"%s\"",
                         word, option->type == OPTION_WHOLE ? "whole " : "", option->minimum,
                         option->maximum, text);
    }
    invocation->given[invocation->given_count++] = (GivenOption){option, text};
    return strcmp(option->name, "set") != 0 || apply_setting(&invocation->variables, text, error);
}

static bool refuse_extra_operand(const Invocation *invocation, int index, Error *error)
{
    const char *first = invocation->operands[0];
    if (invocation->command != command_at(0)) {
        return error_set(error, "unexpected argument \"%s\"", invocation->operands[index]);
    }
    for (int i = 0; command_at(i); i++) {
        if (text_is_near_miss(first, command_at(i)->name)) {
            return error_set(error, "unknown command \"%s\"; did you mean %s?", first,
                             command_at(i)->name);
        }
    }
    return error_set(error, "\"%s\" is not a command, and only one level can be played", first);
}

static bool check_complete(const Invocation *invocation, Error *error)
{
    const Command *command = invocation->command;
    int most = command->operands[0] == '\0' ? 0 : 1;
    int least = command->operands[0] == '[' ? 0 : most;
    if (invocation->operand_count < least) {
        return error_set(error, "%s needs %s", command->name, command->operands);
    }
    if (invocation->operand_count > most && !strstr(command->operands, "...")) {
        return refuse_extra_operand(invocation, most, error);
    }
    for (int i = 0; i < command->options.count; i++) {
        const Option *option = &command->options.rows[i];
        if (option->required && !option_given(invocation, option->name)) {
            return error_set(error, "%s needs --%s %s", command->name, option->name, option->value);
        }
    }
    return true;
}

bool invocation_parse(Invocation *invocation, int count, char **arguments, Error *error)
{
    *invocation = (Invocation){.variables = variables_default()};
    invocation->operands = memory_allocate((size_t)count + 1, sizeof(const char *));
    invocation->given = memory_allocate((size_t)count + 1, sizeof(GivenOption));

    int name_at = find_command(invocation, count, arguments);
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (at == name_at) {
            continue;
        }
        if (options_ended || !is_option(arguments[at])) {
            system_adopt_path(arguments[at]);
            invocation->operands[invocation->operand_count++] = arguments[at];
        } else if (strcmp(arguments[at], "--") == 0) {
            options_ended = true;
        } else if (!take_option(invocation, count, arguments, &at, error)) {
            return false;
        }
    }
    return option_given(invocation, "help") || option_given(invocation, "version") ||
           option_given(invocation, "manual") || check_complete(invocation, error);
}

void invocation_free(Invocation *invocation)
{
    free(invocation->operands);
    free(invocation->given);
}

const char *option_text(const Invocation *invocation, const char *name)
{
    for (int i = invocation->given_count - 1; i >= 0; i--) {
        if (strcmp(invocation->given[i].option->name, name) == 0) {
            return invocation->given[i].text;
        }
    }
    return NULL;
}

const char *option_nth_text(const Invocation *invocation, const char *name, int place)
{
    for (int i = 0; i < invocation->given_count; i++) {
        if (strcmp(invocation->given[i].option->name, name) == 0 && place-- == 0) {
            return invocation->given[i].text;
        }
    }
    return NULL;
}

bool option_given(const Invocation *invocation, const char *name)
{
    return option_text(invocation, name) != NULL;
}

int64_t option_whole(const Invocation *invocation, const char *name, int64_t fallback)
{
    const char *text = option_text(invocation, name);
    int64_t whole = 0;
    return text && parse_whole(text, &whole) ? whole : fallback;
}

double option_number(const Invocation *invocation, const char *name, double fallback)
{
    const char *text = option_text(invocation, name);
    double number = 0;
    return text && text_to_number(text, &number) ? number : fallback;
}
