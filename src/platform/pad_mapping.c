#include "squall/platform/pad_mapping.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/fixed.h"
#include "squall/base/language.h"

#define DATABASE_FILE "gamecontrollerdb.txt"
#define OWN_FILE "mapped-pads.txt"

enum {
    GUID_DIGITS = 32,
    NAME_SIZE = 64,
    FACE_BUTTONS = 4,
    LAST_STICK_AXIS = 4, // any later ones tend to be a d-pad or a sensor
};

Phrase pad_mapping_begin(SDL_Joystick *joystick)
{
    char guid[GUID_DIGITS + 1];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid, sizeof guid);

    const char *given = SDL_JoystickName(joystick);
    char name[NAME_SIZE];
    text_copy(name, sizeof name, given && given[0] ? given : "Joystick");
    for (char *mark = strpbrk(name, ",:\r\n"); mark; mark = strpbrk(mark, ",:\r\n")) {
        *mark = ' ';
    }
    return phrase_format("%s,%s,", guid, name);
}

int pad_axis_rest(SDL_Joystick *joystick, int axis)
{
    Sint16 rest = 0;
    SDL_JoystickGetAxisInitialState(joystick, axis, &rest);
    return abs(rest) > SDL_JOYSTICK_AXIS_MAX * 3 / 4 ? int_sign(rest) : 0;
}

// Returns whether two of them are triggers. A lone axis that rests at one end is a throttle.
static bool guess_axes(SDL_Joystick *joystick, Phrase *mapping)
{
    int count = SDL_JoystickNumAxes(joystick);
    int stick[2] = {-1, -1};
    int triggers[2] = {-1, -1};
    for (int axis = 2; axis < count; axis++) {
        int rest = pad_axis_rest(joystick, axis);
        if (rest < 0 && triggers[1] < 0) {
            triggers[triggers[0] >= 0] = axis;
        } else if (rest == 0 && axis <= LAST_STICK_AXIS) {
            stick[0] = stick[1];
            stick[1] = axis;
        }
    }
    if (count >= 2) {
        text_append(mapping->text, PHRASE_SIZE, "leftx:a0,lefty:a1,");
    }
    if (stick[0] >= 0) {
        text_append(mapping->text, PHRASE_SIZE, "rightx:a%d,righty:a%d,", stick[0], stick[1]);
    }
    if (triggers[1] >= 0) {
        text_append(mapping->text, PHRASE_SIZE, "lefttrigger:a%d,righttrigger:a%d,", triggers[0],
                    triggers[1]);
    }
    return triggers[1] >= 0;
}

Phrase pad_mapping_guess(SDL_Joystick *joystick)
{
    static const char *const controls[] = {"a",
                                           "b",
                                           "x",
                                           "y",
                                           "leftshoulder",
                                           "rightshoulder",
                                           "lefttrigger",
                                           "righttrigger",
                                           "back",
                                           "start",
                                           "leftstick",
                                           "rightstick"};

    Phrase mapping = pad_mapping_begin(joystick);
    bool has_triggers = guess_axes(joystick, &mapping);
    if (SDL_JoystickNumHats(joystick) > 0) {
        text_append(mapping.text, PHRASE_SIZE,
                    "dpup:h0.%d,dpright:h0.%d,dpdown:h0.%d,dpleft:h0.%d,", SDL_HAT_UP,
                    SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_LEFT);
    }

    int count = SDL_JoystickNumButtons(joystick);
    for (int i = 0, button = 0; i < COUNT_OF(controls) && button < count; i++) {
        if (has_triggers && strstr(controls[i], "trigger")) {
            continue;
        }
        // A pad with few buttons gives its last to Start, or there would be no pausing.
        bool is_last_chance =
            button == count - 1 && button >= FACE_BUTTONS && !strstr(mapping.text, ",start:");
        text_append(mapping.text, PHRASE_SIZE, "%s:b%d,", is_last_chance ? "start" : controls[i],
                    button++);
    }
    return mapping;
}

bool pad_mapping_use(Phrase mapping, Error *error)
{
    // A GUID's second four digits are a checksum of the name. SDL 2.26 takes it out when it looks
    // for a virtual joystick's mapping, but may leave it in when it stores one.
    if (text_starts_with(mapping.text, "ff00") && strlen(mapping.text) > GUID_DIGITS) {
        memset(mapping.text + 4, '0', 4);
    }
    return SDL_GameControllerAddMapping(mapping.text) >= 0 ||
           error_set(error, "%s", SDL_GetError());
}

