#include "squall/platform/pads.h"

#include "squall/platform/pad_mapping.h"

static int find(const Pads *pads, SDL_JoystickID id)
{
    for (int i = 0; i < pads->count; i++) {
        if (SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pads->open[i])) == id) {
            return i;
        }
    }
    return -1;
}

static void bring_to_front(Pads *pads, int index)
{
    SDL_GameController *pad = pads->open[index];
    for (int i = index; i > 0; i--) {
        pads->open[i] = pads->open[i - 1];
    }
    pads->open[0] = pad;
}

void pads_close(Pads *pads)
{
    while (pads->count > 0) {
        SDL_GameControllerClose(pads->open[--pads->count]);
    }
}

// SDL names a new pad by its place in the list of devices, and from then on by its instance id.
const char *pads_add(Pads *pads, int device_index)
{
    if (pads->count == MAX_PADS || find(pads, SDL_JoystickGetDeviceInstanceID(device_index)) >= 0) {
        return NULL;
    }
    SDL_Joystick *joystick = SDL_JoystickOpen(device_index);

    // A laptop's accelerometer is listed too, and would steer. It has no buttons.
    bool is_guessed =
        joystick && !SDL_IsGameController(device_index) && SDL_JoystickNumButtons(joystick) > 0;
    if (is_guessed) {
        SDL_JoystickUpdate(); // to learn where its axes rest
        Error ignored;        // opening it then fails too
        pad_mapping_use(pad_mapping_guess(joystick), &ignored);
    }
    SDL_GameController *pad = SDL_GameControllerOpen(device_index);
    if (joystick) {
        SDL_JoystickClose(joystick);
    }
    if (!pad) {
        return NULL;
    }
    pads->open[pads->count++] = pad;
    bring_to_front(pads, pads->count - 1);
    return is_guessed ? SDL_GameControllerName(pad) : NULL;
}

bool pads_remove(Pads *pads, SDL_JoystickID id)
{
    int index = find(pads, id);
    if (index < 0) {
        return false;
    }
    SDL_GameControllerClose(pads->open[index]);
    pads->count--;
    for (int i = index; i < pads->count; i++) {
        pads->open[i] = pads->open[i + 1];
    }
    return true;
}

// SDL updates an open pad only if a new mapping replaces the very one that it was opened with, and
// not when the new one is a closer match.
void pads_reopen(Pads *pads)
{
    SDL_JoystickID ids[MAX_PADS];
    int count = pads->count;
    for (int i = 0; i < count; i++) {
        ids[i] = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pads->open[i]));
    }
    pads_close(pads);
    while (count-- > 0) {
        for (int index = 0; index < SDL_NumJoysticks(); index++) {
            if (SDL_JoystickGetDeviceInstanceID(index) == ids[count]) {
                pads_add(pads, index);
            }
        }
    }
}

void pads_note_use(Pads *pads, SDL_JoystickID id)
{
    int index = find(pads, id);
    if (index > 0) {
        bring_to_front(pads, index);
    }
}

SDL_Joystick *pads_current(const Pads *pads)
{
    return pads->count > 0 ? SDL_GameControllerGetJoystick(pads->open[0]) : NULL;
}

static PadStyle style_at(const Pads *pads, int index)
{
    switch (index >= 0 ? SDL_GameControllerGetType(pads->open[index])
                       : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE)
                   ? PAD_NINTENDO
                   : PAD_NINTENDO_BY_PLACE;
    default:
        return PAD_XBOX;
    }
}

PadStyle pads_style(const Pads *pads)
{
    return style_at(pads, pads->count > 0 ? 0 : -1);
}

PadStyle pads_style_of(const Pads *pads, SDL_JoystickID id)
{
    return style_at(pads, find(pads, id));
}