// Ends the piece that begins at `*rest` at the first of `ends`, trims it, and moves past it.
// `*rest` is NULL after the last.
static char *cut(char **rest, const char *ends)
{
    char *piece = *rest + strspn(*rest, " \t");
    char *end = piece + strcspn(piece, ends);
    *rest = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
    while (end > piece && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    *end = '\0';
    return piece;
}

static bool is_guid(const char *text)
{
    return (strlen(text) == GUID_DIGITS && strspn(text, "0123456789abcdefABCDEF") == GUID_DIGITS) ||
           text_equal_any_case(text, "xinput") || text_equal_any_case(text, "default");
}

static bool is_control(const char *name)
{
    name += name[0] == '+' || name[0] == '-';
    return SDL_GameControllerGetButtonFromString(name) != SDL_CONTROLLER_BUTTON_INVALID ||
           SDL_GameControllerGetAxisFromString(name) != SDL_CONTROLLER_AXIS_INVALID;
}

static bool is_source(const char *text)
{
    text += text[0] == '+' || text[0] == '-';
    return text[0] != '\0' && strchr("abh", text[0]) && SDL_isdigit((unsigned char)text[1]) &&
           strspn(text + 1, "0123456789.~") == strlen(text + 1);
}

// SDL's own reader drops a line with no "platform" in silence, and takes any nonsense for a mapping
// with no controls, which leaves the pad dead. Fields that are not controls are passed on to it.
static bool add_line(char *line, Error *error)
{
    const char *guid = cut(&line, ",");
    const char *name = line ? cut(&line, ",") : "";
    Phrase mapping = phrase_format("%s,%s,", guid, name);
    bool is_ours = true;
    int control_count = 0;
    Error fault = {0};
    while (line) {
        char *value = cut(&line, ",");
        const char *key = cut(&value, ":");
        value = value ? cut(&value, "") : NULL;
        if (!value || value[0] == '\0') {
            continue;
        }
        if (text_equal_any_case(key, "platform")) {
            is_ours = text_equal_any_case(value, SDL_GetPlatform());
        } else if (is_control(key) && !is_source(value)) {
            error_set(&fault,
                      "\"%s\" needs a button, axis or hat, such as b0, a1 or h0.4; not \"%s\"", key,
                      value);
        }
        control_count += is_control(key);
        text_append(mapping.text, PHRASE_SIZE, "%s:%s,", key, value);
    }
    if (!is_ours) {
        return true;
    }
    if (!is_guid(guid)) {
        return error_set(error,
                         "a mapping begins with %d hexadecimal digits and a comma; not \"%.40s\"",
                         GUID_DIGITS, guid);
    }
    if (fault.text[0]) {
        return error_set(error, "%s", fault.text);
    }
    if (control_count == 0) {
        return error_set(error, "the mapping has no controls, such as \"a:b0\"");
    }
    if (strlen(mapping.text) == PHRASE_SIZE - 1) {
        return error_set(error, "the mapping is longer than %d bytes", PHRASE_SIZE - 2);
    }
    return pad_mapping_use(mapping, error);
}

static void load_file(const char *folder, const char *name, Warnings *notices)
{
    char path[FILE_PATH_SIZE];
    path_join(path, folder, name);
    FileData data = {0};
    Error error;
    if (file_exists(path) && !file_read_text(path, &data, &error)) {
        warnings_add(notices, "%s", error.text);
        return;
    }
    Error first;
    int bad_count = 0;
    char *rest = data.bytes;
    for (int number = 1; rest; number++) {
        char *line = cut(&rest, "\r\n");
        if (line[0] != '\0' && line[0] != '#' && !add_line(line, &error) && bad_count++ == 0) {
            error_set(&first, "%s:%d: %s", path, number, error.text);
        }
    }
    if (bad_count > 0) {
        warnings_add(notices,
                     tr_plural("%s. %d line is left out.", "%s. %d lines are left out.", bad_count),
                     first.text, bad_count);
    }
    free(data.bytes);
}

void pad_mappings_load(const char *folder, Warnings *notices)
{
    load_file(folder, DATABASE_FILE, notices);
    load_file(folder, OWN_FILE, notices);
}

bool pad_mappings_add(const char *folder, Phrase mapping, Error *error)
{
    if (!pad_mapping_use(mapping, error)) {
        return false;
    }
    char path[FILE_PATH_SIZE];
    path_join(path, folder, OWN_FILE);
    FileData old = {0};
    if (!file_make_folders(folder, error) ||
        (file_exists(path) && !file_read_text(path, &old, error))) {
        return false;
    }
    TextBuilder kept = {0};
    for (char *rest = old.bytes; rest;) {
        const char *line = cut(&rest, "\r\n");
        if (line[0] != '\0' && strncmp(line, mapping.text, GUID_DIGITS) != 0) {
            text_add_format(&kept, "%s\n", line);
        }
    }
    text_add_format(&kept, "%splatform:%s,\n", mapping.text, SDL_GetPlatform());
    bool is_kept = file_write(path, FILE_TEXT, kept.text, (size_t)kept.length, error);
    free(kept.text);
    free(old.bytes);
    return is_kept;
}
